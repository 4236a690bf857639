//! The best play, and what a `Memo` says about a play in progress.

use dice_yut::memo::{self, Memo};
use dice_yut::{Play, best_play};
use dice_yut_testing::{
    game, games, known_cases,
    reference::{Piece, moved},
    seeded,
};
use proptest::prelude::*;

#[test]
fn a_game_always_gives_the_same_play() {
    let play = best_play(&game("5 1 2 3 4 5 5 3 2 4"));
    let pieces: Vec<usize> = play.moves().iter().map(|played| played.piece().number()).collect();
    assert_eq!(
        pieces,
        [1, 1, 1, 2, 3, 3, 3, 3, 3, 1],
        "the best play of the third sample:\n{play}"
    );
}

#[test]
fn a_play_ends_when_every_piece_is_on_goal() {
    let play = best_play(&dice_yut::rolls([5; 30]).unwrap());
    assert_eq!(
        (play.score(), play.moves().len()),
        (160, 12),
        "the best play of thirty 5s:\n{play}"
    );
}

#[test]
fn what_a_move_gives_can_be_handed_back() {
    for (rolls, answer) in known_cases() {
        let best = best_play(&rolls);
        let mut memo = Memo::new(&rolls);
        let mut replay = Play::default();
        for played in best.moves() {
            let remaining = memo.best_remaining(replay.placement(), played.turn().index());
            assert_eq!(replay.score() + remaining, answer, "{rolls:?}, turn {}", played.turn());
            replay.push(played.piece(), played.roll()).unwrap();
        }
        assert_eq!(replay, best, "replaying the best play of {rolls:?}");
    }
}

#[test]
fn a_memo_finishes_a_play_that_has_lost_points() {
    let rolls = game("5 1 2");
    let mut memo = Memo::new(&rolls);
    let mut play = Play::default();
    assert_eq!(memo.best_total(&play), 10 + 13 + 19, "the game {rolls:?}");

    play.push(dice_yut::Piece::ALL[0], rolls[0]).unwrap();
    play.push(dice_yut::Piece::ALL[1], rolls[1]).unwrap();
    assert_eq!(memo.best_total(&play), 10 + 2 + 16, "the game {rolls:?}, after:\n{play}");

    let finished = memo.best_finish(play.clone());
    assert_eq!((finished.score(), &finished.moves()[..2]), (10 + 2 + 16, play.moves()));
    assert_eq!(memo.best_continuation(&finished), None);
    assert_eq!(memo.best_continuation(&play), Some(finished));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    #[cfg_attr(debug_assertions, ignore = "solves long games: run with --release")]
    fn the_best_play_is_legal_optimal_and_numbered_by_entry(game in prop_oneof![9 => games(0..=12), 1 => games(13..=60)]) {
        let play = best_play(&game);
        let (mut pieces, mut entered, mut total) = ([Piece::default(); 4], 0, 0);
        for (index, played) in play.moves().iter().enumerate() {
            prop_assert_eq!((played.turn().index(), played.roll()), (index, game[index]));
            prop_assert!(played.piece().number() <= entered + 1);
            entered = entered.max(played.piece().number());

            let chosen = played.piece().index();
            prop_assert_eq!(played.from().to_string(), pieces[chosen].cell_name());
            pieces = moved(pieces, chosen, played.roll().get()).unwrap();
            prop_assert_eq!(played.to().to_string(), pieces[chosen].cell_name());
            prop_assert_eq!(played.points(), pieces[chosen].points());
            total += played.points();
        }
        prop_assert!(play.moves().len() == game.len() || pieces.iter().all(|piece| piece.cell_name() == "goal"));
        prop_assert_eq!(play.score(), memo::solve(&game).score());
        prop_assert_eq!(play.score(), total);
    }
}
