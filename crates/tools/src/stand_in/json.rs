//! The stand-in's bugs as the JSON of a report names them.

use dice_yut_mistakes::catalogue::Mistake;
use serde_json::{Value, json};

use super::Bug;
use super::board::{GOAL, cells};

pub(crate) fn name(cell: u8) -> String {
    match cell {
        0 => "start".to_owned(),
        1..=40 => format!("outer-{cell}"),
        100.. => format!("inner-{}", cell - 100),
        _ => "goal".to_owned(),
    }
}

impl Bug {
    /// Whether a part of a diagnosis in JSON is this bug.
    pub fn is(self, part: &Value) -> bool {
        let at = |id: &str, cell: u8, value: Value| {
            part["id"] == id && part["cell"] == name(cell) && part["value"] == value
        };
        match self {
            Self::Named(mistake) => part["id"] == mistake.id(),
            Self::Landing(from, roll, to) => {
                at("wrong-landing", from, json!(to.map(name))) && part["roll"] == roll
            }
            Self::Merged(a, b) => {
                at("merged-cells", a, json!(name(b))) || at("merged-cells", b, json!(name(a)))
            }
            Self::Unguarded(cell) => at("unguarded-cell", cell, Value::Null),
            Self::Points(cell, points) => at("wrong-points", cell, json!(points)),
            Self::UnguardedBy(cell, route) => at("unguarded-by-route", cell, json!(name(route))),
            Self::NoShortcut(cell) => at("no-shortcut", cell, Value::Null),
            Self::Arrow(from, to) => at("wrong-arrow", from, json!(name(to))),
            Self::Shortcut(from, to) => at("wrong-shortcut", from, json!(name(to))),
            Self::Shifted(route) => at("ids-shifted", route, Value::Null),
            Self::Split(cell, route) => {
                at("split-cell", cell, Value::Null)
                    && part["route"] == json!((route > 0).then(|| name(route)))
            }
            Self::FinishBlocks(cell) => at("finished-piece-blocks", cell, Value::Null),
            Self::Pieces(count) => part["id"] == "too-few-pieces" && part["value"] == count,
            Self::BlocksItself
            | Self::FinishedPieceEndsLoop
            | Self::GlobalTotal
            | Self::AddsBeforeBlockingTest
            | Self::SubtractsAfterCall => false,
        }
    }
}

/// The bugs that a hypothesis in JSON names.
pub(crate) fn bugs_of(hypothesis: &Value) -> Vec<Bug> {
    let cell =
        |value: &Value| cells().into_iter().chain([0, GOAL]).find(|&cell| *value == name(cell));
    let bug = |part: &Value| {
        let (at, to) = (cell(&part["cell"]).unwrap_or(0), cell(&part["value"]));
        let (other, number) = (to.unwrap_or(0), part["value"].as_i64().unwrap_or(0));
        let roll = part["roll"].as_u64().unwrap_or(0).try_into().unwrap();
        let slips = [
            Bug::Landing(at, roll, to),
            Bug::Merged(at, other),
            Bug::Unguarded(at),
            Bug::Points(at, number),
            Bug::UnguardedBy(at, other),
            Bug::NoShortcut(at),
            Bug::Arrow(at, other),
            Bug::Shortcut(at, other),
            Bug::Shifted(at),
            Bug::FinishBlocks(at),
            Bug::Split(at, cell(&part["route"]).unwrap_or(0)),
            Bug::Pieces(number.try_into().unwrap_or(0)),
        ];
        slips.into_iter().chain(Mistake::ALL.map(Bug::Named)).find(|bug| bug.is(part)).unwrap()
    };
    hypothesis["parts"].as_array().unwrap().iter().map(bug).collect()
}
