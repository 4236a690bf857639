//! The README's two charts.

use std::fmt::Write;

use plotters::prelude::*;

use crate::ladder::RUNGS;
use crate::saved::Times;
use crate::table::{Row, duration, figure};
use crate::{GROWTH, LENGTHS};

const LONGEST_BAR: f64 = 310.0;
const FONT: &str = "Helvetica, Arial, sans-serif";

/// Time against the number of rolls, both on a log scale.
pub(crate) fn growth(times: &Times) -> String {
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
    mesh.x_label_formatter(&|it| figure(*it))
        .y_label_formatter(&|it| duration(*it))
        .draw()
        .unwrap();
    let colours = [(184, 74, 0), (143, 57, 133), (11, 92, 173), (0, 112, 79)];
    for ((contender, most), (red, green, blue)) in GROWTH.into_iter().zip(colours) {
        let point = |turns: usize| {
            let time = times.get(&format!("growth/{}/{turns}", contender.name));
            (f64::from(u8::try_from(turns).unwrap()), time.expect("it needs a whole run").mean)
        };
        let points: Vec<_> = LENGTHS.into_iter().filter(|&it| it <= most).map(point).collect();
        let (colour, end) = (RGBColor(red, green, blue), points[points.len() - 1]);
        chart.draw_series(LineSeries::new(points, colour.stroke_width(3))).unwrap();
        let font = (FONT, 18, FontStyle::Bold).into_font().color(&colour);
        chart
            .draw_series([EmptyElement::at(end) + Text::new(contender.name, (-10, -20), font)])
            .unwrap();
    }
    drop((chart, area));
    svg
}

/// A bar for each rung.
pub(crate) fn ladder(rows: &[Row]) -> String {
    let row = |name: &str| rows.iter().find(|row| row.name == name).expect("it needs a whole run");
    let rungs = RUNGS.iter().map(|(idea, rung)| (idea, row(rung.name)));
    let rungs = rungs.map(|(idea, it)| (idea, row("dfs").seconds.over(it.seconds), it.states));
    let top = rungs.clone().map(|(_, speed_up, _)| speed_up.high).fold(1.0, f64::max);
    let (mut bars, mut y) = (String::new(), 66);
    for (idea, speed_up, states) in rungs {
        let [low, length, high] =
            [speed_up.low, speed_up.mean, speed_up.high].map(|it| LONGEST_BAR * it / top);
        let (speed_up, states) = (figure(speed_up.mean), figure(states));
        let interval = format!("M{:.1} {}H{:.1}", 240.0 + low, y + 11, 240.0 + high);
        let (text, end) = (y + 16, 246.0 + high);
        let _ = writeln!(
            bars,
            r##"<text x="20" y="{text}">{idea}</text><rect x="240" y="{y}" width="{length:.1}" height="22" rx="3" fill="#7db7f5"/><path d="{interval}" stroke="#1f2328" stroke-width="3"/><text x="{end:.1}" y="{text}" font-weight="bold">{speed_up}×</text><text x="700" y="{text}" text-anchor="end" fill="#59636e">{states}</text>"##
        );
        y += 30;
    }
    let height = y + 10;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {height}" width="720" role="img" font-family="{FONT}" font-size="14" fill="#1f2328">
<title>What each idea buys</title>
<rect x="0.5" y="0.5" width="719" height="{}" rx="10" fill="#fff" stroke="#d1d9e0"/>
<text x="20" y="30" font-size="17" font-weight="bold">What each idea buys</text>
<g fill="#59636e"><text x="20" y="54">Each adds to the last</text><text x="240" y="54">Times dfs on ten rolls, with its 95% interval</text><text x="700" y="54" text-anchor="end">States tried</text></g>
{bars}</svg>
"##,
        height - 1
    )
}
