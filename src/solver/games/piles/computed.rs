//! The nim-values for a list of counts, computed size by size until they are proved to repeat.
//!
//! A size's value follows from the values of the w sizes below it, where w is the largest count. So once a stretch of
//! w values occurs a second time, all that follows repeats too: a proof, not a guess. With the counts 1, 3 and 4 the
//! values begin 0 1 0 1 2 3 2 0 1 0 1, so 0 1 0 1 has recurred after 7 sizes, and the period is 7.
//!
//! n sizes and k counts take O(nk) time and 4n bytes.

use std::sync::Arc;

use super::periodic::Periodic;
use crate::solver::sum::{MoveCounts, Tally};
use crate::solver::{Argument, Budget, Error, Kind, Period, Reason, Result};

const STEPS_PER_SIZE: u64 = 8;
/// The most steps spent on finding a period that the answer does not need, only so that Explain can mention it.
const STEPS_FOR_INTEREST: u64 = 20_000_000;
const MAX_SIZES_FOR_INTEREST: u64 = 1 << 16;

pub(super) struct Computed {
    /// All the counts that the rules allow.
    counts: Arc<[u64]>,
    /// How many counts the largest pile allows. The values are right only for sizes below the next count.
    used: usize,
    values: Vec<u32>,
    /// If it is set, larger sizes repeat the last so many values.
    period: Option<Period>,
}

impl Computed {
    /// For the sizes up to `largest`.
    pub(super) fn up_to(counts: &Arc<[u64]>, largest: u64, budget: &mut Budget) -> Result<Self> {
        let mut computed = Self::empty(counts, counts.partition_point(|&count| count <= largest));
        computed.extend_to(largest, budget).map_err(|error| computed.refusal(error, largest))?;
        Ok(computed)
    }

    fn empty(counts: &Arc<[u64]>, used: usize) -> Self {
        Self { counts: counts.clone(), used, values: Vec::new(), period: None }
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

    /// The table's last period. A whole window lies before it, since that is how the period was found. Without one,
    /// every size is in the table.
    pub(super) fn periodic(&self, budget: &mut Budget) -> Result<Periodic> {
        let length = self.period.map_or(1, |period| period.length);
        Periodic::new(self.values.len() as u64 - length, length, budget)
    }

    /// For a size in the table, here and below.
    #[inline(always)]
    pub(super) fn value(&self, size: u64) -> u64 {
        self.values[size as usize].into()
    }

    pub(super) fn moves(&self, size: u64, tally: Tally) -> MoveCounts {
        let legal = &self.counts[..self.counts[..self.used].partition_point(|&count| count <= size)];
        let target = tally.target(self.value(size));
        MoveCounts::among(legal.iter().copied().filter(|&count| self.value(size - count) == target), legal.len() as u64)
    }

    /// What [`Computed::moves`] costs.
    pub(super) fn steps_for_moves(&self) -> u64 {
        STEPS_PER_SIZE + self.used as u64
    }
}
