use super::{FilledCache, Keying, Search};
use crate::Game;
use crate::catalogue::Mistake;
use crate::contrast::random_game;
use crate::hypothesis::{Hypothesis, Part};
use crate::slip::{Route, Slip};
use dice_yut::{Cell, Roll};

#[test]
fn mistakes_seen_in_real_programs_give_their_answers() {
    let cell = |name: &str| Cell::all().find(|cell| cell.to_string() == name).unwrap();
    let (outer_30, slip) = (cell("outer-30"), Part::Slip);
    let unhandled = slip(Slip::WrongLanding { from: outer_30, roll: Roll::ALL[2], to: None });
    let points = |name, points| slip(Slip::WrongPoints { cell: cell(name), route: None, points });
    let to_start =
        Slip::WrongLanding { from: cell("inner-22"), roll: Roll::ALL[4], to: Some(Cell::START) };
    for (parts, digits, right, wrong) in [
        (
            vec![slip(Slip::UnguardedByRoute { cell: cell("inner-30"), route: Route::Thirty })],
            b"5443521242",
            233,
            237,
        ),
        (vec![slip(Slip::NoShortcut(outer_30))], b"4444333232", 217, 220),
        (
            vec![slip(Slip::WrongArrow { from: outer_30, to: cell("inner-28") })],
            b"1111211125",
            134,
            130,
        ),
        (vec![slip(Slip::IdsShifted(Route::Thirty))], b"5115534422", 197, 209),
        (vec![slip(Slip::TooFewPieces(2))], b"1111213455", 133, 131),
        (vec![slip(Slip::TooFewPieces(2))], b"5555555555", 130, 0),
        (vec![Part::Named(Mistake::MoveNotUndone)], b"5555555555", 130, 150),
        (vec![Part::Named(Mistake::SameOvershootCollides), unhandled], b"1111211343", 140, 124),
        (vec![Part::Named(Mistake::BlockedPieceEndsLoop)], b"1142334112", 210, 206),
        (vec![Part::Named(Mistake::ScoreNotUndone)], b"1234123412", 190, 393),
        (vec![Part::Named(Mistake::LastRollUnused)], b"1111111111", 133, 103),
        (vec![Part::Named(Mistake::LastPlayNotBest)], b"1234123412", 190, 135),
        (vec![Part::Named(Mistake::CellNeverFreed)], b"1234123412", 190, 188),
        (vec![points("inner-28", 26), points("inner-26", 28)], b"2112512132", 190, 192),
        (vec![slip(to_start)], b"3421135535", 200, 196),
        (vec![unhandled], b"2343233345", 204, 202),
    ] {
        let hypothesis = Hypothesis { parts, ..Hypothesis::default() };
        assert_eq!(Hypothesis::default().rules().answer(&Game::of_digits(digits)), right);
        assert_eq!(hypothesis.rules().answer(&Game::of_digits(digits)), wrong, "{hypothesis:?}");
    }
    let keeps_score = &Hypothesis::from(slip(Slip::TooFewPieces(2))).variants()[2];
    assert_eq!(keeps_score.rules().answer(&Game::of_digits(b"5555555555")), 80);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "takes a census of each mistake")]
fn the_bound_loses_no_play_under_any_rules() {
    let (mut rng, slips, mut compared) = (fastrand::Rng::with_seed(1), Slip::all(), 0);
    for named in Part::named() {
        let slip = Part::Slip(slips[rng.usize(..slips.len())]);
        if !Hypothesis::from(named).can_take(slip) {
            continue;
        }
        let hypothesis = Hypothesis::from(named).with(slip);
        let rules = hypothesis.variants()[rng.usize(..4)].rules();
        let Some(census) = rules.census() else { continue };
        for game in (0..300).map(|_| random_game(dice_yut::JUDGE_TURNS, &mut rng)) {
            let answer = census.score(&game).map_or(0, i64::from);
            assert_eq!(
                rules.answer(&game),
                answer,
                "The search (left) and the census (right) differ for {hypothesis:?} on {game:?}. \
                 Either the upper bound is too low, or `simplified` has changed the rules."
            );
            assert!(
                rules.gives(&game, answer)
                    && !rules.gives(&game, answer + 1)
                    && !rules.gives(&game, answer - 1)
            );
            assert_eq!(i64::from(rules.play(&game).score()), answer);
            compared += 1;
        }
    }
    assert!(compared > 5000);
}

#[test]
fn mistakes_of_memoization_and_of_finishing_give_their_answers() {
    let blocks = Part::Slip(Slip::FinishedPieceBlocks("outer-30".parse().unwrap()));
    let turn_not_in_key = Part::Named(Mistake::TurnNotInKey);
    let visited = Part::Named(Mistake::VisitedIgnoresScore);
    for (part, search, digits, wrong) in [
        (turn_not_in_key, None, b"1234123412", 211),
        (turn_not_in_key, Some(Search::TurnNotInKey(Keying::SortedKey)), b"1234123412", 188),
        (visited, None, b"2324411522", 198),
        (visited, Some(Search::VisitedIgnoresScore(Keying::SortedKey)), b"5123455324", 211),
        (Part::Named(Mistake::ExactFinishBlocked), None, b"5555525215", 185),
        (blocks, None, b"5455555521", 201),
    ] {
        let mut hypothesis = Hypothesis::from(part);
        hypothesis.habits.search = search;
        assert_eq!(hypothesis.rules().answer(&Game::of_digits(digits)), wrong, "{hypothesis:?}");
    }
}

#[test]
fn a_hypothesis_has_at_most_one_fault_in_its_search() {
    let greedy = Hypothesis::from(Part::Named(Mistake::GreedyChoice));
    assert!(greedy.can_take(Part::Named(Mistake::Split40)));
    assert!(!greedy.can_take(Part::Named(Mistake::LastRollUnused)));
    assert!(!greedy.can_take(Part::Slip(Slip::TooFewPieces(3))));
}

#[test]
fn the_habits_of_a_search_go_when_its_fault_does() {
    let fault = Part::Named(Mistake::TurnNotInKey);
    for variant in Hypothesis::from(fault).variants() {
        assert_eq!(variant.without(fault), Hypothesis::default());
    }
}

#[test]
fn a_cache_entry_names_the_play_that_filled_it() {
    let game: Game = dice_yut::rolls([1, 2, 1, 2, 5]).unwrap().into_iter().collect();
    let rules = Hypothesis::from(Part::Named(Mistake::VisitedIgnoresScore)).rules();
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let cache = FilledCache::after(&rules, &game).unwrap();

    // After 1, 2, 1, piece 1 has taken either the first two rolls or the last two.
    let entry = cache.entry([cell("outer-6"), cell("outer-2"), Cell::START, Cell::START], 3);
    let pieces: Vec<usize> = entry.unwrap().filled_by.0.iter().map(|turn| turn.piece).collect();
    assert_eq!(pieces, [1, 1, 2], "The program tries piece 1 first, so this play comes first.");
    assert!(cache.entry([cell("outer-40"), Cell::START, Cell::START, Cell::START], 3).is_none());
}
