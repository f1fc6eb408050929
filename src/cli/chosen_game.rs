//! What a game's name stands for, and the game that it makes of the numbers given with it.

use std::sync::Arc;

use super::client::Client;
use super::failure::{Exit, Failure, Result};
use super::setup::{self, Setup};
use crate::problems::MAX_STONES;
use crate::proto::{ReadGameRequest, ScriptInfo};
use crate::script::{Script, Value};
use crate::service::convert::stated_game;
use crate::solver::{self, Argument, Budget, Description, Error, Kind, Reason, Ruleset, Scoring, check_allocatable};

/// A file's `valid` and `game` run before the call, and so outside its deadline: a few seconds at most.
const STATING_STEPS: u64 = 3_000_000_000;

#[derive(Clone)]
pub(super) struct ChosenGame {
    /// As a command names it.
    pub name: String,
    /// Where the rules depend on the inputs, those of the example.
    pub ruleset: Ruleset,
    pub source: Source,
}

#[derive(Clone)]
pub(super) enum Source {
    /// A built-in game, or a released problem on a row.
    BuiltIn,
    /// A released problem on a pile. Programs still get the replies about a row of ones that they were written for,
    /// and `ruleset` holds the house rules for that row.
    PileProblem {
        script: Arc<Script>,
        is_for_a_program: bool,
    },
    File(Arc<Script>),
    /// A game file that only the server has.
    Hosted(Arc<ScriptInfo>),
}

impl ChosenGame {
    pub(super) fn of_file(name: &str, script: Arc<Script>) -> solver::Result<Self> {
        if script.problem().each_pile {
            let message = format!(
                "{name} makes a game of each pile; use `stonewise judge {name}`, or solve one of them as `nim`"
            );
            return Err(Error::new(Reason::UnknownGame, message));
        }
        let ruleset = stated(&script, script.example())?.ruleset;
        Ok(Self { name: name.into(), ruleset, source: Source::File(script) })
    }

    pub(super) fn hosted(file: ScriptInfo, client: &Client) -> Result<Self> {
        let example = setup::write_rows(&setup::rows_of(file.example.clone().unwrap_or_default()));
        let ruleset = read_on_server(&file, example, client)?.ruleset;
        Ok(Self { name: file.name.clone(), ruleset, source: Source::Hosted(file.into()) })
    }

    pub(super) fn is_pile_problem(&self) -> bool {
        matches!(self.source, Source::PileProblem { .. })
    }

    /// Whether the row reader's notes suit these values. They take a long number for stones that were run together,
    /// but one pile may have any size.
    pub(super) fn wants_notes(&self, values: &[i64]) -> bool {
        !self.is_pile_problem() && (self.ruleset.kind() != Kind::Piles || values.len() > 1)
    }

    /// A game file's name, inputs and example.
    pub(super) fn file(&self) -> Option<ScriptInfo> {
        match &self.source {
            Source::File(script) => Some((&**script).into()),
            Source::Hosted(file) => Some(ScriptInfo::clone(file)),
            Source::BuiltIn | Source::PileProblem { .. } => None,
        }
    }

    /// The inputs of a file's example, as text.
    pub(super) fn example(&self) -> Option<String> {
        match &self.source {
            Source::BuiltIn => None,
            Source::PileProblem { script, .. } | Source::File(script) => Some(script.write_arguments(script.example())),
            Source::Hosted(file) => file.example.clone().map(|game| setup::write_rows(&setup::rows_of(game))),
        }
    }

    /// Whether what it starts from is one row of numbers, which can then be read in any way that a row can.
    pub(super) fn takes_one_row(&self) -> bool {
        match &self.source {
            Source::BuiltIn | Source::PileProblem { .. } => true,
            Source::File(script) => matches!(script.inputs(), [row] if !row.is_number() && !row.is_list()),
            Source::Hosted(file) => matches!(&file.inputs[..], [row] if row.lengths.is_some() && row.counts.is_none()),
        }
    }

    /// Where a file's inputs are all numbers, `values` holds one for each.
    pub(super) fn on_values(&self, values: Vec<i64>) -> solver::Result<Setup> {
        match &self.source {
            Source::BuiltIn => Ok(Setup::on_values(self.ruleset.clone(), values)),
            Source::PileProblem { script, is_for_a_program } => self.on_a_pile(script, &values, *is_for_a_program),
            Source::File(script) if script.inputs().iter().all(|input| input.is_number()) => {
                self.on_rows(values.into_iter().map(|number| vec![number]).collect())
            }
            Source::File(_) | Source::Hosted(_) => self.on_rows(vec![values]),
        }
    }

    /// From a row for each input of a file.
    pub(super) fn on_rows(&self, rows: Vec<Vec<i64>>) -> solver::Result<Setup> {
        let script = self.script()?;
        checked(script, &script.inputs_from_rows(rows)?)
    }

