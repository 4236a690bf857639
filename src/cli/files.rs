//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

use super::interrupt;

/// Replaces `path` with what `contents` writes, only once all of it is written.
pub(super) fn write(
    path: &Path,
    contents: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let attempt = || {
        let existing = fs::metadata(path).ok();
        // A device or a pipe cannot be replaced, only written to. A folder fails here.
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return contents(&mut File::create(path)?);
        }
        ensure!(
            existing.is_none_or(|existing| !existing.permissions().readonly()),
            "it is read-only"
        );
        interrupt::defer()?;
        // Through a link, not over it.
        let mut file =
            AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))?;
        contents(&mut file)?;
        interrupt::check()?;
        Ok(file.commit()?)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

pub(super) fn write_text(path: &Path, text: &str) -> Result<()> {
    write(path, |file| Ok(file.write_all(text.as_bytes())?))
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// The value of `--svg`. A slip such as `--svg solution.py` must not cost the user that file.
pub(super) fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let has_content =
        fs::metadata(&path).is_ok_and(|existing| existing.is_file() && existing.len() > 0);
    if has_content && !has_extension(&path, "svg") {
        return Err("that file exists and is not an .svg, so it will not be replaced");
    }
    Ok(path)
}
