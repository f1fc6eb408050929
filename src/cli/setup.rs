//! A game as the user gave it: its rules, and the message that asks about it.

use super::client::Client;
use super::draw::scene::Scene;
use super::failure::Result;
use crate::analysis::Game;
use crate::proto::{self, ReviewRequest, game::Kind as Field};
pub(super) use crate::script::write_rows;
use crate::service::convert::{game_message, game_parts};
use crate::solver::{self, Kind, Ruleset};

pub(super) struct Setup {
    pub ruleset: Ruleset,
    pub game: proto::Game,
}

impl Setup {
    pub(super) fn on_values(ruleset: Ruleset, values: Vec<i64>) -> Self {
        Self { game: game_message(&ruleset, values), ruleset }
    }

    /// `of_a_file` is for a game with rules of its own, whose message does not state them.
    pub(super) fn of_message(game: proto::Game, of_a_file: impl FnOnce() -> Ruleset) -> solver::Result<Self> {
        if matches!(game.kind, Some(Field::Scripted(_))) {
            return Ok(Self { ruleset: of_a_file(), game });
        }
        game_parts(game).map(|(ruleset, values)| Self::on_values(ruleset, values))
    }

    pub(super) fn message(&self) -> Option<proto::Game> {
        Some(self.game.clone())
    }

    /// Whether it has rules of its own, so that only the service knows its positions and moves.
    pub(super) fn is_scripted(&self) -> bool {
        self.ruleset.kind() == Kind::Scripted
    }

    /// A built-in game at its start, to ask about its stones. Only the service solves.
    pub(super) fn opening(&self) -> solver::Result<Game> {
        game_parts(self.game.clone()).and_then(|(ruleset, values)| Game::with_rules(ruleset, values))
    }

    pub(super) fn scene(&self, client: &Client) -> Result<Scene> {
        if !self.is_scripted() {
            return Ok(Scene::of_game(self.opening()?)?);
        }
        let unplayed = client.review(ReviewRequest { game: self.message(), ..Default::default() })?;
        Ok(Scene::of_file(self.ruleset.clone(), unplayed.position.unwrap_or_default().rows))
    }
}

/// A game's row, or a row for each input of a game file.
pub(super) fn rows_of(game: proto::Game) -> Vec<Vec<i64>> {
    match game.kind {
        Some(Field::Scripted(file)) => file.rows.into_iter().map(|row| row.values).collect(),
        _ => Vec::from_iter(game_parts(game).ok().map(|(_, values)| values)),
    }
}
