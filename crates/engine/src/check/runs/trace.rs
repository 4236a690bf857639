//! Reads what compilers, sanitizers and crashing programs print, to find the line at fault.

use crate::check::protocol::Fault;

/// The lines that are shown from the end of stderr, where most languages put the cause of a crash.
const STDERR_LINES: usize = 12;
/// The lines that are shown of a Java or JavaScript exception: its name, and its innermost frames.
const EXCEPTION_LINES: usize = 4;
/// The characters that are kept of one line, so that a flood of output cannot fill the report.
const LINE_CHARACTERS: usize = 400;
/// The compiler warnings that are shown. Later ones mostly follow from the first few.
const MOST_WARNINGS: usize = 3;

/// The compiler warnings that can explain a crash or a wrong answer, by the flag that names each.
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

/// The lines of `stderr` that are worth showing: the start of an exception, or else the last lines.
pub(in crate::check) fn telling_lines(stderr: &str) -> Vec<String> {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    let shown = match start_of_exception(&lines) {
        Some(first) => &lines[first..lines.len().min(first + EXCEPTION_LINES)],
        None => &lines[lines.len().saturating_sub(STDERR_LINES)..],
    };
    shown.iter().map(|line| line.chars().take(LINE_CHARACTERS).collect()).collect()
}

/// The index of the line that names a Java or JavaScript exception. Frames such as `    at f(…)`
/// follow that line. We take the last such line, since Java lists the root cause last.
fn start_of_exception(lines: &[&str]) -> Option<usize> {
    let is_frame =
        |line: &str| line.starts_with(char::is_whitespace) && line.trim_start().starts_with("at ");
    lines.windows(2).rposition(|pair| !is_frame(pair[0]) && is_frame(pair[1]))
}

/// The cause of a crash, and the innermost line of `file` that led to it.
pub(in crate::check) fn fault(stderr: &str, file: &str) -> Option<Fault> {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    // Most tools name the cause first, and then list the frames from the innermost outwards.
    if let Some((index, cause)) = cause_before_its_frames(&lines) {
        let line = lines[index..].iter().find_map(|text| line_number_in(text, file));
        return Some(Fault { line, cause: cause.trim().to_owned() });
    }
    // Python lists the innermost frame last, and names the exception after it.
    if !stderr.contains("Traceback (most recent call last)") {
        return None;
    }
    let line = lines.iter().rev().find_map(|text| line_number_in(text, file))?;
    Some(Fault { line: Some(line), cause: lines.last()?.trim().to_owned() })
}

/// The index of the line where the report of a crash begins, and the cause that the report gives.
fn cause_before_its_frames(lines: &[&str]) -> Option<(usize, String)> {
    // The undefined behaviour sanitizer.
    if let Some((index, cause)) = text_after(lines, "runtime error: ") {
        return Some((index, cause.to_owned()));
    }
    // A failed bounds check in the C++ library.
    if let Some((index, condition)) = text_after(lines, "Assertion '") {
        return Some((index, format!("assertion '{condition}")));
    }
    // A C++ exception that nothing caught.
    if let Some((index, name)) =
        text_after(lines, "terminate called after throwing an instance of ")
    {
        let message = text_after(lines, "what(): ").map_or("", |(_, message)| message.trim());
        return Some((index, format!("{} {message}", name.trim_matches('\''))));
    }
    // The address sanitizer, as in "heap-buffer-overflow on address 0x…".
    if let Some((index, report)) = text_after(lines, "ERROR: AddressSanitizer: ") {
        let cause = report.split_once(" on ").map_or(report, |(cause, _)| cause);
        return Some((index, cause.to_owned()));
    }
    // A Rust panic has its message on the next line.
    if let Some((index, _)) = text_after(lines, "panicked at ") {
        return Some((index, (*lines.get(index + 1)?).to_owned()));
    }
    // A Java or JavaScript exception. Java puts `Exception in thread "main" ` before its name.
    let index = start_of_exception(lines)?;
    let mut cause = lines[index];
    if cause.starts_with("Exception in")
        && let Some((_, name)) = cause.split_once("\" ")
    {
        cause = name;
    }
    Some((index, cause.trim_start_matches("Caused by: ").to_owned()))
}

/// The index of the first line that has `marker` in it, and the rest of that line.
fn text_after<'a>(lines: &[&'a str], marker: &str) -> Option<(usize, &'a str)> {
    for (index, line) in lines.iter().enumerate() {
        if let Some((_, rest)) = line.split_once(marker) {
            return Some((index, rest));
        }
    }
    None
}

/// The 12 in `file:12` or in `file", line 12`.
fn line_number_in(text: &str, file: &str) -> Option<usize> {
    let (before, after) = text.rsplit_once(file)?;
    let is_end_of_a_longer_name = before.ends_with(char::is_alphanumeric);
    if is_end_of_a_longer_name {
        return None;
    }
    let rest = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

/// The warnings about `file`, among what a compiler `said`, that could explain a failure.
pub(in crate::check) fn compiler_warnings(said: &str, file: &str) -> Vec<Fault> {
    let mut warnings = Vec::new();
    for line in said.lines() {
        if TELLING_WARNINGS.iter().any(|flag| line.contains(flag)) {
            warnings.extend(compiler_message(line, "warning: ", file));
        }
    }
    warnings.dedup();
    warnings.truncate(MOST_WARNINGS);
    warnings
}

/// Reads a line such as `file:12:3: error: cause`, where `kind` is `error: `.
fn compiler_message(text: &str, kind: &str, file: &str) -> Option<Fault> {
    let (place, cause) = text.split_once(kind)?;
    Some(Fault { line: Some(line_number_in(place, file)?), cause: cause.to_owned() })
}

/// The first error in `file`, among what a compiler `said`.
pub(in crate::check) fn first_error(said: &str, file: &str) -> Option<Fault> {
    if let Some(fault) = said.lines().find_map(|line| compiler_message(line, "error: ", file)) {
        return Some(fault);
    }
    // Python, Node and rustc put the place and the cause on different lines.
    let line = said.lines().find_map(|text| line_number_in(text, file))?;
    let cause = said.lines().find(|text| text.to_lowercase().contains("error"));
    Some(Fault { line: Some(line), cause: cause.unwrap_or_default().to_owned() })
}

/// Whether the compiler's first error is a missing semicolon.
pub(in crate::check) fn lacks_a_semicolon(said: &str) -> bool {
    let first_error = said.lines().find_map(|line| line.split_once("error: "));
    first_error.is_some_and(|(_, cause)| cause.starts_with("expected") && cause.contains(';'))
}

/// Whether the compiler's first error is a global that is named like something in namespace `std`.
pub(in crate::check) fn has_name_clash(said: &str) -> bool {
    let first_error = said.lines().find(|line| line.contains("error: "));
    first_error.is_some_and(|line| line.contains("is ambiguous")) && said.contains("std::")
}

/// Whether a program `said` that a file which it tried to open is not there.
pub(in crate::check) fn misses_a_file(said: &str) -> bool {
    const SIGNS: [&str; 5] =
        ["No such file", "FileNotFound", "NoSuchFile", "ENOENT", "cannot find the"];
    said.lines().any(|line| {
        // Python says this when the program itself is missing, which is another matter.
        let misses_the_program = line.contains("can't open file");
        !misses_the_program && SIGNS.iter().any(|sign| line.contains(sign))
    })
}
