//! The games in which a move takes one stone from either end, in O(n log n) for a whole game.
//!
//! All of them reduce to the *plain game*, in which a player scores the stone taken: see [`Payoff`].
//!
//! `fusion` finds the net of one span in O(n). Choosing between equally good moves needs the exact net after both moves
//! at every turn, and fusing afresh each time would cost O(n²). So `valley` keeps a fused span up to date as it
//! shrinks. Rows of up to 256 stones use the plain table in `short` instead.

mod cuts;
mod fusion;
mod heights;
mod short;
#[cfg(test)]
mod tests;
mod valley;

use std::ops::Range;

use self::heights::Heights;
use self::short::ShortTable;
use self::valley::Valley;
use crate::solver::traits::STEPS_PER_MOVE;
use crate::solver::{Board, Budget, Move, Proposal, Rated, Result, Row, Rules, Side, Solver, Transition};

/// What a move gains: this sign, 1 or −1, times a sum.
#[derive(Clone, Copy)]
pub(in crate::solver) enum Payoff {
    /// The stone taken.
    Taken(i64),
    /// The stones that remain. One move's gain minus the next move's is the stone that the other player removes, so the
    /// mover's net is the sum of the stones that the other player gets. Each player thus wants the smallest share,
    /// which is the plain game on the negated row.
    Remaining(i64),
}

impl Payoff {
    /// What the plain game multiplies each stone by.
    fn plain_sign(self) -> i64 {
        match self {
            Self::Taken(sign) => sign,
            Self::Remaining(sign) => -sign,
        }
    }

    /// A span's net, from its sum and its net in the plain game.
    fn net(self, sum: i64, plain_net: i64) -> i64 {
        match self {
            Self::Taken(_) => plain_net,
            Self::Remaining(sign) => (sign * sum + plain_net) / 2,
        }
    }
}

/// Finds nets and best moves in a game that takes one stone from either end.
///
/// # Complexity
///
/// Following a line of play costs amortised O(log n) a move. A question about a span that is not within the last one,
/// as after an undo, costs O(n).
///
/// [`Self::new`] takes 20 to 28 bytes a stone, and [`Self::without_tables`] 8. So 512 MiB is enough for 22,000,000 and
/// 67,000,000 stones.
pub(in crate::solver) struct EndSolver {
    row: Row,
    payoff: Payoff,
    plain: PlainNets,
}

enum PlainNets {
    /// Each span is fused when it is asked about. This takes the least memory, and suits a single question.
    FusedAfresh,
    Short {
        first: usize,
        table: ShortTable,
    },
    /// One valley for the spans that left takes leave, and one for the right. Whichever end is
    /// taken in play, both then lose one stone at that end.
    Followed {
        first: usize,
        heights: Heights,
        valleys: [Valley; 2],
    },
}

impl EndSolver {
    /// Answers for every span within `root`.
    pub(in crate::solver) fn new(row: &Row, root: Board, payoff: Payoff, budget: &mut Budget) -> Result<Self> {
        let (first, len) = (root.start, root.len());
        let stones = row.values(root.span()).map(|stone| payoff.plain_sign() * stone);
        let plain = if len <= short::MAX_STONES {
            PlainNets::Short { first, table: ShortTable::new(&stones.collect::<Vec<_>>(), budget)? }
        } else {
            budget.afford(2 * valley::STEPS_PER_BUILT_STONE * len as u64)?;
            let valleys = [Valley::new(len, budget)?, Valley::new(len, budget)?];
            PlainNets::Followed { first, heights: Heights::new(stones, len, budget)?, valleys }
        };
        Ok(Self { row: row.clone(), payoff, plain })
    }

    /// Every question costs O(n).
    pub(in crate::solver) fn without_tables(row: &Row, payoff: Payoff) -> Self {
        Self { row: row.clone(), payoff, plain: PlainNets::FusedAfresh }
    }

    /// The net of `span`, which a take from `side` has left.
    fn net_after(&mut self, side: Side, span: Range<usize>, budget: &mut Budget) -> Result<i64> {
        let counted_from = |first: &usize| span.start - first..span.end - first;
        let plain_net = match &mut self.plain {
            PlainNets::FusedAfresh => fusion::net(&self.row, span.clone(), self.payoff.plain_sign(), budget)?,
            PlainNets::Short { first, table } => table.net(counted_from(first)),
            PlainNets::Followed { first, heights, valleys } => {
                valleys[side as usize].net(heights, counted_from(first), budget)?
            }
        };
        Ok(self.payoff.net(self.row.sum(span), plain_net))
    }

    /// The better end of a board that has a stone, and its worth.
    fn best_side(&mut self, board: Board, budget: &mut Budget) -> Result<(Side, i64)> {
        budget.spend(STEPS_PER_MOVE)?;
        let mut worth = |side, rest: Range<usize>| {
            let gain = match self.payoff {
                Payoff::Taken(sign) => sign * (self.row.sum(board.span()) - self.row.sum(rest.clone())),
                Payoff::Remaining(sign) => sign * self.row.sum(rest.clone()),
            };
            self.net_after(side, rest, budget).map(|net| gain - net)
        };
        let left = worth(Side::Left, board.start + 1..board.end)?;
        let right = worth(Side::Right, board.start..board.end - 1)?;
        Ok(if left >= right { (Side::Left, left) } else { (Side::Right, right) })
    }
}

impl Solver for EndSolver {
    #[cfg(feature = "server")]
    fn has_fixed_memory(&self) -> bool {
        !matches!(self.plain, PlainNets::FusedAfresh)
    }

    fn net(&mut self, board: Board, budget: &mut Budget) -> Result<i64> {
        if board.len() == 0 { Ok(0) } else { Ok(self.best_side(board, budget)?.1) }
    }

    fn rate(&mut self, _: &dyn Rules, transition: Transition, budget: &mut Budget) -> Result<Rated> {
        budget.spend(STEPS_PER_MOVE)?;
        let Move::Take { side, .. } = transition.mv else { unreachable!("every move is a take") };
        Ok(Rated { transition, worth: transition.gain - self.net_after(side, transition.after.span(), budget)? })
    }

    fn best(&mut self, rules: &dyn Rules, board: Board, budget: &mut Budget) -> Result<Rated> {
        let (side, worth) = self.best_side(board, budget)?;
        let take = Proposal::Take { count: Some(1), side: Some(side) };
        Ok(Rated { transition: rules.check(board, take).expect("either end may be taken"), worth })
    }
}
