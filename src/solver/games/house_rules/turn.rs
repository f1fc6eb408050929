//! What a board holds besides its stones: the counts that may be taken, and by whom.

use std::ops::{Range, RangeInclusive};

use super::options::{Formula, HouseOptions};
use crate::solver::Board;

/// Enough for any count, by `Row::MAX_LEN`.
const COUNT_BITS: u32 = 30;

/// Holds only what can still matter, so that boards with the same future are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// The smallest and largest count that may be taken. Both are 0 when the game is over.
    pub min: usize,
    pub max: usize,
    /// 0 for the first player, and for both where their rules are the same.
    pub mover: usize,
}

impl Turn {
    pub(super) fn of(board: Board) -> Self {
        let field = |index: u32| (board.state >> (index * COUNT_BITS)) as usize & ((1 << COUNT_BITS) - 1);
        Self { min: field(0), max: field(1), mover: field(2) }
    }

    pub(super) fn on(self, span: Range<usize>) -> Board {
        let state = self.min as u64 | (self.max as u64) << COUNT_BITS | (self.mover as u64) << (2 * COUNT_BITS);
        Board { state, ..Board::over(span) }
    }

    /// The turn of `mover` with `len` stones left, after a take of `last_take` or before any.
    pub(super) fn new(options: &HouseOptions, len: usize, last_take: Option<usize>, mover: usize) -> Self {
        let counts = LegalCounts::within(options, limits(options, len, last_take));
        match counts.len() {
            0 => Self { min: 0, max: 0, mover: 0 },
            len => {
                let mover = if options.players_differ() { mover } else { 0 };
                Self { min: counts.get(0), max: counts.get(len - 1), mover }
            }
        }
    }

    pub(super) fn is_over(self) -> bool {
        self.max == 0
    }

    /// The game must not be over.
    pub(super) fn counts(self, options: &HouseOptions) -> LegalCounts<'_> {
        LegalCounts::within(options, self.min..=self.max)
    }
}

/// The range of counts with `len` stones left, after a take of `last_take` or before any. Neither
/// end falls as the take rises.
pub(super) fn limits(options: &HouseOptions, len: usize, last_take: Option<usize>) -> RangeInclusive<usize> {
    let limit = |fixed: Option<u32>, formula: Option<Formula>| match formula.zip(last_take) {
        Some((formula, count)) => Some(formula.after(count)),
        None => fixed.map(i64::from),
    };
    let min = limit(options.min_take, options.next_min).unwrap_or(1).clamp(1, len as i64 + 1);
    let max = limit(options.max_take, options.next_max).unwrap_or(i64::MAX).clamp(0, len as i64);
    min as usize..=max as usize
}

/// The counts that a move may take, rising.
#[derive(Clone, Copy)]
pub(super) enum LegalCounts<'a> {
    Range { first: usize, len: usize },
    Listed(&'a [u32]),
}

impl<'a> LegalCounts<'a> {
    /// O(log of the number of listed counts).
    pub(super) fn within(options: &'a HouseOptions, limits: RangeInclusive<usize>) -> Self {
        let (min, max) = limits.into_inner();
        match options.counts.rising() {
            [] => Self::Range { first: min, len: (max + 1).saturating_sub(min) },
            listed => {
                let up_to_max = &listed[..listed.partition_point(|&count| count as usize <= max)];
                Self::Listed(&up_to_max[up_to_max.partition_point(|&count| (count as usize) < min)..])
            }
        }
    }

    pub(super) fn len(self) -> usize {
        match self {
            Self::Range { len, .. } => len,
            Self::Listed(counts) => counts.len(),
        }
    }

    pub(super) fn get(self, index: usize) -> usize {
        match self {
            Self::Range { first, .. } => first + index,
            Self::Listed(counts) => counts[index] as usize,
        }
    }

    pub(super) fn contains(self, count: usize) -> bool {
        match self {
            Self::Range { first, len } => (first..first + len).contains(&count),
            Self::Listed(counts) => u32::try_from(count).is_ok_and(|count| counts.binary_search(&count).is_ok()),
        }
    }
}
