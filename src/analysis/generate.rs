//! Generate: seeded puzzles. A puzzle is the first row of its own random stream that passes the filters.

use std::ops::RangeInclusive;

use super::evaluator::Evaluator;
use super::random::Random;
use super::{Game, Solution, Winner};
use crate::solver::{Argument, Budget, Error, Kind, Reason, Result, Row, Ruleset};

/// A search for one puzzle gives up after this many rows and steps, or after the most steps. Raising
/// any of them only turns errors into puzzles.
const MIN_ATTEMPTS: u64 = 32;
const MIN_STEPS: u64 = 500_000_000;
const MAX_STEPS: u64 = 1_500_000_000;
const STEPS_PER_ATTEMPT: u64 = 500;
const STEPS_PER_STONE: u64 = 10;
const STONES_PER_POLL: usize = 1 << 14;

/// Makes seeded puzzles. Puzzle `index` is the same on every platform and in every release.
///
/// # Examples
///
/// ```
/// use stonewise::{Budget, Generator, Kind};
///
/// let mut generator = Generator::new(Kind::SplitRow, 6, 1..=9);
/// generator.seed = 7;
/// assert_eq!(generator.puzzle(0, &mut Budget::default())?.game.values(), [8, 5, 5, 4, 2, 9]);
///
/// generator.greedy_fails = true;
/// let puzzle = generator.puzzle(0, &mut Budget::default())?;
/// println!("{:?} is worth {}", puzzle.game.values(), puzzle.solution.outcome.value);
/// # Ok::<(), stonewise::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generator {
    /// The game.
    pub ruleset: Ruleset,
    /// Stones per row: at least 1.
    pub length: usize,
    /// The smallest value that a stone may have.
    pub min_value: i64,
    /// The largest value that a stone may have.
    pub max_value: i64,
    /// Selects the sequence of puzzles. Default 0.
    pub seed: u64,
    /// Keeps only rows with this result.
    pub winner: Option<Winner>,
    /// Keeps only rows where every opening move of the largest gain has positive regret.
    pub greedy_fails: bool,
    /// Keeps only rows where every opening move of the largest gain has at least this regret. 0 keeps all.
    pub min_greedy_regret: u64,
    /// Keeps only rows with exactly one optimal opening move.
    pub unique_best_move: bool,
    /// Keeps only rows where exactly one opening move leaves the first player the winner.
    pub one_winning_move: bool,
    /// Keeps only rows where some opening move leaves the first player the winner, and none of the largest gain does.
    pub greedy_loses: bool,
    /// Gives a puzzle up after this many rows, unless it is 0.
    pub(crate) max_attempts: u64,
}

/// A generated row with its answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game at its start.
    pub game: Game,
    /// What [`Game::solve`] gives for it.
    pub solution: Solution,
}

impl Generator {
    /// A generator of rows of `length` stones drawn evenly from `values`, with no filter.
    pub fn new(ruleset: impl Into<Ruleset>, length: usize, values: RangeInclusive<i64>) -> Self {
        let (min_value, max_value) = values.into_inner();
        Self {
            ruleset: ruleset.into(),
            length,
            min_value,
            max_value,
            seed: 0,
            winner: None,
            greedy_fails: false,
            min_greedy_regret: 0,
            unique_best_move: false,
            one_winning_move: false,
            greedy_loses: false,
            max_attempts: 0,
        }
    }

    /// The first row of this index's own random stream that passes the filters.
    ///
    /// # Errors
    ///
    /// As [`Game::solve`], a setting that is out of range, and [`Reason::FilterUnmet`] if no row
    /// passes within about a second's work.
    pub fn puzzle(&self, index: u64, budget: &mut Budget) -> Result<Puzzle> {
        self.check()?;
        let deal = |random: &mut Random, budget: &mut Budget| Ok(Some((self.deal(random, budget)?, ())));
        self.first_accepted(index, budget, deal).map(|(puzzle, ())| puzzle)
    }

    /// As [`Generator::puzzle`], for the games that `deal` makes, each with a note of its own. It gives `None` for
    /// a draw that makes no game.
    pub(crate) fn first_accepted<T>(
        &self,
        index: u64,
        budget: &mut Budget,
        mut deal: impl FnMut(&mut Random, &mut Budget) -> Result<Option<(Game, T)>>,
    ) -> Result<(Puzzle, T)> {
        let (mut random, began) = (Random::new(self.seed, index), budget.steps_used());
        let mut attempts = 0;
        while budget.steps_used() - began < if attempts < MIN_ATTEMPTS { MAX_STEPS } else { MIN_STEPS } {
            attempts += 1;
            let attempt = budget.scoped(|budget| {
                budget.spend(STEPS_PER_ATTEMPT + STEPS_PER_STONE * self.length as u64)?;
                let Some((game, note)) = deal(&mut random, budget)? else { return Ok(None) };
                Ok(self.accept(game, budget)?.map(|puzzle| (puzzle, note)))
            });
            if let Some(puzzle) = attempt.map_err(blame_settings)? {
                return Ok(puzzle);
            }
            if attempts == self.max_attempts {
                break;
            }
        }
        let message = format!(
            "none of {attempts} rows tried for puzzle {index} passed the filters; drop a filter, or change the \
             length or the range of values"
        );
        Err(Error::at(Reason::FilterUnmet, self.first_filter(), message))
    }

