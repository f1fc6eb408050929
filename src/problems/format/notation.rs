//! Reads a function problem's cases: as lines of JSON, or as the sites print their examples.
//!
//! A case is a value for each input, with or without `name =`, between commas or on lines of their own. A list is in
//! square or curly brackets, and may run over several lines. Each case starts on a new line.

use std::iter::{self, Peekable};

use super::cases::{ReadCases, ReadError, Result, check_len, malformed, out_of_memory, parse};
use crate::problems::Case;
use crate::script::{Input, Value};
use crate::solver::phrase;
use crate::text::headroom::Headroom;

const MARKS: [char; 7] = ['[', ']', '{', '}', ',', '=', ':'];

pub(super) fn read<'a>(inputs: &[Input], lines: impl Iterator<Item = (usize, &'a str)>) -> Result<ReadCases> {
    let tokens = without_prose(lines).flat_map(|(number, line)| tokens(line).map(move |token| (number, token)));
    let mut reader = Reader { tokens: tokens.peekable(), line: 0, headroom: Headroom::default() };
    let mut read = ReadCases::default();
    while let Some(&(line, token)) = reader.tokens.peek() {
        if line == reader.line {
            return Err(malformed(line, format!("{} follows the end of a case", phrase::quoted(token))));
        }
        read.add((line, reader.case(inputs)?))?;
    }
    if read.cases.is_empty() { Err(malformed(1, "the input has no case".into())) } else { Ok(read) }
}

/// Drops what surrounds a pasted example: its heading, the label `Input:`, and all from `Output:` to the next such label.
fn without_prose<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> impl Iterator<Item = (usize, &'a str)> {
    let (mut follows_an_input, mut is_prose) = (false, false);
    lines.filter_map(move |(number, line)| {
        let (label, rest) = line.split_once(':').unwrap_or((line, ""));
        match label.trim() {
            "Input" => {
                (follows_an_input, is_prose) = (true, false);
                return Some((number, rest));
            }
            "Output" if follows_an_input => is_prose = true,
            label if label.strip_prefix("Example").is_some_and(|nth| nth.trim().parse::<u8>().is_ok()) => return None,
            _ => {}
        }
        (!is_prose).then_some((number, line))
    })
}

/// Each mark, and each word between marks and spaces.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        line = line.trim_start();
        let end = line.find(|character: char| character.is_whitespace() || MARKS.contains(&character));
        let (token, rest) = line.split_at(end.map_or(line.len(), |end| end.max(1)));
        line = rest;
        (!token.is_empty()).then_some(token)
    })
}

struct Reader<'a, Tokens: Iterator<Item = (usize, &'a str)>> {
    tokens: Peekable<Tokens>,
    /// That of the last token taken.
    line: usize,
    headroom: Headroom,
}

impl<'a, Tokens: Iterator<Item = (usize, &'a str)>> Reader<'a, Tokens> {
    fn fault(&self, message: String) -> ReadError {
        malformed(self.line, message)
    }

    fn take(&mut self, wanted: &str) -> Result<&'a str> {
        let (line, token) = self.tokens.next().ok_or_else(|| self.fault(format!("the input ends before {wanted}")))?;
        self.line = line;
        Ok(token)
    }

    fn skip(&mut self, mark: &str) -> bool {
        self.tokens.next_if(|&(_, token)| token == mark).map(|(line, _)| self.line = line).is_some()
    }

    fn case(&mut self, inputs: &[Input]) -> Result<Case> {
        let mut given = vec![None; inputs.len()];
        while let Some(next) = given.iter().position(Option::is_none) {
            let is_first = given.iter().all(Option::is_none);
            if !is_first && !self.skip(",") && self.tokens.peek().is_some_and(|&(line, _)| line == self.line) {
                return Err(self.fault("a comma is missing between two inputs".into()));
            }
            let (mut index, mut token) = (next, self.take(&inputs[next].name)?);
            if self.skip("=") {
                index = self.input_named(token, inputs)?;
                if given[index].is_some() {
                    return Err(self.fault(format!("{token} is given again, and {} is missing", inputs[next].name)));
                }
                token = self.take(&inputs[index].name)?;
            }
            given[index] = Some(match &inputs[index] {
                input if input.is_number() => Value::Number(self.number(token, &input.name)?),
                input if input.is_list() => Value::Rows(self.list(token, Self::row)?),
                _ => Value::Row(self.row(token)?),
            });
        }
        Ok(Case { inputs: given.into_iter().map(|value| value.expect("every input has been read")).collect() })
    }

    /// A lone input may have any name, since the sites that pose one game call its row by many.
    fn input_named(&self, name: &str, inputs: &[Input]) -> Result<usize> {
        let is_a_name = name.starts_with(|first: char| first.is_alphabetic() || first == '_');
        let is_meant = |input: &Input| (is_a_name && inputs.len() == 1) || phrase::is_same_name(&input.name, name);
        inputs.iter().position(is_meant).ok_or_else(|| {
            let names: Vec<_> = inputs.iter().map(|input| input.name.as_str()).collect();
            self.fault(format!("{} is no input; use {}", phrase::quoted(name), names.join(" and ")))
        })
    }

    fn number(&self, token: &str, wanted: &str) -> Result<i64> {
        if matches!(token, "," | "]" | "}") {
            return Err(self.fault(format!("{wanted} is missing")));
        }
        parse(self.line, token, wanted)
    }

    fn row(&mut self, opening: &str) -> Result<Vec<i64>> {
        self.list(opening, |reader, token| reader.number(token, "a value"))
    }

    /// `item` is given its own first token.
    fn list<T>(&mut self, opening: &str, item: impl Fn(&mut Self, &str) -> Result<T>) -> Result<Vec<T>> {
        let closing = match opening {
            "[" => "]",
            "{" => "}",
            _ => return Err(self.fault(format!("{} is not a list in brackets", phrase::quoted(opening)))),
        };
        let mut items = Vec::new();
        while !self.skip(closing) {
            if !items.is_empty() && !self.skip(",") {
                let token = phrase::quoted(self.take(&format!("the closing {closing}"))?);
                return Err(self.fault(format!("{token} stands where a comma or {closing} belongs")));
            }
            let token = self.take("the end of a list")?;
            let item = item(self, token)?;
            self.headroom.push(&mut items, item).map_err(out_of_memory(self.line))?;
            check_len(self.line, items.len() as i64)?;
        }
        Ok(items)
    }
}
