//! The board and a play, as text and as SVG.

pub(crate) mod svg;
pub(crate) mod text;
