//! Questions about the moves of a real board, put to the search. Zeros, which the search ignores, count here.

use std::ops::Range;

use super::bounds::{LOWEST_FLOOR, NO_WORTH};
use super::cells::Region;
use super::cuts::{Cut, Cuts};
use super::plain;
use super::pruning::Asked;
use super::search::{Search, Searched};
use crate::solver::ranking::Shortlist;
use crate::solver::shared::backwards;
use crate::solver::{Board, Budget, Ranking, Rated, Result, Row, Side};

/// With negative stones, any number of cuts can gain most. So few are not worth counting.
const UNCOUNTED_GREEDY_CUTS: usize = 1_000;
const STEPS_PER_GREEDY_CUT: u64 = 50;

/// Moves that differ only by zeros.
struct EqualMoves {
    cuts: Range<usize>,
    keep: Side,
    worth: i64,
}

impl EqualMoves {
    fn new(board: Board, cut: Cut, kept: &Region, worth: i64) -> Self {
        let cell = cut.cell_of(kept);
        Self { cuts: cell.first.max(board.start + 1)..(cell.last + 1).min(board.end), keep: cut.keep, worth }
    }

    /// In tie order.
    fn rated(self, row: &Row, board: Board) -> impl ExactSizeIterator<Item = Rated> {
        self.cuts.map(move |cut| Rated { transition: super::transition(row, board, cut, self.keep), worth: self.worth })
    }
}

/// Is shown some moves, and may return a higher floor.
type Visit<'a> = dyn FnMut(EqualMoves, &mut Budget) -> Result<Option<i64>> + 'a;

/// The next floor to try when `bound` is all that is known: far below `top` is slow to search, so
/// the distance from it only doubles.
fn lower_floor(top: i64, bound: i64) -> i64 {
    bound.saturating_sub(top - bound + 1).max(LOWEST_FLOOR)
}

