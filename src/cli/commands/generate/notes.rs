//! What is amiss with a set of puzzles as a whole: one answer to them all, or rows that their problem forbids.

use crate::cli::chosen_game::{ChosenGame, Source};
use crate::cli::failure::Result;
use crate::cli::notation;
use crate::cli::output::tell;
use crate::cli::setup::rows_of;
use crate::problems::{Case, Problem, catalogue};
use crate::proto::{GenerateRequest, Move, Puzzle};
use crate::script::Value;
use crate::solver::{Budget, Ruleset};

/// Fewer puzzles may share their best move by chance.
const MIN_PUZZLES_FOR_A_PATTERN: u64 = 20;

pub(super) struct Notes {
    ruleset: Ruleset,
    could_have_negative_values: bool,
    count: u64,
    /// While every puzzle has had the same.
    shared_best_move: Option<Move>,
    /// A problem that was named, and is dealt as its built-in game. A game file keeps to its own limits.
    problem: Option<Problem>,
    forbidden: u64,
    first_breach: Option<String>,
}

impl Notes {
    pub(super) fn new(game: &ChosenGame, request: &GenerateRequest) -> Self {
        let is_built_in = matches!(game.source, Source::BuiltIn);
        Self {
            ruleset: game.ruleset.clone(),
            could_have_negative_values: is_built_in
                && game.ruleset.presentation().counts_points
                && request.min_value >= 0,
            count: 0,
            shared_best_move: None,
            problem: is_built_in.then(|| catalogue::problem(&game.name)).flatten(),
            forbidden: 0,
            first_breach: None,
        }
    }

    pub(super) fn add(&mut self, puzzle: &Puzzle) -> Result {
        let best = puzzle.solution.as_ref().and_then(|solution| solution.best_move.as_ref());
        if self.count == 0 {
            self.shared_best_move = best.cloned();
        }
        self.shared_best_move.take_if(|shared| best != Some(shared));
        self.count += 1;
        let Some(problem) = &self.problem else { return Ok(()) };
        let case =
            Case { inputs: rows_of(puzzle.game.clone().unwrap_or_default()).into_iter().map(Value::Row).collect() };
        if let Some(breach) = problem.breach(&case, &mut Budget::default())?.filter(|breach| breach.is_stated) {
            self.forbidden += 1;
            self.first_breach.get_or_insert(breach.why);
        }
        Ok(())
    }

    pub(super) fn tell(&self) {
        let Self { count, forbidden, .. } = self;
        if let Some(best) = self.shared_best_move.as_ref().filter(|_| *count >= MIN_PUZZLES_FOR_A_PATTERN) {
            let way_out = match self.could_have_negative_values {
                true => "allow negative values, as with --min-value -9",
                false => "change --length or the range of values",
            };
            let best = notation::write(&self.ruleset, Some(best));
            tell(&format!("note: all {count} puzzles have the same best move, {best}; for more variety, {way_out}"));
        }
        if let Some((problem, why)) = self.problem.as_ref().zip(self.first_breach.as_ref()) {
            let name = problem.name();
            tell(&format!(
                "note: {name} does not allow {forbidden} of these {count} rows, since {why}; change --length, \
                 --min-value or --max-value, or use `stonewise tests {name} DIR`, whose cases keep to its limits"
            ));
        }
    }
}
