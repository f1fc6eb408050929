//! Reads the moves of a request's short form: in the game's notation, or as the values that they took.

use prost::Message;

use super::short_form::{Moves, check_moves};
use crate::analysis::Game;
use crate::cli::moves_input::{READING_STEPS, value_of};
use crate::cli::notation;
use crate::cli::setup::Setup;
use crate::proto;
use crate::schema::ListLimits;
use crate::solver::{Argument, Budget, Error, Reason, Result, Ruleset, check_allocatable};
use crate::text::headroom::Headroom;

#[derive(Default)]
pub(super) struct Played {
    pub moves: Vec<proto::Move>,
    /// Why the move after them could not be read.
    pub fault: Option<Error>,
    pub note: Option<String>,
}

/// As for `--moves`, numbers are the values taken where a number is no move.
pub(super) fn read(given: &Moves, setup: &Setup, limits: ListLimits) -> Result<Played> {
    let ruleset = &setup.ruleset;
    let are_values = given.words().next().is_some()
        && given.words().all(|word| value_of(word).is_some())
        && !notation::has_bare_counts(ruleset);
    if !are_values {
        return in_notation(given, ruleset, limits);
    }
    let (mut values, mut headroom) = (Vec::new(), Headroom::default());
    for value in given.words().filter_map(value_of) {
        check_moves(values.len(), limits)?;
        headroom.push(&mut values, value)?;
    }
    // A value takes a byte or more of the message.
    check_allocatable((setup.game.encoded_len().min(limits.values) * size_of::<i64>()) as u64)?;
    taking(&values, &setup.opening()?)
}

fn in_notation(given: &Moves, ruleset: &Ruleset, limits: ListLimits) -> Result<Played> {
    let (mut played, mut headroom) = (Played::default(), Headroom::default());
    for (index, word) in given.words().enumerate() {
        check_moves(index, limits)?;
        match notation::parse(ruleset, word) {
            Ok(parsed) => headroom.push(&mut played.moves, parsed)?,
            Err(why) => {
                played.fault = Some(Error::at(Reason::IllegalMove, Argument::Move(index), why));
                break;
            }
        }
    }
    Ok(played)
}

fn taking(values: &[i64], game: &Game) -> Result<Played> {
    let reading = match game.moves_taking(values, &mut Budget::new(READING_STEPS, Budget::DEFAULT_BYTES)) {
        Ok(reading) => reading,
        Err(error) => {
            let Some(&Argument::Move(index)) = error.argument() else {
                let message = "there are too many moves to find these by their values; write the moves out";
                return Err(Error::at(error.reason(), "moves", message));
            };
            return Ok(Played { fault: Some(error), ..taking(&values[..index], game)? });
        }
    };
    let note = reading.doubtful.map(|index| {
        let (value, chosen) = (values[index], game.ruleset().write_move(reading.moves[index]));
        format!("moves[{index}] can take {value} in more than one way, and is read as {chosen}; write the moves out")
    });
    Ok(Played { moves: reading.moves.into_iter().map(Into::into).collect(), fault: None, note })
}
