//! Game files for users of the library.

use std::path::Path;
use std::sync::Arc;

use super::{Printing, Script, Value};
use crate::analysis::Game;
use crate::solver::{Budget, Description, Result};

/// A game's rules, stated in Lua. Cheap to clone. It needs the feature `script`.
///
/// # Examples
///
/// ```
/// use stonewise::{Budget, GameFile};
///
/// let file = GameFile::from_text("any-stone.lua", r#"
///     return {
///       title = "Any stone",
///       rules = "Take any stone, and score it.",
///       inputs = { row("stones", { 1, 12 }, { 1, 100 }) },
///       example = { { 3, 9, 4 } },
///       moves = function(stones)
///         for i, stone in ipairs(stones) do
///           local rest = { table.unpack(stones) }
///           table.remove(rest, i)
///           move(i, rest, stone)
///         end
///       end,
///     }
/// "#)?;
/// let budget = &mut Budget::default();
/// assert_eq!(file.game(vec![vec![5, 1, 7]], budget)?.solve(budget)?.outcome.value, 3);
/// # Ok::<(), stonewise::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameFile(Arc<Script>);

impl GameFile {
    /// Reads and checks a file. What it prints goes to standard error.
    ///
    /// # Errors
    ///
    /// [`Reason::ScriptFailed`](crate::Reason::ScriptFailed), which names the file and the line.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        Script::read(path.as_ref(), Printing::StandardError).map(Self)
    }

    /// Checks a file's text. `file_name` is for messages, and what the file prints goes nowhere.
    ///
    /// # Errors
    ///
    /// As [`GameFile::read`].
    pub fn from_text(file_name: &str, text: &str) -> Result<Self> {
        Script::load(file_name.trim_end_matches(".lua"), file_name, text).map(Self)
    }

    /// Its title, its rules in words, and how it is played.
    pub fn description(&self) -> &Description {
        self.0.description()
    }

    /// Its example, as [`GameFile::game`] takes it.
    pub fn example(&self) -> Vec<Vec<i64>> {
        Value::to_rows(self.0.example())
    }

    /// Searches the whole game that starts from these inputs: a row for each, with a number as a row of one.
    ///
    /// # Errors
    ///
    /// [`Reason::InvalidOption`](crate::Reason::InvalidOption) if the file does not accept the inputs, and otherwise as
    /// [`Game::search`].
    pub fn game(&self, rows: Vec<Vec<i64>>, budget: &mut Budget) -> Result<Game> {
        self.0.game(&self.0.inputs_from_rows(rows)?, budget)
    }
}
