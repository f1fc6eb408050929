//! The worth of every opening move, for several short rows of one length at once.
//!
//! Each row has a vector lane of its own, and all go through the textbook table together, with no branch and no
//! allocation. On ten stones that is far quicker than the general solvers, whose cost is in setting up.

use std::array;
use std::ops::{Add, RangeInclusive, Sub};

use super::vectors;

/// How many rows are solved together.
pub(crate) const LANES: usize = 8;
/// The worth of a move that a row does not allow.
pub(crate) const ILLEGAL: i64 = i64::MIN;
/// Every game has a move on these lengths, and on longer rows the general solvers catch up.
const LENGTHS: RangeInclusive<usize> = 2..=32;
/// A net is at most 32 gains of 32 such stones, so nothing can wrap, and the row is within its limit of 10^18.
const MAX_STONE: i64 = 1 << 48;

/// A game's recurrence.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Recurrence {
    SplitRow,
    /// The most that a move may take is the number of opening moves.
    TakeLeft,
    TakeEnds,
    TrimEnds,
    MergeLeft,
}

/// One number for each row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lanes(pub [i64; LANES]);

impl Lanes {
    #[inline(always)]
    fn zip(self, other: Self, each: impl Fn(i64, i64) -> i64) -> Self {
        Self(array::from_fn(|lane| each(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, i64::max)
    }

    /// Itself where `kept` is at most `thrown`, and elsewhere [`ILLEGAL`].
    #[inline(always)]
    fn if_lighter(self, kept: Self, thrown: Self) -> Self {
        Self(array::from_fn(|lane| if kept.0[lane] <= thrown.0[lane] { self.0[lane] } else { ILLEGAL }))
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, i64::add)
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, i64::sub)
    }
}

/// The tables for rows of one length, which are used again for each group of rows.
pub(crate) struct LaneSolver {
    recurrence: Recurrence,
    /// Entry `i` is the sum of the first `i` stones.
    sums: Vec<Lanes>,
    nets: Vec<Lanes>,
    worths: Vec<Lanes>,
}

impl LaneSolver {
    /// `move_count` is the number of opening moves on a row of zeros, which allows them all.
    pub(crate) fn new(recurrence: Recurrence, length: usize, move_count: usize) -> Option<Self> {
        let zeros = |count| vec![Lanes::default(); count];
        LENGTHS.contains(&length).then(|| Self {
            recurrence,
            sums: zeros(length + 1),
            nets: zeros((length + 1) * (length + 1)),
            worths: zeros(move_count),
        })
    }

    /// No less than the cost of one call of [`Self::solve`].
    pub(crate) fn steps(&self) -> u64 {
        (self.nets.len() * self.worths.len()) as u64
    }

    /// What each opening move nets its player, in tie order, for up to [`LANES`] rows that lie end to end. `None` if a
    /// stone is so large that a sum might wrap.
    pub(crate) fn solve(&mut self, rows: &[i64]) -> Option<&[Lanes]> {
        let Self { recurrence, sums, nets, worths } = self;
        let is_solved = vectors::widest(
            #[inline(always)]
            || {
                if !load(rows, sums) {
                    return false;
                }
                match recurrence {
                    Recurrence::SplitRow => split_row(sums, nets, worths),
                    Recurrence::TakeLeft => take_left(sums, nets, worths),
                    Recurrence::TakeEnds => from_ends::<false>(sums, nets, worths),
                    Recurrence::TrimEnds => from_ends::<true>(sums, nets, worths),
                    Recurrence::MergeLeft => merge_left(sums, worths),
                }
                true
            },
        );
        is_solved.then_some(worths)
    }
}

/// Lanes without a row keep the sums that they had.
#[inline(always)]
fn load(rows: &[i64], sums: &mut [Lanes]) -> bool {
    let bits = rows.iter().fold(0, |bits, stone| bits | stone.wrapping_add(MAX_STONE) as u64);
    if bits >= 2 * MAX_STONE as u64 {
        return false;
    }
    let sums = &mut sums[1..];
    for (lane, row) in (0..LANES).zip(rows.chunks_exact(sums.len())) {
        let mut sum = 0;
        for (stone, slot) in row.iter().zip(&mut *sums) {
            sum += stone;
            slot.0[lane] = sum;
        }
    }
    true
}

/// O(n^3). The net of the stones from i to j is at `i * (n + 1) + j`; those of single stones are never written.
#[inline(always)]
fn split_row(sums: &[Lanes], nets: &mut [Lanes], worths: &mut [Lanes]) {
    let (width, stones) = (sums.len(), sums.len() - 1);
    for start in (0..stones).rev() {
        for end in start + 2..=stones {
            let mut best = Lanes([ILLEGAL; LANES]);
            for cut in start + 1..end {
                let (left, right) = (sums[cut] - sums[start], sums[end] - sums[cut]);
                let keep_left = (left + nets[start * width + cut]).if_lighter(left, right);
                let keep_right = (right + nets[cut * width + end]).if_lighter(right, left);
                best = best.max(keep_left.max(keep_right));
                if end - start == stones {
                    (worths[2 * cut - 2], worths[2 * cut - 1]) = (keep_left, keep_right);
                }
            }
            nets[start * width + end] = best;
        }
    }
}

/// O(n * max_take). `ends[j]` is `sums[j]` less the net from stone j on, so a take from i to j is worth that less
/// `sums[i]`.
#[inline(always)]
fn take_left(sums: &[Lanes], ends: &mut [Lanes], worths: &mut [Lanes]) {
    let (stones, max_take) = (sums.len() - 1, worths.len());
    ends[stones] = sums[stones];
    for start in (1..stones).rev() {
        let mut best = ends[start + 1];
        for &end in &ends[start + 2..(start + max_take).min(stones) + 1] {
            best = best.max(end);
        }
        ends[start] = sums[start] - (best - sums[start]);
    }
    worths.copy_from_slice(&ends[1..=max_take]);
}

/// O(n^2). `nets[i]` is the net of the span that starts at stone i, for one length after another.
#[inline(always)]
fn from_ends<const SCORES_THE_REST: bool>(sums: &[Lanes], nets: &mut [Lanes], worths: &mut [Lanes]) {
    let stones = sums.len() - 1;
    nets[..=stones].fill(Lanes::default());
    for len in 1..=stones {
        for start in 0..=stones - len {
            let end = start + len;
            let (left_gain, right_gain) = if SCORES_THE_REST {
                (sums[end] - sums[start + 1], sums[end - 1] - sums[start])
            } else {
                (sums[start + 1] - sums[start], sums[end] - sums[end - 1])
            };
            let (left, right) = (left_gain - nets[start + 1], right_gain - nets[start]);
            nets[start] = left.max(right);
            if len == stones {
                (worths[0], worths[1]) = (left, right);
            }
        }
    }
}

/// O(n). What follows a merge is the best of the longer merges.
#[inline(always)]
fn merge_left(sums: &[Lanes], worths: &mut [Lanes]) {
    let last = worths.len() - 1;
    let mut net = sums[last + 2];
    worths[last] = net;
    for index in (0..last).rev() {
        worths[index] = sums[index + 2] - net;
        net = net.max(worths[index]);
    }
}
