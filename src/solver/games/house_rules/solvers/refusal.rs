//! Refuses a table that does not fit the budget, with an error that names a length of row that does.
//!
//! A row is refused only if its table's cost does not fit. That cost is an upper bound, so a row may be refused
//! although it would have fitted.
//!
//! The length that is named must also leave room for the [questions](Questions) that Solve and Explain then ask,
//! whatever the stones are. So it is shorter than the longest row that is accepted. `tests/solvers/named_lengths.rs`
//! tries it on random rules, and `STONEWISE_RULE_SETS` sets how many.

use super::cost::Cost;
use super::questions::Questions;
use crate::solver::{Budget, Error, Reason, Result};

/// Tries the lengths of two significant figures in rising order, and stops at the first that might not be answered.
#[derive(Clone, Copy)]
pub(super) struct Refusal<'a> {
    questions: Questions<'a>,
    /// The longest so far that is sure to be answered.
    pub longest: usize,
}

impl<'a> Refusal<'a> {
    pub(super) fn new(questions: Questions<'a>) -> Self {
        Self { questions, longest: 0 }
    }

    /// Notes what the solver of `len` stones costs at most. Lengths must come in rising order.
    #[inline]
    pub(super) fn note(&mut self, len: usize, budget: &Budget, cost: impl FnOnce() -> Cost) {
        if len == self.next_length() && cost().plus_steps(self.questions.steps(len)).fits(budget) {
            self.longest = len;
        }
    }

    fn next_length(&self) -> usize {
        self.longest + 10usize.pow(self.longest.max(10).ilog10() - 1)
    }

    /// `excess` is the cost of the shortest row that does not fit, which tells what runs out first.
    pub(super) fn error(&self, excess: Cost, budget: &Budget) -> Error {
        let (reason, resource) = if budget.has_room(excess.steps, 0) {
            (Reason::MemoryLimit, "memory")
        } else {
            (Reason::WorkLimit, "work")
        };
        let message = format!(
            "the exact answer for {} stones needs more {resource} than one call may use; these rules allow a row of \
             about {} stones, or more with a larger {resource} budget",
            self.questions.root.len(),
            self.longest
        );
        Error::new(reason, message)
    }

    /// The cost for the root's stones, if it fits. `cost_of` must rise with the length.
    pub(super) fn check(self, budget: &Budget, cost_of: impl Fn(usize) -> Cost) -> Result<Cost> {
        self.check_estimate(budget, &cost_of, &cost_of)
    }

    /// As [`Refusal::check`], where the cost depends on the stones: `expected` decides, and `at_most` names the length.
    pub(super) fn check_estimate(
        mut self,
        budget: &Budget,
        expected: impl Fn(usize) -> Cost,
        at_most: impl Fn(usize) -> Cost,
    ) -> Result<Cost> {
        let (mut fitting, mut too_long) = (0, self.questions.root.len());
        let cost = expected(too_long);
        if cost.fits(budget) {
            return Ok(cost);
        }
        while fitting + 1 < too_long {
            let middle = fitting.midpoint(too_long);
            if expected(middle).fits(budget) { fitting = middle } else { too_long = middle }
        }
        let mut len = 0;
        while len == self.longest && self.next_length() < too_long {
            len = self.next_length();
            self.note(len, budget, || at_most(len));
        }
        Err(self.error(expected(too_long), budget))
    }
}
