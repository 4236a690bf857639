//! The ladder as a bar chart, for the README.

use std::fmt::Write;

use crate::ladder::RUNGS;
use crate::table::{Row, figure};

const LONGEST_BAR: f64 = 310.0;

pub fn svg(rows: &[Row]) -> String {
    let top = rows.iter().map(|row| row.speed_up).fold(1.0, f64::max);
    let (mut bars, mut y) = (String::new(), 66);
    for (row, rung) in rows.iter().zip(&RUNGS) {
        let length = (LONGEST_BAR * row.speed_up / top).max(2.0);
        let (idea, speed_up, nodes) = (rung.idea, figure(row.speed_up), figure(row.nodes));
        let (text, end) = (y + 16, 246.0 + length);
        let _ = writeln!(
            bars,
            r##"<text x="20" y="{text}">{idea}</text><rect x="240" y="{y}" width="{length:.1}" height="22" rx="3" fill="#0b5cad"/><text x="{end:.1}" y="{text}" font-weight="bold">{speed_up}×</text><text x="700" y="{text}" text-anchor="end" fill="#59636e">{nodes}</text>"##
        );
        y += 30;
    }
    let height = y + 10;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {height}" width="720" role="img" font-family="Helvetica, Arial, sans-serif" font-size="14" fill="#1f2328">
<title>What each idea buys</title>
<rect x="0.5" y="0.5" width="719" height="{}" rx="10" fill="#fff" stroke="#d1d9e0"/>
<text x="20" y="30" font-size="17" font-weight="bold">What each idea buys</text>
<g fill="#59636e"><text x="20" y="54">Each adds to the last</text><text x="240" y="54">Speed-up on random ten-roll games</text><text x="700" y="54" text-anchor="end">Nodes or states</text></g>
{bars}</svg>
"##,
        height - 1
    )
}
