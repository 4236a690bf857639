//! The play that shows why a mistake gives a wrong answer.

mod bad_hit;

use std::cmp::Ordering;

pub use bad_hit::BadHit;

use super::rules::{MistakenRules, Refusal, Score};
use super::transcript::{Transcript, Turn};
use super::wide_board::cell_at;
use crate::Game;
use dice_yut::board::{Position, START};
use dice_yut::{Cell, Foul, JUDGE_TURNS, PIECES, best_play, judge};

pub struct Evidence {
    pub play: Transcript,
    /// Whether the play is the one that the mistake allows, and not the best legal one.
    pub is_mistaken: bool,
    pub flaws: Vec<(Turn, Flaw)>,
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
    ScoredAs(Score),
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
                evidence.flaws.extend(wrong_moves(rules, &evidence.play));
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

fn wrong_moves(rules: &MistakenRules, play: &Transcript) -> Vec<(Turn, Flaw)> {
    let flaws = play.with_cells_before().filter_map(|(played, cells)| {
        let was = cells[played.index()];
        let flaw = match judge(cells, played.index(), played.roll) {
            _ if is_unused(rules, &played) => Flaw::RollUnused,
            _ if was != played.from => Flaw::Leftover { was },
            Err(foul) => Flaw::Illegal(foul),
            Ok(right) if right != played.to => Flaw::Misplaced { right },
            Ok(to) if has_kept_points(rules, &played, to) => Flaw::KeptPoints,
            Ok(to) if played.points != to.points().cast_signed() => Flaw::Misscored,
            Ok(_) => return None,
        };
        Some((played, flaw))
    });
    flaws.collect()
}

/// Whether a move to `to` has gained more than even the program's own board gives for that cell.
fn has_kept_points(rules: &MistakenRules, played: &Turn, to: Cell) -> bool {
    let own_points = Score::from(rules.points[usize::from(to.position())]);
    rules.search.keeps_tried_points && played.points > own_points
}

fn is_unused(rules: &MistakenRules, played: &Turn) -> bool {
    (rules.search.skips_first_roll && played.number == 1)
        || (rules.search.skips_last_roll && played.number == JUDGE_TURNS)
}

/// The first move of the `best` play that the program's rules refuse, misplace or score too low.
fn move_lost_to_a_rule(rules: &MistakenRules, best: &Transcript) -> Option<(Turn, Flaw)> {
    let mut pieces = [START; PIECES];
    let mut trail = 0;
    for right in &best.0 {
        if let Some(flaw) = loss(rules, &mut pieces, &mut trail, right) {
            return Some((*right, flaw));
        }
    }
    None
}

/// The move where the `best` play parts from the program's `own`, which its search preferred.
fn move_lost_to_the_search(
    rules: &MistakenRules,
    best: &Transcript,
    own: &Transcript,
) -> Option<(Turn, Flaw)> {
    let last = *best.0.last()?;
    if rules.search.keeps_last_play {
        return Some((last, Flaw::Overwritten));
    }
    let flaw = if rules.search.is_greedy {
        Flaw::PassedOver
    } else if rules.search.leaves_pieces_moved || rules.search.leaves_cells_marked {
        Flaw::NotReached
    } else {
        Flaw::NotCounted
    };
    for right in &best.0 {
        let own_move = own.0.get(right.number - 1).map(|played| (played.from, played.to));
        if own_move != Some((right.from, right.to)) {
            return Some((*right, flaw));
        }
    }
    Some((last, flaw))
}

/// Plays `right` under the mistaken rules, and says how it goes otherwise there.
fn loss(
    rules: &MistakenRules,
    pieces: &mut [Position; PIECES],
    trail: &mut u64,
    right: &Turn,
) -> Option<Flaw> {
    let index = right.index();
    if is_unused(rules, right) {
        return Some(Flaw::RollUnused);
    } else if index >= rules.search.pieces {
        return Some(Flaw::NeverMoved);
    }
    let taken = rules.taken(*pieces, *trail);
    // The refusal itself, and not the turn that the program may waste on it.
    let mut strict = rules.clone();
    strict.blocked_move_skips_turn = false;
    let ends_loop = |&from: &Position| {
        rules.step_among(taken, from, right.roll).is_err_and(|it| rules.ends_loop(it))
    };
    if let Some(earlier) = pieces[..index].iter().position(ends_loop) {
        return Some(Flaw::LoopEnded { at_piece: earlier + 1 });
    }
    match strict.step_among(taken, pieces[index], right.roll) {
        Ok(step) if cell_at(step.to) != right.to => Some(Flaw::PutOn(cell_at(step.to))),
        Ok(step) if step.points < right.points => Some(Flaw::ScoredAs(step.points)),
        Ok(step) => {
            *trail |= 1 << std::mem::replace(&mut pieces[index], step.to);
            None
        }
        Err(Refusal::Blocked { to, .. }) if cell_at(to) != right.to => {
            Some(Flaw::SentToTaken(cell_at(to)))
        }
        Err(Refusal::Blocked { by, .. }) => {
            Some(match pieces.iter().position(|&position| position == by) {
                Some(blocker) => Flaw::BlockedBy { piece: blocker + 1, on: cell_at(by) },
                None => Flaw::StillTaken(cell_at(by)),
            })
        }
        Err(Refusal::Finished | Refusal::NoLanding) => Some(Flaw::Refused),
    }
}

#[cfg(test)]
mod tests {
    use super::super::hypothesis::{Hypothesis, Part};
    use super::super::slip::Slip;
    use super::super::suite;
    use super::*;

    #[test]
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
