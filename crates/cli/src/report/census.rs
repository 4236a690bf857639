//! The census's summary.

use serde::Serialize;

use dice_yut::{Roll, Summary};
use dice_yut_engine::report::{Block, Doc, Lang, Table, grouped, join, numbers, spaced};

const BIN: u32 = 10;
const LONGEST_BAR: usize = 56;

#[derive(Serialize)]
pub(crate) struct CensusReport {
    games: usize,
    lowest: u32,
    highest: u32,
    mean: f64,
    median: u32,
    lowest_games: Vec<Vec<u8>>,
    highest_games: Vec<Vec<u8>>,
    histogram: Vec<Bar>,
}

#[derive(Serialize)]
struct Bar {
    score: u32,
    games: usize,
}

impl From<&Summary> for CensusReport {
    fn from(summary: &Summary) -> Self {
        let games = |games: &[[Roll; 10]]| games.iter().map(|game| numbers(game)).collect();
        Self {
            games: summary.games(),
            lowest: summary.lowest(),
            highest: summary.highest(),
            mean: summary.mean(),
            median: summary.median(),
            lowest_games: games(summary.lowest_games()),
            highest_games: games(summary.highest_games()),
            histogram: summary.histogram().map(|(score, games)| Bar { score, games }).collect(),
        }
    }
}

pub(crate) fn doc(summary: &Summary, lang: Lang) -> Doc {
    let by = |score: u32, games: &[[Roll; 10]]| {
        t!(
            lang,
            "census-by",
            score = score,
            games = join(games.iter().map(|game| spaced(game)), "; ")
        )
    };
    let mut doc = Doc::default();
    doc.fields(vec![
        (t!(lang, "census-games"), grouped(summary.games())),
        (t!(lang, "census-lowest"), by(summary.lowest(), summary.lowest_games())),
        (t!(lang, "census-highest"), by(summary.highest(), summary.highest_games())),
        (t!(lang, "census-mean"), format!("{:.2}", summary.mean())),
        (t!(lang, "census-median"), summary.median().to_string()),
    ]);

    let in_bin = |bin: u32| {
        summary.histogram().filter(|(score, _)| score / BIN == bin).map(|(_, games)| games).sum()
    };
    let bins: Vec<(u32, usize)> = (summary.lowest() / BIN..=summary.highest() / BIN)
        .map(|bin| (bin * BIN, in_bin(bin)))
        .collect();
    let tallest = bins.iter().map(|&(_, games)| games).max().unwrap_or(1);
    let rows = bins.into_iter().map(|(low, games)| {
        let length = (games * LONGEST_BAR + tallest / 2) / tallest;
        let bar = if length == 0 { ".".to_owned() } else { "#".repeat(length) };
        vec![format!("{low}-{}", low + BIN - 1), grouped(games), bar].into()
    });
    doc.gap().push(Block::Table(Table::new(
        vec![t!(lang, "column-score"), t!(lang, "census-games"), String::new()],
        "lrl",
        rows,
    )));
    doc
}
