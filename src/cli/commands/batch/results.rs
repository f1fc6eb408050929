//! The lines of output, and how to carry on a file of them.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use super::answers;
use super::requests::Requests;
use crate::cli::client::Client;
use crate::cli::failure::{Exit, Failure, Result};
use crate::proto::BatchResult;
use crate::proto::batch_result::Result as Answer;

const LINE_START: &str = r#"{"line":"#;
/// Far above any line that `write` makes.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// The result in proto3 JSON, with the number of its request's line in front.
pub(super) fn write(sink: &mut impl Write, number: u64, result: &BatchResult) -> io::Result<()> {
    writeln!(sink, "{LINE_START}{number},{}", &serde_json::to_string(result)?[1..])
}

fn parse(line: &[u8]) -> Option<(u64, BatchResult)> {
    let (number, fields) = str::from_utf8(line).ok()?.strip_prefix(LINE_START)?.split_once(',')?;
    Some((number.parse().ok()?, serde_json::from_str(&format!("{{{fields}")).ok()?))
}

#[derive(Default)]
pub(super) struct Tally {
    pub answered: u64,
    failed: u64,
    /// Its line and status.
    first_failure: Option<(u64, Exit)>,
}

impl Tally {
    pub(super) fn add(&mut self, number: u64, result: &BatchResult) {
        self.answered += 1;
        if let Some(Answer::Error(error)) = &result.result {
            self.failed += 1;
            self.first_failure.get_or_insert((number, tonic::Code::from(error.code).into()));
        }
    }

    pub(super) fn verdict(&self) -> Result {
        let Some((number, exit)) = self.first_failure else { return Ok(()) };
        let Self { failed, answered, .. } = self;
        let message =
            format!("{failed} of {answered} requests failed, the first on line {number}; the output says why");
        Err(Failure::new(exit, message))
    }
}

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

/// Moves `requests` past those that `file` answers, and drops a last line that was cut short.
pub(super) fn resume(
    (file, path): (&File, &Path),
    (requests, source): (&mut Requests<impl Read>, &Path),
    client: &Client,
) -> Result<Tally> {
    let (mut reader, mut line) = (BufReader::new(file), Vec::new());
    let (mut tally, mut whole_bytes, mut last) = (Tally::default(), 0, None);
    let foreign = |number: u64| {
        Failure::bad_input(format!(
            "{}, line {number}: this is not the result of the matching request in {}; resume with the same input, \
             or name another --output",
            path.display(),
            source.display()
        ))
    };
    loop {
        line.clear();
        let read = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
        read.map_err(|error| Failure::reading(path, error))?;
        if !line.ends_with(b"\n") {
            break;
        }
        let expected = requests.advance().map_err(|error| Failure::reading(source, error))?;
        let kept = parse(&line).filter(|&(number, _)| Some(number) == expected);
        let (number, result) = kept.ok_or_else(|| foreign(tally.answered + 1))?;
        tally.add(number, &result);
        whole_bytes += line.len() as u64;
        last = Some(result);
    }
    let is_cut_result = line.iter().zip(LINE_START.bytes()).all(|(&found, expected)| found == expected);
    if !is_cut_result || line.len() as u64 == MAX_LINE_BYTES {
        return Err(foreign(tally.answered + 1));
    }
    // Line numbers alone would fit any other input. Solutions never change, though errors may.
    if let Some(kept @ BatchResult { result: Some(Answer::Solution(_)) }) = last
        && answers::answer(client, vec![requests.parse()])? != [kept]
    {
        return Err(foreign(tally.answered));
    }
    file.set_len(whole_bytes).map_err(|error| Failure::writing(path, error))?;
    Ok(tally)
}
