//! Branch and bound for rows without negative values.

use std::ops::Range;

use super::cells::{BITS_PER_LEVEL, Region, RegionKey};
use super::cuts::{Cut, Cuts};
use super::memo::{Bounds, Memo};
use super::short;
use super::twins::Twins;
use crate::solver::{Budget, Result, Row, Side};

pub(super) const STEPS_PER_NODE: u64 = 100;

/// The most that a span of this sum can score. Each gain is matched by at least as much thrown away,
/// and the last positive stone, which is at least `smallest`, is never thrown away against a gain.
pub(super) fn ceiling(sum: i64, smallest: i64) -> i64 {
    (sum - smallest).max(0)
}

pub(super) struct Search<'a> {
    pub row: &'a Row,
    /// The row's, one indirection nearer.
    pub prefix: &'a [i64],
    pub memo: &'a mut Memo<RegionKey, Bounds>,
    pub twins: &'a mut Twins,
    pub budget: &'a mut Budget,
}

impl Search<'_> {
    pub(super) fn ceiling(&self, sum: i64) -> i64 {
        ceiling(sum, self.row.smallest_positive())
    }

    /// A result of `floor` or less is an upper bound on every span of the region. A larger result
    /// is the exact value at level 0, and at coarser levels only means that no such bound was found.
    pub(super) fn value(&mut self, region: Region, floor: i64) -> Result<i64> {
        let sum = region.outer_sum(self.prefix);
        if let Some(value) = self.evident_value(&region, sum) {
            return Ok(value);
        }
        let exact = region.level == 0;
        if exact && region.end.first - region.start.last <= short::MAX_LEN {
            let (span, mut nodes) = (&self.prefix[region.start.last..=region.end.first], 0);
            let value = short::value(span, self.row.smallest_positive(), floor, &mut nodes);
            return self.budget.spend(nodes * short::STEPS_PER_NODE).map(|()| value);
        }

        self.budget.spend(STEPS_PER_NODE)?;
        if region.outer_len() <= short::MAX_LEN {
            // Remembering these would only crowd the memo.
            return self.expand(region, floor, self.ceiling(sum));
        }
        let known = self.memo.get(&region.key()).unwrap_or(Bounds { lower: 0, upper: self.ceiling(sum) });
        if let Some(answer) = known.answer(floor, exact) {
            return Ok(answer);
        }
        let bounds = match self.twins.find(self.prefix, &region, floor, self.budget)? {
            Some(bounds) => bounds,
            None => {
                let began = self.budget.steps_used();
                let bounds = match self.expand(region, floor, known.upper)? {
                    upper if upper <= floor => Bounds { upper, ..known },
                    value if exact => Bounds { lower: value, upper: value },
                    lower => Bounds { lower, ..known },
                };
                self.twins.record(self.prefix, &region, bounds, self.budget.steps_used() - began, self.budget)?;
                bounds
            }
        };
        self.memo.put(region.key(), bounds, self.budget)?;
        Ok(if bounds.upper <= floor { bounds.upper } else { bounds.lower })
    }

    #[inline]
    fn evident_value(&self, region: &Region, sum: i64) -> Option<i64> {
        if self.row.holds_only_smallest(region.outer_len(), sum) {
            // Of n equal stones it is best to keep ⌊n/2⌋, which scores n − popcount(n) of them in
            // all. That never falls as n grows, so it also bounds the region's shorter spans.
            let stone = self.row.smallest_positive();
            return Some(sum - stone * i64::from((sum / stone).count_ones()));
        }
        match region.level {
            0 => (region.end.first <= region.start.last + 1).then_some(0),
            _ => region.is_narrow(self.prefix).then(|| self.ceiling(sum)),
        }
    }

    /// [`Search::value`], by trying the cuts. `upper` is a known bound.
    fn expand(&mut self, region: Region, floor: i64, upper: i64) -> Result<i64> {
        let mut cuts = Cuts::new(self.prefix, region);
        let mut best = 0;
        while let Some((cut, kept)) = self.next_promising(&mut cuts, best.max(floor), &mut best)? {
            best = best.max(cut.gain + self.value(kept, best.max(floor) - cut.gain)?);
            if best > floor && (region.level > 0 || best == upper) {
                break;
            }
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
            let fresh_bits = cuts.note_asked(self.prefix, cut, floor);
            for level in self.useful_levels(cut.keep, &kept, fresh_bits.min((ceiling - floor) / 4)).rev() {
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

    /// The coarser levels whose cell here holds another cut and is at most `max_width` wide. A
    /// cell as wide as the slack that its bound must remove is no use. The choice affects only speed.
    #[inline]
    fn useful_levels(&self, keep: Side, kept: &Region, max_width: i64) -> Range<u32> {
        let (edge, next) = match keep {
            Side::Left => (kept.end.first, kept.end.first.saturating_sub(1)),
            Side::Right => (kept.start.last, (kept.start.last + 1).min(self.prefix.len() - 1)),
        };
        let levels_within = |width: i64| (i64::BITS - width.leading_zeros()).div_ceil(BITS_PER_LEVEL);
        levels_within(self.prefix[edge] ^ self.prefix[next]).max(kept.level + 1)..levels_within(max_width)
    }
}
