//! A person's solution, made ready to run as its site would run it.

mod capture;
mod folder;
pub(super) mod interface;
mod languages;
mod process;
mod source;
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;
pub(super) mod trace;
mod usage;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::{self, Path, PathBuf};

pub(super) use interface::Interface;
pub(super) use process::{Allowance, Ending, Run};
pub(super) use system::{DeferredSignals, describe_signal};

use crate::cli::failure::{Exit, Failure, Result};
use folder::Folder;
use interface::Text;
use trace::Trace;

const INPUT_FILE: &str = "stonewise-input";
/// Where a harness writes what the solution's method returns, and what `OUTPUT_PATH` names.
const ANSWERS_FILE: &str = "stonewise-answers";
/// Where a harness says why it cannot call the solution, in words that follow the file's name.
const REFUSAL_FILE: &str = "stonewise-refusal";
/// Where the Python harness records the solution's tables.
const TRACE_FILE: &str = "stonewise-trace";

pub(super) struct Solution {
    folder: Folder,
    /// The program, then its arguments.
    command: Vec<OsString>,
    manner: Manner,
    can_be_traced: bool,
}

/// How a solution gets its input and gives its answers.
enum Manner {
    /// A harness calls the method of this file. Its standard output is only for people.
    Called {
        path: PathBuf,
        returns_a_boolean: bool,
    },
    Program(Text),
}

/// How a solution is run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Plain,
    /// With a record of the solution's own tables. It is many times slower.
    Traced,
    /// Where the solution repeats one list as every row of a table, each row is made anew.
    RowsSeparated,
}

/// A run, with its answers told apart from whatever else it printed.
pub(super) struct Attempt {
    pub run: Run,
    pub answers: String,
    /// In a traced run, one for each case that was begun.
    pub traces: Vec<Trace>,
}

impl Solution {
    /// Any program that reads standard input.
    pub(super) fn from_command(interface: &Interface, words: &[OsString]) -> Result<Self> {
        let command = words.iter().enumerate().map(|(index, word)| anchored(word, index == 0)).collect();
        let manner = Manner::Program(interface.text.clone().unwrap_or_default());
        Ok(Self { folder: Folder::new()?, command, manner, can_be_traced: false })
    }

    /// Whether its input is a method's lines of JSON, even where the problem has a format for programs.
    pub(super) fn is_called(&self) -> bool {
        matches!(self.manner, Manner::Called { .. })
    }

    /// Whether the modes other than [`Mode::Plain`] have any effect.
    pub(super) fn can_be_traced(&self) -> bool {
        self.can_be_traced
    }

    pub(super) fn attempt(&self, input: &str, allowance: Allowance, mode: Mode) -> Result<Attempt> {
        let mut run = self.run(input, allowance, mode)?;
        let records = self.folder.take(TRACE_FILE).unwrap_or_default();
        let traces = records.lines().map(|line| serde_json::from_str(line).unwrap_or_default()).collect();
        let written = self.folder.take(ANSWERS_FILE);
        let answers = match &self.manner {
            Manner::Called { path, returns_a_boolean } => {
                if let Some(why) = self.folder.take(REFUSAL_FILE) {
                    return Err(Failure::bad_input(format!("{} {}", path.display(), why.trim())));
                }
                let returned = written.unwrap_or_default();
                if *returns_a_boolean { as_booleans(&returned) } else { returned }
            }
            Manner::Program(Text { file_stem }) => {
                let named = file_stem.as_ref().and_then(|stem| self.folder.take(&format!("{stem}.out")));
                named.or(written).unwrap_or_else(|| std::mem::take(&mut run.stdout))
            }
        };
        Ok(Attempt { run, answers, traces })
    }

    fn run(&self, input: &str, allowance: Allowance, mode: Mode) -> Result<Run> {
        if let Manner::Program(Text { file_stem: Some(stem) }) = &self.manner {
            self.folder.write(&format!("{stem}.in"), input)?;
        }
        let input_path = self.folder.write(INPUT_FILE, input)?;
        let mut command = self.folder.command(&self.command);
        command.stdin(File::open(&input_path).map_err(|error| Failure::reading(&input_path, error))?);
        if !self.is_called() {
            command.env("OUTPUT_PATH", self.folder.path_of(ANSWERS_FILE));
        }
        match mode {
            Mode::Plain => &mut command,
            Mode::Traced => command.env("STONEWISE_TRACE", self.folder.path_of(TRACE_FILE)),
            Mode::RowsSeparated => command.env("STONEWISE_SEPARATE_ROWS", "1"),
        };
        process::run(command, allowance, !self.is_called()).map_err(|error| cannot_run(&self.command[0], &error))
    }
}

/// Sites read a number that stands for a boolean as C does.
fn as_booleans(lines: &str) -> String {
    let as_boolean = |line: &str| line.parse::<i64>().map_or_else(|_| line.into(), |number| (number != 0).to_string());
    lines.lines().map(|line| as_boolean(line) + "\n").collect()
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
