//! The nets of all boards that play can reach. There are about n²/8, and each takes O(1) time and one table entry.
//!
//! Let `W(M, j) = P[j] − net(j, M)`, the worth of moving to start j with that M, plus the prefix sum
//! at the mover's start. Takes of up to M stones keep M: a sliding maximum down column M. A longer
//! take x reaches `W(x, i + x)`, and the maximum over x in (M, 2M] splits at the power of two in
//! that range into one running maximum that grows as M rises and one that grows as M falls.

use std::ops::Range;

use crate::solver::shared::takes;
use crate::solver::shared::window::{Unbounded, Wide, Window};
use crate::solver::{Board, Budget, Result, Row, Solver};

const STEPS_PER_BOARD: u64 = 5;

pub(super) struct LimitTable {
    row: Row,
    /// `W` where a take can clear the row, as every later take then can too: M no longer matters.
    free: Vec<i64>,
    /// `W(M, j)` for each j in `starts(M)`. Entry 0 is unused.
    columns: Vec<Vec<i64>>,
}

/// The starts that can occur with `m` and are not free. Raising M to m takes at least 2m − 2 stones.
fn starts(len: usize, m: usize) -> Range<usize> {
    2 * m - 2..len.saturating_sub(2 * m)
}

impl LimitTable {
    pub(super) fn new(row: Row, budget: &mut Budget) -> Result<Self> {
        let len = row.len();
        let column_count = (len + 1) / 4 + 1;
        let boards: usize = (1..column_count).map(|m| starts(len, m).len()).sum();
        budget.afford(boards as u64 * STEPS_PER_BOARD)?;
        budget.reserve::<i64>(boards + 6 * len)?;

        let mut free = row.prefix().to_vec();
        let mut later = Unbounded::new();
        for j in (0..len).rev() {
            later.push(free[j + 1]);
            free[j] = 2 * free[j] - later.max();
        }
        let mut table = Self { row, free, columns: vec![Vec::new(); column_count] };
        for low in (0..usize::BITS - (column_count - 1).leading_zeros()).rev().map(|bit| 1 << bit) {
            table.fill_block(low, budget)?;
        }
        Ok(table)
    }

    /// Fills the columns from `low` to just under `2 * low`, given all later ones.
    fn fill_block(&mut self, low: usize, budget: &mut Budget) -> Result<()> {
        let (len, high) = (self.row.len(), 2 * low);
        let block = low..high.min(self.columns.len());
        let widest = starts(len, low);
        let within = |starts: Range<usize>| starts.start - widest.start..starts.end - widest.start;

        // Takes above `high`. Each column holds their maximum until it is finished below.
        let mut longer = vec![i64::MIN; widest.len()];
        for m in block.clone() {
            let longer = &mut longer[within(starts(len, m))];
            budget.spend(longer.len() as u64)?;
            for take in (2 * m - 1).max(high + 1)..=2 * m {
                self.raise(longer, starts(len, m).start, take);
            }
            self.columns[m] = longer.to_vec();
        }

        // Takes above M, up to `high`.
        longer.fill(i64::MIN);
        for m in (low..high).rev() {
            self.raise(&mut longer, widest.start, m + 1);
            if block.contains(&m) {
                budget.spend(starts(len, m).len() as u64 * (STEPS_PER_BOARD - 1))?;
                self.finish_column(m, &longer[within(starts(len, m))]);
            }
        }
        Ok(())
    }

    /// Raises each `best[k]` to `W(take, first + k + take)`.
    fn raise(&self, best: &mut [i64], first: usize, take: usize) {
        let (landing, stored) = (first + take, starts(self.row.len(), take));
        let column = self.columns.get(take).and_then(|column| column.get(landing - stored.start..)).unwrap_or(&[]);
        let (near, far) = best.split_at_mut(column.len().min(best.len()));
        let free = &self.free[landing + near.len()..];
        for (best, worths) in [(near, column), (far, free)] {
            best.iter_mut().zip(worths).for_each(|(best, &worth)| *best = worth.max(*best));
        }
    }

    fn finish_column(&mut self, m: usize, longer: &[i64]) {
        let starts = starts(self.row.len(), m);
        let mut shorter = Wide::new(m, i64::MIN);
        self.free[starts.end..][..m].iter().rev().for_each(|&worth| shorter.push(worth));
        for ((slot, &longer), &before) in self.columns[m].iter_mut().zip(longer).zip(&self.row.prefix()[starts]).rev() {
            *slot = 2 * before - shorter.max().max(longer.max(*slot));
            shorter.push(*slot);
        }
    }
}

impl Solver for LimitTable {
    #[cfg(feature = "server")]
    fn has_fixed_memory(&self) -> bool {
        true
    }

    fn net(&mut self, board: Board, _: &mut Budget) -> Result<i64> {
        let worth = if takes::reach(board) == board.len() {
            self.free[board.start]
        } else {
            let m = takes::reach(board) / 2;
            self.columns[m][board.start - starts(self.row.len(), m).start]
        };
        Ok(self.row.prefix()[board.start] - worth)
    }
}
