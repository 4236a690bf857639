//! `yut explain`: the best play of one game, or a review of the user's own.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

use super::games::Games;
use super::output::{self, move_json, rolls_json};
use super::{exit_code, files};
use crate::best_play;
use crate::game::referee::{Foul, Mark};
use crate::game::{Play, Roll};
use crate::input::Event;
use crate::render::svg;
use crate::render::text::{BAD, GOOD, hanging, play_table, spaced};
use crate::solver::review::Review;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    games: Games,

    /// Replay your own choice of pieces, each 1 to 4, such as 1,1,2,1,…
    #[arg(long, value_name = "PIECES", value_delimiter = ',', value_parser = piece)]
    play: Vec<usize>,

    /// Also draw the play in this file
    #[arg(long, value_name = "FILE", value_parser = files::svg_path)]
    svg: Option<PathBuf>,
}

/// A piece's index, from its number.
fn piece(text: &str) -> Result<usize, &'static str> {
    match text.trim().parse::<usize>() {
        Ok(piece @ 1..=4) => Ok(piece - 1),
        _ => Err("pieces are numbered 1 to 4, with commas between them"),
    }
}

pub(super) fn run(args: &Args, json: bool) -> Result<ExitCode> {
    let rolls = one_game(&args.games)?;
    if args.play.is_empty() {
        show_best(args, &rolls, json)?;
        return Ok(ExitCode::SUCCESS);
    }

    let (pieces, turns) = (args.play.len(), rolls.len());
    let review = Review::new(&rolls, &args.play);
    let complete = pieces == turns || review.foul.is_some() || review.play.is_finished();
    ensure!(
        pieces <= turns && complete,
        "--play names {pieces} pieces, but the game has {turns} rolls"
    );
    show_review(args, &rolls, &review, json)?;
    Ok(exit_code(review.foul.is_none()))
}

fn one_game(games: &Games) -> Result<Vec<Roll>> {
    #[derive(Debug, thiserror::Error)]
    #[error("a person who has typed one game need not end the input")]
    struct Enough;

    let mut game = Vec::new();
    let result = games.read(|event| {
        if let Event::Game { line, rolls } = event {
            ensure!(game.is_empty(), "line {line}: a second game, but explain takes one");
            game = rolls.to_vec();
            if games.are_typed() {
                bail!(Enough);
            }
        }
        Ok(())
    });
    match result {
        Err(error) if !error.is::<Enough>() => Err(error),
        _ => Ok(game),
    }
}

fn show_best(args: &Args, rolls: &[Roll], json: bool) -> Result<()> {
    let play = best_play(rolls);
    let score = play.score();
    if let Some(path) = &args.svg {
        files::write_text(path, &svg::picture(&format!("Best play: {score}"), &play, &[]))?;
    }
    if json {
        return output::print_json(&play_json(rolls, &play));
    }
    let (heading, table, unused) = (
        hanging("Rolls: ", &spaced(rolls)),
        play_table(&play, None, &[]),
        unused_rolls(rolls, &play),
    );
    output::print(&format!("{heading}\n{table}\n{unused}{GOOD}Best score: {score}{GOOD:#}\n"))
}

fn show_review(args: &Args, rolls: &[Roll], review: &Review, json: bool) -> Result<()> {
    let Review { play, best, foul, .. } = review;
    let (score, next_turn) = (play.score(), play.moves().len() + 1);
    let mut marks: Vec<Mark> = review
        .losses
        .iter()
        .map(|loss| {
            let (piece, from, to) = (loss.better.piece(), loss.better.from(), loss.better.to());
            let text =
                format!("lost {}: better was piece {piece} from {from} to {to}", loss.points);
            Mark { turn: loss.better.turn(), text }
        })
        .collect();
    let table = play_table(play, Some(&review.reachable), &marks);

    if let Some(path) = &args.svg {
        marks.extend(foul.map(|foul| Mark { turn: next_turn, text: format!("illegal: {foul}") }));
        let title = if foul.is_some() {
            "Illegal play".to_owned()
        } else {
            format!("Play: {score} of {best}")
        };
        files::write_text(path, &svg::picture(&title, play, &marks))?;
    }
    if json {
        return output::print_json(&review_json(rolls, review));
    }
    let verdict = match foul {
        Some(foul) => format!(
            "{BAD}{}{BAD:#}",
            hanging(
                "",
                &format!("Illegal at turn {next_turn} (roll {}): {foul}.", rolls[next_turn - 1])
            )
            .trim_end()
        ),
        None if review.losses.is_empty() => format!(
            "{}{GOOD}Your score: {score}, the best possible.{GOOD:#}",
            unused_rolls(rolls, play)
        ),
        None => format!("{}Your score: {score}. The best is {best}.", unused_rolls(rolls, play)),
    };
    let heading = hanging("Rolls: ", &spaced(rolls));
    output::print(&format!(
        "{heading}`best` is the highest total still within reach; it begins at {best}.\n\n{table}\n{verdict}\n"
    ))
}

fn unused_rolls(rolls: &[Roll], play: &Play) -> String {
    let turns = play.moves().len();
    if turns < rolls.len() {
        format!("All four pieces are on goal, so the game ends after turn {turns}.\n")
    } else {
        String::new()
    }
}

fn play_json(rolls: &[Roll], play: &Play) -> Value {
    let moves: Value = play.moves().iter().map(move_json).collect();
    json!({ "rolls": rolls_json(rolls), "score": play.score(), "moves": moves })
}

fn review_json(rolls: &[Roll], review: &Review) -> Value {
    let mut value = play_json(rolls, &review.play);
    for (index, &reachable) in review.reachable.iter().enumerate() {
        let loss = review.losses.iter().find(|loss| loss.better.turn() == index + 1);
        value["moves"][index]["best"] = reachable.into();
        value["moves"][index]["better"] = loss.map(|loss| move_json(&loss.better)).into();
    }
    let turn = review.play.moves().len() + 1;
    value["best"] = review.best.into();
    value["illegal"] = match review.foul {
        Some(Foul::Finished { piece }) => {
            json!({ "turn": turn, "piece": piece, "rule": "finished" })
        }
        Some(Foul::Blocked { piece, cell, by }) => {
            json!({ "turn": turn, "piece": piece, "rule": "blocked", "cell": cell.to_string(), "by": by })
        }
        None => Value::Null,
    };
    value
}
