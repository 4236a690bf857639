//! `yut board`: the board as a drawing, a table or a picture.

use std::path::PathBuf;

use super::{Output, Result, files, output};
use crate::report::board::{self, BoardReport};
use dice_yut_engine::report::svg;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long)]
    table: bool,

    #[arg(long, value_name = "FILE", value_parser = files::svg_path)]
    svg: Option<PathBuf>,
}

pub(super) fn run(args: &Args, out: Output) -> Result<()> {
    if let Some(path) = &args.svg {
        files::write_svg(path, &svg::board(out.lang), out)?;
    }
    if out.json || args.table {
        out.show(&BoardReport::new(), || board::table(out.lang))
    } else {
        output::print(&board::drawing(out.lang))
    }
}
