//! `stonewise generate`.

mod dataset;
mod notes;
mod puzzles;

use std::cell::RefCell;

use clap::{Args, ValueEnum};
use serde::{Serialize, Serializer};

use super::{Call, progress};
use crate::cli::chosen_game::ChosenGame;
use crate::cli::client::Client;
use crate::cli::draw::palette::PLAIN;
use crate::cli::draw::table::{self, Align};
use crate::cli::draw::words;
use crate::cli::failure::{Failure, Result};
use crate::cli::game_name::{Audience, GameChoice};
use crate::cli::notation;
use crate::cli::output::Output;
use crate::cli::setup::{rows_of, write_rows};
use crate::proto::{self, GenerateRequest, GenerateResponse, Puzzle, ScriptInfo, SolveRequest};
use crate::service::convert::generate_request;
use crate::solver::{Kind, Ruleset};
use notes::Notes;
use puzzles::Puzzles;

const DEFAULT_LENGTH: u32 = 8;
const DEFAULT_VALUES: [i64; 2] = [1, 9];

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise generate take-ends --count 5 --greedy-fails
  stonewise generate stone-game-iii --length 10 --min-value -9 --winner second --seed 7
  stonewise generate take-ends --count 100000 --distinct --format csv > puzzles.csv
  stonewise generate split-row --count 1000 --requests | stonewise batch")]
pub(in crate::cli) struct Generate {
    #[command(flatten)]
    choice: GameChoice,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Stones per row, or how many piles [default: 8, or as in a game file's example]
    #[arg(long, value_name = "N")]
    length: Option<u32>,
    /// The smallest value of a stone [default: 1, or the nearest that a game file allows]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    min_value: Option<i64>,
    /// The largest value of a stone [default: 9, or the nearest that a game file allows]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_value: Option<i64>,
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
    /// Only rows where opening with the largest gain costs at least this much
    #[arg(long, value_name = "N", default_value_t = 0)]
    min_greedy_regret: u64,
    /// Only rows with exactly one best opening
    #[arg(long)]
    unique_best_move: bool,
    /// Only rows where exactly one opening wins
    #[arg(long)]
    one_winning_move: bool,
    /// Only rows where some opening wins, and none of the largest gain does
    #[arg(long)]
    greedy_loses: bool,
    /// Pass over a puzzle whose row has already been given
    #[arg(long)]
    distinct: bool,
    /// Print a dataset: each row with its value, totals, winner, best moves and greedy regret
    #[arg(long, ignore_case = true, conflicts_with_all = ["json", "requests"])]
    format: Option<dataset::Format>,
    /// Print the puzzles without answers, as lines for `stonewise batch`
    #[arg(long, conflicts_with = "json")]
    requests: bool,
    #[command(flatten)]
    call: Call,
}

/// The next puzzles, unless all have been given.
type Block = Result<Option<Vec<Puzzle>>>;

#[derive(Clone, Copy, ValueEnum)]
enum Winner {
    First,
    Second,
    Draw,
}

impl Generate {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let client = self.call.client()?;
        let game = self.choice.find(&client, Audience::Person)?;
        if game.is_pile_problem() {
            return Err(no_rows_to_deal(&game.name));
        }
        let request = self.request(&game);
        let mut notes = Notes::new(&game, &request);
        let mut puzzles =
            Puzzles::new(&client, request, self.count, self.distinct, progress::bar(Some(self.count), true))?;
        self.print(out, &client, &game.ruleset, || {
            let block = puzzles.next_block()?;
            block.iter().flatten().try_for_each(|puzzle| notes.add(puzzle))?;
            Ok(block)
        })?;
        // The notes come after the puzzles and their progress bar.
        drop(puzzles);
        out.flush().map(|()| notes.tell())
    }

    fn print(
        &self,
        out: &mut Output,
        client: &Client,
        ruleset: &Ruleset,
        mut next_block: impl FnMut() -> Block,
    ) -> Result {
        if self.call.json {
            return print_json(out, next_block);
        }
        let mut is_first = true;
        while let Some(block) = next_block()? {
            match self.format {
                Some(format) => dataset::print(out, format, dataset::label(client, ruleset, block)?, is_first),
                None if self.requests => print_requests(out, block),
                None => print_table(out, ruleset, block),
            }?;
            is_first = false;
        }
        Ok(())
    }

