use crate::check::driver::{Context, Stopped};
use crate::check::probe::{needed_files, probe, reads_a_count};
use crate::check::protocol::{Ending, Fault, Job, Outcome, Reply};
use crate::check::tests::script::{
    built, command_context, crashes_saying, drive, ends, first_games, game_of, log_of, numbers,
    prints, right_answer, right_score, runs, source_context,
};
use crate::check::{Clue, Warning};
use crate::mistakes::catalogue::Mistake;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::source::Language;

/// Plays five games on `program`, and then probes it. Returns the clues, and the probe's number of runs.
fn clues_of(
    context: &Context,
    cause: Option<&Hypothesis>,
    mut program: impl FnMut(&Job) -> Outcome,
) -> (Vec<Clue>, usize) {
    let built = built(context);
    let log = log_of(&first_games(5), |game| program(&built.job(game)));
    let driven = drive(context, probe(context, &built, &log, cause, &[]), runs(program));
    (driven.result.unwrap(), driven.requests.len())
}

fn one_too_high(job: &Job) -> Outcome {
    prints(right_score(&game_of(&numbers(job))) + 1)
}

#[test]
fn a_sanitizer_finds_the_line_behind_a_wrong_answer() {
    let program = |job: &Job| {
        if job.recipe.as_ref().unwrap().is_sanitized {
            crashes_saying("solution.c:12:5: runtime error: index 33 out of bounds")
        } else {
            one_too_high(job)
        }
    };
    let (clues, _) = clues_of(&source_context(Language::C, ""), None, program);
    let fault = Fault { line: Some(12), cause: "index 33 out of bounds".to_owned() };
    assert_eq!(clues, [Clue::Fault(fault)]);
}

#[test]
fn a_program_that_answers_once_its_input_file_is_there_reads_that_file() {
    let context = source_context(Language::Python, "rolls = open('input.txt').read()");
    let program = |job: &Job| match job.input_file {
        Some(_) => right_answer(job),
        None => crashes_saying("FileNotFoundError"),
    };
    assert_eq!(
        clues_of(&context, None, program).0,
        [Clue::ReadsFile(Some("input.txt".to_owned()))]
    );
}

#[test]
fn a_program_that_prints_nothing_and_leaves_a_score_in_a_file_writes_that_file() {
    let written = vec![("out.txt".to_owned(), "190".to_owned())];
    let program = |_: &Job| Outcome { written: written.clone(), ..prints("") };
    assert_eq!(
        clues_of(&command_context(), None, program).0,
        [Clue::WritesFile("out.txt".to_owned())]
    );
}

#[test]
fn a_game_with_two_answers_is_unsteady() {
    let mut runs_so_far = 0;
    let program = |_: &Job| {
        runs_so_far += 1;
        prints(runs_so_far)
    };
    let (clues, _) = clues_of(&command_context(), None, program);
    assert_eq!(clues, [Clue::Unsteady { rolls: first_games(1)[0], answers: [Some(1), Some(6)] }]);
}

#[test]
fn nothing_is_run_after_a_pass_a_time_out_or_a_named_mistake() {
    let context = source_context(Language::C, "");
    let nothing = (Vec::new(), 0);
    assert_eq!(clues_of(&context, None, right_answer), nothing);
    assert_eq!(clues_of(&context, None, |_| ends(Ending::TimeLimit { seconds: 10.0 })), nothing);
    assert_eq!(
        clues_of(&context, Some(&Hypothesis::from(Part::Named(Mistake::NoBlocking))), one_too_high),
        nothing
    );
}

#[test]
fn the_reruns_of_a_slow_program_stop_at_their_budget() {
    let slow = |job: &Job| Outcome { seconds: 1.0, ..one_too_high(job) };
    assert_eq!(clues_of(&command_context(), None, slow), (Vec::new(), 2));
}

#[test]
fn a_count_is_blamed_only_if_the_program_is_right_with_one() {
    let context = command_context();
    let program = built(&context);
    let log = log_of(&first_games(2), |_| prints(7));
    let takes_a_count = |job: &Job| prints(right_score(&game_of(&numbers(job)[1..])));
    let with_a_count =
        drive(&context, reads_a_count(&context, &program, &log), runs(takes_a_count));
    assert_eq!(with_a_count.result, Ok(true));
    let still_wrong = drive(&context, reads_a_count(&context, &program, &log), runs(|_| prints(7)));
    assert_eq!(still_wrong.result, Ok(false));
    let stopped = drive(&context, reads_a_count(&context, &program, &log), |_| Reply::Stop);
    assert_eq!(stopped.result, Err(Stopped));
}

#[test]
fn a_program_that_waits_for_its_input_file_until_it_times_out_reads_that_file() {
    let context = source_context(Language::C, r#"freopen("input.txt", "r", stdin);"#);
    let program = |job: &Job| match job.input_file {
        Some(_) => right_answer(job),
        None => ends(Ending::TimeLimit { seconds: 10.0 }),
    };
    let reads_it = Clue::ReadsFile(Some("input.txt".to_owned()));
    assert_eq!(clues_of(&context, None, program).0, [reads_it]);
}

#[test]
fn a_file_is_warned_of_only_if_the_judges_build_fails_without_it() {
    let mut context = source_context(Language::C, "");
    context.options.input_file = Some("in".to_owned());
    context.options.output_file = Some("out".to_owned());
    let program = built(&context);
    let log = log_of(&first_games(1), |game| right_answer(&program.job(game)));
    let (input, output) = (Warning::InputFile("in".into()), Warning::OutputFile("out".into()));
    for warnings in
        [vec![], vec![input.clone()], vec![output.clone()], vec![input.clone(), output.clone()]]
    {
        let on_the_judge = |job: &Job| {
            assert!(job.recipe.as_ref().unwrap().flags.contains(&"-DONLINE_JUDGE"));
            let can_read = job.input_file.is_some() || !warnings.contains(&input);
            let is_heard = job.output_file.is_some() == warnings.contains(&output);
            if can_read && is_heard { right_answer(job) } else { prints("") }
        };
        let experiment = needed_files(&context, &program, &log.runs()[0]);
        assert_eq!(drive(&context, experiment, runs(on_the_judge)).result.unwrap(), warnings);
    }
}
