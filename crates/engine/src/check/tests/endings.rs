//! A program is judged by what it printed, however its runs ended.

use super::script::{
    crashes_saying, ends, findings_in, findings_of, first_games, game_of, numbers, prints,
    right_answer, right_score, source_context,
};
use crate::check::protocol::{Ending, Job, Outcome};
use crate::check::{Findings, Run, Verdict};
use crate::mistakes::catalogue::Mistake;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::source::Language;

const SPLIT_40: Part = Part::Named(Mistake::Split40);

fn answer_with_split_40(job: &Job) -> String {
    Hypothesis::from(SPLIT_40).rules().answer(&game_of(&numbers(job))).to_string()
}

fn cause(findings: &Findings) -> Option<&[Part]> {
    Some(&findings.diagnosis.as_ref()?.likeliest().parts)
}

/// The outcome of a program that has printed `stdout`, and works until it is stopped.
fn loops(job: &Job, stdout: String) -> Outcome {
    let seconds = job.most_seconds.unwrap_or(10.0);
    Outcome { stdout, seconds, ..ends(Ending::TimeLimit { seconds }) }
}

#[test]
fn right_numbers_in_a_form_that_a_judge_rejects_are_wrong_output() {
    for form in ["Enter ten rolls: @", "debug\n@", "0@", "+@", "@.0", "@ points", "@\n4"] {
        let findings = findings_of(|job| prints(form.replace('@', &right_answer(job).stdout)));
        assert_eq!(findings.verdict, Verdict::WrongOutput, "{form:?}");
        let shown = findings.wrong_output.unwrap().odd_output.unwrap();
        assert_eq!(shown, form.replace('@', "190"));
    }
    let padded = findings_of(|job| prints(format!("\n {} \r\n", right_answer(job).stdout)));
    assert_eq!(padded.verdict, Verdict::Pass, "a judge ignores white space around the answer");
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn wrong_numbers_are_wrong_answers_however_they_are_printed() {
    let prompts = findings_of(|job| prints(format!("Rolls? {}", answer_with_split_40(job))));
    assert_eq!((prompts.verdict, cause(&prompts)), (Verdict::WrongAnswer, Some(&[SPLIT_40][..])));
    let negated = findings_of(|job| prints(-right_score(&game_of(&numbers(job)))));
    assert_eq!(negated.verdict, Verdict::WrongAnswer);
    let with_a_half = findings_of(|job| prints(right_answer(job).stdout + ".5"));
    assert_eq!(with_a_half.verdict, Verdict::NoAnswer);
}

#[test]
fn only_a_lone_number_at_the_end_of_a_line_is_the_answer_of_a_run_that_crashed() {
    for (stdout, got) in [
        ("190\n", Some(190)),
        ("Rolls? 190\nPress Enter", Some(190)),
        ("Enter 10 rolls:", None),
        ("turn 1\nturn 2\n", None),
        ("1 2", None),
        ("first roll = 1\n", None),
    ] {
        let outcome = Outcome { stdout: stdout.to_owned(), ..crashes_saying("") };
        assert_eq!(Run::new(first_games(1)[0], &outcome, false).got, got, "{stdout:?}");
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_program_that_answers_and_then_crashes_has_its_answers_diagnosed() {
    let findings =
        findings_of(|job| Outcome { stdout: answer_with_split_40(job), ..crashes_saying("EOF") });
    assert_eq!((findings.verdict, cause(&findings)), (Verdict::Crash, Some(&[SPLIT_40][..])));
    assert_eq!(findings.broken_run.unwrap().run.got, Some(190));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn an_answer_that_a_loop_leaves_in_the_buffer_is_found_and_diagnosed() {
    let mut time_outs = 0;
    let program = |job: &Job| {
        let is_unbuffered = job.recipe.as_ref().unwrap().flags.contains(&"unbuffered.h");
        let stdout = if is_unbuffered { answer_with_split_40(job) } else { String::new() };
        if job.ends_at_answer && is_unbuffered {
            return prints(stdout);
        }
        time_outs += 1;
        loops(job, stdout)
    };
    let findings = findings_in(source_context(Language::C, ""), program);
    assert_eq!((findings.verdict, cause(&findings)), (Verdict::TimeLimit, Some(&[SPLIT_40][..])));
    assert_eq!(findings.broken_run.unwrap().run.got, Some(190));
    assert_eq!(time_outs, 2, "only the first game and one experiment should wait for a limit");
}

#[test]
fn an_endless_loop_gets_the_whole_time_limit_only_once() {
    let mut limits = Vec::new();
    let program = |job: &Job| {
        limits.push(job.most_seconds);
        loops(job, String::new())
    };
    assert_eq!(findings_in(source_context(Language::C, ""), program).verdict, Verdict::TimeLimit);
    // The first game, that game with no buffer, the second game, and a game after a count.
    assert_eq!(limits, [None, Some(1.0), Some(1.0), Some(1.0)]);
}

#[test]
fn only_the_prompt_of_a_pause_is_left_out_of_the_output() {
    let is_plain =
        |output: &str| Run::new(first_games(1)[0], &prints(output), true).odd_output.is_none();
    assert!(is_plain("190Press any key to continue . . . \r\n"));
    assert!(!is_plain("190 points"), "a pause hid output that a judge rejects");
}

#[test]
fn a_quick_program_that_loops_after_its_right_answer_is_not_taken_for_a_slow_one() {
    let program = |job: &Job| {
        assert_eq!(job.recipe.as_ref().unwrap().text, "turn == 10", "a short game was looked for");
        if job.ends_at_answer { right_answer(job) } else { loops(job, right_answer(job).stdout) }
    };
    let findings = findings_in(source_context(Language::C, "turn == 10"), program);
    assert_eq!((findings.verdict, findings.wrong), (Verdict::TimeLimit, 0));
}
