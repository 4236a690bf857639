//! Rolls, cells, placements and plays.

use std::collections::{BinaryHeap, HashSet};

use dice_yut::{
    Cell, Foul, JUDGE_TURNS, PIECES, Piece, Placement, Play, Roll, Step, board, judge, rolls,
};
use dice_yut_testing::{game, known_cases, random_games, reference};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn only_one_to_five_are_rolls() {
    for number in 0..=u8::MAX {
        let expected = (1..=5).contains(&number).then_some(number);
        assert_eq!(Roll::try_from(number).ok().map(Roll::get), expected);
    }
    assert_eq!(rolls([1, 6]).unwrap_err().to_string(), "6 is not a roll: rolls are 1 to 5");
    assert_eq!(Roll::from_slice(&[1, 2, 3, 4, 5]).unwrap(), Roll::ALL);
    assert_eq!((Roll::ALL.map(Roll::index), Roll::FACES), ([0, 1, 2, 3, 4], 5));
    assert!(known_cases::<u8>().iter().all(|(rolls, _)| rolls.len() == JUDGE_TURNS));
}

#[test]
fn a_roll_parses_from_its_number_and_from_no_other_text() {
    assert_eq!(["1", "2", "3", "4", "5"].map(|text| text.parse::<Roll>().unwrap()), Roll::ALL);
    for text in ["0", "6", "257", "-1", "", "1 2", "one"] {
        let error = text.parse::<Roll>().unwrap_err().to_string();
        assert_eq!(error, format!("{text:?} is not a roll: rolls are 1 to 5"));
    }
}

#[test]
fn a_game_is_made_from_a_borrowed_list_of_any_integers() {
    let expected = Ok(game("5 1 2"));
    let bytes: Vec<u8> = vec![5, 1, 2];
    let indices: Vec<usize> = vec![5, 1, 2];
    let array = [5, 1, 2];
    assert_eq!(rolls(&bytes), expected);
    assert_eq!(rolls(&indices), expected);
    assert_eq!(rolls(&indices[..]), expected);
    assert_eq!(rolls(&array), expected);
    // Cut down to a byte, each of these numbers would be the roll 1.
    for number in [257_i64, -255] {
        let error = rolls(&[5, number]).unwrap_err().to_string();
        assert_eq!(error, format!("{number} is not a roll: rolls are 1 to 5"));
    }
}

#[test]
fn numbers_that_are_not_borrowed_need_no_type() {
    let expected = Ok(game("5 1 2"));
    let parsed = || "5 1 2".split(' ').map(|word| word.parse().unwrap());
    assert_eq!(rolls("5 1 2".split(' ').map(|word| word.parse().unwrap())), expected);
    assert_eq!(rolls(parsed().collect::<Vec<_>>()), expected);
    assert_eq!(rolls(vec![5, 1, 2]), expected);
    assert_eq!(rolls([]), Ok(Vec::new()));
}

#[test]
fn placements_are_ordered_by_their_keys() {
    let entered = Roll::ALL.map(|roll| Placement::START.moves(roll).next().unwrap().after());
    assert!(entered.map(Placement::key).is_sorted());
    assert_eq!(BinaryHeap::from(entered).into_sorted_vec(), entered);
}

#[test]
fn every_cell_is_found_by_its_name_and_by_its_position() {
    assert_eq!(Cell::all().count(), board::CELLS);
    for cell in Cell::all() {
        assert_eq!(cell.to_string().parse(), Ok(cell));
        assert_eq!(Cell::at(cell.position()), Some(cell));
        assert_eq!(cell.is_outer(), cell.to_string().starts_with("outer-"), "{cell}");
    }
    assert_eq!(Cell::at(board::GOAL + 1), None);
    assert!(Cell::scoring().eq(Cell::all().filter(|cell| cell.points() > 0)));
}

#[test]
fn a_bare_number_names_a_cell_unless_two_cells_have_it() {
    for cell in Cell::scoring() {
        let number = cell.points();
        let parsed = number.to_string().parse::<Cell>();
        if [16, 22, 24, 26, 28, 30].contains(&number) {
            assert_eq!(
                parsed.unwrap_err().to_string(),
                format!(
                    "two cells have the number {number}: write outer-{number} or inner-{number}"
                )
            );
        } else {
            assert_eq!(parsed, Ok(cell));
        }
    }
    for text in ["", "0", "3", "outer-25"] {
        let message = text.parse::<Cell>().unwrap_err().to_string();
        assert!(message.starts_with(&format!("no cell is named {text:?}")), "{message}");
    }
}

#[test]
fn the_named_positions_are_the_cells_of_those_names() {
    for (position, name) in [
        (board::START, "start"),
        (board::OUTER_10, "outer-10"),
        (board::OUTER_20, "outer-20"),
        (board::OUTER_30, "outer-30"),
        (board::OUTER_40, "outer-40"),
        (board::INNER_13, "inner-13"),
        (board::INNER_19, "inner-19"),
        (board::INNER_22, "inner-22"),
        (board::INNER_24, "inner-24"),
        (board::INNER_28, "inner-28"),
        (board::INNER_26, "inner-26"),
        (board::INNER_25, "inner-25"),
        (board::INNER_30, "inner-30"),
        (board::INNER_35, "inner-35"),
        (board::GOAL, "goal"),
    ] {
        assert_eq!(position, cell(name).position(), "{name}");
    }
}

