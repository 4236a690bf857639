//! Random typos in the right solutions of the command's tests: a digit that is off by one, a
//! swapped operator, or a missing line.

use std::collections::HashSet;

use crate::SeededBug;

/// A right solution in which typos are made.
pub struct Solution {
    pub file: &'static str,
    text: &'static str,
    /// The code that limits the turns. No typo changes it, so a short game is always possible.
    turn_limit: &'static str,
}

macro_rules! solution {
    ($file:literal, $turn_limit:literal) => {
        Solution {
            file: $file,
            text: include_str!(concat!("../../cli/tests/programs/", $file)),
            turn_limit: $turn_limit,
        }
    };
}

pub const SOLUTIONS: [Solution; 8] = [
    solution!("solution.c", "depth == 10"),
    solution!("solution.cpp", "turn < 10"),
    solution!("solution.queue.cpp", "from.step > N - 1"),
    solution!("solution.py", "turn < 10"),
    solution!("solution.counted.py", "range(len(dice))"),
    solution!("solution.js", "turn < 10"),
    solution!("solution.rs", "search(&dice,"),
    solution!("solution.java", "depth < 10"),
];

const SWAPS: [(&str, &str); 12] = [
    ("==", "!="),
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    ("&&", "||"),
    (" and ", " or "),
    ("continue", "break"),
    (" + ", " - "),
    ("++", "--"),
    ("[i]", "[0]"),
    ("[j]", "[i]"),
    ("!=", "=="),
];

/// How many typos are drawn for one solution. The survey needs only the first dozen or two.
const DRAWS: usize = 500;

impl Solution {
    /// Copies of the solution with one typo each, in the same order on every run. Many of them do
    /// not compile, or are still right.
    pub fn typos(&self) -> Vec<SeededBug> {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut seen = HashSet::from([self.text.to_owned()]);
        let mut bugs = Vec::new();
        for draw in 0..DRAWS {
            let mut lines: Vec<&str> = self.text.lines().collect();
            // The first line is a comment.
            let index = rng.usize(1..lines.len());
            let Some(mistyped) = mistype(lines[index], &mut rng) else { continue };
            lines[index] = &mistyped;
            let wrong = lines.join("\n") + "\n";
            if wrong.contains(self.turn_limit) && seen.insert(wrong.clone()) {
                let name = format!("typo-{draw}-on-line-{}.{}", index + 1, self.file);
                bugs.push(SeededBug { name, right: self.text.to_owned(), wrong });
            }
        }
        bugs
    }
}

/// `line` with one typo, or `None` if it has no place for the kind of typo that was drawn.
fn mistype(line: &str, rng: &mut fastrand::Rng) -> Option<String> {
    match rng.u8(..5) {
        0 => Some(String::new()),
        1 | 2 => {
            let digits: Vec<(usize, u8)> =
                line.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_digit()).collect();
            let (at, digit) = rng.choice(digits)?;
            // After 9 comes 0, so adding 9 is taking 1 away.
            let step = if rng.bool() { 1 } else { 9 };
            let new_digit = (digit - b'0' + step) % 10;
            Some(format!("{}{new_digit}{}", &line[..at], &line[at + 1..]))
        }
        _ => {
            let swaps: Vec<_> = SWAPS.iter().filter(|(old, _)| line.contains(old)).collect();
            let (old, new) = rng.choice(swaps)?;
            Some(line.replacen(old, new, 1))
        }
    }
}
