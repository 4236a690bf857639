//! Scores on their way to stdout, and the census that answers a large batch.

use std::io::{self, Write};

use crate::Result;
use dice_yut::{Census, JUDGE_TURNS, Roll};

/// By this many games, solving one at a time has cost about as much as the census does.
const CENSUS_PAYS_AFTER: usize = 16_384;

/// A score waits here for at most one read of the input, which bounds the memory.
#[derive(Default)]
pub(super) struct Scores {
    json: bool,
    may_use_census: bool,
    text: Vec<u8>,
    latest: u32,
    ten_roll_games_solved: usize,
    census: Option<Census>,
    /// The games that wait for the census, which is faster when it looks up many at once.
    queued: Vec<[Roll; JUDGE_TURNS]>,
    pub looked_up: usize,
}

impl Scores {
    pub(super) fn new(json: bool, may_use_census: bool) -> Self {
        Self { json, may_use_census, ..Self::default() }
    }

    /// Leaves the game to the census if there is one, and returns whether it did.
    #[inline]
    pub(super) fn queue(&mut self, rolls: &[Roll]) -> bool {
        let (Some(_), Ok(game)) = (&self.census, rolls.try_into()) else { return false };
        self.queued.push(game);
        true
    }

    /// Adds a game that a solver has answered.
    pub(super) fn add(&mut self, rolls: &[Roll], score: u32) {
        self.look_up_queued();
        push_line(&mut self.text, self.json, rolls, score);
        self.latest = score;
        self.ten_roll_games_solved += usize::from(rolls.len() == JUDGE_TURNS);
        if self.may_use_census && self.ten_roll_games_solved == CENSUS_PAYS_AFTER {
            self.census.get_or_insert_with(Census::new);
        }
    }

    /// The score of the latest game.
    pub(super) fn latest(&mut self) -> u32 {
        self.look_up_queued();
        self.latest
    }

    pub(super) fn flush(&mut self) -> Result<()> {
        self.look_up_queued();
        let mut stdout = io::stdout().lock();
        let result = stdout.write_all(&self.text).and_then(|()| stdout.flush());
        self.text.clear();
        Ok(result?)
    }

    fn look_up_queued(&mut self) {
        let Some(census) = &self.census else { return };
        self.looked_up += self.queued.len();
        let scores = census.scores_of(&self.queued);
        if let Some(&score) = scores.last() {
            self.latest = score.into();
        }
        for (game, score) in self.queued.drain(..).zip(scores) {
            push_line(&mut self.text, self.json, &game, score.into());
        }
    }
}

/// Formatted by hand: in a large batch this is a good part of the work.
#[expect(clippy::inline_always, reason = "the call costs a large batch 3% more instructions")]
#[inline(always)]
fn push_line(text: &mut Vec<u8>, json: bool, rolls: &[Roll], score: u32) {
    if json {
        text.extend(br#"{"rolls":["#);
        text.extend(rolls.iter().flat_map(|roll| [b'0' + roll.get(), b',']));
        text.pop();
        text.extend(br#"],"score":"#);
    }
    // A few pushes beat a call to `memcpy`.
    itoa::Buffer::new().format(score).bytes().for_each(|digit| text.push(digit));
    if json {
        text.push(b'}');
    }
    text.push(b'\n');
}
