//! Depth-first branch and bound over the cuts.
//!
//! [`Search::value`] is given a *floor*, the score that a span must beat to matter. It tries the cuts
//! by falling gain. A cut that gains g is worth at most g plus the ceiling of the part that it keeps,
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
//!
//! The work on one node is forced inline, here and in what it calls: left to the compiler, a search takes a sixth
//! longer. What only signed or rounded rows need is kept out of line. So is the recursion in a debug build, where
//! inlining adds frames together and a deep search would overflow a thread's stack.

use super::attempts::PlainAttempts;
use super::bounds::{Bounds, NO_WORTH, Sizes};
use super::cells::{Region, RegionKey, Sums};
use super::copies::Copies;
use super::cuts::{Balance, OutwardCuts};
use super::memo::Memo;
use super::plain;
use super::rounding::{Rounding, Tolerance};
use super::runs::Runs;
use super::signed_cuts::{HeapMemory, SignedCuts};
use crate::solver::{Budget, Error};

pub(super) const STEPS_PER_NODE: u64 = 100;
/// Only negative stones let a line be this long. Each round takes a few stack frames.
pub(super) const MAX_SIGNED_ROUNDS: usize = 200;

/// Why a search ended without an answer. What it has proved so far still holds.
#[derive(Debug)]
pub(super) enum Stop {
    Refused(Error),
    /// It reached [`Search::pause_at`].
    Paused,
    /// It met a line of more than [`MAX_SIGNED_ROUNDS`].
    TooDeep,
}

impl From<Error> for Box<Stop> {
    fn from(error: Error) -> Self {
        Box::new(Stop::Refused(error))
    }
}

/// Boxed, so that a result travels in registers.
pub(super) type Searched<T> = Result<T, Box<Stop>>;

/// What the searches of one row leave for the next.
#[derive(Default)]
pub(super) struct Findings {
    memo: Memo<RegionKey, Bounds>,
    copies: Copies,
    heaps: HeapMemory,
    plain: PlainAttempts,
    /// How many more coarse regions than exact ones have been searched.
    coarse_lead: i64,
}

impl Findings {
    pub(super) fn are_mostly_coarse(&self) -> bool {
        self.coarse_lead > 0
    }

    /// A region's key says where its cells are only while the marks stay the same.
    pub(super) fn forget_cells(&mut self) {
        self.memo.clear();
    }
}

pub(super) struct Search<'a> {
    pub sums: Sums<'a>,
    pub sizes: Sizes,
    /// `None` unless `sums` are those of a rounded row.
    pub tolerance: Option<&'a Tolerance>,
    pub findings: &'a mut Findings,
    /// The rounded row that helps to rule out this one's cuts.
    pub rounded: Option<&'a mut (Rounding, Findings)>,
    pub budget: &'a mut Budget,
    /// A count of the budget's steps.
    pub pause_at: u64,
    /// The regions with negative stones that are being searched, one within another.
    pub depth: usize,
}

