//! What `yut explain` says of the best play, or of someone's own.

use serde::Serialize;

use super::play::{MoveReport, has_a_waiting_piece, loss_marks, table};
use super::{Block, Doc, Lang, Message, Tone, numbers, spaced};
use crate::mistakes::transcript::{PlayedMove, Transcript};
use crate::review::Review;
use dice_yut::{Foul, Play, Roll};

#[derive(Serialize)]
pub struct PlayReport<M = MoveReport> {
    rolls: Vec<u8>,
    score: u32,
    moves: Vec<M>,
}

impl PlayReport {
    pub fn new(rolls: &[Roll], play: &Play) -> Self {
        Self {
            rolls: numbers(rolls),
            score: play.score(),
            moves: Transcript::from(play).0.iter().map(MoveReport::from).collect(),
        }
    }
}

#[derive(Serialize)]
pub struct ReviewReport {
    #[serde(flatten)]
    play: PlayReport<ReviewedMove>,
    best: u32,
    illegal: Option<Illegal>,
    /// The best moves for the remaining turns, if the play stops short.
    continuation: Vec<MoveReport>,
}

#[derive(Serialize)]
struct ReviewedMove {
    #[serde(flatten)]
    played: MoveReport,
    best: u32,
    better: Option<MoveReport>,
}

#[derive(Serialize)]
struct Illegal {
    turn: usize,
    piece: usize,
    #[serde(flatten)]
    rule: Rule,
}

#[derive(Serialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
enum Rule {
    Finished,
    Blocked { cell: String, by: usize },
}

impl ReviewReport {
    pub fn new(rolls: &[Roll], review: &Review) -> Self {
        let PlayReport { rolls, score, moves } = PlayReport::new(rolls, &review.play);
        let turn = moves.len() + 1;
        let moves = moves.into_iter().zip(&review.reachable).map(|(played, &best)| {
            let loss = review.losses.iter().find(|loss| loss.better.turn().number() == played.turn);
            ReviewedMove {
                played,
                best,
                better: loss.map(|loss| (&PlayedMove::from(&loss.better)).into()),
            }
        });
        let illegal = review.foul.map(|foul| match foul {
            Foul::Finished { piece } => {
                Illegal { turn, piece: piece.number(), rule: Rule::Finished }
            }
            Foul::Blocked { piece, cell, by } => {
                let rule = Rule::Blocked { cell: cell.to_string(), by: by.number() };
                Illegal { turn, piece: piece.number(), rule }
            }
        });
        Self {
            play: PlayReport { rolls, score, moves: moves.collect() },
            best: review.best,
            illegal,
            continuation: continuation(review).iter().map(MoveReport::from).collect(),
        }
    }
}

pub fn best_doc(rolls: &[Roll], play: &Play, lang: Lang) -> Doc {
    let mut doc = Doc::default();
    doc.text(t!(lang, "play-rolls", rolls = spaced(rolls)))
        .gap()
        .push(Block::Table(table(&play.into(), None, &[], lang)))
        .gap();
    explain_waiting(&mut doc, play, lang);
    note_unused_rolls(&mut doc, rolls, play, lang);
    doc.heading(Tone::Good, t!(lang, "play-best", score = play.score()));
    doc
}

pub fn review_doc(rolls: &[Roll], review: &Review, lang: Lang) -> Doc {
    let (play, mut doc) = (&review.play, Doc::default());
    doc.text(t!(lang, "play-rolls", rolls = spaced(rolls)))
        .text(t!(lang, "review-legend", best = review.best))
        .gap();
    doc.push(Block::Table(table(
        &play.into(),
        Some(&review.reachable),
        &loss_marks(review, lang),
        lang,
    )))
    .gap();
    explain_waiting(&mut doc, play, lang);
    if let Some(foul) = review.foul {
        let turn = play.moves().len() + 1;
        doc.heading(
            Tone::Bad,
            t!(
                lang,
                "review-illegal",
                turn = turn,
                roll = rolls[turn - 1],
                foul = Message::from(foul)
            ),
        );
        return doc;
    }
    if !continuation(review).is_empty() {
        let (turn, most) = (play.moves().len(), review.finished.score());
        let mut rest = table(&(&review.finished).into(), None, &[], lang);
        rest.rows.drain(..turn);
        doc.text(t!(lang, "review-so-far", turn = turn, score = play.score()))
            .gap()
            .push(Block::Table(rest))
            .gap();
        note_unused_rolls(&mut doc, rolls, &review.finished, lang);
        doc.text(t!(lang, "review-continued", most = most, best = review.best));
        return doc;
    }
    note_unused_rolls(&mut doc, rolls, play, lang);
    if review.losses.is_empty() {
        doc.heading(Tone::Good, t!(lang, "review-perfect", score = play.score()));
    } else {
        doc.text(t!(lang, "review-score", score = play.score(), best = review.best));
    }
    doc
}

/// The best moves after a legal play that stops before the game does.
fn continuation(review: &Review) -> Vec<PlayedMove> {
    let rest = review.finished.moves().iter().skip(review.play.moves().len());
    rest.filter(|_| review.foul.is_none()).map(PlayedMove::from).collect()
}

fn explain_waiting(doc: &mut Doc, play: &Play, lang: Lang) {
    if has_a_waiting_piece(&play.into()) {
        doc.text(t!(lang, "notes-legend"));
    }
}

fn note_unused_rolls(doc: &mut Doc, rolls: &[Roll], play: &Play, lang: Lang) {
    if play.moves().len() < rolls.len() {
        doc.text(t!(lang, "play-ends-early", turn = play.moves().len()));
    }
}