#[test]
fn a_landing_is_a_walk_along_the_arrows() {
    for from in Cell::all() {
        let position = from.position();
        assert_eq!(board::onward(position), from.onward().position(), "{from}");
        assert_eq!(board::shortcut(position), from.shortcut().map(Cell::position), "{from}");
        assert_eq!(u32::from(board::points(position)), from.points(), "{from}");

        let mut walked = from.shortcut().unwrap_or(from.onward());
        for roll in Roll::ALL {
            assert_eq!(from.landing(roll), walked, "a {roll} from {from}");
            assert_eq!(board::landing(position, roll), walked.position(), "a {roll} from {from}");
            walked = walked.onward();
        }
    }
}

#[test]
fn a_placement_is_the_same_in_any_order_and_refuses_a_shared_cell() {
    let [a, b, c, d] = ["start", "outer-22", "inner-22", "goal"].map(cell);
    for code in 0..256 {
        let order = [0, 2, 4, 6].map(|shift| [a, b, c, d][code >> shift & 3]);
        if [a, b, c, d].iter().all(|cell| order.contains(cell)) {
            let placement = Placement::new(order).unwrap();
            assert_eq!(placement.key(), u32::from_le_bytes([0, 11, 24, 32]), "{order:?}");
            assert_eq!(placement.to_string(), "start, outer-22, inner-22, goal");
        }
    }
    let error = Placement::new([b, a, b, d]).unwrap_err();
    assert_eq!(error.to_string(), "two pieces cannot share outer-22");
}

#[test]
fn a_step_prints_cell_names() {
    let step = Placement::START.moves(Roll::ALL[4]).next().unwrap();
    assert_eq!(
        format!("{step:?}"),
        "Step { before: [start, start, start, start], from: start, to: outer-10 }"
    );
}

/// `docs/memoization.md` gives these two numbers.
#[test]
#[cfg_attr(debug_assertions, ignore = "exhaustive: run with --release")]
fn there_are_41_979_placements_and_the_longest_game_has_84_moves() {
    let mut layer = HashSet::from([Placement::START]);
    let mut seen = layer.clone();
    let mut moves = 0;
    loop {
        let mut next = HashSet::new();
        for placement in layer {
            for roll in Roll::ALL {
                next.extend(placement.moves(roll).map(|step| step.after()));
            }
        }
        if next.is_empty() {
            break;
        }
        moves += 1;
        seen.extend(&next);
        layer = next;
    }
    assert_eq!((seen.len(), moves), (41_979, 84));
}

#[test]
fn the_judge_and_a_placement_allow_the_moves_that_the_reference_allows() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rolls in random_games(100, 40) {
        let mut play = Play::default();
        let mut pieces = [reference::Piece::default(); PIECES];
        for roll in rolls {
            let cells = play.cells();
            let mut legal = Vec::new();
            let mut routes = HashSet::new();
            for piece in Piece::ALL {
                let index = piece.index();
                let landing = judge(cells, index, roll).ok();
                let moved = reference::moved(pieces, index, roll.get());
                assert_eq!(
                    landing.map(|to| to.to_string()),
                    moved.map(|moved| moved[index].cell_name()),
                    "piece {piece} of {cells:?} with a {roll}"
                );
                if let (Some(to), Some(moved)) = (landing, moved) {
                    legal.push((piece, moved));
                    routes.insert((cells[index], to));
                }
            }
            let steps: Vec<Step> = play.placement().moves(roll).collect();
            assert_eq!(steps.len(), routes.len(), "{cells:?} with a {roll}");
            for step in steps {
                assert!(routes.contains(&(step.from(), step.to())), "{step:?} is not legal");
            }

            let Some((piece, moved)) = rng.choice(legal) else { break };
            play.push(piece, roll).unwrap();
            pieces = moved;
        }
    }
}

#[test]
fn a_foul_names_its_pieces_and_leaves_the_play_unchanged() {
    let [first, second, ..] = Piece::ALL;
    let five = Roll::ALL[4];
    let mut play = Play::default();
    play.push(second, five).unwrap();

    let before = play.clone();
    let foul = play.push(first, five).unwrap_err();
    assert_eq!(foul, Foul::Blocked { piece: first, cell: cell("10"), by: second });
    assert_eq!(foul.to_string(), "piece 1 cannot land on outer-10, where piece 2 stands");
    assert_eq!(play, before);

    play.push(second, five).unwrap();
    play.push(second, five).unwrap();
    let error: Box<dyn std::error::Error> = play.push(second, five).unwrap_err().into();
    assert_eq!(error.to_string(), "piece 2 is on goal and cannot move");
}

#[test]
fn a_play_prints_its_turns_and_pieces_counted_from_one() {
    let rolls = game("5 1");
    let mut play = Play::default();
    play.push(Piece::ALL[0], rolls[0]).unwrap();
    play.push(Piece::ALL[3], rolls[1]).unwrap();
    assert_eq!(
        play.to_string(),
        "1. piece 1 takes 5: start -> outer-10, +10\n\
         2. piece 4 takes 1: start -> outer-2, +2\n\
         total 12"
    );
    let last = play.moves()[1];
    assert_eq!((last.turn().index(), last.turn().number()), (1, 2));
    assert_eq!((last.piece().index(), last.piece().number()), (3, 4));
}
