//! Temporary folders, which hold everything that a check writes.

use std::path::{self, Path};
use std::{env, fs, io};

use tempfile::TempDir;

use super::Result;
use dice_yut_engine::report::Message;

/// A temporary folder. It is removed, with all that it holds, when this value is dropped.
pub(super) struct ScratchFolder(TempDir);

impl ScratchFolder {
    /// Makes the folder of a whole check, in the system's place for temporary files.
    pub(super) fn for_a_check() -> Result<Self> {
        let usual_parent = env::temp_dir();
        // MinGW cannot use a `TEMP` path with Korean letters, which a Korean user name puts there.
        // A folder that all users share is used instead.
        if cfg!(windows) && !usual_parent.as_os_str().is_ascii() {
            for variable in ["PUBLIC", "ProgramData"] {
                if let Some(parent) = env::var_os(variable)
                    && parent.is_ascii()
                    && let Ok(folder) = Self::inside(Path::new(&parent))
                {
                    return Ok(folder);
                }
            }
        }
        Self::inside(&usual_parent)
    }

    /// Makes an empty folder with a new name in `parent`.
    pub(super) fn inside(parent: &Path) -> Result<Self> {
        let parent = path::absolute(parent).map_err(cannot_write)?;
        let folder = tempfile::Builder::new().prefix("yut-").tempdir_in(parent);
        folder.map(Self).map_err(cannot_write)
    }

    /// The folder's absolute path.
    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        // A program may have left a folder that is read-only. `TempDir` retries the removal when it
        // is dropped, just after this method.
        if fs::remove_dir_all(self.path()).is_err() {
            allow_removal(self.path());
        }
    }
}

/// Gives us back the right to remove `path` and all that is below it. Links are not followed, so
/// nothing outside the scratch folder is changed.
fn allow_removal(path: &Path) {
    let Ok(metadata) = fs::symlink_metadata(path) else { return };
    // On Unix, a folder's permissions decide what can be removed from it. Windows looks at a file's.
    #[cfg(unix)]
    if metadata.is_dir() {
        use std::os::unix::fs::PermissionsExt;

        let _ = fs::set_permissions(path, fs::Permissions::from_mode(0o700));
    }
    #[cfg(windows)]
    if !metadata.is_symlink() {
        let mut permissions = metadata.permissions();
        #[expect(clippy::permissions_set_readonly_false, reason = "it does harm only on Unix")]
        permissions.set_readonly(false);
        let _ = fs::set_permissions(path, permissions);
    }
    if metadata.is_dir()
        && let Ok(entries) = path.read_dir()
    {
        for entry in entries.flatten() {
            allow_removal(&entry.path());
        }
    }
}

/// Writes a file, after making the folders above it.
pub(super) fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    make_parent_folders(path)?;
    fs::write(path, contents)
}

pub(super) fn make_parent_folders(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(parent) => fs::create_dir_all(parent),
        None => Ok(()),
    }
}

/// Makes the paths in `text` relative to `folder`, which will be gone by the time a user reads it.
pub(super) fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&format!("{}{}", folder.display(), path::MAIN_SEPARATOR), "")
}

/// The message for a scratch folder that cannot be used. That is never the program's fault.
#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
pub(super) fn cannot_write(error: io::Error) -> Message {
    msg!("no-scratch", error = &error)
}
