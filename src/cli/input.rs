//! The game, the row and the moves that most commands take.

use clap::Args;

use super::failure::{Failure, Result};
use super::game_name::GameChoice;
use super::notation;
use super::row_input::RowInput;
use crate::proto;
use crate::service::convert::game_message;
use crate::solver::Kind;

#[derive(Args)]
pub(super) struct GameInput {
    #[command(flatten)]
    pub choice: GameChoice,
    #[command(flatten)]
    pub row: RowInput,
}

#[derive(Args)]
pub(super) struct PositionInput {
    #[command(flatten)]
    game: GameInput,
    /// The moves played so far, such as 3L,1R (split-row), L,R (take-ends, trim-ends) or 2,1 (the others)
    #[arg(short, long, num_args = 1..)]
    moves: Vec<String>,
}

/// A game as the user gave it.
pub(super) struct Setup {
    pub kind: Kind,
    pub max_take: Option<u32>,
    pub values: Vec<i64>,
}

impl Setup {
    pub(super) fn message(&self) -> Option<proto::Game> {
        Self { values: self.values.clone(), ..*self }.into_message()
    }

    pub(super) fn into_message(self) -> Option<proto::Game> {
        Some(game_message(self.kind, self.values, self.max_take))
    }
}

impl PositionInput {
    pub(super) fn read(&self) -> Result<(Setup, Vec<proto::Move>)> {
        let words = self.moves.iter().flat_map(|list| notation::words(list)).zip(1..);
        let moves = words.map(|(word, number)| {
            let parsed = notation::parse(self.game.choice.kind(), word);
            parsed.map_err(|why| Failure::bad_input(format!("move {number}: {why}")))
        });
        let moves = moves.collect::<Result<_>>()?;
        Ok((self.game.read()?, moves))
    }
}

impl GameInput {
    pub(super) fn read(&self) -> Result<Setup> {
        Ok(Setup { kind: self.choice.kind(), max_take: self.choice.max_take()?, values: self.row.read()? })
    }
}
