//! Another program's output, made safe and short enough to print.

use crate::input::decode_line;

const LONGEST_LINE: usize = 200;

/// Escapes control characters, so that they cannot drive the user's terminal.
pub(super) fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars().take(LONGEST_LINE) {
        let reorders_text = matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        match c {
            '\t' => shown.push_str("    "),
            _ if c.is_control() || reorders_text => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    if text.chars().nth(LONGEST_LINE).is_some() {
        shown.push('…');
    }
    shown
}

/// The lines of some output, escaped.
pub(super) fn lines(bytes: &[u8]) -> Vec<String> {
    decode_line(bytes).trim_end().lines().map(escaped).collect()
}
