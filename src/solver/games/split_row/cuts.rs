//! A region's cuts, from the balance point outward.

use super::cells::{Cell, Region};
use super::sorted::{count_up_to, run_length};
use crate::solver::Side;

/// A cut, standing for all those further out in its cell.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub index: usize,
    pub keep: Side,
    /// The most that it gains in any span of the region.
    pub gain: i64,
}

/// The next untried cut on each side. A cut counts if it is legal in any span of the region.
pub(super) struct Cuts {
    region: Region,
    /// A kept part is never more than half of its span.
    half: i64,
    left: Option<Cut>,
    right: Option<Cut>,
    /// For each side, the prefix sum of the last cut that was tried, and the floor that it had to beat.
    asked: [Option<(i64, i64)>; 2],
}

impl Cuts {
    #[inline]
    pub(super) fn new(prefix: &[i64], region: Region) -> Self {
        let Region { start, end, .. } = region;
        let (latest, earliest) = (prefix[start.last] + prefix[end.last], prefix[start.first] + prefix[end.first]);
        let beyond = start.last + count_up_to(&prefix[start.last..=end.last], latest / 2);
        let also_right = run_length(beyond - start.first, |distance| 2 * prefix[beyond - distance] >= earliest);
        let mut cuts = Self { region, half: region.outer_sum(prefix) / 2, left: None, right: None, asked: [None; 2] };
        cuts.left = cuts.keeping_left(prefix, beyond - 1);
        cuts.right = cuts.keeping_right(prefix, beyond - also_right);
        cuts
    }

    #[inline]
    fn keeping_left(&self, prefix: &[i64], index: usize) -> Option<Cut> {
        let first = self.region.start.first;
        (index > first).then(|| Cut { index, keep: Side::Left, gain: self.half.min(prefix[index] - prefix[first]) })
    }

    #[inline]
    fn keeping_right(&self, prefix: &[i64], index: usize) -> Option<Cut> {
        let last = self.region.end.last;
        (index < last).then(|| Cut { index, keep: Side::Right, gain: self.half.min(prefix[last] - prefix[index]) })
    }

    /// The untried cut with the largest gain.
    #[inline]
    pub(super) fn peek(&self) -> Option<Cut> {
        match (self.left, self.right) {
            (Some(left), Some(right)) => Some(if left.gain >= right.gain { left } else { right }),
            (left, right) => left.or(right),
        }
    }

    /// The bits in which `cut`'s prefix sum differs from the last one tried on its side against this
    /// floor. Its cells at higher bits have been asked already, and could not be ruled out.
    #[inline]
    pub(super) fn note_asked(&mut self, prefix: &[i64], cut: Cut, floor: i64) -> i64 {
        match self.asked[cut.keep as usize].replace((prefix[cut.index], floor)) {
            Some((sum, same_floor)) if same_floor == floor => sum ^ prefix[cut.index],
            _ => i64::MAX,
        }
    }

    /// What `cut` keeps.
    #[inline]
    pub(super) fn kept(&self, prefix: &[i64], cut: Cut) -> Region {
        let cell = Cell::around(prefix, cut.index, self.region.level);
        match cut.keep {
            Side::Left => Region { end: cell, ..self.region },
            Side::Right => Region { start: cell, ..self.region },
        }
    }

    /// Passes every cut on one side whose kept part lies in `kept`.
    #[inline]
    pub(super) fn pass(&mut self, prefix: &[i64], keep: Side, kept: &Region) {
        match keep {
            Side::Left => self.left = self.keeping_left(prefix, kept.end.first.saturating_sub(1)),
            Side::Right => self.right = self.keeping_right(prefix, kept.start.last + 1),
        }
    }
}
