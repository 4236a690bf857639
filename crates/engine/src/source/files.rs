//! The files that a source seems to open, and which of them a check can *serve*: put in the scratch
//! folder where the program runs.

use std::path::{Component, Path, PathBuf};

use super::Source;
use super::lexer::{Kind, Token};

/// The most folders that the path of a served file may go up. Each job pays for that many folders,
/// and four are enough for the layouts of the usual IDEs.
pub const SERVED_DEPTH: usize = 4;

/// Parts of the names of functions and types that open a file, such as `freopen` and `FileReader`.
const OPENERS: [&str; 6] = ["open", "stream", "File", "Path", "join", "read"];

impl Source {
    /// The strings that may be paths, on the lines that seem to open a file.
    pub(crate) fn opened_paths(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for line in self.tokens().chunk_by(|a, b| a.line == b.line) {
            if !OPENERS.iter().any(|opener| has_a_word_with(line, opener)) {
                continue;
            }
            // In `__dirname + "/input.txt"`, the slash does not make the path absolute.
            let starts_from_own_folder = has_a_word_with(line, "__");
            for token in line {
                let Some(mut text) = token.quoted() else { continue };
                if starts_from_own_folder {
                    text = text.trim_start_matches('/');
                }
                // As in `open(path, "rb", encoding="utf-8")`.
                let is_a_mode_or_encoding = text.len() <= 2 || text.starts_with("utf");
                if !is_a_mode_or_encoding {
                    paths.push(text.to_owned());
                }
            }
        }
        paths
    }
}

fn has_a_word_with(line: &[Token], part: &str) -> bool {
    line.iter().any(|token| token.kind == Kind::Word && token.text.contains(part))
}

/// `path` without its `.` parts, if it names a file that stays inside a job's scratch folder.
pub fn servable(path: &str) -> Option<String> {
    let path: PathBuf =
        Path::new(path).components().filter(|part| *part != Component::CurDir).collect();
    let ups = path.components().take_while(|part| *part == Component::ParentDir).count();
    let stays_inside = ups <= SERVED_DEPTH
        && path.components().skip(ups).all(|part| matches!(part, Component::Normal(_)));
    (stays_inside && path.file_name().is_some()).then(|| path.display().to_string())
}
