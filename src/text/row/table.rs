//! Reads one column of a table. Its first piece shows the delimiter, the headings and the columns.

use std::io::{self, Read};

use csv::{ByteRecord, Reader, ReaderBuilder};

use super::layout::Layout;
use super::tokens::{plain, quoted, without_marks};
use super::{Place, Remark, Remedy, Result, Row, number};
use crate::text::encoding::decode;

/// The first that fits wins, since a later one may also stand within a cell.
const DELIMITERS: [u8; 4] = *b"\t;, ";
/// Keeps a quote that is never closed from filling the memory.
const MAX_RECORD_BYTES: u64 = 1 << 20;

pub(super) struct Table<'a> {
    head: &'a [u8],
    delimiter: u8,
    records: Vec<Vec<String>>,
}

impl<'a> Table<'a> {
    pub(super) fn new(head: &'a [u8]) -> Self {
        let mut tables = Vec::from(DELIMITERS.map(|delimiter| {
            let records = reader(head, delimiter).into_byte_records().flatten();
            let records = records.map(|record| cells(&record, delimiter).map(text_of).collect()).collect();
            Self { head, delimiter, records }
        }));
        let fit = |table: &Self| table.records.iter().filter(|cells| cells.iter().any(|cell| is_number(cell))).count();
        let best = tables.iter().map(fit).max().unwrap_or(0);
        let fits = |table: &Self| if best > 0 { 2 * fit(table) > best } else { head.contains(&table.delimiter) };
        tables.swap_remove(tables.iter().position(fits).unwrap_or(0))
    }

    /// `column` is a number from 1, or else a heading.
    pub(super) fn read_named(&self, column: &str, rest: impl Read, count_first: bool) -> Result<Row> {
        let (layout, wanted) = (Layout::new(count_first), text_of(column.as_bytes()).to_lowercase());
        let width = self.records.iter().map(Vec::len).max().unwrap_or(0);
        if let Some(number) = column.parse().ok().filter(|number| (1..=width).contains(number)) {
            return self.read_numbered(number - 1, rest, layout);
        }
        let is_wanted = |cell: &String| cell.to_lowercase() == wanted;
        let has_heading = |cells: &Vec<String>| cells.iter().any(is_wanted);
        let above = &self.records[..self.first_number()];
        // A title may repeat a heading, and a heading may be a number.
        let found = above.iter().rposition(has_heading).or_else(|| self.records.iter().position(has_heading));
        let fault = match found.map(|at| (at, &self.records[at])) {
            Some((at, cells)) if cells.iter().filter(|cell| is_wanted(cell)).count() == 1 => {
                return self.read(cells.iter().take_while(|cell| !is_wanted(cell)).count(), at + 1, rest, layout);
            }
            Some(_) => "several columns are",
            None => "no column is",
        };
        let mut choices: Vec<_> = above.last().into_iter().flatten().take(12).map(|heading| quoted(heading)).collect();
        choices.push(format!("a number from 1 to {}", width.max(1)));
        Err(Remark::new(format!("{fault} named {}; use {}", quoted(column), choices.join(" or "))).into())
    }

    /// Reads the only column that holds numbers. `fault` is why the text is no plain row.
    pub(super) fn read_unnamed(&self, fault: Remark, rest: impl Read, count_first: bool) -> Result<Row> {
        let wide = self.records.iter().filter(|cells| cells.iter().filter(|cell| !cell.is_empty()).count() > 1);
        if self.delimiter == b' ' || wide.count() < 2 {
            return Err(fault.into());
        }
        let data = &self.records[self.first_number()..];
        // A date or a time is no rival to the values, but 2.5 or 7kg is.
        let is_amount =
            |cell: &str| number::is_attempt(cell) && !cell.trim_start_matches('-').contains(['-', '/', ':']);
        let mut columns = data.iter().flat_map(|cells| (0..cells.len()).filter(|&at| is_amount(&cells[at])));
        match columns.next() {
            Some(index) if columns.all(|other| other == index) => {
                let mut layout = Layout::new(count_first);
                layout.note(Remark::new(format!("the row is column {}, the only one that holds numbers", index + 1)));
                self.read_numbered(index, rest, layout)
            }
            Some(_) => Err(Remark { remedy: fault.remedy.or(Some(Remedy::PickColumn)), ..fault }.into()),
            None => Err(fault.into()),
        }
    }

