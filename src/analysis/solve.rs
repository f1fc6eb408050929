//! Solve: the result of best play, by the cheapest way that the game has.

use super::evaluator::Evaluator;
use super::{Game, Outcome, Position};
use crate::solver::{Budget, Move, Result, Solved};

/// A solved position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The position that was solved.
    pub position: Position,
    /// How it ends under best play.
    pub outcome: Outcome,
    /// The first optimal move in tie order, or `None` when the game is over.
    pub best_move: Option<Move>,
}

impl Solution {
    /// `solved` is `None` in a finished game.
    pub(super) fn new(position: Position, solved: Option<Solved>) -> Result<Self> {
        let outcome = position.outcome(solved.as_ref())?;
        Ok(Self { position, outcome, best_move: solved.map(|solved| solved.best.transition.mv) })
    }
}

impl Game {
    /// The result of best play from here, and a best move.
    ///
    /// # Errors
    ///
    /// The budget runs out, the row is too long for this method, or a total would pass 64 bits.
    ///
    /// # Examples
    ///
    /// ```
    /// use stonewise::{Budget, Game, Kind, Winner};
    ///
    /// let outcome = Game::new(Kind::TakeLeft, vec![1, 2, 4])?.solve(&mut Budget::default())?.outcome;
    /// assert_eq!((outcome.scores, outcome.winner), (vec![3, 4], Some(Winner::Second)));
    /// # Ok::<(), stonewise::Error>(())
    /// ```
    pub fn solve(&self, budget: &mut Budget) -> Result<Solution> {
        Solution::new(self.position, budget.scoped(|budget| self.solve_board(budget))?)
    }

    fn solve_board(&self, budget: &mut Budget) -> Result<Option<Solved>> {
        if self.position.is_over() {
            return Ok(None);
        }
        let is_kept = self.store.as_ref().is_some_and(|store| store.has_solver());
        let directly =
            (!is_kept).then(|| self.rules.solve_directly(self.position.board, self.position.headroom(), budget));
        match directly.flatten() {
            Some(solved) => solved.map(Some),
            None => Evaluator::new(self, budget)?.solve(&self.position, budget),
        }
    }
}
