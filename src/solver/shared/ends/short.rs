//! The net of every span of a short row, where a table is quicker than fusing.

use std::ops::Range;

use crate::solver::shared::vectors;
use crate::solver::{Budget, Result};

pub(super) const MAX_STONES: usize = 256;
const SPANS_PER_STEP: usize = 3;

/// The nets are stored by length and then by start, so that each length is one vector loop over the length before. It
/// takes O(n²) time and memory to build, and O(1) to read.
pub(super) struct ShortTable {
    stones: usize,
    nets: Vec<i64>,
}

impl ShortTable {
    pub(super) fn new(stones: &[i64], budget: &mut Budget) -> Result<Self> {
        let spans = (stones.len() + 1) * (stones.len() + 2) / 2;
        budget.spend((stones.len().pow(2) / 2 / SPANS_PER_STEP) as u64)?;
        budget.reserve::<i64>(spans)?;
        let mut nets = vec![0; spans];
        vectors::widest(
            #[inline(always)]
            || fill(stones, &mut nets),
        );
        Ok(Self { stones: stones.len(), nets })
    }

    pub(super) fn net(&self, span: Range<usize>) -> i64 {
        let shorter_spans = span.len() * (2 * self.stones + 3 - span.len()) / 2;
        self.nets[shorter_spans + span.start]
    }
}

#[inline(always)]
fn fill(stones: &[i64], nets: &mut [i64]) {
    let (mut shorter, mut rest) = nets.split_at_mut(stones.len() + 1);
    for len in 1..=stones.len() {
        let count = stones.len() + 1 - len;
        let (longer, later) = rest.split_at_mut(count);
        let (firsts, lasts) = (&stones[..count], &stones[len - 1..][..count]);
        let (without_first, without_last) = (&shorter[1..][..count], &shorter[..count]);
        for i in 0..count {
            longer[i] = (firsts[i] - without_first[i]).max(lasts[i] - without_last[i]);
        }
        (shorter, rest) = (longer, later);
    }
}
