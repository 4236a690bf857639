//! The source files in some folders.

use std::path::{Path, PathBuf};

use crate::report::Message;
use crate::runner::languages;

/// Each of them is built and run, so more than this is likely the wrong folder.
const MOST_SOURCES: usize = 500;
const NOT_SOLUTIONS: [&str; 5] = ["node_modules", "target", "venv", "site-packages", "CMakeFiles"];

/// Files stay in their order, and each folder gives its own, at any depth, by name.
pub(super) fn under(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Message> {
    let mut sources = Vec::new();
    for path in paths {
        let before = sources.len();
        if path.is_dir() {
            collect(path, &mut sources)?;
        } else {
            sources.push(path.clone());
        }
        if sources.len() == before {
            return Err(msg!("no-sources", name = &**path, extensions = languages::extensions()));
        }
    }
    Ok(sources)
}

fn collect(folder: &Path, sources: &mut Vec<PathBuf>) -> Result<(), Message> {
    let entries =
        folder.read_dir().map_err(|error| msg!("cannot-read", name = folder, error = &error))?;
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(std::fs::DirEntry::file_name);
    for entry in entries {
        let (name, path) = (entry.file_name().display().to_string(), entry.path());
        if name.starts_with('.') || NOT_SOLUTIONS.contains(&name.as_str()) {
            continue;
        }
        // A link to a folder is not followed, since it may lead in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            collect(&path, sources)?;
        } else if languages::of_file(&path).is_some() {
            sources.push(path);
        }
        if sources.len() > MOST_SOURCES {
            return Err(msg!("too-many-sources", most = MOST_SOURCES));
        }
    }
    Ok(())
}
