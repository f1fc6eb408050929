//! Reads a JSON Lines file of Solve requests, one line in memory at a time.

use std::io::{self, BufRead, BufReader, Read};

use crate::proto::{ItemError, SolveRequest};
use crate::solver::{Error, Reason};

/// Also bounds the text behind one call, and so the work that an interruption can lose.
const BUFFER_BYTES: usize = 256 << 10;
const MAX_LINE_BYTES: u64 = 128 << 20;
/// How far to look for the end of a line that is too long.
const MAX_SKIPPED_BYTES: u64 = 1 << 30;
const MAX_CAUSE_CHARACTERS: usize = 240;
const EXAMPLE: &str = r#"{"game": {"split_row": {"values": [7,3,4]}}}"#;

pub(super) type Parsed = Result<SolveRequest, ItemError>;

pub(super) struct Requests<R> {
    source: BufReader<R>,
    line: Vec<u8>,
    /// Of `line`, counted from 1.
    number: u64,
    is_too_long: bool,
}

impl<R: Read> Requests<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source: BufReader::with_capacity(BUFFER_BYTES, source), line: Vec::new(), number: 0, is_too_long: false }
    }

    /// Moves to the next line that is not blank, and gives its number.
    pub(super) fn advance(&mut self) -> io::Result<Option<u64>> {
        loop {
            self.line.clear();
            let read = self.source.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut self.line)?;
            if read == 0 {
                return Ok(None);
            }
            self.number += 1;
            self.is_too_long = read as u64 > MAX_LINE_BYTES && !self.line.ends_with(b"\n");
            if self.is_too_long {
                self.skip_rest_of_line()?;
            }
            if self.is_too_long || !self.text().is_empty() {
                return Ok(Some(self.number));
            }
        }
    }

    fn skip_rest_of_line(&mut self) -> io::Result<()> {
        if (self.source.by_ref().take(MAX_SKIPPED_BYTES).skip_until(b'\n')? as u64) < MAX_SKIPPED_BYTES {
            return Ok(());
        }
        Err(io::Error::other(format!("line {} has no end; give one JSON request a line", self.number)))
    }

    /// Joining files leaves their byte-order marks at the starts of lines.
    fn text(&self) -> &[u8] {
        self.line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.line).trim_ascii_end()
    }

    /// Whether the next request can be had without waiting for more input.
    pub(super) fn has_next_at_hand(&self) -> bool {
        self.source.buffer().trim_ascii_start().contains(&b'\n')
    }

    pub(super) fn parse(&self) -> Parsed {
        if self.is_too_long {
            let message = format!("the line is too long; the limit is {} MiB", MAX_LINE_BYTES >> 20);
            return Err(Error::new(Reason::RequestTooLarge, message).into());
        }
        serde_json::from_slice(self.text()).map_err(|error| {
            // serde counts lines within the one line that it was given, and may quote all of it.
            let cause = error.to_string();
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            // This is all that pbjson says about a value that is neither an integer nor a string.
            let is_bad_number = cause.contains("untagged enum");
            let cause = if is_bad_number { "expected a whole number, without a point or an exponent" } else { cause };
            let cause: String = cause.chars().take(MAX_CAUSE_CHARACTERS).collect();
            let message = format!("column {}: {cause}; write one request a line, such as {EXAMPLE}", error.column());
            Error::new(Reason::MalformedRequest, message).into()
        })
    }
}
