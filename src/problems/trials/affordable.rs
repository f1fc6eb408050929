//! Finds a problem's [`Reach`], and keeps the trials within it.

use super::Maker;
use super::pattern::Pattern;
use crate::problems::{Bounds, Case, Problem, Reach, Totals};
use crate::solver::{Budget, Reason};

/// What the answer to one case may cost, in a problem without a shortcut: about half a second.
const TRIAL_STEPS: u64 = 500_000_000;
/// What it may cost where a shortcut is held to the rules, which takes about a thousand cases.
const COMPARISON_STEPS: u64 = 20_000_000;
/// The values of a short case may use this share of the steps, and the rest is left for longer cases.
const VALUES_SHARE: u64 = 30;
const VALUE_LIMITS: [i64; 9] = [4, 7, 12, 30, 100, 1_000, 10_000, 1_000_000, i64::MAX];
/// Each try that fails costs all of a case's steps, so the greatest size that search answers is found only roughly.
const SEARCH_HALVINGS: usize = 3;
const MAX_MISSES: usize = 4;
/// How many sizes are searched one after another, since each search starts anew.
const TINY_SEARCHES: i64 = 100;

impl Problem {
    /// Ready to make the cases for a solution.
    pub(crate) fn for_trials(mut self) -> Self {
        self.keep_to_valid_sizes();
        if !self.has_shortcut() {
            self.keep_to_searched_sizes(TRIAL_STEPS);
        }
        self
    }

    /// Ready to make the cases on which the shortcut is compared with the rules.
    pub(crate) fn for_comparison(mut self) -> Self {
        self.keep_to_valid_sizes();
        self.keep_to_searched_sizes(COMPARISON_STEPS);
        self
    }

    /// Such as "a length of 40 and values of 100", if search does not reach the problem's limits.
    pub(crate) fn reach_in_words(&self) -> Option<String> {
        let (input, size) = (self.main_input(), self.sizes().most);
        let size = match input {
            _ if input.is_number() => format!("{} = {size}", input.name),
            _ => format!("{} in {}", crate::solver::phrase::counted(size as usize, "value"), input.name),
        };
        let value = (self.reach.value < i64::MAX).then(|| format!(", and values of up to {}", self.reach.value));
        self.reach.is_cut_short.then(|| format!("up to {size}{}", value.unwrap_or_default()))
    }

    /// Whether a case's answer takes a search, or a solve near the end of what may be spent.
    pub(super) fn is_searched(&self) -> bool {
        self.reach.steps.is_some()
    }

    pub(super) fn is_within_reach(&self, case: &Case) -> bool {
        let Some(steps) = self.reach.steps else { return true };
        if let Some(totals) = self.reach.searched.borrow().get(case) {
            return totals.is_some();
        }
        let totals = match self.totals(case, &mut Budget::new(steps, Budget::DEFAULT_BYTES)) {
            Ok(totals) => Some(totals),
            // A fault in the file must be seen, and answering the case reports it.
            Err(error) if error.reason() == Reason::ScriptFailed => return true,
            Err(_) => None,
        };
        self.reach.searched.borrow_mut().insert(case.clone(), totals);
        totals.is_some()
    }

    /// Those that the problem allows, of cases that grow, until a few have been too much for search.
    pub(super) fn allowed_while_cheap(&self, cases: impl Iterator<Item = Case>) -> impl Iterator<Item = Case> {
        let mut misses = 0;
        let goes_on = move |case: &Case| {
            misses += usize::from(!self.is_within_reach(case));
            misses < MAX_MISSES
        };
        let largest = if self.is_searched() { self.sizes().least.saturating_add(TINY_SEARCHES) } else { i64::MAX };
        let cases = cases.filter(move |case| self.size_of(case) <= largest);
        cases.filter(|case| self.keeps_limits(case)).take_while(goes_on).filter(|case| self.allows(case))
    }

    /// `None` unless the rules answer the case at a cost that suits a trial.
    pub(super) fn trial_totals(&self, case: &Case) -> Option<Totals> {
        self.is_within_reach(case).then(|| self.totals(case, &mut Budget::default()).ok())?
    }

