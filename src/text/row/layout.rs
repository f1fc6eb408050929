//! Collects the values, and checks that they form one list, one row or one column.

use std::{io, mem};

use super::gap::{Gap, Grouping};
use super::number::{self, Unsure};
use super::tokens::{Token, quoted};
use super::{MAX_VALUES, Remark, Remedy, Result, Row, RowError, TextPlace};
use crate::solver::phrase::counted;
use crate::text::headroom::Headroom;

/// After so many values, a separator has shown that it is no part of a number.
const SETTLED: usize = 1_000;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Bare,
    /// With the bracket that opened it.
    InList(u8, TextPlace),
    AfterList,
}

/// A line of values outside brackets.
#[derive(Clone, Copy)]
struct Line {
    place: TextPlace,
    /// How many empty cells stand before the first value.
    indent: u32,
    len: usize,
}

#[derive(Default)]
pub(super) struct RowLayout {
    values: Vec<i64>,
    headroom: Headroom,
    notes: Vec<Remark>,
    count_first: bool,
    count: Option<(i64, TextPlace)>,
    state: State,
    /// How many have ended.
    pub lines: usize,
    gap: Gap,
    grouping: Grouping,
    follows_semicolon: bool,
    first_line: Option<Line>,
    line: Option<Line>,
    /// The first line without a value since the last with one.
    empty_line: Option<usize>,
}

impl RowLayout {
    pub(super) fn new(count_first: bool) -> Self {
        Self { count_first, ..Self::default() }
    }

    /// Each kind is noted once.
    pub(super) fn note(&mut self, note: Remark) {
        if self.notes.iter().all(|earlier| earlier.text != note.text) {
            self.notes.push(note);
        }
    }

    pub(super) fn note_empty_cell(&mut self, line: usize) {
        self.note(Remark::at(
            TextPlace { line, column: 1 },
            "an empty cell is skipped; write 0 in it if it is a stone",
        ));
    }

    pub(super) fn is_closed(&self) -> bool {
        self.state == State::AfterList
    }

    pub(super) fn separator(&mut self, separator: u8) {
        self.grouping.in_quotes ^= separator == b'"';
        self.gap.push(separator);
    }

    /// Takes plain numbers for as long as the last `gap`, which passed every check, stands before
    /// each. Nearly all of a long row is read here. Gives the length of the text that it took.
    pub(super) fn run(&mut self, text: &[u8], gap: &[u8]) -> usize {
        let (before, mut rest, mut taken) = (self.values.len(), text, 0);
        while (SETTLED..MAX_VALUES.min(self.values.capacity())).contains(&self.values.len())
            && rest.len() > gap.len()
            && gap.iter().zip(rest).all(|(wanted, found)| wanted == found)
            && let Some((value, len)) = number::leading(&rest[gap.len()..])
        {
            self.values.push(value);
            (taken, rest) = (text.len() - rest.len(), &rest[gap.len() + len..]);
        }
        // The last is left to be read as an item, since more of it may follow.
        if self.values.len() > before {
            self.values.pop();
            self.grouping.previous = None;
        }
        let added = self.values.len() - before;
        match (gap.iter().filter(|&&byte| byte == b'\n').count(), &mut self.line) {
            (0, Some(line)) => line.len += added,
            (line_ends, _) => self.lines += added * line_ends,
        }
        taken
    }

    pub(super) fn item(&mut self, item: &str, place: TextPlace) -> Result<()> {
        let value = number::parse(item).or_else(|unsure| self.unusual(item, place, unsure))?;
        let (gap, in_list) = (mem::take(&mut self.gap), self.state != State::Bare);
        if self.count_first && self.count.is_none() {
            self.count = Some((value, place));
            return Ok(());
        }
        let cell_ends = gap.cell_ends(in_list);
        let may_follow_one_end = self.line.is_some() || self.count.is_some();
        if (in_list || self.line.is_some()) && cell_ends > u32::from(may_follow_one_end) {
            let fault = format!("there is an empty cell before {}; remove it, or write 0 in it", quoted(item));
            return Err(Remark::at(place, fault).into());
        }
        if let Some(line) = self.empty_line.take() {
            self.note_empty_cell(line);
        }
        self.grouping.check(&gap, (item, value, place), in_list)?;
        self.line.get_or_insert(Line { place, indent: cell_ends, len: 0 }).len += 1;
        if self.values.len() == MAX_VALUES {
            return Err(RowError::TooLong(format!("the row is too long; the limit is {MAX_VALUES} values")));
        }
        let pushed = self.headroom.push(&mut self.values, value);
        pushed.map_err(|error| io::Error::new(io::ErrorKind::OutOfMemory, error))?;
        self.follows_semicolon = gap.semicolons > 0;
        Ok(())
    }

