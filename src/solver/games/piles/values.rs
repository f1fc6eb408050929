//! The nim-values of single piles: by formula for a range of counts, and from a table for a list.

use std::hint::select_unpredictable;

use super::PileCounts;
use super::computed::Computed;
use super::divisor::Divisor;
use super::periodic::Periodic;
use crate::solver::shared::vectors::widest;
use crate::solver::sum::{MAX_TABLE_SIZE, MoveCounts, PileValues, Tally};
use crate::solver::{Budget, NimEntry, Period, Result, Row};

const STEPS_PER_VALUE: u64 = 5;

pub(super) enum Values {
    /// Any count is allowed, so a pile's nim-value is its size.
    Sizes,
    Banded(Banded, Periodic),
    Listed(Computed, Periodic),
}

/// With the counts a to b, the nim-value of n is (n mod (a + b)) div a. So the sizes of one period fall into bands of
/// a sizes each, with the values 0, 1, 2 and so on.
#[derive(Clone, Copy)]
pub(super) struct Banded {
    least: Divisor,
    most: i64,
    cycle: Divisor,
}

impl Banded {
    /// Limits beyond every pile are all alike, and are lowered so that no sum below can wrap.
    fn new(least: u64, most: u64) -> Self {
        let [least, most] = [least, most].map(|limit| limit.min(Row::MAX_MAGNITUDE + 1));
        Self { least: Divisor::new(least), most: most as i64, cycle: Divisor::new(least + most) }
    }

    /// A size's place in its period, and its nim-value.
    #[inline(always)]
    fn place(self, size: i64) -> (u64, u64) {
        let place = self.cycle.divide(size as u64).1;
        (place, self.least.divide(place).0)
    }

    /// The moves of one pile, in O(1). A band is no longer than the gap that the counts leave in a period, so the
    /// counts that reach any one band form a single range.
    #[inline(always)]
    fn moves(self, size: i64, tally: Tally) -> MoveCounts {
        let (least, cycle) = (self.least.number as i64, self.cycle.number as i64);
        let (place, value) = self.place(size);
        // A target has no more binary digits than the largest value, so this is under twice the period, or a.
        let target = tally.target(value);
        let band = target as i64 * least;
        // A band above the pile's own is reached in the period before.
        let place = place as i64 + select_unpredictable(target > value, cycle, 0);
        let most = size.min(self.most);
        let first = (place - (band + least).min(cycle) + 1).max(least);
        MoveCounts::between(first, (place - band).min(most), (most - least + 1).max(0) as u64)
    }
}

/// A pile wins by being lowered to its target. The pass is written without a choice in it, so that it is vectorised:
/// clearing the sign bit turns the count of a pile that cannot be lowered into one above all others.
#[inline(always)]
fn moves_in_nim(sizes: &[i64], target: impl Fn(u64) -> u64) -> MoveCounts {
    let (mut below_first, mut losing, mut legal) = (i64::MAX, 0, 0);
    for &size in sizes {
        let below_count = size - target(size as u64) as i64 - 1;
        below_first = below_first.min(below_count & i64::MAX);
        losing += below_count as u64 >> 63;
        legal += size as u64;
    }
    MoveCounts { first_winning: below_first.saturating_add(1), winning: sizes.len() as u64 - losing, legal }
}

impl Values {
    fn steps_for(&self, sizes: &[i64]) -> u64 {
        sizes.len() as u64 * if matches!(self, Self::Sizes) { 1 } else { STEPS_PER_VALUE }
    }

    /// For the sizes up to `largest`.
    pub(super) fn new(counts: &PileCounts, largest: u64, budget: &mut Budget) -> Result<Self> {
        Ok(match counts {
            &PileCounts::Range { least: 1, most } if most >= largest => Self::Sizes,
            &PileCounts::Range { least, most } => {
                let banded = Banded::new(least, most);
                Self::Banded(banded, Periodic::new(banded.cycle.number, banded.cycle.number, budget)?)
            }
            PileCounts::Listed(counts) => {
                let computed = Computed::up_to(counts, largest, budget)?;
                let periodic = computed.periodic(budget)?;
                Self::Listed(computed, periodic)
            }
        })
    }

    /// `counts` are those that the values were made for.
    pub(super) fn period(&self, counts: &PileCounts, budget: &mut Budget) -> Result<Option<Period>> {
        match (self, counts) {
            (Self::Listed(computed, _), _) => computed.period(budget),
            (_, PileCounts::Range { least, most }) => {
                Ok(least.checked_add(*most).map(|length| Period { start: 0, length }))
            }
            (_, PileCounts::Listed(_)) => Ok(None),
        }
    }
}

impl PileValues for Values {
    fn value(&self, size: i64) -> u64 {
        match self {
            Self::Sizes => size as u64,
            Self::Banded(banded, _) => banded.place(size).1,
            Self::Listed(computed, periodic) => computed.value(periodic.fold(size)),
        }
    }

    fn value_after(&self, size: i64, count: u64) -> u64 {
        self.value(size - count as i64)
    }

    fn add(&self, sizes: &[i64], tally: Tally, budget: &mut Budget) -> Result<Tally> {
        budget.spend(self.steps_for(sizes))?;
        let sizes = sizes.iter().copied();
        Ok(match self {
            Self::Sizes => widest(
                #[inline(always)]
                || tally.with(sizes.map(|size| size as u64)),
            ),
            Self::Banded(banded, _) => tally.with(sizes.map(|size| banded.place(size).1)),
            Self::Listed(computed, periodic) => tally.with(sizes.map(|size| computed.value(periodic.fold(size)))),
        })
    }

    fn count_moves(&self, sizes: &[i64], tally: Tally, budget: &mut Budget) -> Result<MoveCounts> {
        budget.spend(self.steps_for(sizes))?;
        match self {
            Self::Sizes if tally.plays_as_usual() => Ok(widest(
                #[inline(always)]
                || moves_in_nim(sizes, |size| size ^ tally.nim_sum),
            )),
            Self::Sizes => Ok(widest(
                #[inline(always)]
                || moves_in_nim(sizes, |size| tally.target(size)),
            )),
            Self::Banded(banded, periodic) => {
                periodic.count_moves(sizes, tally, (|size| banded.moves(size as i64, tally), STEPS_PER_VALUE), budget)
            }
            Self::Listed(computed, periodic) => periodic.count_moves(
                sizes,
                tally,
                (|size| computed.moves(size, tally), computed.steps_for_moves()),
                budget,
            ),
        }
    }

    fn table(&self, sizes: &[i64], budget: &mut Budget) -> Result<Vec<NimEntry>> {
        let mut largest = 0;
        for run in sizes.chunks(1 << 16) {
            budget.spend(run.len() as u64)?;
            largest = run.iter().copied().fold(largest, i64::max);
        }
        let listed = 0..=MAX_TABLE_SIZE.min(largest as u64);
        Ok(listed.map(|size| NimEntry { size, value: self.value(size as i64) }).collect())
    }
}
