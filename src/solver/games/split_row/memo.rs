//! What the search has proved so far, in bounded memory.

use foldhash::HashMap;

use crate::solver::{Budget, Result};

/// A hash table of 2^21 buckets holds this many entries in 50 MiB.
const MAX_ENTRIES: usize = (1 << 21) / 8 * 7;
const MIN_ENTRIES: usize = 112;

/// Bounds on a region's value, both inclusive.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub lower: i64,
    pub upper: i64,
}

#[derive(Default)]
pub(super) struct Memo {
    entries: HashMap<u64, Bounds>,
    reserved: usize,
}

impl Memo {
    pub(super) fn get(&self, key: u64) -> Option<Bounds> {
        self.entries.get(&key).copied()
    }

    pub(super) fn put(&mut self, key: u64, bounds: Bounds, budget: &mut Budget) -> Result<()> {
        if self.entries.len() == self.reserved {
            self.make_room(budget)?;
        }
        self.entries.insert(key, bounds);
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, budget: &mut Budget) -> Result<()> {
        if self.reserved == MAX_ENTRIES {
            // Forgetting costs time, never correctness, and the search mostly needs what it saw last.
            self.entries.clear();
            return Ok(());
        }
        self.reserved = (self.reserved * 4).clamp(MIN_ENTRIES, MAX_ENTRIES);
        budget.reserve::<(u64, Bounds)>(self.reserved / 5 * 6)?;
        self.entries.reserve(self.reserved - self.entries.len());
        Ok(())
    }
}
