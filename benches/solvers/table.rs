//! The tables that end a run, in Markdown.

use dice_yut_testing::timing::{duration, figure};

use crate::contenders::{DFS, PRUNED};
use crate::growth::{self, Length};
use crate::measure::{Row, find};
use crate::twins::TWINS;

/// Prints each row's idea, time and work, and how many times as fast it is as `dfs` and as `memo`.
pub(crate) fn print(title: &str, rows: &[Row]) {
    if rows.is_empty() {
        return;
    }
    println!("\n{title}\n");
    println!(
        "| Name        | {:<31} | Per game | Times `dfs` | Times `memo` | {:>17} |",
        "Idea", "Work"
    );
    println!("|---|---|--:|--:|--:|--:|");
    for row in rows {
        let times_dfs = find(rows, DFS.name).map(|dfs| figure(row.times(dfs)));
        println!(
            "| {:<11} | {:<31} | {:>8} | {:>11} | {:>12} | {:>17} |",
            format!("`{}`", row.contender.name),
            row.contender.idea,
            duration(row.seconds),
            times_dfs.unwrap_or_default(),
            figure(row.times_memo.unwrap_or(1.0)),
            format!("{} {}", figure(row.work), row.contender.counts),
        );
    }
}

/// Prints a row for each length: each contender's time, and then two ratios.
pub(crate) fn print_growth(lengths: &[Length]) {
    if lengths.is_empty() {
        return;
    }
    println!("\ngrowth: the time for one random game. `twins` is the best search with no cache\n");
    let names =
        growth::CONTENDERS.map(|(contender, _)| format!("{:>8}", format!("`{}`", contender.name)));
    println!("| Rolls | {} | `memo`, times `twins` | `pruned`, times `memo` |", names.join(" | "));
    println!("{}|", "|--:".repeat(names.len() + 3));
    for Length { turns, rows } in lengths {
        print!("| {turns:>5} |");
        for (contender, _) in growth::CONTENDERS {
            let time = find(rows, contender.name).map(|row| duration(row.seconds));
            print!(" {:>8} |", time.unwrap_or_default());
        }
        let times_memo = |name| find(rows, name)?.times_memo;
        let memo_times_twins = times_memo(TWINS.name).map(|ratio| figure(1.0 / ratio));
        let pruned_times_memo = times_memo(PRUNED.name).map(figure);
        println!(
            " {:>21} | {:>22} |",
            memo_times_twins.unwrap_or_default(),
            pruned_times_memo.unwrap_or_default()
        );
    }
}
