//! The play that shows why a mistake gives a wrong answer.

use super::rules::MistakenRules;
use crate::best_play;
use crate::game::referee::{Mark, judge, piece_on};
use crate::game::{Move, Play, Refusal, Roll, Rules};

pub(crate) struct Evidence {
    pub play: Play,
    pub marks: Vec<Mark>,
}

/// For an answer that is too high: the play that earns it, with each wrong move marked.
pub(crate) fn wrongly_allowed(rules: &MistakenRules, rolls: &[Roll]) -> Evidence {
    let play = super::search::best_play(rules, rolls);
    let marks = play.with_cells_before().filter_map(|(played, cells)| {
        let (roll, from, to, points) =
            (played.roll(), played.from(), played.to(), played.signed_points());
        let text = match judge(cells, played.index(), roll) {
            Err(foul) => format!("illegal: {foul}"),
            Ok(right) if right != to => {
                format!("miscounted: a {roll} from {from} lands on {right}, not {to}")
            }
            Ok(_) if points != to.points().cast_signed() => {
                format!("miscounted: {to} scores {}, not {points}", to.points())
            }
            Ok(_) => return None,
        };
        Some(Mark { turn: played.turn(), text })
    });
    Evidence { marks: marks.collect(), play }
}

/// For an answer that is too low: the best play, with the first move that the mistake loses.
pub(crate) fn wrongly_lost(rules: &MistakenRules, rolls: &[Roll]) -> Evidence {
    let play = best_play(rolls);
    let mut replay = Play::new();
    let mark = play.moves().iter().find_map(|right| {
        let loss = loss(rules, &mut replay, right)?;
        Some(Mark { turn: right.turn(), text: format!("lost: your program {loss}") })
    });
    Evidence { marks: mark.into_iter().collect(), play }
}

/// Plays `right` under the mistaken rules, and says how it goes otherwise there.
fn loss(rules: &MistakenRules, replay: &mut Play, right: &Move) -> Option<String> {
    let (piece, to) = (right.piece(), right.to());
    match replay.push(rules, right.index(), right.roll()) {
        Ok(played) if played.to() != to => {
            Some(format!("puts piece {piece} on {}, not {to}", played.to()))
        }
        Ok(played) if played.signed_points() < right.signed_points() => {
            Some(format!("scores {} for {to}, not {}", played.signed_points(), right.points()))
        }
        Ok(_) => None,
        Err(Refusal::Blocked { to: landing, by }) => {
            let blocker = piece_on(replay.positions(), by);
            let (landing, by) = (MistakenRules::cell(landing), MistakenRules::cell(by));
            Some(if landing != to {
                format!("sends piece {piece} to {landing}, not {to}, and finds that cell taken")
            } else if blocker == piece {
                format!("thinks that piece {piece} on {by} blocks its own move to {to}")
            } else {
                format!("thinks that piece {blocker} on {by} blocks piece {piece}'s move to {to}")
            })
        }
        Err(Refusal::Finished | Refusal::NoLanding) => {
            Some(format!("refuses piece {piece}'s legal move from {} to {to}", right.from()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::hypothesis::Hypothesis;
    use super::super::suite;
    use super::*;
    use crate::solver::memo;

    #[test]
    fn every_wrong_answer_has_a_play_with_a_marked_move() {
        let all = Hypothesis::all(Vec::new());
        let sample = all.iter().enumerate().filter(|(index, hypothesis)| {
            index % 53 == 0 || !matches!(hypothesis, Hypothesis::Slip(_))
        });
        let (cases, mut checked) = (suite::cases(), 0);
        for (_, hypothesis) in sample {
            let rules = hypothesis.rules();
            for case in &cases[..30] {
                let (right, wrong) = (
                    memo::solve(&case.rolls).score(),
                    crate::mistakes::search::answer(&rules, &case.rolls),
                );
                let evidence = match wrong.cmp(&right) {
                    std::cmp::Ordering::Greater => wrongly_allowed(&rules, &case.rolls),
                    std::cmp::Ordering::Less => wrongly_lost(&rules, &case.rolls),
                    std::cmp::Ordering::Equal => continue,
                };
                assert_eq!(evidence.play.score(), right.max(wrong));
                assert!(!evidence.marks.is_empty(), "{:?} on {:?}", hypothesis.ids(), case.rolls);
                checked += 1;
            }
        }
        assert!(checked > 1000, "{checked}");
    }
}
