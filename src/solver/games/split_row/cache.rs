//! The plain search's recent results. Each span has one slot, and the latest to need it wins.

use std::ops::Range;

use crate::solver::{Budget, Result};

const MAX_SLOTS: usize = 1 << 20;

/// A span, and twice a bound on its value, plus 1 if that is exact. No span is 0.
type Slot = (u64, i64);

#[derive(Default)]
pub(super) struct Cache {
    slots: Vec<Slot>,
    writes: usize,
}

impl Cache {
    /// Must come before a search of up to `nodes` nodes. Starts again four times as large once there was a write for
    /// each slot.
    pub(super) fn make_room(&mut self, nodes: usize, budget: &mut Budget) -> Result<()> {
        let grown = if self.writes >= self.slots.len() { 4 * self.slots.len() } else { 0 };
        let count = grown.max(nodes.next_power_of_two()).min(MAX_SLOTS);
        if count > self.slots.len() {
            budget.reserve::<Slot>(count - self.slots.len())?;
            self.slots = vec![(0, 0); count];
        }
        Ok(())
    }

    #[inline]
    fn locate(&self, span: Range<usize>) -> (usize, u64) {
        let key = (span.start as u64) << 32 | span.end as u64;
        // Spans whose ends differ only in their low bits are often wanted together, so they get neighbouring slots.
        let block = ((key & !(3 << 32 | 3)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
        ((block ^ (span.start % 4 * 4 + span.end % 4)) & self.slots.len().wrapping_sub(1), key)
    }

    #[inline]
    pub(super) fn answer(&self, span: Range<usize>, floor: i64) -> Option<i64> {
        let (index, key) = self.locate(span);
        let &(held, entry) = self.slots.get(index)?;
        (held == key && (entry & 1 == 1 || entry >> 1 <= floor)).then_some(entry >> 1)
    }

    #[inline]
    pub(super) fn put(&mut self, span: Range<usize>, bound: i64, is_exact: bool) {
        let (index, key) = self.locate(span);
        self.slots[index] = (key, bound << 1 | i64::from(is_exact));
        self.writes += 1;
    }
}
