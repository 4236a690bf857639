//! Backtracking as a faulty program does it, call by call.
//!
//! Such a program's answer is not the best of its plays, or depends on the order of its visits, so
//! no upper bound applies. Below is the program that is imitated. A name on the right is the switch
//! in `SearchStyle` that leaves that line out:
//!
//! ```text
//! search(turn):
//!     after the last turn: answer = max(answer, total)
//!     if the state is in the cache: return what the cache holds
//!     for each piece that can move:
//!         unmark the old cell                        never_frees_a_cell
//!         move the piece, and mark the new cell
//!         add the move's points to the total
//!         search(turn + 1)
//!         take the points back                       keeps_tried_points
//!         unmark the new cell                        leaves_cells_marked
//!         mark the old cell
//!         put the piece back                         leaves_pieces_moved
//! ```

use std::array;

use rustc_hash::FxHashMap;

use super::Window;
use super::cache::CacheKey;
use super::moves::Choice;
use crate::rules::{AllowedMove, KeptPoints, Keying, MistakenRules, Refusal, Score};
use crate::wide_board::cell_at;
use dice_yut::board::Position;
use dice_yut::{JUDGE_TURNS, PIECES, Roll};

/// The most calls of a search with no cache. With several mistakes together, a search may visit
/// all 4^10 plays, which is too slow to fit. Such a search is cut off here.
const MOST_CALLS: u32 = 20_000;

/// What one call returns: the best way that it found to play the remaining turns.
#[derive(Clone, Copy)]
pub(super) struct Continuation {
    pub score: Score,
    /// Its first move, as an index into `Backtracking::links`. `None` if it has no move.
    first_link: Option<usize>,
}

impl Continuation {
    const EMPTY: Self = Self { score: 0, first_link: None };
}

/// A move in a linked list of moves. Continuations share their tails, so none is ever copied.
#[derive(Clone, Copy)]
struct Link {
    choice: Choice,
    next: Option<usize>,
}

pub(super) struct Backtracking<'a> {
    rules: &'a MistakenRules,
    rolls: &'a [Roll],
    /// The search stops once it has beaten this score.
    ceiling: Score,
    has_beaten_ceiling: bool,
    uncached_calls: u32,

    // The program's own variables, which a mistake may leave changed after a call.
    pieces: [Position; PIECES],
    /// Its `visited[]` array, with a bit for each position.
    marks: u64,
    /// The points in its running total that it should have taken back.
    kept_points: Score,
    /// What each call has returned.
    pub(super) cache: FxHashMap<CacheKey, Option<Continuation>>,

    /// For each call, by its pieces and turn: what it returns, and what it adds to `kept_points`.
    /// The imitated program has no such table. It is ours, to avoid repeating calls.
    known_calls: FxHashMap<([Position; PIECES], usize), (Option<Continuation>, Score)>,
    /// By turn, the moves of the play that is being tried.
    path: [Choice; JUDGE_TURNS],
    /// For each entry of the cache, the play that filled it. It is recorded only for a report.
    pub(super) fillers: Option<FxHashMap<CacheKey, Vec<Choice>>>,
    links: Vec<Link>,
    best: Option<Continuation>,
}

impl<'a> Backtracking<'a> {
    pub(super) fn run(rules: &'a MistakenRules, rolls: &'a [Roll], window: Window) -> Self {
        let mut search = Self::new(rules, rolls, window);
        search.best = search.visit(rules.first_turn(), 0);
        search
    }

    /// Runs the whole search, and records which play fills each entry of the cache.
    pub(super) fn run_with_fillers(rules: &'a MistakenRules, rolls: &'a [Roll]) -> Self {
        let mut search = Self::new(rules, rolls, Window::ALL);
        search.fillers = Some(FxHashMap::default());
        search.best = search.visit(rules.first_turn(), 0);
        search
    }

    fn new(rules: &'a MistakenRules, rolls: &'a [Roll], window: Window) -> Self {
        Self {
            rules,
            rolls,
            ceiling: window.ceiling,
            has_beaten_ceiling: false,
            uncached_calls: 0,
            pieces: rules.starting_pieces(),
            marks: 0,
            kept_points: 0,
            cache: FxHashMap::default(),
            known_calls: FxHashMap::default(),
            path: [Choice::SKIPPED; JUDGE_TURNS],
            fillers: None,
            links: Vec::new(),
            best: None,
        }
    }

    pub(super) fn best_score(&self) -> Score {
        self.best.map_or(0, |best| best.score.max(0))
    }

    /// The moves that earn the answer. If the cache's key has no turn in it, some of them were found
    /// on other turns, and there may be more of them than the game has rolls.
    pub(super) fn best_play(&self) -> Vec<Choice> {
        let mut choices = vec![Choice::SKIPPED; self.rules.first_turn()];
        let mut next = self.best.and_then(|best| best.first_link);
        while let Some(index) = next {
            choices.push(self.links[index].choice);
            next = self.links[index].next;
        }
        choices
    }

    /// One call of the program's search, after moves that have scored `score`. It returns `None` if
    /// it can finish no play.
    fn visit(&mut self, turn: usize, score: Score) -> Option<Continuation> {
        let style = &self.rules.search;
        if turn >= self.rolls.len() {
            self.has_beaten_ceiling |= score > self.ceiling;
            return Some(Continuation::EMPTY);
        }
        if style.keeps_tried_points && style.has_only_pieces_for_state() {
            return self.visit_once(turn, score);
        }
        let Some(key) = CacheKey::new(style, self.pieces, turn, self.rolls.len()) else {
            self.uncached_calls += u32::from(!style.has_a_cache());
            return self.try_each_piece(turn, score);
        };
        if let Some(&stored) = self.cache.get(&key) {
            // A cache with no turn in its key returns what it stored. A visited set returns nothing,
            // because the program assumes that it has already counted the plays from this state.
            return if style.omits_turn_from_key { stored } else { None };
        }

        let best = self.try_each_piece(turn, score);
        self.cache.insert(key, best);
        if let Some(fillers) = &mut self.fillers {
            fillers.insert(key, self.path[..turn].to_vec());
        }
        best
    }

