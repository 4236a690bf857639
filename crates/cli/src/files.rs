//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{Error, Output, Result};
use crate::runner::interrupt;
use dice_yut_engine::report::Message;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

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
        if existing.is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::Error::from(io::ErrorKind::ReadOnlyFilesystem).into());
        }
        interrupt::defer()?;
        let mut file = AtomicWriteFile::open(through_links(path)?)?;
        contents(&mut file)?;
        interrupt::check()?;
        Ok(file.commit()?)
    };
    attempt().map_err(|error| match error {
        Error::Io(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            msg!("cannot-write", name = path, error = &error).into()
        }
        other => other,
    })
}

/// Where a link leads, even if nothing is there yet.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(target);
    }
    fs::canonicalize(path)
}

pub(super) fn write_text(path: &Path, text: &str) -> Result<()> {
    write(path, |file| Ok(file.write_all(text.as_bytes())?))
}

pub(super) fn write_svg(path: &Path, picture: &str, out: Output) -> Result<()> {
    write_text(path, picture)?;
    if path.extension().is_some() && !has_extension(path, "svg") {
        out.warn(&t!(out.lang, "svg-misnamed", name = path));
    }
    Ok(())
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// The value of `--svg`. A slip such as `--svg solution.py` must not cost the user that file.
pub(super) fn svg_path(text: &str) -> Result<PathBuf, Message> {
    let path = PathBuf::from(text);
    let has_content =
        fs::metadata(&path).is_ok_and(|existing| existing.is_file() && existing.len() > 0);
    if has_content && !through_links(&path).is_ok_and(|target| has_extension(&target, "svg")) {
        Err(msg!("svg-would-replace"))
    } else {
        Ok(path)
    }
}
