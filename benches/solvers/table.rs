//! The closing tables, in Markdown.

use crate::contenders::Contender;
use crate::games::Games;
use crate::saved::{Estimate, Times};
use crate::{GROWTH, LENGTHS};

/// A contender's time and work, per game.
pub(crate) struct Row {
    pub name: &'static str,
    pub seconds: Estimate,
    pub states: f64,
}

/// Those of `contenders` that were timed in `group`.
pub(crate) fn rows(
    group: &str,
    contenders: &[Contender],
    games: &Games,
    times: &Times,
) -> Vec<Row> {
    let row = |&contender: &Contender| {
        let seconds = *times.get(&format!("{group}/{}", contender.name))?;
        Some(Row { name: contender.name, seconds, states: games.mean_states(contender) })
    };
    contenders.iter().filter_map(row).collect()
}

/// Ratios are against `dfs`, if it ran.
pub(crate) fn print(title: &str, rows: &[Row]) {
    if rows.is_empty() {
        return;
    }
    println!("\n| {title} | Per game | Times `dfs` | Its 95% range | States tried |");
    println!("|---|--:|--:|--:|--:|");
    let dfs = rows.iter().find(|row| row.name == "dfs");
    for Row { name, seconds, states } in rows {
        let ratio = dfs.filter(|dfs| dfs.name != *name).map(|dfs| dfs.seconds.over(*seconds));
        let (times, range) = ratio
            .map(|it| (figure(it.mean), format!("{} to {}", figure(it.low), figure(it.high))))
            .unwrap_or_default();
        let (time, states) = (duration(seconds.mean), figure(*states));
        println!("| {name:<9} | {time:>8} | {times:>6} | {range:>16} | {states:>7} |");
    }
}

pub(crate) fn print_growth(times: &Times) {
    let mut header =
        Some("\n| Rolls | `dfs` | `twins` | `memo` | `pruned` | `pruned` against `memo` |");
    for turns in LENGTHS {
        let means =
            GROWTH.map(|(it, _)| Some(times.get(&format!("growth/{}/{turns}", it.name))?.mean));
        if means.iter().any(Option::is_some) {
            header.take().inspect(|header| println!("{header}\n|--:|--:|--:|--:|--:|--:|"));
            let [.., memo, pruned] = means;
            let ratio = memo.zip(pruned).map(|(memo, pruned)| figure(memo / pruned));
            let cells = means.map(|mean| format!("{:>8}", mean.map(duration).unwrap_or_default()));
            println!("| {turns:>3} | {} | {:>5} |", cells.join(" | "), ratio.unwrap_or_default());
        }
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

pub(crate) fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| seconds >= unit).unwrap_or((1e-9, "ns"));
    format!("{} {name}", figure(seconds / unit))
}
