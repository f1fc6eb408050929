//! What is known about a value without searching any further.

use crate::solver::Row;

/// No move is worth this little. Two cuts around the median of the negative weight either end the game or halve
/// that weight, so no net falls below three times the row's magnitude.
pub(super) const LOWEST_FLOOR: i64 = -4 * Row::MAX_MAGNITUDE as i64 - 1;

/// Lower than the worth of any move: the best of no moves.
pub(super) const NO_WORTH: i64 = i64::MIN;

/// The most that a span of this sum can score without a negative stone. Each gain is matched by at least as much
/// thrown away, and the last positive stone, which is at least `smallest`, is never thrown away against a gain.
#[inline]
pub(super) fn ceiling(sum: i64, smallest: i64) -> i64 {
    (sum - smallest).max(0)
}

/// The facts about a row's stones that bound its spans' values.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    pub smallest_positive: i64,
    /// 0 if no stone is negative.
    most_negative: i64,
    has_zero: bool,
    has_one_positive_size: bool,
}

impl Sizes {
    /// O(1) without a negative stone, and O(n) with one.
    pub(super) fn of(row: &Row) -> Self {
        let smallest_positive = row.smallest_positive();
        if !row.has_negative() {
            let (has_zero, has_one_positive_size) = (row.has_zero(), row.has_one_positive_size());
            return Self { smallest_positive, most_negative: 0, has_zero, has_one_positive_size };
        }
        let (mut most_negative, mut largest, mut has_zero) = (0, 0, false);
        for value in row.values(0..row.len()) {
            (most_negative, largest) = (value.min(most_negative), value.max(largest));
            has_zero |= value == 0;
        }
        Self { smallest_positive, most_negative, has_zero, has_one_positive_size: largest == smallest_positive }
    }

    pub(super) fn scaled(self, fraction_bits: u32) -> Self {
        Self {
            smallest_positive: self.smallest_positive << fraction_bits,
            most_negative: self.most_negative << fraction_bits,
            ..self
        }
    }

    #[inline]
    pub(super) fn ceiling(self, sum: i64) -> i64 {
        ceiling(sum, self.smallest_positive)
    }

    /// The most that two or more stones of any signs can score. Each gain is at most half of the one before, so
    /// a positive sum is never reached, and after a negative gain there are only more. What is thrown away and the
    /// last stone make up the sum, and the score is at most what is thrown away.
    #[inline]
    pub(super) fn signed_ceiling(self, sum: i64) -> i64 {
        if sum > 0 { sum - 1 } else { (sum >> 1).min(sum - self.most_negative) }
    }

    /// The value of a span without a negative stone, if its positive stones are seen in O(1) to be equal. Of n
    /// such stones it is best to keep ⌊n/2⌋, which scores n − popcount(n) of them in all. That never falls as n
    /// grows, so it also bounds the spans within.
    #[inline]
    pub(super) fn value_if_equal(self, len: usize, sum: i64) -> Option<i64> {
        let stone = self.smallest_positive;
        let are_equal = self.has_one_positive_size || !self.has_zero && (len as i64).checked_mul(stone) == Some(sum);
        are_equal.then(|| sum - stone * i64::from((sum / stone).count_ones()))
    }
}

/// Bounds on a region's value, both inclusive. Above level 0, `lower` bounds only what the search
/// can prove there.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub lower: i64,
    pub upper: i64,
}

impl Bounds {
    /// The search's answer for `floor`, if these bounds already give it.
    pub(super) fn answer(self, floor: i64, exact: bool) -> Option<i64> {
        if self.upper <= floor || self.lower == self.upper {
            return Some(self.upper);
        }
        (!exact && self.lower > floor).then_some(self.lower)
    }
}
