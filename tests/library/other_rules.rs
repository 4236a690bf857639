//! `Census::under`, against a plain search under the same rules.

use dice_yut::{Census, Roll, Rules, board};
use dice_yut_testing::{game, random_games};

/// Rules as tables. Positions in `blocking` hold only one piece.
#[derive(Debug)]
struct Tables {
    /// For each position and roll, where the move ends and what it scores.
    steps: Vec<[Option<(u8, i16)>; Roll::FACES]>,
    blocking: Vec<bool>,
    stuck_score: i16,
}

impl Rules for Tables {
    fn step(&self, pieces: [u8; 4], from: u8, roll: Roll) -> Option<(u8, i16)> {
        let (to, points) = self.steps[usize::from(from)][roll.index()]?;
        let is_blocked = self.blocking[usize::from(to)] && pieces.contains(&to);
        (!is_blocked).then_some((to, points))
    }

    fn stuck_score(&self) -> i16 {
        self.stuck_score
    }
}

impl Tables {
    /// The puzzle's moves, each worth `points(from, to)`.
    fn on_the_board(points: impl Fn(u8, u8) -> i16, stuck_score: i16) -> Self {
        let mut steps = vec![[None; Roll::FACES]; board::CELLS];
        for from in board::START..board::GOAL {
            for roll in Roll::ALL {
                let to = board::landing(from, roll);
                steps[usize::from(from)][roll.index()] = Some((to, points(from, to)));
            }
        }
        let blocking = (board::START..=board::GOAL).map(|to| to != board::GOAL).collect();
        Self { steps, blocking, stuck_score }
    }

    /// A small board with random arrows, on which moves can lose points and plays get stuck.
    fn random(seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let positions = rng.u8(2..=12);
        let lowest_points = rng.choice([-1000, -300, 0]).unwrap();
        let mut steps = vec![[None; Roll::FACES]; positions.into()];
        for step in steps.as_flattened_mut() {
            if rng.u8(0..3) > 0 {
                *step = Some((rng.u8(0..positions), rng.i16(lowest_points..=1000)));
            }
        }
        let blocking = (0..positions).map(|_| rng.bool()).collect();
        let stuck_score = rng.choice([i16::MIN, -10_000, -50, 0, 50, 10_000]).unwrap();
        Self { steps, blocking, stuck_score }
    }
}

/// The best total of any play that counts, by trying every play.
fn plain_search(rules: &impl Rules, mut pieces: [u8; 4], rolls: &[Roll]) -> Option<i32> {
    let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
    pieces.sort_unstable();
    let mut is_stuck = true;
    let mut best = None;
    for (piece, from) in pieces.into_iter().enumerate() {
        let Some((to, points)) = rules.step(pieces, from, roll) else { continue };
        is_stuck = false;
        let mut next = pieces;
        next[piece] = to;
        if let Some(rest) = plain_search(rules, next, later) {
            best = best.max(Some(i32::from(points) + rest));
        }
    }
    if is_stuck && rules.stuck_score() != i16::MIN {
        return Some(rules.stuck_score().into());
    }
    best
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes many censuses: run with --release")]
fn random_rules_give_the_scores_of_a_plain_search() {
    for seed in 0..60 {
        let rules = Tables::random(seed);
        let census = Census::under(&rules);
        for rolls in random_games(20, 10) {
            let total = plain_search(&rules, [0; 4], &rolls).unwrap_or(0);
            let right = total.max(0).cast_unsigned();
            assert_eq!(census.score(&rolls), Some(right), "{rolls:?} under {rules:?}");
        }
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes a census: run with --release")]
fn the_stuck_score_counts_only_when_no_piece_can_move() {
    let rules = Tables::on_the_board(|_, to| board::points(to).into(), 50);
    assert_eq!(Census::under(&rules).score(&game("1 1 1 1 1 1 1 1 1 1")), Some(133));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes a census: run with --release")]
fn a_move_that_loses_points_must_still_be_made() {
    let rules = Tables::on_the_board(|from, _| if from == board::START { 100 } else { -1 }, 0);
    let summary = Census::under(&rules).summary();
    assert_eq!(summary.highest(), 4 * 100 - 6);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes two censuses: run with --release")]
fn the_differences_are_the_games_whose_scores_differ() {
    let one_more_on_25 = |_, to| i16::from(board::points(to)) + i16::from(to == board::INNER_25);
    let puzzle = Census::new();
    let richer = Census::under(&Tables::on_the_board(one_more_on_25, 0));

    let mut expected = Vec::new();
    for ((rolls, ours), (_, theirs)) in puzzle.iter().zip(richer.iter()) {
        if ours != theirs {
            expected.push((rolls, ours, theirs));
        }
    }
    assert!(expected.iter().any(|(rolls, ..)| *rolls == *game("5 4 1 1 1 1 1 1 1 1")));
    assert!(puzzle.differences(&richer).eq(expected.iter().copied()));
    let by_index = puzzle
        .differing_indices(&richer)
        .map(|(index, ours, theirs)| (Census::game_at(index), ours.into(), theirs.into()));
    assert!(by_index.eq(expected));
}

/// Every move ends on one position, and scores 1.
struct AllTo(usize);

impl Rules for AllTo {
    fn step(&self, _: [u8; 4], _: u8, _: Roll) -> Option<(u8, i16)> {
        Some((self.0.try_into().unwrap(), 1))
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes a census: run with --release")]
fn rules_may_use_the_last_position() {
    assert_eq!(Census::under(&AllTo(Census::MAX_POSITIONS - 1)).summary().lowest(), 10);
}

#[test]
#[should_panic(expected = "out of bounds")]
fn rules_may_not_use_a_position_past_the_last() {
    let _ = Census::under(&AllTo(Census::MAX_POSITIONS));
}
