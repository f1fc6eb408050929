//! How large the cases that stonewise makes may be: `valid` or the cost of search may stop short of the ranges.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{Bounds, Case, MAX_STONES, Problem, Totals};

pub(super) struct Reach {
    pub size: i64,
    /// The furthest that a value may be from 0.
    pub value: i64,
    /// If it is set, a case is used only if the rules answer it in so many steps.
    pub steps: Option<u64>,
    /// The cost of search, and not the problem's limits, has set the size or the value.
    #[cfg(feature = "cli")]
    pub is_cut_short: bool,
    /// What the rules gave under those steps. A search is costly, and most cases are asked about several times.
    pub searched: RefCell<HashMap<Case, Option<Totals>>>,
}

impl Default for Reach {
    fn default() -> Self {
        Self {
            size: i64::MAX,
            value: i64::MAX,
            steps: None,
            #[cfg(feature = "cli")]
            is_cut_short: false,
            searched: RefCell::default(),
        }
    }
}

impl Problem {
    /// The sizes that the cases which stonewise makes may have.
    pub(crate) fn sizes(&self) -> Bounds {
        let (input, bounds) = (self.main_input(), self.main_input().size_bounds());
        let total = self.keys().total_length.filter(|_| self.first_row() == Some(self.main));
        let longest = if input.is_number() { i64::MAX } else { total.unwrap_or(i64::MAX).min(MAX_STONES) };
        bounds.up_to(self.reach.size.min(longest))
    }

    pub(super) fn searched_totals(&self, case: &Case) -> Option<Totals> {
        self.reach.steps.and_then(|_| *self.reach.searched.borrow().get(case)?)
    }
}
