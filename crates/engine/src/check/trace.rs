//! Reads what compilers, sanitizers and run-time systems say, for the line at fault.

use super::protocol::Fault;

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
pub(super) fn fault(stderr: &str, file: &str) -> Option<Fault> {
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
    Some(Fault { line, cause: cause.trim().to_owned() })
}

/// The number in `file:12` or `file", line 12`, where `file` is not the end of a longer name.
fn line_in(text: &str, file: &str) -> Option<usize> {
    let (_, rest) =
        text.rsplit_once(file).filter(|(before, _)| !before.ends_with(char::is_alphanumeric))?;
    let digits = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
    digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

pub(super) fn compiler_warnings(said: &str, file: &str) -> Vec<Fault> {
    let telling =
        said.lines().filter(|line| TELLING_WARNINGS.iter().any(|flag| line.contains(flag)));
    let mut warnings: Vec<Fault> =
        telling.filter_map(|line| located(line, "warning: ", file)).collect();
    warnings.dedup();
    warnings.truncate(MOST_WARNINGS);
    warnings
}

/// As in `file:12:3: error: cause`.
fn located(text: &str, kind: &str, file: &str) -> Option<Fault> {
    let (place, cause) = text.split_once(kind)?;
    Some(Fault { line: Some(line_in(place, file)?), cause: cause.to_owned() })
}

/// The first thing that a compiler refuses in `file`.
pub(super) fn first_error(said: &str, file: &str) -> Option<Fault> {
    said.lines().find_map(|line| located(line, "error: ", file)).or_else(|| {
        let line = said.lines().find_map(|line| line_in(line, file))?;
        let cause = said.lines().find(|line| line.to_lowercase().contains("error"));
        Some(Fault { line: Some(line), cause: cause.unwrap_or_default().to_owned() })
    })
}

pub(super) fn lacks_a_semicolon(said: &str) -> bool {
    let first = said.lines().find_map(|line| line.split_once("error: "));
    first.is_some_and(|(_, cause)| cause.starts_with("expected") && cause.contains(';'))
}

/// As when a global is named like something in namespace `std`.
pub(super) fn has_name_clash(said: &str) -> bool {
    let first = said.lines().find(|line| line.contains("error: "));
    first.is_some_and(|line| line.contains("is ambiguous")) && said.contains("std::")
}

/// An interpreter that misses the program itself says "can't open file", and a shell "not found".
pub(super) fn misses_a_file(said: &str) -> bool {
    let signs = ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "cannot find the"];
    said.lines().any(|line| {
        signs.iter().any(|sign| line.contains(sign)) && !line.contains("can't open file")
    })
}
