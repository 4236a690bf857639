//! Reads what compilers, sanitizers and run-time systems say, for the line at fault.

use super::Clue;

const STDERR_LINES: usize = 12;
const EXCEPTION_LINES: usize = 4;
const MOST_WARNINGS: usize = 3;

/// Compiler warnings that can explain a crash or a wrong answer, by the flag that names them.
const TELLING_WARNINGS: [&str; 10] = [
    "return-type]",
    "uninitialized]",
    "array-bounds",
    "aggressive-loop-optimizations]",
    "infinite-recursion]",
    "empty-body]",
    "misleading-indentation]",
    "div-by-zero]",
    "unused-value]",
    "-Wformat=]",
];

/// The lines of stderr to show: the end, unless an exception's frames have pushed its name out.
pub(super) fn telling_lines(stderr: &str) -> Vec<String> {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    let shown = match exception(&lines) {
        Some(first) => &lines[first..lines.len().min(first + EXCEPTION_LINES)],
        None => &lines[lines.len().saturating_sub(STDERR_LINES)..],
    };
    shown.iter().map(|line| line.chars().take(400).collect()).collect()
}

/// Where an exception begins, in a language that lists the innermost frame first.
fn exception(lines: &[&str]) -> Option<usize> {
    let is_frame =
        |line: &str| line.starts_with(char::is_whitespace) && line.trim_start().starts_with("at ");
    let starts = |&index: &usize| !is_frame(lines[index - 1]) && is_frame(lines[index]);
    // The last, since Java lists the root cause last.
    (1..lines.len()).rfind(starts).map(|index| index - 1)
}

/// The cause of a crash, and the innermost line of `file` that led to it.
pub(crate) fn fault(stderr: &str, file: &str) -> Option<Clue> {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    let after = |marker: &str| {
        lines.iter().enumerate().find_map(|(index, line)| Some((index, line.split_once(marker)?.1)))
    };
    let first_line = |from: usize| lines[from..].iter().find_map(|line| line_in(line, file));
    let assertion = after("Assertion '").map(|(index, text)| (index, format!("assertion '{text}")));
    let (line, cause) = if let Some((index, cause)) = after("runtime error: ") {
        (first_line(index), cause.to_owned())
    } else if let Some((index, cause)) = assertion {
        (first_line(index), cause)
    } else if let Some((index, cause)) = after("terminate called after throwing an instance of ") {
        (
            first_line(index),
            format!(
                "{} {}",
                cause.trim_matches('\''),
                after("what(): ").map_or("", |it| it.1.trim())
            ),
        )
    } else if let Some((index, cause)) = after("ERROR: AddressSanitizer: ") {
        (first_line(index), cause.split(" on ").next().unwrap_or(cause).to_owned())
    } else if let Some((index, _)) = after("panicked at ") {
        (first_line(index), (*lines.get(index + 1)?).to_owned())
    } else if let Some(index) = exception(&lines) {
        let name =
            lines[index].split_once("\" ").filter(|_| lines[index].starts_with("Exception in"));
        (
            first_line(index),
            name.map_or(lines[index], |it| it.1).trim_start_matches("Caused by: ").to_owned(),
        )
    } else {
        // Python lists the innermost frame last, and the exception after it.
        let line = lines.iter().rev().find_map(|line| line_in(line, file))?;
        after("Traceback (most recent call last)")?;
        (Some(line), (*lines.last()?).to_owned())
    };
    Some(Clue::Fault { file: file.to_owned(), line, cause: cause.trim().to_owned() })
}

/// The number in `file:12` or `file", line 12`.
pub(crate) fn line_in(text: &str, file: &str) -> Option<u32> {
    let rest = text.rsplit_once(file)?.1;
    let digits = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
    digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

pub(crate) fn compiler_warnings(output: &str, file: &str) -> Vec<Clue> {
    let telling =
        output.lines().filter(|line| TELLING_WARNINGS.iter().any(|flag| line.contains(flag)));
    let clue = |text: &str| {
        let (place, text) = text.split_once("warning: ")?;
        Some(Clue::CompilerWarning {
            file: file.to_owned(),
            line: line_in(place, file)?,
            text: text.to_owned(),
        })
    };
    let mut clues: Vec<Clue> = telling.filter_map(clue).collect();
    clues.dedup();
    clues.truncate(MOST_WARNINGS);
    clues
}
