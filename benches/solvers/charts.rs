//! The README's two charts, as SVG.

use std::fmt::Write;

use dice_yut_testing::timing::{duration, figure};
use plotters::prelude::*;

use crate::contenders::{Contender, DFS};
use crate::growth::{self, LENGTHS, Length};
use crate::ladder::RUNGS;
use crate::measure::{Row, find};

const FONT: &str = "Helvetica, Arial, sans-serif";
const NEEDS_A_WHOLE_RUN: &str = "the charts need the whole benchmark: run it with no filter";

/// Where the ladder's bars begin, in pixels. The longest label fits to the left of that.
const BARS_LEFT: f64 = 315.0;

/// The length of the longest bar, in pixels. It leaves room for two figures on its right.
const LONGEST_BAR: f64 = 205.0;

/// The time for one game against its number of rolls, both on a log scale.
pub(crate) fn growth(lengths: &[Length]) -> String {
    assert!(lengths.len() == LENGTHS.len(), "{NEEDS_A_WHOLE_RUN}");
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (720, 420)).into_drawing_area();
    area.fill(&WHITE).unwrap();
    let rolls =
        (3.8..130.0).log_scale().with_key_points(vec![4., 6., 8., 10., 14., 20., 30., 50., 100.]);
    let mut chart = ChartBuilder::on(&area)
        .caption("Time for one game, as games grow", (FONT, 21, FontStyle::Bold))
        .margin(14)
        .x_label_area_size(44)
        .y_label_area_size(60)
        .build_cartesian_2d(rolls, (1e-8..1e-1).log_scale())
        .unwrap();
    let mut mesh = chart.configure_mesh();
    mesh.label_style((FONT, 17)).light_line_style(TRANSPARENT).x_desc("Rolls");
    mesh.x_label_formatter(&|rolls| figure(*rolls))
        .y_label_formatter(&|seconds| duration(*seconds))
        .draw()
        .unwrap();

    let colours =
        [RGBColor(184, 74, 0), RGBColor(143, 57, 133), RGBColor(11, 92, 173), RGBColor(0, 112, 79)];
    for ((contender, most_turns), colour) in growth::CONTENDERS.into_iter().zip(colours) {
        let mut points = Vec::new();
        for length in lengths.iter().filter(|length| length.turns <= most_turns) {
            let row = find(&length.rows, contender.name).expect(NEEDS_A_WHOLE_RUN);
            points.push((f64::from(u8::try_from(length.turns).unwrap()), row.seconds));
        }
        let end = points[points.len() - 1];
        chart.draw_series(LineSeries::new(points, colour.stroke_width(3))).unwrap();
        let font = (FONT, 18, FontStyle::Bold).into_font().color(&colour);
        let label = EmptyElement::at(end) + Text::new(contender.name, (-10, -20), font);
        chart.draw_series([label]).unwrap();
    }
    drop((chart, area));
    svg
}

/// A bar for each rung of the ladder. Its length shows how many times as fast as `dfs` the rung is.
pub(crate) fn ladder(rows: &[Row]) -> String {
    let row = |name: &str| find(rows, name).expect(NEEDS_A_WHOLE_RUN);
    let speed_up = |name: &str| row(name).times(row(DFS.name));
    let highest = RUNGS.iter().map(|rung| speed_up(rung.name)).fold(1.0, f64::max);

    let mut bars = String::new();
    let mut top = 66;
    for &Contender { name, idea, counts, .. } in RUNGS {
        let length = LONGEST_BAR * speed_up(name) / highest;
        let (text_x, text_y) = (BARS_LEFT + length + 6.0, top + 16);
        let (times, work) = (figure(speed_up(name)), figure(row(name).work));
        let _ = writeln!(
            bars,
            r##"<text x="20" y="{text_y}" font-weight="bold" class="name">{name}</text><text x="100" y="{text_y}">{idea}</text><rect x="{BARS_LEFT}" y="{top}" width="{length:.1}" height="22" rx="3" fill="#7db7f5"/><text x="{text_x:.1}" y="{text_y}" font-weight="bold">{times}×</text><text x="700" y="{text_y}" text-anchor="end" fill="#59636e">{work} {counts}</text>"##
        );
        top += 30;
    }
    let height = top + 10;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {height}" width="720" role="img" font-family="{FONT}" font-size="14" fill="#1f2328">
<title>What each idea buys</title>
<rect x="0.5" y="0.5" width="719" height="{}" rx="10" fill="#fff" stroke="#d1d9e0"/>
<text x="20" y="30" font-size="17" font-weight="bold">What each idea buys</text>
<g fill="#59636e"><text x="20" y="54">Each adds to the last</text><text x="{BARS_LEFT}" y="54">Times as fast as dfs, on ten rolls</text><text x="700" y="54" text-anchor="end">Work</text></g>
{bars}</svg>
"##,
        height - 1
    )
}