impl Search<'_> {
    pub(super) fn net(&mut self, board: Board) -> Searched<i64> {
        if board.len() < 2 {
            return Ok(0);
        }
        self.value_by_degrees(self.sums.exact_region(board.span()), LOWEST_FLOOR)
    }

    /// [`Search::value`] of an exact region, with a floor that is lowered only as far as it must be.
    fn value_by_degrees(&mut self, region: Region, lowest: i64) -> Searched<i64> {
        let (sum, is_signed) = (region.outer_sum(self.sums.prefix), self.sums.runs_across(&region).is_some());
        // Of a short span nothing is remembered, so each pass would start again.
        if region.inner_len() <= if is_signed { 1 } else { plain::SHORT_LEN } {
            return self.value(region, lowest.max(-1));
        }
        let mut bound = if is_signed { self.sizes.signed_ceiling(sum) } else { self.sizes.ceiling(sum) };
        let top = if is_signed { bound } else { sum };
        loop {
            let floor = lower_floor(top, bound).max(lowest);
            bound = self.value(region, floor)?;
            if bound > floor || bound <= lowest {
                return Ok(bound);
            }
        }
    }

    pub(super) fn best(&mut self, row: &Row, board: Board) -> Searched<Rated> {
        let (net, mut best) = (self.net(board)?, None::<Rated>);
        self.scan(board, net - 1, &mut |moves, _| {
            best = best.into_iter().chain(moves.rated(row, board).next()).min_by_key(|rated| rated.transition.mv);
            Ok(None)
        })?;
        Ok(best.expect("a board's net is the worth of one of its moves"))
    }

    /// Lowers a floor until enough moves lie above it; the rest are only ever bounded.
    pub(super) fn rank(&mut self, row: &Row, board: Board, limit: usize) -> Searched<Ranking> {
        let net = self.net(board)?;
        let lists_all = limit >= board.len();
        let mut floor = if lists_all { LOWEST_FLOOR } else { net - 1 };
        loop {
            let (mut list, mut a_gain) = (Shortlist::new(limit), NO_WORTH);
            let bound = self.scan(board, floor, &mut |moves, budget| {
                let equals = moves.rated(row, board).inspect(|rated| a_gain = a_gain.max(rated.transition.gain));
                budget.spend(list.offer(equals))?;
                Ok(list.cutoff().map(|cutoff| cutoff - 1))
            })?;
            if list.cutoff().is_some() || bound == NO_WORTH {
                for (cut, kept) in self.greedy_cuts(board, a_gain)? {
                    let worth = cut.gain + self.value_by_degrees(kept, LOWEST_FLOOR)?;
                    let first = EqualMoves::new(board, cut, &kept, worth).rated(row, board).next();
                    first.into_iter().for_each(|rated| list.offer_as_greedy(rated));
                }
                return Ok(list.finish(self.legal_count(board)?));
            }
            floor = lower_floor(net, bound);
        }
    }

    /// Shows `visit` the moves that are worth more than `floor`. Returns an upper bound on the other moves.
    fn scan(&mut self, board: Board, floor: i64, visit: &mut Visit) -> Searched<i64> {
        let region = Region::only(board.span());
        match self.sums.runs_across(&region) {
            None => self.scan_cuts(&mut self.outward_cuts(self.sums.exact_region(board.span())), board, floor, visit),
            Some(runs) => self.with_signed_cuts(runs, region, floor, |search, cuts| {
                Ok(search.scan_cuts(cuts, board, floor, visit)?.max(cuts.left_out))
            }),
        }
    }

    fn scan_cuts(&mut self, cuts: &mut impl Cuts, board: Board, mut floor: i64, visit: &mut Visit) -> Searched<i64> {
        let (mut asked, mut bound) = (Asked::default(), NO_WORTH);
        while let Some((cut, kept)) = self.next_promising(cuts, &mut asked, floor, &mut bound)? {
            self.spend_node()?;
            let worth = cut.gain + self.value_by_degrees(kept, floor - cut.gain)?;
            if worth > floor {
                floor = floor.max(visit(EqualMoves::new(board, cut, &kept, worth), self.budget)?.unwrap_or(floor));
            } else {
                bound = bound.max(worth);
            }
        }
        Ok(bound)
    }

    /// The cuts with the largest gain, and what they keep. `a_gain` is that of some move.
    fn greedy_cuts(&mut self, board: Board, a_gain: i64) -> Searched<Vec<(Cut, Region)>> {
        let (region, sizes) = (Region::only(board.span()), self.sizes);
        let Some(runs) = self.sums.runs_across(&region) else {
            let mut cuts = self.outward_cuts(self.sums.exact_region(board.span()));
            return self.largest_gains(&mut cuts, a_gain, |gain| gain + sizes.ceiling(gain));
        };
        let at_most = |gain| gain + sizes.signed_ceiling(gain);
        self.with_signed_cuts(runs, region, at_most(a_gain) - 1, |search, cuts| {
            search.largest_gains(cuts, a_gain, at_most)
        })
    }

    /// A cut between equal sums is two moves.
    fn legal_count(&mut self, board: Board) -> Searched<usize> {
        let prefix = self.sums.prefix;
        let (inner, balance) = (&prefix[board.start + 1..board.end], prefix[board.start] + prefix[board.end]);
        if self.sums.runs_across(&Region::only(board.span())).is_some() {
            let mut tied = 0;
            backwards(0..inner.len(), 1, self.budget, |piece| {
                tied += inner[piece].iter().filter(|&&sum| 2 * sum == balance).count();
            })?;
            return Ok(inner.len() + tied);
        }
        let tied = inner.partition_point(|&sum| 2 * sum <= balance) - inner.partition_point(|&sum| 2 * sum < balance);
        Ok(inner.len() + tied)
    }

    /// `at_most` gives the least [`Cut::at_most`] that a cut with some gain can have.
    fn largest_gains(
        &mut self,
        cuts: &mut impl Cuts,
        mut largest: i64,
        at_most: impl Fn(i64) -> i64,
    ) -> Searched<Vec<(Cut, Region)>> {
        let mut found = Vec::new();
        while let Some(cut) = cuts.peek().filter(|cut| cut.at_most >= at_most(largest)) {
            let kept = cuts.kept(&self.sums, cut);
            cuts.pass(cut, cut.cell_of(&kept));
            largest = largest.max(cut.gain);
            found.push((cut, kept));
            if found.len() > UNCOUNTED_GREEDY_CUTS {
                self.budget.spend(STEPS_PER_GREEDY_CUT)?;
            }
        }
        found.retain(|(cut, _)| cut.gain == largest);
        Ok(found)
    }
}
