//! Fused stones that can be opened again.
//!
//! A block is a stone, or three neighbouring blocks fused into one. It is known by its two cuts,
//! where cut p lies just before stone p. Give each cut a height, such that a stone is the sum of
//! the heights on its two sides. Then so is a block, since in x − m + y the inner heights cancel.
//! Fusing thus only hides two neighbouring cuts, and opening shows them again.

use crate::solver::{Budget, Result, Side};

const STEPS_PER_HEIGHT: u64 = 2;

pub(super) type Cut = u32;

/// The height of every cut of a row. None passes the row's absolute sum.
pub(super) struct Heights(Vec<i64>);

impl Heights {
    pub(super) fn new(stones: impl Iterator<Item = i64>, len: usize, budget: &mut Budget) -> Result<Self> {
        budget.reserve::<i64>(len + 1)?;
        budget.spend(len as u64 * STEPS_PER_HEIGHT)?;
        let (mut heights, mut height) = (Vec::with_capacity(len + 1), 0);
        heights.push(height);
        heights.extend(stones.map(|stone| {
            height = stone - height;
            height
        }));
        Ok(Self(heights))
    }

    #[inline]
    pub(super) fn at(&self, cut: Cut) -> i64 {
        self.0[cut as usize]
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
}

/// What each fusion hid. Cuts are given from one end of the row inward, and `from` names that end.
pub(super) struct Fusions(Vec<Links>);

/// For a cut: the nearer of the two cuts last hidden in the block to its left, the same to its
/// right, and, while it is hidden itself, the link that it replaced.
type Links = [Cut; 3];
const REPLACED: usize = 2;

impl Fusions {
    pub(super) fn new(stones: usize, budget: &mut Budget) -> Result<Self> {
        budget.reserve::<Links>(stones + 1)?;
        Ok(Self(vec![[0; 3]; stones + 1]))
    }

    /// Makes one block, from `a` to `d`, of three.
    #[inline]
    pub(super) fn fuse(&mut self, from: Side, [a, b, c, d]: [Cut; 4]) {
        let (outward, inward) = directions(from);
        self.0[b as usize][REPLACED] = std::mem::replace(&mut self.0[a as usize][inward], b);
        self.0[c as usize][REPLACED] = std::mem::replace(&mut self.0[d as usize][outward], c);
    }

    /// Undoes the fusion that made the block from `a` to `d`, and returns the two cuts between.
    #[inline]
    pub(super) fn open(&mut self, from: Side, a: Cut, d: Cut) -> (Cut, Cut) {
        let (outward, inward) = directions(from);
        let (b, c) = (self.0[a as usize][inward], self.0[d as usize][outward]);
        self.0[a as usize][inward] = self.0[b as usize][REPLACED];
        self.0[d as usize][outward] = self.0[c as usize][REPLACED];
        (b, c)
    }
}

fn directions(from: Side) -> (usize, usize) {
    (from as usize, 1 - from as usize)
}
