//! A region's cuts, best first. Within a run that is from the balance point outward, on both sides.

use std::ops::Range;

use super::bounds::ceiling;
use super::cells::{Cell, Region, Sums};
use super::sorted::{count_up_to, run_length};
use crate::solver::Side;

/// A cut, standing for all those further out in its cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cut {
    /// The most that it can be worth, and those further out in its run.
    pub at_most: i64,
    /// The most that it gains in any span of the region.
    pub gain: i64,
    pub index: usize,
    /// The index of the last cut that follows it outward.
    pub outermost: usize,
    pub keep: Side,
}

/// Which prefix sums a region may be cut at, and for what gain. A cut counts if it is legal in any span of the region.
#[derive(Clone, Copy)]
pub(super) struct Balance {
    /// The least prefix sum at a start, and the greatest at an end.
    pub start: i64,
    pub end: i64,
    /// The greatest prefix sum at which the left may be kept, and the least at which the right may.
    pub last_left: i64,
    pub first_right: i64,
    /// A kept part is never more than half of its span.
    pub half: i64,
}

impl Balance {
    /// The sum of any span within the region may be `tolerance` more or less than `prefix` says.
    #[inline(always)]
    pub(super) fn new(prefix: &[i64], region: &Region, tolerance: i64) -> Self {
        let Region { start, end, .. } = *region;
        Self {
            start: prefix[start.first] - tolerance,
            end: prefix[end.last] + tolerance,
            last_left: ((prefix[start.last] + prefix[end.last]) >> 1) + tolerance,
            first_right: ((prefix[start.first] + prefix[end.first] + 1) >> 1) - tolerance,
            half: (region.outer_sum(prefix) + tolerance) >> 1,
        }
    }

    #[inline(always)]
    pub(super) fn gain(&self, keep: Side, sum: i64) -> i64 {
        self.half.min(match keep {
            Side::Left => sum - self.start,
            Side::Right => self.end - sum,
        })
    }

    /// Of some cuts of one run, those that may keep the left, and those that may keep the right.
    #[inline(always)]
    pub(super) fn divide(&self, prefix: &[i64], cuts: Range<usize>) -> (Range<usize>, Range<usize>) {
        let beyond = cuts.start + count_up_to(&prefix[cuts.clone()], self.last_left);
        let both = run_length(beyond - cuts.start, |distance| prefix[beyond - distance] >= self.first_right);
        (cuts.start..beyond, beyond - both..cuts.end)
    }
}

/// The untried cuts of one region.
pub(super) trait Cuts {
    /// The one that may be worth the most.
    fn peek(&self) -> Option<Cut>;

    /// What `cut` keeps.
    fn kept(&self, sums: &Sums, cut: Cut) -> Region;

    /// Passes `cut`, which is the next, and the rest of `cell` outward of it.
    fn pass(&mut self, cut: Cut, cell: Cell);
}

impl Cut {
    /// The cell at which it cuts off `kept`.
    #[inline(always)]
    pub(super) fn cell_of(self, kept: &Region) -> Cell {
        match self.keep {
            Side::Left => kept.end,
            Side::Right => kept.start,
        }
    }

    /// The cuts that follow it outward, beyond `cell`.
    #[inline(always)]
    pub(super) fn beyond(self, cell: Cell) -> Range<usize> {
        match self.keep {
            Side::Left => self.outermost..cell.first,
            Side::Right => cell.last + 1..self.outermost + 1,
        }
    }

    #[inline(always)]
    pub(super) fn next_beyond(self, cell: Cell) -> Option<usize> {
        match self.keep {
            Side::Left => self.beyond(cell).next_back(),
            Side::Right => self.beyond(cell).next(),
        }
    }

    /// The innermost of some cuts of one run. `ceiling` bounds the value of a kept part by its sum.
    #[inline(always)]
    pub(super) fn first_of(
        cuts: Range<usize>,
        keep: Side,
        prefix: &[i64],
        balance: &Balance,
        ceiling: impl Fn(i64) -> i64,
    ) -> Option<Self> {
        (!cuts.is_empty()).then(|| {
            let (index, outermost) = match keep {
                Side::Left => (cuts.end - 1, cuts.start),
                Side::Right => (cuts.start, cuts.end - 1),
            };
            let gain = balance.gain(keep, prefix[index]);
            Self { at_most: gain + ceiling(gain), gain, index, outermost, keep }
        })
    }

    /// The part of `region` that it keeps.
    #[inline(always)]
    pub(super) fn kept_of(self, region: &Region, sums: &Sums) -> Region {
        let cell = sums.cell_around(Cell::at(self.index), region.level);
        match self.keep {
            Side::Left => Region { end: cell, ..*region },
            Side::Right => Region { start: cell, ..*region },
        }
    }
}

/// The cuts of a region without a negative stone: the next on each side.
pub(super) struct OutwardCuts<'a> {
    prefix: &'a [i64],
    smallest: i64,
    region: Region,
    balance: Balance,
    left: Option<Cut>,
    right: Option<Cut>,
}

impl<'a> OutwardCuts<'a> {
    #[inline(always)]
    pub(super) fn new(prefix: &'a [i64], smallest: i64, region: Region, balance: Balance) -> Self {
        let (left, right) = balance.divide(prefix, region.start.first + 1..region.end.last);
        let mut cuts = Self { prefix, smallest, region, balance, left: None, right: None };
        (cuts.left, cuts.right) = (cuts.first_of(left, Side::Left), cuts.first_of(right, Side::Right));
        cuts
    }

    #[inline(always)]
    fn first_of(&self, cuts: Range<usize>, keep: Side) -> Option<Cut> {
        Cut::first_of(cuts, keep, self.prefix, &self.balance, |sum| ceiling(sum, self.smallest))
    }
}

impl Cuts for OutwardCuts<'_> {
    #[inline(always)]
    fn peek(&self) -> Option<Cut> {
        match (self.left, self.right) {
            (Some(left), Some(right)) => Some(if left.gain >= right.gain { left } else { right }),
            (left, right) => left.or(right),
        }
    }

    #[inline(always)]
    fn kept(&self, sums: &Sums, cut: Cut) -> Region {
        cut.kept_of(&self.region, sums)
    }

    #[inline(always)]
    fn pass(&mut self, cut: Cut, cell: Cell) {
        match cut.keep {
            Side::Left => self.left = self.first_of(cut.beyond(cell), Side::Left),
            Side::Right => self.right = self.first_of(cut.beyond(cell), Side::Right),
        }
    }
}
