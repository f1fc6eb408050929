//! What the search has proved so far, in bounded memory.

use std::hash::Hash;

use foldhash::HashMap;

use crate::solver::{Budget, Result};

const MAX_TABLE_BYTES: usize = 64 << 20;
const MIN_BUCKETS: usize = 128;

pub(super) trait Key: Hash + Eq {
    /// How many stones the entry is about. Longer ones are fewer, and dearer to work out again.
    fn stones(&self) -> usize;
}

/// A map that forgets its shorter entries when it is full. That costs time, never correctness.
pub(super) struct Memo<K, V> {
    entries: HashMap<K, V>,
    buckets: usize,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { entries: HashMap::default(), buckets: 0 }
    }
}

impl<K: Key, V: Copy> Memo<K, V> {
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

    pub(super) fn clear(&mut self) {
        self.entries.clear();
    }

    fn capacity(&self) -> usize {
        self.buckets / 8 * 7
    }

    #[cold]
    fn make_room(&mut self, budget: &mut Budget) -> Result<()> {
        let (buckets, bucket_bytes) = ((self.buckets * 4).max(MIN_BUCKETS), size_of::<(K, V)>() + 1);
        if buckets * bucket_bytes > MAX_TABLE_BYTES {
            return budget.scoped(|budget| self.forget_short(budget));
        }
        budget.reserve::<u8>(buckets * bucket_bytes)?;
        self.buckets = buckets;
        self.entries.reserve(self.capacity() - self.entries.len());
        Ok(())
    }

    /// Keeps at most a quarter of the entries.
    fn forget_short(&mut self, budget: &mut Budget) -> Result<()> {
        let bits = |key: &K| (usize::BITS - key.stones().leading_zeros()) as usize;
        let mut counts = [0; usize::BITS as usize + 1];
        self.entries.keys().for_each(|key| counts[bits(key)] += 1);
        let (mut kept, mut min_bits) = (self.entries.len(), 0);
        while kept > self.capacity() / 4 {
            kept -= counts[min_bits];
            min_bits += 1;
        }
        // Removing in place would leave tombstones, which can make the table grow.
        budget.reserve::<(K, V)>(kept)?;
        let mut long = Vec::with_capacity(kept);
        long.extend(self.entries.drain().filter(|(key, _)| bits(key) >= min_bits));
        self.entries.extend(long);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Key for usize {
        fn stones(&self) -> usize {
            1 << self.trailing_zeros()
        }
    }

    #[test]
    fn a_full_memo_keeps_its_long_entries_and_its_size() {
        let (mut memo, mut budget) = (Memo::default(), Budget::default());
        (1..=100_000).for_each(|key: usize| memo.put(key, [key; 200], &mut budget).unwrap());
        assert!(memo.entries.capacity() * size_of::<[usize; 200]>() <= MAX_TABLE_BYTES);
        assert!((64..=100_000).step_by(64).all(|key| memo.get(&key) == Some([key; 200])));
        assert_eq!(memo.get(&1), None);
    }
}
