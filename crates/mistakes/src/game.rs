//! A game of the judge's ten rolls, or of fewer.

use std::ops::{Deref, DerefMut};

use dice_yut::{JUDGE_TURNS, Roll};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game {
    turns: usize,
    /// The rolls after the game's own are 1s, so that equal games compare equal.
    rolls: [Roll; JUDGE_TURNS],
}

impl Game {
    /// From its ten digits, checked at compile time.
    pub const fn of_digits(digits: &[u8; JUDGE_TURNS]) -> Self {
        let (mut rolls, mut turn) = ([Roll::ALL[0]; JUDGE_TURNS], 0);
        while turn < JUDGE_TURNS {
            rolls[turn] = Roll::ALL[(digits[turn] - b'1') as usize];
            turn += 1;
        }
        Self { turns: JUDGE_TURNS, rolls }
    }

    /// Every game of `turns` turns.
    pub fn all(turns: usize) -> impl Iterator<Item = Self> {
        let count = (0..turns).map(|_| Roll::FACES).product();
        (0..count).map(move |index| {
            dice_yut::Census::game_at(index)[JUDGE_TURNS - turns..].iter().copied().collect()
        })
    }

    /// Ten rolls, of which those after the game's own are `filler`.
    pub fn filled_with(self, filler: Roll) -> Self {
        self.iter().copied().chain(std::iter::repeat(filler)).collect()
    }

    /// Each game that it gives with one roll left out.
    pub fn shorter(self) -> impl Iterator<Item = Self> {
        (0..self.turns)
            .rev()
            .map(move |gone| self[..gone].iter().chain(&self[gone + 1..]).copied().collect())
    }
}

/// Takes the first ten rolls, and drops any others.
impl FromIterator<Roll> for Game {
    fn from_iter<I: IntoIterator<Item = Roll>>(rolls: I) -> Self {
        let mut game = Self { turns: 0, rolls: [Roll::ALL[0]; JUDGE_TURNS] };
        for roll in rolls.into_iter().take(JUDGE_TURNS) {
            game.rolls[game.turns] = roll;
            game.turns += 1;
        }
        game
    }
}

impl From<[Roll; JUDGE_TURNS]> for Game {
    fn from(rolls: [Roll; JUDGE_TURNS]) -> Self {
        Self { turns: JUDGE_TURNS, rolls }
    }
}

impl Deref for Game {
    type Target = [Roll];

    fn deref(&self) -> &[Roll] {
        &self.rolls[..self.turns]
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut [Roll] {
        &mut self.rolls[..self.turns]
    }
}

impl serde::Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|roll| roll.get()))
    }
}
