//! Cuts grouped by prefix sum, at several levels of detail. The sums must not decrease.

use super::memo::Key;
use super::sorted::run_length;

/// Each level's cells are this many bits wider than the last's.
pub(super) const BITS_PER_LEVEL: u32 = 2;

/// All the cuts whose prefix sums agree once a level's low bits are dropped. At level 0 they differ
/// only by stones of zero.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub first: usize,
    pub last: usize,
}

impl Cell {
    #[inline]
    pub(super) fn around(prefix: &[i64], cut: usize, level: u32) -> Self {
        Self { first: cut, last: cut }.widened(prefix, level)
    }

    /// The cell of `level` that holds this finer one. O(log of its size).
    #[inline]
    pub(super) fn widened(self, prefix: &[i64], level: u32) -> Self {
        let low_bits = (1 << (level * BITS_PER_LEVEL)) - 1;
        let (lowest, highest) = (prefix[self.first] & !low_bits, prefix[self.first] | low_bits);
        Self {
            first: self.first - run_length(self.first, |distance| prefix[self.first - distance] >= lowest),
            last: self.last
                + run_length(prefix.len() - 1 - self.last, |distance| prefix[self.last + distance] <= highest),
        }
    }
}

/// Every span that starts in one cell and ends in another. At level 0 they all have one value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Region {
    pub start: Cell,
    pub end: Cell,
    pub level: u32,
}

impl Region {
    /// Whether its spans all have one value, which the search then finds.
    pub(super) fn is_exact(&self) -> bool {
        self.level == 0
    }

    /// The sum of its longest span.
    pub(super) fn outer_sum(&self, prefix: &[i64]) -> i64 {
        prefix[self.end.last] - prefix[self.start.first]
    }

    pub(super) fn outer_len(&self) -> usize {
        self.end.last - self.start.first
    }

    /// Whether a part of it could be the same region again.
    pub(super) fn is_narrow(&self, prefix: &[i64]) -> bool {
        let cell = |cut: usize| prefix[cut] >> (self.level * BITS_PER_LEVEL);
        cell(self.end.first) - cell(self.start.first) < 3
    }

    pub(super) fn widened(&self, prefix: &[i64], level: u32) -> Self {
        Self { start: self.start.widened(prefix, level), end: self.end.widened(prefix, level), level }
    }

    pub(super) fn key(&self) -> RegionKey {
        RegionKey((self.outer_len() as u64) << 34 | (self.start.first as u64) << 5 | u64::from(self.level))
    }
}

/// Unique, as lengths and indexes take 29 bits and levels 5.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct RegionKey(u64);

impl Key for RegionKey {
    fn stones(&self) -> usize {
        (self.0 >> 34) as usize
    }
}
