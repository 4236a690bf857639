//! The closing table of speed-ups and work counts.
//!
//! Criterion times contenders one after another, and a machine's speed can drift by a third
//! meanwhile. For ratios they take turns in short rounds, so that drift treats them alike.

#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "counts are positive and far below 2^53"
)]

use crate::contender::Group;

const ROUNDS: usize = 20;
const ROUND_SECONDS: f64 = 0.02;
/// A contender that is slower than this a call sits some rounds out.
const SLOW_SECONDS: f64 = 0.15;

pub struct Row {
    pub name: String,
    pub seconds: f64,
    pub speed_up: f64,
    pub nodes: f64,
}

pub fn measure(group: &mut Group) -> Vec<Row> {
    let paces: Vec<f64> = group.contenders.iter_mut().map(|one| one.time(1).0).collect();
    let mut totals = vec![(0.0, 0, 0); paces.len()];
    for round in 0..ROUNDS {
        for ((contender, pace), total) in group.contenders.iter_mut().zip(&paces).zip(&mut totals) {
            if round % (pace / SLOW_SECONDS).ceil().max(1.0) as usize == 0 {
                let calls = (ROUND_SECONDS / pace).ceil() as u64;
                let (seconds, nodes) = contender.time(calls);
                *total =
                    (total.0 + seconds, total.1 + nodes, total.2 + calls * contender.games as u64);
            }
        }
    }
    let yardstick = totals[0].0 / totals[0].2 as f64;
    let row = |(contender, (seconds, nodes, games)): (&crate::Contender, (f64, u64, u64))| Row {
        name: contender.name.clone(),
        seconds: seconds / games as f64,
        speed_up: yardstick * games as f64 / seconds,
        nodes: nodes as f64 / games as f64,
    };
    group.contenders.iter().zip(totals).map(row).collect()
}

pub fn print(title: &str, rows: &[Row]) {
    println!("\n| {title:<22} | {:>8} | {:>11} | {:>8} |", "Each", "Speed-up", "Work");
    println!("|{:-<24}|{:->10}|{:->13}|{:->10}|", "", ":", ":", ":");
    for Row { name, seconds, speed_up, nodes } in rows {
        let nodes = if *nodes > 0.0 { figure(*nodes) } else { String::new() };
        println!(
            "| {name:<22} | {:>8} | {:>10}× | {nodes:>8} |",
            duration(*seconds),
            figure(*speed_up)
        );
    }
}

/// Three significant digits, in groups of three.
pub fn figure(value: f64) -> String {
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
