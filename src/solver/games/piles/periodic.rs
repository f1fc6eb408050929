//! Answers for many piles from the few sizes of one period.

use std::cell::RefCell;

use super::divisor::Divisor;
use crate::solver::sum::{MoveCounts, Tally};
use crate::solver::{Budget, Result};

/// The most sizes whose moves are remembered.
const MAX_REMEMBERED: u64 = 1 << 10;

/// From the size `start` on, a pile has the same moves, to the same nim-values, as one that is larger by `length`.
pub(super) struct Periodic {
    start: u64,
    length: Divisor,
    remembered: RefCell<Remembered>,
}

/// The moves of each size, under the tally that was last asked about.
#[derive(Default)]
struct Remembered {
    tally: Option<Tally>,
    /// How many piles have been searched one by one.
    searched: u64,
    by_size: Vec<MoveCounts>,
}

impl Periodic {
    pub(super) fn new(start: u64, length: u64, budget: &mut Budget) -> Result<Self> {
        let sizes = Some(start + length).filter(|&sizes| sizes <= MAX_REMEMBERED);
        budget.reserve::<MoveCounts>(sizes.unwrap_or(0) as usize)?;
        Ok(Self { start, length: Divisor::new(length), remembered: RefCell::default() })
    }

    /// The least size that stands for this one.
    #[inline(always)]
    pub(super) fn fold(&self, size: i64) -> u64 {
        (size as u64).min(self.start) + self.length.divide((size as u64).saturating_sub(self.start)).1
    }

    /// `search` finds the moves of one size, in `steps_each`. Once the piles outnumber the sizes that stand for them,
    /// each of those is searched instead, once for each tally.
    #[inline(always)]
    pub(super) fn count_moves(
        &self,
        sizes: &[i64],
        tally: Tally,
        (search, steps_each): (impl Fn(u64) -> MoveCounts, u64),
        budget: &mut Budget,
    ) -> Result<MoveCounts> {
        let (mut remembered, size_count) = (self.remembered.borrow_mut(), self.start + self.length.number);
        if remembered.tally != Some(tally) {
            *remembered = Remembered { tally: Some(tally), ..Remembered::default() };
        }
        if remembered.by_size.is_empty() && size_count <= remembered.searched.min(MAX_REMEMBERED) {
            budget.spend(size_count * steps_each)?;
            remembered.by_size = (0..size_count).map(&search).collect();
        }
        let folded = sizes.iter().map(|&size| self.fold(size));
        if !remembered.by_size.is_empty() {
            return Ok(MoveCounts::sum(folded.map(|size| remembered.by_size[size as usize])));
        }
        remembered.searched += sizes.len() as u64;
        budget.spend(sizes.len() as u64 * steps_each)?;
        Ok(MoveCounts::sum(folded.map(search)))
    }
}
