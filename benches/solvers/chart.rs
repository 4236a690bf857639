//! The ladder as a bar chart, for the README.

use std::fmt::Write;

use crate::ladder::{RUNGS, TOP};
use crate::table::{Row, figure};

const LONGEST_BAR: f64 = 310.0;

pub(crate) fn svg(rows: &[Row]) -> String {
    let row = |name: &str| rows.iter().find(|row| row.name == name).expect("it needs every rung");
    let rungs = RUNGS.iter().map(|rung| (rung.name, rung.idea)).chain([TOP]);
    let rungs = rungs.map(|(name, idea)| (idea, row(name).speed_up(row("dfs")), row(name).nodes));
    let top = rungs.clone().map(|(_, speed_up, _)| speed_up.high).fold(1.0, f64::max);
    let (mut bars, mut y) = (String::new(), 66);
    for (idea, speed_up, nodes) in rungs {
        let [low, length, high] =
            [speed_up.low, speed_up.mean, speed_up.high].map(|it| LONGEST_BAR * it / top);
        let (speed_up, nodes) = (figure(speed_up.mean), figure(nodes));
        let interval = format!("M{:.1} {}H{:.1}", 240.0 + low, y + 11, 240.0 + high);
        let (text, end) = (y + 16, 246.0 + high);
        let _ = writeln!(
            bars,
            r##"<text x="20" y="{text}">{idea}</text><rect x="240" y="{y}" width="{length:.1}" height="22" rx="3" fill="#7db7f5"/><path d="{interval}" stroke="#1f2328" stroke-width="3"/><text x="{end:.1}" y="{text}" font-weight="bold">{speed_up}×</text><text x="700" y="{text}" text-anchor="end" fill="#59636e">{nodes}</text>"##
        );
        y += 30;
    }
    let height = y + 10;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {height}" width="720" role="img" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="#1f2328">
<title>What each idea buys</title>
<rect x="0.5" y="0.5" width="719" height="{}" rx="10" fill="#fff" stroke="#d1d9e0"/>
<text x="20" y="30" font-size="17" font-weight="bold">What each idea buys</text>
<g fill="#59636e"><text x="20" y="54">Each adds to the last</text><text x="240" y="54">Speed-up over dfs, with its 95% interval</text><text x="700" y="54" text-anchor="end">Nodes or states</text></g>
{bars}</svg>
"##,
        height - 1
    )
}
