//! Opens a file of results, and finds where to carry it on.

use std::fs::{File, TryLockError};
use std::io::{BufRead, BufReader, Read};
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

/// Moves `entries` past those that `file` answers, and drops a last line that was cut short.
pub(super) fn skip_answered<M: Method>(file: &File, path: &Path, entries: &mut Entries, run: &Run<M>) -> Result<Tally> {
    let source = entries.name;
    let foreign = |number: u64| {
        Failure::bad_input(format!(
            "{}, line {number}: this is not the result of the matching request in {}; resume with the same input \
             and flags, or name another --output",
            path.display(),
            source.display()
        ))
    };
    let (mut reader, mut tally, mut whole_bytes, mut last_success) = (BufReader::new(file), Tally::default(), 0, None);
    let cut_line = loop {
        let mut line = Vec::new();
        let read = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
        read.map_err(|error| Failure::reading(path, error))?;
        if !line.ends_with(b"\n") {
            break line;
        }
        let kept = serde_json::from_slice::<Kept>(&line).ok().filter(|_| line.starts_with(LINE_START.as_bytes()));
        let pair = kept.zip(entries.next()?).filter(|(kept, entry)| kept.line == entry.number);
        let (kept, entry) = pair.ok_or_else(|| foreign(tally.answered + 1))?;
        tally.add(kept.line, kept.error.as_ref().map(|error| error.code));
        whole_bytes += line.len() as u64;
        if kept.error.is_none() {
            last_success = Some((tally.answered, entry, line));
        }
    };
    let is_cut_result = cut_line.iter().zip(LINE_START.bytes()).all(|(&found, expected)| found == expected);
    if !is_cut_result || cut_line.len() as u64 == MAX_LINE_BYTES {
        return Err(foreign(tally.answered + 1));
    }
    // Line numbers alone would fit any other input. Answers never change, though errors may.
    if let Some((number, entry, line)) = last_success
        && !is_result_of(&line, entry, run)?
    {
        return Err(foreign(number));
    }
    file.set_len(whole_bytes).map_err(|error| Failure::writing(path, error))?;
    Ok(tally)
}

fn is_result_of<M: Method>(line: &[u8], entry: Entry, run: &Run<M>) -> Result<bool> {
    let mut again = Vec::new();
    run.answer(&[entry], |lines| {
        again.extend(lines.text);
        Ok(())
    })?;
    let parse = |json| serde_json::from_slice::<Value>(json).ok();
    let is_older_form = || {
        parse(line)
            .zip(parse(&again))
            .is_some_and(|(kept, again)| kept.get(M::KEY).is_some() && is_within(&kept, &again))
    };
    Ok(line == again || is_older_form())
}

/// A later release may have added fields.
fn is_within(kept: &Value, again: &Value) -> bool {
    match (kept, again) {
        (Value::Object(kept), _) => kept.iter().all(|(name, value)| is_within(value, &again[name])),
        (Value::Array(kept), Value::Array(again)) => {
            kept.len() == again.len() && kept.iter().zip(again).all(|(kept, again)| is_within(kept, again))
        }
        _ => kept == again,
    }
}
