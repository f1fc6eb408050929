//! What a picture needs to know of a game besides its rounds.

use crate::analysis::Game;
use crate::proto::Row;
use crate::service::convert;
use crate::solver::{Budget, Kind, Result, Ruleset, phrase};

pub(in crate::cli) struct Scene {
    pub ruleset: Ruleset,
    pub title: String,
    pub stones: Stones,
}

pub(in crate::cli) enum Stones {
    /// Each position is a stretch of this game's row.
    OnARow(Game),
    /// Each position brings its own rows of numbers, and these are the first one's.
    InRows(Vec<Row>),
}

impl Scene {
    /// A built-in game at its start.
    pub(in crate::cli) fn of_game(game: Game) -> Result<Self> {
        let ruleset = game.ruleset().clone();
        let (count, stones) = if ruleset.kind() == Kind::Piles {
            let rows = convert::rows(game.rows(game.position(), &mut Budget::default())?);
            (phrase::counted(game.position().remaining().len(), "pile"), Stones::InRows(rows))
        } else {
            (phrase::counted(game.row().len(), "stone"), Stones::OnARow(game))
        };
        Ok(Self { title: format!("{}: {count}", ruleset.title()), ruleset, stones })
    }

    pub(in crate::cli) fn of_file(ruleset: Ruleset, opening: Vec<Row>) -> Self {
        Self { title: ruleset.title().into(), ruleset, stones: Stones::InRows(opening) }
    }

    pub(in crate::cli) fn on_a_row(&self) -> Option<&Game> {
        if let Stones::OnARow(game) = &self.stones { Some(game) } else { None }
    }
}
