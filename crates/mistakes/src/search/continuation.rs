//! What a memoized search returns and stores: the best way that it found to play the remaining turns.

use super::record::{Choice, Outcome};
use crate::rules::Score;

#[derive(Clone, Copy)]
pub(super) struct Continuation {
    pub score: Score,
    /// Its first move, as an index into [`Links`]. It is `None` if there is no move.
    first_link: Option<usize>,
}

impl Continuation {
    pub(super) const EMPTY: Self = Self { score: 0, first_link: None };
}

/// The moves of all continuations, as linked lists. They share their tails, so none is ever copied.
#[derive(Default)]
pub(super) struct Links(Vec<Link>);

struct Link {
    choice: Choice,
    next: Option<usize>,
}

impl Links {
    /// The better of `best`, and `choice` followed by `rest`. If they score the same, `best` stays.
    #[inline]
    pub(super) fn better(
        &mut self,
        best: Option<Continuation>,
        choice: Choice,
        rest: Continuation,
    ) -> Continuation {
        let score = choice.points + rest.score;
        if let Some(best) = best
            && best.score >= score
        {
            return best;
        }
        self.0.push(Link { choice, next: rest.first_link });
        Continuation { score, first_link: Some(self.0.len() - 1) }
    }

    /// The outcome of a search whose first call returned `best`.
    pub(super) fn outcome(&self, best: Continuation) -> Outcome {
        let mut play = Vec::new();
        let mut next = best.first_link;
        while let Some(index) = next {
            play.push(self.0[index].choice);
            next = self.0[index].next;
        }
        Outcome { score: best.score.max(0), play }
    }
}
