//! A person's solution, made ready to run in a temporary folder.

mod capture;
mod languages;
mod process;
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub(super) use process::{Allowance, Ending, Run};
pub(super) use system::{DeferredSignals, describe_signal};

use crate::cli::failure::{Exit, Failure, Result};

/// Where a harness writes what the solution's method returns.
const ANSWERS_FILE: &str = "stonewise-answers";
const INPUT_FILE: &str = "stonewise-input";

pub(super) struct Solution {
    folder: Folder,
    /// The program, then its arguments.
    command: Vec<OsString>,
    /// Its answers are in [`ANSWERS_FILE`], and its standard output is only for people.
    has_harness: bool,
}

/// A run, with its answers told apart from whatever else it printed.
pub(super) struct Attempt {
    pub run: Run,
    pub answers: String,
}

impl Solution {
    /// Any program that reads standard input.
    pub(super) fn from_command(words: &[OsString]) -> Result<Self> {
        let command = words.iter().enumerate().map(|(index, word)| anchored(word, index == 0)).collect();
        Ok(Self { folder: Folder::new()?, command, has_harness: false })
    }

    pub(super) fn attempt(&self, input: &str, allowance: Allowance) -> Result<Attempt> {
        let answers_path = self.folder.write(ANSWERS_FILE, "")?;
        let input_path = self.folder.write(INPUT_FILE, input)?;
        let mut command = self.folder.command(&self.command);
        command.stdin(File::open(&input_path).map_err(|error| Failure::reading(&input_path, error))?);
        let run = process::run(command, allowance, !self.has_harness);
        let mut run = run.map_err(|error| cannot_run(&self.command[0], &error))?;
        let answers = if self.has_harness { read_answers(&answers_path) } else { std::mem::take(&mut run.stdout) };
        Ok(Attempt { run, answers })
    }
}

/// Empty if the solution has removed the file.
fn read_answers(path: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(process::MAX_OUTPUT_BYTES as u64).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A command runs in another folder, so a word that names a file in this one becomes its full path.
/// A program's bare name is looked up in `PATH`, and a bare word may be a subcommand that shares its
/// name with a folder, so those two are left alone.
fn anchored(word: &OsStr, is_program: bool) -> OsString {
    let path = Path::new(word);
    let has_folder = word.to_string_lossy().contains(path::is_separator);
    let is_path = has_folder || (!is_program && (path.is_file() || word == "." || word == ".."));
    let full = path::absolute(path).ok().filter(|_| is_path && path.exists());
    full.map_or_else(|| word.to_owned(), PathBuf::into_os_string)
}

fn cannot_run(program: &OsStr, error: &io::Error) -> Failure {
    let program = program.display();
    let message = match error.kind() {
        io::ErrorKind::NotFound => format!("{program} was not found; install it, or add its folder to PATH"),
        _ => format!("cannot run {program}: {error}"),
    };
    Failure::new(Exit::Other, message)
}

/// Removed, with all in it, when it is dropped.
struct Folder(TempDir);

impl Folder {
    fn new() -> Result<Self> {
        let made = TempDir::with_prefix("stonewise-");
        made.map(Self).map_err(|error| Failure::writing(&std::env::temp_dir(), error))
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.path().join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, text)).map_err(|error| Failure::writing(&path, error))?;
        Ok(path)
    }

    /// A command that works here, its own temporary files included.
    fn command(&self, words: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.path()).env("TMPDIR", self.path()).stdin(Stdio::null());
        command
    }
}
