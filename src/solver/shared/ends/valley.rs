//! One span, fused as far as it will go, whose net is kept up to date as its ends move.
//!
//! A stone joins an end as in [`fusion`](super::fusion). To drop one, the end block is opened down
//! to that stone, and the other pieces join again. Playing a row out has cost a few such
//! operations for each stone on every row tried, but no bound is proved.

use std::ops::Range;

use super::blocks::{Cut, Fusions, Heights};
use super::cuts::Cuts;
use super::fusion::valley_net;
use crate::solver::{Budget, Result, Side};

pub(super) const STEPS_PER_BUILT_STONE: u64 = 10;
const STEPS_PER_CHANGE: u64 = 14;
/// Moving an end by one stone costs about as much as building with this many.
const MOVE_TO_BUILD_RATIO: usize = 4;

pub(super) struct Valley {
    /// The cuts between the blocks, and at both ends.
    cuts: Cuts,
    fusions: Fusions,
    net: i64,
    /// Work that the budget has not yet been told of.
    steps: u64,
}

impl Valley {
    /// Holds any span of a row of this length without allocating again.
    pub(super) fn new(stones: usize, budget: &mut Budget) -> Result<Self> {
        Ok(Self { cuts: Cuts::new(stones + 1, budget)?, fusions: Fusions::new(stones, budget)?, net: 0, steps: 0 })
    }

    /// Moves to `span`, by its ends if that is near and otherwise by building it in O(n).
    #[inline]
    pub(super) fn net(&mut self, heights: &Heights, span: Range<usize>, budget: &mut Budget) -> Result<i64> {
        let (start, end) = (span.start as Cut, span.end as Cut);
        let distance = self.cuts.get(Side::Left, 0).abs_diff(start) + self.cuts.get(Side::Right, 0).abs_diff(end);
        let moved = if distance as usize <= span.len() / MOVE_TO_BUILD_RATIO {
            self.shift(heights, start, end, budget)
        } else {
            self.build(heights, start, end, budget)
        };
        if moved.is_err() {
            self.cuts.reset(0);
            self.net = 0;
        }
        moved.map(|()| self.net)
    }

    #[inline(never)]
    fn build(&mut self, heights: &Heights, start: Cut, end: Cut, budget: &mut Budget) -> Result<()> {
        self.cuts.reset(start);
        for cut in start + 1..end + 1 {
            budget.spend(STEPS_PER_BUILT_STONE)?;
            while self.fuse_with_end(heights, Side::Right, cut) {
                self.cuts.pop(Side::Right);
                self.cuts.pop(Side::Right);
            }
            self.cuts.push(Side::Right, cut);
        }
        self.net = valley_net(self.cuts.blocks(), |depth| self.block(heights, Side::Left, depth));
        Ok(())
    }

    /// The span held must overlap the new one.
    #[inline]
    fn shift(&mut self, heights: &Heights, start: Cut, end: Cut, budget: &mut Budget) -> Result<()> {
        let (first, last) = (self.cuts.get(Side::Left, 0), self.cuts.get(Side::Right, 0));
        for _ in first..start {
            self.drop_stone(heights, Side::Left, budget)?;
        }
        for _ in end..last {
            self.drop_stone(heights, Side::Right, budget)?;
        }
        for cut in (start..first).rev() {
            self.join(heights, Side::Left, cut, budget)?;
        }
        for cut in last..end {
            self.join(heights, Side::Right, cut + 1, budget)?;
        }
        self.pay(budget)
    }

    /// The pieces come innermost first. Before they join, disjoint triples of them are fused, as
    /// in a pairing heap: otherwise equal stones would fuse into one long chain again, which drops
    /// from alternate ends would open in full every time.
    #[inline(always)]
    fn drop_stone(&mut self, heights: &Heights, side: Side, budget: &mut Budget) -> Result<()> {
        let outer = self.cuts.pop(side);
        self.toggle(heights, side, outer);
        let mut inner = self.cuts.get(side, 0);
        let (mut waiting, mut count) = ([0; 2], 0);
        while outer.abs_diff(inner) > 1 {
            let (nearer, further) = self.fusions.open(side, outer, inner);
            inner = nearer;
            for cut in [further, nearer] {
                if count < 2 {
                    waiting[count] = cut;
                    count += 1;
                    continue;
                }
                let triple = [cut, waiting[1], waiting[0], self.cuts.get(side, 0)];
                let joining = if heights.can_fuse(triple) {
                    self.fusions.fuse(side, triple);
                    count = 0;
                    cut
                } else {
                    std::mem::replace(&mut waiting, [triple[1], cut])[0]
                };
                self.join(heights, side, joining, budget)?;
            }
        }
        for &cut in &waiting[..count] {
            self.join(heights, side, cut, budget)?;
        }
        self.pay(budget)
    }

    /// Adds the block between the end and `cut`, and fuses what then can be.
    #[inline(always)]
    fn join(&mut self, heights: &Heights, side: Side, cut: Cut, budget: &mut Budget) -> Result<()> {
        while self.fuse_with_end(heights, side, cut) {
            for _ in 0..2 {
                let hidden = self.cuts.pop(side);
                self.toggle(heights, side, hidden);
            }
            self.pay(budget)?;
        }
        self.toggle(heights, side, cut);
        self.cuts.push(side, cut);
        self.pay(budget)
    }

    /// Fuses the two end blocks with the block out to `cut`, if they can be. The caller removes them.
    #[inline(always)]
    fn fuse_with_end(&mut self, heights: &Heights, side: Side, cut: Cut) -> bool {
        if self.cuts.blocks() < 2 {
            return false;
        }
        let triple = [cut, self.cuts.get(side, 0), self.cuts.get(side, 1), self.cuts.get(side, 2)];
        let fuses = heights.can_fuse(triple);
        if fuses {
            self.fusions.fuse(side, triple);
        }
        fuses
    }

    /// Turns the net without the block between the end and `cut` into the net with it, or back.
    ///
    /// The blocks larger than it are a run at the far end. They keep their places in the
    /// alternating sum, and all the smaller ones change sign.
    #[inline(always)]
    fn toggle(&mut self, heights: &Heights, side: Side, cut: Cut) {
        let value = heights.block(cut, self.cuts.get(side, 0));
        let far = if side == Side::Left { Side::Right } else { Side::Left };
        let larger = self.count_larger(heights, far, value);
        let sign = if larger.is_multiple_of(2) { 1 } else { -1 };
        let larger_net = heights.at(self.cuts.get(far, 0)) - sign * heights.at(self.cuts.get(far, larger));
        self.net = 2 * larger_net + sign * value - self.net;
        self.steps += STEPS_PER_CHANGE;
    }

    /// The length of the run of blocks at an end that are larger than `value`. No other block may be.
    #[inline(always)]
    fn count_larger(&mut self, heights: &Heights, side: Side, value: i64) -> usize {
        let blocks = self.cuts.blocks();
        if blocks == 0 || self.block(heights, side, blocks - 1) > value {
            return blocks;
        }
        let (mut low, mut high) = (0, 0);
        while self.block(heights, side, high) > value {
            (low, high) = (high + 1, (2 * high + 1).min(blocks - 1));
            self.steps += 2;
        }
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if self.block(heights, side, middle) > value { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    #[inline(always)]
    fn block(&self, heights: &Heights, side: Side, depth: usize) -> i64 {
        heights.block(self.cuts.get(side, depth), self.cuts.get(side, depth + 1))
    }

    #[inline(always)]
    fn pay(&mut self, budget: &mut Budget) -> Result<()> {
        budget.spend(std::mem::take(&mut self.steps))
    }
}
