//! A handle that keeps one game's solver between questions.

use std::fmt;
use std::sync::Arc;

use super::evaluator::Evaluator;
use super::{ExplainOptions, Explanation, Game, MoveAnalysis, Position, Review, ReviewOptions, Round, Solution};
use crate::solver::{Budget, Error, Move, Proposal, Reason, Result};

/// Answers every position of one game for about the cost of solving it once.
///
/// Each method takes the [`Game`] that made the analyst, or a clone of it, after any moves, and
/// answers as that game's method of the same name does. Each question has all of the budget's
/// steps, and all of its memory but what the solver keeps. Where final totals depend on the line,
/// [`Analyst::solve`] and [`Analyst::explain`] also walk that line; [`Analyst::choose_move`] never does.
///
/// # Examples
///
/// ```
/// use stonewise::{Budget, Game, Kind};
///
/// let mut game = Game::new(Kind::TakeGrowing, (1..=1_000).map(|i| i * i % 97).collect())?;
/// let mut analyst = game.analyst(Budget::default())?;
/// let promised = analyst.solve(&game)?.outcome.scores;
/// while let Some(best) = analyst.solve(&game)?.best_move {
///     game.play(best)?;
/// }
/// assert_eq!(game.position().scores(), promised);
/// # Ok::<(), stonewise::Error>(())
/// ```
pub struct Analyst {
    evaluator: Evaluator,
    budget: Budget,
}

impl Game {
    /// An analyst for every position of this game, earlier ones included.
    ///
    /// # Errors
    ///
    /// The budget runs out, or the row is too long.
    pub fn analyst(&self, mut budget: Budget) -> Result<Analyst> {
        let opening = Self { position: Position::opening(&*self.rules), ..self.clone() };
        Ok(Analyst { evaluator: Evaluator::new(&opening, &mut budget)?, budget })
    }
}

impl Analyst {
    /// As [`Game::solve`].
    ///
    /// # Errors
    ///
    /// Here and in the other methods, also [`Reason::InvalidOption`] for another game.
    pub fn solve(&mut self, game: &Game) -> Result<Solution> {
        let (evaluator, budget) = self.begin(game)?;
        Solution::new(game.position, evaluator.solve(&game.position, budget)?)
    }

    /// As [`Game::explain`].
    pub fn explain(&mut self, game: &Game, options: &ExplainOptions) -> Result<Explanation> {
        let (evaluator, budget) = self.begin(game)?;
        options.check(game)?;
        game.explain_with(evaluator, options, budget)
    }

    /// As [`Game::choose_move`].
    pub fn choose_move(&mut self, game: &Game, strength: usize, seed: u64) -> Result<MoveAnalysis> {
        let (evaluator, budget) = self.begin(game)?;
        game.check_choice(strength)?;
        game.choose_move_with(evaluator, strength, seed, budget)
    }

    /// As [`Game::review`].
    pub fn review(&mut self, game: &Game, moves: &[Move], options: &ReviewOptions) -> Result<Review> {
        self.review_proposals(game, moves.iter().map(|&mv| mv.into()), options)
    }

    pub(crate) fn review_proposals(
        &mut self,
        game: &Game,
        moves: impl Iterator<Item = Proposal>,
        options: &ReviewOptions,
    ) -> Result<Review> {
        let (evaluator, budget) = self.begin(game)?;
        let played = game.play_for_review(moves, options, budget)?;
        game.review_with(evaluator, played, options, budget)
    }

    /// Every legal move in tie order, with the value of the game after it.
    pub(crate) fn move_values(&mut self, game: &Game) -> Result<Vec<(Move, i64)>> {
        let (evaluator, budget) = self.begin(game)?;
        game.move_values(evaluator, budget)
    }

    pub(crate) fn analyse_move(&mut self, game: &Game, proposal: Proposal) -> Result<MoveAnalysis> {
        let (evaluator, budget) = self.begin(game)?;
        let rated = evaluator.rate(game.check(proposal, budget)?, budget)?;
        MoveAnalysis::new(&game.position, rated, evaluator.net(game.position.board, budget)?)
    }

    /// Plays the best move, unless the game is over.
    pub(crate) fn play_best(&mut self, game: &mut Game) -> Result<Option<Round>> {
        let (evaluator, budget) = self.begin(game)?;
        evaluator.play_best(game, budget)
    }

    /// The steps that the last question took, or at first those that making the analyst did.
    pub fn steps_used(&self) -> u64 {
        self.budget.steps_used()
    }

    fn begin(&mut self, game: &Game) -> Result<(&mut Evaluator, &mut Budget)> {
        if !Arc::ptr_eq(&game.rules, &self.evaluator.rules) {
            let message = "this analyst was made for another game; ask about that one, or a clone of it";
            return Err(Error::at(Reason::InvalidOption, "game", message));
        }
        self.budget.renew();
        Ok((&mut self.evaluator, &mut self.budget))
    }
}

impl fmt::Debug for Analyst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analyst").field("budget", &self.budget).finish_non_exhaustive()
    }
}
