//! Chooses the suite: a greedy cover of the slips, by the census of each.

use std::fmt::Write;

use rayon::prelude::*;

use crate::mistakes::catalogue::CATALOGUE;
use crate::mistakes::slip::Slip;
use crate::solver::census::{Game, game_at};
use crate::testing::SAMPLES;
use crate::{Census, Roll};

#[test]
#[ignore = "rewrites games.tsv"]
fn regenerate_the_suite() {
    let truth = Census::new();
    let changed_by = |slip: Slip| -> Vec<usize> {
        truth.differing_indices(&Census::under(&slip.rules())).map(|(game, ..)| game).collect()
    };
    let exposes = |game: &Game, slip: Slip| {
        Some(crate::mistakes::search::answer(&slip.rules(), game)) != truth.score(game)
    };

    let mut suite: Vec<(String, Game)> = Vec::new();
    for (number, sample) in (1..).zip(SAMPLES) {
        suite.push((format!("sample-{number}"), sample.map(|roll| Roll::new(roll).unwrap())));
    }
    for mistake in &CATALOGUE {
        let is_new = |game: &Game| suite.iter().all(|(_, chosen)| chosen != game);
        let census = Census::under(&mistake.rules());
        let others = truth.differences(&census).map(|(game, ..)| game);
        let game = std::iter::once(mistake.example).chain(others).find(is_new).unwrap();
        suite.push((mistake.id.to_owned(), game));
    }

    // A game's worth is the weight of the open slips that it exposes. Rare slips weigh more.
    let weight = |games: usize| (1_u64 << 32) / (games as u64).isqrt().isqrt();
    let mut worth = vec![0; Census::GAMES];
    let mut open = Vec::new();
    let unexposed = |slip: &Slip| !suite.iter().any(|(_, game)| exposes(game, *slip));
    for slip in Slip::all().into_par_iter().filter(unexposed).collect::<Vec<_>>() {
        let games = changed_by(slip);
        for &game in &games {
            worth[game] += weight(games.len());
        }
        if !games.is_empty() {
            open.push((games.len(), slip));
        }
    }

    // The rarest slip leaves the least choice, so it chooses first.
    let mut chosen = Vec::new();
    while let Some(&(_, rarest)) = open.iter().min_by_key(|&&(games, _)| games) {
        let game = game_at(changed_by(rarest).into_iter().max_by_key(|&game| worth[game]).unwrap());
        let closed: Vec<_> = open.extract_if(.., |&mut (_, slip)| exposes(&game, slip)).collect();
        assert!(!closed.is_empty(), "memo and the census disagree on: {rarest}");
        for &(games, slip) in &closed {
            for game in changed_by(slip) {
                worth[game] -= weight(games);
            }
        }
        chosen.push((closed.len(), game));
    }
    chosen.sort_by_key(|&(closed, _)| std::cmp::Reverse(closed));
    suite.extend(chosen.into_iter().map(|(_, game)| ("slips".to_owned(), game)));
    assert!(suite.len() <= 160, "{} games", suite.len());

    let mut text = String::new();
    for (number, (name, game)) in (1..).zip(suite) {
        writeln!(text, "{number:03}-{name}\t{}", game.map(|roll| roll.to_string()).concat())
            .unwrap();
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/mistakes/suite/games.tsv"), text)
        .unwrap();
}
