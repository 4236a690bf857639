//! `yut mistakes`: the catalogue, with examples and shares worked out by the census.

use super::{Output, Result};
use dice_yut::Census;
use dice_yut_engine::mistakes::listing::{Entry, examples};
use dice_yut_engine::report::join;
use dice_yut_engine::report::listing::MistakesReport;

#[derive(clap::Args)]
pub(super) struct Args {
    id: Option<String>,
}

pub(super) fn run(args: &Args, out: Output) -> Result<()> {
    let (wanted, others): (Vec<_>, Vec<_>) = examples()
        .into_iter()
        .partition(|(part, _)| args.id.as_ref().is_none_or(|id| id == part.id()));
    if wanted.is_empty() {
        let ids = others.iter().map(|(part, _)| format!("\n  {}", part.id()));
        let said = t!(out.lang, "no-such-mistake", id = args.id.as_deref().unwrap_or_default());
        return Err(super::Error::Worded(said + &join(ids, "")));
    }
    let truth = Census::new();
    let entries: Vec<Entry> =
        wanted.into_iter().filter_map(|example| Entry::new(example, &truth)).collect();
    let report = MistakesReport::new(&entries, out.result_lang);
    out.show(&report, || report.doc(&entries, out.lang))
}
