//! Puzzles as flat records, which pandas and spreadsheets read as they are.

use clap::ValueEnum;
use serde::Serialize;

use crate::cli::client::Client;
use crate::cli::commands::batch::answers;
use crate::cli::failure::{Failure, Result};
use crate::cli::notation;
use crate::cli::output::Output;
use crate::cli::setup::rows_of;
use crate::proto::{ExplainRequest, ExplainResponse, Puzzle, Winner};
use crate::solver::Ruleset;

/// The most that Explain lists.
const MAX_MOVES: u32 = 10_000;
const CSV_HEADING: &str = "index,row,value,first_total,second_total,winner,best_moves,greedy_regret";

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    /// JSON Lines
    Jsonl,
    /// CSV with a heading, and lists written as in JSON
    Csv,
}

/// A row, or for a game file with several inputs a row for each.
#[derive(Serialize)]
#[serde(untagged)]
enum Start {
    Row(Vec<i64>),
    Rows(Vec<Vec<i64>>),
}

#[derive(Serialize)]
pub(super) struct Record {
    index: u64,
    row: Start,
    value: i64,
    first_total: Option<i64>,
    second_total: Option<i64>,
    winner: Option<&'static str>,
    best_moves: Vec<String>,
    greedy_regret: Option<i64>,
}

pub(super) fn label(client: &Client, ruleset: &Ruleset, puzzles: Vec<Puzzle>) -> Result<Vec<Record>> {
    let every_move =
        ExplainRequest { max_moves: Some(MAX_MOVES), max_rounds: Some(0), omit_text: true, ..Default::default() };
    let request = |puzzle: &Puzzle| ExplainRequest { game: puzzle.game.clone(), ..every_move.clone() };
    let requests: Vec<_> = puzzles.iter().map(request).collect();
    let (mut puzzles, mut records) = (puzzles.into_iter(), Vec::new());
    answers::answer(client, &requests, |answers| {
        answers.into_iter().zip(&mut puzzles).try_for_each(|(answer, puzzle)| {
            let explained = answer.map_err(|error| {
                Failure::new(
                    tonic::Code::from(error.code).into(),
                    format!("puzzle {}: {}", puzzle.index(), error.message),
                )
            })?;
            records.push(Record::new(ruleset, puzzle, explained));
            Ok(())
        })
    })?;
    Ok(records)
}

impl Record {
    fn new(ruleset: &Ruleset, puzzle: Puzzle, explained: ExplainResponse) -> Self {
        let moves = &explained.moves;
        let is_every_move = moves.len() == explained.legal_move_count() as usize;
        // The mildest of the moves with the largest gain, which is the one that the filters judge.
        let greedy = moves.iter().max_by_key(|valued| (valued.gain(), -valued.regret())).filter(|_| is_every_move);
        let best = moves.iter().filter(|valued| valued.optimal());
        let outcome = explained.outcome.unwrap_or_default();
        Self {
            index: puzzle.index(),
            row: match <[_; 1]>::try_from(rows_of(puzzle.game.unwrap_or_default())) {
                Ok([row]) => Start::Row(row),
                Err(rows) => Start::Rows(rows),
            },
            value: outcome.value(),
            first_total: outcome.scores.first().copied(),
            second_total: outcome.scores.get(1).copied(),
            winner: match outcome.winner() {
                Winner::Unspecified => None,
                Winner::First => Some("first"),
                Winner::Second => Some("second"),
                Winner::Draw => Some("draw"),
            },
            best_moves: best.map(|valued| notation::write(ruleset, valued.r#move.as_ref())).collect(),
            greedy_regret: greedy.map(|valued| valued.regret()),
        }
    }

    /// A list is in brackets, so it is text to pandas whatever its length, and never a formula.
    fn in_csv(&self) -> String {
        let Self { index, value, winner, .. } = self;
        let row = match &self.row {
            Start::Row(row) => format!("{row:?}"),
            Start::Rows(rows) => format!("{rows:?}"),
        };
        let [first_total, second_total, greedy_regret] = [self.first_total, self.second_total, self.greedy_regret]
            .map(|number| number.map(|number| number.to_string()).unwrap_or_default());
        let (winner, best_moves) = (winner.unwrap_or_default(), format!("{:?}", self.best_moves).replace('"', "\"\""));
        format!("{index},\"{row}\",{value},{first_total},{second_total},{winner},\"{best_moves}\",{greedy_regret}")
    }
}

pub(super) fn print(out: &mut Output, format: Format, records: Vec<Record>, is_first: bool) -> Result {
    if is_first && matches!(format, Format::Csv) {
        out.line(CSV_HEADING)?;
    }
    records.iter().try_for_each(|record| match format {
        Format::Jsonl => out.json_line(record),
        Format::Csv => out.line(record.in_csv()),
    })
}
