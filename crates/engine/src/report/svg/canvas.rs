//! The few SVG elements that the picture is made of.

use std::fmt::{Display, Write};

use super::layout::{Point, WIDTH};

pub(super) const INK: &str = "#1f2328";
pub(super) const MUTED: &str = "#59636e";
pub(super) const PAPER: &str = "#ffffff";
pub(super) const HIGHLIGHT: &str = "#ffe27a";

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub size: f64,
    pub fill: &'static str,
    pub bold: bool,
    pub centred: bool,
}

impl Font {
    pub(super) const BODY: Self = Self { size: 19.0, fill: INK, bold: false, centred: false };
    pub(super) const NOTE: Self = Self { fill: MUTED, ..Self::BODY };
    pub(super) const FIGURE: Self = Self { centred: true, ..Self::BODY };
}

#[derive(Default)]
pub(super) struct Canvas(String);

impl Canvas {
    pub(super) fn path(&mut self, data: impl Display, style: impl Display) {
        let _ = writeln!(self.0, r#"<path d="{data}" {style}/>"#);
    }

    pub(super) fn circle(&mut self, Point(x, y): Point, radius: f64, style: impl Display) {
        let _ = writeln!(self.0, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" {style}/>"#);
    }

    /// Text whose middle line passes through the point.
    pub(super) fn text(
        &mut self,
        Point(x, y): Point,
        Font { size, fill, bold, centred }: Font,
        text: impl Display,
    ) {
        // Not every viewer honours `dominant-baseline`.
        let baseline = y + 0.35 * size;
        let weight = if bold { r#" font-weight="bold""# } else { "" };
        let anchor = if centred { r#" text-anchor="middle""# } else { "" };
        let text = escaped(text);
        let _ = writeln!(
            self.0,
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" fill="{fill}"{weight}{anchor}>{text}</text>"#
        );
    }

    /// The document, on its own white card so that it reads on a page of any colour.
    pub(super) fn finish(self, title: &str, height: f64) -> String {
        let (card_width, card_height, title) = (WIDTH - 2.0, height - 2.0, escaped(title));
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" height="{height}" role="img" font-family="Helvetica, Arial, 'Malgun Gothic', 'Apple SD Gothic Neo', 'Noto Sans CJK KR', sans-serif">
<title>{title}</title>
<rect x="1" y="1" width="{card_width}" height="{card_height}" rx="16" fill="{PAPER}" stroke="#d1d9e0" stroke-width="2"/>
{}</svg>
"##,
            self.0
        )
    }
}

fn escaped(text: impl Display) -> String {
    text.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) fn paint(fill: &str, stroke: &str, width: f64) -> String {
    format!(r#"fill="{fill}" stroke="{stroke}" stroke-width="{width}""#)
}
