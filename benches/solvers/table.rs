//! The tables that end a run, in Markdown.

use crate::contenders::{Contender, DFS, MEMO, PRUNED};
use crate::growth;
use crate::timings::{Estimate, Timings};

/// A contender's time and work for one game.
pub(crate) struct Row {
    pub name: &'static str,
    pub seconds: Estimate,
    pub expansions: f64,
}

/// Prints each row's time, and its speed against `dfs` and against `memo`.
pub(crate) fn print(title: &str, rows: &[Row]) {
    if rows.is_empty() {
        return;
    }
    println!("\n| {title} | Per game | Times `dfs` | Range | Times `memo` | Range | Expansions |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for row in rows {
        println!(
            "| {:<9} | {:>8} | {} | {} | {:>7} |",
            row.name,
            duration(row.seconds.mean),
            speed_up_cells(row, DFS, rows),
            speed_up_cells(row, MEMO, rows),
            figure(row.expansions)
        );
    }
}

/// Two cells: how many times as fast `row` is as `baseline`, and the range of that ratio. Both are
/// empty if `baseline` was not timed.
fn speed_up_cells(row: &Row, baseline: Contender, rows: &[Row]) -> String {
    let (ratio, range) = match rows.iter().find(|other| other.name == baseline.name) {
        None => (String::new(), String::new()),
        Some(_) if row.name == baseline.name => ("1".to_owned(), String::new()),
        Some(baseline) => {
            let Estimate { low, mean, high } = baseline.seconds.over(row.seconds);
            (figure(mean), format!("{} to {}", figure(low), figure(high)))
        }
    };
    format!("{ratio:>7} | {range:>18}")
}

/// Prints a row for each number of rolls at which some contender was timed.
pub(crate) fn print_growth(timings: &Timings) {
    let mut lines = Vec::new();
    for turns in growth::LENGTHS {
        let mean = |contender| Some(timings.seconds(&growth::id(contender, turns))?.mean);
        let means = growth::CONTENDERS.map(|(contender, _)| mean(contender));
        if means.iter().all(Option::is_none) {
            continue;
        }
        let times = means.map(|mean| format!("{:>8}", mean.map(duration).unwrap_or_default()));
        let ratio = match (mean(MEMO), mean(PRUNED)) {
            (Some(memo), Some(pruned)) => figure(memo / pruned),
            _ => String::new(),
        };
        lines.push(format!("| {turns:>3} | {} | {ratio:>5} |", times.join(" | ")));
    }
    if !lines.is_empty() {
        let names = growth::CONTENDERS.map(|(contender, _)| format!("`{}`", contender.name));
        println!("\n| Rolls | {} | `pruned` against `memo` |", names.join(" | "));
        println!("{}|", "|--:".repeat(names.len() + 2));
        println!("{}", lines.join("\n"));
    }
}

/// `value` to three significant digits, with commas between the thousands: 93,000 or 0.48.
pub(crate) fn figure(value: f64) -> String {
    let rounded: f64 = format!("{value:.2e}").parse().unwrap();
    let mut text = rounded.to_string();
    let mut digits_before = text.find('.').unwrap_or(text.len());
    while digits_before > 3 {
        digits_before -= 3;
        text.insert(digits_before, ',');
    }
    text
}

/// Writes `seconds` in the largest unit that keeps the number at 1 or more, as in 16.4 µs.
pub(crate) fn duration(seconds: f64) -> String {
    for (unit, name) in [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")] {
        if seconds >= unit {
            return format!("{} {name}", figure(seconds / unit));
        }
    }
    format!("{} ns", figure(seconds / 1e-9))
}
