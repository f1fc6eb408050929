//! The runs of a row: the stretches between its negative stones. Within one, prefix sums never decrease.

use std::ops::{Range, RangeInclusive};

use crate::solver::{Budget, Result};

const WORD: usize = u64::BITS as usize;
/// A group holds 2^this runs, or smaller groups.
const GROUP_BITS: usize = 3;
const STEPS_PER_CUT: u64 = 2;
const STEPS_PER_RUN: u64 = 3;

/// The least and greatest prefix sum of some runs.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub least: i64,
    pub greatest: i64,
}

pub(super) struct Runs {
    /// For each 64 stones, which are negative, and how many earlier ones are.
    negatives: Vec<(u64, u32)>,
    /// Each run's first cut, and then one past the last cut.
    starts: Vec<u32>,
    /// Runs in nested groups, to find those whose prefix sums come near a given one: the extents of the smallest
    /// groups, then of groups of those, and so on.
    tiers: Vec<Vec<Extent>>,
}

impl Runs {
    /// O(n).
    pub(super) fn new(prefix: &[i64], budget: &mut Budget) -> Result<Self> {
        let words = prefix.len().div_ceil(WORD);
        budget.reserve::<(u64, u32)>(words)?;
        let (mut negatives, mut count) = (Vec::with_capacity(words), 0);
        for first in (0..prefix.len()).step_by(WORD) {
            budget.spend(STEPS_PER_CUT * WORD as u64)?;
            let sums = &prefix[first..prefix.len().min(first + WORD + 1)];
            let bits = sums.windows(2).rev().fold(0, |bits, pair| bits << 1 | u64::from(pair[1] < pair[0]));
            negatives.push((bits, count));
            count += bits.count_ones();
        }
        budget.reserve::<u32>(count as usize + 2)?;
        let mut starts = Vec::with_capacity(count as usize + 2);
        starts.push(0);
        for (word, &(mut bits, _)) in negatives.iter().enumerate() {
            budget.spend(STEPS_PER_RUN * u64::from(bits.count_ones()))?;
            while bits != 0 {
                starts.push((word * WORD) as u32 + bits.trailing_zeros() + 1);
                bits &= bits - 1;
            }
        }
        starts.push(prefix.len() as u32);
        Self { negatives, starts, tiers: Vec::new() }.grouped(prefix, budget)
    }

    /// The number of the run that holds `cut`. O(1).
    #[inline]
    pub(super) fn holding(&self, cut: usize) -> usize {
        let (bits, earlier) = self.negatives[cut / WORD];
        (earlier + (bits & ((1 << (cut % WORD)) - 1)).count_ones()) as usize
    }

    #[inline]
    pub(super) fn cuts(&self, run: usize) -> Range<usize> {
        self.starts[run] as usize..self.starts[run + 1] as usize
    }

    fn grouped(mut self, prefix: &[i64], budget: &mut Budget) -> Result<Self> {
        let mut count = self.starts.len() - 1;
        while count > 1 << GROUP_BITS {
            let groups = count.div_ceil(1 << GROUP_BITS);
            budget.reserve::<Extent>(groups)?;
            let mut tier = Vec::with_capacity(groups);
            for group in 0..groups {
                budget.spend(STEPS_PER_RUN << GROUP_BITS)?;
                let members = group << GROUP_BITS..count.min((group + 1) << GROUP_BITS);
                let extents = members.map(|member| self.extent(prefix, self.tiers.len(), member));
                tier.extend(
                    extents.reduce(|a, b| Extent { least: a.least.min(b.least), greatest: a.greatest.max(b.greatest) }),
                );
            }
            self.tiers.push(tier);
            count = groups;
        }
        Ok(self)
    }

    /// Height 0 is single runs.
    #[inline]
    fn extent(&self, prefix: &[i64], height: usize, index: usize) -> Extent {
        if height > 0 {
            return self.tiers[height - 1][index];
        }
        let cuts = self.cuts(index);
        Extent { least: prefix[cuts.start], greatest: prefix[cuts.end - 1] }
    }

    /// Shows `visitor` the runs of `among` that it wants.
    #[inline]
    pub(super) fn visit(&self, prefix: &[i64], among: RangeInclusive<usize>, visitor: &mut impl Visitor) -> Result<()> {
        let (first, last) = among.into_inner();
        let height = ((last - first).max(1).ilog2() as usize / GROUP_BITS).min(self.tiers.len());
        self.visit_tier(prefix, height, first, last, visitor)
    }

    fn visit_tier(
        &self,
        prefix: &[i64],
        height: usize,
        first: usize,
        last: usize,
        visitor: &mut impl Visitor,
    ) -> Result<()> {
        let bits = height * GROUP_BITS;
        for index in first >> bits..(last >> bits) + 1 {
            if !visitor.wants(self.extent(prefix, height, index)) {
                continue;
            }
            if height == 0 {
                visitor.take(self.cuts(index))?;
            } else {
                self.visit_tier(
                    prefix,
                    height - 1,
                    first.max(index << bits),
                    last.min(((index + 1) << bits) - 1),
                    visitor,
                )?;
            }
        }
        Ok(())
    }
}

pub(super) trait Visitor {
    /// Whether a run, or some run of a group, with these prefix sums may matter.
    fn wants(&mut self, extent: Extent) -> bool;

    /// The cuts of a run that it wanted.
    fn take(&mut self, cuts: Range<usize>) -> Result<()>;
}
