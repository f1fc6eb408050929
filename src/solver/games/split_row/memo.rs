//! What the search has proved so far, in bounded memory.

use std::hash::Hash;

use foldhash::HashMap;

use crate::solver::{Budget, Result};

const MAX_TABLE_BYTES: usize = 64 << 20;
const MIN_BUCKETS: usize = 128;
const ENTRIES_PER_POLL: usize = 1 << 10;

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
        let larger = HashMap::with_capacity_and_hasher(self.capacity(), self.entries.hasher().clone());
        let entries = std::mem::replace(&mut self.entries, larger);
        for_each_polling(entries, budget, |(key, value)| _ = self.entries.insert(key, value))
    }

    /// Keeps at most a quarter of the entries.
    fn forget_short(&mut self, budget: &mut Budget) -> Result<()> {
        let bits = |key: &K| (usize::BITS - key.stones().leading_zeros()) as usize;
        let mut counts = [0; usize::BITS as usize + 1];
        for_each_polling(self.entries.keys(), budget, |key| counts[bits(key)] += 1)?;
        let (mut kept, mut min_bits) = (self.entries.len(), 0);
        while kept > self.capacity() / 4 {
            kept -= counts[min_bits];
            min_bits += 1;
        }
        // Removing in place would leave tombstones, which can make the table grow.
        budget.reserve::<(K, V)>(kept)?;
        let mut long = Vec::with_capacity(kept);
        for_each_polling(self.entries.drain(), budget, |entry| {
            long.extend((bits(&entry.0) >= min_bits).then_some(entry))
        })?;
        for_each_polling(long, budget, |(key, value)| _ = self.entries.insert(key, value))
    }
}

/// The search's steps have paid for moving its entries, but a cancel must not wait for that. If it comes, the
/// entries that are left are forgotten.
fn for_each_polling<T>(items: impl IntoIterator<Item = T>, budget: &mut Budget, mut work: impl FnMut(T)) -> Result<()> {
    for (count, item) in (1..).zip(items) {
        if count % ENTRIES_PER_POLL == 0 {
            budget.poll()?;
        }
        work(item);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use super::*;

    impl Key for usize {
        fn stones(&self) -> usize {
            1 << self.trailing_zeros()
        }
    }

    #[test]
    fn a_growing_memo_notices_a_cancel_and_stays_right() {
        let (mut memo, mut budget) = (Memo::default(), Budget::default().cancelled_by(Arc::new(AtomicBool::new(true))));
        let stopped_at = (1..100_000).find(|&key: &usize| memo.put(key, key, &mut budget).is_err()).unwrap();
        assert!(stopped_at < 4 * ENTRIES_PER_POLL);
        assert!((1..stopped_at).all(|key| memo.get(&key).is_none_or(|value| value == key)));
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
