//! Sharing work between regions that hold the same stones at different places.
//!
//! A span's value depends only on its stones, so a repetitive row need not be solved again at every
//! offset. A likely copy is found by its fingerprint, and then proved by its stones: no hash is trusted.

use super::bounds::Bounds;
use super::cells::Region;
use super::checksums::Checksums;
use super::memo::{Key, Memo};
use super::repeats::Repeats;
use crate::solver::{Budget, Result};

/// Outside a proven period, a region is recorded only if searching it cost this much.
const MIN_STEPS: u64 = 1_000;
/// How many stones are worth comparing to save a step of searching.
const STONES_PER_STEP: usize = 4;
/// Checksums take a pass over the row, so they wait until the search has cost as much, or has found a period.
const MIN_SEARCHED: usize = 256;
const STONES_PER_SEARCHED: usize = 64;

/// Regions with equal fingerprints and equal stones hold the same set of spans.
#[derive(PartialEq, Eq, Hash)]
struct Fingerprint {
    len: u32,
    cell_widths: (u32, u32),
    level: u32,
    sum: i64,
    /// Until checksums are made, the first half's sum. It only makes false matches rare.
    checksum: i64,
}

impl Key for Fingerprint {
    fn stones(&self) -> usize {
        self.len as usize
    }
}

#[derive(Clone, Copy)]
struct Original {
    start: u32,
    /// What searching it cost.
    steps: u32,
    bounds: Bounds,
}

#[derive(Default)]
pub(super) struct Copies {
    /// The last recorded region of each fingerprint.
    recorded: Memo<Fingerprint, Original>,
    /// The regions searched so far.
    searched: usize,
    checksums: Option<Checksums>,
    repeats: Repeats,
}

impl Copies {
    #[inline]
    fn fingerprint(&self, prefix: &[i64], region: &Region) -> Fingerprint {
        let Region { start, end, level } = *region;
        Fingerprint {
            len: region.outer_len() as u32,
            cell_widths: ((start.last - start.first) as u32, (end.last - end.first) as u32),
            level,
            sum: region.outer_sum(prefix),
            checksum: match &self.checksums {
                Some(checksums) => checksums.of(prefix, start.first, end.last),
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
        if self.checksums.is_none()
            && (is_periodic || self.searched > MIN_SEARCHED + prefix.len() / STONES_PER_SEARCHED)
        {
            self.checksums = Some(Checksums::new(prefix, budget)?);
        }
        if steps < MIN_STEPS && !is_periodic {
            return Ok(());
        }
        let original =
            Original { start: region.start.first as u32, steps: steps.try_into().unwrap_or(u32::MAX), bounds };
        self.recorded.put(self.fingerprint(prefix, region), original, budget)
    }

    /// The bounds of a proven copy, if they answer for `floor`.
    #[inline]
    pub(super) fn find(
        &mut self,
        prefix: &[i64],
        region: &Region,
        floor: i64,
        budget: &mut Budget,
    ) -> Result<Option<Bounds>> {
        let original = self.recorded.get(&self.fingerprint(prefix, region));
        let Some(Original { start, steps, bounds }) =
            original.filter(|it| it.bounds.answer(floor, region.is_exact()).is_some())
        else {
            return Ok(None);
        };
        let (here, there) = (region.start.first, start as usize);
        let (stretch, shift) = (here.min(there)..here.min(there) + region.outer_len(), here.abs_diff(there));
        let worth = (steps as usize).saturating_mul(STONES_PER_STEP);
        Ok(self.repeats.holds(prefix, stretch, shift, worth, budget)?.then_some(bounds))
    }
}
