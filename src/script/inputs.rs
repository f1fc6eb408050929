//! What a file's games start from: the inputs that it declares, and their values.

use std::fmt;
use std::ops::RangeInclusive;
use std::slice;

use super::data::{Data, Misfit};
use super::{Script, invalid_inputs};
use crate::solver::{Error, Result, phrase};

/// A declared input. With no `lengths` it is a number, and with `counts` a list of rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Input {
    /// Letters, digits and `_`, with no digit first.
    pub name: String,
    pub values: RangeInclusive<i64>,
    pub lengths: Option<RangeInclusive<usize>>,
    pub counts: Option<RangeInclusive<usize>>,
}

/// One input's value. It is displayed as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Number(i64),
    Row(Vec<i64>),
    Rows(Vec<Vec<i64>>),
}

impl Value {
    /// A number is a row of one.
    pub(crate) fn rows(&self) -> Vec<&[i64]> {
        match self {
            Self::Number(number) => vec![slice::from_ref(number)],
            Self::Row(row) => vec![row],
            Self::Rows(rows) => rows.iter().map(Vec::as_slice).collect(),
        }
    }

    /// Inputs as a request's `rows`. [`Script::inputs_from_rows`] is the inverse.
    pub(crate) fn to_rows(inputs: &[Self]) -> Vec<Vec<i64>> {
        inputs.iter().flat_map(Self::rows).map(<[i64]>::to_vec).collect()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spaced = match self {
            Self::Number(number) => number.to_string(),
            Self::Row(row) => format!("{row:?}"),
            Self::Rows(rows) => format!("{rows:?}"),
        };
        f.write_str(&spaced.replace(' ', ""))
    }
}

impl Input {
    /// The arguments of `number`, `row` or `rows`: a name and one, two or three ranges.
    pub(super) fn declared(
        function: &str,
        range_names: &[&str],
        arguments: &[Data],
    ) -> std::result::Result<Self, String> {
        let usage = format!("{function}(name, {})", range_names.join(", "));
        if arguments.len() != range_names.len() + 1 {
            let given = phrase::counted(arguments.len(), "argument");
            return Err(format!("`{function}` is given {given}; use {usage}, with each range as {{ least, most }}"));
        }
        let name = arguments[0].identifier().map_err(|misfit| misfit.about(&format!("the name in {usage}")))?;
        let about = |range: &str, misfit: Misfit| misfit.about(&format!("the range of {range} of {name}"));
        let argument = |range: &str| range_names.iter().position(|&name| name == range).map(|at| &arguments[at + 1]);
        let sizes = |range: &str| argument(range).map(Data::sizes).transpose().map_err(|misfit| about(range, misfit));
        let (counts, lengths) = (sizes("counts")?, sizes("lengths")?);
        let values = arguments[range_names.len()].range().map_err(|misfit| about("values", misfit))?;
        Ok(Self { name, values, lengths, counts })
    }

