//! Questions about real boards, put to the search. Zeros, which the search ignores, count here.

use std::ops::Range;

use super::bounds::Bounds;
use super::cells::{Cell, Region, RegionKey};
use super::copies::Copies;
use super::cuts::{Cut, Cuts};
use super::memo::Memo;
use super::search::{STEPS_PER_NODE, Search};
use super::short;
use crate::solver::ranking::Shortlist;
use crate::solver::{Board, Budget, Ranking, Rated, Result, Row, Rules, Side, Solver};

pub(super) struct SearchSolver {
    row: Row,
    memo: Memo<RegionKey, Bounds>,
    copies: Copies,
}

impl SearchSolver {
    pub(super) fn new(row: Row) -> Self {
        Self { row, memo: Memo::new(), copies: Copies::new() }
    }

    fn search<'a>(&'a mut self, budget: &'a mut Budget) -> Search<'a> {
        Search { row: &self.row, prefix: self.row.prefix(), memo: &mut self.memo, copies: &mut self.copies, budget }
    }

    fn region(&self, board: Board) -> Region {
        let cell = |cut| Cell::around(self.row.prefix(), cut, 0);
        Region { start: cell(board.start), end: cell(board.end), level: 0 }
    }

    /// Calls `visit` with the real cuts, side and worth of each cell that is worth more than
    /// `floor`; `visit` may return a higher floor. Returns an upper bound on the other cells.
    fn scan(
        &mut self,
        board: Board,
        mut floor: i64,
        budget: &mut Budget,
        mut visit: impl FnMut(Range<usize>, Side, i64) -> Option<i64>,
    ) -> Result<i64> {
        let mut cuts = Cuts::new(self.row.prefix(), self.region(board));
        let mut search = self.search(budget);
        let mut bound = -1;
        while let Some((cut, kept)) = search.next_promising(&mut cuts, floor, &mut bound)? {
            search.budget.spend(STEPS_PER_NODE)?;
            let worth = cut.gain + search.value(kept, floor - cut.gain)?;
            if worth > floor {
                floor = floor.max(visit(real_cuts(board, cut, &kept), cut.keep, worth).unwrap_or(floor));
            } else {
                bound = bound.max(worth);
            }
        }
        Ok(bound)
    }

    fn legal_count(&self, board: Board) -> usize {
        let prefix = self.row.prefix();
        let (inner, balance) = (&prefix[board.start + 1..board.end], prefix[board.start] + prefix[board.end]);
        let tied = inner.partition_point(|&sum| 2 * sum <= balance) - inner.partition_point(|&sum| 2 * sum < balance);
        inner.len() + tied
    }

    /// Offers the first cut on each side, one of which has the largest gain.
    fn offer_greedy(
        &mut self,
        rules: &dyn Rules,
        board: Board,
        list: &mut Shortlist,
        budget: &mut Budget,
    ) -> Result<()> {
        let row = self.row.clone();
        let mut cuts = Cuts::new(row.prefix(), self.region(board));
        let mut largest = 0;
        while let Some(cut) = cuts.peek().filter(|cut| cut.gain >= largest) {
            let kept = cuts.kept(row.prefix(), cut);
            if let Some(first) = real_cuts(board, cut, &kept).next() {
                list.offer_as_greedy(self.rate(rules, super::transition(&row, board, first, cut.keep), budget)?);
            }
            largest = cut.gain;
            cuts.pass(row.prefix(), cut.keep, &kept);
        }
        Ok(())
    }
}

/// The cuts of `cut`'s cell that leave a stone on both sides.
fn real_cuts(board: Board, cut: Cut, kept: &Region) -> Range<usize> {
    let cell = if cut.keep == Side::Left { kept.end } else { kept.start };
    cell.first.max(board.start + 1)..(cell.last + 1).min(board.end)
}

/// The next floor to try when `bound` is all that is known: far below `top` is slow to search, so
/// the distance from it only doubles.
fn lower_floor(top: i64, bound: i64) -> i64 {
    (bound - (top - bound) - 1).max(-1)
}

impl Solver for SearchSolver {
    fn net(&mut self, board: Board, budget: &mut Budget) -> Result<i64> {
        let (region, sum) = (self.region(board), self.row.sum(board.span()));
        let mut search = self.search(budget);
        // A short span keeps no memo, so each pass would start again.
        let mut bound = if board.len() <= short::MAX_LEN { 0 } else { search.ceiling(sum) };
        loop {
            let floor = lower_floor(sum, bound);
            bound = search.value(region, floor)?;
            if bound > floor {
                return Ok(bound);
            }
        }
    }

    fn best(&mut self, _: &dyn Rules, board: Board, budget: &mut Budget) -> Result<Rated> {
        let (worth, row) = (self.net(board, budget)?, self.row.clone());
        let mut optimal = Vec::new();
        self.scan(board, worth - 1, budget, |mut cuts, keep, _| {
            optimal.extend(cuts.next().map(|cut| (cut, keep)));
            None
        })?;
        let (cut, keep) = optimal.into_iter().min().expect("a board's net is the worth of one of its moves");
        Ok(Rated { transition: super::transition(&row, board, cut, keep), worth })
    }

    /// Lowers a floor until enough moves lie above it; the rest are only ever bounded.
    fn rank(&mut self, rules: &dyn Rules, board: Board, limit: usize, budget: &mut Budget) -> Result<Ranking> {
        let (net, row) = (self.net(board, budget)?, self.row.clone());
        let mut floor = net - 1;
        loop {
            let mut list = Shortlist::new(limit);
            let bound = self.scan(board, floor, budget, |cuts, keep, worth| {
                list.offer(cuts.map(|cut| Rated { transition: super::transition(&row, board, cut, keep), worth }));
                list.cutoff().map(|cutoff| cutoff - 1)
            })?;
            if list.cutoff().is_some() || bound < 0 {
                self.offer_greedy(rules, board, &mut list, budget)?;
                return Ok(list.finish(self.legal_count(board)));
            }
            floor = lower_floor(net, bound);
        }
    }
}
