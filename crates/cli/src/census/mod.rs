//! `yut census`: a summary of all ten-roll games.

mod export;

use std::path::PathBuf;

use super::{Output, Result};
use crate::report::census::{self, CensusReport};
use dice_yut::{Census, Summary};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: &Args, out: Output) -> Result<()> {
    let summary = if let Some(path) = &args.out {
        let format = export::Format::of(path)?;
        let census = Census::new();
        export::write(path, format, &census, out.lang)?;
        census.summary()
    } else {
        Summary::without_a_table()
    };
    out.show(&CensusReport::from(&summary), || census::doc(&summary, out.lang))
}
