//! Lists of numbers with a character.

use std::ops::RangeInclusive;

use crate::analysis::Random;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Ones,
    Lowest,
    Highest,
    /// The lowest and the highest by turns.
    Alternating,
    /// The lowest or the highest, at random.
    Extremes,
    Rising,
    Falling,
    /// Small values, the same from both ends.
    Mirrored,
    /// Small values and one of the highest.
    Spike,
    /// One digit, so that ties are common.
    Small,
    /// Two digits.
    Medium,
    Uniform,
    /// As many of one digit as of two, of three and so on.
    Skewed,
    /// From the top tenth of the range.
    High,
    /// From the bottom tenth.
    Low,
}

impl Shape {
    pub(super) const EDGES: [Self; 9] = [
        Self::Ones,
        Self::Highest,
        Self::Lowest,
        Self::Alternating,
        Self::Spike,
        Self::Mirrored,
        Self::Rising,
        Self::Falling,
        Self::Extremes,
    ];

    /// A prime number of them, so that they do not fall into step with the sizes.
    pub(super) const RANDOM: [Self; 11] = [
        Self::Small,
        Self::Uniform,
        Self::Medium,
        Self::Skewed,
        Self::Small,
        Self::High,
        Self::Spike,
        Self::Low,
        Self::Small,
        Self::Uniform,
        Self::Skewed,
    ];

    /// `len` numbers from a `range` that holds 1.
    pub(super) fn draw(self, len: i64, range: RangeInclusive<i64>, random: &mut Random) -> Vec<i64> {
        let (low, high) = range.into_inner();
        let tenth = (high - low) / 10;
        let spike = between(0, len - 1, random);
        let near_zero = |most: i64, random: &mut Random| between(low.max(-most), high.min(most), random);
        let draw_one = |index: i64| match self {
            Self::Ones => 1,
            Self::Lowest => low,
            Self::Highest => high,
            Self::Alternating => [low, high][index as usize % 2],
            Self::Extremes => [low, high][random.below(2) as usize],
            Self::Rising => high.min(index + 1),
            Self::Falling => high.min(len - index),
            Self::Spike if index == spike => high,
            Self::Mirrored | Self::Spike | Self::Small => near_zero(9, random),
            Self::Medium => near_zero(99, random),
            Self::Uniform => between(low, high, random),
            Self::Skewed => near_zero(2 << random.below(u64::from(high.ilog2()) + 1), random),
            Self::High => between(high - tenth, high, random),
            Self::Low => between(low, low + tenth, random),
        };
        let mut numbers: Vec<i64> = (0..len).map(draw_one).collect();
        if let Self::Mirrored = self {
            let (front, back) = numbers.split_at_mut(len as usize / 2);
            back.iter_mut().rev().zip(front).for_each(|(late, early)| *late = *early);
        }
        numbers
    }
}

pub(super) fn between(low: i64, high: i64, random: &mut Random) -> i64 {
    low + random.below((high - low + 1) as u64) as i64
}
