//! Reading Python's values. Whatever does not fit is a `stonewise.Error`, and nothing is rounded or wrapped.

use std::borrow::Cow;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyDict, PyFrozenSet, PyIterator, PyList, PySet, PyString};
use stonewise::Reason;
use stonewise::binding::InputShape;

use crate::running::exception;

/// Ends the reading of an endless iterator at 512 MiB.
const MAX_NUMBERS: usize = 1 << 26;
/// What a list or a move counts as, against that limit.
const NUMBERS_PER_OBJECT: usize = 8;
const NUMBERS_PER_SIGNAL_CHECK: usize = 1 << 16;
const MAX_QUOTED_CHARS: usize = 60;

/// A short `repr`.
pub fn quoted(value: &Bound<PyAny>) -> String {
    let text = value.repr().map_or_else(|_| "the value".into(), |text| text.to_string_lossy().into_owned());
    let short: String = text.chars().take(MAX_QUOTED_CHARS).collect();
    if short.len() < text.len() { short + "..." } else { short }
}

pub fn misfit(value: &Bound<PyAny>, wanted: &str) -> PyErr {
    exception(Reason::MalformedRequest, format!("{} is not {wanted}", quoted(value)))
}

/// Replaces a `TypeError`, and lets the caller's own exceptions through.
fn or_misfit<T>(result: PyResult<T>, value: &Bound<PyAny>, wanted: &str) -> PyResult<T> {
    result.map_err(|error| if error.is_instance_of::<PyTypeError>(value.py()) { misfit(value, wanted) } else { error })
}

pub fn integer(value: &Bound<PyAny>) -> PyResult<i64> {
    match value.extract::<i64>() {
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(exception(Reason::ValuesTooLarge, format!("{} does not fit in a signed 64-bit integer", quoted(value))))
        }
        result => or_misfit(result, value, "an integer"),
    }
}

pub fn count(value: &Bound<PyAny>) -> PyResult<u64> {
    match value.extract::<u64>() {
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(exception(Reason::InvalidOption, format!("{} is out of range; use 0 to 2^64 - 1", quoted(value))))
        }
        result => or_misfit(result, value, "an integer"),
    }
}

pub fn optional_count(value: &Bound<PyAny>) -> PyResult<Option<u64>> {
    (!value.is_none()).then(|| count(value)).transpose()
}

/// A move's name: a string, or an integer.
pub fn move_text<'a>(value: &'a Bound<PyAny>) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_string_lossy());
    }
    let number = value.extract::<i64>().ok().filter(|_| !value.is_instance_of::<PyBool>());
    number.map(|number| number.to_string().into()).ok_or_else(|| misfit(value, "a move; give its name, such as \"3L\""))
}

/// A list of moves, or one string of them.
pub fn move_texts(moves: &Bound<PyAny>) -> PyResult<Vec<String>> {
    if let Ok(line) = moves.cast::<PyString>() {
        return Ok(line.to_string_lossy().replace([',', ';'], " ").split_whitespace().map(str::to_owned).collect());
    }
    let mut reader = Reader::default();
    let each = items(moves, "a list of moves")?.map(|mv| {
        reader.count(moves.py(), NUMBERS_PER_OBJECT)?;
        Ok(move_text(&mv?)?.into_owned())
    });
    each.collect()
}

/// An option's value as the command line would give it.
pub fn option_text(value: &Bound<PyAny>) -> PyResult<String> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(text.to_string_lossy().into_owned());
    }
    if let Ok(switch) = value.extract::<bool>() {
        return Ok(switch.to_string());
    }
    let numbers = match value.try_iter() {
        Ok(each) => Reader::default().numbers(each)?,
        Err(_) => vec![integer(value)?],
    };
    Ok(numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
}

/// Refuses what can be iterated but has no order, or is text.
pub fn items<'py>(value: &Bound<'py, PyAny>, wanted: &str) -> PyResult<Bound<'py, PyIterator>> {
    let is_text = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>();
    let is_keyed =
        value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>() || value.is_instance_of::<PyDict>();
    if is_text || is_keyed { Err(misfit(value, wanted)) } else { or_misfit(value.try_iter(), value, wanted) }
}

/// Reads the inputs of one game, up to a limit for them all.
#[derive(Default)]
pub struct Reader {
    numbers: usize,
}

impl Reader {
    /// Adds an input's rows. A number is a row of one, and may be given as one.
    pub fn input(&mut self, value: &Bound<PyAny>, shape: InputShape, rows: &mut Vec<Vec<i64>>) -> PyResult<()> {
        match shape {
            InputShape::Number if value.try_iter().is_err() => rows.push(vec![integer(value)?]),
            InputShape::Number | InputShape::Row => rows.push(self.row(value)?),
            InputShape::Rows => {
                for row in items(value, "a list of lists of integers")? {
                    self.count(value.py(), NUMBERS_PER_OBJECT)?;
                    rows.push(self.row(&row?)?);
                }
            }
        }
        Ok(())
    }

    fn row(&mut self, value: &Bound<PyAny>) -> PyResult<Vec<i64>> {
        match value.cast_exact::<PyList>() {
            Ok(list) => self.numbers(list.iter().map(Ok)),
            Err(_) => self.numbers(items(value, "a list of integers")?),
        }
    }

    fn numbers<'py>(&mut self, each: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>) -> PyResult<Vec<i64>> {
        // Room for a short row, without trusting the length that an iterator claims.
        let mut numbers = Vec::with_capacity(16);
        for number in each {
            let number = number?;
            self.count(number.py(), 1)?;
            numbers.push(integer(&number)?);
        }
        Ok(numbers)
    }

    fn count(&mut self, py: Python, numbers: usize) -> PyResult<()> {
        self.numbers += numbers;
        if self.numbers > MAX_NUMBERS {
            return Err(exception(
                Reason::RowTooLong,
                format!("the input is too long; the limit is {MAX_NUMBERS} numbers"),
            ));
        }
        if self.numbers % NUMBERS_PER_SIGNAL_CHECK < numbers { py.check_signals() } else { Ok(()) }
    }
}
