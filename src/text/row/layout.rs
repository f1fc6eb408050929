//! Collects the values, and checks that they form one list, one row or one column.

use std::mem;

use super::characters::{Separator, closer_of};
use super::gap::{Gap, Grouping};
use super::{MAX_VALUES, Place, Result, RowError, number};
use crate::solver::phrase::{counted, quoted};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Brackets {
    None,
    Open(char, Place),
    Closed,
}

/// A line that holds values.
#[derive(Clone, Copy)]
struct Line {
    place: Place,
    /// How many empty cells stand before the first value.
    indent: usize,
    len: usize,
}

pub(super) struct Layout {
    values: Vec<i64>,
    awaits_count: bool,
    count: Option<(i64, Place)>,
    brackets: Brackets,
    gap: Gap,
    grouping: Grouping,
    in_quotes: bool,
    /// Whether a semicolon stood before the last value.
    after_semicolon: bool,
    first_line: Option<Line>,
    line: Option<Line>,
}

impl Layout {
    pub(super) fn new(count_first: bool) -> Self {
        Self {
            values: Vec::new(),
            awaits_count: count_first,
            count: None,
            brackets: Brackets::None,
            gap: Gap::default(),
            grouping: Grouping::default(),
            in_quotes: false,
            after_semicolon: false,
            first_line: None,
            line: None,
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.brackets == Brackets::Closed
    }

    pub(super) fn separator(&mut self, separator: Separator) {
        self.in_quotes ^= separator == Separator::Quote;
        self.gap.push(separator);
    }

    pub(super) fn item(&mut self, item: &str, place: Place) -> Result<()> {
        if self.is_closed() {
            // A sentence's full stop.
            return if item == "." { Ok(()) } else { Err(after_list(item, place)) };
        }
        let value = number::parse(item).map_err(|why| RowError::at(place, why))?;
        let gap = mem::take(&mut self.gap);
        if mem::take(&mut self.awaits_count) {
            self.count = Some((value, place));
            return Ok(());
        }
        let in_list = self.brackets != Brackets::None;
        let cell_ends = gap.cell_ends(in_list);
        let has_empty_cell = if self.line.is_some() { cell_ends > 1 } else { in_list && cell_ends > 0 };
        if has_empty_cell {
            let message = format!("there is an empty cell before {}; remove it, or write 0 in it", quoted(item));
            return Err(RowError::at(place, message));
        }
        self.grouping.check(&gap, item, place, self.in_quotes)?;
        self.line.get_or_insert(Line { place, indent: cell_ends, len: 0 }).len += 1;
        if self.values.len() == MAX_VALUES {
            return Err(RowError::TooLong(format!("the row is too long; the limit is {MAX_VALUES} values")));
        }
        self.values.push(value);
        self.after_semicolon = gap.semicolons > 0;
        Ok(())
    }

    pub(super) fn open(&mut self, opener: char, place: Place) -> Result<()> {
        if self.is_closed() {
            return Err(after_list(&opener.to_string(), place));
        }
        if self.brackets != Brackets::None || !self.values.is_empty() {
            return Err(stray_bracket(opener, place));
        }
        (self.brackets, self.gap, self.in_quotes) = (Brackets::Open(opener, place), Gap::default(), false);
        Ok(())
    }

    pub(super) fn close(&mut self, closer: char, place: Place) -> Result<()> {
        match self.brackets {
            Brackets::Open('[', place) if self.after_semicolon && self.values.len() == 2 => {
                let message = "this may be two values, or one repeated as in Rust; list every value, with commas";
                return Err(RowError::at(place, message));
            }
            Brackets::Open(opener, _) if closer == closer_of(opener) => self.brackets = Brackets::Closed,
            // The end of what was around the list, as in `array([7, 3, 4])`.
            Brackets::Closed => {}
            _ => return Err(stray_bracket(closer, place)),
        }
        Ok(())
    }

    pub(super) fn end_line(&mut self) -> Result<()> {
        if self.brackets != Brackets::None {
            self.gap.wraps = true;
            return Ok(());
        }
        (self.gap, self.in_quotes) = (Gap::default(), false);
        self.grouping.reset();
        match (self.first_line, self.line.take()) {
            (None, line) => self.first_line = line,
            (Some(first), Some(line)) if first.len > 1 || line.len > 1 || first.indent != line.indent => {
                let is_judge_style = first.len == 1 && self.values.len() == line.len + 1 && self.starts_with_count();
                return Err(if is_judge_style { self.count_or_value(first) } else { several_columns(first, line) });
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Vec<i64>> {
        if let Brackets::Open(opener, place) = self.brackets {
            let message =
                format!("this list is never closed; check that it is whole, and end it with {}", closer_of(opener));
            return Err(RowError::at(place, message));
        }
        self.end_line()?;
        match (self.count, self.first_line) {
            (Some((count, place)), _) if count != self.values.len() as i64 => {
                let found = counted(self.values.len(), "value");
                let message =
                    format!("the count is {count}, but the row has {found}; correct it, or drop --count-first");
                Err(RowError::at(place, message))
            }
            // A count of 1 and its value look like a column.
            (None, Some(first)) if first.len == 1 && self.values.len() == 2 && self.starts_with_count() => {
                Err(self.count_or_value(first))
            }
            _ => Ok(self.values),
        }
    }

    fn starts_with_count(&self) -> bool {
        self.count.is_none() && self.values[0] == self.values.len() as i64 - 1
    }

    fn count_or_value(&self, first: Line) -> RowError {
        let message = format!(
            "{} may be a stone, or the count of the values on the next line; pass --count-first if it is the count, \
             or put all the values on one line",
            self.values[0]
        );
        RowError::at(first.place, message)
    }
}

fn several_columns(first: Line, line: Line) -> RowError {
    let (own, other) = (counted(line.len, "value"), first.place.line);
    let found = match (first.len, line.len) {
        (1, 1) => format!("this value is not below the one on line {other}"),
        (len, _) => format!("this line has {own} and line {other} has {len}"),
    };
    let message = format!(
        "there are several columns: {found}; keep one row or one column, without thousands separators, or put [ ] \
         around a row that runs over several lines"
    );
    RowError::at(line.place, message)
}

fn after_list(text: &str, place: Place) -> RowError {
    RowError::at(place, format!("{} follows the end of the list; give one list and nothing after it", quoted(text)))
}

fn stray_bracket(bracket: char, place: Place) -> RowError {
    let message = format!("\"{bracket}\" is out of place; use one pair of brackets around the whole row, or none");
    RowError::at(place, message)
}
