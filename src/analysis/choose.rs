//! ChooseMove: an opponent whose errors are graded.

use super::analyst::Analyst;
use super::random::Random;
use super::{Game, MoveAnalysis, check_option};
use crate::solver::{Budget, Error, Rated, Reason, Result};

pub(crate) const DEFAULT_STRENGTH: usize = 100;
const CANDIDATES: usize = 32;

impl Game {
    pub(crate) fn choose_move(&self, strength: usize, seed: u64, budget: &mut Budget) -> Result<MoveAnalysis> {
        check_option("strength", strength, 0..=DEFAULT_STRENGTH)?;
        let limit = if strength == DEFAULT_STRENGTH { 1 } else { CANDIDATES };
        let Some(ranking) = Analyst::new(self, budget)?.rank(self.position.board, limit, budget)? else {
            let message = "the game is over, so there is no move to choose; ask about an unfinished one";
            return Err(Error::at(Reason::GameOver, "moves", message));
        };
        let row = self.rules.row();
        let mean_stone = row.magnitude() as f64 / row.len() as f64;
        // Each round and row has a stream of its own, so that one seed serves many games.
        let draw = Random::new(Random::new(seed, row.magnitude()).next(), self.position.played() as u64).fraction();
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
