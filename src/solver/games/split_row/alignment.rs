//! Cells that lie alike in every copy of a pattern.
//!
//! Cells start at multiples of a power of two, so two copies of a pattern are seldom divided alike. Here each stone
//! rounds the running total up to a multiple of about its own size, so later cells depend only on later stones.

use crate::solver::{Budget, Result};

const STONES_PER_POLL: usize = 1 << 12;
const STEPS_PER_STONE: u64 = 3;

/// For each cut, a mark to find its cells by. A stone moves it by at least its size and at most twice that. The
/// sizes are those of `prefix` without its `fraction_bits`, rounded up. The caller reserves the memory. O(n).
pub(super) fn marks(prefix: &[i64], fraction_bits: u32, budget: &mut Budget) -> Result<Vec<i64>> {
    let (mut marks, mut mark) = (Vec::with_capacity(prefix.len()), 0);
    marks.push(0);
    for first in (0..prefix.len() - 1).step_by(STONES_PER_POLL) {
        budget.spend(STEPS_PER_STONE * STONES_PER_POLL as u64)?;
        marks.extend(prefix[first..prefix.len().min(first + STONES_PER_POLL + 1)].windows(2).map(|pair| {
            let size = ((pair[1] - pair[0]).abs() + (1 << fraction_bits) - 1) >> fraction_bits;
            let low_bits = (1 << (size | 1).ilog2()) - 1;
            mark = (mark + size + low_bits) & !low_bits;
            mark
        }));
    }
    Ok(marks)
}
