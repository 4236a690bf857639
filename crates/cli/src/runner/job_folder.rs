//! The folder that one job runs in, and the files that the program reads and writes there.
//!
//! Each job gets a new folder, so it never finds what an earlier job left.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Result;
use super::launcher::FileCopy;
use super::output::{self, OUTPUT_LIMIT};
use super::scratch::{self, ScratchFolder};
use dice_yut_engine::check::protocol::Ending;
use dice_yut_engine::source::SERVED_DEPTH;

/// The most that a program may write to files besides its answer, in MiB. That is room for a long
/// log, and little enough that several jobs at once do not fill a disk.
const MOST_MEGABYTES: u32 = 256;
/// How much of the end of each written file the engine gets. It looks there only for a score.
const TAIL_BYTES: u64 = 64;

/// The folder is removed when this value is dropped.
pub(super) struct JobFolder {
    root: ScratchFolder,
    /// The program's current folder. It lies several levels below the root, so that a path such as
    /// `../input.txt` still belongs to this job.
    working_folder: PathBuf,
    /// The files that we gave the program: the copies and its input.
    given: Vec<PathBuf>,
    output_file: Option<PathBuf>,
}

impl JobFolder {
    pub(super) fn inside(parent: &Path) -> Result<Self> {
        let root = ScratchFolder::inside(parent)?;
        let mut working_folder = root.path().to_owned();
        for _ in 0..SERVED_DEPTH {
            working_folder.push("in");
            fs::create_dir(&working_folder).map_err(scratch::cannot_write)?;
        }
        Ok(Self { root, working_folder, given: Vec::new(), output_file: None })
    }

    pub(super) fn add_copy(&mut self, copy: &FileCopy) -> io::Result<()> {
        let path = self.working_folder.join(&copy.name);
        // A command such as `sh -c "..."` can name one file twice.
        if self.given.contains(&path) {
            return Ok(());
        }
        scratch::make_parent_folders(&path)?;
        fs::copy(&copy.original, &path)?;
        self.given.push(path);
        Ok(())
    }

    pub(super) fn add_input_file(&mut self, name: &str, input: &str) -> io::Result<()> {
        let path = self.working_folder.join(name);
        scratch::write_file(&path, input)?;
        self.given.push(path);
        Ok(())
    }

    /// Adds an empty file for the program to write its answer to.
    pub(super) fn add_output_file(&mut self, name: &str) -> io::Result<()> {
        let path = self.working_folder.join(name);
        scratch::write_file(&path, "")?;
        self.output_file = Some(path);
        Ok(())
    }

    /// The folder that holds all of the job's files, its temporary ones too.
    pub(super) fn root(&self) -> &Path {
        self.root.path()
    }

    pub(super) fn working_folder(&self) -> &Path {
        &self.working_folder
    }

    /// The ending for a program that has written too much to files, or `None` if it has not.
    pub(super) fn passed_limit(&self) -> Option<Ending> {
        if let Some(path) = &self.output_file
            && fs::metadata(path).is_ok_and(|metadata| metadata.len() > OUTPUT_LIMIT)
        {
            return Some(Ending::OutputLimit);
        }
        let mut bytes: u64 = 0;
        for entry in WalkDir::new(self.root()).into_iter().flatten() {
            if entry.file_type().is_file()
                && let Ok(metadata) = entry.metadata()
            {
                bytes = bytes.saturating_add(metadata.len());
            }
        }
        if bytes > u64::from(MOST_MEGABYTES) << 20 {
            return Some(Ending::FileLimit { megabytes: MOST_MEGABYTES });
        }
        None
    }

    /// What the program wrote to the output file, unless that is blank.
    pub(super) fn answer(&self) -> Option<String> {
        let text = tail(self.output_file.as_ref()?, OUTPUT_LIMIT)?;
        if text.trim().is_empty() { None } else { Some(text) }
    }

    /// The name and the end of each file that the program wrote in its current folder.
    pub(super) fn written_files(&self) -> Vec<(String, String)> {
        let Ok(entries) = self.working_folder.read_dir() else { return Vec::new() };
        let mut written = Vec::new();
        for entry in entries.flatten() {
            let path = entry.path();
            if path.is_file()
                && !self.given.contains(&path)
                && let Some(text) = tail(&path, TAIL_BYTES)
            {
                written.push((entry.file_name().display().to_string(), text));
            }
        }
        written
    }
}

fn tail(path: &Path, most_bytes: u64) -> Option<String> {
    let file = File::open(path).ok()?;
    output::tail(&file, most_bytes).ok()
}
