//! The stand-in's searches: a sound one, and one for each family of faults.

use dice_yut_mistakes::catalogue::Mistake;
use rustc_hash::FxHashMap as HashMap;

use super::board::{Attempt, GOAL, Piece, is_done};
use super::{Bug, StandIn};

/// By rolls left and state: the best score, and the state that a careless search leaves behind.
type Aftermaths = HashMap<(usize, Vec<Piece>), (Option<i64>, Vec<Piece>)>;

/// By rolls left and state: what `with_running_total` returns.
type Totals = HashMap<(usize, Vec<Piece>), (Option<i64>, i64)>;

impl StandIn {
    /// What the program prints for these ten rolls.
    pub fn answer(&self, rolls: &[u8]) -> i64 {
        let rolls = &rolls[usize::from(self.has(Mistake::FirstRollUnused))
            ..10 - usize::from(self.has(Mistake::LastRollUnused))];
        let count = self
            .bugs
            .iter()
            .find_map(|bug| if let Bug::Pieces(count) = *bug { Some(count) } else { None });
        let mut pieces = vec![(0, 0); count.unwrap_or(4)];
        if self.has(Mistake::TurnNotInKey) || self.has(Mistake::VisitedIgnoresScore) {
            self.forgetfully(rolls, &pieces, &mut HashMap::default()).unwrap_or(0)
        } else if self.has(Mistake::MoveNotUndone) || self.has(Mistake::MarkNotUndone) {
            self.carelessly(rolls, &mut pieces, &mut Vec::new(), &mut HashMap::default())
                .unwrap_or(0)
        } else if self.has(Mistake::ScoreNotUndone) {
            self.with_running_total(rolls, &pieces, &mut HashMap::default()).0.unwrap_or(0)
        } else {
            self.best(rolls, &pieces, &[], &mut HashMap::default()).unwrap_or(0)
        }
    }

    /// A sound search, memoized to be quick. `left` has the cells that were never freed.
    fn best(
        &self,
        rolls: &[u8],
        pieces: &[Piece],
        left: &[Piece],
        known: &mut HashMap<(usize, Vec<Piece>), Option<i64>>,
    ) -> Option<i64> {
        let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
        let order_matters = self.has(Mistake::BlockedPieceEndsLoop)
            || self.has(Mistake::LastPlayNotBest)
            || self.has(Mistake::GreedyChoice)
            || self.bugs.contains(&Bug::FinishedPieceEndsLoop);
        let mut key = (rolls.len(), [pieces, left].concat());
        if !order_matters {
            key.1[..pieces.len()].sort_unstable();
        }
        if let Some(&best) = known.get(&key) {
            return best;
        }
        let mut moves = Vec::new();
        for i in 0..pieces.len() {
            match self.try_move(pieces, left, i, roll) {
                Attempt::Move { to, points } => moves.push((i, to, points)),
                Attempt::NextPiece => {}
                Attempt::EndLoop => break,
            }
        }
        if self.has(Mistake::GreedyChoice) {
            moves.sort_by_key(|(_, _, points)| -points);
            moves.truncate(1);
        }
        let is_stuck = moves.is_empty();
        let mut totals = moves.into_iter().filter_map(|(i, to, points)| {
            let (mut next, mut left) = (pieces.to_vec(), left.to_vec());
            left.extend(Some(next[i]).filter(|_| self.has(Mistake::CellNeverFreed)));
            left.sort_unstable();
            next[i] = to;
            Some(points + self.best(later, &next, &left, known)?)
        });
        let best =
            if self.has(Mistake::LastPlayNotBest) { totals.next_back() } else { totals.max() };
        let best = best.or((is_stuck && self.has(Mistake::StuckOn40)).then_some(0));
        known.insert(key, best);
        best
    }

