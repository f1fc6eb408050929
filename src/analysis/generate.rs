//! Generate: seeded puzzles. A puzzle is the first row of its own random stream that passes the filters.

use super::analyst::Analyst;
use super::random::Random;
use super::{Game, Solution, Winner};
use crate::solver::{Budget, Error, Kind, Reason, Result, Row};

/// A search for one puzzle gives up after this many rows and steps, or after the most steps. Raising
/// any of them only turns errors into puzzles.
const MIN_ATTEMPTS: u64 = 32;
const MIN_STEPS: u64 = 500_000_000;
const MAX_STEPS: u64 = 1_500_000_000;
const STEPS_PER_ATTEMPT: u64 = 500;
const STEPS_PER_STONE: u64 = 10;

#[derive(Clone, Copy)]
pub(crate) struct Filters {
    pub winner: Option<Winner>,
    pub greedy_fails: bool,
    pub unique_best_move: bool,
}

pub(crate) struct Generator {
    pub kind: Kind,
    pub max_take: Option<usize>,
    pub length: usize,
    pub min_value: i64,
    pub max_value: i64,
    pub seed: u64,
    pub filters: Filters,
}

impl Generator {
    /// Must pass before [`Generator::puzzle`] is called.
    pub(crate) fn check(&self) -> Result<()> {
        let invalid = |field: &str, message: String| Err(Error::at(Reason::InvalidOption, field, message));
        let Self { kind, length, min_value, max_value, .. } = *self;
        kind.check_max_take(self.max_take).map_err(|error| error.moved_to("max_take"))?;
        kind.check_len(length).map_err(|error| error.moved_to("length"))?;
        if length == 0 {
            return invalid("length", "0 stones make no puzzle; use 1 or more".into());
        }
        if min_value > max_value {
            return invalid(
                "min_value",
                format!("{min_value} is above max_value ({max_value}); lower it, or raise max_value"),
            );
        }
        let largest = Row::MAX_MAGNITUDE / length as u64;
        for (field, value) in [("min_value", min_value), ("max_value", max_value)] {
            if value.unsigned_abs() > largest {
                let message = format!(
                    "{length} stones of {value} would pass the absolute sum of 10^18; use -{largest} to {largest}"
                );
                return Err(Error::at(Reason::ValuesTooLarge, field, message));
            }
        }
        if self.filters.winner.is_some() && kind.about().players == 1 {
            return invalid("winner", format!("{} has one player and no winner; leave it out", kind.name()));
        }
        Ok(())
    }

    /// Refuses a length that only some of the possible rows may have, so that no page of a range fails
    /// for it. The lowest values stand for those rows, and a limit shows before any step is spent.
    pub(crate) fn check_every_row_fits(&self, budget: &mut Budget) -> Result<()> {
        if self.length <= self.kind.about().max_len {
            return Ok(());
        }
        budget.spend(STEPS_PER_STONE * self.length as u64)?;
        match Game::open(self.kind, vec![self.min_value; self.length], self.max_take)?.solve(&mut Budget::new(0, 0)) {
            Err(error) if error.reason() == Reason::RowTooLong => Err(blame_request(error)),
            _ => Ok(()),
        }
    }

    pub(crate) fn puzzle(&self, index: u64, budget: &mut Budget) -> Result<(Game, Solution)> {
        let mut random = Random::new(self.seed, index);
        let (spread, began) = (self.max_value.abs_diff(self.min_value) + 1, budget.steps_used());
        let mut attempts = 0;
        while budget.steps_used() - began < if attempts < MIN_ATTEMPTS { MAX_STEPS } else { MIN_STEPS } {
            attempts += 1;
            budget.spend(STEPS_PER_ATTEMPT + STEPS_PER_STONE * self.length as u64)?;
            let values = (0..self.length).map(|_| self.min_value + random.below(spread) as i64).collect();
            let game = Game::open(self.kind, values, self.max_take)?;
            let accepted = budget.scoped(|budget| self.filters.accept(&game, budget));
            if let Some(solution) = accepted.map_err(blame_request)? {
                return Ok((game, solution));
            }
        }
        let message = format!(
            "none of {attempts} rows tried for puzzle {index} passed the filters; drop a filter, or change the \
             length or the range of values"
        );
        Err(Error::at(Reason::FilterUnmet, self.filters.first_field(), message))
    }
}

/// The row was ours, so a fault in it belongs to the field that shaped it.
fn blame_request(error: Error) -> Error {
    match error.reason() {
        Reason::RowTooLong => error.moved_to("length"),
        Reason::TotalOverflow => error.moved_to("max_value"),
        _ => error,
    }
}

impl Filters {
    fn accept(self, game: &Game, budget: &mut Budget) -> Result<Option<Solution>> {
        if self.greedy_fails || self.unique_best_move {
            let ranking = budget.scoped(|budget| Analyst::new(game, budget)?.rank(game.position.board, 1, budget))?;
            let passes = ranking.is_some_and(|ranking| {
                (!self.greedy_fails || ranking.greedy.worth < ranking.best[0].worth)
                    && (!self.unique_best_move || ranking.optimal_count == 1)
            });
            if !passes {
                return Ok(None);
            }
        }
        let solution = game.solve(budget)?;
        Ok((self.winner.is_none() || solution.outcome.winner == self.winner).then_some(solution))
    }

    fn first_field(self) -> &'static str {
        match self {
            Self { winner: Some(_), .. } => "winner",
            Self { greedy_fails: true, .. } => "greedy_fails",
            _ => "unique_best_move",
        }
    }
}
