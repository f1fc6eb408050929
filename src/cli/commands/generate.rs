//! `stonewise generate`.

use clap::{Args, ValueEnum};

use super::Call;
use crate::cli::draw::palette::PLAIN;
use crate::cli::draw::table::{self, Align};
use crate::cli::draw::words;
use crate::cli::failure::Result;
use crate::cli::game_name::GameChoice;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::proto::{self, GenerateRequest, Puzzle, SolveRequest};
use crate::service::convert::{game_parts, generate_request};
use crate::solver::Ruleset;

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise generate take-ends --count 5 --greedy-fails
  stonewise generate stone-game-iii --length 10 --min-value -9 --winner second --seed 7
  stonewise generate split-row --count 1000 --requests | stonewise batch")]
pub(in crate::cli) struct Generate {
    #[command(flatten)]
    choice: GameChoice,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,
    /// Stones per row
    #[arg(long, value_name = "N", default_value_t = 8)]
    length: u32,
    /// The smallest value of a stone
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    min_value: i64,
    /// The largest value of a stone
    #[arg(long, value_name = "N", default_value_t = 9, allow_negative_numbers = true)]
    max_value: i64,
    /// Selects the sequence of puzzles, which is the same in every release
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The index of the first puzzle in that sequence
    #[arg(long, value_name = "N", default_value_t = 0)]
    start_index: u64,
    /// Only rows with this result
    #[arg(long, ignore_case = true)]
    winner: Option<Winner>,
    /// Only rows where the largest gain is the wrong opening
    #[arg(long)]
    greedy_fails: bool,
    /// Only rows with exactly one best opening
    #[arg(long)]
    unique_best_move: bool,
    /// Print the puzzles without answers, as lines for `stonewise batch`
    #[arg(long, conflicts_with = "json")]
    requests: bool,
    #[command(flatten)]
    call: Call,
}

#[derive(Clone, Copy, ValueEnum)]
enum Winner {
    First,
    Second,
    Draw,
}

impl Generate {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let ruleset = self.choice.ruleset()?;
        let winner = match self.winner {
            None => proto::Winner::Unspecified,
            Some(Winner::First) => proto::Winner::First,
            Some(Winner::Second) => proto::Winner::Second,
            Some(Winner::Draw) => proto::Winner::Draw,
        };
        let request = GenerateRequest {
            length: self.length,
            min_value: self.min_value,
            max_value: self.max_value,
            seed: self.seed,
            start_index: self.start_index,
            count: Some(self.count),
            winner: winner.into(),
            greedy_fails: self.greedy_fails,
            unique_best_move: self.unique_best_move,
            ..generate_request(&ruleset)
        };
        let reply = self.call.client()?.generate(request)?;
        if self.requests {
            let mut requests =
                reply.puzzles.into_iter().map(|puzzle| SolveRequest { game: puzzle.game, moves: vec![] });
            return requests.try_for_each(|request| out.json_line(&request));
        }
        self.call.print(out, reply, |out, reply| {
            let rows: Vec<_> = reply.puzzles.into_iter().map(|puzzle| (PLAIN, cells(&ruleset, puzzle))).collect();
            let columns = [("#", Align::Right), ("best", Align::Left), ("result", Align::Left), ("row", Align::Left)];
            table::print(out, &columns, &rows)
        })
    }
}

/// The row is never abbreviated, so that it can be pasted into another command.
fn cells(ruleset: &Ruleset, puzzle: Puzzle) -> Vec<String> {
    let index = puzzle.index().to_string();
    let values = puzzle.game.and_then(|game| game_parts(game).ok()).map(|(_, values)| values).unwrap_or_default();
    let solution = puzzle.solution.unwrap_or_default();
    let outcome = solution.outcome.unwrap_or_default();
    let row = values.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
    vec![
        index,
        notation::write(ruleset, solution.best_move),
        words::result(ruleset, outcome.winner(), outcome.value()),
        row,
    ]
}
