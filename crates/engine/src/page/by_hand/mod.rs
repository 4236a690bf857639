//! A check of a program that the browser cannot run. The visitor runs the games, and pastes or
//! types the answers.
//!
//! Nothing is kept between calls. A check always asks for the same games when it gets the same
//! answers, so each call begins a new check and replays the answers that the page has saved.
//!
//! A diagnosis must be borne out by games that were chosen after it was proposed, and the check asks
//! for those one or two at a time. To spare the visitor a run for each, [`next_batch`] works out in
//! advance which games the check will ask for.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::check_view::CheckView;
use super::in_both::InBoth;
use crate::check::protocol::{Ending, Outcome, Reply, Request};
use crate::check::{Check, CheckStep, Failure, Findings, News, Options, Pace, Run};
use crate::mistakes::Game;
use crate::mistakes::fit::{Answer, fit};
use crate::mistakes::hypothesis::Hypothesis;
use crate::report::join;
use dice_yut::{JUDGE_TURNS, Roll, pruned};

/// The most mistakes in a hypothesis that predicts answers. A check names no more than three.
const MOST_MISTAKES: usize = 3;
/// The most checks that are run on predicted answers for one batch. Each takes about as long as the
/// real check, and the visitor waits for them.
const MOST_REHEARSALS: usize = 8;
/// How many games with a wrong answer a follow-up batch repeats. If the visitor has edited the
/// program in between, these answers change, and the page then sets the old answers aside.
const REPEATED_GAMES: usize = 3;

/// The games that a right program is asked: the suite, and some random games.
static GAMES_FOR_A_PASS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let right_answer = |game: &Game| Some(printed(pruned::solve(game).score().into()));
    run_check(Options::new(None, Pace::ByHand), right_answer).played
});

/// What the page has saved.
#[derive(Default, Deserialize)]
#[serde(from = "SavedText")]
pub struct Saved {
    /// What the program did on each game.
    outcomes: BTreeMap<Game, Outcome>,
    /// The games that the check plays first, whether or not it would ask for them. The answer to any
    /// other game is used only when the check asks for that game.
    brought: Vec<Game>,
}

/// [`Saved`] as the page sends it, with each game as its ten digits.
#[derive(Deserialize)]
struct SavedText {
    outcomes: BTreeMap<String, Outcome>,
    brought: Vec<String>,
}

impl From<SavedText> for Saved {
    fn from(text: SavedText) -> Self {
        let mut saved = Self::default();
        for (digits, outcome) in text.outcomes {
            if let Some(game) = read_game(&digits) {
                saved.outcomes.insert(game, outcome);
            }
        }
        saved.brought = text.brought.iter().filter_map(|digits| read_game(digits)).collect();
        saved
    }
}

impl Saved {
    fn runs(&self) -> impl Iterator<Item = Run> {
        self.outcomes.iter().map(|(&game, outcome)| Run::new(game, outcome, false))
    }

    fn has_every_game_for_a_pass(&self) -> bool {
        GAMES_FOR_A_PASS.iter().all(|game| self.outcomes.contains_key(game))
    }

    fn brings_every_game_for_a_pass(&self) -> bool {
        GAMES_FOR_A_PASS.iter().all(|game| self.brought.contains(game))
    }

    /// The games of the first batch keep their order, so that a report numbers them as the batch does.
    fn bring_all(&mut self) {
        let place_in_batch = |game: &Game| GAMES_FOR_A_PASS.iter().position(|other| other == game);
        self.brought = self.outcomes.keys().copied().collect();
        self.brought.sort_by_cached_key(|game| place_in_batch(game).unwrap_or(usize::MAX));
    }

    fn options(&self) -> Options {
        let mut options = Options::new(None, Pace::ByHand);
        options.first_games.clone_from(&self.brought);
        options.judges_speed = false;
        options.keeps_output_of_stopped_runs = false;
        // Looking for a suspect after each game is slow, and needless when every answer is at hand.
        if self.brings_every_game_for_a_pass() {
            options.pace = Pace::Thorough;
            // The random games are among those that were brought.
            options.random_games = Some(0);
        }
        options
    }

