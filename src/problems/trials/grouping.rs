//! How many cases go into one input.

use std::slice;

use crate::problems::{Case, Format, Problem};
use crate::script::Cases;

/// How many cases are put into one input at most, unless its purpose is to have many.
const USUAL_CASES: usize = 100;

impl Problem {
    /// How many cases are put into one input.
    pub(crate) fn max_cases(&self) -> usize {
        match &self.format {
            Format::Text(_, Cases::One) => 1,
            Format::Text(_, Cases::Counted(counts)) => USUAL_CASES.min(*counts.end()),
            _ => USUAL_CASES,
        }
    }

    /// How many of the first `cases` may share an input. It is at least 1.
    pub(crate) fn room_for(&self, cases: &[Case]) -> usize {
        self.within_total_length(&cases[..cases.len().min(self.max_cases())]).max(1)
    }

    /// How many of the first `cases` keep within `total_length` together.
    pub(super) fn within_total_length(&self, cases: &[Case]) -> usize {
        let totals = cases.iter().scan(0, |total, case| {
            *total += self.total_length(slice::from_ref(case));
            Some(*total)
        });
        totals.take_while(|&total| total <= self.keys().total_length.unwrap_or(i64::MAX)).count()
    }

    pub(super) fn shared_among_inputs(&self, cases: Vec<Case>) -> Vec<Vec<Case>> {
        let (mut rest, mut inputs) = (cases, Vec::new());
        while !rest.is_empty() {
            inputs.push(rest.drain(..self.room_for(&rest)).collect());
        }
        inputs
    }
}
