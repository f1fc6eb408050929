//! Decides from the shape of a table's first piece where its cells end.

use std::io::Read;

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::tokens::{plain, without_marks};
use super::{Remark, Result, number};
use crate::text::encoding::decode;

/// A later one often stands within the cells of an earlier one, and seldom the other way round.
const DELIMITERS: [(u8, &str); 4] = [(b'\t', "tabs"), (b';', "semicolons"), (b',', "commas"), (b' ', "spaces")];

/// The first piece of a text, cut at one delimiter.
pub(super) struct CellTable<'a> {
    pub head: &'a [u8],
    pub delimiter: u8,
    pub delimiter_name: &'static str,
    /// How many lines hold the delimiter outside quotes.
    pub lines_cut: usize,
    pub records: Vec<Vec<String>>,
}

impl<'a> CellTable<'a> {
    pub(super) fn all(head: &'a [u8]) -> [Self; 4] {
        let unquoted: String = decode(head).split('"').step_by(2).collect();
        DELIMITERS.map(|(delimiter, delimiter_name)| {
            let lines_cut = unquoted.lines().filter(|line| line.as_bytes().contains(&delimiter)).count();
            let records = reader(head, delimiter).into_byte_records().flatten();
            let records = records.map(|record| cells(&record, delimiter).map(text_of).collect()).collect();
            Self { head, delimiter, delimiter_name, lines_cut, records }
        })
    }

    /// The first record that holds a number.
    pub(super) fn first_number(&self) -> usize {
        self.records.iter().take_while(|cells| !cells.iter().any(|cell| number::is_whole(cell))).count()
    }
}

/// The first of `tables` whose delimiter cuts over half as many lines as any, and the fault if a later one
/// cuts as many lines and sets a number apart. No delimiter ever wins for the numbers that it gives.
pub(super) fn by_shape(mut tables: Vec<CellTable>) -> (CellTable, Result<()>) {
    // Any prose has spaces, so they count half and are no rival.
    let weight = |table: &CellTable| table.lines_cut * if table.delimiter == b' ' { 1 } else { 2 };
    let most = tables.iter().map(weight).max().unwrap_or(0);
    let mut later = tables.split_off(tables.iter().position(|table| 2 * weight(table) > most).unwrap_or(0));
    let table = later.remove(0);
    let is_rival = |other: &&CellTable| {
        other.delimiter != b' '
            && other.lines_cut >= table.lines_cut.max(1)
            && other.first_number() < other.records.len()
    };
    let doubt = later.iter().find(is_rival).map_or(Ok(()), |rival| {
        let (one, other) = (table.delimiter_name, rival.delimiter_name);
        let way_out = "pick a column by its heading, or put quotes around the cells";
        Err(Remark::new(format!("the lines may be cut into cells at {one} or at {other}; {way_out}")).into())
    });
    (table, doubt)
}

pub(super) fn reader<R: Read>(source: R, delimiter: u8) -> Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(source)
}

/// Any number of spaces is one delimiter.
pub(super) fn cells(record: &ByteRecord, delimiter: u8) -> impl Iterator<Item = &[u8]> {
    record.iter().filter(move |cell| delimiter != b' ' || !cell.is_empty())
}

pub(super) fn text_of(cell: &[u8]) -> String {
    without_marks(plain(&decode(cell)).trim().trim_matches('"')).into()
}
