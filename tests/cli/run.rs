//! Runs the binary and checks how it ended.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::Value;
use stonewise::Kind;
use tempfile::TempDir;

use crate::common;

/// Keeps the developer's terminal settings out of the results.
pub const DISPLAY_VARIABLES: [&str; 4] = ["COLUMNS", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"];

pub struct Run(Command);

#[derive(Debug, PartialEq)]
pub struct Ended {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// `line` is split at spaces.
pub fn stonewise(line: &str) -> Run {
    let mut command = common::stonewise();
    for name in DISPLAY_VARIABLES {
        command.env_remove(name);
    }
    command.args(line.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    Run(command)
}

impl Run {
    pub fn args(mut self, arguments: &[&str]) -> Self {
        self.0.args(arguments);
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.0.env(name, value);
        self
    }

    pub fn within(mut self, folder: &TempDir) -> Self {
        self.0.current_dir(folder);
        self
    }

    pub fn spawn(mut self) -> Child {
        self.0.spawn().unwrap()
    }

    pub fn feed(self, input: impl AsRef<[u8]>) -> Ended {
        let (mut child, input) = (self.spawn(), input.as_ref().to_vec());
        let mut stdin = child.stdin.take().unwrap();
        // The command may rightly stop before it has read everything.
        thread::spawn(move || stdin.write_all(&input));
        wait(child)
    }

    pub fn end(self) -> Ended {
        self.feed("")
    }

    pub fn text(self) -> String {
        self.end().success()
    }

    /// For a command that may also give a note.
    pub fn text_beside_notes(self) -> String {
        let mut ended = self.end();
        ended.stderr = ended.stderr.lines().filter(|line| !line.starts_with("note: ")).collect();
        ended.success()
    }

    pub fn json_beside_notes(self) -> Value {
        serde_json::from_str(&self.args(&["--json"]).text_beside_notes()).unwrap()
    }

    pub fn json(self) -> Value {
        serde_json::from_str(&self.args(&["--json"]).text()).unwrap()
    }
}

pub fn wait(child: Child) -> Ended {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

impl Ended {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, message: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(status), ""), "{}", self.stderr);
        assert_has(&self.stderr, message);
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// Uneven values from -`offset` up, with spaces between them.
pub fn long_row(len: usize, offset: i64) -> String {
    (0..len as i64).map(|index| format!("{} ", index * index % 997 - offset)).collect()
}

/// Every game on a row, as the command line writes it.
pub fn games() -> impl Iterator<Item = String> {
    Kind::ALL.iter().filter(|&&kind| kind != Kind::Piles).map(|kind| kind.name().replace('_', "-"))
}
