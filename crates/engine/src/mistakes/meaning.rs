//! What a wrong answer to a short game says, with no mistake in mind.

use super::Game;
use super::evidence::Flaw;
use super::transcript::{Transcript, Turn};
use dice_yut::judge;
use dice_yut::{Cell, PIECES, Roll};

/// Longer games have so many plays that some would give the answer by chance.
const MOST_TURNS: usize = 6;
const MOST_PLAYS: usize = 3;

#[derive(Default)]
pub(crate) struct Meaning {
    /// Every play with one wrong move that scores the answer, if there are only a few.
    pub illegal_plays: Vec<(Transcript, Turn, Flaw)>,
    /// A move of every legal play that scores more than the answer.
    pub needed: Option<Turn>,
}

/// Every play with at most one wrong move.
struct Plays(Vec<(Transcript, Option<(Turn, Flaw)>)>);

impl Meaning {
    pub(crate) fn of(rolls: &Game, got: i64) -> Self {
        if rolls.len() > MOST_TURNS {
            return Self::default();
        }
        let mut plays = Plays(Vec::new());
        plays.extend(rolls, [Cell::START; PIECES], &Transcript::default(), None);
        let score = |play: &Transcript| i64::from(play.score());
        let legal = || plays.0.iter().filter(|(_, flaw)| flaw.is_none()).map(|(play, _)| play);
        let makes = |play: &Transcript, turn: &Turn| {
            let own = play.0[turn.number - 1];
            (own.from, own.to) == (turn.from, turn.to)
        };
        let mut better = legal().filter(|play| score(play) > got);
        let mut shared = better.next().map_or(Vec::new(), |play| play.0.clone());
        better.for_each(|play| shared.retain(|turn| makes(play, turn)));
        // A move that the program's own play may have made is not the one that it lacks.
        let own: Vec<&Transcript> = legal().filter(|play| score(play) == got).collect();
        shared.retain(|turn| turn.number > 1 && !own.iter().any(|play| makes(play, turn)));

        // If a legal play gives the answer, there is no call to suppose an illegal one.
        let illegal = plays.0.iter().filter(|(play, _)| own.is_empty() && score(play) == got);
        let illegal: Vec<_> = illegal
            .filter_map(|(play, wrong)| wrong.map(|(turn, flaw)| (play.clone(), turn, flaw)))
            .collect();
        Self {
            needed: shared.first().copied(),
            illegal_plays: if illegal.len() <= MOST_PLAYS { illegal } else { Vec::new() },
        }
    }
}

impl Plays {
    fn extend(
        &mut self,
        rolls: &[Roll],
        cells: [Cell; PIECES],
        play: &Transcript,
        wrong: Option<(Turn, Flaw)>,
    ) {
        let Some((&roll, later)) = rolls.split_first() else {
            return self.0.push((play.clone(), wrong));
        };
        for (index, &from) in
            cells.iter().enumerate().filter(|&(index, cell)| !cells[..index].contains(cell))
        {
            for (to, flaw) in ways_to_move(cells, index, roll) {
                if flaw.is_none() || wrong.is_none() {
                    let (mut next, mut longer) = (cells, play.clone());
                    next[index] = to;
                    longer.push(
                        index,
                        roll,
                        from,
                        to,
                        if to == from { 0 } else { to.points().cast_signed() },
                    );
                    self.extend(later, next, &longer, wrong.or(longer.0.last().copied().zip(flaw)));
                }
            }
        }
    }
}

/// Where programs put a piece: rightly, onto another, nowhere, or round the wrong corner.
fn ways_to_move(cells: [Cell; PIECES], index: usize, roll: Roll) -> Vec<(Cell, Option<Flaw>)> {
    let (from, right) = (cells[index], cells[index].landing(roll));
    let walk = |step: fn(Cell) -> Cell| (0..roll.get()).fold(from, |cell, _| step(cell));
    let mut ways = match judge(cells, index, roll) {
        Ok(to) => vec![(to, None)],
        Err(foul) => vec![(from, Some(Flaw::Illegal(foul))), (right, Some(Flaw::Illegal(foul)))],
    };
    let astray = [walk(Cell::onward), walk(|cell| cell.shortcut().unwrap_or(cell.onward()))];
    ways.extend(
        astray
            .into_iter()
            .filter(|&to| to != right)
            .map(|to| (to, Some(Flaw::Misplaced { right }))),
    );
    ways.dedup_by_key(|(to, _)| *to);
    ways
}
