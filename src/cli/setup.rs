//! A game as the user gave it: its rules and its row.

use super::failure::Result;
use crate::analysis::Game;
use crate::proto;
use crate::service::convert::game_message;
use crate::solver::Ruleset;

pub(super) struct Setup {
    pub ruleset: Ruleset,
    pub values: Vec<i64>,
}

impl Setup {
    pub(super) fn message(&self) -> Option<proto::Game> {
        Some(game_message(&self.ruleset, self.values.clone()))
    }

    pub(super) fn into_message(self) -> Option<proto::Game> {
        Some(game_message(&self.ruleset, self.values))
    }

    /// The game at its start, to ask about its stones. Only the service solves.
    pub(super) fn game(&self) -> Result<Game> {
        Ok(Game::with_rules(self.ruleset.clone(), self.values.clone())?)
    }
}
