//! What a table will cost, and the refusal of one that cannot be paid for.

use crate::solver::{Budget, Error, Reason, Result};

#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub steps: u64,
    pub bytes: u64,
}

impl Cost {
    pub(super) fn fits(self, budget: &Budget) -> bool {
        budget.has_room(self.steps, self.bytes)
    }

    /// For a row of `len` stones, where this cost has outgrown the budget just after `longest`.
    pub(super) fn refusal(self, len: usize, longest: usize, budget: &Budget) -> Error {
        let (reason, resource) =
            if budget.has_room(self.steps, 0) { (Reason::MemoryLimit, "memory") } else { (Reason::WorkLimit, "work") };
        let message = format!(
            "the exact answer for {len} stones needs more {resource} than one call may use; these rules allow a row \
             of about {} stones, or more with a larger {resource} budget",
            two_figures(longest)
        );
        Error::new(reason, message)
    }

    /// Reserves the memory. The steps are spent as the work is done.
    pub(super) fn reserve(self, budget: &mut Budget) -> Result<()> {
        budget.reserve::<u8>(usize::try_from(self.bytes).unwrap_or(usize::MAX))
    }

    /// The cost for `len` stones, if it fits. `cost_of` must rise with the length.
    pub(super) fn check(len: usize, budget: &Budget, cost_of: impl Fn(usize) -> Self) -> Result<Self> {
        let cost = cost_of(len);
        if cost.fits(budget) {
            return Ok(cost);
        }
        let (mut longest, mut too_long) = (0, len);
        while longest + 1 < too_long {
            let middle = longest.midpoint(too_long);
            if cost_of(middle).fits(budget) { longest = middle } else { too_long = middle }
        }
        Err(cost_of(too_long).refusal(len, longest, budget))
    }
}

/// Rounded down.
fn two_figures(number: usize) -> usize {
    let unit = 10usize.pow(number.max(10).ilog10() - 1);
    number / unit * unit
}
