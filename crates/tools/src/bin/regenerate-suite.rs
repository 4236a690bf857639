//! Rewrites the suite's `games.txt`, so that its games expose every target.
//!
//! ```text
//! cargo run --profile ci -p dice-yut-tools --bin regenerate-suite
//! ```
//!
//! To choose all the games afresh, first cut `games.txt` down to its first four lines, the samples.

use std::{fs, io};

use dice_yut_engine::report::join;
use dice_yut_mistakes::{Game, suite};
use dice_yut_tools::suite::{MOST_GAMES, generate};

const GAMES_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../mistakes/src/suite/games.txt");

fn main() -> io::Result<()> {
    let old: Vec<Game> = suite::games().collect();
    let new = generate(&old);
    let lines: Vec<String> = new.iter().map(|game| join(game.iter(), "") + "\n").collect();
    fs::write(GAMES_FILE, lines.concat())?;

    let added = new.iter().filter(|game| !old.contains(game)).count();
    let dropped = old.iter().filter(|game| !new.contains(game)).count();
    println!("The suite has {} games: {added} added, and {dropped} dropped.", new.len());
    if new.len() > MOST_GAMES {
        println!(
            "That is more than its cap of {MOST_GAMES}, and no game can be spared. See \"When the \
             suite has to grow\" in CONTRIBUTING.md."
        );
    }
    Ok(())
}
