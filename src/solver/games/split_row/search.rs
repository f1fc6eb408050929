//! Depth-first branch and bound over the cuts.
//!
//! [`Search::value`] is given a *floor*, the score that a span must beat to matter. It tries the cuts
//! by falling gain. A cut that gains g is worth at most g plus the [`ceiling`] of the part that it keeps,
//! so the first cut that cannot beat the floor, or the best cut so far, ends the search of that span.
//!
//! # Example
//!
//! The row `[11, 4, 1, 2, 3, 4]` has a smallest stone of 1, so a cut is worth at most 2g − 1.
//!
//! | kept | gain | at most | to beat | the kept part's floor | its result | worth |
//! |---|---|---|---|---|---|---|
//! | `[11]` | 11 | 21 | 0 | −11 | 0 | 11 |
//! | `[1, 2, 3, 4]` | 10 | 19 | 11 | 1 | 4 | 14 |
//! | `[2, 3, 4]` | 9 | 17 | 14 | 5 | 4, only a bound | 13 or less |
//!
//! The next cut keeps `[3, 4]` and is worth at most 13. The one after it gains less still, so neither is
//! searched, and the row is worth 14.

use std::ops::Range;

use super::bounds::{Bounds, ceiling};
use super::cells::{BITS_PER_LEVEL, Region, RegionKey};
use super::copies::Copies;
use super::cuts::{Cut, Cuts};
use super::memo::Memo;
use super::short;
use crate::solver::{Budget, Result, Row, Side};

pub(super) const STEPS_PER_NODE: u64 = 100;

pub(super) struct Search<'a> {
    pub row: &'a Row,
    /// The row's, one indirection nearer.
    pub prefix: &'a [i64],
    pub memo: &'a mut Memo<RegionKey, Bounds>,
    pub copies: &'a mut Copies,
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
        if region.is_exact() && region.end.first - region.start.last <= short::MAX_LEN {
            return self.short_value(&region, floor);
        }
        self.budget.spend(STEPS_PER_NODE)?;
        if region.outer_len() <= short::MAX_LEN {
            // Remembering these would only crowd the memo.
            return self.try_cuts(region, floor, self.ceiling(sum));
        }
        let known = self.memo.get(&region.key()).unwrap_or(Bounds { lower: 0, upper: self.ceiling(sum) });
        if let Some(answer) = known.answer(floor, region.is_exact()) {
            return Ok(answer);
        }
        let bounds = match self.copies.find(self.prefix, &region, floor, self.budget)? {
            Some(bounds) => bounds,
            None => self.tighten(region, floor, known)?,
        };
        self.memo.put(region.key(), bounds, self.budget)?;
        Ok(if bounds.upper <= floor { bounds.upper } else { bounds.lower })
    }

    fn short_value(&mut self, region: &Region, floor: i64) -> Result<i64> {
        let (span, mut nodes) = (&self.prefix[region.start.last..=region.end.first], 0);
        let value = short::value(span, self.row.smallest_positive(), floor, &mut nodes);
        self.budget.spend(nodes * short::STEPS_PER_NODE).map(|()| value)
    }

    /// Searches until the bounds answer for `floor`, and offers them to the region's copies.
    fn tighten(&mut self, region: Region, floor: i64, known: Bounds) -> Result<Bounds> {
        let began = self.budget.steps_used();
        let bounds = match self.try_cuts(region, floor, known.upper)? {
            upper if upper <= floor => Bounds { upper, ..known },
            value if region.is_exact() => Bounds { lower: value, upper: value },
            lower => Bounds { lower, ..known },
        };
        self.copies.record(self.prefix, &region, bounds, self.budget.steps_used() - began, self.budget)?;
        Ok(bounds)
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
    fn try_cuts(&mut self, region: Region, floor: i64, upper: i64) -> Result<i64> {
        let mut cuts = Cuts::new(self.prefix, region);
        let mut best = 0;
        while let Some((cut, kept)) = self.next_promising(&mut cuts, best.max(floor), &mut best)? {
            best = best.max(cut.gain + self.value(kept, best.max(floor) - cut.gain)?);
            if best > floor && (!region.is_exact() || best == upper) {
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
        while let Some(cut) = cuts.peek() {
            // Gains only fall from here, so this rules out the rest as well.
            let ceiling = cut.gain + self.ceiling(cut.gain);
            if ceiling <= floor {
                *bound = ceiling.max(*bound);
                break;
            }
            let kept = cuts.kept(self.prefix, cut);
            let fresh_bits = cuts.note_asked(self.prefix, cut, floor);
            let levels = self.useful_levels(cut.keep, &kept, fresh_bits.min((ceiling - floor) / 4));
            let Some((coarse, worth)) = self.rule_out_cell(cut, &kept, levels, floor)? else {
                cuts.pass(self.prefix, cut.keep, &kept);
                return Ok(Some((cut, kept)));
            };
            *bound = worth.max(*bound);
            cuts.pass(self.prefix, cut.keep, &coarse);
        }
        Ok(None)
    }

    /// The coarsest region around `kept` that shows `cut` not to beat `floor`, and the bound on its worth.
    /// The cuts further out in that cell gain less and keep spans of the same region, so it covers them too.
    #[inline]
    fn rule_out_cell(
        &mut self,
        cut: Cut,
        kept: &Region,
        levels: Range<u32>,
        floor: i64,
    ) -> Result<Option<(Region, i64)>> {
        for level in levels.rev() {
            let coarse = kept.widened(self.prefix, level);
            let worth = cut.gain + self.value(coarse, floor - cut.gain)?;
            if worth <= floor {
                return Ok(Some((coarse, worth)));
            }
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

#[cfg(test)]
mod tests {
    use super::super::cells::Cell;
    use super::*;
    use crate::solver::Kind;

    #[test]
    fn the_example_is_what_the_search_does() {
        let row = Row::new(Kind::SplitRow, vec![11, 4, 1, 2, 3, 4]).unwrap();
        let (memo, copies, budget) = (&mut Memo::new(), &mut Copies::new(), &mut Budget::default());
        let mut search = Search { row: &row, prefix: row.prefix(), memo, copies, budget };
        let [start, end] = [0, 6].map(|cut| Cell::around(row.prefix(), cut, 0));
        let (mut cuts, mut best) = (Cuts::new(row.prefix(), Region { start, end, level: 0 }), 0);
        let mut tried = Vec::new();
        while let Some((cut, kept)) = search.next_promising(&mut cuts, best, &mut 0).unwrap() {
            let (at_most, floor) = (cut.gain + search.ceiling(cut.gain), best - cut.gain);
            let result = search.value(kept, floor).unwrap();
            tried.push((kept.start.first..kept.end.last, [cut.gain, at_most, best, floor, result]));
            best = best.max(cut.gain + result);
        }
        assert_eq!(tried, [(0..1, [11, 21, 0, -11, 0]), (2..6, [10, 19, 11, 1, 4]), (3..6, [9, 17, 14, 5, 4])]);
        assert_eq!(best, 14);
    }
}
