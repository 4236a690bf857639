//! Tests the statements of a report against the program that it is about.
//!
//! A cause can pass these tests and still mislead, if its fix is already in the source. Only a
//! reader can judge that, so the survey lists each cause with its fix.

use std::fmt;

use dice_yut_mistakes::Game;

use crate::program::Program;
use crate::report::{Report, ShownAnswer};
use crate::{Result, SeededBug};

#[derive(Debug, PartialEq)]
pub enum FalseStatement {
    /// The right answer that is shown for a game is not the solver's.
    RightAnswer { rolls: Vec<u8>, solved: i64 },
    /// The program's answer that is shown for a game is not what the program prints.
    ProgramsAnswer { rolls: Vec<u8>, printed: Option<i64> },
    /// The short game's edit makes the right solution fail that game too.
    SpoilingEdit { printed: Option<i64> },
    /// A cause does not predict every answer that is shown.
    Cause { mistakes: Vec<String> },
    /// A clue says that all wrong answers are too high or too low, and one that is shown is not.
    Clue { id: &'static str },
}

impl fmt::Display for FalseStatement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let in_words = |printed: &Option<i64>| match printed {
            Some(number) => number.to_string(),
            None => "no number".to_owned(),
        };
        match self {
            Self::RightAnswer { rolls, solved } => {
                write!(f, "The right answer to {rolls:?} is really {solved}.")
            }
            Self::ProgramsAnswer { rolls, printed } => {
                write!(f, "For {rolls:?} the program really prints {}.", in_words(printed))
            }
            Self::SpoilingEdit { printed } => {
                write!(f, "With the edit, the right solution prints {}.", in_words(printed))
            }
            Self::Cause { mistakes } => {
                write!(f, "The cause {} does not give the answers shown.", mistakes.join(" + "))
            }
            Self::Clue { id } => write!(f, "The clue {id} does not hold on the failing game."),
        }
    }
}

/// Every statement in `report` that a run of the program, or of the solver, shows to be false.
pub fn false_statements(bug: &SeededBug, report: &Report) -> Result<Vec<FalseStatement>> {
    let mut found = Vec::new();
    let mut shown_answers = Vec::new();

    if let Some(shown) = &report.counterexample {
        let words: Vec<String> = shown.rolls.iter().map(u8::to_string).collect();
        let printed = Program::build(&bug.name, &bug.wrong)?.answer(&words.join(" "))?;
        found.extend(false_answers(shown, printed)?);
        found.extend(false_direction(report, shown));
        shown_answers.push(shown);
    }

    if let Some(short) = &report.shortened {
        let run_edited =
            |source| Program::build(&bug.name, &short.edited(source)?)?.answer(&short.input);
        found.extend(false_answers(&short.answer, run_edited(&bug.wrong)?)?);
        let printed = run_edited(&bug.right)?;
        if printed != Some(short.answer.expected) {
            found.push(FalseStatement::SpoilingEdit { printed });
        }
        shown_answers.push(&short.answer);
    }

    let mut answers: Vec<(Game, i64)> = Vec::new();
    for shown in shown_answers {
        if let Some(got) = shown.got {
            answers.push((shown.game()?, got));
        }
    }
    for cause in report.causes() {
        if !cause.predicts(&answers)? {
            found.push(FalseStatement::Cause { mistakes: cause.mistakes.clone() });
        }
    }
    Ok(found)
}

/// Compares the two answers that are shown for a game with the solver's and with what was `printed`.
fn false_answers(shown: &ShownAnswer, printed: Option<i64>) -> Result<Vec<FalseStatement>> {
    let mut found = Vec::new();
    let solved = i64::from(dice_yut::memo::solve(&shown.game()?).score());
    if shown.expected != solved {
        found.push(FalseStatement::RightAnswer { rolls: shown.rolls.clone(), solved });
    }
    if shown.got != printed {
        found.push(FalseStatement::ProgramsAnswer { rolls: shown.rolls.clone(), printed });
    }
    Ok(found)
}

/// Compares the clue about which way the wrong answers run with the wrong answer that is shown.
fn false_direction(report: &Report, shown: &ShownAnswer) -> Option<FalseStatement> {
    let refuted = if shown.got? > shown.expected { "too-low" } else { "too-high" };
    report.has_clue(refuted).then_some(FalseStatement::Clue { id: refuted })
}
