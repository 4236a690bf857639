//! A check's findings, for a program.

use serde_json::{Value, json};

use super::findings::{Exhibit, Findings, Stop};
use super::program::Failure;
use crate::cli::output::{move_json, rolls_json};
use crate::mistakes::evidence::Evidence;
use crate::mistakes::hypothesis::Hypothesis;
use crate::mistakes::slip::Slip;

pub(super) fn report(findings: &Findings, exhibit: Option<&Exhibit>) -> Value {
    let verdict = match findings.stop.as_ref().map(|stop| &stop.failure) {
        Some(Failure::TimeLimit(_)) => "time-limit",
        Some(Failure::OutputLimit) => "output-limit",
        Some(Failure::Crash(_)) => "crash",
        Some(Failure::NoAnswer(_)) => "no-answer",
        None if exhibit.is_some() => "wrong-answer",
        None => "pass",
    };
    json!({
        "verdict": verdict,
        "games": findings.games(),
        "counterexample": exhibit.map(|exhibit| {
            json!({ "rolls": rolls_json(&exhibit.rolls), "expected": exhibit.expected, "got": exhibit.got })
        }),
        "diagnosis": findings.diagnosis.iter().map(|fit| hypothesis(fit.hypothesis)).collect::<Value>(),
        "evidence": exhibit.map(|exhibit| evidence(&exhibit.evidence)),
        "stopped": findings.stop.as_ref().map(stopped),
    })
}

fn hypothesis(hypothesis: Hypothesis) -> Value {
    let mistakes = hypothesis.ids();
    let Hypothesis::Slip(slip) = hypothesis else { return json!({ "mistakes": mistakes }) };
    match slip {
        Slip::WrongLanding { from, roll, to } => {
            json!({ "mistakes": mistakes, "cell": from.to_string(), "roll": roll.get(), "value": to.map(|to| to.to_string()) })
        }
        Slip::MergedCells(a, b) => {
            json!({ "mistakes": mistakes, "cell": a.to_string(), "value": b.to_string() })
        }
        Slip::UnguardedCell(cell) => json!({ "mistakes": mistakes, "cell": cell.to_string() }),
        Slip::WrongPoints { cell, points } => {
            json!({ "mistakes": mistakes, "cell": cell.to_string(), "value": points })
        }
    }
}

fn evidence(Evidence { play, marks }: &Evidence) -> Value {
    let marks: Value =
        marks.iter().map(|mark| json!({ "turn": mark.turn, "text": mark.text })).collect();
    json!({ "moves": play.moves().iter().map(move_json).collect::<Value>(), "marks": marks })
}

fn stopped(stop: &Stop) -> Value {
    let status =
        if let Failure::Crash(status) = stop.failure { Some(status.to_string()) } else { None };
    json!({ "rolls": rolls_json(&stop.rolls), "status": status, "stderr": stop.stderr.join("\n") })
}
