//! Extends the suite until it exposes every mistake and slip that changes an answer.

use std::fmt::Write;

use rayon::prelude::*;

use super::{RELEASED, cases, everything, exposes};
use crate::Census;
use crate::mistakes::contrast::{random_game, varied};
use crate::mistakes::hypothesis::{Hypothesis, Part};
use crate::solver::census::{Game, game_at};

/// How many of the games that expose one hypothesis are tried on the others.
const CHOICES: usize = 200;

#[test]
#[ignore = "rewrites games.tsv"]
fn regenerate_the_suite() {
    let truth = Census::new();
    let mut rng = fastrand::Rng::with_seed(17825);
    let mut suite: Vec<(String, Game)> =
        cases()[..RELEASED].iter().map(|case| (case.name.to_owned(), case.rolls)).collect();
    let is_open =
        |it: &Hypothesis| !suite.iter().any(|(_, game)| exposes(game, &it.rules(), &truth));
    let mut open: Vec<Hypothesis> = everything().into_par_iter().filter(is_open).collect();
    open.sort_by_key(Hypothesis::rarity);

    while let Some(first) = open.first().cloned() {
        let rules = first.rules();
        let games: Vec<Game> = if let Some(census) = rules.census() {
            truth.differing_indices(&census).map(|(place, ..)| game_at(place)).collect()
        } else {
            let mut tries: Vec<Game> = (0..50_000).map(|_| random_game(&mut rng)).collect();
            tries
                .extend(suite.iter().cycle().take(50_000).map(|&(_, game)| varied(game, &mut rng)));
            tries.into_par_iter().filter(|game| exposes(game, &rules, &truth)).collect()
        };
        let worth =
            |game: &Game| open.par_iter().filter(|it| exposes(game, &it.rules(), &truth)).count();
        let stride = games.len().div_ceil(CHOICES).max(1);
        let Some(game) = games.into_iter().step_by(stride).max_by_key(worth) else {
            open.remove(0);
            continue;
        };
        open.retain(|it| !exposes(&game, &it.rules(), &truth));
        let name = if let [part @ Part::Named(_)] = first.parts[..] { part.id() } else { "slips" };
        suite.push((format!("{:03}-{name}", suite.len() + 1), game));
    }

    let mut text = String::new();
    for (name, game) in suite {
        writeln!(text, "{name}\t{}", game.map(|roll| roll.to_string()).concat()).unwrap();
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/mistakes/suite/games.tsv"), text)
        .unwrap();
}
