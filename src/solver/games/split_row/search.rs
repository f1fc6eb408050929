//! Branch and bound for rows without negative values.

use super::cells::{BITS_PER_LEVEL, Region};
use super::cuts::{Cut, Cuts};
use super::memo::{Bounds, Memo};
use crate::solver::{Budget, Result, Side};

pub(super) const STEPS_PER_NODE: u64 = 100;
/// A coarser level is worth asking only if a "no" would pass at least this many more cuts.
const MIN_CUTS_PASSED: usize = 4;
/// Shorter regions are quicker to search again than to remember.
const MIN_REMEMBERED_LEN: usize = 8;

pub(super) struct Search<'a> {
    pub prefix: &'a [i64],
    /// The smallest positive stone of the row.
    pub smallest: i64,
    pub memo: &'a mut Memo,
    pub budget: &'a mut Budget,
}

impl Search<'_> {
    /// The most that a span of this sum can score. Each gain is matched by as much thrown away, and
    /// the last positive stone is never thrown away against a gain.
    pub(super) fn ceiling(&self, sum: i64) -> i64 {
        (sum - self.smallest).max(0)
    }

    /// A result of `floor` or less is an upper bound on every span of the region. A larger result
    /// is the exact value at level 0, and at coarser levels only means that no such bound was found.
    pub(super) fn value(&mut self, region: Region, floor: i64) -> Result<i64> {
        let exact = region.level == 0;
        let sum = region.outer_sum(self.prefix);
        if exact && region.end.first <= region.start.last + 1 {
            return Ok(0);
        }
        if !exact && region.is_narrow(self.prefix) {
            return Ok(self.ceiling(sum));
        }
        self.budget.spend(STEPS_PER_NODE)?;

        let remembered = region.outer_len() >= MIN_REMEMBERED_LEN;
        let known = if remembered { self.memo.get(region.key()) } else { None };
        let mut bounds = known.unwrap_or(Bounds { lower: 0, upper: self.ceiling(sum) });
        if bounds.upper <= floor || bounds.lower == bounds.upper {
            return Ok(bounds.upper);
        }
        if !exact && bounds.lower > floor {
            return Ok(bounds.lower);
        }

        let mut cuts = Cuts::new(self.prefix, region);
        let mut best = 0;
        while let Some((cut, kept)) = self.next_promising(&mut cuts, best.max(floor), &mut best)? {
            best = best.max(cut.gain + self.value(kept, best.max(floor) - cut.gain)?);
            if best > floor && (!exact || best == bounds.upper) {
                break;
            }
        }

        if best > floor {
            bounds.lower = best;
        }
        if best <= floor || exact {
            bounds.upper = best;
        }
        if remembered {
            self.memo.put(region.key(), bounds, self.budget)?;
        }
        Ok(best)
    }

    /// The next cut that might be worth more than `floor`. Raises `bound`, never past `floor`, to
    /// cover the cuts that it rules out.
    #[inline]
    pub(super) fn next_promising(
        &mut self,
        cuts: &mut Cuts,
        floor: i64,
        bound: &mut i64,
    ) -> Result<Option<(Cut, Region)>> {
        'cuts: while let Some(cut) = cuts.peek() {
            // Gains only fall from here, so this rules out the rest as well.
            let ceiling = cut.gain + self.ceiling(cut.gain);
            if ceiling <= floor {
                *bound = ceiling.max(*bound);
                break;
            }
            let kept = cuts.kept(self.prefix, cut);
            for level in self.useful_levels(cut.keep, &kept, ceiling - floor).rev() {
                // The cuts further out in this cell gain less, and keep spans of the same region.
                let coarse = kept.widened(self.prefix, level);
                let worth = cut.gain + self.value(coarse, floor - cut.gain)?;
                if worth <= floor {
                    *bound = worth.max(*bound);
                    cuts.pass(self.prefix, cut.keep, &coarse);
                    continue 'cuts;
                }
            }
            cuts.pass(self.prefix, cut.keep, &kept);
            return Ok(Some((cut, kept)));
        }
        Ok(None)
    }

    /// The levels whose cell here holds several more cuts, yet is narrower than the `slack` that
    /// its bound has to remove. The choice affects only speed.
    #[inline]
    fn useful_levels(&self, keep: Side, kept: &Region, slack: i64) -> std::ops::Range<u32> {
        let (edge, further) = match keep {
            Side::Left => (kept.end.first, kept.end.first.saturating_sub(MIN_CUTS_PASSED)),
            Side::Right => (kept.start.last, (kept.start.last + MIN_CUTS_PASSED).min(self.prefix.len() - 1)),
        };
        let bit_len = |number: i64| i64::BITS - number.leading_zeros();
        let finest = bit_len(self.prefix[edge] ^ self.prefix[further]).div_ceil(BITS_PER_LEVEL).max(kept.level + 1);
        finest..bit_len(slack / 4).div_ceil(BITS_PER_LEVEL)
    }
}
