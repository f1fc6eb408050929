//! The table of all spans, for the shortest rows and for those with negative values: O(n² log n) time, O(n²) memory.
//!
//! Keeping the left of cut k is legal when `2·P[k] ≤ P[i] + P[j]`, and its worth does not depend on
//! j. So each start keeps its cuts' worths in a Fenwick tree ordered by `P[k]`, and the best legal
//! one is a prefix maximum. Each end does the same in reverse order.

use crate::solver::{Board, Budget, Result, Row, Solver};

/// The table then takes 192 MB.
pub(super) const MAX_LEN: usize = 4_000;
const STEPS_PER_SPAN: u64 = 80;

pub(super) fn steps(root: Board) -> u64 {
    slot(0, root.len() + 1) as u64 * STEPS_PER_SPAN
}

#[derive(Debug, PartialEq)]
pub(super) struct SpanTable {
    first: usize,
    nets: Vec<i64>,
}

fn slot(start: usize, end: usize) -> usize {
    end * (end + 1) / 2 + start
}

impl SpanTable {
    /// By the recurrence itself: O(n³), and quicker than anything else on a few stones.
    pub(super) fn of_few_stones(row: &Row, root: Board, budget: &mut Budget) -> Result<Self> {
        let (prefix, cuts) = (&row.prefix()[root.start..=root.end], root.len() + 1);
        budget.spend(cuts.pow(3) as u64 / 3)?;
        budget.reserve::<i64>(slot(0, cuts))?;
        let mut nets = vec![0; slot(0, cuts)];
        for end in 2..cuts {
            for start in (0..end - 1).rev() {
                let best_at = |cut: usize| {
                    let (left, right) = (prefix[cut] - prefix[start], prefix[end] - prefix[cut]);
                    let keeping_left = if left <= right { left + nets[slot(start, cut)] } else { i64::MIN };
                    let keeping_right = if right <= left { right + nets[slot(cut, end)] } else { i64::MIN };
                    keeping_left.max(keeping_right)
                };
                nets[slot(start, end)] = (start + 1..end).map(best_at).fold(i64::MIN, i64::max);
            }
        }
        Ok(Self { first: root.start, nets })
    }

    pub(super) fn new(row: &Row, root: Board, budget: &mut Budget) -> Result<Self> {
        let (prefix, cuts) = (&row.prefix()[root.start..=root.end], root.len() + 1);
        budget.afford(steps(root))?;
        budget.reserve::<i64>(slot(0, cuts) + (cuts + 5) * cuts)?;

        let mut sorted = prefix.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let ranks: Vec<usize> = prefix.iter().map(|&sum| sorted.partition_point(|&other| other < sum)).collect();
        let width = sorted.len();

        let mut nets = vec![0; slot(0, cuts)];
        let (mut lefts, mut all_rights) = (vec![i64::MIN; width], Vec::<Vec<i64>>::new());
        let mut legal = vec![(0, 0); width];
        for start in (0..cuts).rev() {
            budget.spend((cuts - start) as u64 * STEPS_PER_SPAN)?;
            lefts.fill(i64::MIN);
            count_legal_ranks(&sorted, prefix[start], &mut legal);
            for (end, rights) in (start + 1..).zip(all_rights.iter_mut().rev()) {
                if end > start + 1 {
                    let (left_ranks, right_ranks) = legal[ranks[end]];
                    nets[slot(start, end)] = best_of(&lefts, left_ranks).max(best_of(rights, right_ranks));
                }
                let worth = prefix[end] - prefix[start] + nets[slot(start, end)];
                record(&mut lefts, ranks[end], worth);
                record(rights, width - 1 - ranks[start], worth);
            }
            // Made one at a time: filling them all at once would delay a cancel.
            all_rights.push(vec![i64::MIN; width]);
        }
        Ok(Self { first: root.start, nets })
    }
}

/// For a span from the prefix sum `start` to each of `sorted`: how many of the lowest may keep the left, and how many
/// of the highest the right.
fn count_legal_ranks(sorted: &[i64], start: i64, legal: &mut [(usize, usize)]) {
    let mut below = 0;
    for (end, legal) in sorted.iter().zip(legal) {
        while 2 * sorted[below] < start + end {
            below += 1;
        }
        *legal = (below + usize::from(2 * sorted[below] == start + end), sorted.len() - below);
    }
}

fn record(tree: &mut [i64], mut rank: usize, worth: i64) {
    // Each later node covers this one's range, so none can be smaller.
    while rank < tree.len() && tree[rank] < worth {
        tree[rank] = worth;
        rank |= rank + 1;
    }
}

/// The largest worth recorded under the first `count` ranks.
fn best_of(tree: &[i64], mut count: usize) -> i64 {
    let mut best = i64::MIN;
    while count > 0 {
        best = best.max(tree[count - 1]);
        count &= count - 1;
    }
    best
}

impl Solver for SpanTable {
    #[cfg(feature = "server")]
    fn has_fixed_memory(&self) -> bool {
        true
    }

    fn net(&mut self, board: Board, _: &mut Budget) -> Result<i64> {
        Ok(self.nets[slot(board.start - self.first, board.end - self.first)])
    }
}
