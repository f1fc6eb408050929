//! What the search has proved so far, in bounded memory.

use std::hash::Hash;

use foldhash::HashMap;

use crate::solver::{Budget, Result};

const MAX_TABLE_BYTES: usize = 64 << 20;
const MIN_BUCKETS: usize = 128;

/// Bounds on a region's value, both inclusive. Above level 0, `lower` bounds only what the search
/// can prove there.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub lower: i64,
    pub upper: i64,
}

impl Bounds {
    /// The search's answer for `floor`, if these bounds already give it.
    pub(super) fn answer(self, floor: i64, exact: bool) -> Option<i64> {
        if self.upper <= floor || self.lower == self.upper {
            return Some(self.upper);
        }
        (!exact && self.lower > floor).then_some(self.lower)
    }
}

/// A map that forgets everything when it is full. That costs time, never correctness, and a
/// depth-first search mostly needs what it saw last.
pub(super) struct Memo<K, V> {
    entries: HashMap<K, V>,
    buckets: usize,
}

impl<K: Hash + Eq, V: Copy> Memo<K, V> {
    pub(super) fn new() -> Self {
        Self { entries: HashMap::default(), buckets: 0 }
    }

    #[inline]
    pub(super) fn get(&self, key: &K) -> Option<V> {
        self.entries.get(key).copied()
    }

    #[inline]
    pub(super) fn put(&mut self, key: K, value: V, budget: &mut Budget) -> Result<()> {
        if self.entries.len() == self.capacity() {
            self.make_room(budget)?;
        }
        self.entries.insert(key, value);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.buckets / 8 * 7
    }

    #[cold]
    fn make_room(&mut self, budget: &mut Budget) -> Result<()> {
        let (buckets, bucket_bytes) = ((self.buckets * 4).max(MIN_BUCKETS), size_of::<(K, V)>() + 1);
        if buckets * bucket_bytes > MAX_TABLE_BYTES {
            self.entries.clear();
            return Ok(());
        }
        budget.reserve::<u8>(buckets * bucket_bytes)?;
        self.buckets = buckets;
        self.entries.reserve(self.capacity() - self.entries.len());
        Ok(())
    }
}
