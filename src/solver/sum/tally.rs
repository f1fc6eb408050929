//! What is added up over the piles. Each sum is written without branches, so that it runs in vector lanes where the
//! rules allow.

use std::hint::select_unpredictable;

/// The totals over all piles that decide who wins.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::solver) struct Tally {
    pub(in crate::solver) nim_sum: u64,
    /// How many piles have a nim-value above 1. It is counted only where the last move loses: there no move splits a
    /// pile, so one value stands for one pile.
    pub(super) above_one: u64,
    pub(super) last_move_loses: bool,
}

impl Tally {
    /// Whether the player to move wins. Where the last move loses, the usual rule holds while some nim-value is above
    /// 1. Once all are 0 or 1 it is reversed, and the mover wins if the number of ones is even.
    pub(super) fn mover_wins(self) -> bool {
        (self.nim_sum != 0) != (self.last_move_loses && self.above_one == 0)
    }

    /// The nim-value to which a pile with this one must be changed, to leave a losing position.
    #[inline(always)]
    pub(in crate::solver) fn target(self, value: u64) -> u64 {
        self.nim_sum
            ^ value
            ^ (u64::from(self.above_one == u64::from(value as i64 > 1)) & u64::from(self.last_move_loses))
    }

    /// Whether [`Tally::target`] is that of normal play for every pile.
    pub(in crate::solver) fn plays_as_usual(self) -> bool {
        !self.last_move_loses || self.above_one > 1
    }

    /// A pile worth `before` is replaced by piles whose nim-sum is `after`.
    pub(super) fn changed(self, before: u64, after: u64) -> Self {
        let counted = |value| u64::from(self.last_move_loses && value > 1);
        let above_one = self.above_one + counted(after) - counted(before);
        Self { nim_sum: self.nim_sum ^ before ^ after, above_one, ..self }
    }

    /// With more piles, of these nim-values.
    #[inline(always)]
    pub(in crate::solver) fn with(self, values: impl Iterator<Item = u64>) -> Self {
        if !self.last_move_loses {
            return Self { nim_sum: values.fold(self.nim_sum, |sum, value| sum ^ value), ..self };
        }
        let add = |(sum, above_one): (u64, u64), value: u64| (sum ^ value, above_one + u64::from(value as i64 > 1));
        let (nim_sum, above_one) = values.fold((self.nim_sum, self.above_one), add);
        Self { nim_sum, above_one, ..self }
    }
}

/// The moves of one pile, or of several together.
#[derive(Clone, Copy)]
pub(in crate::solver) struct MoveCounts {
    /// The least choice that wins, or else a number above every choice. It is signed because vector lanes compare such
    /// numbers faster.
    pub first_winning: i64,
    pub winning: u64,
    pub legal: u64,
}

impl MoveCounts {
    /// The choices from `first` to `last` win, if there are any.
    #[inline(always)]
    pub(in crate::solver) fn between(first: i64, last: i64, legal: u64) -> Self {
        let first_winning = select_unpredictable(first <= last, first, i64::MAX);
        Self { first_winning, winning: (last - first + 1).max(0) as u64, legal }
    }

    /// The `winning` choices rise.
    pub(in crate::solver) fn among(mut winning: impl Iterator<Item = u64>, legal: u64) -> Self {
        let first = winning.next();
        let count = u64::from(first.is_some()) + winning.count() as u64;
        Self { first_winning: first.map_or(i64::MAX, |first| first as i64), winning: count, legal }
    }

    #[inline(always)]
    pub(in crate::solver) fn sum(piles: impl Iterator<Item = Self>) -> Self {
        let add = |(first, winning, legal): (i64, u64, u64), pile: Self| {
            (first.min(pile.first_winning), winning + pile.winning, legal + pile.legal)
        };
        let (first_winning, winning, legal) = piles.fold((i64::MAX, 0, 0), add);
        Self { first_winning, winning, legal }
    }
}
