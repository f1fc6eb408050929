//! The lines of output, and the count of them.

use std::io::{self, Write};

use indicatif::ProgressBar;

use super::method::{Answer, Method};
use super::request::Label;
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::output;

pub(super) const ERROR_KEY: &str = "error";
const MAX_NOTES: u64 = 5;

/// Neighbouring results.
#[derive(Default)]
pub(super) struct Lines {
    pub text: Vec<u8>,
    pub tally: Tally,
}

impl Lines {
    pub(super) fn add<M: Method>(&mut self, label: Label, mut answer: Answer<M>) {
        if let (Some((index, why)), Ok(reply)) = (label.unread_move, &mut answer)
            && let Some(illegal_move) = M::illegal_move(reply, index)
        {
            *illegal_move = why;
        }
        self.write::<M>(label.number, label.id, &answer).expect("a reply has a JSON form");
        self.tally.add(label.number, answer.err().map(|error| error.code));
        self.tally.notes.extend(label.note.map(|note| format!("note: line {}: {note}", label.number)));
    }

    /// The answer in ProtoJSON, behind the number of its request's line and its id.
    fn write<M: Method>(&mut self, number: u64, id: Option<&str>, answer: &Answer<M>) -> io::Result<()> {
        write_start(&mut self.text, number, id, if answer.is_ok() { M::KEY } else { ERROR_KEY })?;
        match answer {
            Ok(reply) => serde_json::to_writer(&mut self.text, reply)?,
            Err(error) => serde_json::to_writer(&mut self.text, error)?,
        }
        self.text.write_all(b"}\n")
    }
}

/// A result, as far as the answer that it holds under `key`.
pub(super) fn write_start(text: &mut Vec<u8>, number: u64, id: Option<&str>, key: &str) -> io::Result<()> {
    write!(text, "{{\"line\":{number},")?;
    if let Some(id) = id {
        // Within JSON, a line break is only ever a blank.
        write!(text, "\"id\":{},", id.replace('\n', " "))?;
    }
    write!(text, "\"{key}\":")
}

#[derive(Default)]
pub(super) struct Tally {
    pub answered: u64,
    failed: u64,
    /// Its line and status.
    first_failure: Option<(u64, Exit)>,
    /// Those not yet told, and the count of all earlier ones.
    notes: Vec<String>,
    noted: u64,
}

impl Tally {
    pub(super) fn add(&mut self, number: u64, error_code: Option<i32>) {
        self.answered += 1;
        if let Some(code) = error_code {
            self.failed += 1;
            self.first_failure.get_or_insert((number, tonic::Code::from(code).into()));
        }
    }

    /// Adds the results that come next, and shows their notes and the progress.
    pub(super) fn merge(&mut self, later: Self, bar: &ProgressBar) {
        self.answered += later.answered;
        self.failed += later.failed;
        self.first_failure = self.first_failure.or(later.first_failure);
        for note in later.notes {
            self.noted += 1;
            if self.noted <= MAX_NOTES {
                bar.suspend(|| output::tell(&note));
            }
        }
        bar.set_message(format!("{} answered", self.answered));
    }

    pub(super) fn verdict(&self) -> Result {
        let Self { failed, answered, noted, .. } = self;
        if *noted > MAX_NOTES {
            output::tell(&format!("note: {noted} lines in all have such notes"));
        }
        let Some((number, exit)) = self.first_failure else { return Ok(()) };
        let message =
            format!("{failed} of {answered} requests failed, the first on line {number}; the output says why");
        Err(Failure::new(exit, message))
    }
}
