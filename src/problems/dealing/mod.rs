//! Random cases to play, as near to a wanted size as the problem's limits and the cost of search allow.

mod maker;
mod mend;
pub(super) mod pattern;

use std::ops::RangeInclusive;

pub(super) use self::maker::Maker;
use self::pattern::{Pattern, between};
use crate::analysis::{Game, Random};
use crate::problems::{Bounds, Case, Problem};
use crate::solver::{Budget, Result};

/// A player waits for a search before every move, so a deal that costs more than this is made smaller.
const SEARCH_STEPS: u64 = 100_000_000;
/// What drawing or repairing a case costs for each of its numbers.
const STEPS_PER_NUMBER: u64 = 100;

pub(crate) struct Dealer<'a> {
    problem: &'a Problem,
    /// How many numbers the main input holds, unless it is one number.
    length: i64,
    values: Bounds,
}

impl<'a> Dealer<'a> {
    /// `values` is not empty.
    pub(crate) fn new(problem: &'a Problem, length: usize, values: RangeInclusive<i64>) -> Self {
        let length = problem.sizes().nearest(length.try_into().unwrap_or(i64::MAX));
        Self { problem, length, values: Bounds { least: *values.start(), most: *values.end() } }
    }

    /// A case within the limits, with its game. `None` if this draw was not allowed, or cost too much to search.
    pub(crate) fn deal(&mut self, random: &mut Random, budget: &mut Budget) -> Result<Option<(Game, Case)>> {
        let Some(case) = self.case(random, budget)? else { return Ok(None) };
        let game = match self.problem.first_built_in_game(&case, budget)? {
            Some((ruleset, row)) => Some(Game::with_rules(ruleset, row)?),
            None => budget.capped(SEARCH_STEPS, |budget| self.problem.game(&case, budget))?,
        };
        if game.is_none() {
            self.shrink();
        }
        Ok(game.map(|game| (game, case)))
    }

    fn case(&self, random: &mut Random, budget: &mut Budget) -> Result<Option<Case>> {
        let problem = self.problem;
        let mut maker = Maker { wanted: self.values, ..Maker::new(problem, random.next(), 0) };
        let Bounds { least, most } = maker.values(problem.main_input());
        let size = if problem.main_input().is_number() { between(least, most, random) } else { self.length };
        // No other input is longer than its own range, nor than twice the main one.
        let rows = problem.inputs().iter().filter(|input| !input.is_number());
        let numbers =
            rows.map(|input| input.size_bounds().nearest(size.saturating_mul(2))).fold(1, i64::saturating_add);
        budget.reserve::<[i64; 3]>(numbers as usize)?;
        let mut fault = None;
        let case = problem.mended_until(maker.unmended(size, Pattern::Uniform), |case| {
            let spent = budget.spend(STEPS_PER_NUMBER.saturating_mul(numbers as u64));
            let is_allowed = spent.and_then(|()| problem.breach(case, budget)).map(|breach| breach.is_none());
            is_allowed.map_err(|error| fault = Some(error)).unwrap_or(true)
        });
        fault.map_or(Ok(case), Err)
    }

    /// Small values come first where they are large, since a search over piles grows with both.
    fn shrink(&mut self) {
        let Bounds { least, most } = self.values;
        let furthest = least.unsigned_abs().max(most.unsigned_abs());
        let shorter = self.problem.sizes().nearest(self.length * 2 / 3);
        let is_shortest = self.problem.main_input().is_number() || shorter == self.length;
        if is_shortest || (!self.problem.counts_points() && furthest > 2 * self.length.unsigned_abs()) {
            let limit = if furthest > 100 { furthest.isqrt() } else { furthest / 2 } as i64;
            self.values = Bounds { least: least.clamp(-limit, limit / 2), most: most.clamp(-limit / 2, limit) };
        } else {
            self.length = shorter;
        }
    }
}
