//! Which cases a problem allows.

use super::{Bounds, Case, Problem};
use crate::script::Input;
use crate::solver::{Budget, Result};

/// A limit that a case breaks.
pub(crate) struct Breach {
    pub why: String,
    /// If not, only an assumed range is broken.
    pub is_stated: bool,
}

/// One of an input's ranges.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Count,
    Length,
    Value,
}

fn ranges(input: &Input) -> impl Iterator<Item = (Measure, Bounds)> {
    let all = [input.count_bounds(), input.length_bounds(), Some(input.value_bounds())];
    [Measure::Count, Measure::Length, Measure::Value]
        .into_iter()
        .zip(all)
        .filter_map(|(measure, bounds)| Some((measure, bounds?)))
}

impl Measure {
    fn name(self, input: &Input) -> String {
        let name = &input.name;
        match self {
            Self::Count => format!("the number of rows in {name}"),
            Self::Length if input.is_list() => format!("the length of a row in {name}"),
            Self::Length => format!("the length of {name}"),
            Self::Value if input.is_number() => name.clone(),
            Self::Value => format!("a value in {name}"),
        }
    }

    fn first_outside(self, bounds: Bounds, rows: &[&[i64]]) -> Option<i64> {
        let is_outside = |number: &i64| !bounds.contains(*number);
        match self {
            Self::Count => Some(rows.len() as i64).filter(is_outside),
            Self::Length => rows.iter().map(|row| row.len() as i64).find(is_outside),
            Self::Value => rows.iter().copied().flatten().copied().find(is_outside),
        }
    }
}

impl Problem {
    fn states(&self, input: &Input, measure: Measure) -> bool {
        let prefix = if measure == Measure::Value { "" } else { "#" };
        !self.keys().assumed.iter().any(|assumed| assumed.strip_prefix(prefix) == Some(&input.name))
    }

    /// The first limit that a case breaks, a stated one if there is any. `valid` is only asked within the ranges.
    pub(crate) fn breach(&self, case: &Case, budget: &mut Budget) -> Result<Option<Breach>> {
        let of_ranges = self.inputs().iter().zip(&case.inputs).flat_map(|(input, value)| {
            ranges(input).filter_map(move |(measure, bounds)| {
                let number = measure.first_outside(bounds, &value.rows())?;
                let why = format!("{} is {number}, where the problem has {bounds}", measure.name(input));
                Some(Breach { why, is_stated: self.states(input, measure) })
            })
        });
        if let Some(breach) = of_ranges.min_by_key(|breach| !breach.is_stated) {
            return Ok(Some(breach));
        }
        Ok((!self.session.borrow_mut().is_valid(&case.inputs, budget)?).then(|| {
            let why = match &self.keys().promise {
                Some(promise) => format!("the problem promises that {promise}"),
                None => "the problem's `valid` does not allow these inputs together".into(),
            };
            Breach { why, is_stated: true }
        }))
    }

    /// The input whose lengths `total_length` bounds.
    pub(super) fn first_row(&self) -> Option<usize> {
        self.inputs().iter().position(|input| !input.is_number())
    }

    pub(super) fn total_length(&self, cases: &[Case]) -> i64 {
        self.first_row().map_or(0, |index| cases.iter().map(|case| case.inputs[index].size()).sum())
    }

    /// In words, a limit that these cases break by being in one input.
    pub(super) fn breach_together(&self, cases: &[Case]) -> Option<String> {
        if let Some(counts) = self.case_counts().filter(|counts| !counts.contains(cases.len() as i64)) {
            return Some(format!("{} cases, where the problem has {counts}", cases.len()));
        }
        let (most, total) = (self.keys().total_length.filter(|_| !self.is_function())?, self.total_length(cases));
        (total > most).then(|| format!("the lengths sum to {total}, where the problem has at most {most}"))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn limits_in_words(&self) -> String {
        let of_inputs = self.inputs().iter().flat_map(|input| {
            ranges(input).map(move |(measure, bounds)| match self.states(input, measure) {
                true => format!("{} is {bounds}", measure.name(input)),
                false => format!("{} is not stated (tried: {bounds})", measure.name(input)),
            })
        });
        let total = self.keys().total_length.map(|most| format!("the lengths in one input sum to at most {most}"));
        of_inputs.chain(self.keys().promise.clone()).chain(total).collect::<Vec<_>>().join("; ")
    }
}
