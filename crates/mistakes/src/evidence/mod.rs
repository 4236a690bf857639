//! The play that shows why a mistake gives a wrong answer.

mod bad_hit;

use std::cmp::Ordering;

pub use bad_hit::BadHit;

use super::position_set::PositionSet;
use super::rules::{Entry, MistakenRules, Refusal, Step};
use super::search::{Search, ends_loop};
use super::transcript::{PlayedMove, Transcript};
use super::wide_board::{Pieces, cell_at};
use crate::Game;
use dice_yut::board::START;
use dice_yut::{Cell, Foul, PIECES, best_play, judge};

pub struct Evidence {
    pub play: Transcript,
    /// Whether the play is the one that the mistake allows, and not the best legal one.
    pub is_mistaken: bool,
    pub flaws: Vec<(PlayedMove, Flaw)>,
    /// If a flaw is a bad cache hit: the play that had filled the cache's entry.
    pub earlier_play: Option<Transcript>,
}

/// How the program treats a move otherwise than the rules do. Pieces count from 1.
#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    Illegal(Foul),
    Misplaced {
        right: Cell,
    },
    Misscored,
    /// The move's points include those of moves that the search only tried.
    KeptPoints,
    /// The piece stood on `was`, but an abandoned branch of the search has moved it on.
    Leftover {
        was: Cell,
    },
    RollUnused,
    PutOn(Cell),
    ScoredAs(i32),
    SentToTaken(Cell),
    BlockedBy {
        piece: usize,
        on: Cell,
    },
    StillTaken(Cell),
    Refused,
    NeverMoved,
    LoopEnded {
        at_piece: usize,
    },
    Overwritten,
    PassedOver,
    /// An earlier branch of the search has left pieces or marks where they should not be.
    NotReached,
    /// The search loses this play, and no single cause can be named.
    NotCounted,
    /// After this move, the cache answers with what it stored for another play.
    BadHit(BadHit),
}

impl Evidence {
    /// With nothing known of the program.
    pub fn best(rolls: &Game) -> Self {
        let play = Transcript::from(&best_play(rolls));
        Self { play, is_mistaken: false, flaws: Vec::new(), earlier_play: None }
    }

    /// For an answer that is too high, the play that earns it, with each wrong move marked.
    /// For one that is too low, the best play, with the first move that the mistake loses.
    pub fn new(rules: &MistakenRules, rolls: &Game) -> Self {
        let mut evidence = Self::best(rolls);
        let own = rules.play(rolls);
        match own.score().cmp(&evidence.play.score()) {
            Ordering::Greater => {
                evidence.play = own;
                evidence.is_mistaken = true;
                evidence.mark_bad_hit(rules, rolls);
                evidence.flaws.extend(wrong_moves(rules, &evidence.play, rolls.len()));
            }
            Ordering::Less => {
                evidence.flaws.extend(move_lost_to_a_rule(rules, &evidence.play));
                // If the program could make every move of the best play, its search is at fault.
                if evidence.flaws.is_empty() {
                    evidence.mark_bad_hit(rules, rolls);
                }
                if evidence.flaws.is_empty() {
                    evidence.flaws.extend(move_lost_to_the_search(rules, &evidence.play, &own));
                }
            }
            Ordering::Equal => {}
        }
        evidence
    }

    fn mark_bad_hit(&mut self, rules: &MistakenRules, rolls: &Game) {
        if let Some(found) = bad_hit::first_on(&self.play, rules, rolls) {
            self.flaws.push((found.after, Flaw::BadHit(found.hit)));
            self.earlier_play = Some(found.earlier_play);
        }
    }
}

fn wrong_moves(rules: &MistakenRules, play: &Transcript, turns: usize) -> Vec<(PlayedMove, Flaw)> {
    let flaws = play.with_cells_before().filter_map(|(played, cells)| {
        let was = cells[played.index()];
        let flaw = match judge(cells, played.index(), played.roll) {
            _ if is_unused(rules, &played, turns) => Flaw::RollUnused,
            _ if was != played.from => Flaw::Leftover { was },
            Err(foul) => Flaw::Illegal(foul),
            Ok(right) if right != played.to => Flaw::Misplaced { right },
            Ok(_) if has_kept_points(rules, &played) => Flaw::KeptPoints,
            Ok(to) if played.points != to.points().cast_signed() => Flaw::Misscored,
            Ok(_) => return None,
        };
        Some((played, flaw))
    });
    flaws.collect()
}

/// Whether a move has gained more than even the program's own table gives for it.
fn has_kept_points(rules: &MistakenRules, played: &PlayedMove) -> bool {
    let entry = rules.table.entry(played.from.position(), played.roll);
    matches!(rules.search, Search::ScoreNotUndone(_))
        && matches!(entry, Entry::Move { points, .. } if played.points > points.into())
}

/// Whether the program never plays this turn's roll, in a game of `turns` turns.
fn is_unused(rules: &MistakenRules, played: &PlayedMove, turns: usize) -> bool {
    match rules.search {
        Search::FirstRollUnused => played.number == 1,
        Search::LastRollUnused => played.number == turns,
        _ => false,
    }
}

