//! ReadGame: a game, a row and moves as people write them.

use crate::analysis::check_list;
use crate::proto::{self, GameOption, ReadGameRequest, ReadGameResponse};
use crate::service::census::GROWTH;
use crate::service::{Limits, convert};
use crate::solver::{Argument, Budget, Error, Notation, Reason, Result, Ruleset, phrase};
use crate::text::row::{self, Remark, Remedy, Row, RowError};

const STEPS_PER_BYTE: u64 = 40;

pub(crate) fn read_game(request: ReadGameRequest, limits: &Limits, budget: &mut Budget) -> Result<ReadGameResponse> {
    let option_bytes: usize = request.options.iter().map(|option| option.value.len()).sum();
    budget.spend((option_bytes + request.row().len() + request.moves.len()) as u64 * STEPS_PER_BYTE)?;
    // A list of counts is held twice, and a count takes two bytes of text at the least.
    budget.reserve_beside_tables::<u32>(GROWTH * option_bytes)?;

    let ruleset = ruleset(&request.name, &request.options)?;
    let Row { values, notes } = stones(&request, limits, budget)?;
    Ok(ReadGameResponse {
        moves: moves(&ruleset, &request.moves, limits, budget)?,
        game: Some(convert::game_message(&ruleset, values)),
        notes: notes.iter().map(in_fields).collect(),
        presentation: Some((&ruleset).into()),
        judge_output: String::new(),
    })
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
    let count = check_list("moves", Notation::words(text).count(), limits.max_moves)?;
    budget.reserve_beside_tables::<proto::Move>(GROWTH * count)?;
    let notation = ruleset.presentation().notation;
    let parse =
        |(index, word)| notation.parse(word).map_err(|why| Error::at(Reason::IllegalMove, Argument::Move(index), why));
    Notation::words(text).enumerate().map(|numbered| parse(numbered).map(Into::into)).collect()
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
