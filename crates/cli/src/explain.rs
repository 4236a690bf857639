//! `yut explain`: the best play of one game, a review of the user's own, or a wrong score's suspects.

use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::games::Games;
use super::{Error, Output, Result, exit_code, files};
use dice_yut::{Roll, best_play};
use dice_yut_engine::input::Event;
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
    let (rolls, lang) = (one_game(&args.games, out)?, out.lang);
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

        let found = Suspects::new(
            <[Roll; 10]>::try_from(rolls).map_err(|_| msg!("got-needs-ten"))?.into(),
            got,
        );
        let suspects = SuspectsReport::new(&found, out.result_lang);
        let doc = suspects::doc(&found, lang);
        draw(&|| doc.picture().unwrap_or_default().to_owned())?;
        out.show(&Both { best: report, suspects: &suspects }, || doc)?;
    } else {
        draw(&|| play::best_view(&best, lang).svg)?;
        out.show(&report, || explain::best_doc(&rolls, &best, lang))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn one_game(games: &Games, out: Output) -> Result<Vec<Roll>> {
    let mut game = Vec::new();
    let result = games.read(out, |event| match event {
        Event::Game { line, .. } if !game.is_empty() => {
            Err(msg!("at-line", line = line, cause = msg!("input-second-game")).into())
        }
        Event::Game { rolls, .. } => {
            game = rolls.to_vec();
            // A person who has typed one game need not end the input.
            if games.are_typed() { Err(Error::Enough) } else { Ok(()) }
        }
        _ => Ok(()),
    });
    match result {
        Ok(()) | Err(Error::Enough) => Ok(game),
        Err(error) => Err(error),
    }
}
