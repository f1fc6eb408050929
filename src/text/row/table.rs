//! Reads one column of a table. Its first piece shows the headings and the columns.

use std::io::{self, Read};

use csv::ByteRecord;

use super::delimiter::{CellTable, by_shape, cells, reader, text_of};
use super::layout::RowLayout;
use super::tokens::quoted;
use super::{Remark, Remedy, Result, Row, TextPlace, number, start};

/// Keeps a quote that is never closed from filling the memory.
const MAX_RECORD_BYTES: u64 = 1 << 20;

/// `column` is a number from 1, or else a heading.
pub(super) fn read_named(head: &[u8], column: &str, rest: impl Read, layout: RowLayout) -> Result<Row> {
    let wanted = text_of(column.as_bytes()).to_lowercase();
    let is_wanted = |cell: &String| cell.to_lowercase() == wanted;
    let has_heading = |cells: &Vec<String>| cells.iter().any(is_wanted);
    let could_be_meant = |table: &CellTable| number::is_whole(column) || table.records.iter().any(has_heading);
    let mut tables = Vec::from(CellTable::all(head));
    // A heading rules out the delimiters that hide it, but not an earlier one that cuts as many lines.
    if let Some((at, lines_cut)) = tables.iter().position(could_be_meant).map(|at| (at, tables[at].lines_cut)) {
        let stays =
            |(index, table): &(usize, CellTable)| could_be_meant(table) || *index < at && table.lines_cut >= lines_cut;
        tables = tables.into_iter().enumerate().filter(stays).map(|(_, table)| table).collect();
    }
    let (table, doubt) = by_shape(tables);
    doubt?;
    let width = table.records.iter().map(Vec::len).max().unwrap_or(1);
    if let Some(number) = column.parse().ok().filter(|number| (1..=width).contains(number)) {
        return table.read_numbered(number - 1, rest, layout);
    }
    let above = &table.records[..table.first_number()];
    // A title may repeat a heading, and a heading may be a number.
    let found = above.iter().rposition(has_heading).or_else(|| table.records.iter().position(has_heading));
    let fault = match found.map(|at| (at, &table.records[at])) {
        Some((at, cells)) if cells.iter().filter(|cell| is_wanted(cell)).count() == 1 => {
            let index = cells.iter().take_while(|cell| !is_wanted(cell)).count();
            return table.read(index, at + 1, cells.len(), rest, layout);
        }
        Some(_) => "several columns are",
        None => "no column is",
    };
    let mut choices: Vec<_> = above.last().into_iter().flatten().take(12).map(|heading| quoted(heading)).collect();
    choices.push(if width > 1 { format!("a number from 1 to {width}") } else { "the number 1".into() });
    Err(Remark::new(format!("{fault} named {}; use {}", quoted(column), choices.join(" or "))).into())
}

/// Reads the only column that holds numbers. `fault` is why the text is no plain row.
pub(super) fn read_unnamed(head: &[u8], fault: Remark, rest: impl Read, mut layout: RowLayout) -> Result<Row> {
    let (table, doubt) = by_shape(CellTable::all(head).into());
    let wide = table.records.iter().filter(|cells| cells.iter().filter(|cell| !cell.is_empty()).count() > 1);
    if table.delimiter == b' ' || wide.count() < 2 {
        return Err(fault.into());
    }
    doubt?;
    // A date or a time is no rival to the values, but 2.5 or 7kg is.
    let is_amount = |cell: &str| number::is_attempt(cell) && !cell.trim_start_matches('-').contains(['-', '/', ':']);
    let data =
        table.records.iter().skip_while(|cells| !cells.iter().any(|cell| number::is_whole(&cell.replace(',', ""))));
    let mut columns = data.flat_map(|cells| (0..cells.len()).filter(|&at| is_amount(&cells[at])));
    match columns.next() {
        Some(index) if columns.all(|other| other == index) => {
            layout.note(Remark::new(format!("the row is column {}, the only one that holds numbers", index + 1)));
            table.read_numbered(index, rest, layout)
        }
        Some(_) => Err(Remark { remedy: fault.remedy.or(Some(Remedy::PickColumn)), ..fault }.into()),
        None => Err(fault.into()),
    }
}

impl CellTable<'_> {
    fn read_numbered(&self, index: usize, rest: impl Read, mut layout: RowLayout) -> Result<Row> {
        let first_value =
            self.records.iter().position(|cells| cells.get(index).is_some_and(|cell| number::is_value(cell)));
        let first_value = first_value.ok_or_else(|| no_numbers(index))?;
        let is_filled = |cells: &Vec<String>| cells.get(index).is_some_and(|cell| !cell.is_empty());
        let heading = self.records[..first_value].iter().rposition(is_filled);
        let first = heading.map_or(self.first_number().min(first_value), |heading| heading + 1);
        let column = self.records[..first].iter().filter(|cells| is_filled(cells)).map(|cells| &cells[index][..]);
        start::check_column_heading(column).map_err(Remark::new)?;
        if heading.is_none() && self.delimiter == b',' {
            check_no_number_is_cut(&self.records[first_value][..=index])?;
        }
        layout.note(Remark::new(match heading {
            Some(at) => format!("the row starts below the heading {}", quoted(&self.records[at][index])),
            None => format!(
                "{} is read as a stone; if it is a heading, pick the column by it",
                quoted(&self.records[first_value][index])
            ),
        }));
        // One cell above is a title, unless the line below may be one number, such as 2,5 or 1 200.
        let may_be_one =
            b", ".contains(&self.delimiter) && self.records[first].iter().all(|cell| number::is_whole(cell));
        let above = self.records[..first].last().filter(|cells| cells.len() > 1 || may_be_one);
        self.read(index, first, above.unwrap_or(&self.records[first]).len(), rest, layout)
    }

    /// Reads the cells at `index`, from the record `first` on. A record has at most `width` cells.
    fn read(&self, index: usize, first: usize, width: usize, rest: impl Read, mut layout: RowLayout) -> Result<Row> {
        let mut reader = reader(self.head.chain(rest).chain(&b"\n"[..]).take(0), self.delimiter);
        let mut record = ByteRecord::new();
        for at in 0.. {
            reader.get_mut().set_limit(MAX_RECORD_BYTES);
            if !reader.read_byte_record(&mut record).map_err(io::Error::from)? {
                break;
            }
            // The reader passes over blank lines, and stands at the end of the record.
            let place = TextPlace { line: reader.position().line() as usize - 1, column: index + 1 };
            let line_breaks = record.as_slice().iter().filter(|&&byte| byte == b'\n').count();
            if reader.get_ref().limit() == 0 || line_breaks > place.line.saturating_sub(layout.lines + 1) {
                let place = TextPlace { line: layout.lines + 1, column: 1 };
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
                    let fault = format!(
                        "this line has more cells than those above, so its {} may separate cells or stand within one; give every column a heading, or put quotes around the cell",
                        self.delimiter_name
                    );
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

/// Under no heading, `ann 1,200` may be two cells, or a name and one number. `cells` end with the value.
fn check_no_number_is_cut(cells: &[String]) -> Result<()> {
    match cells {
        [.., name, value] if name.rsplit_once([' ', '|']).is_some_and(|(_, last)| number::is_whole(last)) => {
            let fault = "may be two cells, or end in one number; give every column a heading, and write plain digits";
            Err(Remark::new(format!("{} {fault}", quoted(&format!("{name},{value}")))).into())
        }
        _ => Ok(()),
    }
}

fn no_numbers(index: usize) -> Remark {
    Remark::new(format!("column {} holds no numbers; pick another", index + 1))
}