    /// For the first page, without its count.
    fn request(&self, game: &ChosenGame) -> GenerateRequest {
        let winner = match self.winner {
            None => proto::Winner::Unspecified,
            Some(Winner::First) => proto::Winner::First,
            Some(Winner::Second) => proto::Winner::Second,
            Some(Winner::Draw) => proto::Winner::Draw,
        };
        let [min_value, max_value] = DEFAULT_VALUES;
        let defaults = game.file().map_or_else(
            || GenerateRequest { length: DEFAULT_LENGTH, min_value, max_value, ..generate_request(&game.ruleset) },
            defaults_of_file,
        );
        GenerateRequest {
            length: self.length.unwrap_or(defaults.length),
            min_value: self.min_value.unwrap_or(defaults.min_value),
            max_value: self.max_value.unwrap_or(defaults.max_value),
            seed: self.seed,
            start_index: self.start_index,
            winner: winner.into(),
            greedy_fails: self.greedy_fails,
            min_greedy_regret: self.min_greedy_regret,
            unique_best_move: self.unique_best_move,
            one_winning_move: self.one_winning_move,
            greedy_loses: self.greedy_loses,
            ..defaults
        }
    }
}

/// Rows as long as the example's, which search surely answers, and the usual values as far as the file allows them.
fn defaults_of_file(file: ScriptInfo) -> GenerateRequest {
    let longest = rows_of(file.example.unwrap_or_default()).iter().map(Vec::len).max().unwrap_or(0).max(1);
    let nearest = |number: i64, bounds: proto::Bounds| number.min(bounds.most()).max(bounds.least());
    let rows = || file.inputs.iter().filter_map(|input| input.lengths.zip(input.values));
    let [min_value, max_value] = DEFAULT_VALUES.map(|value| rows().map(|(_, values)| values).fold(value, nearest));
    GenerateRequest {
        kind: Kind::Scripted.name().into(),
        length: rows().map(|(lengths, _)| lengths).fold(longest as i64, nearest) as u32,
        name: file.name,
        min_value,
        max_value,
        ..Default::default()
    }
}

fn no_rows_to_deal(problem: &str) -> Failure {
    Failure::bad_input(format!(
        "{problem} is played on a pile, which has a size and no row to deal; `seq 100 | stonewise batch --game \
         {problem}` answers each size, and `stonewise tests {problem} DIR` writes seeded cases"
    ))
}

/// Prints one reply that holds every puzzle, without holding them all.
fn print_json(out: &mut Output, mut next_block: impl FnMut() -> Block) -> Result {
    #[derive(Serialize)]
    #[serde(bound = "")]
    struct Reply<I: Iterator<Item = Puzzle>> {
        #[serde(serialize_with = "drain")]
        puzzles: RefCell<I>,
    }
    fn drain<S: Serializer>(
        puzzles: &RefCell<impl Iterator<Item = Puzzle>>,
        json: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        json.collect_seq(&mut *puzzles.borrow_mut())
    }

    let first = next_block()?.unwrap_or_default();
    if first.is_empty() {
        return out.json(&GenerateResponse::default());
    }
    let mut ended = Ok(());
    let later = std::iter::from_fn(|| next_block().map_err(|failure| ended = Err(failure)).ok()?);
    out.json(&Reply { puzzles: RefCell::new(first.into_iter().chain(later.fuse().flatten())) })?;
    ended
}

fn print_requests(out: &mut Output, puzzles: Vec<Puzzle>) -> Result {
    puzzles.into_iter().try_for_each(|puzzle| out.json_line(&SolveRequest { game: puzzle.game, moves: vec![] }))
}

fn print_table(out: &mut Output, ruleset: &Ruleset, puzzles: Vec<Puzzle>) -> Result {
    let rows: Vec<_> = puzzles.into_iter().map(|puzzle| (PLAIN, cells(ruleset, puzzle))).collect();
    let columns = [("#", Align::Right), ("best", Align::Left), ("result", Align::Left), ("row", Align::Left)];
    table::print(out, &columns, &rows)
}

/// The row is never abbreviated, so that it can be pasted into another command.
fn cells(ruleset: &Ruleset, puzzle: Puzzle) -> Vec<String> {
    let index = puzzle.index().to_string();
    let row = write_rows(&rows_of(puzzle.game.unwrap_or_default()));
    let solution = puzzle.solution.unwrap_or_default();
    let outcome = solution.outcome.unwrap_or_default();
    vec![
        index,
        notation::write(ruleset, solution.best_move.as_ref()),
        words::result(ruleset, outcome.winner(), outcome.value()),
        row,
    ]
}
