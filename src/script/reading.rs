//! Reads and writes a file's inputs as people type them: `1 2 10 / 5 3`, or `a = [1,2,10], b = [5,3]`.
//!
//! This only cuts the text into rows. Each is then read as any other row is.

use super::inputs::listed;
use super::{Input, Script, Value, invalid_inputs};
use crate::solver::{Result, phrase};
use crate::text::row::{self, RowError};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

impl Script {
    /// As the command line takes them without quotes: `1 2 10 / 5 3`.
    pub(crate) fn write_arguments(&self, inputs: &[Value]) -> String {
        write_rows(&Value::to_rows(inputs))
    }

    /// The inputs in `text`, which may start with `Input:`. Their shapes are checked, but not their ranges.
    ///
    /// Named inputs may come in any order. Unnamed ones are in order, parted by `/` or by line ends, or each in
    /// brackets. A lone input may have any name, since sites differ.
    pub(crate) fn read_inputs(&self, text: &str) -> Result<Vec<Value>> {
        let text = text.trim();
        let text = text
            .split_once(':')
            .filter(|(label, _)| label.trim().eq_ignore_ascii_case("input"))
            .map_or(text, |(_, rest)| rest.trim());
        let pieces = match (&self.inputs[..], named_pieces(text)) {
            (_, None) => return self.read_in_order(text),
            ([_], Some(named)) if named.len() == 1 => vec![named[0].1],
            (_, Some(named)) => self.in_declared_order(&named)?,
        };
        let mut rows = Vec::new();
        for (input, piece) in self.inputs.iter().zip(pieces) {
            rows.extend(read_rows(input, &[piece])?);
        }
        self.inputs_from_rows(rows)
    }

    fn in_declared_order<'a>(&self, named: &[(&str, &'a str)]) -> Result<Vec<&'a str>> {
        let refused = |fault: String| invalid_inputs(format!("{fault}; give {}", listed(&self.inputs)));
        let is_declared = |name: &str| self.inputs.iter().any(|input| input.name == name);
        if let Some((name, _)) = named.iter().find(|(name, _)| !is_declared(name)) {
            return Err(refused(format!("there is no input called {}", phrase::quoted(name))));
        }
        let piece_of = |input: &Input| {
            let mut found = named.iter().filter(|(name, _)| *name == input.name);
            match (found.next(), found.next()) {
                (Some(&(_, piece)), None) => Ok(piece),
                (None, _) => Err(refused(format!("{} is missing", input.name))),
                _ => Err(refused(format!("{} is given twice", input.name))),
            }
        };
        self.inputs.iter().map(piece_of).collect()
    }

    fn read_in_order(&self, text: &str) -> Result<Vec<Value>> {
        let are_numbers = self.inputs.iter().all(|input| input.lengths.is_none());
        let pieces = match &self.inputs[..] {
            [input] if input.counts.is_none() && !text.contains('/') => vec![text],
            _ if are_numbers && !text.contains('/') => {
                let numbers = read_row(&listed(&self.inputs), text)?;
                return self.inputs_from_rows(numbers.into_iter().map(|number| vec![number]).collect());
            }
            _ => unnamed_pieces(text),
        };
        let (mut rows, mut rest) = (Vec::new(), &pieces[..]);
        for input in &self.inputs {
            let count = if input.counts.is_some() { (pieces.len() + 1).saturating_sub(self.inputs.len()) } else { 1 };
            let (own, others) = rest.split_at(count.min(rest.len()));
            rows.extend(read_rows(input, own)?);
            rest = others;
        }
        rows.extend(rest.iter().map(|_| Vec::new()));
        self.inputs_from_rows(rows).map_err(|error| match pieces.len() {
            count if count < self.inputs.len() => {
                invalid_inputs(format!("{}, as in {}", error.message(), self.write_arguments(&self.example)))
            }
            _ => error,
        })
    }
}

/// Each `name = text`, if the whole text is made of such.
fn named_pieces(text: &str) -> Option<Vec<(&str, &str)>> {
    let mut parts: Vec<&str> = text.split('=').collect();
    let mut piece = parts.pop()?;
    let mut named = Vec::new();
    while let Some(part) = parts.pop() {
        let part = part.trim_end().trim_end_matches("[]");
        let (before, name) = part.split_at(part.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len());
        if name.is_empty() || name.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        named.push((name, piece.trim_matches(|c: char| c.is_whitespace() || ",;/".contains(c))));
        piece = before;
    }
    named.reverse();
    (!named.is_empty() && piece.trim().is_empty()).then_some(named)
}

/// Parts the text at each `/` if it has one. Otherwise each outermost pair of brackets is a piece, and so is each line
/// of what lies between them.
fn unnamed_pieces(text: &str) -> Vec<&str> {
    if text.contains('/') {
        return text.split('/').map(str::trim).collect();
    }
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, c) in text.char_indices() {
        if depth == 0 && (c == '\n' || OPENERS.contains(&c)) {
            pieces.push(&text[start..at]);
            start = at;
        }
        depth += usize::from(OPENERS.contains(&c));
        if CLOSERS.contains(&c) && depth > 0 {
            depth -= 1;
            if depth == 0 {
                pieces.push(&text[start..=at]);
                start = at + 1;
            }
        }
    }
    pieces.push(&text[start..]);
    let trimmed = pieces.into_iter().map(|piece| piece.trim_matches(|c: char| c.is_whitespace() || c == ','));
    trimmed.filter(|piece| !piece.is_empty()).collect()
}

/// A row for each piece. A list of rows may also be one piece, such as `[[1,2],[3]]` or `1 2 / 3`.
fn read_rows(input: &Input, pieces: &[&str]) -> Result<Vec<Vec<i64>>> {
    let pieces = match pieces {
        [list] if input.counts.is_some() => {
            let inside = list.strip_prefix(OPENERS).and_then(|rest| rest.strip_suffix(CLOSERS)).map(str::trim);
            unnamed_pieces(inside.filter(|rows| rows.is_empty() || rows.starts_with(OPENERS)).unwrap_or(list))
        }
        _ => pieces.to_vec(),
    };
    pieces.iter().map(|piece| read_row(&input.name, piece)).collect()
}

fn read_row(name: &str, text: &str) -> Result<Vec<i64>> {
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let fault = match row::read_utf8(text.as_bytes(), row::Options::default()) {
        Ok(row) => return Ok(row.values),
        Err(RowError::Unclear(remark)) => remark.text,
        Err(RowError::TooLong(message)) => message,
        Err(RowError::Io(error)) => error.to_string(),
    };
    Err(invalid_inputs(format!("in {name}, {fault}")))
}

/// As a command takes them: `1 2 10 / 5 3`.
pub(crate) fn write_rows(rows: &[Vec<i64>]) -> String {
    let spaced = |row: &Vec<i64>| match &row[..] {
        [] => "[]".into(),
        _ => row.iter().map(i64::to_string).collect::<Vec<_>>().join(" "),
    };
    rows.iter().map(spaced).collect::<Vec<_>>().join(" / ")
}
