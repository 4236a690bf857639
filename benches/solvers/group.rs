//! One thing to time. Criterion and the closing table both go through this.

use std::hint::black_box;
use std::time::Instant;

use dice_yut::{Roll, Solution};

/// What solving one game gave, and how many nodes or cached states it took.
pub struct Work {
    pub score: u32,
    pub nodes: u64,
}

impl From<Solution> for Work {
    fn from(solution: Solution) -> Self {
        Self { score: solution.score(), nodes: solution.nodes() }
    }
}

pub type Cases = [(Vec<Roll>, u32)];

pub struct Contender<'a> {
    pub name: String,
    /// How many games one call solves.
    pub games: usize,
    /// Does the work once, checks the result, and returns its count of nodes.
    pub call: Box<dyn FnMut() -> u64 + 'a>,
}

impl<'a> Contender<'a> {
    pub fn new(name: &str, games: usize, call: impl FnMut() -> u64 + 'a) -> Self {
        Self { name: name.to_owned(), games, call: Box::new(call) }
    }

    /// Solves one game a call, going round `cases`.
    pub fn solver(name: &str, cases: &'a Cases, solve: impl Fn(&[Roll]) -> Work + 'a) -> Self {
        let mut cases = cases.iter().cycle();
        Self::new(name, 1, move || {
            let (game, answer) = cases.next().unwrap();
            let work = solve(black_box(game));
            assert_eq!(work.score, *answer, "{game:?}");
            work.nodes
        })
    }

    /// Seconds and nodes for `calls` calls.
    pub fn time(&mut self, calls: u64) -> (f64, u64) {
        let started = Instant::now();
        let nodes = (0..calls).map(|_| (self.call)()).sum();
        (started.elapsed().as_secs_f64(), nodes)
    }
}

/// Contenders that are compared with each other. The first is the yardstick.
pub struct Group<'a> {
    pub name: String,
    pub contenders: Vec<Contender<'a>>,
}
