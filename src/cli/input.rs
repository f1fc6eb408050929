//! The game, what it starts from, and the moves that most commands take.

use std::io::{self, IsTerminal};

use clap::Args;

use super::chosen_game::{self, ChosenGame, Source};
use super::client::Client;
use super::failure::Result;
use super::game_name::{Audience, GameChoice};
use super::moves_input::MovesInput;
use super::output;
use super::row_input::RowInput;
use super::setup::{self, Setup};
use super::spelling::flag;
use crate::proto;
use crate::solver::Kind;

#[derive(Args)]
pub(super) struct GameInput {
    #[command(flatten)]
    pub choice: GameChoice,
    #[command(flatten)]
    pub row: RowInput,
    /// Play on one pile of N stones, instead of giving values. In a game on a row, each has the value 1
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
    /// Reads the position and gives it to `command`, to whose failure it adds any other way to the answer.
    pub(super) fn pass_to(
        &self,
        client: &Client,
        audience: Audience,
        command: impl FnOnce(Setup, Vec<proto::Move>) -> Result,
    ) -> Result {
        let named = self.game.choice.find(client, audience)?;
        let setup = self.game.read(&named, client)?;
        let moves = self.moves.read(&setup)?;
        command(setup, moves).map_err(|failure| named.with_advice(failure))
    }
}

impl GameInput {
    pub(super) fn has_row(&self) -> bool {
        !self.row.values.is_empty() || self.row.file.is_some() || self.pile.is_some()
    }

    pub(super) fn read(&self, game: &ChosenGame, client: &Client) -> Result<Setup> {
        if let Some(size) = self.pile {
            return chosen_game::pile(game, size);
        }
        if let Some(example) = game.example().filter(|_| !self.has_row() && io::stdin().is_terminal()) {
            return on_example(game, example, client);
        }
        if !game.takes_one_row() {
            return game.read(self.row.read_text()?, client);
        }
        if let Some(name) = self.choice.options.lone_list_entry().filter(|_| self.row.values.len() > 1) {
            let flag = flag(name);
            output::tell(&format!(
                "note: {flag} has one entry, and the other numbers are stones; list more with commas"
            ));
        }
        let values = self.row.read(|values| game.wants_notes(values))?;
        if matches!(game.source, Source::Hosted(_)) {
            return game.read(setup::write_rows(&[values]), client);
        }
        let ignores_values = game.ruleset.kind() == Kind::HouseRules && !game.ruleset.presentation().counts_points;
        if ignores_values && matches!(game.source, Source::BuiltIn) && values.iter().any(|&value| value != 1) {
            output::tell(
                "note: only the last move counts here, so the values are ignored and each is one stone; if they are \
                 the sizes of piles, the game is `nim`",
            );
        }
        Ok(game.on_values(values)?)
    }
}

pub(super) fn on_example(game: &ChosenGame, example: String, client: &Client) -> Result<Setup> {
    output::tell(&format!("note: no inputs were given, so this is the example: {example}"));
    game.read(example, client)
}
