//! The nim-values of single piles: by formula for a range of counts, and from a table for a list.

use super::Counts;
use super::computed::Computed;
use crate::solver::sum::{MAX_TABLE_SIZE, PileValues, Reaching};
use crate::solver::{Budget, NimEntry, Period, Result};

pub(super) enum Values {
    Range(Banded),
    Listed(Computed),
}

/// With the counts a to b, the nim-value of n is (n mod (a + b)) div a. So the sizes of one period fall into bands of
/// a sizes each, with the values 0, 1, 2 and so on.
pub(super) struct Banded {
    least: u64,
    most: u64,
    /// a + b, or `u64::MAX` if that is more. No size reaches it then.
    cycle: u64,
}

impl Banded {
    fn is_plain_nim(&self) -> bool {
        (self.least, self.most) == (1, u64::MAX)
    }

    /// A size's place in its period, and its nim-value.
    #[inline]
    fn place(&self, size: u64) -> (u64, u64) {
        let place = if size < self.cycle { size } else { size % self.cycle };
        (place, if self.least == 1 { place } else { place / self.least })
    }

    /// A band is no longer than the gap that the counts leave in a period, so the counts that reach it lie together.
    #[inline]
    fn reaching(&self, size: u64, target: impl Fn(u64) -> u64) -> Reaching {
        let (place, value) = self.place(size);
        let target = target(value);
        let first_place = target.saturating_mul(self.least);
        // A band above the pile's own is reached in the period before.
        let place = if target > value && size >= self.cycle { place + self.cycle } else { place };
        let last_place = first_place.saturating_add(self.least - 1).min(self.cycle - 1);
        let fewest = place.saturating_sub(last_place).max(self.least);
        let most = place.saturating_sub(first_place).min(self.most);
        if first_place < self.cycle && fewest <= most {
            Reaching { first: fewest, count: most - fewest + 1 }
        } else {
            Reaching::NONE
        }
    }
}

impl Values {
    /// For the sizes up to `largest`.
    pub(super) fn new(counts: &Counts, largest: u64, budget: &mut Budget) -> Result<Self> {
        Ok(match counts {
            &Counts::Range { least, most } => Self::Range(Banded { least, most, cycle: least.saturating_add(most) }),
            Counts::Listed(counts) => Self::Listed(Computed::up_to(counts, largest, budget)?),
        })
    }

    pub(super) fn period(&self, budget: &mut Budget) -> Result<Option<Period>> {
        match self {
            Self::Range(Banded { least, most, .. }) => {
                Ok(least.checked_add(*most).map(|length| Period { start: 0, length }))
            }
            Self::Listed(computed) => computed.period(budget),
        }
    }
}

impl PileValues for Values {
    #[inline]
    fn value(&self, size: i64) -> u64 {
        match self {
            Self::Range(banded) => banded.place(size as u64).1,
            Self::Listed(computed) => computed.value(size as u64),
        }
    }

    fn value_after(&self, size: i64, count: u64) -> u64 {
        self.value(size - count as i64)
    }

    #[inline]
    fn reaching(&self, size: i64, target: impl Fn(u64) -> u64) -> Reaching {
        match self {
            Self::Range(banded) => banded.reaching(size as u64, target),
            Self::Listed(computed) => computed.reaching(size as u64, target),
        }
    }

    fn is_plain_nim(&self) -> bool {
        matches!(self, Self::Range(banded) if banded.is_plain_nim())
    }

    #[inline]
    fn steps_to_search(&self, _size: i64) -> u64 {
        self.steps_to_value() + if let Self::Listed(computed) = self { computed.steps_to_search() } else { 0 }
    }

    #[inline]
    fn steps_to_value(&self) -> u64 {
        if self.is_plain_nim() { 1 } else { 5 }
    }

    fn table(&self, sizes: &[i64], budget: &mut Budget) -> Result<Vec<NimEntry>> {
        budget.spend(sizes.len() as u64)?;
        let last = sizes.iter().max().map_or(0, |&largest| MAX_TABLE_SIZE.min(largest as u64));
        Ok((0..=last).map(|size| NimEntry { size, value: self.value(size as i64) }).collect())
    }
}
