//! The full study, `cargo bench --bench solvers`: the ladder, other solvers, and the census.
//!
//! Every timed call has its answer checked. `YUT_CHARTS=docs` also redraws the README's charts.

mod charts;
mod contenders;
mod growth;
mod ladder;
mod measure;
mod peer;
mod table;
mod twins;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use contenders::{Contender, DFS, MEMO, PRUNED};
use criterion::{BenchmarkId, Criterion, SamplingMode};
use dice_yut::{Census, JUDGE_TURNS, Roll};
use dice_yut_testing::{Games, known_cases, random_games};
use measure::Row;

/// These are timed on ten rolls, after the ladder. Add your own solver here, as
/// `Contender::new("mine", mine::solve)`.
const RIVALS: &[Contender] = &[ladder::BOTTOM_UP, twins::TWINS, peer::RPID, PRUNED];

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .nresamples(10_000)
        // Two runs of the same code can differ this much. `scripts/compare` sees smaller changes.
        .noise_threshold(0.25)
        .configure_from_args();

    let ladder_and_rivals = [ladder::RUNGS, RIVALS].concat();
    let ten_rolls =
        compare(&mut criterion, "ten-rolls", &ladder_and_rivals, &Games::random(JUDGE_TURNS));
    let ties = compare(&mut criterion, "ties", &[DFS, MEMO, PRUNED], &games_full_of_ties());
    time_census(&mut criterion);
    let lengths = growth::time(&mut criterion);
    criterion.final_summary();

    table::print(
        "ten-rolls: random games. Up to `bounded`, each row adds to the one above",
        &ten_rolls,
    );
    table::print("ties: games of ten rolls in which one roll comes seven times or more", &ties);
    table::print_growth(&lengths);
    if let Some(folder) = std::env::var_os("YUT_CHARTS").map(PathBuf::from) {
        let (ladder, growth) = (charts::ladder(&ten_rolls), charts::growth(&lengths));
        fs::write(folder.join("ladder.svg"), ladder).unwrap();
        fs::write(folder.join("growth.svg"), growth).unwrap();
    }
}

/// Times `contenders` on the same games. Returns a row for each that criterion's filter let run.
fn compare(
    criterion: &mut Criterion,
    group_name: &str,
    contenders: &[Contender],
    games: &Games<Roll>,
) -> Vec<Row> {
    let mut group = criterion.benchmark_group(group_name);
    group.sampling_mode(SamplingMode::Flat);
    let mut rows = Vec::new();
    for &contender in contenders {
        let id = BenchmarkId::from_parameter(contender.name);
        rows.extend(measure::time(&mut group, id, contender, games));
    }
    rows
}

/// 300 games of ten rolls in which one roll comes seven times or more, so that many plays lead to
/// the same state.
fn games_full_of_ties() -> Games<Roll> {
    let mut games = random_games::<Roll>(100_000, JUDGE_TURNS);
    games.retain(|game| {
        let times_rolled = |face| game.iter().filter(|&&roll| roll == face).count();
        Roll::ALL.into_iter().any(|face| times_rolled(face) >= 7)
    });
    games.truncate(300);
    Games::new(games)
}

/// Times the solving of all ten-roll games, by the wall clock, and checks the known answers.
fn time_census(criterion: &mut Criterion) {
    let cases = known_cases();
    let mut group = criterion.benchmark_group("census");
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("all-games", |bencher| {
        bencher.iter(|| {
            let census = Census::new();
            for (game, answer) in &cases {
                assert_eq!(census.score(game), Some(*answer), "the census is wrong on {game:?}");
            }
        });
    });
}
