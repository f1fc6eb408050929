//! Lists of numbers with a character.

use crate::analysis::Random;
use crate::problems::Bounds;

#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "a deal is uniform, and the others are for trials"))]
pub(in crate::problems) enum Pattern {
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
    /// Each value twice running, so that the second player can copy the first.
    Paired,
    /// Even values.
    Even,
    /// Values whose exclusive or is 0, where the range allows it.
    Cancelling,
}

impl Pattern {
    pub(in crate::problems) fn draw(self, len: i64, bounds: Bounds, random: &mut Random) -> Vec<i64> {
        let Bounds { least, most } = bounds;
        let tenth = (most.abs_diff(least) / 10) as i64;
        let spike = between(0, (len - 1).max(0), random);
        let near_zero = |reach: i64, random: &mut Random| {
            let Bounds { least, most } = nearest_zero(bounds, reach);
            between(least, most, random)
        };
        let bits = least.unsigned_abs().max(most.unsigned_abs()).clamp(1, 1 << 61).ilog2();
        let draw_one = |index: i64| match self {
            Self::Ones => 1,
            Self::Lowest => least,
            Self::Highest => most,
            Self::Alternating => [least, most][index as usize % 2],
            Self::Extremes => [least, most][random.below(2) as usize],
            Self::Rising => index + 1,
            Self::Falling => len - index,
            Self::Spike if index == spike => most,
            Self::Mirrored | Self::Spike | Self::Small => near_zero(9, random),
            Self::Medium => near_zero(99, random),
            Self::Uniform | Self::Paired | Self::Cancelling => between(least, most, random),
            Self::Even => between(least.saturating_add(1).min(most), most, random) & !1,
            Self::Skewed => near_zero(2 << random.below(u64::from(bits) + 1), random),
            Self::High => between(most - tenth, most, random),
            Self::Low => between(least, least + tenth, random),
        };
        let mut numbers: Vec<i64> = (0..len).map(draw_one).collect();
        match self {
            Self::Mirrored => {
                let (front, back) = numbers.split_at_mut(len as usize / 2);
                back.iter_mut().rev().zip(front).for_each(|(late, early)| *late = *early);
            }
            Self::Paired => numbers.chunks_exact_mut(2).for_each(|pair| pair[1] = pair[0]),
            Self::Cancelling => {
                let sum = numbers.iter().fold(0, |sum, number| sum ^ number);
                if let Some(number) = numbers.iter_mut().rev().find(|number| bounds.contains(**number ^ sum)) {
                    *number ^= sum;
                }
            }
            _ => {}
        }
        numbers.into_iter().map(|number| number.clamp(least, most)).collect()
    }
}

/// The part of a range within `reach` of 0, or of its end that is nearest to 0 if it holds neither 0 nor 1.
pub(in crate::problems) fn nearest_zero(Bounds { least, most }: Bounds, reach: i64) -> Bounds {
    let middle = if least == 1 { 0 } else { 0.clamp(least, most) };
    Bounds { least: least.max(middle.saturating_sub(reach)), most: most.min(middle.saturating_add(reach.max(1))) }
}

pub(in crate::problems) fn between(least: i64, most: i64, random: &mut Random) -> i64 {
    least.wrapping_add_unsigned(random.below(most.abs_diff(least).saturating_add(1)))
}
