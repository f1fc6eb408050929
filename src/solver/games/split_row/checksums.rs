//! A span's checksum: the sum of its own prefix sums. It does not depend on where the span lies, and
//! changes whenever two unequal stones trade places, so it tells apart spans of one length and sum.

use crate::solver::{Budget, Result};

const STRIDE: usize = 16;

/// The wrapping sum of the prefix sums before every `STRIDE`th.
pub(super) struct Checksums(Vec<i64>);

impl Checksums {
    /// O(n).
    pub(super) fn new(prefix: &[i64], budget: &mut Budget) -> Result<Self> {
        let count = prefix.len().div_ceil(STRIDE);
        budget.reserve::<i64>(count)?;
        let (mut before, mut total) = (Vec::with_capacity(count), 0);
        for sums in prefix.chunks(STRIDE) {
            budget.spend(STRIDE as u64 / 2)?;
            before.push(total);
            total = add(total, sums);
        }
        Ok(Self(before))
    }

    /// Modulo 2^64. O(1).
    #[inline]
    pub(super) fn of(&self, prefix: &[i64], start: usize, end: usize) -> i64 {
        let before = |cut: usize| add(self.0[cut / STRIDE], &prefix[cut / STRIDE * STRIDE..cut]);
        before(end).wrapping_sub(before(start)).wrapping_sub(prefix[start].wrapping_mul((end - start) as i64))
    }
}

#[inline]
fn add(total: i64, sums: &[i64]) -> i64 {
    sums.iter().copied().fold(total, i64::wrapping_add)
}
