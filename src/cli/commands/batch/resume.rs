//! Opens a file of results, and finds where to carry it on.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use super::entries::{Entries, Entry};
use super::method::Method;
use super::results::Tally;
use super::run::Run;
use super::stored::{self, Stored};
use crate::cli::failure::{Exit, Failure, Result};
use crate::text::headroom::Headroom;

/// Far above the JSON of the largest reply.
const MAX_LINE_BYTES: usize = 128 << 20;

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

/// A result that is no error, with its request.
struct Success {
    /// Of its line in the file of results.
    number: u64,
    line: Vec<u8>,
    entry: Entry,
}

/// Moves `entries` past those that `file` answers, and drops a last line that was cut short. Nothing
/// is written unless the whole file has proved to be results of these entries.
pub(super) fn skip_answered<M: Method>(
    mut file: &File,
    path: &Path,
    entries: &mut Entries,
    run: &Run<M>,
) -> Result<Tally> {
    let mut reader = BufReader::new(file);
    let (mut tally, mut whole_bytes, mut last_success, mut lacks_line_end) = (Tally::default(), 0, None, false);
    while let Some(line) = read_line(&mut reader).map_err(|error| Failure::reading(path, error))? {
        let number = tally.answered + 1;
        let Some(entry) = entries.next()?.filter(|_| line.len() <= MAX_LINE_BYTES) else {
            return Err(mismatch(path, number, entries.name));
        };
        let Some(stored) = Stored::parse(&line).filter(|stored| stored.line == entry.number) else {
            if !stored::is_cut_short(&line, &run.reader.clone().read(&entry).0, M::KEY) {
                return Err(mismatch(path, number, entries.name));
            }
            entries.put_back(entry);
            break;
        };
        let error_code = stored.error_code();
        tally.add(entry.number, error_code);
        whole_bytes += line.len() as u64;
        lacks_line_end = !line.ends_with(b"\n");
        if error_code.is_none() {
            last_success = Some(Success { number, line, entry });
        }
    }
    // Line numbers alone would fit any other input. Answers never change, though errors may.
    if let Some(Success { number, line, entry }) = last_success
        && !stored::is_same_result(&line, &result_of(entry, run)?, M::KEY)
    {
        return Err(mismatch(path, number, entries.name));
    }
    let ending: &[u8] = if lacks_line_end { b"\n" } else { b"" };
    file.set_len(whole_bytes).and_then(|()| file.write_all(ending)).map_err(|error| Failure::writing(path, error))?;
    Ok(tally)
}

/// With its line break, unless the file ends first or the line is too long.
fn read_line(reader: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let (mut line, mut headroom) = (Vec::new(), Headroom::default());
    while line.len() <= MAX_LINE_BYTES && !line.ends_with(b"\n") {
        let mut ahead = reader.fill_buf()?;
        headroom.reserve(&mut line, ahead.len()).map_err(|_| io::ErrorKind::OutOfMemory)?;
        match ahead.read_until(b'\n', &mut line)? {
            0 => break,
            len => reader.consume(len),
        }
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

fn mismatch(results: &Path, number: u64, requests: &Path) -> Failure {
    Failure::bad_input(format!(
        "{}, line {number}: this is not the result of the matching request in {}; resume with the same input and \
         flags, or name another --output",
        results.display(),
        requests.display()
    ))
}

fn result_of<M: Method>(entry: Entry, run: &Run<M>) -> Result<Vec<u8>> {
    let mut result = Vec::new();
    run.answer(&[entry], |lines| {
        result.extend(lines.text);
        Ok(())
    })?;
    Ok(result)
}