    pub(crate) fn check(&self) -> Result<()> {
        let invalid = |name: &'static str, message: String| Err(Error::at(Reason::InvalidOption, name, message));
        let (&Self { length, min_value, max_value, .. }, kind) = (self, self.ruleset.kind());
        self.ruleset.check(Argument::PuzzleOption)?;
        kind.check_len(length).map_err(blame_settings)?;
        if length == 0 {
            return invalid("length", "0 stones make no puzzle; use 1 or more".into());
        }
        if min_value > max_value {
            return invalid("min_value", format!("{min_value} is above the largest value; use {max_value} or less"));
        }
        let largest = Row::MAX_MAGNITUDE / length as u64;
        for (name, value) in [("min_value", min_value), ("max_value", max_value)] {
            if value.unsigned_abs() > largest {
                let message = format!(
                    "{length} stones of {value} would pass the absolute sum of 10^18; use -{largest} to {largest}"
                );
                return Err(Error::at(Reason::ValuesTooLarge, name, message));
            }
        }
        if kind == Kind::Piles && min_value < 0 {
            return invalid("min_value", format!("no pile has {min_value} stones; use 0 or more"));
        }
        self.check_filters()
    }

    pub(crate) fn check_filters(&self) -> Result<()> {
        let about_winning = [
            ("winner", self.winner.is_some()),
            ("one_winning_move", self.one_winning_move),
            ("greedy_loses", self.greedy_loses),
        ];
        let Some((name, _)) = about_winning.into_iter().rfind(|&(_, is_set)| is_set) else { return Ok(()) };
        if self.ruleset.player_count() == 1 {
            let message = format!("{} has one player and no winner; leave it out", self.ruleset.title());
            return Err(Error::at(Reason::InvalidOption, name, message));
        }
        if name != "winner" && self.winner.is_some_and(|winner| winner != Winner::First) {
            let message = "there is no such puzzle: a winning first move makes the first player the winner";
            return Err(Error::at(Reason::FilterUnmet, name, message));
        }
        Ok(())
    }

    fn deal(&self, random: &mut Random, budget: &mut Budget) -> Result<Game> {
        let spread = self.max_value.abs_diff(self.min_value) + 1;
        let mut values = Vec::with_capacity(self.length + 1);
        for dealt in (0..self.length).step_by(STONES_PER_POLL) {
            // The attempt has paid for the whole row, but a cancel must not wait for it.
            if dealt > 0 {
                budget.poll()?;
            }
            let piece = dealt..self.length.min(dealt + STONES_PER_POLL);
            values.extend(piece.map(|_| self.min_value + random.below(spread) as i64));
        }
        Game::with_rules(self.ruleset.clone(), values)
    }

    fn accept(&self, game: Game, budget: &mut Budget) -> Result<Option<Puzzle>> {
        if self.winner == Some(Winner::Second)
            && let Some(proof) = game.rules.why_second_never_wins()
        {
            return Err(Error::at(Reason::FilterUnmet, "winner", format!("there is no such puzzle: {proof}")));
        }
        if !budget.scoped(|budget| self.accepts_opening(&game, budget))? {
            return Ok(None);
        }
        let solution = game.solve(budget)?;
        Ok((self.winner.is_none() || solution.outcome.winner == self.winner).then_some(Puzzle { game, solution }))
    }

    fn accepts_opening(&self, game: &Game, budget: &mut Budget) -> Result<bool> {
        let min_regret = self.min_greedy_regret.max(self.greedy_fails.into());
        if min_regret == 0 && !self.unique_best_move && !self.one_winning_move && !self.greedy_loses {
            return Ok(true);
        }
        let ranking =
            Evaluator::new(game, budget)?.rank(game.position.board, 1 + usize::from(self.one_winning_move), budget)?;
        Ok(ranking.is_some_and(|ranking| {
            // Nothing is scored yet, so a move wins if it is worth anything.
            let winning = ranking.best.iter().filter(|rated| rated.worth > 0).count();
            ranking.best[0].worth.abs_diff(ranking.greedy.worth) >= min_regret
                && (!self.unique_best_move || ranking.optimal_count == 1)
                && (!self.one_winning_move || winning == 1)
                && (!self.greedy_loses || (winning > 0 && ranking.greedy.worth <= 0))
        }))
    }

    fn first_filter(&self) -> &'static str {
        match self {
            Self { winner: Some(_), .. } => "winner",
            Self { min_greedy_regret: 1.., .. } => "min_greedy_regret",
            Self { greedy_fails: true, .. } => "greedy_fails",
            Self { one_winning_move: true, .. } => "one_winning_move",
            Self { greedy_loses: true, .. } => "greedy_loses",
            Self { unique_best_move: true, .. } => "unique_best_move",
            _ => "length",
        }
    }
}

/// The row was ours, so a fault in it belongs to the setting that shaped it.
fn blame_settings(error: Error) -> Error {
    match error.reason() {
        Reason::RowTooLong => error.moved_to("length"),
        Reason::TotalOverflow => error.moved_to("max_value"),
        _ => error,
    }
}
