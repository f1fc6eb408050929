//! A double-ended queue of cuts whose ends are named by a [`Side`], without branching on it.

use super::heights::Cut;
use crate::solver::{Budget, Result, Side};

pub(super) struct ValleyCuts {
    /// A ring, whose size is a power of two.
    slots: Vec<Cut>,
    /// The slots of the leftmost and the rightmost cut, before wrapping.
    ends: [usize; 2],
}

impl ValleyCuts {
    /// Starts with cut 0 alone.
    pub(super) fn new(capacity: usize, budget: &mut Budget) -> Result<Self> {
        budget.reserve::<Cut>(capacity.next_power_of_two())?;
        Ok(Self { slots: vec![0; capacity.next_power_of_two()], ends: [0; 2] })
    }

    /// Leaves only `cut`.
    pub(super) fn reset(&mut self, cut: Cut) {
        (self.slots[0], self.ends) = (cut, [0; 2]);
    }

    /// One less than the number of cuts.
    #[inline]
    pub(super) fn blocks(&self) -> usize {
        self.ends[1].wrapping_sub(self.ends[0])
    }

    /// The cut that is `depth` blocks in from an end.
    #[inline]
    pub(super) fn get(&self, side: Side, depth: usize) -> Cut {
        self.slots[self.slot(side, depth as isize) & (self.slots.len() - 1)]
    }

    #[inline]
    pub(super) fn push(&mut self, side: Side, cut: Cut) {
        let (slot, mask) = (self.slot(side, -1), self.slots.len() - 1);
        self.ends[side as usize] = slot;
        self.slots[slot & mask] = cut;
    }

    #[inline]
    pub(super) fn pop(&mut self, side: Side) -> Cut {
        let cut = self.get(side, 0);
        self.ends[side as usize] = self.slot(side, 1);
        cut
    }

    #[inline]
    fn slot(&self, side: Side, depth: isize) -> usize {
        self.ends[side as usize].wrapping_add_signed(if side == Side::Left { depth } else { -depth })
    }
}
