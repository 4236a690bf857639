//! `cargo bench`: criterion's timings and plots, and then tables of speed-ups.
//!
//! Every timed call has its answer checked. `YUT_CHARTS=docs` also redraws the README's charts.

mod charts;
mod contenders;
mod games;
mod growth;
mod ladder;
mod peer;
mod table;
mod timings;
mod twins;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use contenders::{Contender, DFS, MEMO, PRUNED};
use criterion::{Criterion, SamplingMode};
use dice_yut::{Census, JUDGE_TURNS};
use games::Games;
use table::Row;
use timings::Timings;

/// These are timed on ten rolls, after the ladder. Add your own solver here, as
/// `Contender::new("mine", mine::solve)`.
const RIVALS: &[Contender] = &[twins::TWINS, peer::RPID, PRUNED];

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(timings::SAMPLES)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .nresamples(10_000)
        .configure_from_args();
    if timings::flag_value("--save-baseline").as_deref() == Some("new") {
        eprintln!(
            "warning: criterion cannot keep a baseline named `new`, which is its name for the latest \
             run. Choose another name to compare with this run later."
        );
    }

    let mut timings = Timings::default();
    let ladder_and_rivals = [&ladder::RUNGS.map(|(_, rung)| rung), RIVALS].concat();
    let (random, full_of_ties) = (Games::random(JUDGE_TURNS), Games::full_of_ties());
    let ten_rolls = compare("ten-rolls", &ladder_and_rivals, &random, &mut criterion, &mut timings);
    let ties = compare("ties", &[DFS, MEMO, PRUNED], &full_of_ties, &mut criterion, &mut timings);
    time_census(&random, &mut criterion);
    growth::time(&mut criterion, &mut timings);
    criterion.final_summary();

    table::print("ten-rolls", &ten_rolls);
    table::print("ties", &ties);
    table::print_growth(&timings);
    if let Some(folder) = std::env::var_os("YUT_CHARTS").map(PathBuf::from) {
        fs::write(folder.join("ladder.svg"), charts::ladder(&ten_rolls)).unwrap();
        fs::write(folder.join("growth.svg"), charts::growth(&timings)).unwrap();
    }
}

/// Times `contenders` on the same games. Returns a row for each that criterion's filter let run.
fn compare(
    group_name: &str,
    contenders: &[Contender],
    games: &Games,
    criterion: &mut Criterion,
    timings: &mut Timings,
) -> Vec<Row> {
    let mut group = criterion.benchmark_group(group_name);
    group.sampling_mode(SamplingMode::Flat);
    let mut rows = Vec::new();
    for &contender in contenders {
        let name = contender.name;
        let id = format!("{group_name}/{name}");
        group.bench_function(name, |bencher| games.time(contender, &id, bencher, timings));
        if let Some(seconds) = timings.seconds(&id) {
            rows.push(Row { name, seconds, expansions: games.mean_expansions(contender) });
        }
    }
    rows
}

/// Times the solving of all ten-roll games, and checks the answers to `games` among them.
fn time_census(games: &Games, criterion: &mut Criterion) {
    criterion.bench_function("census", |bencher| {
        // The answers are worked out before the clock starts.
        games.answers();
        bencher.iter(|| {
            let census = Census::new();
            games.check("census", |game| census.score(game).expect("the game has ten rolls"));
        });
    });
}
