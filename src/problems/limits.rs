//! Which cases a problem allows.

use std::collections::HashSet;
use std::fmt;
use std::ops::RangeInclusive;

use super::Case;

/// The range of a number in the input.
#[derive(Clone, Copy)]
pub(crate) struct Bound {
    pub low: i64,
    pub high: i64,
    /// If not, the problem sets no limit, and this is the range from which cases are made.
    pub is_stated: bool,
}

/// What a problem promises beyond its bounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Promise {
    EvenLength,
    OddSum,
    SumAtMost(i64),
    DifferentValues,
    RisingCounts,
    DifferentCounts,
    CountOfOne,
    CountsWithinPile,
    CountsUpTo(i64),
}

pub(crate) struct Limits {
    /// The length of the row, or the number of piles.
    pub len: Bound,
    /// Each stone's value, or each pile's size.
    pub values: Bound,
    /// The number of counts.
    pub counts: Bound,
    pub(super) promises: &'static [Promise],
    /// The problem does not say who wins a draw, so no drawn row is tried.
    pub leaves_draws_open: bool,
}

impl Bound {
    pub(super) const fn stated(low: i64, high: i64) -> Self {
        Self { low, high, is_stated: true }
    }

    pub(super) const fn assumed(low: i64, high: i64) -> Self {
        Self { low, high, is_stated: false }
    }

    pub(super) fn range(self) -> RangeInclusive<i64> {
        self.low..=self.high
    }

    pub(super) fn is_broken_by(self, number: i64) -> bool {
        self.is_stated && !self.range().contains(&number)
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { low, high, is_stated } = *self;
        if is_stated { write!(f, "{low} to {high}") } else { write!(f, "not stated (tried: {low} to {high})") }
    }
}

impl Promise {
    fn is_kept_by(self, case: &Case) -> bool {
        let sum = || case.values.iter().copied().map(i128::from).sum::<i128>();
        let differ = |numbers: &[i64]| numbers.iter().collect::<HashSet<_>>().len() == numbers.len();
        match self {
            Self::EvenLength => case.values.len().is_multiple_of(2),
            Self::OddSum => sum() % 2 != 0,
            Self::SumAtMost(most) => sum() <= most.into(),
            Self::DifferentValues => differ(&case.values),
            Self::RisingCounts => case.counts.is_sorted_by(|one, next| one < next),
            Self::DifferentCounts => differ(&case.counts),
            Self::CountOfOne => case.counts.contains(&1),
            Self::CountsWithinPile => Self::CountsUpTo(case.largest_value()).is_kept_by(case),
            Self::CountsUpTo(most) => case.counts.iter().all(|&count| count <= most),
        }
    }
}

impl fmt::Display for Promise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EvenLength => f.write_str("the length is even"),
            Self::OddSum => f.write_str("the sum is odd"),
            Self::SumAtMost(most) => write!(f, "the sum is at most {most}"),
            Self::DifferentValues => f.write_str("the values all differ"),
            Self::RisingCounts => f.write_str("the counts rise"),
            Self::DifferentCounts => f.write_str("the counts all differ"),
            Self::CountOfOne => f.write_str("one count is 1"),
            Self::CountsWithinPile => f.write_str("no count is larger than the pile"),
            Self::CountsUpTo(most) => write!(f, "no count is larger than {most}"),
        }
    }
}

impl Limits {
    /// Each bound that can vary, with what it is called and the case's numbers that it bounds.
    fn bounds(&self, case: &Case, on_a_pile: bool) -> [(&'static str, Bound, Vec<i64>); 3] {
        let (len, value) = if on_a_pile { ("number of piles", "pile size") } else { ("length", "value") };
        [
            (len, self.len, vec![case.values.len() as i64]),
            (value, self.values, case.values.clone()),
            ("number of counts", self.counts, vec![case.counts.len() as i64]),
        ]
    }

    /// Whether a case is within the bounds, stated or not, and keeps the promises.
    pub(super) fn allow(&self, case: &Case) -> bool {
        self.len.range().contains(&(case.values.len() as i64))
            && self.counts.range().contains(&(case.counts.len() as i64))
            && case.values.iter().all(|value| self.values.range().contains(value))
            && case.counts.iter().all(|&count| count >= 1)
            && self.promises.iter().all(|promise| promise.is_kept_by(case))
    }

    /// The first stated limit that a case breaks, in words.
    pub(crate) fn broken_by(&self, case: &Case, on_a_pile: bool) -> Option<String> {
        let bound = self.bounds(case, on_a_pile).into_iter().find_map(|(name, bound, numbers)| {
            let number = numbers.into_iter().find(|&number| bound.is_broken_by(number))?;
            Some(format!("a {name} of {number}, where the problem has {bound}"))
        });
        let promise = || self.promises.iter().find(|promise| !promise.is_kept_by(case));
        bound.or_else(|| promise().map(|promise| format!("the problem promises that {promise}")))
    }

    pub(crate) fn in_words(&self, on_a_pile: bool) -> String {
        let varying =
            self.bounds(&Case::default(), on_a_pile).into_iter().filter(|(_, bound, _)| bound.low < bound.high);
        let bounds = varying.map(|(name, bound, _)| format!("{name} {bound}"));
        bounds.chain(self.promises.iter().map(Promise::to_string)).collect::<Vec<_>>().join("; ")
    }

    /// The values that all the stones of a row of `len` may have at once.
    pub(super) fn values_in_a_row_of(&self, len: i64) -> RangeInclusive<i64> {
        let share = |promise: &Promise| if let Promise::SumAtMost(most) = promise { Some(most / len) } else { None };
        self.values.low..=self.promises.iter().find_map(share).unwrap_or(self.values.high)
    }

    /// The largest count that may go with a pile.
    pub(super) fn largest_count(&self, pile: i64) -> i64 {
        let most = |promise: &Promise| if let Promise::CountsUpTo(most) = promise { Some(*most) } else { None };
        self.promises.iter().find_map(most).unwrap_or(pile)
    }

    /// Changes as little as it can so that the case keeps the promises, which it may still not do.
    pub(crate) fn mend(&self, case: &mut Case) {
        let (largest, mut seen) = (self.largest_count(case.largest_value()), HashSet::new());
        case.counts.retain(|&count| count <= largest && seen.insert(count));
        for promise in self.promises {
            match promise {
                _ if promise.is_kept_by(case) => {}
                Promise::EvenLength => drop(case.values.pop()),
                Promise::OddSum => {
                    if let Some(last) = case.values.last_mut() {
                        *last += if *last > self.values.low { -1 } else { 1 };
                    }
                }
                Promise::DifferentValues => self.separate(&mut case.values),
                Promise::CountOfOne => match case.counts.iter_mut().min() {
                    Some(least) => *least = 1,
                    None => case.counts.push(1),
                },
                Promise::RisingCounts => case.counts.sort_unstable(),
                _ => {}
            }
        }
    }

    /// Moves each repeated value to the nearest free one.
    fn separate(&self, values: &mut [i64]) {
        let mut taken = HashSet::new();
        for value in values {
            let nearby = (0..=taken.len() as i64).flat_map(|distance| [*value + distance, *value - distance]);
            let free = nearby.filter(|near| self.values.range().contains(near)).find(|near| !taken.contains(near));
            *value = free.unwrap_or(*value);
            taken.insert(*value);
        }
    }
}
