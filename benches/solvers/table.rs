//! The closing table, from the estimates that criterion saved.

use std::path::{Path, PathBuf};

use serde_json::Value;

/// A mean, with its 95% confidence interval.
#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

pub(crate) fn results_folder() -> PathBuf {
    let usual = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    std::env::var_os("CRITERION_HOME").map_or_else(usual, PathBuf::from)
}

impl Estimate {
    /// In seconds. `None` if criterion measured nothing, as under `cargo test`.
    pub(crate) fn read(group: &str, name: &str) -> Option<Self> {
        let has = |flag: &str| std::env::args().any(|arg| arg.starts_with(flag));
        if !has("--bench")
            || ["--test", "--profile-time", "--discard-baseline"].into_iter().any(has)
        {
            return None;
        }
        let path = results_folder().join(group).join(name).join("new/estimates.json");
        let saved: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        let seconds =
            |field: &str| saved["mean"].pointer(field).and_then(Value::as_f64).unwrap() / 1e9;
        Some(Self {
            low: seconds("/confidence_interval/lower_bound"),
            mean: seconds("/point_estimate"),
            high: seconds("/confidence_interval/upper_bound"),
        })
    }

    /// The widest ratio that the two intervals allow.
    fn over(self, other: Self) -> Self {
        Self {
            low: self.low / other.high,
            mean: self.mean / other.mean,
            high: self.high / other.low,
        }
    }
}

/// Per game.
pub(crate) struct Row {
    pub name: String,
    seconds: Estimate,
    pub nodes: f64,
}

impl Row {
    #[expect(clippy::cast_precision_loss, reason = "counts are far below 2^53")]
    pub(crate) fn new(name: &str, batch: Estimate, games: usize, nodes: usize) -> Self {
        let games = games as f64;
        let seconds = batch.over(Estimate { low: games, mean: games, high: games });
        Self { name: name.to_owned(), seconds, nodes: nodes as f64 / games }
    }

    pub(crate) fn speed_up(&self, yardstick: &Self) -> Estimate {
        if self.name == yardstick.name {
            return Estimate { low: 1.0, mean: 1.0, high: 1.0 };
        }
        yardstick.seconds.over(self.seconds)
    }
}

/// Ratios are against the row named `yardstick`, if it ran.
pub(crate) fn print(title: &str, rows: &[Row], yardstick: &str) {
    if rows.is_empty() {
        return;
    }
    println!(
        "\n| {title} | Each | Times `{yardstick}` | Its 95% interval | Work |\n|---|--:|--:|--:|--:|"
    );
    for row in rows {
        let Estimate { mean, high, .. } = row.seconds;
        let ratio = rows.iter().find(|it| it.name == yardstick).map(|it| row.speed_up(it));
        let (times, interval) = ratio
            .map(|it| (figure(it.mean), format!("{} to {}", figure(it.low), figure(it.high))))
            .unwrap_or_default();
        let each = format!("{} ± {:.0}%", duration(mean), (100.0 * (high / mean - 1.0)).ceil());
        let nodes = if row.nodes > 0.0 { figure(row.nodes) } else { String::new() };
        println!("| {:<18} | {each:>14} | {times:>9} | {interval:>20} | {nodes:>7} |", row.name);
    }
}

/// Three significant digits, in groups of three.
pub(crate) fn figure(value: f64) -> String {
    let mut text = format!("{value:.2e}").parse::<f64>().unwrap().to_string();
    let whole = text.find('.').unwrap_or(text.len());
    for at in (1..whole).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| seconds >= unit).unwrap_or((1e-9, "ns"));
    format!("{} {name}", figure(seconds / unit))
}