/// The first move of the `best` play that the program does not try, or that its table refuses,
/// misplaces or scores too low.
fn move_lost_to_a_rule(rules: &MistakenRules, best: &Transcript) -> Option<(PlayedMove, Flaw)> {
    let mut pieces = [START; PIECES];
    let mut never_freed = PositionSet::EMPTY;
    for right in &best.0 {
        if is_unused(rules, right, best.0.len()) {
            return Some((*right, Flaw::RollUnused));
        }
        let taken = PositionSet::of(&pieces) | never_freed;
        if let Some(flaw) = why_not_tried(rules, pieces, taken, right) {
            return Some((*right, flaw));
        }
        match own_step(rules, pieces, taken, right) {
            Ok(step) => {
                if rules.search == Search::CellNeverFreed {
                    never_freed = never_freed.with(pieces[right.index()]);
                }
                pieces[right.index()] = step.to;
            }
            Err(flaw) => return Some((*right, flaw)),
        }
    }
    None
}

/// Why the program's loop over pieces does not come to the `right` move, if it does not.
fn why_not_tried(
    rules: &MistakenRules,
    pieces: Pieces,
    taken: PositionSet,
    right: &PlayedMove,
) -> Option<Flaw> {
    match rules.search {
        Search::TooFewPieces(count) if right.index() >= count => Some(Flaw::NeverMoved),
        Search::BlockedPieceEndsLoop { finished_piece_too } => {
            let earlier = pieces[..right.index()].iter().position(|&from| {
                let step = rules.table.step(taken, from, right.roll);
                step.is_err_and(|refusal| ends_loop(refusal, finished_piece_too))
            })?;
            Some(Flaw::LoopEnded { at_piece: earlier + 1 })
        }
        _ => None,
    }
}

/// The `right` move as the program's table has it, or how the table gets that move wrong.
fn own_step(
    rules: &MistakenRules,
    pieces: Pieces,
    taken: PositionSet,
    right: &PlayedMove,
) -> Result<Step, Flaw> {
    match rules.table.strict_step(taken, pieces[right.index()], right.roll) {
        Ok(step) if cell_at(step.to) != right.to => Err(Flaw::PutOn(cell_at(step.to))),
        Ok(step) if right.points > step.points.into() => Err(Flaw::ScoredAs(step.points.into())),
        Ok(step) => Ok(step),
        Err(Refusal::Blocked { step, .. }) if cell_at(step.to) != right.to => {
            Err(Flaw::SentToTaken(cell_at(step.to)))
        }
        Err(Refusal::Blocked { by, .. }) => match pieces.iter().position(|&at| at == by) {
            Some(blocker) => Err(Flaw::BlockedBy { piece: blocker + 1, on: cell_at(by) }),
            None => Err(Flaw::StillTaken(cell_at(by))),
        },
        Err(Refusal::Finished | Refusal::Missing) => Err(Flaw::Refused),
    }
}

/// The move where the `best` play parts from the program's `own`, which its search preferred.
fn move_lost_to_the_search(
    rules: &MistakenRules,
    best: &Transcript,
    own: &Transcript,
) -> Option<(PlayedMove, Flaw)> {
    let last = *best.0.last()?;
    let flaw = match rules.search {
        Search::LastPlayKept => return Some((last, Flaw::Overwritten)),
        Search::Greedy => Flaw::PassedOver,
        Search::MoveNotUndone | Search::MarkNotUndone => Flaw::NotReached,
        _ => Flaw::NotCounted,
    };
    for right in &best.0 {
        let own_move = own.0.get(right.number - 1).map(|played| (played.from, played.to));
        if own_move != Some((right.from, right.to)) {
            return Some((*right, flaw));
        }
    }
    Some((last, flaw))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Mistake;
    use crate::hypothesis::{Hypothesis, Part};
    use crate::slip::Slip;
    use crate::suite;

    #[test]
    fn an_unused_last_roll_is_marked_in_a_short_game_too() {
        let rules = Hypothesis::from(Part::Named(Mistake::LastRollUnused)).rules();
        let rolls: Game = dice_yut::rolls([1, 2, 3]).unwrap().into_iter().collect();
        let flaws = Evidence::new(&rules, &rolls).flaws;
        assert!(
            matches!(flaws[..], [(PlayedMove { number: 3, .. }, Flaw::RollUnused)]),
            "{flaws:?}"
        );
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "finds the best play of hundreds of games")]
    fn every_wrong_answer_has_a_play_with_a_marked_move() {
        let slips = Slip::all().into_iter().step_by(53).map(Part::Slip);
        let (cases, mut checked) = (suite::games().collect::<Vec<_>>(), 0);
        for part in Part::common().iter().copied().chain(slips) {
            let rules = Hypothesis::from(part).rules();
            for rolls in &cases[..30] {
                let (right, wrong) = (best_play(rolls).score().into(), rules.answer(rolls));
                let evidence = Evidence::new(&rules, rolls);
                assert_eq!(i64::from(evidence.play.score()), wrong.max(right));
                assert_eq!(evidence.flaws.is_empty(), wrong == right, "{part:?} on {rolls:?}");
                checked += usize::from(wrong != right);
            }
        }
        assert!(checked > 500, "{checked}");
    }
}
