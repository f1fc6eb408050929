//! Reads a judge's input. Nothing is guessed: every number is there, and nothing else is.

use std::iter::Peekable;
use std::num::IntErrorKind;

use super::{Field, Input, Lines};
use crate::problems::{Case, MAX_STONES, Problem};
use crate::solver::{Error, phrase};
use crate::text::headroom::Headroom;

#[derive(Debug)]
pub(crate) struct ReadError {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    /// The input may be well formed, but is more than stonewise takes.
    pub is_too_large: bool,
}

/// Bounds the memory that an input of very many tiny cases takes.
const MAX_CASES: usize = 2_000_000;

type Result<T> = std::result::Result<T, ReadError>;

/// What a number stands for, and the least that makes sense.
#[derive(Clone, Copy)]
struct Wanted {
    name: &'static str,
    least: i64,
}

const VALUE: Wanted = Wanted { name: "value", least: i64::MIN };
const PILE: Wanted = Wanted { name: "pile size", least: 0 };
const COUNT: Wanted = Wanted { name: "count", least: 1 };

fn malformed(line: usize, message: String) -> ReadError {
    ReadError { line, message, is_too_large: false }
}

fn too_large(line: usize, message: String) -> ReadError {
    ReadError { line, message, is_too_large: true }
}

fn out_of_memory(line: usize) -> impl Fn(Error) -> ReadError {
    move |error| too_large(line, error.message().into())
}

/// An empty list that holds `len` numbers without growing.
fn room_for(len: usize, line: usize, headroom: &mut Headroom) -> Result<Vec<i64>> {
    headroom.take(len * size_of::<i64>()).map_err(out_of_memory(line))?;
    Ok(Vec::with_capacity(len))
}

fn check_len(line: usize, len: i64) -> Result<usize> {
    if len > MAX_STONES {
        return Err(too_large(line, format!("{len} is too many; the limit is {MAX_STONES}")));
    }
    Ok(len as usize)
}

fn parse(line: usize, word: &str, Wanted { name, least }: Wanted) -> Result<i64> {
    let is_integer = || word.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    match word.parse::<i64>() {
        Ok(number) if number >= least => Ok(number),
        Ok(number) => Err(malformed(line, format!("{number} is no {name}; use {least} or more"))),
        Err(error) => Err(match error.kind() {
            IntErrorKind::Empty => malformed(line, format!("a {name} is missing")),
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow if is_integer() => {
                too_large(line, format!("{} does not fit in 64 bits", phrase::quoted(word)))
            }
            _ => malformed(line, format!("{} is not an integer, and a {name} belongs here", phrase::quoted(word))),
        }),
    }
}

impl Problem {
    /// The cases of one input, each with the number of the line on which it starts.
    pub(crate) fn read(&self, text: &str) -> Result<(Vec<usize>, Vec<Case>)> {
        let lines = (1..).zip(text.lines().flat_map(|line| line.trim_end().split('\r')));
        let words = lines.clone().flat_map(|(number, line)| line.split_whitespace().map(move |word| (number, word)));
        let mut numbers = Numbers { words: words.peekable(), line: 1, headroom: Headroom::default() };
        if numbers.words.peek().is_none() {
            return Err(malformed(1, "the input is empty".into()));
        }
        let (mut starts, mut cases, mut headroom) = (Vec::new(), Vec::new(), Headroom::default());
        let mut add = |(line, case)| {
            if cases.len() == MAX_CASES {
                return Err(too_large(line, format!("one input may hold at most {MAX_CASES} cases")));
            }
            // A case may hold two short lists that nothing has accounted for.
            headroom.take(2 * size_of::<Case>()).map_err(out_of_memory(line))?;
            headroom.push(&mut starts, line).and_then(|()| headroom.push(&mut cases, case)).map_err(out_of_memory(line))
        };
        match self.input {
            Input::Function(_) => {
                for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
                    add((number, self.read_json(number, line.trim(), &mut numbers.headroom)?))?;
                }
                return Ok((starts, cases));
            }
            Input::OneCase(lines) => add(numbers.case(lines)?)?,
            Input::Counted(_, lines) => {
                for _ in 0..numbers.len("number of cases")? {
                    add(numbers.case(lines)?)?;
                }
            }
            Input::EndedByZero(lines) => {
                while !numbers.take_closing_zero()? {
                    add(numbers.case(lines)?)?;
                }
            }
        }
        match numbers.words.next() {
            Some((line, word)) => {
                Err(malformed(line, format!("{} follows the end of the input", phrase::quoted(word))))
            }
            None => Ok((starts, cases)),
        }
    }

    fn read_json(&self, line: usize, text: &str, headroom: &mut Headroom) -> Result<Case> {
        if self.is_on_a_pile() {
            return Ok(Case::of(vec![parse(line, text, PILE)?]));
        }
        let Some(list) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
            return Err(malformed(line, format!("{} is not a list in square brackets", phrase::quoted(text))));
        };
        if list.trim().is_empty() {
            return Ok(Case::default());
        }
        let mut values = room_for(check_len(line, list.split(',').count() as i64)?, line, headroom)?;
        for word in list.split(',') {
            values.push(parse(line, word.trim(), VALUE)?);
        }
        Ok(Case::of(values))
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
    fn take(&mut self, wanted: Wanted) -> Result<Option<i64>> {
        let Some((line, word)) = self.words.next() else { return Ok(None) };
        self.line = line;
        parse(line, word, wanted).map(Some)
    }

    fn one(&mut self, wanted: Wanted) -> Result<i64> {
        self.take(wanted)?.ok_or_else(|| malformed(self.line, format!("the input ends before a {}", wanted.name)))
    }

    fn len(&mut self, name: &'static str) -> Result<usize> {
        let len = self.one(Wanted { name, least: 0 })?;
        check_len(self.line, len)
    }

    fn list(&mut self, len: usize, wanted: Wanted) -> Result<Vec<i64>> {
        let mut list = room_for(len, self.line, &mut self.headroom)?;
        for taken in 0..len {
            let message = || format!("the input ends after {taken} of {}", phrase::counted(len, wanted.name));
            list.push(self.take(wanted)?.ok_or_else(|| malformed(self.line, message()))?);
        }
        Ok(list)
    }

    fn take_closing_zero(&mut self) -> Result<bool> {
        if self.words.peek().is_none() {
            return Err(malformed(self.line, "the input ends without its closing 0".into()));
        }
        Ok(self.words.next_if(|(_, word)| word.parse() == Ok(0)).is_some())
    }

    fn case(&mut self, lines: Lines) -> Result<(usize, Case)> {
        let start = self.words.peek().map_or(self.line, |&(line, _)| line);
        let (mut case, mut len, mut count_len) = (Case::default(), 0, 0);
        for field in lines.iter().copied().flatten() {
            match field {
                Field::Length => len = self.len("length")?,
                Field::Row | Field::Column => case.values = self.list(len, VALUE)?,
                Field::Pile => case.values = vec![self.one(PILE)?],
                Field::PileCount => len = self.len("number of piles")?,
                Field::Piles => case.values = self.list(len, PILE)?,
                Field::CountCount => count_len = self.len("number of counts")?,
                Field::Counts => case.counts = self.list(count_len, COUNT)?,
                Field::TwoCounts => case.counts = vec![1, self.one(COUNT)?, self.one(COUNT)?],
            }
        }
        Ok((start, case))
    }
}