impl<'a> Search<'a> {
    /// A result of `floor` or less is an upper bound on every span of the region. A larger result
    /// is the exact value at level 0, and at coarser levels only means that no such bound was found.
    pub(super) fn value(&mut self, region: Region, floor: i64) -> Searched<i64> {
        match self.sums.runs_across(&region) {
            None => self.unsigned_value(region, floor),
            Some(_) => self.signed_value(region, floor),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn unsigned_value(&mut self, region: Region, floor: i64) -> Searched<i64> {
        let (sum, tolerance) = (region.outer_sum(self.sums.prefix), self.tolerance_of(&region));
        let known = Bounds { lower: 0, upper: self.sizes.ceiling(sum + tolerance) };
        if self.tolerance.is_none()
            && let Some(value) = self.sizes.value_if_equal(region.outer_len(), sum)
        {
            return Ok(value);
        }
        if region.is_exact() {
            let (prefix, smallest) = (self.sums.prefix, self.sizes.smallest_positive);
            if let Some(value) = self.findings.plain.value(prefix, smallest, region.inner_span(), floor, self.budget)? {
                return Ok(value);
            }
        } else if self.sums.is_narrow(&region, tolerance) {
            return Ok(known.upper);
        }
        if region.outer_len() <= plain::SHORT_LEN {
            // Remembering these would only crowd the memo.
            self.spend_node()?;
            return self.try_cuts(region, floor, known.upper);
        }
        self.remembered_value(region, floor, known)
    }

    #[inline(never)]
    fn signed_value(&mut self, region: Region, floor: i64) -> Searched<i64> {
        let tolerance = self.tolerance_of(&region);
        let sum = region.outer_sum(self.sums.prefix) + tolerance;
        let known = Bounds { lower: NO_WORTH, upper: self.sizes.signed_ceiling(sum) };
        if region.inner_len() == 1 && region.is_exact() {
            return Ok(0);
        }
        // A coarse region may hold a finished span, or let a cut gain something and keep the same region.
        if region.inner_len() == 1 || !region.is_exact() && sum > 0 && self.sums.is_narrow(&region, tolerance) {
            return Ok(known.upper.max(0));
        }
        if self.depth == MAX_SIGNED_ROUNDS {
            return Err(Stop::TooDeep.into());
        }
        self.depth += 1;
        let value = self.remembered_value(region, floor, known);
        self.depth -= 1;
        value
    }

    /// Asks the memo, then the region's copies, and only then its cuts. `known` holds without any search.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn remembered_value(&mut self, region: Region, floor: i64, known: Bounds) -> Searched<i64> {
        self.spend_node()?;
        let known = self.findings.memo.get(&region.key()).unwrap_or(known);
        if let Some(answer) = known.answer(floor, region.is_exact()) {
            return Ok(answer);
        }
        let bounds = match self.findings.copies.find(self.sums.prefix, &region, floor, self.budget)? {
            Some(bounds) => bounds,
            None => self.tighten(region, floor, known)?,
        };
        self.findings.memo.put(region.key(), bounds, self.budget)?;
        Ok(if bounds.upper <= floor { bounds.upper } else { bounds.lower })
    }

    /// Searches until the bounds answer for `floor`, and offers them to the region's copies.
    fn tighten(&mut self, region: Region, floor: i64, known: Bounds) -> Searched<Bounds> {
        self.findings.coarse_lead += if region.is_exact() { -1 } else { 1 };
        let began = self.budget.steps_used();
        let bounds = match self.try_cuts(region, floor, known.upper)? {
            upper if upper <= floor => Bounds { upper, ..known },
            value if region.is_exact() => Bounds { lower: value, upper: value },
            lower => Bounds { lower, ..known },
        };
        let cost = self.budget.steps_used() - began;
        self.findings.copies.record(self.sums.prefix, &region, bounds, cost, self.budget)?;
        Ok(bounds)
    }

    /// [`Search::value`], by trying the cuts. `upper` is a known bound.
    fn try_cuts(&mut self, region: Region, floor: i64, upper: i64) -> Searched<i64> {
        // A coarse region has only to fail to be bounded.
        let enough = if region.is_exact() { upper.max(floor + 1) } else { floor + 1 };
        match self.sums.runs_across(&region) {
            None => self.best_of(&mut self.outward_cuts(region), 0, floor, enough),
            Some(runs) => self.with_signed_cuts(runs, region, floor, |search, cuts| {
                search.best_of(cuts, cuts.left_out, floor, enough)
            }),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn outward_cuts(&self, region: Region) -> OutwardCuts<'a> {
        OutwardCuts::new(self.sums.prefix, self.sizes.smallest_positive, region, self.balance(&region))
    }

    /// Lends `work` the cuts that might be worth more than `floor`.
    #[inline(never)]
    pub(super) fn with_signed_cuts<T>(
        &mut self,
        runs: &Runs,
        region: Region,
        floor: i64,
        work: impl FnOnce(&mut Self, &mut SignedCuts<'a>) -> Searched<T>,
    ) -> Searched<T> {
        let in_use = self.findings.heaps.in_use;
        let mut cuts = SignedCuts::new(self.sums.prefix, self.sizes, region, self.balance(&region));
        let gathered = cuts.gather(runs, floor, &mut self.findings.heaps, self.budget);
        let result = gathered.map_err(Box::from).and_then(|()| work(self, &mut cuts));
        self.findings.heaps.in_use = in_use;
        result
    }

    pub(super) fn of_rounded_row(&mut self) -> Option<Search<'_>> {
        let (Rounding { prefix, runs, fraction_bits, tolerance }, findings) = self.rounded.as_deref_mut()?;
        Some(Search {
            sums: Sums { prefix, fraction_bits: *fraction_bits, runs: runs.as_ref(), ..self.sums },
            sizes: self.sizes.scaled(*fraction_bits),
            tolerance: Some(tolerance),
            findings,
            rounded: None,
            budget: self.budget,
            pause_at: self.pause_at,
            depth: self.depth,
        })
    }

    #[inline(always)]
    fn balance(&self, region: &Region) -> Balance {
        Balance::new(self.sums.prefix, region, self.tolerance_of(region))
    }

    #[inline(always)]
    pub(super) fn tolerance_of(&self, region: &Region) -> i64 {
        self.tolerance.map_or(0, |tolerance| tolerance.of(region.outer_len()))
    }

    #[inline(always)]
    pub(super) fn spend_node(&mut self) -> Searched<()> {
        self.budget.spend(STEPS_PER_NODE)?;
        if self.budget.steps_used() > self.pause_at { Err(Stop::Paused.into()) } else { Ok(()) }
    }
}
