//! The cases that are read from an input in either notation, and the errors of reading.

use std::num::IntErrorKind;

use crate::problems::{Case, MAX_STONES};
use crate::script::Value;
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

pub(super) type Result<T> = std::result::Result<T, ReadError>;

/// The cases of one input.
#[derive(Default)]
pub(crate) struct ReadCases {
    pub cases: Vec<Case>,
    /// The number of the line on which each starts.
    pub lines: Vec<usize>,
    pub(super) headroom: Headroom,
}

impl ReadCases {
    pub(super) fn add(&mut self, (line, case): (usize, Case)) -> Result<()> {
        if self.cases.len() == MAX_CASES {
            return Err(too_large(line, format!("one input may hold at most {MAX_CASES} cases")));
        }
        let Self { cases, lines, headroom } = self;
        let added =
            headroom.take(case.inputs.capacity() * size_of::<Value>()).and_then(|()| headroom.push(lines, line));
        added.and_then(|()| headroom.push(cases, case)).map_err(out_of_memory(line))
    }
}

pub(super) fn malformed(line: usize, message: String) -> ReadError {
    ReadError { line, message, is_too_large: false }
}

fn too_large(line: usize, message: String) -> ReadError {
    ReadError { line, message, is_too_large: true }
}

pub(super) fn out_of_memory(line: usize) -> impl Fn(Error) -> ReadError {
    move |error| too_large(line, error.message().into())
}

pub(super) fn check_len(line: usize, len: i64) -> Result<usize> {
    if len > MAX_STONES {
        return Err(too_large(line, format!("{len} is too many; the limit is {MAX_STONES}")));
    }
    Ok(len as usize)
}

/// `wanted` says what belongs here, such as "a value".
pub(super) fn parse(line: usize, word: &str, wanted: &str) -> Result<i64> {
    let is_integer = || word.bytes().skip(1).all(|byte| byte.is_ascii_digit());
    word.parse::<i64>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow if is_integer() => {
            too_large(line, format!("{} does not fit in 64 bits", phrase::quoted(word)))
        }
        _ => malformed(line, format!("{} is not an integer, and {wanted} belongs here", phrase::quoted(word))),
    })
}
