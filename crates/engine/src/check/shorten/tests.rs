use crate::check::driver::Context;
use crate::check::protocol::{Job, Outcome, Reply};
use crate::check::shorten::{self, ShortSearch, shorten};
use crate::check::tests::script::{
    Score, USUAL_SOURCE, built, command_context, drive, first_games, game_of, interpret, log_of,
    numbers, prints, right_score, runs, source_context,
};
use crate::check::{EditTest, NoShortGame, Shortened};
use crate::mistakes::Game;
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::mistakes::slip::Slip;
use crate::source::Language;
use dice_yut::Cell;

fn search(
    context: &Context,
    cause: Option<&Hypothesis>,
    program: impl Fn(&Job) -> Outcome,
) -> ShortSearch {
    let built = built(context);
    let log = log_of(&first_games(20), |game| program(&built.job(game)));
    drive(context, shorten(context, &built, &log, cause, None), runs(program)).result.unwrap()
}

fn short_game(text: &str, score: impl Fn(&Game) -> i64) -> Result<Shortened, NoShortGame> {
    search(&source_context(Language::Python, text), None, |job| interpret(job, &score)).result
}

/// Inner 13 scores 31. The shortest game that shows it is 5, 1.
fn typo() -> Hypothesis {
    let cell: Cell = "inner-13".parse().unwrap();
    Part::Slip(Slip::WrongPoints { cell, route: None, points: 31 }).into()
}

#[test]
fn the_limit_on_turns_is_lowered_and_the_shortest_failing_game_is_found() {
    let rules = typo().rules();
    for cause in [None, Some(typo())] {
        let context = source_context(Language::Python, USUAL_SOURCE);
        let found =
            search(&context, cause.as_ref(), |job| interpret(job, &|rolls| rules.answer(rolls)));
        let short = found.result.unwrap();
        assert_eq!((short.rolls, short.expected, short.got), (game_of(&[5, 1]), 23, Some(41)));
        let edited_lines: Vec<usize> = short.edits.iter().map(|edit| edit.line).collect();
        assert_eq!(edited_lines, [2], "only the line that plays the rolls should be edited");
    }
}

#[test]
fn there_is_no_short_game_without_a_source_that_builds_quickly() {
    let never_run = |job: &Job| prints(job.input.len());
    assert_eq!(
        search(&command_context(), None, never_run).result.err(),
        Some(NoShortGame::NoSource)
    );
    let kotlin = source_context(Language::Kotlin, USUAL_SOURCE);
    assert_eq!(search(&kotlin, None, never_run).result.err(), Some(NoShortGame::BuildsSlowly));
}

#[test]
fn an_edit_that_only_cuts_the_reading_short_is_not_trusted() {
    let rules = typo().rules();
    let result = short_game("reads < 10;\nplays < ten;", |rolls| rules.answer(rolls));
    assert_eq!(result.err(), Some(NoShortGame::NoTrustedEdit));
}

#[test]
fn a_bug_that_needs_ten_rolls_has_no_short_game() {
    let mut context = source_context(Language::Python, USUAL_SOURCE);
    context.budget.shorten.most_rolls_unguided = 3;
    let score = |rolls: &Game| right_score(rolls) + i64::from(rolls.len() == 10);
    let found = search(&context, None, |job| interpret(job, &score));
    assert_eq!(found.result.err(), Some(NoShortGame::NoneFailed { most_rolls: 3 }));
}

#[test]
fn a_failure_that_depends_on_the_rolls_after_the_game_is_not_reported() {
    // This program is wrong whenever the last roll in its input is a 5, unless it plays one turn.
    let program = |job: &Job| {
        let is_wrong = numbers(job).last() == Some(&5);
        interpret(job, &|rolls| right_score(rolls) + i64::from(is_wrong && rolls.len() > 1))
    };
    let found = search(&source_context(Language::Python, USUAL_SOURCE), None, program);
    assert_eq!(found.result.err(), Some(NoShortGame::NotVerified));
}

#[test]
fn the_search_ends_when_the_driver_stops() {
    let context = source_context(Language::Python, USUAL_SOURCE);
    let (program, log) = (built(&context), log_of(&first_games(2), |_| prints(7)));
    let driven = drive(&context, shorten(&context, &program, &log, None, None), |_| Reply::Stop);
    assert!(driven.result.is_err() && driven.requests.len() == 1);
}