    /// The first record that holds a number.
    fn first_number(&self) -> usize {
        self.records.iter().take_while(|cells| !cells.iter().any(|cell| is_number(cell))).count()
    }

    fn read_numbered(&self, index: usize, rest: impl Read, mut layout: Layout) -> Result<Row> {
        let first_value =
            self.records.iter().position(|cells| cells.get(index).is_some_and(|cell| number::is_value(cell)));
        let first_value = first_value.ok_or_else(|| no_numbers(index))?;
        // Records with this cell empty are data too, if they have a number or follow the headings.
        let has_gap = |cells: &&Vec<String>| cells.get(index).is_some_and(String::is_empty);
        let headings = first_value - self.records[..first_value].iter().rev().take_while(has_gap).count();
        let first = if headings > 0 { headings } else { self.first_number().min(first_value) };
        if let Some(heading) =
            self.records[..first].iter().rev().find_map(|cells| cells.get(index).filter(|cell| !cell.is_empty()))
        {
            layout.note(Remark::new(format!("the row starts below the heading {}", quoted(heading))));
        }
        self.read(index, first, rest, layout)
    }

    /// Reads the cells at `index`, from the record `first` on.
    fn read(&self, index: usize, first: usize, rest: impl Read, mut layout: Layout) -> Result<Row> {
        let width = self.records.iter().take(first + 1).skip(first.saturating_sub(1)).map(Vec::len).max().unwrap_or(0);
        let mut reader = reader(self.head.chain(rest).chain(&b"\n"[..]).take(0), self.delimiter);
        let mut record = ByteRecord::new();
        for at in 0.. {
            reader.get_mut().set_limit(MAX_RECORD_BYTES);
            if !reader.read_byte_record(&mut record).map_err(io::Error::from)? {
                break;
            }
            // The reader passes over blank lines, and stands at the end of the record.
            let place = Place { line: reader.position().line() as usize - 1, column: index + 1 };
            let line_breaks = record.as_slice().iter().filter(|&&byte| byte == b'\n').count();
            if reader.get_ref().limit() == 0 || line_breaks > place.line.saturating_sub(layout.lines + 1) {
                let place = Place { line: layout.lines + 1, column: 1 };
                return Err(
                    Remark::at(place, "this record has no end; close its quotes, and keep it under 1 MiB").into()
                );
            }
            while layout.lines + line_breaks + 1 < place.line {
                layout.end_line()?;
            }
            layout.lines += line_breaks;
            let is_filled_from = |from| cells(&record, self.delimiter).skip(from).any(|cell| !text_of(cell).is_empty());
            match &*cells(&record, self.delimiter).nth(index).map(text_of).unwrap_or_default() {
                _ if at < first => {}
                _ if is_filled_from(width) => {
                    let fault =
                        "this line has more cells than those above; put quotes around a cell that holds a separator";
                    return Err(Remark::at(place, fault).into());
                }
                "" if is_filled_from(0) => {
                    return Err(Remark::at(place, "this cell is empty; remove its line, or write 0 in it").into());
                }
                "" => {}
                cell => layout.item(cell, place)?,
            }
            layout.end_line()?;
        }
        layout.finish().and_then(|row| if row.values.is_empty() { Err(no_numbers(index).into()) } else { Ok(row) })
    }
}

fn no_numbers(index: usize) -> Remark {
    Remark::new(format!("column {} holds no numbers; pick another", index + 1))
}

fn reader<R: Read>(source: R, delimiter: u8) -> Reader<R> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(source)
}

/// Any number of spaces is one delimiter.
fn cells(record: &ByteRecord, delimiter: u8) -> impl Iterator<Item = &[u8]> {
    record.iter().filter(move |cell| delimiter != b' ' || !cell.is_empty())
}

fn text_of(cell: &[u8]) -> String {
    without_marks(plain(&decode(cell)).trim().trim_matches('"')).into()
}

fn is_number(cell: &str) -> bool {
    number::parse(cell).is_ok()
}
