//! One case of a problem, and the ranges of the inputs that it gives values for.

use std::fmt;
use std::ops::RangeInclusive;

use super::Problem;
use crate::script::{Input, Value};

/// What a problem gives one line of output for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    /// A value for each of the file's inputs, of the shape that it declares.
    pub inputs: Vec<Value>,
}

/// A range that includes both its ends, of values or of lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub least: i64,
    pub most: i64,
}

impl Case {
    pub(crate) fn numbers(&self) -> impl Iterator<Item = i64> {
        self.inputs.iter().flat_map(Value::rows).flatten().copied()
    }

    /// Whether the two differ at most in the values of their rows.
    #[cfg(feature = "cli")]
    pub(crate) fn has_the_shape_of(&self, other: &Self) -> bool {
        self.inputs.iter().zip(&other.inputs).all(|pair| match pair {
            (Value::Number(one), Value::Number(other)) => one == other,
            (one, other) => one.rows().iter().map(|row| row.len()).eq(other.rows().iter().map(|row| row.len())),
        })
    }
}

impl Bounds {
    pub(super) fn of_sizes(sizes: &RangeInclusive<usize>) -> Self {
        let [least, most] = [sizes.start(), sizes.end()].map(|&size| size.try_into().unwrap_or(i64::MAX));
        Self { least, most }
    }

    pub(super) fn contains(self, number: i64) -> bool {
        (self.least..=self.most).contains(&number)
    }

    pub(super) fn nearest(self, number: i64) -> i64 {
        number.clamp(self.least, self.most)
    }

    /// The part up to `most`, which always holds the least.
    pub(super) fn up_to(self, most: i64) -> Self {
        Self { most: self.nearest(most), ..self }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { least, most } = self;
        if least == most { least.fmt(f) } else { write!(f, "{least} to {most}") }
    }
}

impl Input {
    pub(crate) fn is_number(&self) -> bool {
        self.lengths.is_none()
    }

    pub(crate) fn is_list(&self) -> bool {
        self.counts.is_some()
    }

    pub(super) fn value_bounds(&self) -> Bounds {
        Bounds { least: *self.values.start(), most: *self.values.end() }
    }

    pub(super) fn length_bounds(&self) -> Option<Bounds> {
        self.lengths.as_ref().map(Bounds::of_sizes)
    }

    pub(super) fn count_bounds(&self) -> Option<Bounds> {
        self.counts.as_ref().map(Bounds::of_sizes)
    }

    /// The range of a number, or of how many numbers a row or a list holds.
    pub(super) fn size_bounds(&self) -> Bounds {
        let Some(lengths) = self.length_bounds() else { return self.value_bounds() };
        let counts = self.count_bounds().unwrap_or(Bounds { least: 1, most: 1 });
        Bounds { least: lengths.least.saturating_mul(counts.least), most: lengths.most.saturating_mul(counts.most) }
    }
}

impl Value {
    /// A number itself, or how many numbers a row or a list holds.
    pub(super) fn size(&self) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Row(row) => row.len() as i64,
            Self::Rows(rows) => rows.iter().map(Vec::len).sum::<usize>() as i64,
        }
    }

    /// None for a number.
    pub(crate) fn rows_mut(&mut self) -> &mut [Vec<i64>] {
        match self {
            Self::Number(_) => &mut [],
            Self::Row(row) => std::slice::from_mut(row),
            Self::Rows(rows) => rows,
        }
    }
}

impl Problem {
    /// The input that can be largest, which gives a case its size.
    pub(crate) fn main_input(&self) -> &Input {
        &self.inputs()[self.main]
    }

    /// The numbers of the main input.
    #[cfg(feature = "cli")]
    pub(crate) fn values_of(&self, case: &Case) -> Vec<i64> {
        case.inputs[self.main].rows().concat()
    }

    /// The main input if it is a number, and otherwise how many numbers it holds.
    pub(crate) fn size_of(&self, case: &Case) -> i64 {
        case.inputs[self.main].size()
    }
}
