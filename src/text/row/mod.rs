//! Reads a row of stones as people have it: typed, pasted from code, or exported from a spreadsheet.
//!
//! `start` finds where the numbers begin, `scanner` cuts the rest into items and the gaps between
//! them, and `layout` checks that they form one row or one column. Text with two plausible
//! readings is refused. The input is streamed, so only the values are held.

mod characters;
mod gap;
mod layout;
mod number;
mod scanner;
mod start;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use super::encoding::{self, CHUNK_BYTES, Chunks};
use crate::solver::phrase;
use layout::Layout;
use scanner::Scanner;

pub(crate) const MAX_VALUES: usize = 10_000_000;
/// Room for the most values in any spelling. It ends an endless stream of blanks.
const MAX_BYTES: usize = 512 << 20;

#[derive(Debug)]
pub(crate) struct Row {
    pub values: Vec<i64>,
    /// The last line of text that was passed over above the numbers.
    pub heading: Option<String>,
}

/// Both are counted from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Debug)]
pub(crate) enum RowError {
    Io(io::Error),
    /// The message gives the cause and the way out.
    Unclear(Option<Place>, String),
    TooLong(String),
}

impl RowError {
    #[cold]
    fn at(place: Place, message: impl Into<String>) -> Self {
        Self::Unclear(Some(place), message.into())
    }
}

impl From<io::Error> for RowError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

type Result<T> = std::result::Result<T, RowError>;

/// With `count_first`, the first number must be the count of the others, and is left out.
pub(crate) fn read(source: impl Read, count_first: bool) -> Result<Row> {
    let mut chunks = Chunks::new(encoding::to_utf8(source)?);
    let head = chunks.read()?;
    if head.contains('\0') {
        let message = "this is not text; save a spreadsheet as CSV, and unpack a compressed file";
        return Err(RowError::Unclear(None, message.into()));
    }
    let start = start::find(head).ok_or_else(|| no_numbers(head))?;
    let heading = start.heading.map(|line| line.trim().to_owned());
    let mut scanner = Scanner::new(Layout::new(count_first));
    scanner.skip(&head[..start.offset]);
    if let Some(name) = start.empty_column(head) {
        let message = format!("there is an empty cell below {}; remove that column, or write 0", phrase::quoted(name));
        return Err(RowError::at(scanner.next_place(), message));
    }
    scanner.scan(&head[start.offset..])?;
    for _ in 1..MAX_BYTES / CHUNK_BYTES {
        match chunks.read()? {
            "" => return Ok(Row { values: scanner.finish()?, heading }),
            text => scanner.scan(text)?,
        }
    }
    Err(RowError::TooLong(format!("the text is too long; the limit is {} MiB", MAX_BYTES >> 20)))
}

fn no_numbers(head: &str) -> RowError {
    let found = match head.trim() {
        "" if head.len() < CHUNK_BYTES => "there are no numbers".into(),
        text if head.len() < CHUNK_BYTES => format!("there are no numbers in {}", phrase::quoted(text)),
        _ => format!("there are no numbers in the first {} KiB", CHUNK_BYTES >> 10),
    };
    RowError::Unclear(None, format!("{found}; give whole numbers such as 7 3 4, or [] for an empty row"))
}
