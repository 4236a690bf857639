//! The memoized solver in one file, ready for a judge: ten rolls on stdin, the highest score on stdout.
//!
//! It has the state, key and cache of `src/memo.rs`, which explains them. It uses only the standard
//! library, and builds in editions 2018 and later: `rustc -O --edition 2018 examples/submit.rs`.

use std::collections::HashMap;
use std::error::Error;
use std::io::{self, Read};

/// A cell's index in `POINTS`. It is not the number on the cell: position 5 is the cell numbered 10.
type Position = u8;

const START: Position = 0;
const GOAL: Position = 32;

/// What a move that ends on each position scores.
#[rustfmt::skip]
const POINTS: [u32; 33] = [
    // 0 to 20: start and the outer ring.
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
    13, 16, 19, // 21 to 23: the shortcut from 10.
    22, 24,     // 24 and 25: the shortcut from 20.
    28, 27, 26, // 26 to 28: the shortcut from 30.
    25, 30, 35, // 29 to 31: the way home from the centre.
    0,          // 32: goal.
];

/// The next cell for a piece that is passing through.
fn onward(from: Position) -> Position {
    match from {
        20 | GOAL => GOAL,  // Goal comes after the cell numbered 40.
        23 | 25 | 28 => 29, // The three shortcuts meet on the cell numbered 25.
        31 => 20,           // The cell numbered 35 leads to the outer ring's 40.
        _ => from + 1,
    }
}

/// Where a move ends. A move takes a shortcut only if it begins on the ring's 10, 20 or 30, which
/// are positions 5, 10 and 15.
fn landing(from: Position, roll: u8) -> Position {
    let mut to = match from {
        5 => 21,
        10 => 24,
        15 => 26,
        _ => onward(from),
    };
    for _ in 1..roll {
        to = onward(to);
    }
    to
}

struct Memo {
    rolls: Vec<u8>,
    /// The best remaining score, by packed placement and turn.
    cache: HashMap<(u32, usize), u32>,
}

impl Memo {
    /// The most that the rolls from `turn` on can score.
    fn best(&mut self, mut pieces: [Position; 4], turn: usize) -> u32 {
        if turn == self.rolls.len() {
            return 0;
        }

        // No rule says which piece is which, so every order of the same cells shares one key.
        pieces.sort_unstable();
        let key = (u32::from_le_bytes(pieces), turn);
        if let Some(&best) = self.cache.get(&key) {
            return best;
        }

        let mut best = 0;
        for (i, &from) in pieces.iter().enumerate() {
            let to = landing(from, self.rolls[turn]);
            let is_free = to == GOAL || !pieces.contains(&to);
            if from != GOAL && is_free {
                let mut next = pieces;
                next[i] = to;
                best = best.max(POINTS[usize::from(to)] + self.best(next, turn + 1));
            }
        }

        self.cache.insert(key, best);
        best
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;

    let mut rolls = Vec::new();
    for word in input.split_whitespace() {
        match word.parse() {
            Ok(roll @ 1..=5) => rolls.push(roll),
            _ => return Err(format!("{word} is not a roll: rolls are 1 to 5").into()),
        }
    }

    let mut memo = Memo { rolls, cache: HashMap::new() };
    println!("{}", memo.best([START; 4], 0));
    Ok(())
}