    /// Runs a check on these answers. It may add to `brought`, so that no telling answer goes unused.
    fn replay(&mut self) -> Replay {
        if self.has_every_game_for_a_pass() && !self.brings_every_game_for_a_pass() {
            self.bring_all();
        }
        let replay = run_check(self.options(), |game| self.outcomes.get(game).cloned());
        if !self.has_a_telling_answer_left(&replay) {
            return replay;
        }
        self.bring_all();
        run_check(self.options(), |game| self.outcomes.get(game).cloned())
    }

    /// Whether the check never came to an answer that a pass needs, or to one that goes against the
    /// check's explanation.
    ///
    /// Other unused answers are left alone. They come from a batch's games for rival hypotheses.
    /// Bringing them would make the check propose its diagnosis later, and ask for new games again.
    fn has_a_telling_answer_left(&self, replay: &Replay) -> bool {
        let rules = explanation(&replay.findings).cloned().unwrap_or_default().rules();
        for run in self.runs() {
            if replay.played.contains(&run.rolls) || self.brought.contains(&run.rolls) {
                continue;
            }
            let is_explained = run.answer().is_some_and(|answer| answer.follows(&rules));
            if GAMES_FOR_A_PASS.contains(&run.rolls) || !is_explained {
                return true;
            }
        }
        false
    }
}

/// How far the saved answers take a check.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HandView {
    /// The page saves this list, and sends it back with the next call.
    brought: Vec<String>,
    /// The games whose answers the check used, in order.
    played: Vec<String>,
    /// The game that the check needs next, unless the check is over.
    asked: Option<String>,
    /// How many games a pass needs.
    planned: usize,
    grades: BTreeMap<String, Grade>,
    /// The likeliest mistake that gives every answer so far.
    suspect: Option<InBoth<String>>,
    /// The result, or what is known so far.
    findings: CheckView,
}

/// How the program did on one game.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Grade {
    Right,
    Wrong,
    Crash,
    NoAnswer,
}

impl Grade {
    fn of(run: &Run) -> Self {
        match run.failure {
            None if run.is_right() => Self::Right,
            None => Self::Wrong,
            Some(Failure::Ended(Ending::Crashed { .. })) => Self::Crash,
            Some(_) => Self::NoAnswer,
        }
    }
}

impl HandView {
    pub fn new(mut saved: Saved) -> Self {
        let Replay { played, unanswered, findings } = saved.replay();
        let suspect = News::Suspect(explanation(&findings).cloned());
        Self {
            brought: saved.brought.iter().map(digits).collect(),
            played: played.iter().map(digits).collect(),
            asked: unanswered.as_ref().map(digits),
            planned: GAMES_FOR_A_PASS.len(),
            grades: saved.runs().map(|run| (digits(&run.rolls), Grade::of(&run))).collect(),
            suspect: InBoth::of_news(&suspect),
            findings: CheckView::from(&findings),
        }
    }
}

/// Games for the visitor to run in one go.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Batch {
    games: Vec<String>,
    /// Whether they test a diagnosis. Otherwise they are the games that a pass needs.
    is_follow_up: bool,
}

/// The games to run next. `saved` must have the `brought` of the last [`HandView`], and `is_over`
/// says whether that view had no game to ask for.
pub fn next_batch(saved: &Saved, is_over: bool) -> Batch {
    let is_follow_up = saved.has_every_game_for_a_pass() && !is_over;
    let games = if is_follow_up { follow_up_games(saved) } else { GAMES_FOR_A_PASS.clone() };
    Batch { games: games.iter().map(digits).collect(), is_follow_up }
}

