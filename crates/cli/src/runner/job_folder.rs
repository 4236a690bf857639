//! The folder that one job runs in, and the files that the program reads and writes there.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::launcher::FileCopy;
use super::output::{self, OUTPUT_LIMIT};
use super::{Result, scratch};
use dice_yut_engine::check::protocol::{Ending, Job};
use dice_yut_engine::source::SERVED_DEPTH;

/// The most that a program may write to files besides its answer, in MiB. That is room for a long
/// log, and little enough that several jobs at once do not fill a disk.
const MOST_MEGABYTES: u32 = 256;
/// How much of the end of each written file the engine gets. It looks there only for a score.
const TAIL_BYTES: u64 = 64;

pub(super) struct JobFolder<'a> {
    root: PathBuf,
    /// The program's current folder. It lies several levels below the root, so that a path such as
    /// `../input.txt` still belongs to this job.
    working_folder: PathBuf,
    copies: &'a [FileCopy],
    input_file: Option<PathBuf>,
    output_file: Option<PathBuf>,
}

impl<'a> JobFolder<'a> {
    /// Makes the folder, with the copies, the job's input file and an empty output file in it.
    pub(super) fn new(
        root: PathBuf,
        copies: &'a [FileCopy],
        job: &Job,
        output_file: Option<&str>,
    ) -> Result<Self> {
        let working_folder = root.join(PathBuf::from_iter(["in"; SERVED_DEPTH]));
        fs::create_dir_all(&working_folder).map_err(scratch::cannot_write)?;
        for copy in copies {
            let path = working_folder.join(&copy.name);
            if !path.exists() {
                scratch::write_file(&path, "").map_err(scratch::cannot_write)?;
                fs::copy(&copy.original, path).map_err(scratch::cannot_write)?;
            }
        }
        let output_file = output_file.map(|name| working_folder.join(name));
        if let Some(path) = &output_file {
            scratch::write_file(path, "").map_err(scratch::cannot_write)?;
        }
        let input_file = job.input_file.as_ref().map(|name| working_folder.join(name));
        if let Some(path) = &input_file {
            scratch::write_file(path, &job.input).map_err(scratch::cannot_write)?;
        }
        Ok(Self { root, working_folder, copies, input_file, output_file })
    }

    /// The folder that holds all of the job's files, its temporary ones too.
    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn working_folder(&self) -> &Path {
        &self.working_folder
    }

    /// The limit on files that the program has passed, if it has passed one.
    pub(super) fn passed_limit(&self) -> Option<Ending> {
        let size = |path: &PathBuf| fs::metadata(path).map_or(0, |metadata| metadata.len());
        let answer_bytes = self.output_file.as_ref().map_or(0, size);
        let all_bytes: u64 = self.entries().iter().map(size).sum();
        let is_too_much =
            answer_bytes > OUTPUT_LIMIT || all_bytes > u64::from(MOST_MEGABYTES) << 20;
        is_too_much.then_some(Ending::OutputLimit)
    }

    /// What the program wrote to the output file, unless that is blank.
    pub(super) fn answer(&self) -> Option<String> {
        let text = tail(self.output_file.as_ref()?, OUTPUT_LIMIT)?;
        if text.trim().is_empty() { None } else { Some(text) }
    }

    /// The name and the end of each file that the program wrote in its current folder. The files
    /// are removed, since a later job must not find them.
    pub(super) fn take_written_files(&self) -> Vec<(String, String)> {
        if let Some(path) = &self.input_file {
            let _ = fs::remove_file(path);
        }
        let mut written = Vec::new();
        for path in self.entries() {
            let name = path.file_name().unwrap_or_default();
            let is_a_copy = self.copies.iter().any(|copy| copy.name == name);
            if !path.is_file() || is_a_copy {
                continue;
            }
            if let Some(text) = tail(&path, TAIL_BYTES) {
                written.push((name.display().to_string(), text));
            }
            let _ = fs::remove_file(path);
        }
        written
    }

    fn entries(&self) -> Vec<PathBuf> {
        let Ok(entries) = self.working_folder.read_dir() else { return Vec::new() };
        entries.flatten().map(|entry| entry.path()).collect()
    }
}

fn tail(path: &Path, most_bytes: u64) -> Option<String> {
    let file = File::open(path).ok()?;
    output::tail(&file, most_bytes).ok()
}
