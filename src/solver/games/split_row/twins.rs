//! Sharing work between regions that hold the same stones at different places.
//!
//! A span's value depends only on its stones, so a repetitive row need not be solved again at every
//! offset. A likely twin is found by its outline, and then proved by its stones: no hash is trusted.

use super::areas::Areas;
use super::cells::Region;
use super::memo::{Bounds, Key, Memo};
use super::repeats::Repeats;
use crate::solver::{Budget, Result};

/// Outside a proven period, a region is recorded only if searching it cost this much, and a quarter
/// of a step for each stone. Comparing is then never much dearer than searching again.
const MIN_STEPS: u64 = 1_000;
const STONES_PER_STEP: usize = 4;
/// Areas take a pass over the row, so they wait until the search has cost as much, or has found a period.
const MIN_SEARCHED: usize = 256;
const STONES_PER_SEARCHED: usize = 64;

/// Regions with equal outlines and equal stones hold the same set of spans.
#[derive(PartialEq, Eq, Hash)]
struct Outline {
    len: u32,
    cell_widths: (u32, u32),
    level: u32,
    sum: i64,
    /// The area, or before areas are known the first half's sum. It only makes false matches rare.
    shape: i64,
}

impl Key for Outline {
    fn stones(&self) -> usize {
        self.len as usize
    }
}

pub(super) struct Twins {
    /// The start of the last recorded region of each outline.
    recorded: Memo<Outline, (usize, Bounds)>,
    /// The regions searched so far.
    searched: usize,
    areas: Option<Areas>,
    repeats: Repeats,
}

impl Twins {
    pub(super) fn new() -> Self {
        Self { recorded: Memo::new(), searched: 0, areas: None, repeats: Repeats::new() }
    }

    #[inline]
    fn outline(&self, prefix: &[i64], region: &Region) -> Outline {
        let Region { start, end, level } = *region;
        Outline {
            len: region.outer_len() as u32,
            cell_widths: ((start.last - start.first) as u32, (end.last - end.first) as u32),
            level,
            sum: region.outer_sum(prefix),
            shape: match &self.areas {
                Some(areas) => areas.of(prefix, start.first, end.last),
                None => prefix[start.first.midpoint(end.last)] - prefix[start.first],
            },
        }
    }

    /// Notes a region whose search took `steps`.
    #[inline]
    pub(super) fn record(
        &mut self,
        prefix: &[i64],
        region: &Region,
        bounds: Bounds,
        steps: u64,
        budget: &mut Budget,
    ) -> Result<()> {
        self.searched += 1;
        let is_periodic = self.repeats.is_periodic(region.start.first..region.end.last);
        if self.areas.is_none() && (is_periodic || self.searched > MIN_SEARCHED + prefix.len() / STONES_PER_SEARCHED) {
            self.areas = Some(Areas::new(prefix, budget)?);
        }
        let is_costly = steps >= MIN_STEPS.max((region.outer_len() / STONES_PER_STEP) as u64);
        if !is_costly && !is_periodic {
            return Ok(());
        }
        self.recorded.put(self.outline(prefix, region), (region.start.first, bounds), budget)
    }

    /// The bounds of a proven twin, if they answer for `floor`.
    #[inline]
    pub(super) fn find(
        &mut self,
        prefix: &[i64],
        region: &Region,
        floor: i64,
        budget: &mut Budget,
    ) -> Result<Option<Bounds>> {
        let Some((there, bounds)) = self.recorded.get(&self.outline(prefix, region)) else { return Ok(None) };
        let (here, useful) = (region.start.first, bounds.answer(floor, region.level == 0).is_some());
        let stretch = here.min(there)..here.min(there) + region.outer_len();
        Ok((useful && self.repeats.holds(prefix, stretch, here.abs_diff(there), budget)?).then_some(bounds))
    }
}