    /// The answer to a case that need not be within the limits, if it is to be had at such a cost.
    pub(super) fn trial_answer(&self, case: &Case) -> Option<String> {
        let is_cheap = self.has_shortcut() || self.is_within_reach(case);
        is_cheap.then(|| self.answer(case, 1, &mut Budget::default()).ok())?
    }

    fn keep_to_valid_sizes(&mut self) {
        if self.script.has("valid") {
            let patterns = [Pattern::Uniform, Pattern::Ones, Pattern::Small, Pattern::Rising].repeat(2);
            let mut maker = Maker::new(self, 0, 0);
            let mut largest = self.sizes().least;
            let is_valid = |size: i64| {
                // A repair may shorten every row of a list, and what is left says nothing of this size.
                let made = patterns.iter().filter_map(|&pattern| maker.within_limits(size, pattern));
                let near = made.map(|case| self.size_of(&case)).find(|&made| made >= size.saturating_sub(2));
                near.inspect(|&made| largest = largest.max(made)).is_some()
            };
            // The largest list that the ranges allow may be vast, and is seldom valid.
            let is_list = self.main_input().is_list();
            let size = greatest(self.sizes(), !is_list, usize::MAX, is_valid);
            self.reach.size = if is_list { largest } else { size };
        }
    }

    fn keep_to_searched_sizes(&mut self, steps: u64) {
        let sizes = self.sizes();
        if self.is_answered(sizes.most, i64::MAX, steps) {
            // A built-in game costs much the same whatever its values, but a search may not.
            self.reach.steps = (!self.script.has("game") || self.has_shortcut()).then_some(steps);
            return;
        }
        let short = sizes.nearest(sizes.least.max(0).saturating_add(2));
        let answered =
            VALUE_LIMITS.into_iter().take_while(|&value| self.is_answered(short, value, steps / VALUES_SHARE));
        let value = answered.last().unwrap_or(VALUE_LIMITS[0]);
        let size = greatest(sizes, value < i64::MAX, SEARCH_HALVINGS, |size| self.is_answered(size, value, steps));
        // Where the length costs little, as in a sum of piles, the values may have the rest of the steps.
        let larger = VALUE_LIMITS.into_iter().filter(|&larger| larger > value && size == sizes.most);
        let value = larger.take_while(|&value| self.is_answered(size, value, steps / 2)).last().unwrap_or(value);
        self.reach = Reach { size, value, steps: Some(steps), is_cut_short: true, ..Reach::default() };
    }

    /// Whether the rules answer typical cases of this size within `steps`.
    fn is_answered(&self, size: i64, largest_value: i64, steps: u64) -> bool {
        let mut maker = Maker { largest_value, ..Maker::new(self, 0, 0) };
        [Pattern::Highest, Pattern::Uniform].into_iter().filter_map(|pattern| maker.within_limits(size, pattern)).all(
            |case| {
                let totals = self.totals(&case, &mut Budget::new(steps, Budget::DEFAULT_BYTES));
                totals.err().is_none_or(|error| error.reason() == Reason::ScriptFailed)
            },
        )
    }
}

/// The greatest size that `fits`, or the least of all. The size is doubled until it fails, and then the gap is halved.
fn greatest(sizes: Bounds, may_be_the_most: bool, halvings: usize, mut fits: impl FnMut(i64) -> bool) -> i64 {
    if may_be_the_most && fits(sizes.most) {
        return sizes.most;
    }
    let mut fitting = sizes.least;
    let mut failing = loop {
        match sizes.nearest(fitting.saturating_mul(2).max(fitting.saturating_add(2)).max(2)) {
            next if next == fitting => return fitting,
            next if fits(next) => fitting = next,
            next => break next,
        }
    };
    for _ in 0..halvings {
        match fitting.midpoint(failing) {
            middle if middle == fitting || middle == failing => break,
            middle if fits(middle) => fitting = middle,
            middle => failing = middle,
        }
    }
    fitting
}