#[test]
fn short_games_show_the_first_mistake_or_none() {
    let rules = typo().rules();
    let typo_and_more = |rolls: &Game| rules.answer(rolls) + i64::from(rolls.len() == 10);
    let no_known_mistake = |rolls: &Game| right_score(rolls) + i64::from(rolls.len() > 1) * 2000;
    let cases: [(Score, Option<Hypothesis>); 2] =
        [(&typo_and_more, Some(typo())), (&no_known_mistake, None)];
    for (score, expected) in cases {
        let context = source_context(Language::Python, USUAL_SOURCE);
        let pretend = |job: &Job| interpret(job, score);
        let found = search(&context, None, pretend);
        let program = built(&context);
        let log = log_of(&first_games(20), |game| pretend(&program.job(game)));
        let comparison = shorten::compare_with_mistakes(&context, &program, &log, found);
        let compared = drive(&context, comparison, runs(pretend)).result.unwrap();
        assert_eq!(compared.first_mistake, expected);
    }
}

#[test]
fn a_program_that_is_wrong_from_the_first_roll_gets_a_game_of_one_roll() {
    let short = short_game(USUAL_SOURCE, |rolls| 4 * right_score(rolls)).unwrap();
    assert_eq!((short.rolls.len(), short.edit_test), (1, EditTest::DependsOnFirstRoll));
    assert_eq!((short.edits.len(), short.edits[0].line), (1, 2));
}

#[test]
fn the_weaker_test_trusts_no_edit_that_fails_one_of_its_conditions() {
    let four_times = |rolls: &Game| 4 * right_score(rolls);
    let ignores_a_lone_roll = |rolls: &Game| if rolls.len() == 1 { 99 } else { four_times(rolls) };
    let is_often_right = |rolls: &Game| {
        if rolls.len() == 10 && rolls[9].get() > 3 { right_score(rolls) } else { four_times(rolls) }
    };
    let first_roll_only = |rolls: &Game| i64::from(rolls[0].get()) * 3;
    let cases: [(&str, Score, &str); 5] = [
        (USUAL_SOURCE, &first_roll_only, "the unedited program ignores its later rolls"),
        ("reads < ten;\nplays < ten;\nother < 10;", &four_times, "later rolls change the answer"),
        ("reads < 10;\nplays < ten;", &four_times, "the edit only cuts the reading short"),
        (USUAL_SOURCE, &ignores_a_lone_roll, "every first roll gives one answer"),
        (USUAL_SOURCE, &is_often_right, "many ten-roll games are right"),
    ];
    for (text, score, why) in cases {
        assert_eq!(short_game(text, score).err(), Some(NoShortGame::NoTrustedEdit), "{why}");
    }
}

#[test]
fn a_slow_program_gets_the_weaker_test_once_it_has_failed_enough_games() {
    let context = source_context(Language::Python, USUAL_SOURCE);
    let program = built(&context);
    let pretend = |job: &Job| interpret(job, &|rolls| 4 * right_score(rolls));
    let after = |games: usize, earlier: Option<&ShortSearch>| {
        let log = log_of(&first_games(games), |game| pretend(&program.job(game)));
        drive(&context, shorten(&context, &program, &log, None, earlier), runs(pretend))
            .result
            .unwrap()
    };
    let early = after(2, None);
    assert!(early.result.is_err(), "two failures do not show that nearly every game fails");
    assert!(after(20, Some(&early)).result.is_ok());
}

#[test]
fn an_edit_that_leaves_unread_rolls_of_one_is_not_trusted() {
    // The program subtracts 1 from each roll as it reads, so a roll that it never reads acts as a 1.
    let program = |job: &Job| {
        let mut rolls = numbers(job);
        rolls.resize(10, 1);
        if job.recipe.as_ref().unwrap().text.starts_with("reads < 1;") {
            rolls[1..].fill(1);
        }
        if rolls.contains(&0) { prints(-1) } else { prints(4 * right_score(&game_of(&rolls))) }
    };
    let found = search(&source_context(Language::Python, "reads < 10;"), None, program);
    assert_eq!(found.result.err(), Some(NoShortGame::NoTrustedEdit));
}
