//! Source files: finding those in some folders, and reading one.

use std::fs;
use std::path::{Path, PathBuf};

use dice_yut_engine::input::decode;
use dice_yut_engine::report::{Message, join};
use dice_yut_engine::source::{Language, Source};

/// Each of them is built and run, so more than this is likely the wrong folder.
const MOST_SOURCES: usize = 500;
const LARGEST_SOURCE: u64 = 16 << 20;
const NOT_SOLUTIONS: [&str; 5] = ["node_modules", "target", "venv", "site-packages", "CMakeFiles"];

pub(crate) fn extensions() -> String {
    join(Language::ALL.map(|language| format!(".{}", language.facts().extensions[0])), " ")
}

pub(super) fn read(path: &Path) -> Result<Source, Message> {
    let name = path.display().to_string();
    let unreadable = |error| msg!("cannot-read", name = path, error = &error);
    let metadata = fs::metadata(path).map_err(unreadable)?;
    let language = Language::of_file(&name).ok_or_else(|| unknown_language(path))?;
    if !metadata.is_file() {
        // Opening a named pipe would wait for ever.
        return Err(msg!("cannot-read", name = path, error = msg!("skip-not-a-file")));
    } else if metadata.len() > LARGEST_SOURCE {
        return Err(msg!("source-too-large", name = path));
    }
    let text = decode::file(&fs::read(path).map_err(unreadable)?);
    Ok(Source { name, language, text: text.replace("\r\n", "\n").replace('\r', "\n") })
}

fn unknown_language(source: &Path) -> Message {
    let run_by = |command: &str| format!("{command}{}", source.display());
    let example = match source.extension().and_then(|it| it.to_str()) {
        Some("go") => run_by("go run "),
        Some("rb") => run_by("ruby "),
        Some("swift") => run_by("swift "),
        Some("cs") => run_by("dotnet run "),
        None | Some("exe" | "out") => run_by(if source.is_relative() { "./" } else { "" }),
        Some(_) => "ruby solution.rb".to_owned(),
    };
    msg!("unknown-language", name = source, extensions = extensions(), example = example)
}

#[derive(Default)]
pub(super) struct Found {
    pub sources: Vec<PathBuf>,
    /// Everything else, and why it is not checked.
    pub left_out: Vec<(String, Message)>,
}

/// Files stay in their order, and each folder gives its own, at any depth, by name.
pub(super) fn under(paths: &[PathBuf]) -> Result<Found, Message> {
    let mut found = Found::default();
    for path in paths {
        if path.is_dir() { found.add_folder(path)? } else { found.sources.push(path.clone()) }
    }
    match paths {
        [path, ..] if found.sources.is_empty() => {
            path.read_dir().map_err(|error| msg!("cannot-read", name = &**path, error = &error))?;
            Err(msg!("no-sources", name = &**path, extensions = extensions()))
        }
        _ => Ok(found),
    }
}

impl Found {
    fn add_folder(&mut self, folder: &Path) -> Result<(), Message> {
        let entries = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = match entries {
            Ok(entries) if !entries.is_empty() => entries,
            other => {
                let why = other.map_or_else(
                    |error| msg!("skip-unreadable", error = &error),
                    |_| msg!("skip-empty"),
                );
                self.left_out.push((folder.display().to_string(), why));
                return Ok(());
            }
        };
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (name, path) = (entry.file_name().display().to_string(), entry.path());
            let why = if name.starts_with('.') || NOT_SOLUTIONS.contains(&name.as_str()) {
                Some(msg!("skip-hidden"))
            } else if path.is_dir() && path.is_symlink() {
                // It may lead in a circle.
                Some(msg!("skip-link"))
            } else if path.is_dir() {
                self.add_folder(&path).map(|()| None)?
            } else if Language::of_file(&name).is_some() {
                self.sources.push(path.clone());
                None
            } else {
                Some(msg!("skip-unknown-kind"))
            };
            self.left_out.extend(why.map(|why| (path.display().to_string(), why)));
            if self.sources.len() > MOST_SOURCES {
                return Err(msg!("too-many-sources", most = MOST_SOURCES));
            }
        }
        Ok(())
    }
}
