//! When the plain search is tried first. It gives up on rows with many near ties, and is then left alone for a while.

use std::ops::Range;

use super::cache::Cache;
use super::plain::{PlainSearch, SHORT_LEN};
use crate::solver::{Board, Budget, Rated, Result, Row};

/// A floor further under the sum than this many average stones brings too many cuts in reach.
const MAX_SLACK_IN_STONES: i128 = 24;
/// A span whose middle stones are this many times lighter than its average is ruled by a few heavy ones.
const MAX_SKEW: f64 = 4.0;
const MIN_NODES: u64 = 256;
const MIN_STONES_PER_NODE: u64 = 32;
const MAX_STONES_PER_NODE: u64 = 128;
/// Keeps the wait for a poll of the budget near a millisecond.
const MAX_NODES: u64 = 30_000;
/// Solve tries a board this short before it sets up any solver, and one up to the second length if it looks even.
const MAX_DIRECT_LENS: [usize; 2] = [64, 30_000];
const MAX_DIRECT_SLOTS: usize = 1 << 10;
/// The solver has a formula for equal stones.
const MAX_DIRECT_EQUAL_LEN: usize = 20;

#[derive(Default)]
pub(super) struct PlainAttempts {
    cache: Cache,
    /// No attempt is made while this is negative.
    credit: i64,
}

impl PlainAttempts {
    /// `Search::value` of a span without a negative stone, if the plain search finds it soon or has found it already.
    #[inline(always)]
    pub(super) fn value(
        &mut self,
        prefix: &[i64],
        smallest: i64,
        span: Range<usize>,
        floor: i64,
        budget: &mut Budget,
    ) -> Result<Option<i64>> {
        if span.len() <= SHORT_LEN {
            let mut search = PlainSearch::new(prefix, smallest, None, u64::MAX);
            let value = search.value(span, floor);
            return budget.spend(search.steps()).map(|()| Some(value));
        }
        if self.credit >= 0 && has_few_cuts_in_reach(prefix, &span, floor) {
            return self.attempt(prefix, smallest, span, floor, budget);
        }
        self.credit += i64::from(self.credit < 0);
        // An attempt that gave up has still finished many of the spans that come next.
        Ok(self.cache.answer(span, floor))
    }

    fn attempt(
        &mut self,
        prefix: &[i64],
        smallest: i64,
        span: Range<usize>,
        floor: i64,
        budget: &mut Budget,
    ) -> Result<Option<i64>> {
        // A long span is allowed more nodes, the more so once attempts have paid.
        let len = span.len() as u64;
        let for_length = (len / MAX_STONES_PER_NODE + self.credit as u64).min(len / MIN_STONES_PER_NODE);
        let max_nodes = MAX_NODES.min(MIN_NODES + for_length);
        self.cache.make_room(max_nodes as usize, budget)?;
        let mut search = PlainSearch::new(prefix, smallest, Some(&mut self.cache), max_nodes);
        let value = search.value(span, floor);
        budget.spend(search.steps())?;
        if search.gave_up() {
            self.credit -= search.nodes as i64;
            return Ok(None);
        }
        self.credit += search.nodes as i64;
        Ok(Some(value))
    }
}

/// A guess, for a span of more than [`SHORT_LEN`] stones.
fn has_few_cuts_in_reach(prefix: &[i64], span: &Range<usize>, floor: i64) -> bool {
    let (len, sum) = (span.len() as i128, i128::from(prefix[span.end] - prefix[span.start]));
    (sum - i128::from(floor)) * len <= MAX_SLACK_IN_STONES * sum && skew(prefix, span) <= MAX_SKEW
}

/// How many times heavier the average stone is than those in the middle.
fn skew(prefix: &[i64], span: &Range<usize>) -> f64 {
    let sample = span.start + (span.len() - SHORT_LEN) / 2;
    let (sum, sampled) = (prefix[span.end] - prefix[span.start], prefix[sample + SHORT_LEN] - prefix[sample]);
    (sum as f64 * SHORT_LEN as f64) / (sampled as f64 * span.len() as f64)
}

/// The best move of a board that is short, or looks even. `None` if that needs the whole solver.
pub(super) fn best_directly(row: &Row, board: Board, budget: &mut Budget) -> Result<Option<Rated>> {
    let (len, [short, even]) = (board.len(), MAX_DIRECT_LENS);
    let suits = len <= short || len <= even && (0.67..1.5).contains(&skew(row.prefix(), &board.span()));
    if !suits || row.has_negative() || row.has_one_positive_size() && len > MAX_DIRECT_EQUAL_LEN {
        return Ok(None);
    }
    let mut cache = (len > short).then(Cache::default);
    cache.iter_mut().try_for_each(|cache| cache.make_room(MAX_DIRECT_SLOTS.min(len / 2), budget))?;
    let max_nodes = MIN_NODES + len as u64 / 4;
    let mut search = PlainSearch::new(row.prefix(), row.smallest_positive(), cache.as_mut(), max_nodes);
    let best = search.best_move(board.span());
    budget.spend(search.steps())?;
    Ok(best.map(|(worth, cut, keep)| Rated { transition: super::transition(row, board, cut, keep), worth }))
}
