//! A row seen as the heights of its cuts, in which fusing stones only hides cuts.
//!
//! Cut p lies just before stone p. Give each cut a height, such that a stone is the sum of the
//! heights on its two sides. Then so is a fused stone, or *block*, since in x − m + y the two inner
//! heights cancel. With cuts a, b, c, d around x, m, y, "m is at least x and y" says that c is no
//! lower than a, and b no lower than d. So a stretch of odd length fuses into one block exactly if
//! each of its two ends is the lowest cut in it of its own parity.

use crate::solver::shared::backwards;
use crate::solver::{Budget, Result};

const STEPS_PER_STONE: u64 = 5;

pub(super) type Cut = u32;

pub(super) struct Heights {
    /// The height of each cut. None is larger than the sum of the stones' absolute values.
    heights: Vec<i64>,
    /// A segment tree for each parity, interleaved: entry `2 * node + parity` is the lowest cut
    /// under that node. The leaves, from node `leaves` on, are the cuts themselves and are not stored.
    lowest: Vec<Cut>,
    leaves: usize,
}

impl Heights {
    pub(super) fn new(stones: impl Iterator<Item = i64>, len: usize, budget: &mut Budget) -> Result<Self> {
        let leaves = len / 2 + 1;
        budget.reserve::<i64>(2 * leaves)?;
        budget.reserve::<Cut>(2 * leaves)?;
        let mut heights = Vec::with_capacity(2 * leaves);
        heights.push(0);
        let mut later_heights = stones.scan(0, |height, stone| {
            *height = stone - *height;
            Some(*height)
        });
        // Only the pieces' lengths matter here, so their order does not.
        backwards(0..len, 1, budget, |piece| heights.extend(later_heights.by_ref().take(piece.len())))?;
        heights.resize(2 * leaves, 0);

        let mut this = Self { heights, lowest: vec![0; 2 * leaves], leaves };
        backwards(2..2 * leaves, STEPS_PER_STONE - 1, budget, |entries| {
            for entry in entries.rev() {
                let (node, parity) = (entry / 2, entry % 2);
                this.lowest[entry] = this.lower(this.under(2 * node, parity), this.under(2 * node + 1, parity));
            }
        })?;
        Ok(this)
    }

    #[inline]
    pub(super) fn at(&self, cut: Cut) -> i64 {
        self.heights[cut as usize]
    }

    /// The value of the block between two cuts.
    #[inline]
    pub(super) fn block(&self, one: Cut, other: Cut) -> i64 {
        self.at(one) + self.at(other)
    }

    /// Whether the middle one of the three blocks between these cuts is at least as large as the others.
    #[inline]
    pub(super) fn can_fuse(&self, [a, b, c, d]: [Cut; 4]) -> bool {
        (self.at(c) >= self.at(a)) & (self.at(b) >= self.at(d))
    }

    /// The lowest of every other cut from `outer` to `inner`, in either direction; `outer` if that
    /// is as low as any. O(log of their distance).
    #[inline]
    pub(super) fn lowest(&self, outer: Cut, inner: Cut) -> Cut {
        let leaf = |cut: Cut| self.leaves + cut as usize / 2;
        let (mut from, mut to) = (leaf(outer.min(inner)), leaf(outer.max(inner)) + 1);
        let (mut lowest, parity) = (outer, outer as usize % 2);
        while from < to {
            // Both end nodes lie within the range, whether or not their parents do.
            lowest = self.lower(lowest, self.lower(self.under(from, parity), self.under(to - 1, parity)));
            (from, to) = (from.div_ceil(2), to / 2);
        }
        lowest
    }

    #[inline]
    fn under(&self, node: usize, parity: usize) -> Cut {
        match node.checked_sub(self.leaves) {
            Some(leaf) => (2 * leaf + parity) as Cut,
            None => self.lowest[2 * node + parity],
        }
    }

    #[inline]
    fn lower(&self, one: Cut, other: Cut) -> Cut {
        if self.at(other) < self.at(one) { other } else { one }
    }
}
