//! Reads a row of stones as people have it: typed, pasted from a page or from code, or exported.
//!
//! `start` finds the row in the first piece of the text, `scanner` walks its `tokens`, and `layout`
//! collects the values. A table goes to `delimiter` and `table`. Text with two plausible readings is
//! refused, and whatever is skipped is noted. The text is streamed, so only the values are held.

mod delimiter;
mod gap;
mod layout;
mod number;
mod remark;
mod scanner;
mod start;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use std::io::{self, BufRead, BufReader, Read};

pub(crate) use remark::{Remark, Remedy, RowError};

use super::encoding;
use layout::RowLayout;
use remark::{Result, TextPlace};

pub(crate) const MAX_VALUES: usize = 10_000_000;
/// Room for the most values in any spelling. It ends an endless stream of blanks.
const MAX_BYTES: u64 = 512 << 20;
const PIECE_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options<'a> {
    /// The first number must be the count of the others, and is left out.
    pub count_first: bool,
    /// The text is a table, and this is the heading of the row's column, or its number from 1.
    pub column: Option<&'a str>,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub values: Vec<i64>,
    /// What was skipped, and what could be read in another way. There are never more than a few.
    pub notes: Vec<Remark>,
}

pub(crate) fn read(source: impl Read, options: Options) -> Result<Row> {
    read_utf8(BufReader::new(encoding::to_utf8(source)?), options)
}

/// For text that has been through [`encoding::to_utf8`].
pub(crate) fn read_utf8(source: impl BufRead, options: Options) -> Result<Row> {
    let mut source = source.take(MAX_BYTES);
    let head = next_piece(&mut source)?;
    if head.contains(&0) {
        return Err(Remark::new("this is not text; save a spreadsheet as CSV, and unpack a compressed file").into());
    }
    let row = match options.column {
        Some(column) => table::read_named(&head, column, &mut source, RowLayout::new(options.count_first)),
        None => read_unnamed(&head, &mut source, options.count_first),
    };
    if source.limit() == 0 {
        return Err(RowError::TooLong(format!("the text is too long; the limit is {} MiB", MAX_BYTES >> 20)));
    }
    row
}

/// A text is taken for a table only if its first piece is no plain row or column.
fn read_unnamed(head: &[u8], rest: &mut impl BufRead, count_first: bool) -> Result<Row> {
    let mut scanner = match start::scan(&tokens::plain(&encoding::decode(head)), RowLayout::new(count_first)) {
        Err(RowError::Unclear(fault)) => return table::read_unnamed(head, fault, rest, RowLayout::new(count_first)),
        scanner => scanner?,
    };
    while !scanner.is_done {
        match &*next_piece(rest)? {
            [] => break,
            piece => scanner.scan(&tokens::plain(&encoding::decode(piece)))?,
        }
    }
    scanner.layout.finish()
}

/// About [`PIECE_BYTES`], or none at the end. It runs on to a separator, so that no number is cut.
fn next_piece(source: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut piece = Vec::new();
    if source.take(PIECE_BYTES as u64).read_to_end(&mut piece)? == PIECE_BYTES {
        for byte in source.bytes().take(4 * number::MAX_BYTES) {
            piece.push(byte?);
            if tokens::plain(&encoding::decode(&piece[piece.len() - 3..])).ends_with(tokens::ends_item) {
                break;
            }
        }
    }
    Ok(piece)
}
