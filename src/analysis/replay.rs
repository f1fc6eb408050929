//! Replay: the optimal game, one round at a time.

use std::fmt;

use super::evaluator::{Evaluator, STEPS_PER_ROUND};
use super::{Game, Outcome, Round};
use crate::solver::{Budget, Result};

const STEPS_PER_SKIPPED_ROUND: u64 = 50;

/// The rounds of best play, each made when it is asked for. Ends after an error.
pub struct Replay {
    game: Game,
    evaluator: Evaluator,
    budget: Budget,
    failed: bool,
}

impl Game {
    /// Plays the rest of the game optimally, in tie order.
    ///
    /// # Errors
    ///
    /// As [`Game::solve`], here or from the iterator.
    ///
    /// # Examples
    ///
    /// ```
    /// use stonewise::{Budget, Game, Kind};
    ///
    /// let game = Game::new(Kind::SplitRow, vec![7, 3, 4, 5, 6, 6])?;
    /// let rounds = game.replay(Budget::default())?.collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(rounds.iter().map(|round| round.gain).collect::<Vec<_>>(), [14, 7, 3]);
    /// # Ok::<(), stonewise::Error>(())
    /// ```
    pub fn replay(&self, mut budget: Budget) -> Result<Replay> {
        Ok(Replay { game: self.clone(), evaluator: Evaluator::new(self, &mut budget)?, budget, failed: false })
    }
}

impl Replay {
    /// The game after the rounds that have been taken so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    #[cfg(feature = "server")]
    pub(crate) fn game_and_budget(&mut self) -> (&Game, &mut Budget) {
        (&self.game, &mut self.budget)
    }

    /// How the game ends.
    ///
    /// # Errors
    ///
    /// As [`Game::solve`].
    pub fn outcome(&mut self) -> Result<Outcome> {
        self.evaluator.outcome(&self.game.position, &mut self.budget)
    }

    /// Passes over rounds until the next has this [number](Round::number), or the game is over.
    ///
    /// # Errors
    ///
    /// As [`Game::solve`].
    pub fn skip_to(&mut self, number: usize) -> Result<()> {
        while self.game.position.played() + 1 < number
            && self.evaluator.play_best(&mut self.game, &mut self.budget)?.is_some()
        {
            self.budget.spend(STEPS_PER_SKIPPED_ROUND)?;
        }
        Ok(())
    }
}

impl Iterator for Replay {
    type Item = Result<Round>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let spent = self.budget.spend(STEPS_PER_ROUND);
        let round = spent.and_then(|()| self.evaluator.play_best(&mut self.game, &mut self.budget));
        self.failed = round.is_err();
        round.transpose()
    }
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").field("game", &self.game).finish_non_exhaustive()
    }
}