/// The games that the check will ask for, if the program has one of the likeliest hypotheses that
/// fit its answers so far.
fn follow_up_games(saved: &Saved) -> Vec<Game> {
    let answers: Vec<Answer> = saved.runs().filter_map(|run| run.answer()).collect();
    let mut hypotheses = fit(&answers, MOST_MISTAKES).exact;
    if hypotheses.is_empty() {
        // The check may still ask for a game, and any prediction will find out which.
        hypotheses.push(Hypothesis::default());
    }

    let mut rehearsals: Vec<Vec<Answer>> = Vec::new();
    for hypothesis in &hypotheses {
        // If it predicts the same answers as an earlier hypothesis, it is asked the same games.
        let rules = hypothesis.rules();
        if rehearsals.iter().any(|predicted| rules.gives_all(predicted)) {
            continue;
        }
        rehearsals.push(rehearse(saved, hypothesis));
        if rehearsals.len() == MOST_REHEARSALS {
            break;
        }
    }

    let repeated = answers.iter().filter(|answer| answer.is_wrong()).take(REPEATED_GAMES);
    let mut games = Vec::new();
    for answer in repeated.chain(rehearsals.iter().flatten()) {
        if !games.contains(&answer.rolls) {
            games.push(answer.rolls);
        }
    }
    games
}

/// Runs a check to its end, with `hypothesis` predicting each answer that is not saved, and returns
/// those predictions. The findings are thrown away: a predicted answer is never evidence.
fn rehearse(saved: &Saved, hypothesis: &Hypothesis) -> Vec<Answer> {
    let rules = hypothesis.rules();
    let mut predicted = Vec::new();
    run_check(saved.options(), |game| {
        if let Some(outcome) = saved.outcomes.get(game) {
            return Some(outcome.clone());
        }
        let answer = Answer::new(*game, rules.answer(game));
        predicted.push(answer);
        Some(printed(answer.got))
    });
    predicted
}

/// What came of running a check.
struct Replay {
    played: Vec<Game>,
    /// The game at which the check was stopped, for want of an answer.
    unanswered: Option<Game>,
    findings: Findings,
}

/// Runs a check until it ends, or until `outcome_of` has nothing for the game that it asks for.
fn run_check(options: Options, mut outcome_of: impl FnMut(&Game) -> Option<Outcome>) -> Replay {
    let mut check = Check::new(options);
    let mut played = Vec::new();
    let mut unanswered = None;
    let mut reply = None;
    loop {
        let game = match check.step(reply) {
            CheckStep::Done(findings) => return Replay { played, unanswered, findings: *findings },
            CheckStep::Ask(Request::Run { job, .. }, _) => read_game(&job.input),
            CheckStep::Ask(Request::Build { .. }, _) => None,
        };
        let Some(game) = game else {
            // This is an experiment, such as a count before the rolls. With no output it finds nothing.
            reply = Some(Reply::Ran { outcome: Outcome::default() });
            continue;
        };
        let Some(outcome) = outcome_of(&game) else {
            unanswered = Some(game);
            reply = Some(Reply::Stop);
            continue;
        };
        if !played.contains(&game) {
            played.push(game);
        }
        reply = Some(Reply::Ran { outcome });
    }
}

/// The likeliest hypothesis that gives every answer that the check used, confirmed or not.
fn explanation(findings: &Findings) -> Option<&Hypothesis> {
    if let Some(diagnosis) = &findings.diagnosis {
        return diagnosis.hypotheses.first();
    }
    findings.suspect.as_ref()
}

fn printed(answer: i64) -> Outcome {
    Outcome { stdout: answer.to_string(), ..Outcome::default() }
}

/// Reads ten rolls, with or without spaces between them.
fn read_game(text: &str) -> Option<Game> {
    let numbers: Vec<u8> =
        text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    let rolls: [Roll; JUDGE_TURNS] = Roll::from_slice(&numbers).ok()?.try_into().ok()?;
    Some(rolls.into())
}

fn digits(game: &Game) -> String {
    join(game.iter(), "")
}
