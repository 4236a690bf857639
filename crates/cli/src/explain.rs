//! `yut explain`: the best play of one game, a review of the user's own, or a wrong score's suspects.

use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::games::Games;
use super::{Error, Output, Result, exit_code, files};
use dice_yut::{JUDGE_TURNS, Roll, best_play, pruned};
use dice_yut_engine::input::{Cause, Event, InputError, PostedAnswer, Turns};
use dice_yut_engine::mistakes::suspects::Suspects;
use dice_yut_engine::report::Message;
use dice_yut_engine::report::explain::{self, PlayReport, ReviewReport};
use dice_yut_engine::report::play;
use dice_yut_engine::report::suspects::{self, SuspectsReport};
use dice_yut_engine::review::Review;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    games: Games,

    #[arg(long, value_name = "PIECES", value_delimiter = ',', value_parser = piece)]
    play: Vec<usize>,

    #[arg(long, value_name = "SCORE", conflicts_with = "play", allow_negative_numbers = true)]
    got: Option<i64>,

    #[arg(long, value_name = "FILE", value_parser = files::svg_path)]
    svg: Option<PathBuf>,
}

/// A piece's index, from its number.
fn piece(text: &str) -> Result<usize, Message> {
    match text.trim().parse::<usize>() {
        Ok(piece @ 1..=4) => Ok(piece - 1),
        _ => Err(msg!("expected-pieces")),
    }
}

pub(super) fn run(args: &Args, out: Output) -> Result<ExitCode> {
    let (rolls, posted) = one_game(args, out)?;
    let lang = out.lang;
    let draw = |picture: &dyn Fn() -> String| {
        args.svg.iter().try_for_each(|path| files::write_svg(path, &picture(), out))
    };
    if !args.play.is_empty() {
        let (pieces, turns) = (args.play.len(), rolls.len());
        let review = Review::new(&rolls, &args.play);
        if pieces > turns {
            return Err(msg!("play-length", pieces = pieces, turns = turns).into());
        }
        draw(&|| play::review_view(&review, lang).svg)?;
        out.show(&ReviewReport::new(&rolls, &review), || {
            explain::review_doc(&rolls, &review, lang)
        })?;
        return Ok(exit_code(review.foul.is_none()));
    }

    let best = best_play(&rolls);
    let report = PlayReport::new(&rolls, &best);
    if let Some(got) = args.got {
        #[derive(Serialize)]
        struct Both<'a> {
            #[serde(flatten)]
            best: PlayReport,
            #[serde(flatten)]
            suspects: &'a SuspectsReport,
        }

        if rolls.len() > JUDGE_TURNS {
            return Err(msg!("got-too-long").into());
        }
        let found = Suspects::new(rolls.iter().copied().collect(), got);
        if args.games.turns.is_none() && may_be_padded(&found) {
            out.warn(&t!(lang, "got-may-be-padded"));
        }
        let suspects = SuspectsReport::new(&found, out.result_lang);
        let doc = suspects::doc(&found, lang);
        draw(&|| doc.picture().unwrap_or_default().to_owned())?;
        out.show(&Both { best: report, suspects: &suspects }, || doc)?;
    } else {
        draw(&|| play::best_view(&best, lang).svg)?;
        out.show(&report, || explain::best_doc(&rolls, &best, lang))?;
        if let Some(PostedAnswer { score: posted, line }) = posted
            && posted != i64::from(best.score())
        {
            let warning =
                msg!("input-wrong-answer", line = line, posted = posted, best = best.score());
            out.warn(&t!(lang, "input-try-got", warning = warning, posted = posted));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The only game in the input, and the answer that was posted with it.
fn one_game(args: &Args, out: Output) -> Result<(Vec<Roll>, Option<PostedAnswer>)> {
    let mut game = Vec::new();
    let mut posted = None;
    let result = args.games.read(out, |event| {
        let (line, rolls) = match event {
            Event::Game { line, rolls, .. } => (line, rolls.into_owned()),
            Event::Error(error) if args.got.is_some() => short_game(error, args.games.turns)?,
            Event::Error(error) => return Err(error.into()),
            Event::Answer(answer) => {
                posted = Some(answer);
                return Ok(());
            }
            Event::Warning(_) | Event::Waiting => return Ok(()),
        };
        if !game.is_empty() {
            return Err(msg!("at-line", line = line, cause = msg!("input-second-game")).into());
        }
        game = rolls;
        // A person who has typed one game need not end the input.
        if args.games.are_typed() { Err(Error::Enough) } else { Ok(()) }
    });
    match result {
        Ok(()) | Err(Error::Enough) => Ok((game, posted)),
        Err(error) => Err(error),
    }
}

/// The line and the rolls of a short game from `yut check`, if that is what the reader refused.
/// `check` prints the rolls that are played, and also an input line that is padded to ten rolls.
fn short_game(error: InputError, turns: Option<Turns>) -> Result<(usize, Vec<Roll>)> {
    let InputError::Bad { line, cause } = &error else { return Err(error.into()) };
    match (cause, turns) {
        (Cause::WrongCount { rolls, .. }, None) if rolls.len() < JUDGE_TURNS => {
            Ok((*line, rolls.clone()))
        }
        (Cause::WrongCount { rolls, .. }, Some(Turns::Exactly(played)))
            if rolls.len() == JUDGE_TURNS && played < JUDGE_TURNS =>
        {
            Ok((*line, rolls[..played].to_vec()))
        }
        (Cause::TwoLists, _) => {
            Err(msg!("at-line", line = *line, cause = msg!("got-two-lists")).into())
        }
        _ => Err(error.into()),
    }
}

/// Whether the ten rolls may be a short game that `check` padded, which it does with 5s or with 1s.
/// The sign is an answer that nothing explains, or one that is nearer the best score of nine rolls.
fn may_be_padded(found: &Suspects) -> bool {
    let answer = found.answer;
    let [nine_rolls @ .., last] = &answer.rolls[..] else { return false };
    if answer.rolls.len() != JUDGE_TURNS || !answer.is_wrong() || !matches!(last.get(), 1 | 5) {
        return false;
    }
    let distance = |score: u32| answer.got.abs_diff(score.into());
    found.common.is_empty()
        || distance(pruned::solve(nine_rolls).score()) < distance(answer.expected)
}