    /// Square brackets hold a program's numbers, which mean what they say.
    #[cold]
    fn unusual(&mut self, item: &str, place: TextPlace, Unsure { why, literal }: Unsure) -> Result<i64> {
        let value = literal.filter(|_| matches!(self.state, State::InList(b'[', _)));
        let value = value.ok_or_else(|| Remark::at(place, format!("{} {why}", quoted(item))))?;
        self.note(Remark::at(place, format!("this number {why}")));
        Ok(value)
    }

    pub(super) fn bracket(&mut self, bracket: Token, place: TextPlace) -> Result<()> {
        self.state = match (self.state, bracket) {
            (State::Bare, Token::Open(opener)) if self.values.is_empty() => State::InList(opener, place),
            (State::InList(b'[', place), Token::Close(_)) if self.follows_semicolon && self.values.len() == 2 => {
                let fault = "this may be two values, or one repeated as in Rust; list every value, with commas";
                return Err(Remark::at(place, fault).into());
            }
            (State::InList(opener, _), Token::Close(closer)) if closer == closer_of(opener) => State::AfterList,
            (State::Bare, Token::Open(b'[' | b'{')) if self.values.len() == 1 => {
                return Err(self.count_or_value(place).into());
            }
            _ => {
                return Err(
                    Remark::at(place, "this bracket is out of place; put one pair around the row, or none").into()
                );
            }
        };
        (self.gap, self.grouping.in_quotes) = (Gap::default(), false);
        Ok(())
    }

    pub(super) fn end_line(&mut self) -> Result<()> {
        self.lines += 1;
        if self.state != State::Bare {
            self.gap.wraps = true;
            return Ok(());
        }
        self.grouping.end_line();
        let has_quote = mem::take(&mut self.gap).has_quote;
        match (self.first_line, self.line.take()) {
            (None, line) => self.first_line = line,
            (Some(Line { len: 1, .. }), None) if has_quote => self.note_empty_cell(self.lines),
            (Some(Line { len: 1, .. }), None) => self.empty_line = self.empty_line.or(Some(self.lines)),
            // A count that fits shows that the lines are one row.
            (Some(first), Some(line))
                if !self.count_first && (first.len + line.len > 2 || first.indent != line.indent) =>
            {
                return Err(self.several_rows(first, line).into());
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Row> {
        if let State::InList(opener, place) = self.state {
            let closer = char::from(closer_of(opener));
            return Err(
                Remark::at(place, format!("this list is never closed; check it, and end it with {closer}")).into()
            );
        }
        self.end_line()?;
        match (self.count, self.first_line, &self.values[..]) {
            (Some((count, place)), ..) if count != self.values.len() as i64 => {
                let fault = format!(
                    "the count is {count}, but the row has {}; correct it",
                    counted(self.values.len(), "value")
                );
                return Err(Remark::at(place, fault).with(Remedy::NoCountFirst).into());
            }
            (None, Some(Line { place, .. }), [lone @ (10..)]) => {
                self.notes.push(Remark::at(place, format!("{lone} is read as one stone; put spaces between several")));
            }
            (None, Some(Line { place, len: 1, .. }), [first, rest @ ..])
                if *first > 0 && *first == rest.len() as i64 =>
            {
                let note = format!("{first} is read as a stone, though it equals the count of the others");
                self.notes.push(Remark::at(place, note).with(Remedy::CountFirst));
            }
            (None, Some(Line { len: 1, .. }), [others @ .., last]) if others.len() > 2 && is_total(*last, others) => {
                self.notes
                    .push(Remark::new(format!("{last} is read as a stone, though it is the total of the others")));
            }
            (None, Some(_), [_, _]) => self.notes.extend(self.grouping.thousands),
            _ if self.grouping.has_spaced_comma => self.notes.extend(self.grouping.thousands),
            _ => {}
        }
        Ok(Row { values: self.values, notes: self.notes })
    }

    fn count_or_value(&self, place: TextPlace) -> Remark {
        let fault = "may be a stone, or the count of the values after it; write a row in one piece";
        let place = self.first_line.or(self.line).map_or(place, |line| line.place);
        Remark::at(place, format!("{} {fault}", self.values[0])).with(Remedy::CountFirst)
    }

    #[cold]
    fn several_rows(&self, first: Line, line: Line) -> Remark {
        if line.len > 1 && self.values.len() == line.len + 1 && self.values[0] >= line.len as i64 {
            return self.count_or_value(first.place);
        }
        let fault = "there are several rows or columns; keep one, without thousands separators, or put [ ] around a \
                     row that runs over several lines";
        Remark::at(line.place, fault).with(Remedy::SeveralRows)
    }
}

fn is_total(last: i64, others: &[i64]) -> bool {
    last != 0 && others.iter().fold(0, |sum: i64, &value| sum.wrapping_add(value)) == last
}

fn closer_of(opener: u8) -> u8 {
    match opener {
        b'[' => b']',
        b'{' => b'}',
        _ => b')',
    }
}