    /// "a number", "a row" or "a list of rows".
    pub(crate) fn shape(&self) -> &'static str {
        match (&self.lengths, &self.counts) {
            (None, _) => "a number",
            (_, None) => "a row",
            _ => "a list of rows",
        }
    }

    /// Why the value is not of this shape or not within these ranges, and what would be accepted.
    pub(crate) fn fault(&self, value: &Value) -> Option<String> {
        let name = &self.name;
        match (value, &self.lengths, &self.counts) {
            (Value::Number(number), None, _) => {
                (!self.values.contains(number)).then(|| format!("{name} is {number}; use {}", span(&self.values)))
            }
            (Value::Row(row), Some(lengths), None) => self.row_fault(row, lengths).map(|why| format!("{name} {why}")),
            (Value::Rows(rows), Some(_), Some(counts)) if !counts.contains(&rows.len()) => {
                Some(format!("{name} has {}; give {}", phrase::counted(rows.len(), "row"), span(counts)))
            }
            (Value::Rows(rows), Some(lengths), Some(_)) => {
                rows.iter().zip(1..).find_map(|(row, number): (_, usize)| {
                    self.row_fault(row, lengths).map(|why| format!("row {number} of {name} {why}"))
                })
            }
            _ => Some(format!("{name} must be {}", self.shape())),
        }
    }

    fn row_fault(&self, row: &[i64], lengths: &RangeInclusive<usize>) -> Option<String> {
        if !lengths.contains(&row.len()) {
            return Some(format!("has {}; give {}", phrase::counted(row.len(), "value"), span(lengths)));
        }
        let index = row.iter().position(|value| !self.values.contains(value))?;
        Some(format!("has {} as value {}; use {}", row[index], index + 1, span(&self.values)))
    }

    /// The value that a file's `example` gives for this input.
    pub(super) fn value_of(&self, data: &Data) -> std::result::Result<Value, Misfit> {
        match (&self.lengths, &self.counts) {
            (None, _) => data.integer().map(Value::Number),
            (_, None) => data.row().map(Value::Row),
            _ => data.rows().map(Value::Rows),
        }
    }
}

/// "1 to 9", or "3" if there is no choice.
pub(super) fn span<T: fmt::Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    let (least, most) = (range.start(), range.end());
    if least == most { least.to_string() } else { format!("{least} to {most}") }
}

/// "a (a row) and k (a number)".
pub(super) fn listed(inputs: &[Input]) -> String {
    let mut each: Vec<_> = inputs.iter().map(|input| format!("{} ({})", input.name, input.shape())).collect();
    let last = each.pop().unwrap_or_default();
    if each.is_empty() { last } else { format!("{} and {last}", each.join(", ")) }
}

impl Script {
    /// The inputs that a request's `rows` stand for. A list of rows takes all that the others leave. The ranges are
    /// not checked.
    pub(crate) fn inputs_from_rows(&self, rows: Vec<Vec<i64>>) -> Result<Vec<Value>> {
        let single = self.inputs.iter().filter(|input| input.counts.is_none()).count();
        if rows.len() < single || rows.len() > single && single == self.inputs.len() {
            return Err(self.wrong_count(rows.len()));
        }
        let (listed_rows, mut rows) = (rows.len() - single, rows.into_iter());
        let value_of = |input: &Input| {
            if input.counts.is_some() {
                return Ok(Value::Rows(rows.by_ref().take(listed_rows).collect()));
            }
            match (rows.next().unwrap_or_default(), &input.lengths) {
                (row, Some(_)) => Ok(Value::Row(row)),
                (row, None) if row.len() == 1 => Ok(Value::Number(row[0])),
                (row, None) => {
                    let given = phrase::counted(row.len(), "value");
                    Err(invalid_inputs(format!("{} has {given}; give one number", input.name)))
                }
            }
        };
        self.inputs.iter().map(value_of).collect()
    }

    /// Refuses inputs outside the declared ranges. It runs no Lua, so it does not ask `valid`.
    pub(crate) fn check_ranges(&self, inputs: &[Value]) -> Result<()> {
        if inputs.len() != self.inputs.len() {
            return Err(self.wrong_count(inputs.len()));
        }
        let fault = self.inputs.iter().zip(inputs).find_map(|(input, value)| input.fault(value));
        fault.map_or(Ok(()), |message| Err(invalid_inputs(message)))
    }

    /// As a site prints them: `a = [1,2,10], b = [5,3]`.
    pub(crate) fn write_inputs(&self, inputs: &[Value]) -> String {
        let named = self.inputs.iter().zip(inputs).map(|(input, value)| format!("{} = {value}", input.name));
        named.collect::<Vec<_>>().join(", ")
    }

    fn wrong_count(&self, given: usize) -> Error {
        invalid_inputs(format!("{} given; give {}", phrase::counted(given, "input"), listed(&self.inputs)))
    }
}