    /// From a file's inputs as people write them.
    pub(super) fn on_text(&self, text: &str) -> solver::Result<Setup> {
        match &self.source {
            Source::PileProblem { script, .. } => self.on_values(Value::to_rows(&script.read_inputs(text)?).concat()),
            _ => self.script().and_then(|script| checked(script, &script.read_inputs(text)?)),
        }
    }

    /// As [`Self::on_text`], and also for a file that only the server has.
    pub(super) fn read(&self, text: String, client: &Client) -> Result<Setup> {
        match &self.source {
            Source::Hosted(file) => read_on_server(file, text, client),
            _ => Ok(self.on_text(&text)?),
        }
    }

    /// Adds what else to try where a limit is reached.
    pub(super) fn with_advice(&self, mut failure: Failure) -> Failure {
        if failure.exit == Exit::Limit && matches!(&self.source, Source::File(script) if script.has("shortcut")) {
            failure.message += &format!(". For the answer alone, `stonewise judge {}` needs no search", self.name);
        }
        failure
    }

    fn script(&self) -> solver::Result<&Arc<Script>> {
        let message = match &self.source {
            Source::File(script) => return Ok(script),
            Source::Hosted(_) => format!(
                r#"only the server can read the inputs of {0}; write {{"game": {{"scripted": {{"name": "{0}", "rows": [{{"values": [1,2]}}]}}}}}}"#,
                self.name
            ),
            _ => format!(r#"{} is played on one row; give it as "values""#, self.name),
        };
        Err(Error::new(Reason::MalformedRequest, message))
    }

    fn on_a_pile(&self, script: &Arc<Script>, values: &[i64], is_for_a_program: bool) -> solver::Result<Setup> {
        let row = Argument::Row(self.ruleset.kind());
        let &[size @ 0..=i64::MAX] = values else {
            let message = format!("{} is played on a pile; give one number, its size", self.name);
            return Err(Error::at(Reason::InvalidOption, row, message));
        };
        match is_for_a_program.then(|| ones(size.unsigned_abs())) {
            Some(Ok(ones)) => Ok(Setup::on_values(self.ruleset.clone(), ones)),
            Some(Err(error)) if error.reason() != Reason::RowTooLong => Err(error.moved_to(row)),
            // No release has answered for a pile too large to be a row.
            _ => stated(script, &[Value::Number(size)]),
        }
    }
}

fn budget() -> Budget {
    Budget::new(STATING_STEPS, Budget::DEFAULT_BYTES)
}

fn stated(script: &Arc<Script>, inputs: &[Value]) -> solver::Result<Setup> {
    stated_game(script, inputs, &mut budget()).map(|(ruleset, game)| Setup { ruleset, game })
}

/// The service checks the inputs that it is sent, but a file that names a built-in game sends it none.
fn checked(script: &Arc<Script>, inputs: &[Value]) -> solver::Result<Setup> {
    if script.has("game") {
        script.session().check(inputs, &mut budget())?;
    }
    stated(script, inputs)
}

fn read_on_server(file: &ScriptInfo, text: String, client: &Client) -> Result<Setup> {
    let read = client.read_game(ReadGameRequest { name: file.name.clone(), row: Some(text), ..Default::default() })?;
    let shown = read.presentation.unwrap_or_default();
    let described = |scoring| {
        let (title, rules, player_count) =
            (file.title.clone(), file.rules.clone(), file.player_count.clamp(1, 2) as usize);
        Ruleset::described(Description { title, rules, player_count, scoring, ..Description::default() })
    };
    // The scoring only chooses words here: whether points are shown, and how a move is said to be written.
    let of_a_file = || match described(Scoring::IndependentPiles) {
        _ if shown.counts_points() => described(Scoring::Points),
        of_piles if of_piles.presentation().notation.guide == shown.notation => of_piles,
        _ => described(Scoring::LastMove),
    };
    Ok(Setup::of_message(read.game.unwrap_or_default(), of_a_file)?)
}

/// `--pile N`: one pile, or in a game on a row that many stones of value 1.
pub(super) fn pile(game: &ChosenGame, size: u64) -> Result<Setup> {
    if game.file().is_some() {
        return Err(Failure::bad_input(format!("--pile: {} takes its own inputs; give them instead", game.name)));
    }
    if !game.is_pile_problem() && game.ruleset.kind() != Kind::Piles {
        return Ok(game.on_values(ones(size).map_err(|error| error.moved_to("pile"))?)?);
    }
    let size = size.try_into().map_err(|_| Failure::bad_input("--pile: a pile has at most 10^18 stones"))?;
    Ok(game.on_values(vec![size])?)
}

/// The row that a pile stands for.
fn ones(pile: u64) -> solver::Result<Vec<i64>> {
    if pile <= MAX_STONES as u64 {
        return check_allocatable(pile * size_of::<i64>() as u64).map(|()| vec![1; pile as usize]);
    }
    Err(Error::new(Reason::RowTooLong, format!("the pile has {pile} stones, and the limit is {MAX_STONES}")))
}
