//! When the plain search is tried first. It gives up on rows with many near ties, and is then left alone for a while.

use super::cache::Cache;
use super::cells::Region;
use super::plain::{PlainSearch, SHORT_LEN};
use crate::solver::{Board, Budget, Rated, Result, Row};

/// A floor further under the sum than this many average stones brings too many cuts in reach.
const MAX_SLACK_IN_STONES: i128 = 24;
const MIN_NODES: u64 = 400;
const STONES_PER_NODE: u64 = 32;
/// Keeps the wait for a poll of the budget near a millisecond.
const MAX_NODES: u64 = 30_000;
/// Each wasted node must be followed by this many useful ones.
const NODES_PER_WASTED_NODE: i64 = 4;
/// Solve tries a board this short before it sets up any solver.
const MAX_DIRECT_LEN: usize = 64;
/// The solver has a formula for equal stones.
const MAX_DIRECT_EQUAL_LEN: usize = 12;

#[derive(Default)]
pub(super) struct PlainAttempts {
    cache: Cache,
    /// No attempt is made while this is negative.
    credit: i64,
}

impl PlainAttempts {
    /// `Search::value` of an exact region without a negative stone, if the plain search finds it soon.
    #[inline]
    pub(super) fn value(
        &mut self,
        prefix: &[i64],
        smallest: i64,
        region: &Region,
        floor: i64,
        budget: &mut Budget,
    ) -> Result<Option<i64>> {
        let (len, sum) = (region.inner_len(), region.outer_sum(prefix));
        let mut search = if len <= SHORT_LEN {
            PlainSearch::new(prefix, smallest, None, u64::MAX)
        } else if self.credit >= 0 && i128::from(sum - floor) * len as i128 <= MAX_SLACK_IN_STONES * i128::from(sum) {
            self.cache.make_room(budget)?;
            PlainSearch::new(
                prefix,
                smallest,
                Some(&mut self.cache),
                MAX_NODES.min(MIN_NODES + len as u64 / STONES_PER_NODE),
            )
        } else {
            self.credit += i64::from(self.credit < 0);
            return Ok(None);
        };
        let value = search.value(region.start.last..region.end.first, floor);
        budget.spend(search.steps())?;
        if search.gave_up() {
            self.credit -= NODES_PER_WASTED_NODE * search.nodes as i64;
            return Ok(None);
        }
        if len > SHORT_LEN {
            self.credit += search.nodes as i64;
        }
        Ok(Some(value))
    }
}

/// The best move of a short board, found without allocating. `None` if that needs the whole solver.
pub(super) fn best_of_short(row: &Row, board: Board, budget: &mut Budget) -> Result<Option<Rated>> {
    if board.len() > MAX_DIRECT_LEN
        || row.has_negative()
        || row.has_one_positive_size() && board.len() > MAX_DIRECT_EQUAL_LEN
    {
        return Ok(None);
    }
    let mut search = PlainSearch::new(row.prefix(), row.smallest_positive(), None, MIN_NODES);
    let best = search.best_move(board.span());
    budget.spend(search.steps())?;
    Ok(best.map(|(worth, cut, keep)| Rated { transition: super::transition(row, board, cut, keep), worth }))
}