    /// As `try_each_piece`, but a call that has been made before is looked up. A program that never
    /// takes points back tries up to 4^10 plays, but those plays pass through far fewer states.
    fn visit_once(&mut self, turn: usize, score: Score) -> Option<Continuation> {
        let call = (self.pieces, turn);
        if let Some(&(best, added)) = self.known_calls.get(&call) {
            self.kept_points += added;
            return best;
        }
        let kept_before = self.kept_points;
        let best = self.try_each_piece(turn, score);
        self.known_calls.insert(call, (best, self.kept_points - kept_before));
        best
    }

    /// The program's loop over its pieces.
    fn try_each_piece(&mut self, turn: usize, score: Score) -> Option<Continuation> {
        let rules = self.rules;
        // A memoized search begins with `best = 0`, and so counts a play that gets stuck.
        let mut best = rules.search.omits_turn_from_key.then_some(Continuation::EMPTY);
        let mut is_stuck = true;
        let kept_before = self.kept_points;
        for piece in self.order_of_pieces(turn).into_iter().flatten() {
            let from = self.pieces[piece];
            let allowed = match rules.step_among(self.taken(), from, self.rolls[turn]) {
                Ok(allowed) => allowed,
                Err(refusal) => {
                    self.keep_points_of_refused(refusal);
                    if rules.ends_loop(refusal) {
                        break;
                    }
                    continue;
                }
            };
            // This move also gets the points that earlier pieces of this loop left in the total.
            let points = allowed.points + self.kept_points - kept_before;
            let choice = Choice { turn, piece, from, to: allowed.to, points };
            is_stuck = false;

            self.make_move(choice);
            let rest = self.visit(turn + 1, score + choice.points);
            self.undo_move(choice);
            self.keep_points_of_allowed(allowed);

            let Some(rest) = rest else { continue };
            let total = choice.points + rest.score;
            if best.is_none_or(|best| total > best.score) {
                best = Some(Continuation { score: total, first_link: Some(self.links.len()) });
                self.links.push(Link { choice, next: rest.first_link });
            }
            if rules.search.keeps_last_play || self.has_beaten_ceiling {
                break;
            }
        }
        if !rules.search.totalling.is_global {
            self.kept_points = kept_before;
        }
        if is_stuck && rules.may_stop_early { Some(Continuation::EMPTY) } else { best }
    }

    fn make_move(&mut self, choice: Choice) {
        self.path[choice.turn] = choice;
        self.pieces[choice.piece] = choice.to;
        if !self.rules.search.never_frees_a_cell {
            self.marks &= !(1 << choice.from);
        }
        self.marks |= 1 << choice.to;
    }

    fn undo_move(&mut self, choice: Choice) {
        let style = &self.rules.search;
        if !style.leaves_cells_marked {
            self.marks &= !(1 << choice.to);
        }
        if !style.never_frees_a_cell {
            self.marks |= 1 << choice.from;
        }
        if !style.leaves_pieces_moved {
            self.pieces[choice.piece] = choice.from;
        }
    }

    fn keep_points_of_allowed(&mut self, allowed: AllowedMove) {
        let style = &self.rules.search;
        if style.keeps_tried_points && style.totalling.kept != KeptPoints::Blocked {
            self.kept_points += allowed.points;
        }
    }

    fn keep_points_of_refused(&mut self, refusal: Refusal) {
        let style = &self.rules.search;
        if let Refusal::Blocked { to, .. } = refusal
            && style.keeps_tried_points
            && style.totalling.kept != KeptPoints::Legal
        {
            self.kept_points += Score::from(self.rules.points[usize::from(to)]);
        }
    }

    /// A bit for each position that the program counts as occupied. The program reads `marks` if
    /// one of its mistakes or habits implies a `visited[]` array, and otherwise compares its pieces.
    fn taken(&self) -> u64 {
        let style = &self.rules.search;
        let has_marks = style.never_frees_a_cell || self.rules.blocks_itself;
        if style.leaves_cells_marked || (style.leaves_pieces_moved && has_marks) {
            self.marks
        } else {
            self.rules.taken(self.pieces, self.marks)
        }
    }

    /// The pieces to try, in order. A `None` is to be skipped.
    fn order_of_pieces(&self, turn: usize) -> [Option<usize>; PIECES] {
        let style = &self.rules.search;
        let mut order = [None; PIECES];
        if self.uncached_calls > MOST_CALLS {
            return order;
        }

        if style.is_greedy {
            let mut most_points = Score::MIN;
            self.rules.for_each_choice(self.pieces, self.marks, self.rolls, turn, |choice| {
                if choice.points > most_points {
                    most_points = choice.points;
                    order[0] = Some(choice.piece);
                }
            });
        } else if style.keeps_last_play {
            // The program's last play is the first that is found in the reverse order.
            self.rules.for_each_choice(self.pieces, self.marks, self.rolls, turn, |choice| {
                order[PIECES - 1 - choice.piece] = Some(choice.piece);
            });
        } else {
            order = array::from_fn(|piece| (piece < style.pieces).then_some(piece));
            if matches!(style.keying, Keying::SortedPieces | Keying::LikeMemo) {
                let cell_of = |piece: usize| cell_at(self.pieces[piece]).position();
                order.sort_by_key(|piece| piece.map(cell_of));
            }
        }
        order
    }
}
