//! A game by any name that the command line takes, before it has its inputs.

use std::path::Path;
use std::sync::Arc;

use crate::analysis::Game;
use crate::script::{Printing, Script, built_in};
use crate::solver::{Budget, Error, Kind, Reason, Result, Ruleset, phrase};

/// A built-in game with its options, or a file.
#[derive(Clone, Debug)]
pub struct GameMaker(Source);

#[derive(Clone, Debug)]
enum Source {
    /// `is_fixed` if the name sets options, which then cannot be changed.
    Row {
        ruleset: Ruleset,
        is_fixed: bool,
    },
    /// A released problem on one pile, which may have any size.
    Pile(Arc<Script>),
    File(Arc<Script>),
}

/// What an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputShape {
    /// One integer.
    Number,
    /// A list of them.
    Row,
    /// A list of such lists.
    Rows,
}

impl GameMaker {
    /// By the name of a game, an alias or a built-in problem.
    pub fn find(name: &str, budget: &mut Budget) -> Result<Self> {
        if let Ok(ruleset) = name.parse() {
            return Ok(Self::on_a_row(ruleset));
        }
        let Some(script) = built_in::script(name) else {
            let (name, games) = (phrase::quoted(name), Kind::names());
            let message =
                format!("{name} is not a game; use one of {games}, a problem's name or the path of a .lua file");
            return Err(Error::new(Reason::UnknownGame, message));
        };
        Ok(match script.inputs() {
            [input] if built_in::RELEASED.contains(&script.name()) => match input.lengths {
                Some(_) => Self::on_a_row(script.session().built_in_game(script.example(), budget)?.0),
                None => Self(Source::Pile(script)),
            },
            _ => Self(Source::File(script)),
        })
    }

    fn on_a_row(ruleset: Ruleset) -> Self {
        Self(Source::Row { is_fixed: ruleset != Ruleset::new(ruleset.kind()), ruleset })
    }

    /// As [`GameFile::read`](crate::GameFile::read).
    pub fn read(path: &Path) -> Result<Self> {
        Script::read(path, Printing::StandardError).map(Source::File).map(Self)
    }

    /// As [`GameFile::from_text`](crate::GameFile::from_text).
    pub fn from_text(file_name: &str, text: &str) -> Result<Self> {
        Script::load(file_name, file_name, text).map(Source::File).map(Self)
    }

    /// The text of its file, if it is one.
    pub fn text(&self) -> Option<&str> {
        if let Source::File(script) = &self.0 { Some(script.text()) } else { None }
    }

    /// Its rules, if a row alone makes the game.
    pub fn ruleset(&self) -> Option<&Ruleset> {
        if let Source::Row { ruleset, .. } = &self.0 { Some(ruleset) } else { None }
    }

    /// The name and shape of each input. There is at least one.
    pub fn inputs(&self) -> Vec<(String, InputShape)> {
        let (Source::Pile(script) | Source::File(script)) = &self.0 else {
            return vec![("values".into(), InputShape::Row)];
        };
        let inputs = script.inputs().iter().map(|input| match (&input.lengths, &input.counts) {
            (None, _) => (input.name.clone(), InputShape::Number),
            (_, None) => (input.name.clone(), InputShape::Row),
            _ => (input.name.clone(), InputShape::Rows),
        });
        inputs.collect()
    }

    /// As [`Ruleset::with_option`].
    pub fn with_option(self, name: &str, value: &str) -> Result<Self> {
        let refuse = |why: String| Err(Error::at(Reason::InvalidOption, name.to_owned(), why));
        let Source::Row { ruleset: before, is_fixed } = self.0 else {
            let inputs: Vec<_> = self.inputs().into_iter().map(|(name, _)| name).collect();
            return refuse(format!("this game has no options, and no such input; it takes {}", inputs.join(", ")));
        };
        let ruleset = before.clone().with_option(name, value)?;
        if is_fixed && ruleset != before {
            return refuse(format!("this name has rules of its own; name the game {} to choose them", ruleset.kind()));
        }
        Ok(Self(Source::Row { ruleset, is_fixed }))
    }

    /// The game that starts from these inputs, which are given as to [`GameFile::game`](crate::GameFile::game).
    pub fn game(&self, rows: &[Vec<i64>], budget: &mut Budget) -> Result<Game> {
        match &self.0 {
            Source::Row { ruleset, .. } => {
                // With room for the last of the sums that the row becomes.
                let mut values = Vec::with_capacity(rows.iter().map(Vec::len).sum::<usize>() + 1);
                rows.iter().for_each(|row| values.extend_from_slice(row));
                Game::with_rules(ruleset.clone(), values)
            }
            Source::Pile(script) => {
                let (ruleset, piles) =
                    script.session().built_in_game(&script.inputs_from_rows(rows.to_vec())?, budget)?;
                Game::with_rules(ruleset, piles)
            }
            Source::File(script) => script.game(&script.inputs_from_rows(rows.to_vec())?, budget),
        }
    }
}
