//! Cuts grouped by prefix sum. At level k, a *cell* holds the cuts whose sums differ only in their low 2k bits, and a
//! *region* is every span from one cell to another. One search of a region bounds them all. Level 0 is the real game.

use std::ops::Range;

use super::memo::Key;
use super::runs::Runs;
use super::sorted::reach;

/// Each level's cells are this many bits wider than the last's.
const BITS_PER_LEVEL: u32 = 2;

/// The finest level whose cells are wider than `width`.
#[inline]
pub(super) fn level_above(width: i64) -> u32 {
    (i64::BITS - width.leading_zeros()).div_ceil(BITS_PER_LEVEL)
}

/// The bits in which the marks of one cell may differ.
#[inline]
fn low_bits(level: u32) -> i64 {
    (1 << (level * BITS_PER_LEVEL)) - 1
}

/// All the cuts of one run whose marks agree once a level's low bits are dropped. At level 0 they differ
/// only by stones of zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub first: usize,
    pub last: usize,
}

impl Cell {
    pub(super) fn at(cut: usize) -> Self {
        Self { first: cut, last: cut }
    }
}

/// Every span that starts in one cell and ends in another. At level 0 they all have one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Region {
    pub start: Cell,
    pub end: Cell,
    pub level: u32,
}

impl Region {
    /// One span, whatever its neighbours are.
    pub(super) fn only(span: Range<usize>) -> Self {
        Self { start: Cell::at(span.start), end: Cell::at(span.end), level: 0 }
    }

    /// Whether its spans all have one value, which the search then finds.
    pub(super) fn is_exact(&self) -> bool {
        self.level == 0
    }

    /// The sum of its longest span, which is the greatest.
    pub(super) fn outer_sum(&self, prefix: &[i64]) -> i64 {
        prefix[self.end.last] - prefix[self.start.first]
    }

    pub(super) fn outer_len(&self) -> usize {
        self.end.last - self.start.first
    }

    /// Its shortest span, which is empty or reversed if its cells are the same.
    pub(super) fn inner_span(&self) -> Range<usize> {
        self.start.last..self.end.first
    }

    pub(super) fn inner_len(&self) -> usize {
        self.inner_span().len()
    }

    pub(super) fn key(&self) -> RegionKey {
        RegionKey((self.outer_len() as u64) << 34 | (self.start.first as u64) << 5 | u64::from(self.level))
    }
}

/// Unique, as lengths and indexes take 29 bits and levels 5.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct RegionKey(u64);

impl Key for RegionKey {
    fn stones(&self) -> usize {
        (self.0 >> 34) as usize
    }
}

/// A row's prefix sums, which say where its cells lie.
#[derive(Clone, Copy)]
pub(super) struct Sums<'a> {
    pub prefix: &'a [i64],
    /// How many low bits of `prefix` are fractions of a point.
    pub fraction_bits: u32,
    /// What cells are cut by: the prefix sums in points, or [aligned](super::alignment) ones.
    pub marks: &'a [i64],
    /// `None` if no stone is negative.
    pub runs: Option<&'a Runs>,
}

impl<'a> Sums<'a> {
    /// The row's runs, if a negative stone lies within `region`.
    #[inline]
    pub(super) fn runs_across(&self, region: &Region) -> Option<&'a Runs> {
        self.runs.filter(|runs| runs.holding(region.start.first) != runs.holding(region.end.last))
    }

    /// Whether the region's least sum is so small beside its cells, and sums that are `tolerance` out, that a kept
    /// part could lie in the same region again.
    #[inline]
    pub(super) fn is_narrow(&self, region: &Region, tolerance: i64) -> bool {
        let least = self.prefix[region.end.first] - self.prefix[region.start.last];
        (least / 2 - tolerance) >> self.fraction_bits < 1 << (region.level * BITS_PER_LEVEL)
    }

    /// The cell of `level` that holds this finer one. O(log of its size).
    #[inline(always)]
    pub(super) fn cell_around(&self, Cell { first, last }: Cell, level: u32) -> Cell {
        let (marks, low_bits) = (self.marks, low_bits(level));
        let (lowest, highest) = (marks[first] & !low_bits, marks[first] | low_bits);
        let run = self.runs.map_or(0..marks.len(), |runs| runs.cuts(runs.holding(first)));
        Cell {
            first: first
                - reach(first - run.start, marks[first] - lowest, |distance| marks[first] - marks[first - distance]),
            last: last
                + reach(run.end - 1 - last, highest - marks[last], |distance| marks[last + distance] - marks[last]),
        }
    }

    /// The spans that differ from this one only by zeros at their ends, and have its value.
    #[inline]
    pub(super) fn exact_region(&self, span: Range<usize>) -> Region {
        let (mut start, mut end) = (self.cell_around(Cell::at(span.start), 0), self.cell_around(Cell::at(span.end), 0));
        // Beside a negative stone one zero at an end can matter, since the player may keep it. More cannot.
        if self.runs_across(&Region { start, end, level: 0 }).is_some() {
            start =
                if span.start == start.last { Cell::at(span.start) } else { Cell { last: start.last - 1, ..start } };
            end = if span.end == end.first { Cell::at(span.end) } else { Cell { first: end.first + 1, ..end } };
        }
        Region { start, end, level: 0 }
    }
}
