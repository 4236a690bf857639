//! The stages together: when a check gives up, and what the findings stage makes of each ending.

use crate::check::budget::BUDGET;
use crate::check::protocol::{Ending, Job, Outcome, Reply, Request};
use crate::check::tests::script::{
    command_context, crashes_saying, drive, ends, findings_of, game_of, numbers, prints,
    right_answer, right_score, source_context,
};
use crate::check::{
    Check, CheckStep, Clue, Findings, NoShortGame, Options, Pace, Verdict, Warning, check,
};
use crate::report::check::text;
use crate::report::{Frontend, Lang, markdown};
use crate::source::Language;

#[test]
fn a_right_program_passes_after_every_planned_game() {
    let findings = findings_of(right_answer);
    assert_eq!((findings.verdict, findings.skipped), (Verdict::Pass, 0));
    assert_eq!(findings.warnings, []);
}

#[test]
fn a_program_that_never_answers_is_given_up_on() {
    let budget = BUDGET.pace;
    for (outcome, verdict, games) in [
        (crashes_saying("no"), Verdict::Crash, budget.games_unanswered),
        (prints("hello"), Verdict::NoAnswer, budget.games_unanswered),
        (
            ends(Ending::TimeLimit { seconds: 10.0 }),
            Verdict::TimeLimit,
            budget.costly_games_unanswered,
        ),
        (ends(Ending::OutputLimit), Verdict::OutputLimit, budget.costly_games_unanswered),
    ] {
        let findings = findings_of(|_| outcome.clone());
        assert_eq!((findings.verdict, findings.games), (verdict, games));
    }
}

#[test]
fn a_program_that_often_runs_into_a_limit_is_given_up_on() {
    let findings = findings_of(|job| {
        let is_first_sample = numbers(job) == [1, 2, 3, 4, 1, 2, 3, 4, 1, 2];
        if is_first_sample {
            right_answer(job)
        } else {
            ends(Ending::MemoryLimit { megabytes: 1024 })
        }
    });
    assert_eq!(
        (findings.verdict, findings.games),
        (Verdict::MemoryLimit, 1 + BUDGET.pace.most_overruns)
    );
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn a_slow_program_that_no_mistake_explains_is_given_up_on() {
    let findings = findings_of(|job| {
        let score = right_score(&game_of(&numbers(job)));
        Outcome { seconds: 4.0, ..prints(score + 1000) }
    });
    assert_eq!(
        (findings.verdict, findings.games),
        (Verdict::WrongAnswer, BUDGET.pace.games_to_diagnose)
    );
    assert!(findings.diagnosis.is_none() && findings.clues.contains(&Clue::SameError(1000)));
}

#[test]
fn a_refused_source_is_quoted_under_its_own_name() {
    let context = source_context(Language::C, "");
    let said = "solution.c:3:1: error: no".to_owned();
    let findings =
        drive(&context, check(&context), |_| Reply::Refused { said: said.clone() }).result;
    let (lines, first_error) = findings.refusal.unwrap();
    assert_eq!(findings.verdict, Verdict::CompileError);
    assert_eq!(
        (lines, first_error.unwrap().line),
        (vec!["mine:3:1: error: no".to_owned()], Some(3))
    );
}

#[test]
fn a_step_with_no_reply_ends_the_check_with_what_is_known() {
    let mut check = Check::new(Options::new(None, Pace::Usual));
    assert!(matches!(check.step(None), CheckStep::Ask(..)));
    assert!(matches!(check.step(Some(Reply::Ran { outcome: prints(190) })), CheckStep::Ask(..)));
    let CheckStep::Done(findings) = check.step(None) else { panic!("the check went on") };
    assert_eq!(
        (findings.verdict, findings.games, findings.was_stopped),
        (Verdict::Unfinished, 1, true)
    );
}

/// Checks, with two jobs, a program whose answer may depend on whether it runs alone.
fn findings_with_two_jobs(program: impl Fn(&Job, bool) -> Outcome) -> Findings {
    let mut context = command_context();
    context.options.random_games = Some(0);
    context.options.jobs = 2;
    let script = |request: &Request| match request {
        Request::Run { job, width, .. } => Reply::Ran { outcome: program(job, *width == 1) },
        Request::Build { .. } => panic!("a command has nothing to build"),
    };
    drive(&context, check(&context), script).result
}

#[test]
fn a_right_program_whose_runs_disturb_each_other_passes() {
    let findings = findings_with_two_jobs(
        |job, is_alone| if is_alone { right_answer(job) } else { prints(7) },
    );
    assert_eq!(findings.verdict, Verdict::Pass);
    assert!(matches!(findings.warnings[..], [Warning::DiffersAlone(_)]));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "it fits mistakes to many answers")]
fn the_wrong_answer_that_is_shown_is_one_that_came_alone() {
    // The first sample is really wrong. The game of ten 5s, which is easier, is only disturbed.
    let findings = findings_with_two_jobs(|job, is_alone| {
        let rolls = numbers(job);
        let is_wrong = rolls == [1, 2, 3, 4, 1, 2, 3, 4, 1, 2] || (rolls == [5; 10] && !is_alone);
        if is_wrong { prints(2000) } else { right_answer(job) }
    });
    assert_eq!((findings.wrong, findings.easiest.unwrap().expected), (1, 190));
}

#[test]
fn a_failure_with_no_short_game_says_why_and_a_pass_does_not() {
    let wrong = findings_of(|_| prints(7));
    assert_eq!(wrong.no_short_game, Some(NoShortGame::NoSource));
    let report = markdown::render(&text::doc(&wrong, Frontend::Command, Lang::En));
    assert!(report.contains("cannot make it play a shorter game"), "{report}");
    let late = findings_of(|_| ends(Ending::TimeLimit { seconds: 10.0 }));
    assert_eq!(late.no_short_game, Some(NoShortGame::NotAboutTheRules));
    assert_eq!(findings_of(right_answer).no_short_game, None);
}
