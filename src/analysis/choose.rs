//! ChooseMove: an opponent whose errors are graded.

use super::evaluator::Evaluator;
use super::random::Random;
use super::{Game, MoveAnalysis, check_option};
use crate::solver::{Budget, Error, Rated, Reason, Result};

pub(crate) const DEFAULT_STRENGTH: usize = 100;
const CANDIDATES: usize = 32;

impl Game {
    /// A move for an opponent whose `strength` runs from 0 to 100, which plays [`Game::solve`]'s
    /// best move. Lower strengths err more, and make small errors more often than large ones.
    /// Within a release the same arguments give the same move, and one `seed` serves a whole game.
    ///
    /// # Errors
    ///
    /// As [`Game::solve`], [`Reason::GameOver`], and a strength above 100.
    ///
    /// # Examples
    ///
    /// ```
    /// use stonewise::{Budget, Game, Kind};
    ///
    /// let mut game = Game::new(Kind::TakeEnds, vec![3, 9, 1, 2])?;
    /// let choice = game.choose_move(100, 7, &mut Budget::default())?;
    /// assert_eq!((game.play(choice.mv)?.gain, choice.regret), (2, 0));
    /// # Ok::<(), stonewise::Error>(())
    /// ```
    pub fn choose_move(&self, strength: usize, seed: u64, budget: &mut Budget) -> Result<MoveAnalysis> {
        self.check_choice(strength)?;
        budget.scoped(|budget| self.choose_move_with(&mut Evaluator::new(self, budget)?, strength, seed, budget))
    }

    pub(super) fn check_choice(&self, strength: usize) -> Result<()> {
        check_option("strength", strength, 0..=DEFAULT_STRENGTH)?;
        if self.position.is_over() {
            let message = "the game is over, so there is no move to choose; ask about an unfinished one";
            return Err(Error::at(Reason::GameOver, "moves", message));
        }
        Ok(())
    }

    pub(super) fn choose_move_with(
        &self,
        evaluator: &mut Evaluator,
        strength: usize,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<MoveAnalysis> {
        let limit = if strength == DEFAULT_STRENGTH { 1 } else { CANDIDATES };
        let ranking = evaluator.rank(self.position.board, limit, budget)?.expect("the game is unfinished");
        let (fingerprint, usual_gain) = self.rules.scale(self.position.board);
        // Where only the last move counts, the stones' values are no measure of an error.
        let mean_stone = if self.ruleset.presentation().counts_points { usual_gain } else { 1.0 };
        // Each round and row has a stream of its own, so that one seed serves many games.
        let draw = Random::new(Random::new(seed, fingerprint).next(), self.position.played() as u64).fraction();
        let chosen = pick(&ranking.best, strength, mean_stone, draw);
        MoveAnalysis::new(&self.position, chosen, ranking.best[0].worth)
    }
}

/// A move's weight is `(tolerance / (tolerance + regret))^4`. Only the four basic operations are
/// used, which round alike on every platform.
fn pick(ranked: &[Rated], strength: usize, mean_stone: f64, draw: f64) -> Rated {
    // The second term lets weak players err even where every error costs many stones.
    let smallest_error = ranked.iter().map(|rated| ranked[0].worth - rated.worth).find(|&regret| regret > 0);
    let scale = 2.0 * mean_stone + smallest_error.unwrap_or(0) as f64 / 2.0;
    let tolerance = scale * (DEFAULT_STRENGTH - strength) as f64 / strength as f64;
    let weight = |rated: &Rated| match ranked[0].worth - rated.worth {
        0 => 1.0,
        regret => {
            let root = 1.0 / (1.0 + regret as f64 / tolerance);
            (root * root) * (root * root)
        }
    };
    let mut remaining = draw * ranked.iter().map(weight).sum::<f64>();
    let chosen = ranked.iter().find(|rated| {
        remaining -= weight(rated);
        remaining < 0.0
    });
    *chosen.unwrap_or(&ranked[0])
}
