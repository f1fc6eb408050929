//! Whether a stretch of stones comes again further on. Every "yes" rests on comparing stones.

use std::ops::Range;

use super::memo::{Key, Memo};
use crate::solver::{Budget, Result};

/// Stones compared between two looks at the result.
const PIECE: usize = 64;
/// Shorter stretches are quicker to compare again than to remember.
const MIN_REMEMBERED_LEN: usize = 256;

/// A shift, and the aligned block, about as long as a stretch, in which the stretch starts.
#[derive(PartialEq, Eq, Hash)]
struct Place {
    shift: usize,
    block_start: u32,
    block_len: u32,
}

impl Key for Place {
    fn stones(&self) -> usize {
        self.block_len as usize
    }
}

/// What is known at one place.
#[derive(Clone, Copy, Default)]
struct Known {
    /// A stretch that repeats at the place's shift. Its neighbours then compare only their few differing ends.
    start: usize,
    end: usize,
    /// The worth of the questions that have gone unanswered here.
    unanswered: usize,
}

pub(super) struct Repeats {
    known: Memo<Place, Known>,
    /// Stones of `periodic` that are a multiple of `period` apart are equal.
    periodic: Range<usize>,
    period: usize,
    /// Since the last look for a period: the greatest common divisor of the proven shifts, and the
    /// steps that proving them took.
    common_shift: usize,
    steps: u64,
}

impl Default for Repeats {
    fn default() -> Self {
        Self { known: Memo::default(), periodic: 0..0, period: 1, common_shift: 0, steps: 0 }
    }
}

impl Repeats {
    /// Whether these stones lie where a period has been proved, so that their repeats cost O(1).
    #[inline]
    pub(super) fn is_periodic(&self, stones: Range<usize>) -> bool {
        self.periodic.start <= stones.start && stones.end <= self.periodic.end
    }

    /// Whether each stone of `stretch` equals the one `shift` further on. The answer is worth comparing `worth`
    /// stones. If it needs more it is "no", until the questions at that place are worth it together.
    pub(super) fn holds(
        &mut self,
        prefix: &[i64],
        stretch: Range<usize>,
        shift: usize,
        worth: usize,
        budget: &mut Budget,
    ) -> Result<bool> {
        if shift == 0 || self.is_periodic(stretch.start..stretch.end + shift) && shift.is_multiple_of(self.period) {
            return Ok(true);
        }
        if stretch.len() < MIN_REMEMBERED_LEN {
            return compare(prefix, stretch, shift, budget);
        }
        let (block, began) = (stretch.len().next_power_of_two(), budget.steps_used());
        let key = Place { shift, block_start: (stretch.start / block * block) as u32, block_len: block as u32 };
        let known = self.known.get(&key).unwrap_or_default();
        let touches = known.start <= stretch.end && stretch.start <= known.end;
        let (start, end) = if touches { (known.start, known.end) } else { (stretch.start, stretch.start) };
        let unanswered = known.unanswered.saturating_add(worth);
        if unanswered < start.saturating_sub(stretch.start) + stretch.end.saturating_sub(end) {
            return self.known.put(key, Known { unanswered, ..known }, budget).map(|()| false);
        }
        let holds =
            compare(prefix, stretch.start..start, shift, budget)? && compare(prefix, end..stretch.end, shift, budget)?;
        if !holds {
            return self.known.put(key, Known { unanswered: 0, ..known }, budget).map(|()| false);
        }
        self.known.put(
            key,
            Known { start: start.min(stretch.start), end: end.max(stretch.end), unanswered: 0 },
            budget,
        )?;

        self.common_shift = greatest_common_divisor(self.common_shift, shift);
        self.steps += budget.steps_used() - began;
        // A look costs at most a pass over the row, so it waits until comparing has cost half as much.
        if self.steps > prefix.len() as u64 / 4 {
            self.look_for_period(prefix, stretch.start, budget)?;
        }
        Ok(true)
    }

    /// Finds how far on each side of `place` the row repeats at the common shift, which must fit
    /// after it.
    #[cold]
    fn look_for_period(&mut self, prefix: &[i64], place: usize, budget: &mut Budget) -> Result<()> {
        let (period, mut start, mut end) = (self.common_shift, place, place);
        let limit = prefix.len() - 1 - period;
        while start > 0 && compare(prefix, start.saturating_sub(PIECE)..start, period, budget)? {
            start = start.saturating_sub(PIECE);
        }
        while end < limit && compare(prefix, end..limit.min(end + PIECE), period, budget)? {
            end = limit.min(end + PIECE);
        }
        // More repeats answer more questions.
        if (end + period - start) / period > self.periodic.len() / self.period {
            (self.periodic, self.period) = (start..end + period, period);
        }
        (self.common_shift, self.steps) = (0, 0);
        Ok(())
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// [`Repeats::holds`], by looking at every stone.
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::solver::{Kind, Row};

    const LEN: usize = 3_000;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_learnt_period_never_hides_a_flaw(
            pattern in prop::collection::vec(0..3i64, 1..12),
            flaws in prop::collection::vec(0..LEN, 0..3),
            questions in prop::collection::vec((0..LEN, 0..600usize, 0..100usize, 0..8), 400),
        ) {
            let mut values: Vec<_> = pattern.iter().copied().cycle().take(LEN).collect();
            flaws.iter().for_each(|&flaw| values[flaw] = 9);
            let (row, mut repeats) = (Row::new(Kind::SplitRow, values.clone()).unwrap(), Repeats::default());
            for (start, len, periods, off_beat) in questions {
                let shift = periods * pattern.len() + usize::from(off_beat == 0);
                let end = (start + len).min(LEN - shift);
                let start = start.min(end);
                let holds = repeats.holds(row.prefix(), start..end, shift, LEN, &mut Budget::default()).unwrap();
                prop_assert_eq!(holds, values[start..end] == values[start + shift..end + shift]);
            }
            prop_assert!(!repeats.periodic.is_empty());
        }
    }
}