    /// A cache with no turn in its key, or a visited set that gives nothing for a second visit.
    fn forgetfully(
        &self,
        rolls: &[u8],
        pieces: &[Piece],
        known: &mut HashMap<(usize, Vec<u8>), Option<i64>>,
    ) -> Option<i64> {
        let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
        let has_turn = !self.has(Mistake::TurnNotInKey);
        let cells = pieces.iter().map(|&piece| if is_done(piece) { GOAL } else { piece.0 });
        let key = (if has_turn { rolls.len() } else { 0 }, cells.collect());
        if let Some(&best) = known.get(&key) {
            return best.filter(|_| !has_turn);
        }
        let mut best = Some(0).filter(|_| !has_turn);
        for i in 0..pieces.len() {
            if let Attempt::Move { to, points } = self.try_move(pieces, &[], i, roll) {
                let next = [&pieces[..i], &[to], &pieces[i + 1..]].concat();
                best = best.max(self.forgetfully(later, &next, known).map(|rest| rest + points));
            }
        }
        known.insert(key, best);
        best
    }

    /// A search with `total += points` in its loop. Counting from a total of 0, it returns the highest
    /// total at the end of a play, and the total that the loop leaves behind.
    fn with_running_total(
        &self,
        rolls: &[u8],
        pieces: &[Piece],
        known: &mut Totals,
    ) -> (Option<i64>, i64) {
        let Some((&roll, later)) = rolls.split_first() else { return (Some(0), 0) };
        let key = (rolls.len(), pieces.to_vec());
        if let Some(&totals) = known.get(&key) {
            return totals;
        }
        let (mut best, mut total, mut is_stuck) = (None, 0, true);
        for i in 0..pieces.len() {
            let attempt = self.try_move(pieces, &[], i, roll);
            let Attempt::Move { to, points } = attempt else {
                if self.bugs.contains(&Bug::AddsBeforeBlockingTest) && !is_done(pieces[i]) {
                    total += self.landings[&(pieces[i], roll)].map_or(0, |to| self.points(to));
                }
                if matches!(attempt, Attempt::EndLoop) {
                    break;
                }
                continue;
            };
            is_stuck = false;
            total += points;
            let next = [&pieces[..i], &[to], &pieces[i + 1..]].concat();
            let (rest, left_behind) = self.with_running_total(later, &next, known);
            best = best.max(rest.map(|rest| total + rest));
            if self.bugs.contains(&Bug::GlobalTotal) {
                total += left_behind;
            }
            if self.bugs.contains(&Bug::SubtractsAfterCall) {
                total -= points;
            }
        }
        let best = best.or((is_stuck && self.has(Mistake::StuckOn40)).then_some(0));
        known.insert(key, (best, total));
        (best, total)
    }

    /// Backtracking that leaves the pieces moved, or the cells marked.
    fn carelessly(
        &self,
        rolls: &[u8],
        pieces: &mut [Piece],
        marked: &mut Vec<Piece>,
        known: &mut Aftermaths,
    ) -> Option<i64> {
        let Some((&roll, later)) = rolls.split_first() else { return Some(0) };
        let key = (rolls.len(), [&*pieces, marked].concat());
        if let Some((best, after)) = known.get(&key) {
            pieces.copy_from_slice(&after[..pieces.len()]);
            *marked = after[pieces.len()..].to_vec();
            return *best;
        }
        let (mut best, mut is_stuck) = (None, true);
        for i in 0..pieces.len() {
            let from = pieces[i];
            let (to, points) = match self.try_move(pieces, marked, i, roll) {
                Attempt::Move { to, points } => (to, points),
                Attempt::NextPiece => continue,
                Attempt::EndLoop => break,
            };
            (pieces[i], is_stuck) = (to, false);
            marked.retain(|&piece| piece != from && piece != to);
            marked.extend(Some(to).filter(|_| self.has(Mistake::MarkNotUndone)));
            best =
                best.max(self.carelessly(later, pieces, marked, known).map(|rest| rest + points));
            marked.retain(|&piece| piece != from);
            marked.extend(Some(from).filter(|_| self.has(Mistake::MarkNotUndone)));
            if !self.has(Mistake::MoveNotUndone) {
                pieces[i] = from;
            }
        }
        let best = best.or((is_stuck && self.has(Mistake::StuckOn40)).then_some(0));
        marked.sort_unstable();
        known.insert(key, (best, [&*pieces, marked].concat()));
        best
    }
}
