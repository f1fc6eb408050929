//! Rules and algorithms that more than one game uses.

pub(super) mod ends;
pub(super) mod left_sweep;
pub(super) mod left_table;
pub(super) mod side_by_side;
pub(super) mod takes;
pub(super) mod vectors;
pub(super) mod window;

use std::ops::Range;

use super::{Budget, Result};

/// Calls `work` on consecutive pieces of `range`, last piece first, and polls the budget between them.
pub(super) fn backwards(
    range: Range<usize>,
    steps_each: u64,
    budget: &mut Budget,
    mut work: impl FnMut(Range<usize>),
) -> Result<()> {
    const PIECE: usize = 1 << 15;
    budget.afford(range.len() as u64 * steps_each)?;
    let mut end = range.end;
    while end > range.start {
        let start = end.saturating_sub(PIECE).max(range.start);
        budget.spend((end - start) as u64 * steps_each)?;
        work(start..end);
        end = start;
    }
    Ok(())
}
