//! The temporary folder in which a solution is compiled and run.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::process::MAX_OUTPUT_BYTES;
use crate::cli::failure::{Failure, Result};

/// Removed, with all in it, when it is dropped.
pub(super) struct Folder(TempDir);

impl Folder {
    pub(super) fn new() -> Result<Self> {
        let made = TempDir::with_prefix("stonewise-");
        made.map(Self).map_err(|error| Failure::writing(&std::env::temp_dir(), error))
    }

    pub(super) fn path_of(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.path_of(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, text)).map_err(|error| Failure::writing(&path, error))?;
        Ok(path)
    }

    /// What a run wrote to this file, if anything. The file is removed, so that the next run does not find it.
    pub(super) fn take(&self, name: &str) -> Option<String> {
        let (path, mut bytes) = (self.path_of(name), Vec::new());
        if Path::is_file(&path) {
            let _ = File::open(&path).and_then(|file| file.take(MAX_OUTPUT_BYTES as u64).read_to_end(&mut bytes));
        }
        let _ = fs::remove_file(path);
        (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned())
    }

    /// A command that works here, its own temporary files included.
    pub(super) fn command(&self, words: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.0).env("TMPDIR", self.0.path()).stdin(Stdio::null());
        command
    }
}
