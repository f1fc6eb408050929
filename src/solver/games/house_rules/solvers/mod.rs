//! The solvers for house rules. [`choose`] picks one by what tells boards apart: the number of stones left, both ends
//! of the span, or either of those together with the last take.
//!
//! Limits on a take are *fixed* if none depends on the last take, though those of the first move may differ. The *root*
//! is the board that a solver is made for. Unless its file says otherwise, a solver serves every scoring, `misere`,
//! greedy players and rings, from any root.
//!
//! Where takes come from the left within fixed limits, a solver also answers for the opening of
//! every shorter suffix of its root, reachable or not: one solve then serves every smaller pile.

mod by_last_take;
mod by_length;
mod by_span;
mod cost;
mod general;
mod last_move;
mod merit;
mod questions;
mod refusal;
mod tabled;
mod take_limits;
#[cfg(test)]
mod tests;

use self::by_last_take::ByLastTake;
use self::by_length::ByLength;
use self::by_span::BySpan;
use self::general::General;
use self::questions::{Finding, Questions};
use self::refusal::Refusal;
use self::tabled::Tabled;
use self::take_limits::fixed_counts;
use super::HouseRules;
use super::options::{Ends, HouseScoring};
use super::turn::{LegalCounts, Turn};
use crate::solver::shared::ends::{EndSolver, Payoff};
use crate::solver::shared::left_sweep;
use crate::solver::{Board, Budget, Move, Rated, Result, Rules, Side, Solved, Solver};

pub(super) fn choose(game: &HouseRules, root: Board, budget: &mut Budget) -> Result<Box<dyn Solver>> {
    let options = &*game.options;
    if game.is_over(root) {
        return Ok(Box::new(General::new(game.clone())));
    }
    let questions = |finding| Questions { game, root, finding };
    let refusal = |finding| Refusal::new(questions(finding));
    if let Some(reach) = game.as_left_game(root) {
        return Ok(Tabled::boxed(
            game,
            ByLength::by_left_sweep(game, root, reach, refusal(Finding::FromTable), budget)?,
        ));
    }
    if game.only_length_matters(root, budget)? {
        let is_plain_last_move = options.scoring() == HouseScoring::LastMove && options.greedy == [false; 2];
        return Ok(match fixed_counts(options, root.len()) {
            Some(LegalCounts::Listed(listed)) if is_plain_last_move => {
                let table = last_move::table(listed, root.len(), options.misere, refusal(Finding::FromTable), budget)?;
                Tabled::boxed(game, table)
            }
            Some(counts) => {
                Tabled::boxed(game, ByLength::new(game, root, counts, refusal(Finding::FromTable), budget)?)
            }
            None => Tabled::boxed(game, ByLastTake::new(game, root, refusal(Finding::ByCount), budget)?),
        });
    }
    if let Some(payoff) = game.as_end_game(root) {
        return Ok(Box::new(EndSolver::new(&game.row, root, payoff, budget)?));
    }
    if options.greedy == [true; 2] {
        general::check_forced_line(questions(Finding::ByMove), budget)?;
        return Ok(Box::new(General::new(game.clone())));
    }
    Ok(Tabled::boxed(game, BySpan::new(game, root, refusal(Finding::ByMove), budget)?))
}

/// For the fixed games whose Solve needs no table. They score every stone, so no total can overflow.
pub(super) fn solve_directly(game: &HouseRules, board: Board, budget: &mut Budget) -> Option<Result<Solved>> {
    let best = if let Some(payoff @ Payoff::Taken(_)) = game.as_end_game(board) {
        EndSolver::without_tables(&game.row, payoff).best(game, board, budget)
    } else {
        let reach = game.as_left_game(board)?;
        let take = |count| game.transition(board, Move::Take { count, side: Side::Left });
        left_sweep::best_take(&game.row.prefix()[board.start..], reach, budget)
            .map(|(count, worth)| Rated { transition: take(count), worth })
    };
    let total = merit::sign(&game.options) * game.row.sum(board.span());
    Some(best.map(|best| Solved { best, total: total.into() }))
}

impl HouseRules {
    /// Whether boards with as many stones, and the same turn, have the same net.
    fn only_length_matters(&self, root: Board, budget: &mut Budget) -> Result<bool> {
        let end_is_fixed = self.options.ends() == Ends::Left && !self.is_unopened_ring(root);
        Ok(end_is_fixed || self.options.scoring() == HouseScoring::LastMove || self.stones_are_equal(budget)?)
    }

    fn stones_are_equal(&self, budget: &mut Budget) -> Result<bool> {
        /// The stones are compared in pieces of this length. No steps are charged for the first piece.
        const PIECE: usize = 1 << 10;
        let (len, first) = (self.row.len(), self.row.sum(0..1));
        for start in (0..len).step_by(PIECE) {
            if self.row.values(start..len.min(start + PIECE)).any(|stone| stone != first) {
                return Ok(false);
            }
            if start > 0 {
                budget.spend(PIECE as u64)?;
            }
        }
        Ok(true)
    }

    /// The sum of the last `len` stones of `root`.
    #[inline]
    fn sum_of_last(&self, root: Board, len: usize) -> i64 {
        let span = root.end - len..root.end;
        if span.end <= self.row.len() { self.row.sum(span) } else { self.row.sum_around(self.wrapped(span)) }
    }

    /// The most that may be taken, if from `root` on it is a row and both may take any count up to that.
    fn plain_reach(&self, root: Board) -> Option<usize> {
        let (turn, later) = (Turn::of(root), fixed_counts(&self.options, root.len())?);
        let is_every_count = |counts: LegalCounts| counts.len() == turn.max && counts.get(turn.max - 1) == turn.max;
        let is_plain = !self.options.ring && self.options.greedy == [false; 2];
        (is_plain && is_every_count(turn.counts(&self.options)) && is_every_count(later)).then_some(turn.max)
    }

    /// The most that may be taken, if from `root` on a move scores 1 to so many stones from the left.
    fn as_left_game(&self, root: Board) -> Option<usize> {
        let options = &*self.options;
        self.plain_reach(root)
            .filter(|_| options.ends() == Ends::Left && options.scoring() == HouseScoring::Taken && !options.misere)
    }

    /// What a move gains, if from `root` on it takes one stone from either end.
    fn as_end_game(&self, root: Board) -> Option<Payoff> {
        let sign = merit::sign(&self.options);
        let payoff = match self.options.scoring() {
            HouseScoring::Taken => Payoff::Taken(sign),
            HouseScoring::Remaining => Payoff::Remaining(sign),
            HouseScoring::LastMove => return None,
        };
        (self.options.ends() == Ends::Either && self.plain_reach(root) == Some(1)).then_some(payoff)
    }
}
