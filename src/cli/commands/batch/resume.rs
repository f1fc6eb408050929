//! Opens a file of results, and finds where to carry it on.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::entries::{Entries, Entry};
use super::method::Method;
use super::results::{LINE_START, Tally};
use super::run::Run;
use crate::cli::failure::{Exit, Failure, Result};

/// Far above the JSON of the largest reply.
const MAX_LINE_BYTES: u64 = 128 << 20;

/// Opens `path` for appending, and never drops what it holds.
pub(super) fn open(path: &Path, resume: bool) -> Result<File> {
    let cannot_write = |error| Failure::writing(path, error);
    let file = File::options().read(resume).append(true).create(true).open(path).map_err(cannot_write)?;
    let (metadata, name) = (file.metadata().map_err(cannot_write)?, path.display());
    // Where the file system has no locks, the run goes on without one.
    if metadata.is_file() && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return Err(Failure::new(Exit::Other, format!("another run is writing {name}; wait for it, or stop it")));
    }
    match resume {
        true if !metadata.is_file() => Err(Failure::bad_input(format!("--resume: {name} is not a file; name one"))),
        false if metadata.len() > 0 => {
            Err(Failure::bad_input(format!("{name} is not empty; pass --resume to carry it on, or remove it")))
        }
        _ => Ok(file),
    }
}

/// As much of a result as ties it to its request and counts towards the exit status.
#[derive(Deserialize)]
struct Kept {
    line: u64,
    error: Option<KeptError>,
}

#[derive(Deserialize)]
struct KeptError {
    code: i32,
}

impl Kept {
    fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok().filter(|_| line.starts_with(LINE_START.as_bytes()))
    }
}

/// A result that is no error, with its request.
struct Success {
    /// Of its line in the file of results.
    number: u64,
    line: Vec<u8>,
    entry: Entry,
}

/// Moves `entries` past those that `file` answers, and drops a last line that was cut short.
pub(super) fn skip_answered<M: Method>(file: &File, path: &Path, entries: &mut Entries, run: &Run<M>) -> Result<Tally> {
    let mut reader = BufReader::new(file);
    let (mut tally, mut whole_bytes, mut last_success) = (Tally::default(), 0, None);
    loop {
        let number = tally.answered + 1;
        let line = read_line(&mut reader).map_err(|error| Failure::reading(path, error))?;
        if is_end_of_results(&line) {
            break;
        }
        let kept = Kept::parse(&line).filter(|_| line.ends_with(b"\n"));
        let Some((kept, entry)) = kept.zip(entries.next()?).filter(|(kept, entry)| kept.line == entry.number) else {
            return Err(mismatch(path, number, entries.name));
        };
        tally.add(kept.line, kept.error.as_ref().map(|error| error.code));
        whole_bytes += line.len() as u64;
        if kept.error.is_none() {
            last_success = Some(Success { number, line, entry });
        }
    }
    // Line numbers alone would fit any other input. Answers never change, though errors may.
    if let Some(Success { number, line, entry }) = last_success
        && !is_result_of(&line, entry, run)?
    {
        return Err(mismatch(path, number, entries.name));
    }
    file.set_len(whole_bytes).map_err(|error| Failure::writing(path, error))?;
    Ok(tally)
}

/// With its line break, unless the file ends first or the line is too long.
fn read_line(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    reader.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    Ok(line)
}

/// Whether `line` is empty, or the start of a result whose writing was interrupted.
fn is_end_of_results(line: &[u8]) -> bool {
    let ends_the_file = !line.ends_with(b"\n") && (line.len() as u64) < MAX_LINE_BYTES;
    ends_the_file && line.iter().zip(LINE_START.bytes()).all(|(&found, expected)| found == expected)
}

fn mismatch(results: &Path, number: u64, requests: &Path) -> Failure {
    Failure::bad_input(format!(
        "{}, line {number}: this is not the result of the matching request in {}; resume with the same input and \
         flags, or name another --output",
        results.display(),
        requests.display()
    ))
}

fn is_result_of<M: Method>(line: &[u8], entry: Entry, run: &Run<M>) -> Result<bool> {
    let mut again = Vec::new();
    run.answer(&[entry], |lines| {
        again.extend(lines.text);
        Ok(())
    })?;
    // In the other methods, fewer fields are the sign of other flags.
    Ok(line == again || M::HAS_OLDER_RESULTS && is_older_form(line, &again, M::KEY))
}

/// A later release may have added fields to the reply under `key`.
fn is_older_form(kept: &[u8], again: &[u8], key: &str) -> bool {
    match [kept, again].map(serde_json::from_slice::<Value>) {
        [Ok(kept), Ok(again)] => kept.get(key).is_some() && is_within(&kept, &again),
        _ => false,
    }
}

fn is_within(kept: &Value, again: &Value) -> bool {
    match (kept, again) {
        (Value::Object(kept), _) => kept.iter().all(|(name, value)| is_within(value, &again[name])),
        (Value::Array(kept), Value::Array(again)) => {
            kept.len() == again.len() && kept.iter().zip(again).all(|(kept, again)| is_within(kept, again))
        }
        _ => kept == again,
    }
}
