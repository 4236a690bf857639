//! Finds the turn of a play on which a faulty cache answers with what it stored for another play.

use crate::Game;
use crate::rules::MistakenRules;
use crate::search::{FilledCache, Search};
use crate::transcript::{PlayedMove, Transcript};

/// Why the entry that a look-up finds does not fit the play that looks it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadHit {
    /// The earlier play came to the same state with `earlier` points, and this play has `total`.
    /// A program that caches totals, or skips visited states, keeps the lower of the two.
    LowerTotal { earlier: i32, total: i32 },
    /// The key has no turn, and the earlier play came to these cells after turn `filled_after`. It
    /// `stored` what its own remaining rolls score. The rest of this play scores `needed`.
    OtherTurn { filled_after: usize, stored: i32, needed: i32 },
}

pub(super) struct Found {
    /// The move that leads to the state that is looked up.
    pub after: PlayedMove,
    pub hit: BadHit,
    /// The play that filled the entry.
    pub earlier_play: Transcript,
}

/// The first bad hit along `play`. `None` if it has none, or if the program has no cache.
///
/// A hit on an entry that another play filled is not bad in itself: that is how a cache saves work.
pub(super) fn first_on(play: &Transcript, rules: &MistakenRules, rolls: &Game) -> Option<Found> {
    let cache = FilledCache::after(rules, rolls)?;
    let mut so_far = Transcript::default();
    // After the last roll, a search returns without looking in its cache.
    for &after in play.0.iter().take(rolls.len() - 1) {
        so_far.0.push(after);
        let Some(entry) = cache.entry(so_far.last_cells(), after.number) else { continue };
        let earlier_play = entry.filled_by;
        if so_far.0.starts_with(&earlier_play.0) {
            continue;
        }

        let filled_after = earlier_play.0.len();
        let (earlier, total) = (earlier_play.score(), so_far.score());
        let hit = if filled_after != after.number {
            let stored = entry.remaining_score.unwrap_or(0);
            BadHit::OtherTurn { filled_after, stored, needed: play.score() - total }
        } else if matches!(rules.search, Search::VisitedIgnoresScore(_)) && earlier < total {
            BadHit::LowerTotal { earlier, total }
        } else {
            continue;
        };
        return Some(Found { after, hit, earlier_play });
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Mistake;
    use crate::evidence::{Evidence, Flaw};
    use crate::hypothesis::{Hypothesis, Part};
    use crate::search::Keying;
    use crate::suite;
    use dice_yut::{Cell, PIECES};

    fn sorted(mut cells: [Cell; PIECES]) -> [Cell; PIECES] {
        cells.sort_by_key(|cell| cell.position());
        cells
    }

    #[test]
    fn a_cached_total_is_marked_where_the_two_plays_meet() {
        let mut caches_totals = Hypothesis::from(Part::Named(Mistake::VisitedIgnoresScore));
        caches_totals.habits.search = Some(Search::VisitedIgnoresScore(Keying::SortedKey));
        let rolls: Game = dice_yut::rolls([1, 2, 1, 2, 5]).unwrap().into_iter().collect();
        let evidence = Evidence::new(&caches_totals.rules(), &rolls);

        // The best play scores 2 + 4 + 6, and the earlier one 2 + 6 + 2. Both leave pieces on 2 and 6.
        let [(after, Flaw::BadHit(hit))] = evidence.flaws[..] else {
            panic!("the only flaw should be a bad hit: {:?}", evidence.flaws);
        };
        assert_eq!((after.number, hit), (3, BadHit::LowerTotal { earlier: 10, total: 12 }));
        let points: Vec<i32> =
            evidence.earlier_play.unwrap().0.iter().map(|turn| turn.points).collect();
        assert_eq!(points, [2, 6, 2]);
    }

    #[test]
    #[cfg_attr(debug_assertions, ignore = "finds the best play of hundreds of games")]
    fn every_wrong_answer_of_a_cache_has_a_bad_hit_that_accounts_for_it() {
        let mut checked = 0;
        for mistake in [Mistake::VisitedIgnoresScore, Mistake::TurnNotInKey] {
            for hypothesis in Hypothesis::from(Part::Named(mistake)).variants() {
                let rules = hypothesis.rules();
                for rolls in suite::games().take(25) {
                    let evidence = Evidence::new(&rules, &rolls);
                    if !evidence.flaws.is_empty() {
                        let game = format!("{hypothesis:?} on {rolls:?}");
                        assert_hit_is_real(&evidence, &game);
                        checked += 1;
                    }
                }
            }
        }
        assert!(checked > 50, "only {checked} wrong answers were met, so this tests too little");
    }

    fn assert_hit_is_real(evidence: &Evidence, game: &str) {
        let (after, Flaw::BadHit(hit)) = evidence.flaws[0] else {
            panic!("{game}: no bad hit was found, but {:?}", evidence.flaws);
        };
        let earlier_play = evidence.earlier_play.as_ref().unwrap();
        let up_to_the_hit = Transcript(evidence.play.0[..after.number].to_vec());
        assert_eq!(
            sorted(earlier_play.last_cells()),
            sorted(up_to_the_hit.last_cells()),
            "{game}: the two plays do not meet, so the wrong entry was looked up"
        );
        let accounts_for_the_answer = match hit {
            BadHit::LowerTotal { .. } => !evidence.is_mistaken,
            BadHit::OtherTurn { stored, needed, .. } if evidence.is_mistaken => stored == needed,
            BadHit::OtherTurn { stored, needed, .. } => stored < needed,
        };
        assert!(accounts_for_the_answer, "{game}: {hit:?} is not the hit that changes the answer");
    }
}
