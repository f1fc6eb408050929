//! The table for rows with negative values: O(n² log n) time, O(n²) memory.
//!
//! Keeping the left of cut k is legal when `2·P[k] ≤ P[i] + P[j]`, and its worth does not depend on
//! j. So each start keeps its cuts' worths in a Fenwick tree ordered by `P[k]`, and the best legal
//! one is a prefix maximum. Each end does the same in reverse order.
//!
//! No net falls below −3·10^18: two cuts around the median of the negative weight either end the
//! game or halve that weight.

use crate::solver::{Board, Budget, Result, Row, Solver};

const STEPS_PER_SPAN: u64 = 100;

pub(super) struct Table {
    first: usize,
    nets: Vec<i64>,
}

fn slot(start: usize, end: usize) -> usize {
    end * (end + 1) / 2 + start
}

impl Table {
    pub(super) fn new(row: &Row, root: Board, budget: &mut Budget) -> Result<Self> {
        let (prefix, cuts) = (&row.prefix()[root.start..=root.end], root.len() + 1);
        budget.afford(slot(0, cuts) as u64 * STEPS_PER_SPAN)?;
        budget.reserve::<i64>(slot(0, cuts) + (cuts + 3) * cuts)?;

        let mut sorted = prefix.to_vec();
        sorted.sort_unstable();
        sorted.dedup();
        let ranks: Vec<usize> = prefix.iter().map(|&sum| sorted.partition_point(|&other| other < sum)).collect();
        let width = sorted.len();

        let mut nets = vec![0; slot(0, cuts)];
        let (mut lefts, mut all_rights) = (vec![i64::MIN; width], Vec::<Vec<i64>>::new());
        for start in (0..cuts).rev() {
            budget.spend((cuts - start) as u64 * STEPS_PER_SPAN)?;
            lefts.fill(i64::MIN);
            for (end, rights) in (start + 1..).zip(all_rights.iter_mut().rev()) {
                if end > start + 1 {
                    let balance = prefix[start] + prefix[end];
                    let below = sorted.partition_point(|&sum| 2 * sum < balance);
                    let tied = usize::from(2 * sorted[below] == balance);
                    nets[slot(start, end)] = best_of(&lefts, below + tied).max(best_of(rights, width - below));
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

impl Solver for Table {
    fn net(&mut self, board: Board, _: &mut Budget) -> Result<i64> {
        Ok(self.nets[slot(board.start - self.first, board.end - self.first)])
    }
}
