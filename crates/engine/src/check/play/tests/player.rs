use crate::check::driver::Context;
use crate::check::play::player::{EndOfPlay, Player};
use crate::check::protocol::{Ending, Job, Outcome, Reply, Request};
use crate::check::tests::script::{
    built, command_context, context_of, crashes_saying, drive, ends, first_games, prints,
    right_answer, runs, source_context,
};
use crate::check::{News, Options, Pace, Run};
use crate::mistakes::Game;
use crate::source::Language;

/// What came of playing some games.
struct Played {
    ending: Result<bool, EndOfPlay>,
    /// For each logged run, whether it was right.
    rights: Vec<bool>,
    /// For each run that was asked for, how many jobs might run at once.
    widths: Vec<usize>,
    was_silent_on: Option<Game>,
    news: Vec<News>,
}

fn play(context: &Context, count: usize, script: impl FnMut(&Request) -> Reply) -> Played {
    let program = built(context);
    let mut player = Player::new(context, program);
    let games = first_games(count);
    let driven = drive(context, player.play_until(&games, |_| false), script);
    let mut widths = Vec::new();
    for request in driven.requests {
        if let Request::Run { width, .. } = request {
            widths.push(width);
        }
    }
    Played {
        ending: driven.result,
        rights: player.log().runs().iter().map(Run::is_right).collect(),
        widths,
        was_silent_on: player.was_silent_on(),
        news: driven.news,
    }
}

fn with_jobs(jobs: usize) -> Context {
    context_of(Options { jobs, ..Options::new(None, Pace::Usual) })
}

/// A right program whose first run has the outcome `first`.
fn right_after(first: Outcome) -> impl FnMut(&Job) -> Outcome {
    let mut first = Some(first);
    move |job| first.take().unwrap_or_else(|| right_answer(job))
}

#[test]
fn games_run_on_every_core_once_the_program_has_shown_that_it_needs_little_memory() {
    let modest = play(&with_jobs(8), 4, runs(right_answer));
    assert_eq!((modest.rights, modest.widths), (vec![true; 4], vec![2, 2, 8, 8]));
    let hungry = |job: &Job| Outcome { peak_bytes: 1 << 30, ..right_answer(job) };
    assert_eq!(play(&with_jobs(8), 4, runs(hungry)).widths, [2; 4]);
}

#[test]
fn a_time_out_that_does_not_come_again_alone_is_not_held_against_the_program() {
    let time_out = ends(Ending::TimeLimit { seconds: 10.0 });
    let played = play(&with_jobs(2), 2, runs(right_after(time_out)));
    assert_eq!((played.rights, played.widths), (vec![true, true], vec![2, 1, 2]));
    assert!(matches!(played.news[..], [News::Retrying]));
}

#[test]
fn a_failure_that_came_again_is_not_retried_on_later_games() {
    let played = play(&with_jobs(2), 3, runs(|_| crashes_saying("no")));
    assert_eq!((played.rights, played.widths), (vec![false; 3], vec![2, 1, 2, 2]));
}

#[test]
fn a_silence_by_chance_is_forgiven_and_remembered() {
    let played = play(&command_context(), 2, runs(right_after(prints(""))));
    assert_eq!(played.rights, [true, true]);
    assert_eq!(played.was_silent_on, Some(first_games(1)[0]));
}

#[test]
fn a_silence_that_is_followed_by_a_crash_is_not_said_to_have_been_answered() {
    let mut outcomes = vec![crashes_saying("no"), prints("")];
    let played = play(&command_context(), 1, runs(|_| outcomes.pop().unwrap()));
    assert_eq!((played.rights, played.was_silent_on), (vec![false], None));
}

#[test]
fn a_person_is_never_asked_to_run_a_game_again() {
    let context = context_of(Options::new(None, Pace::ByHand));
    assert_eq!(play(&context, 2, runs(right_after(prints("")))).rights, [false, true]);
}

#[test]
fn a_program_that_crashes_only_under_pypy_begins_again_under_cpython() {
    let needs_cpython = |job: &Job| {
        let is_pypy = job.recipe.as_ref().unwrap().tools.contains(&"pypy3");
        if is_pypy { crashes_saying("RecursionError") } else { right_answer(job) }
    };
    let played = play(&source_context(Language::Python, ""), 3, runs(needs_cpython));
    let Err(EndOfPlay::BeginAgain(program)) = played.ending else { panic!("it was not rebuilt") };
    assert!(program.tool.unwrap().starts_with("py"));
    assert!(!program.recipe.unwrap().tools.contains(&"pypy3"));
}

#[test]
fn a_program_that_crashes_in_every_way_keeps_its_crash() {
    let played =
        play(&source_context(Language::Python, ""), 2, runs(|_| crashes_saying("KeyError")));
    assert!(matches!(played.ending, Ok(false)));
    assert_eq!(played.rights, [false, false]);
}

#[test]
fn the_runs_so_far_are_kept_when_the_driver_stops() {
    let mut replies = vec![Reply::Stop, Reply::Ran { outcome: prints(190) }];
    let played = play(&command_context(), 3, |_| replies.pop().unwrap());
    assert!(matches!(played.ending, Err(EndOfPlay::Stopped)));
    assert_eq!(played.rights, [true]);
}

#[test]
fn a_failure_that_does_not_come_again_alone_makes_the_games_begin_again_one_at_a_time() {
    let answers_and_crashes = Outcome { stdout: "190".to_owned(), ..crashes_saying("EOFError") };
    for disturbed in [prints(7), prints("oops"), crashes_saying("EOFError"), answers_and_crashes] {
        let played = play(&with_jobs(2), 3, runs(right_after(disturbed)));
        let Err(EndOfPlay::BeginAgain(program)) = played.ending else {
            panic!("a failure counted although the game was right when run alone");
        };
        assert!(program.must_run_alone && played.rights.is_empty());
    }
}

#[test]
fn only_the_first_of_many_wrong_answers_is_run_again() {
    let played = play(&with_jobs(2), 3, runs(|_| prints(7)));
    assert_eq!((played.rights, played.widths), (vec![false; 3], vec![2, 1, 2, 2]));
}
