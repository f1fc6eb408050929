//! Seeded random numbers: the hashes of a counter.

use std::hash::{DefaultHasher, Hasher};

pub(super) struct Random(DefaultHasher);

impl Random {
    /// An independent stream for each pair.
    pub(super) fn new(seed: u64, stream: u64) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(&[seed.to_le_bytes(), stream.to_le_bytes()].concat());
        Self(hasher)
    }

    /// In `0..count`, and as good as uniform for a count far below 2^64.
    pub(super) fn below(&mut self, count: u64) -> u64 {
        self.0.write_u8(0);
        self.0.finish() % count
    }
}
