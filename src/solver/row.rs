//! A validated row of stones, held as prefix sums.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::shared::vectors::widest;
use super::{Argument, Error, Kind, Reason, Result};

/// Cheap to clone. The absolute values sum to at most [`Row::MAX_MAGNITUDE`], so any signed
/// combination of up to nine spans' sums fits in an `i64`; the solvers rely on that.
#[derive(Clone)]
pub(crate) struct Row {
    prefix: Arc<Vec<i64>>,
    magnitude: u64,
    smallest_positive: i64,
    has_negative: bool,
    has_zero: bool,
    has_one_positive_size: bool,
}

impl Row {
    pub(crate) const MAX_MAGNITUDE: u64 = 1_000_000_000_000_000_000;
    /// Keeps an index within 29 bits, and a count of moves within 32.
    pub(crate) const MAX_LEN: usize = 500_000_000;

    /// In place, so a long row is never held twice. One pass, and a second if a value is negative or vast.
    pub(crate) fn new(kind: Kind, mut values: Vec<i64>) -> Result<Self> {
        let Survey { sum, value_bits, below_bits, below_smallest } = widest(
            #[inline(always)]
            || Survey::while_summing(&mut values),
        );
        let cannot_wrap = u64::try_from(value_bits).is_ok_and(|bits| bits.checked_mul(values.len() as u64).is_some());
        values.reserve_exact(1);
        values.push(sum);
        let magnitude = if cannot_wrap {
            sum as u64
        } else {
            values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0]).unsigned_abs()).fold(0, u64::saturating_add)
        };
        if magnitude > Self::MAX_MAGNITUDE {
            let found = if magnitude == u64::MAX { "2^64 or more".into() } else { magnitude.to_string() };
            let message = format!("the absolute values sum to {found}; the most allowed is 10^18");
            return Err(Error::at(Reason::ValuesTooLarge, Argument::Row(kind), message));
        }
        let smallest_positive = below_smallest.min(magnitude as i64) + 1;
        Ok(Self {
            prefix: Arc::new(values),
            magnitude,
            smallest_positive,
            has_negative: value_bits < 0,
            has_zero: below_bits < 0,
            has_one_positive_size: value_bits == smallest_positive,
        })
    }

    /// The row of a game that is not played on one.
    pub(crate) fn none() -> &'static Self {
        static NONE: LazyLock<Row> =
            LazyLock::new(|| Row::new(Kind::Scripted, Vec::new()).expect("no stones sum to 0"));
        &NONE
    }

    pub(crate) fn len(&self) -> usize {
        self.prefix.len() - 1
    }

    /// Entry `i` is the sum of the first `i` stones.
    pub(crate) fn prefix(&self) -> &[i64] {
        &self.prefix
    }

    pub(crate) fn sum(&self, span: Range<usize>) -> i64 {
        self.prefix[span.end] - self.prefix[span.start]
    }

    pub(crate) fn values(&self, span: Range<usize>) -> impl Iterator<Item = i64> + '_ {
        self.prefix[span.start..=span.end].windows(2).map(|pair| pair[1] - pair[0])
    }

    /// A span that may wrap round the row's end, as two that do not.
    fn unwrapped(&self, span: Range<usize>) -> [Range<usize>; 2] {
        [span.start..span.end.min(self.len()), 0..span.end.saturating_sub(self.len())]
    }

    /// As [`Row::sum`], for a span that may wrap round.
    pub(crate) fn sum_around(&self, span: Range<usize>) -> i64 {
        self.unwrapped(span).into_iter().map(|piece| self.sum(piece)).sum()
    }

    /// As [`Row::values`], for a span that may wrap round.
    pub(crate) fn values_around(&self, span: Range<usize>) -> impl Iterator<Item = i64> + '_ {
        self.unwrapped(span).into_iter().flat_map(|piece| self.values(piece))
    }

    /// The sum of the absolute values.
    pub(crate) fn magnitude(&self) -> u64 {
        self.magnitude
    }

    /// Meaningless if no stone is positive.
    pub(crate) fn smallest_positive(&self) -> i64 {
        self.smallest_positive
    }

    pub(crate) fn has_negative(&self) -> bool {
        self.has_negative
    }

    /// Meaningless if a stone is negative.
    pub(crate) fn has_zero(&self) -> bool {
        self.has_zero
    }

    /// Whether the positive stones are all equal. Meaningless if a stone is negative.
    pub(crate) fn has_one_positive_size(&self) -> bool {
        self.has_one_positive_size
    }
}

/// What one pass learns of a row's values. A value's `below` is one less, so its top bit is set unless it is positive.
struct Survey {
    /// May have wrapped.
    sum: i64,
    value_bits: i64,
    below_bits: i64,
    below_smallest: i64,
}

impl Survey {
    /// Few enough values to stay in the first-level cache between the two loops.
    const PIECE: usize = 256;

    /// Replaces each value by the sum of those before it. That loop cannot be vectorised, so the other is kept apart.
    #[inline(always)]
    fn while_summing(values: &mut [i64]) -> Self {
        let (mut sum, mut value_bits, mut below_bits, mut below_smallest) = (0i64, 0, 0, i64::MAX);
        for piece in values.chunks_mut(Self::PIECE) {
            for &value in &*piece {
                let below = value.wrapping_sub(1);
                value_bits |= value;
                below_bits |= below;
                below_smallest = below_smallest.min(below & i64::MAX);
            }
            for slot in piece {
                sum = sum.wrapping_add(std::mem::replace(slot, sum));
            }
        }
        Self { sum, value_bits, below_bits, below_smallest }
    }
}
