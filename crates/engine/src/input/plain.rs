//! A line's text in one spelling.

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
    let text: String = text.chars().filter_map(plain).collect();
    if !text.contains("e+") && !text.contains("E+") {
        return text;
    }
    let is_end = |c: char| !(c.is_alphanumeric() || c == '.' || c == '+');
    let rewritten = |part: &str| {
        let word = part.trim_end_matches(is_end);
        whole_number(word).map_or_else(|| part.to_owned(), |whole| whole + &part[word.len()..])
    };
    text.split_inclusive(is_end).map(rewritten).collect()
}

/// `1.900e+02`, as numpy writes it, is 190. `1.11111E+09` has lost digits, and is left alone.
fn whole_number(word: &str) -> Option<String> {
    let (digits, exponent) = scientific(word)?;
    let (whole, fraction) = digits.split_at_checked(exponent + 1)?;
    fraction.bytes().all(|digit| digit == b'0').then(|| whole.to_owned())
}

/// The digits and the exponent of a number such as `1.5E+09`.
pub(super) fn scientific(word: &str) -> Option<(String, usize)> {
    let (mantissa, exponent) = word.split_once("e+").or_else(|| word.split_once("E+"))?;
    let digits = mantissa.replacen('.', "", 1);
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    Some((digits, exponent.parse::<u8>().ok()?.into())).filter(|_| is_number)
}
