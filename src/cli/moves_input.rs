//! The moves played so far: in the game's notation, or as the values that they took.

use clap::Args;

use super::failure::{Exit, Failure, Result};
use super::setup::Setup;
use super::{notation, output};
use crate::analysis::Game;
use crate::proto;
use crate::service::convert;
use crate::solver::{Budget, Reason};
use crate::text::move_list;

/// Reading moves happens before the call, and so outside its deadline: about a second, and a moment for a mere hint.
pub(super) const READING_STEPS: u64 = 1_000_000_000;
const HINT_STEPS: u64 = 10_000_000;

#[derive(Args)]
#[group(id = "played", multiple = false)]
pub(super) struct MovesInput {
    /// The moves played so far, such as 3L,1R or L,R or 2,1; `stonewise games` shows each game's notation
    #[arg(short, long, num_args = 1.., allow_negative_numbers = true)]
    moves: Vec<String>,
    /// The same as the value that each move took, such as 8,5,11; for several stones, their sum
    #[arg(long, num_args = 1.., value_name = "VALUES", allow_negative_numbers = true)]
    taken: Vec<String>,
}

fn budget(steps: u64) -> Budget {
    Budget::new(steps, Budget::DEFAULT_BYTES)
}

fn words(lists: &[String]) -> Vec<&str> {
    lists.iter().flat_map(|list| move_list::words(list)).collect()
}

/// The error is the index of a word that is no number.
fn numbers(words: &[&str]) -> std::result::Result<Vec<i64>, usize> {
    words.iter().enumerate().map(|(index, word)| value_of(word).ok_or(index)).collect()
}

/// The value that a move took, if `word` is a whole number.
pub(super) fn value_of(word: &str) -> Option<i64> {
    word.replace('−', "-").parse().ok()
}

impl MovesInput {
    pub(super) fn read(&self, setup: &Setup) -> Result<Vec<proto::Move>> {
        if setup.is_scripted() {
            if !self.taken.is_empty() {
                return Err(Failure::bad_input("--taken: this game's moves have names; give them with --moves"));
            }
            return all_of(words(&self.moves).iter().map(|word| notation::parse(&setup.ruleset, word)));
        }
        if !self.taken.is_empty() {
            let words = words(&self.taken);
            let values = numbers(&words).map_err(|index| {
                let word = crate::solver::phrase::quoted(words[index]);
                Failure::bad_input(format!("--taken: {word} is not a whole number; give values, such as 8,5,11"))
            })?;
            return moves_taking(setup, &values);
        }
        let words = words(&self.moves);
        let parsed = words.iter().map(|word| notation::parse(&setup.ruleset, word));
        let Some(values) = numbers(&words).ok().filter(|values| !values.is_empty()) else { return all_of(parsed) };
        if !notation::has_bare_counts(&setup.ruleset) {
            output::tell("note: in this game a number is no move, so --moves is read as the values taken");
            return moves_taking(setup, &values);
        }
        all_of(parsed).and_then(|moves| check_legal(setup, moves)).map_err(|mut failure| {
            if setup.opening().is_ok_and(|game| game.moves_taking(&values, &mut budget(HINT_STEPS)).is_ok()) {
                failure.message += ". These numbers do fit as the values taken; if they are, write --taken";
            }
            failure
        })
    }
}

fn all_of(parsed: impl Iterator<Item = std::result::Result<proto::Move, String>>) -> Result<Vec<proto::Move>> {
    let numbered = parsed.zip(1..);
    numbered.map(|(mv, number)| mv.map_err(|why| Failure::bad_input(format!("move {number}: {why}")))).collect()
}

/// Any other fault is left for the service to find.
fn check_legal(setup: &Setup, moves: Vec<proto::Move>) -> Result<Vec<proto::Move>> {
    let budget = &mut budget(HINT_STEPS);
    let play = |mut game: Game| moves.iter().try_for_each(|mv| game.propose(convert::proposal(mv), budget).map(drop));
    match setup.opening().and_then(play) {
        Err(error) if error.reason() == Reason::IllegalMove => Err(error.into()),
        _ => Ok(moves),
    }
}

fn moves_taking(setup: &Setup, values: &[i64]) -> Result<Vec<proto::Move>> {
    let reading = match setup.opening()?.moves_taking(values, &mut budget(READING_STEPS)) {
        Err(error) if matches!(error.reason(), Reason::WorkLimit | Reason::MemoryLimit) => {
            let message = "there are too many moves to find these by their values; write them out with --moves";
            return Err(Failure::new(Exit::Limit, message));
        }
        reading => reading?,
    };
    if let Some(index) = reading.doubtful {
        let (number, value, chosen) = (index + 1, values[index], setup.ruleset.write_move(reading.moves[index]));
        output::tell(&format!(
            "note: move {number} can take {value} in more than one way, and is read as {chosen}; write the moves \
             out with --moves for another"
        ));
    }
    Ok(reading.moves.into_iter().map(Into::into).collect())
}
