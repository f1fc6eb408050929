//! One span, fused until it falls and then rises, whose net is kept up to date as it shrinks.
//!
//! When an end moves in, the cuts that it passes go, and the end block breaks into several. Their
//! cuts are found from the inside out: each is the lowest of the other parity between the last one
//! and the new end. No other cut is ever hidden again, so each joins and leaves at most once, and
//! any way of shrinking a row to nothing costs O(n log n) in all.

use std::cmp::Ordering;
use std::ops::Range;

use super::cuts::ValleyCuts;
use super::fusion::valley_net;
use super::heights::{Cut, Heights};
use crate::solver::{Budget, Result, Side};

pub(super) const STEPS_PER_BUILT_STONE: u64 = 7;
const STEPS_PER_CHANGE: u64 = 14;
/// The steps charged for each level of a binary search.
const STEPS_PER_PROBE: u64 = 3;

pub(super) struct Valley {
    /// The cuts between the blocks, and at both ends.
    cuts: ValleyCuts,
    net: i64,
}

impl Valley {
    /// Holds any span of a row of this length without allocating again.
    pub(super) fn new(stones: usize, budget: &mut Budget) -> Result<Self> {
        Ok(Self { cuts: ValleyCuts::new(stones + 1, budget)?, net: 0 })
    }

    /// Moves to `span`, which costs O(n) unless it lies within the last one.
    #[inline]
    pub(super) fn net(&mut self, heights: &Heights, span: Range<usize>, budget: &mut Budget) -> Result<i64> {
        let (start, end) = (span.start as Cut, span.end as Cut);
        if self.cuts.get(Side::Left, 0) <= start && end <= self.cuts.get(Side::Right, 0) {
            // If the budget stops either call, `self` is still the valley of some span, so later questions work.
            self.shrink(heights, Side::Left, start, budget)?;
            self.shrink(heights, Side::Right, end, budget)?;
        } else {
            self.build(heights, start, end, budget).inspect_err(|_| self.clear(0))?;
        }
        Ok(self.net)
    }

    fn clear(&mut self, cut: Cut) {
        self.cuts.reset(cut);
        self.net = 0;
    }

    #[inline(never)]
    fn build(&mut self, heights: &Heights, start: Cut, end: Cut, budget: &mut Budget) -> Result<()> {
        self.clear(start);
        for cut in start + 1..end + 1 {
            budget.spend(STEPS_PER_BUILT_STONE)?;
            let last_three = |cuts: &ValleyCuts| [0, 1, 2].map(|depth| cuts.get(Side::Right, depth));
            while self.cuts.blocks() >= 2
                && let [b, c, d] = last_three(&self.cuts)
                && heights.can_fuse([cut, b, c, d])
            {
                self.cuts.pop(Side::Right);
                self.cuts.pop(Side::Right);
            }
            self.cuts.push(Side::Right, cut);
        }
        self.net = valley_net(self.cuts.blocks(), budget, |depth| self.block(heights, Side::Left, depth))?;
        Ok(())
    }

    /// Moves one end in to `target`.
    #[inline(always)]
    fn shrink(&mut self, heights: &Heights, side: Side, target: Cut, budget: &mut Budget) -> Result<()> {
        let inward: i32 = if side == Side::Left { 1 } else { -1 };
        loop {
            let end = self.cuts.get(side, 0);
            let depth = (end as i32 - target as i32) * inward;
            let steps = match depth.cmp(&0) {
                Ordering::Equal => return Ok(()),
                Ordering::Less => {
                    self.cuts.pop(side);
                    self.toggle(heights, side, end)
                }
                Ordering::Greater => {
                    let outer = target.wrapping_add_signed(inward * ((depth + 1) % 2));
                    let cut = heights.lowest(outer, end.wrapping_add_signed(-inward));
                    let steps = self.toggle(heights, side, cut) + STEPS_PER_PROBE * u64::from(depth.ilog2());
                    self.cuts.push(side, cut);
                    steps
                }
            };
            budget.spend(steps)?;
        }
    }

    /// Turns the net without the block between the end and `cut` into the net with it, or back.
    /// Returns the steps that this took.
    ///
    /// The blocks larger than it are a run at the far end. They keep their places in the
    /// alternating sum, and all the smaller ones change sign.
    #[inline(always)]
    fn toggle(&mut self, heights: &Heights, side: Side, cut: Cut) -> u64 {
        let value = heights.block(cut, self.cuts.get(side, 0));
        let far = if side == Side::Left { Side::Right } else { Side::Left };
        let (larger, probes) = self.count_larger(heights, far, value);
        let sign = if larger.is_multiple_of(2) { 1 } else { -1 };
        let larger_net = heights.at(self.cuts.get(far, 0)) - sign * heights.at(self.cuts.get(far, larger));
        self.net = 2 * larger_net + sign * value - self.net;
        STEPS_PER_CHANGE + STEPS_PER_PROBE * probes
    }

    /// Counts the blocks at one end that are larger than `value`. All such blocks must lie together at that end. Also
    /// returns how far the search looked, which it does by doubling its distance, so the cost is logarithmic.
    #[inline(always)]
    fn count_larger(&self, heights: &Heights, side: Side, value: i64) -> (usize, u64) {
        let blocks = self.cuts.blocks();
        if blocks == 0 || self.block(heights, side, blocks - 1) > value {
            return (blocks, 0);
        }
        let (mut low, mut high, mut probes) = (0, 0, 0);
        while self.block(heights, side, high) > value {
            (low, high, probes) = (high + 1, (2 * high + 1).min(blocks - 1), probes + 1);
        }
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if self.block(heights, side, middle) > value { (middle + 1, high) } else { (low, middle) };
        }
        (low, probes)
    }

    #[inline(always)]
    fn block(&self, heights: &Heights, side: Side, depth: usize) -> i64 {
        heights.block(self.cuts.get(side, depth), self.cuts.get(side, depth + 1))
    }
}
