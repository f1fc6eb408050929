//! ReadGame: a game, a row and moves as people write them.

use std::sync::Arc;

use super::read_problem::read_problem;
use crate::proto::{self, GameOption, ReadGameRequest, ReadGameResponse};
use crate::script::Script;
use crate::service::census::GROWTH;
use crate::service::limits::check_list;
use crate::service::{Call, Limits, Service, convert};
use crate::solver::{Argument, Budget, Error, Reason, Result, Ruleset, phrase};
use crate::text::move_list;
use crate::text::row::{self, Remark, Remedy, Row, RowError};

const STEPS_PER_BYTE: u64 = 40;

pub(crate) fn read_game(request: ReadGameRequest, call: &Arc<Call>, budget: &mut Budget) -> Result<ReadGameResponse> {
    let service = call.service();
    let limits = service.limits();
    let option_bytes: usize = request.options.iter().map(|option| option.value.len()).sum();
    budget.spend((option_bytes + request.row().len() + request.moves.len()) as u64 * STEPS_PER_BYTE)?;
    // A list of counts is held twice, and a count takes two bytes of text at the least.
    budget.reserve_beside_tables::<u32>(GROWTH * option_bytes)?;

    let (ruleset, read) = if !request.problem.is_empty() {
        refuse_if_set(&request, !request.name.is_empty(), "a problem takes only its input")?;
        read_problem(&request, service, budget)?
    } else if let Some(script) = file_named(&request.name, service) {
        refuse_if_set(&request, false, "a game file takes only its inputs")?;
        let (ruleset, game) = of_a_file(&script, &request, budget)?;
        (ruleset, ReadGameResponse { game: Some(game), ..Default::default() })
    } else {
        let ruleset = ruleset(&request.name, &request.options)?;
        let Row { values, notes } = stones(&request, limits, budget)?;
        let (game, notes) = (Some(convert::game_message(&ruleset, values)), notes.iter().map(in_fields).collect());
        (ruleset, ReadGameResponse { game, notes, ..Default::default() })
    };
    Ok(ReadGameResponse {
        moves: moves(&ruleset, &request.moves, limits, budget)?,
        presentation: Some((&ruleset).into()),
        ..read
    })
}

/// A problem's name that is an alias of a game stands for that game, on any row.
fn file_named(name: &str, service: &Service) -> Option<Arc<Script>> {
    if name.parse::<Ruleset>().is_ok() { service.scripts().hosted(name) } else { service.scripts().get(name) }
}

/// Refuses the fields that only a built-in game on a row has.
fn refuse_if_set(request: &ReadGameRequest, has_a_stray_name: bool, why: &str) -> Result<()> {
    let fields = [
        ("name", has_a_stray_name),
        ("options[0]", !request.options.is_empty()),
        ("count_first", request.count_first),
        ("column", !request.column.is_empty()),
    ];
    let Some((field, _)) = fields.into_iter().find(|&(_, is_set)| is_set) else { return Ok(()) };
    Err(Error::at(Reason::InvalidOption, field, format!("{why}; leave this out")))
}

/// With no `row`, the game has no inputs yet, and is shown as the file's example is.
fn of_a_file(script: &Arc<Script>, request: &ReadGameRequest, budget: &mut Budget) -> Result<(Ruleset, proto::Game)> {
    let Some(text) = &request.row else {
        let ruleset = match script.has("game") {
            true => script.session().built_in_game(script.example(), budget)?.0,
            false => Ruleset::described(script.description().clone()),
        };
        return Ok((ruleset, convert::scripted_message(script.name(), &[])));
    };
    // A value takes two bytes of text at the least, and a row one of these marks. Both are held twice.
    let rows = text.bytes().filter(|byte| b"/\n[{(".contains(byte)).count();
    budget.reserve_beside_tables::<i64>(2 * GROWTH * text.len().div_ceil(2))?;
    budget.reserve_beside_tables::<[Vec<i64>; 2]>(2 * GROWTH * rows)?;
    let inputs = script.read_inputs(text).and_then(|inputs| script.session().check(&inputs, budget).map(|()| inputs));
    let in_row = |error: Error| if error.field().is_some() { error.moved_to("row") } else { error };
    inputs.and_then(|inputs| convert::stated_game(script, &inputs, budget)).map_err(in_row)
}

fn ruleset(name: &str, options: &[GameOption]) -> Result<Ruleset> {
    let blame = |index: usize, error: Error| error.moved_to(format!("options[{index}]"));
    let mut ruleset: Ruleset = name.parse().map_err(|error: Error| error.moved_to("name"))?;
    for (index, option) in options.iter().enumerate() {
        ruleset = ruleset.with_option(&option.name, &option.value).map_err(|error| blame(index, error))?;
    }
    ruleset.check(|_, name| name.into()).map_err(|error| {
        let is_at_fault =
            |option: &GameOption| error.field().is_some_and(|name| phrase::is_same_name(name, &option.name));
        match options.iter().rposition(is_at_fault) {
            Some(index) => blame(index, error),
            None => error.moved_to("options"),
        }
    })?;
    Ok(ruleset)
}

fn stones(request: &ReadGameRequest, limits: &Limits, budget: &mut Budget) -> Result<Row> {
    let Some(text) = &request.row else { return Ok(Row { values: Vec::new(), notes: Vec::new() }) };
    budget.reserve_beside_tables::<i64>(GROWTH * text.len().div_ceil(2).min(row::MAX_VALUES))?;
    let column = Some(request.column.as_str()).filter(|column| !column.is_empty());
    let row = row::read(text.as_bytes(), row::Options { count_first: request.count_first, column });
    let row = row.map_err(|error| match error {
        RowError::Unclear(fault) => Error::at(Reason::InvalidOption, "row", in_fields(&fault)),
        RowError::Io(cause) => Error::at(Reason::InvalidOption, "row", cause.to_string()),
        RowError::TooLong(why) => Error::at(Reason::RowTooLong, "row", why),
    })?;
    if row.values.len() > limits.max_values {
        let message = format!("{} stones are too many; the limit is {}", row.values.len(), limits.max_values);
        return Err(Error::at(Reason::RowTooLong, "row", message));
    }
    Ok(row)
}

fn moves(ruleset: &Ruleset, text: &str, limits: &Limits, budget: &mut Budget) -> Result<Vec<proto::Move>> {
    let count = check_list("moves", move_list::words(text).count(), limits.max_moves)?;
    budget.reserve_beside_tables::<proto::Move>(GROWTH * count)?;
    let notation = ruleset.presentation().notation;
    let parse =
        |(index, word)| notation.parse(word).map_err(|why| Error::at(Reason::IllegalMove, Argument::Move(index), why));
    move_list::words(text).enumerate().map(|numbered| parse(numbered).map(Into::into)).collect()
}

/// `remark`, with the fields that read the text in another way.
fn in_fields(remark: &Remark) -> String {
    let remedy = match remark.remedy {
        None => "",
        Some(Remedy::CountFirst) => "; turn on count_first if it is a count",
        Some(Remedy::NoCountFirst) => ", or turn off count_first",
        Some(Remedy::PickColumn) => "; in a table, name a column",
        Some(Remedy::SeveralRows) => "; give one row, or name a column",
    };
    format!("{remark}{remedy}")
}
