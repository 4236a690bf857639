//! Bytes to text, in the encodings that Korean and Western Windows programs save.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// UTF-16's byte order, if the first bytes of a file say that it is UTF-16.
pub(super) fn utf16(first_bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(first_bytes) {
        return (encoding != UTF_8).then_some(encoding);
    }
    // With no mark, the high bytes of digits and spaces give it away.
    let zeros = |parity: usize| {
        first_bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    (even.max(odd) > first_bytes.len() / 8).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// UTF-8 if it is valid, else CP949 (`EUC_KR` here), else Windows-1252, which takes any bytes.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    strictly(UTF_8)
        .or_else(|| strictly(EUC_KR))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// A whole file, less its byte-order mark.
pub(crate) fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode_with_bom_removal(bytes).0,
        None => decode_line(bytes),
    }
}

/// Unicode's line ends other than CR and LF.
pub(super) fn is_rare_line_end(c: char) -> bool {
    matches!(c, '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Full-width forms become ASCII, and invisible characters go.
pub(super) fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => {
            None
        }
        '\0' | '\x1A' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '、' => Some(','),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}
