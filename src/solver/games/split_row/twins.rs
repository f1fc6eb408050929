//! Sharing work between regions that hold the same stones at different places.
//!
//! A span's value depends only on its stones, so a repetitive row need not be solved again at every
//! offset. A likely twin is found by its outline, and then compared stone by stone: no hash is trusted.

use std::ops::Range;

use super::cells::Region;
use super::memo::{Bounds, Memo};
use crate::solver::{Budget, Result};

/// A region is recorded only if searching it cost this much, and a quarter of a step for each
/// stone. Comparing is then never much dearer than searching again.
const MIN_STEPS: u64 = 1_000;
const STONES_PER_STEP: usize = 4;
/// Stones compared between two looks at the result.
const PIECE: usize = 64;
/// Shorter stretches are quicker to compare again than to remember.
const MIN_REMEMBERED_LEN: usize = 256;

/// Regions with equal outlines and equal stones hold the same set of spans.
#[derive(PartialEq, Eq, Hash)]
struct Outline {
    len: u32,
    cell_widths: (u32, u32),
    level: u32,
    /// The whole sum and the first half's, which only make false matches rare.
    sums: (i64, i64),
}

impl Outline {
    fn of(prefix: &[i64], region: &Region) -> Self {
        let Region { start, end, level } = *region;
        Self {
            len: region.outer_len() as u32,
            cell_widths: ((start.last - start.first) as u32, (end.last - end.first) as u32),
            level,
            sums: (region.outer_sum(prefix), prefix[start.first.midpoint(end.last)] - prefix[start.first]),
        }
    }
}

pub(super) struct Twins {
    /// The start of the last costly region of each outline.
    costly: Memo<Outline, (usize, Bounds)>,
    /// By shift and rough place, a stretch that is known to repeat at that shift. Neighbouring
    /// regions then compare only their few differing ends.
    repeats: Memo<(usize, usize), (usize, usize)>,
}

impl Twins {
    pub(super) fn new() -> Self {
        Self { costly: Memo::new(), repeats: Memo::new() }
    }

    #[inline]
    pub(super) fn record(
        &mut self,
        prefix: &[i64],
        region: &Region,
        bounds: Bounds,
        steps: u64,
        budget: &mut Budget,
    ) -> Result<()> {
        if steps < MIN_STEPS.max((region.outer_len() / STONES_PER_STEP) as u64) {
            return Ok(());
        }
        self.costly.put(Outline::of(prefix, region), (region.start.first, bounds), budget)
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
        let Some((there, bounds)) = self.costly.get(&Outline::of(prefix, region)) else { return Ok(None) };
        let (here, useful) = (region.start.first, bounds.answer(floor, region.level == 0).is_some());
        let stretch = here.min(there)..here.min(there) + region.outer_len();
        Ok((useful && self.repeats(prefix, stretch, here.abs_diff(there), budget)?).then_some(bounds))
    }

    fn repeats(&mut self, prefix: &[i64], stretch: Range<usize>, shift: usize, budget: &mut Budget) -> Result<bool> {
        if stretch.len() < MIN_REMEMBERED_LEN {
            return compare(prefix, stretch, shift, budget);
        }
        // The middle of the aligned block, about as long as the stretch, in which it starts.
        let block = stretch.len().next_power_of_two();
        let key = (shift, stretch.start / block * block + block / 2);
        let touches = |&(start, end): &(usize, usize)| start <= stretch.end && stretch.start <= end;
        let (start, end) = self.repeats.get(&key).filter(touches).unwrap_or((stretch.start, stretch.start));
        let repeats =
            compare(prefix, stretch.start..start, shift, budget)? && compare(prefix, end..stretch.end, shift, budget)?;
        if repeats {
            self.repeats.put(key, (start.min(stretch.start), end.max(stretch.end)), budget)?;
        }
        Ok(repeats)
    }
}

/// Whether each of these stones equals the one `shift` further on.
fn compare(prefix: &[i64], stones: Range<usize>, shift: usize, budget: &mut Budget) -> Result<bool> {
    if stones.is_empty() {
        return Ok(true);
    }
    let (near, far) = (&prefix[stones.start..=stones.end], &prefix[stones.start + shift..=stones.end + shift]);
    let gap = far[0] - near[0];
    for (near, far) in near.chunks(PIECE).zip(far.chunks(PIECE)) {
        budget.spend(PIECE as u64 / 2)?;
        if near.iter().zip(far).fold(0, |differences, (near, far)| differences | (far - near - gap)) != 0 {
            return Ok(false);
        }
    }
    Ok(true)
}
