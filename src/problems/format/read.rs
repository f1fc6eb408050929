//! Reads a judge's input. Nothing is guessed: every number is there, and nothing else is.

use std::iter::Peekable;

use super::cases::{ReadCases, Result, check_len, malformed, out_of_memory, parse};
use super::layout::{Field, Layout, Part};
use super::{Format, notation};
use crate::problems::{Case, Problem};
use crate::script::{Cases, Input, Value};
use crate::solver::phrase;
use crate::text::headroom::Headroom;

impl Problem {
    pub(crate) fn read(&self, text: &str) -> Result<ReadCases> {
        if text.trim().is_empty() {
            return Err(malformed(1, "the input is empty".into()));
        }
        let lines = (1..).zip(text.lines().flat_map(|line| line.trim_end().split('\r')));
        let Format::Text(layout, ending) = &self.format else { return notation::read(self.inputs(), lines) };
        let words = lines.flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word)));
        let mut numbers = Numbers { words: words.peekable(), line: 1, headroom: Headroom::default() };
        let mut read = ReadCases::default();
        let count = if let Cases::Counted(_) = ending { numbers.len("a number of cases")? } else { 1 };
        while match ending {
            Cases::One | Cases::Counted(_) => read.cases.len() < count,
            Cases::UntilZero => !numbers.take_closing_zero()?,
            Cases::UntilEnd => numbers.words.peek().is_some(),
        } {
            read.add(numbers.case(layout, self.inputs())?)?;
        }
        match numbers.words.next() {
            Some((line, word)) => {
                Err(malformed(line, format!("{} follows the end of the input", phrase::quoted(word))))
            }
            None => Ok(read),
        }
    }
}

/// Numbers between any white space.
struct Numbers<'a, Words: Iterator<Item = (usize, &'a str)>> {
    words: Peekable<Words>,
    /// That of the last word taken.
    line: usize,
    headroom: Headroom,
}

impl<'a, Words: Iterator<Item = (usize, &'a str)>> Numbers<'a, Words> {
    /// `None` at the end.
    fn take(&mut self, wanted: &str) -> Result<Option<i64>> {
        let Some((line, word)) = self.words.next() else { return Ok(None) };
        self.line = line;
        parse(line, word, wanted).map(Some)
    }

    fn one(&mut self, wanted: &str) -> Result<i64> {
        self.take(wanted)?.ok_or_else(|| malformed(self.line, format!("the input ends before {wanted}")))
    }

    fn len(&mut self, wanted: &str) -> Result<usize> {
        match self.one(wanted)? {
            len @ ..0 => Err(malformed(self.line, format!("{len} is not {wanted}; use 0 or more"))),
            len => check_len(self.line, len),
        }
    }

    /// Without a `len`, a row has the one that its limits fix, or else ends with its line.
    fn row(&mut self, input: &Input, len: Option<usize>) -> Result<Vec<i64>> {
        let fixed = input.lengths.as_ref().filter(|lengths| lengths.start() == lengths.end());
        let Some(len) = len.or(fixed.map(|lengths| *lengths.start())) else {
            let mut row = vec![self.one("a value")?];
            while self.words.peek().is_some_and(|&(line, _)| line == self.line) {
                let value = self.one("a value")?;
                self.headroom.push(&mut row, value).map_err(out_of_memory(self.line))?;
            }
            return Ok(row);
        };
        let mut row = Vec::new();
        for taken in 0..len {
            let message = || format!("the input ends after {taken} of {}", phrase::counted(len, "value"));
            let value = self.take("a value")?.ok_or_else(|| malformed(self.line, message()))?;
            self.headroom.push(&mut row, value).map_err(out_of_memory(self.line))?;
        }
        Ok(row)
    }

    fn take_closing_zero(&mut self) -> Result<bool> {
        if self.words.peek().is_none() {
            return Err(malformed(self.line, "the input ends without its closing 0".into()));
        }
        Ok(self.words.next_if(|(_, word)| word.parse() == Ok(0)).is_some())
    }

    fn case(&mut self, layout: &Layout, inputs: &[Input]) -> Result<(usize, Case)> {
        let start = self.words.peek().map_or(self.line, |&(line, _)| line);
        let (mut lens, mut values) = (vec![None; inputs.len()], vec![Value::Number(0); inputs.len()]);
        for &Field { input: index, part } in layout.lines.iter().flatten() {
            let input = &inputs[index];
            match part {
                Part::Length => lens[index] = Some(self.len("a length")?),
                Part::Values if input.is_number() => values[index] = Value::Number(self.one(&input.name)?),
                Part::Values | Part::Column => values[index] = Value::Row(self.row(input, lens[index])?),
                Part::Rows { with_lengths } => {
                    let mut rows = Vec::new();
                    for _ in 0..lens[index].expect("a layout counts its rows") {
                        let len = with_lengths.then(|| self.len("a length")).transpose()?;
                        let row = self.row(input, len)?;
                        self.headroom.push(&mut rows, row).map_err(out_of_memory(self.line))?;
                    }
                    values[index] = Value::Rows(rows);
                }
            }
        }
        Ok((start, Case { inputs: values }))
    }
}
