//! The nim-values for a list of counts, computed size by size until they are proved to repeat.
//!
//! A size's value follows from the values of the w sizes below it, where w is the largest count. So once a stretch of
//! w values occurs a second time, all that follows repeats too: a proof, not a guess. With the counts 1, 3 and 4 the
//! values begin 0 1 0 1 2 3 2 0 1 0 1, so 0 1 0 1 has recurred after 7 sizes, and the period is 7.
//!
//! n sizes and k counts take O(nk) time and 4n bytes.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use crate::solver::sum::Reaching;
use crate::solver::{Argument, Budget, Error, Kind, Period, Reason, Result};

const STEPS_PER_SIZE: u64 = 8;
/// What is spent on finding a period that no answer needs, to tell of it.
const STEPS_FOR_INTEREST: u64 = 20_000_000;
const MAX_SIZES_FOR_INTEREST: u64 = 1 << 16;
/// Up to so many pairs of a size and a value are remembered with the moves from one to the other.
const MAX_REMEMBERED: usize = 1 << 11;

pub(super) struct Computed {
    /// All of them.
    counts: Arc<[u64]>,
    /// How many of them the largest pile allows. The values are right for the sizes below the next one.
    used: usize,
    values: Vec<u32>,
    /// If it is set, larger sizes repeat the last so many values.
    period: Option<Period>,
    /// By size and then by target, with the number of values for each size. Made when it is first wanted.
    remembered: OnceCell<(usize, Vec<Cell<Option<Reaching>>>)>,
}

impl Computed {
    /// For the sizes up to `largest`.
    pub(super) fn up_to(counts: &Arc<[u64]>, largest: u64, budget: &mut Budget) -> Result<Self> {
        let mut computed = Self::empty(counts, counts.partition_point(|&count| count <= largest));
        computed.extend_to(largest, budget).map_err(|error| computed.refusal(error, largest))?;
        budget.reserve::<Option<Reaching>>(if computed.period.is_some() { MAX_REMEMBERED } else { 0 })?;
        Ok(computed)
    }

    fn empty(counts: &Arc<[u64]>, used: usize) -> Self {
        Self { counts: counts.clone(), used, values: Vec::new(), period: None, remembered: OnceCell::new() }
    }

    /// The largest count in use, or 1.
    fn window(&self) -> u64 {
        self.counts[..self.used].last().copied().unwrap_or(1)
    }

    /// Stops early at a period, for which it looks whenever the table has grown by half.
    fn extend_to(&mut self, largest: u64, budget: &mut Budget) -> Result<()> {
        let mut goal = self.window().saturating_add(self.window() / 2).max(32);
        while self.period.is_none() && self.values.len() as u64 <= largest {
            self.fill(goal.min(largest + 1), budget)?;
            self.period = self.find_period(budget)?;
            goal = goal.saturating_add(goal / 2);
        }
        Ok(())
    }

    /// Refuses at once if so many values do not fit the budget.
    fn fill(&mut self, len: u64, budget: &mut Budget) -> Result<()> {
        let (counts, len) = (&self.counts[..self.used], usize::try_from(len).unwrap_or(usize::MAX));
        let steps_each = STEPS_PER_SIZE + counts.len() as u64;
        let more = len - self.values.len();
        budget.reserve::<u32>(more)?;
        budget.afford((more as u64).saturating_mul(steps_each / 2))?;
        self.values.reserve_exact(more);
        budget.holding((counts.len() + 1) * size_of::<usize>(), |budget| {
            // For each value, the last size from which a move left it.
            let mut left_from = vec![usize::MAX; counts.len() + 1];
            let mut legal = 0;
            for size in self.values.len()..len {
                while counts.get(legal).is_some_and(|&count| count <= size as u64) {
                    legal += 1;
                }
                budget.spend(STEPS_PER_SIZE + legal as u64)?;
                for &count in &counts[..legal] {
                    left_from[self.values[size - count as usize] as usize] = size;
                }
                self.values.push(left_from.iter().take_while(|&&from| from == size).count() as u32);
            }
            Ok(())
        })
    }

