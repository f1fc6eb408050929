//! Turns any of the tables into a solver. It rates the root's moves one by one, so no table has to know of a ring's
//! opening or of the first move's limits.

use std::ops::Range;

use super::merit::Merits;
use crate::solver::games::house_rules::HouseRules;
use crate::solver::ranking::Shortlist;
use crate::solver::{Board, Budget, Move, Ranking, Rated, Result, Rules, Solver, Transition};

pub(super) const STEPS_PER_MOVE: u64 = 30;

/// The [merits](super::merit) of the unfinished boards that can follow a root.
pub(super) trait BoardTable: Send {
    /// Whether all moves that take the same count are equally good.
    const IGNORES_SIDES: bool;

    fn merit(&mut self, game: &HouseRules, board: Board, last_take: usize, budget: &mut Budget) -> Result<i64>;

    /// The merit of a board whose last take is not known, if the table can tell.
    fn merit_alone(&self, _game: &HouseRules, _board: Board) -> Option<i64> {
        None
    }

    /// Where in its legal counts a board's best one is, if the table has a quick way to tell.
    fn best_count_index(&self, _game: &HouseRules, _board: Board, _budget: &mut Budget) -> Result<Option<usize>> {
        Ok(None)
    }
}

pub(super) struct Tabled<T> {
    game: HouseRules,
    merits: Merits,
    table: T,
    /// Where the last move rated led, and the net there. A search that knows the net stops at the
    /// first move that is worth it, so a whole line costs O(n).
    reached: Option<(Board, i64)>,
    /// The last board whose every move had to be rated, and the best of them.
    searched: Option<(Board, Rated)>,
}

impl<T: BoardTable + 'static> Tabled<T> {
    pub(super) fn boxed(game: &HouseRules, table: T) -> Box<dyn Solver> {
        let merits = Merits::new(&game.options);
        Box::new(Self { game: game.clone(), merits, table, reached: None, searched: None })
    }
}

impl<T: BoardTable> Tabled<T> {
    /// How many moves in a row, in tie order, are known to be equally good.
    fn alike(&self, board: Board) -> usize {
        if T::IGNORES_SIDES { self.game.places(board) } else { 1 }
    }

    fn transition(&self, board: Board, index: u64) -> Transition {
        self.game.transition(board, self.game.move_at(board, index))
    }

    fn rate_at(&mut self, board: Board, index: u64, budget: &mut Budget) -> Result<Rated> {
        self.rate_transition(self.transition(board, index), budget)
    }

    fn rate_transition(&mut self, transition: Transition, budget: &mut Budget) -> Result<Rated> {
        budget.spend(STEPS_PER_MOVE)?;
        let mut net = 0;
        if !self.game.is_over(transition.after) {
            let merit = self.table.merit(&self.game, transition.after, count_of(transition.mv), budget)?;
            net = self.net_from(transition.after, merit);
        }
        self.reached = Some((transition.after, net));
        Ok(Rated { transition, worth: transition.gain - net })
    }

    fn net_from(&self, board: Board, merit: i64) -> i64 {
        self.merits.net(self.game.row.sum_around(board.span()), merit)
    }

    /// The places of the legal moves in tie order.
    fn legal(&self, board: Board, budget: &mut Budget) -> Result<Range<u64>> {
        let offered = 0..self.game.move_count(board);
        if !self.game.is_forced(board) {
            return Ok(offered);
        }
        let (mut greedy, mut largest) = (0, i64::MIN);
        for index in offered.step_by(self.alike(board)) {
            budget.spend(STEPS_PER_MOVE)?;
            let gain = self.transition(board, index).gain;
            if gain > largest {
                (greedy, largest) = (index, gain);
            }
        }
        Ok(greedy..greedy + 1)
    }

    /// Follows each of `firsts` with the other moves of its count, up to `limit` moves in all.
    fn with_their_equals(
        &self,
        board: Board,
        firsts: &[Rated],
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Rated>> {
        let moves = firsts.iter().flat_map(|first| {
            let count = count_of(first.transition.mv);
            let places = if count == board.len() { 1 } else { self.game.places(board) };
            (0..places).map(move |place| (self.game.move_from(board, count, place), first.worth))
        });
        let rated = moves.take(limit).map(|(mv, worth)| {
            budget.spend(STEPS_PER_MOVE)?;
            Ok(Rated { transition: self.game.transition(board, mv), worth })
        });
        rated.collect()
    }

    fn search(&mut self, board: Board, budget: &mut Budget) -> Result<Rated> {
        if let Some((_, best)) = self.searched.filter(|&(searched, _)| searched == board) {
            return self.rate_transition(best.transition, budget);
        }
        let net = self.reached.filter(|&(reached, _)| reached == board).map(|(_, net)| net);
        let mut best: Option<Rated> = None;
        for index in self.legal(board, budget)?.step_by(self.alike(board)) {
            let rated = self.rate_at(board, index, budget)?;
            if Some(rated.worth) == net {
                return Ok(rated);
            }
            best = best.filter(|best| best.worth >= rated.worth).or(Some(rated));
        }
        let best = best.expect("an unfinished board has a move");
        self.searched = Some((board, best));
        self.rate_transition(best.transition, budget)
    }
}

fn count_of(mv: Move) -> usize {
    let (Move::Take { count, .. } | Move::Open { count, .. }) = mv else { unreachable!("every move takes stones") };
    count
}

impl<T: BoardTable> Solver for Tabled<T> {
    #[cfg(feature = "server")]
    fn has_fixed_memory(&self) -> bool {
        true
    }

    fn net(&mut self, board: Board, budget: &mut Budget) -> Result<i64> {
        if self.game.is_over(board) {
            return Ok(0);
        }
        match self.table.merit_alone(&self.game, board) {
            Some(merit) => Ok(self.net_from(board, merit)),
            None => Ok(self.search(board, budget)?.worth),
        }
    }

    fn rate(&mut self, _: &dyn Rules, transition: Transition, budget: &mut Budget) -> Result<Rated> {
        self.rate_transition(transition, budget)
    }

    fn best(&mut self, _: &dyn Rules, board: Board, budget: &mut Budget) -> Result<Rated> {
        let Some(index) = self.table.best_count_index(&self.game, board, budget)? else {
            return self.search(board, budget);
        };
        self.rate_at(board, index as u64 * self.game.places(board) as u64, budget)
    }

    /// Ranks only the first of the moves that are alike, since a ring's opening has n² moves but only n counts.
    fn rank(&mut self, _: &dyn Rules, board: Board, limit: usize, budget: &mut Budget) -> Result<Ranking> {
        let (legal, alike) = (self.legal(board, budget)?, self.alike(board));
        let mut shortlist = Shortlist::new(limit);
        let (mut top_worth, mut optimal_count) = (i64::MIN, 0);
        for first in legal.clone().step_by(alike) {
            let rated = self.rate_at(board, first, budget)?;
            if rated.worth > top_worth {
                (top_worth, optimal_count) = (rated.worth, 0);
            }
            if rated.worth == top_worth {
                optimal_count += (legal.end - first).min(alike as u64) as usize;
            }
            budget.spend(shortlist.offer([rated].into_iter()))?;
            shortlist.offer_as_greedy(rated);
        }
        let mut ranking = Ranking { optimal_count, ..shortlist.finish((legal.end - legal.start) as usize) };
        if alike > 1 && !self.game.is_forced(board) {
            ranking.best = self.with_their_equals(board, &ranking.best, limit.max(1), budget)?;
        }
        Ok(ranking)
    }
}
