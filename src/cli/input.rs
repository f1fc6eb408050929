//! The game, the row and the moves that most commands take.

use clap::Args;

use super::failure::Result;
use super::game_name::GameChoice;
use super::moves_input::MovesInput;
use super::output;
use super::row_input::RowInput;
use super::setup::Setup;
use super::spelling::flag;
use crate::{problems, proto};

#[derive(Args)]
pub(super) struct GameInput {
    #[command(flatten)]
    pub choice: GameChoice,
    #[command(flatten)]
    pub row: RowInput,
    /// Play on N stones of value 1, instead of giving a row
    #[arg(long, value_name = "N", conflicts_with_all = ["values", "file"])]
    pile: Option<u64>,
}

#[derive(Args)]
pub(super) struct PositionInput {
    #[command(flatten)]
    pub game: GameInput,
    #[command(flatten)]
    moves: MovesInput,
}

impl PositionInput {
    pub(super) fn read(&self) -> Result<(Setup, Vec<proto::Move>)> {
        let setup = self.game.read()?;
        let moves = self.moves.read(&setup)?;
        Ok((setup, moves))
    }
}

impl GameInput {
    pub(super) fn has_row(&self) -> bool {
        !self.row.values.is_empty() || self.row.file.is_some() || self.pile.is_some()
    }

    pub(super) fn read(&self) -> Result<Setup> {
        let ruleset = self.choice.ruleset()?;
        if let Some(name) = self.choice.options.lone_list_entry().filter(|_| !self.row.values.is_empty()) {
            let flag = flag(name);
            output::tell(&format!(
                "note: {flag} has one entry, and the other numbers are stones; list more with commas"
            ));
        }
        let values = match self.pile {
            Some(size) => problems::ones(size).map_err(|error| error.moved_to("pile"))?,
            None => self.row.read(&self.choice.game)?,
        };
        Ok(Setup { ruleset, values })
    }
}