    /// Looks for the nearest earlier copy of the last window, by Knuth, Morris and Pratt's search run backwards.
    fn find_period(&self, budget: &mut Budget) -> Result<Option<Period>> {
        let (values, window) = (&self.values, self.window() as usize);
        if values.len() <= window {
            return Ok(None);
        }
        let back = |distance: usize| values[values.len() - 1 - distance];
        let length = budget.holding(window * size_of::<usize>(), |budget| {
            // For each stretch at the end of the values, the length of the longest shorter one that it also starts with.
            let (mut borders, mut matched) = (Vec::with_capacity(window), 0);
            borders.push(0);
            for distance in 1..values.len() {
                budget.spend(3)?;
                while matched > 0 && back(distance) != back(matched) {
                    matched = borders[matched - 1];
                }
                matched += usize::from(back(distance) == back(matched));
                if matched == window {
                    return Ok(Some(distance + 1 - window));
                }
                if distance < window {
                    borders.push(matched);
                }
            }
            Ok(None)
        })?;
        let Some(length) = length else { return Ok(None) };
        budget.spend(values.len() as u64)?;
        let start =
            (0..values.len() - length).rfind(|&size| values[size] != values[size + length]).map_or(0, |size| size + 1);
        Ok(Some(Period { start: start as u64, length: length as u64 }))
    }

    fn refusal(&self, error: Error, largest: u64) -> Error {
        if !matches!(error.reason(), Reason::WorkLimit | Reason::MemoryLimit) {
            return error;
        }
        let cause = match self.values.len() {
            0 => format!("with a count of {}, the nim-values cannot be proved to repeat", self.window()),
            len => format!("the nim-values were not proved to repeat in the first {len} sizes"),
        };
        let limit = if error.reason() == Reason::WorkLimit { "work" } else { "memory" };
        let message = format!(
            "{cause}, and a pile of {largest} is beyond the {limit} that one call may use; use smaller piles or smaller \
             counts"
        );
        Error::at(error.reason(), Argument::GameOption(Kind::Piles, "counts"), message)
    }

    /// The period under all the counts, for which small piles alone may not have gone far enough.
    pub(super) fn period(&self, budget: &mut Budget) -> Result<Option<Period>> {
        if self.used == self.counts.len() && self.period.is_some() {
            return Ok(self.period);
        }
        let mut further = Self::empty(&self.counts, self.counts.len());
        let largest = (STEPS_FOR_INTEREST / (STEPS_PER_SIZE + self.counts.len() as u64)).min(MAX_SIZES_FOR_INTEREST);
        if further.window() >= largest {
            return Ok(None);
        }
        budget.scoped(|budget| further.extend_to(largest, budget)).map(|()| further.period)
    }

    /// A size in the table that has the same value, and the same values after each move.
    #[inline]
    fn fold(&self, size: u64) -> usize {
        let len = self.values.len() as u64;
        match self.period {
            // The table holds a whole window before its last period, since that is how the period was found.
            Some(Period { length, .. }) if size >= len => (len - length + (size - len) % length) as usize,
            _ => size as usize,
        }
    }

    #[inline]
    pub(super) fn value(&self, size: u64) -> u64 {
        self.values[self.fold(size)].into()
    }

    #[inline]
    pub(super) fn reaching(&self, size: u64, target: impl Fn(u64) -> u64) -> Reaching {
        let size = self.fold(size);
        let target = target(self.values[size].into());
        let search = || {
            let legal = self.counts[..self.used].iter().copied().take_while(|&count| count <= size as u64);
            Reaching::among(legal.filter(|&count| u64::from(self.values[size - count as usize]) == target))
        };
        // Many piles share the few sizes of a short period, so each is searched once for each target.
        let (width, remembered) = self.remembered.get_or_init(|| self.room_to_remember());
        match remembered.get(size * width + target as usize).filter(|_| target < *width as u64) {
            Some(known) => known.get().unwrap_or_else(|| {
                let found = search();
                known.set(Some(found));
                found
            }),
            None => search(),
        }
    }

    fn room_to_remember(&self) -> (usize, Vec<Cell<Option<Reaching>>>) {
        let short = self.values.get(..MAX_REMEMBERED).unwrap_or(&self.values);
        let width = short.iter().max().map_or(1, |&largest| (largest as usize + 1).next_power_of_two());
        let len = if self.period.is_some() { (short.len() * width).min(MAX_REMEMBERED) } else { 0 };
        (width, vec![Cell::new(None); len])
    }

    pub(super) fn steps_to_search(&self) -> u64 {
        self.used as u64
    }
}
