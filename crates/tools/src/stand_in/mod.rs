//! A learner's program with chosen bugs. It takes the names of the mistakes from the engine, but no
//! code and no table, so that each mistake is written twice and the two can be compared. The version
//! here is called the mistake's *twin*.
//!
//! A cell is its number on the ring, or its number plus 100 inside. Goal is 42, and 43 to 46 for a
//! piece with steps to spare.

use dice_yut_engine::mistakes::catalogue::Mistake;
use rustc_hash::FxHashMap as HashMap;
use serde_json::{Value, json};

const GOAL: u8 = 42;
pub(crate) const SHORTCUTS: [(u8, u8); 3] = [(10, 113), (20, 122), (30, 128)];
pub(crate) const HOME_RUN: [u8; 4] = [125, 130, 135, 40];

/// The cells that score.
pub(crate) fn cells() -> Vec<u8> {
    (2..=40).step_by(2).chain([113, 116, 119, 122, 124, 128, 127, 126, 125, 130, 135]).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bug {
    Named(Mistake),
    Landing(u8, u8, Option<u8>),
    Merged(u8, u8),
    Unguarded(u8),
    Points(u8, i64),
    UnguardedBy(u8, u8),
    NoShortcut(u8),
    Arrow(u8, u8),
    Shortcut(u8, u8),
    Shifted(u8),
    Pieces(usize),
    /// By one route, or by every route if it is 0.
    Split(u8, u8),
    FinishBlocks(u8),
    // The rest are ways to write a program that change an answer only beside a real bug.
    BlocksItself,
    FinishedPieceEndsLoop,
    GlobalTotal,
    AddsBeforeBlockingTest,
    /// Unlike `continue` at a blocked move, the end of the recursive call takes the points back.
    SubtractsAfterCall,
}

pub(crate) fn name(cell: u8) -> String {
    match cell {
        0 => "start".to_owned(),
        1..=40 => format!("outer-{cell}"),
        100.. => format!("inner-{}", cell - 100),
        _ => "goal".to_owned(),
    }
}

impl Bug {
    /// Whether a part of a diagnosis in JSON is this bug.
    pub(crate) fn is(self, part: &Value) -> bool {
        let at = |id: &str, cell: u8, value: Value| {
            part["id"] == id && part["cell"] == name(cell) && part["value"] == value
        };
        match self {
            Self::Named(mistake) => part["id"] == mistake.id(),
            Self::Landing(from, roll, to) => {
                at("wrong-landing", from, json!(to.map(name))) && part["roll"] == roll
            }
            Self::Merged(a, b) => {
                at("merged-cells", a, json!(name(b))) || at("merged-cells", b, json!(name(a)))
            }
            Self::Unguarded(cell) => at("unguarded-cell", cell, Value::Null),
            Self::Points(cell, points) => at("wrong-points", cell, json!(points)),
            Self::UnguardedBy(cell, route) => at("unguarded-by-route", cell, json!(name(route))),
            Self::NoShortcut(cell) => at("no-shortcut", cell, Value::Null),
            Self::Arrow(from, to) => at("wrong-arrow", from, json!(name(to))),
            Self::Shortcut(from, to) => at("wrong-shortcut", from, json!(name(to))),
            Self::Shifted(route) => at("ids-shifted", route, Value::Null),
            Self::Split(cell, route) => {
                at("split-cell", cell, Value::Null)
                    && part["route"] == json!((route > 0).then(|| name(route)))
            }
            Self::FinishBlocks(cell) => at("finished-piece-blocks", cell, Value::Null),
            Self::Pieces(count) => part["id"] == "too-few-pieces" && part["value"] == count,
            Self::BlocksItself
            | Self::FinishedPieceEndsLoop
            | Self::GlobalTotal
            | Self::AddsBeforeBlockingTest
            | Self::SubtractsAfterCall => false,
        }
    }
}

/// A cell and, on the home run, the cell of the ring that the piece came by.
type Piece = (u8, u8);

/// By rolls left and state: the best score, and the state that a careless search leaves behind.
type Aftermaths = HashMap<(usize, Vec<Piece>), (Option<i64>, Vec<Piece>)>;

/// By rolls left and state: what `with_running_total` returns.
type Totals = HashMap<(usize, Vec<Piece>), (Option<i64>, i64)>;

/// What the loop over pieces does with one piece.
enum Attempt {
    Move { to: Piece, points: i64 },
    NextPiece,
    EndLoop,
}

fn is_done((cell, _): Piece) -> bool {
    (GOAL..100).contains(&cell)
}

pub(crate) fn true_next(cell: u8) -> u8 {
    match cell {
        GOAL..100 => (cell + 1).min(46),
        113 | 116 => cell + 3,
        126..=128 => cell - 1,
        119 | 124 => 125,
        125 | 130 => cell + 5,
        135 => 40,
        _ => cell + 2,
    }
}

pub(crate) struct StandIn {
    bugs: Vec<Bug>,
    landings: HashMap<(Piece, u8), Option<Piece>>,
}

impl StandIn {
    pub(crate) fn new(bugs: &[Bug]) -> Self {
        let mut program = Self { bugs: bugs.to_vec(), landings: HashMap::default() };
        for cell in cells().into_iter().chain([0]) {
            for (route, roll) in [0, 10, 20, 30, 38]
                .into_iter()
                .flat_map(|route| (1..=5).map(move |roll| (route, roll)))
            {
                program.landings.insert(((cell, route), roll), program.walk((cell, route), roll));
            }
        }
        program
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.bugs.contains(&Bug::Named(mistake))
    }

    fn shortcut(&self, cell: u8) -> Option<u8> {
        let mut to = SHORTCUTS.iter().find(|(from, _)| *from == cell).map(|(_, to)| *to);
        for bug in &self.bugs {
            match *bug {
                Bug::Named(Mistake::Inner30IsShortcut) if cell == 130 => to = Some(128),
                Bug::NoShortcut(from) if from == cell => to = None,
                Bug::Shortcut(from, wrong) if from == cell => to = Some(wrong),
                _ => {}
            }
        }
        to
    }

    fn walk(&self, from: Piece, roll: u8) -> Option<Piece> {
        let placed = |cell: u8| {
            (cell, if cell == 40 { 38 } else { 10 * u8::from(HOME_RUN.contains(&cell)) })
        };
        let mut at = from;
        for step in 0..roll {
            let turn =
                self.shortcut(at.0).filter(|_| step == 0 || self.has(Mistake::ShortcutWhenPassing));
            let arrow = self.bugs.iter().find_map(|bug| {
                if let Bug::Arrow(cell, to) = *bug { (cell == at.0).then_some(to) } else { None }
            });
            at = match (turn.or(arrow), at.0, true_next(at.0)) {
                (Some(to), ..) => placed(to),
                (_, 124, to) => (to, 20),
                (_, 126, to) => (to, 30),
                (_, 125 | 130 | 135, to) => (to, at.1),
                (.., to) => placed(to),
            };
        }
        let mut to = Some(at);
        for bug in &self.bugs {
            match *bug {
                Bug::Named(Mistake::NoExactFinish) if at.0 == GOAL => to = None,
                Bug::Named(Mistake::OvershootRefused) if is_done(at) && at.0 > GOAL => to = None,
                Bug::Named(Mistake::GoalRefused) if is_done(at) => to = None,
                Bug::Named(Mistake::StuckOn40) if from.0 == 40 => to = None,
                Bug::Landing(cell, steps, wrong) if (cell, steps) == (from.0, roll) => {
                    return wrong.map(placed);
                }
                _ => {}
            }
        }
        to
    }

    fn collide(&self, a: Piece, b: Piece) -> bool {
        let stage = |piece: Piece| HOME_RUN.iter().position(|&cell| cell == piece.0);
        let either = |test: &dyn Fn(Piece, Piece) -> bool| test(a, b) || test(b, a);
        let (apart, inside) = (a.0 == b.0 && a.1 != b.1, !is_done(a) && !is_done(b));
        let mut collide = a.0 == b.0 && inside && a.0 != 0;
        for bug in &self.bugs {
            collide = match *bug {
                Bug::Named(Mistake::Split25To40) if apart => false,
                Bug::Named(Mistake::Split25To35) if apart && a.0 != 40 => false,
                Bug::Named(Mistake::Split30And35) if apart && a.0 > 125 => false,
                Bug::Named(Mistake::Split40) if apart && (a.1 == 38 || b.1 == 38) => false,
                Bug::Named(Mistake::SameNumberSameCell)
                    if inside && a.0 != 0 && a.0 % 100 == b.0 % 100 =>
                {
                    true
                }
                Bug::Named(Mistake::Two30s) if either(&|a, b| (a.0, b.0) == (30, 130)) => true,
                Bug::Named(Mistake::Two30sSameRoute)
                    if either(&|a, b| a.0 == 30 && b == (130, 30)) =>
                {
                    true
                }
                Bug::Named(Mistake::NoBlocking) if inside => false,
                Bug::Named(Mistake::GoalHoldsOne) if is_done(a) && is_done(b) => true,
                Bug::Named(Mistake::SameOvershootCollides) if is_done(a) && a.0 == b.0 => true,
                Bug::Named(Mistake::ExactFinishBlocked) if a.0 == GOAL && is_done(b) => true,
                Bug::FinishBlocks(cell) if a.0 == cell && is_done(b) => true,
                Bug::Merged(one, other) if either(&|a, b| (a.0, b.0) == (one, other)) => true,
                Bug::Unguarded(cell) if a.0 == cell || b.0 == cell => false,
                Bug::UnguardedBy(cell, route) if a == (cell, route) || b == (cell, route) => false,
                Bug::Split(cell, route)
                    if apart && a.0 == cell && [0, a.1, b.1].contains(&route) =>
                {
                    false
                }
                Bug::Shifted(route) if a.1 == route || b.1 == route => {
                    a == b
                        || either(&|a, b| {
                            a.1 == route
                                && b.1 != route
                                && stage(b).is_some_and(|it| stage(a) == Some(it + 1))
                        })
                }
                _ => collide,
            };
        }
        collide
    }

    fn points(&self, to: Piece) -> i64 {
        let wrong = self.bugs.iter().find_map(|bug| {
            if let Bug::Points(cell, points) = *bug {
                (cell == to.0).then_some(points)
            } else {
                None
            }
        });
        wrong.unwrap_or(if is_done(to) { 0 } else { (to.0 % 100).into() })
    }

    /// Tries to move piece `i`. The cells in `left` count as occupied too.
    fn try_move(&self, pieces: &[Piece], left: &[Piece], i: usize, roll: u8) -> Attempt {
        let from = pieces[i];
        let refuse = |wastes_roll: bool, ends_loop: bool| match (wastes_roll, ends_loop) {
            (true, _) => Attempt::Move { to: from, points: 0 },
            (false, true) => Attempt::EndLoop,
            (false, false) => Attempt::NextPiece,
        };
        if is_done(from) {
            let ends_loop = self.bugs.contains(&Bug::FinishedPieceEndsLoop);
            return refuse(self.has(Mistake::FinishedPieceWastesRoll), ends_loop);
        }
        let Some(to) = self.landings[&(from, roll)] else { return Attempt::NextPiece };
        let blocks_itself = self.bugs.contains(&Bug::BlocksItself);
        let blocks = |&other: &Piece| (other != from || blocks_itself) && self.collide(to, other);
        if pieces.iter().chain(left).any(blocks) {
            return refuse(
                self.has(Mistake::BlockedMoveSkipsTurn),
                self.has(Mistake::BlockedPieceEndsLoop),
            );
        }
        Attempt::Move { to, points: self.points(to) }
    }

    pub(crate) fn answer(&self, rolls: &[u8]) -> i64 {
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

/// The bugs that a hypothesis in JSON names.
pub(crate) fn bugs_of(hypothesis: &Value) -> Vec<Bug> {
    let cell =
        |value: &Value| cells().into_iter().chain([0, GOAL]).find(|&cell| *value == name(cell));
    let bug = |part: &Value| {
        let (at, to) = (cell(&part["cell"]).unwrap_or(0), cell(&part["value"]));
        let (other, number) = (to.unwrap_or(0), part["value"].as_i64().unwrap_or(0));
        let roll = part["roll"].as_u64().unwrap_or(0).try_into().unwrap();
        let slips = [
            Bug::Landing(at, roll, to),
            Bug::Merged(at, other),
            Bug::Unguarded(at),
            Bug::Points(at, number),
            Bug::UnguardedBy(at, other),
            Bug::NoShortcut(at),
            Bug::Arrow(at, other),
            Bug::Shortcut(at, other),
            Bug::Shifted(at),
            Bug::FinishBlocks(at),
            Bug::Split(at, cell(&part["route"]).unwrap_or(0)),
            Bug::Pieces(number.try_into().unwrap_or(0)),
        ];
        slips.into_iter().chain(Mistake::ALL.map(Bug::Named)).find(|bug| bug.is(part)).unwrap()
    };
    hypothesis["parts"].as_array().unwrap().iter().map(bug).collect()
}
