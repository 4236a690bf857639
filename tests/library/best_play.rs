use dice_yut::{best_play, memo};
use proptest::prelude::*;

use crate::common::game;
use crate::reference::{Piece, moved};
use crate::{games, seeded};

#[test]
fn a_game_always_gives_the_same_play() {
    let play = best_play(&game("5 1 2 3 4 5 5 3 2 4"));
    let pieces: Vec<usize> = play.moves().iter().map(|played| played.piece().number()).collect();
    assert_eq!(pieces, [1, 1, 1, 2, 3, 3, 3, 3, 3, 1]);
}

#[test]
fn a_play_ends_when_every_piece_is_on_goal() {
    let play = best_play(&dice_yut::rolls([5; 30]).unwrap());
    assert_eq!((play.score(), play.moves().len()), (160, 12));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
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
