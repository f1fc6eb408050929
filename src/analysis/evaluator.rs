//! A solver paired with its rules: one game solved once, for any number of questions.

use std::sync::Arc;

use super::{Game, HeldSolver, Outcome, Position, Round, Winner};
use crate::solver::{Board, Budget, Move, NimAnalysis, NimChange, Ranking, Rated, Result, Rules, Solved, Transition};

/// The cost of making a round and putting it into words.
pub(super) const STEPS_PER_ROUND: u64 = 500;

/// What one move leads to when best play follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The move.
    pub mv: Move,
    /// The points that it scores at once.
    pub gain: i64,
    /// [`Outcome::value`] after it.
    pub value: i64,
    /// [`Outcome::winner`] after it.
    pub winner: Option<Winner>,
    /// What it costs the player who makes it: 0 for an optimal move.
    pub regret: i64,
}

impl MoveAnalysis {
    /// `net` is the worth of the position's best move.
    pub(super) fn new(position: &Position, rated: Rated, net: i64) -> Result<Self> {
        let (Transition { mv, gain, .. }, (value, winner)) = (rated.transition, position.result(rated.worth)?);
        Ok(Self { mv, gain, value, winner, regret: net - rated.worth })
    }
}

pub(super) struct Evaluator {
    pub rules: Arc<dyn Rules>,
    solver: HeldSolver,
}

impl Evaluator {
    /// Answers for the game's position and every later one.
    pub(super) fn new(game: &Game, budget: &mut Budget) -> Result<Self> {
        Ok(Self { rules: game.rules.clone(), solver: game.solver(budget)? })
    }

    pub(super) fn net(&mut self, board: Board, budget: &mut Budget) -> Result<i64> {
        self.solver.get().net(board, budget)
    }

    pub(super) fn rate(&mut self, transition: Transition, budget: &mut Budget) -> Result<Rated> {
        self.solver.get().rate(&*self.rules, transition, budget)
    }

    /// `None` on a finished board.
    pub(super) fn best(&mut self, board: Board, budget: &mut Budget) -> Result<Option<Rated>> {
        (!self.rules.is_over(board)).then(|| self.solver.get().best(&*self.rules, board, budget)).transpose()
    }

    /// `None` on a finished board.
    pub(super) fn rank(&mut self, board: Board, limit: usize, budget: &mut Budget) -> Result<Option<Ranking>> {
        (!self.rules.is_over(board)).then(|| self.solver.get().rank(&*self.rules, board, limit, budget)).transpose()
    }

    /// `None` unless the game is a sum of piles, here and in the next two.
    pub(super) fn nim_analysis(
        &mut self,
        board: Board,
        with_table: bool,
        budget: &mut Budget,
    ) -> Result<Option<NimAnalysis>> {
        self.solver.get().nim_analysis(board, with_table, budget)
    }

    pub(super) fn nim_change(&mut self, transition: Transition) -> Option<NimChange> {
        self.solver.get().nim_change(transition)
    }

    pub(super) fn nim_pattern(&mut self, budget: &mut Budget) -> Result<Option<String>> {
        self.solver.get().nim_pattern(budget)
    }

    /// `None` in a finished game.
    pub(super) fn solve(&mut self, position: &Position, budget: &mut Budget) -> Result<Option<Solved>> {
        let Some(best) = self.best(position.board, budget)? else { return Ok(None) };
        let known = if position.is_solitaire() { Some(best.worth) } else { self.rules.fixed_total(position.board) };
        let total = match known {
            Some(total) => total.into(),
            None => self.total_of_line(position, best, budget)?,
        };
        Ok(Some(Solved { best, total }))
    }

    /// Plays the line out, which also finds a running total that passes 64 bits and comes back.
    fn total_of_line(&mut self, position: &Position, first: Rated, budget: &mut Budget) -> Result<i128> {
        let (mut scores, mut total, mut next) = (position.scores, 0, Some(first));
        let mut mover = position.mover() as usize;
        while let Some(Rated { transition, .. }) = next {
            scores[mover] = position.narrow(i128::from(scores[mover]) + i128::from(transition.gain))?;
            total += i128::from(transition.gain);
            (mover, next) = (1 - mover, self.best(transition.after, budget)?);
        }
        Ok(total)
    }

    pub(super) fn outcome(&mut self, position: &Position, budget: &mut Budget) -> Result<Outcome> {
        // Who wins a sum is known without a pass over the piles for a move.
        if !position.is_on_a_row() && self.rules.is_sum() && !position.is_over() {
            return position.outcome_of(self.net(position.board, budget)?, self.rules.last_move_gain().into());
        }
        position.outcome(self.solve(position, budget)?.as_ref())
    }

    /// Plays the best move, unless the game is over.
    pub(super) fn play_best(&mut self, game: &mut Game, budget: &mut Budget) -> Result<Option<Round>> {
        self.best(game.position.board, budget)?.map(|best| game.advance(best.transition, budget)).transpose()
    }

    /// Up to `max_rounds` of best play.
    pub(super) fn line(&mut self, game: &Game, max_rounds: usize, budget: &mut Budget) -> Result<Vec<Round>> {
        let (mut game, mut line) = (game.clone(), Vec::new());
        while line.len() < max_rounds
            && let Some(round) = self.play_best(&mut game, budget)?
        {
            budget.spend(STEPS_PER_ROUND)?;
            line.push(round);
        }
        Ok(line)
    }
}
