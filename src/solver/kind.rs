//! The catalogue of games.

use std::sync::Arc;

use super::games::{merge_left, split_row, take_ends, take_growing, take_left, trim_ends};
use super::{Error, Reason, Result, Row, Rules, phrase};

/// One of the games. All but [`Kind::SplitRow`] have two players who alternate, each maximising
/// their own total minus the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Stone Game V: cut the row, score the lighter part and play on with it.
    SplitRow,
    /// Coins in a Line II: take 1 to `max_take` stones (2 by default) from the left.
    TakeLeft,
    /// Coins in a Line III: take one stone from either end.
    TakeEnds,
    /// Stone Game II: take 1 to 2M stones from the left, M being the largest take so far.
    TakeGrowing,
    /// Stone Game VII: remove a stone from either end and score those that remain.
    TrimEnds,
    /// Stone Game VIII: merge the leftmost stones and score the result.
    MergeLeft,
}

/// A public problem that a game answers.
#[derive(Clone, Copy)]
pub(crate) struct Alias {
    pub name: &'static str,
    pub max_take: Option<u32>,
}

impl Alias {
    pub(super) const fn plain(name: &'static str) -> Self {
        Self { name, max_take: None }
    }
}

/// The facts about a game that do not depend on a row.
pub(crate) struct About {
    pub name: &'static str,
    pub title: &'static str,
    pub rules: &'static str,
    pub recurrence: &'static str,
    pub aliases: &'static [Alias],
    pub players: usize,
    /// The game is over when no more than this many stones remain.
    pub final_len: usize,
    /// `None` in games without that option.
    pub default_max_take: Option<usize>,
    pub example: &'static [i64],
    /// The longest row that every method takes, whatever its values.
    pub max_len: usize,
    /// What longer rows need, if any are taken.
    pub long_rows: Option<&'static str>,
    /// Makes the rules from a row and `max_take`.
    pub build: fn(Row, usize) -> Arc<dyn Rules>,
}

impl Kind {
    /// Every game.
    pub const ALL: &'static [Self] =
        &[Self::SplitRow, Self::TakeLeft, Self::TakeEnds, Self::TakeGrowing, Self::TrimEnds, Self::MergeLeft];

    pub(crate) fn about(self) -> &'static About {
        match self {
            Self::SplitRow => &split_row::ABOUT,
            Self::TakeLeft => &take_left::ABOUT,
            Self::TakeEnds => &take_ends::ABOUT,
            Self::TakeGrowing => &take_growing::ABOUT,
            Self::TrimEnds => &trim_ends::ABOUT,
            Self::MergeLeft => &merge_left::ABOUT,
        }
    }

    /// The game's name in the API, such as `split_row`.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    pub(crate) fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.iter().copied().find(|kind| kind.name() == name);
        found.ok_or_else(|| {
            let message = format!("{} is not a game; use one of {}", phrase::quoted(name), Self::names());
            Error::at(Reason::UnknownGame, "kind", message)
        })
    }

    pub(crate) fn names() -> String {
        Self::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ")
    }

    /// The path of one of this game's fields in a request.
    pub(crate) fn field(self, name: &str) -> String {
        format!("game.{}.{name}", self.name())
    }

    /// The longest row that any method takes.
    pub(crate) fn max_long_len(self) -> usize {
        if self.about().long_rows.is_some() { Row::MAX_LEN } else { self.about().max_len }
    }

    /// Refuses a row that no method takes.
    pub(crate) fn check_len(self, len: usize) -> Result<()> {
        self.check_len_within(len, self.max_long_len(), None)
    }

    /// Refuses a row that only the game's short cut for long rows could take.
    pub(super) fn check_table_len(self, len: usize) -> Result<()> {
        self.check_len_within(len, self.about().max_len, self.about().long_rows)
    }

    fn check_len_within(self, len: usize, limit: usize, exception: Option<&str>) -> Result<()> {
        if len <= limit {
            return Ok(());
        }
        let exception = exception.map(|text| format!(". {text}")).unwrap_or_default();
        let message = format!("the row has {len} stones, and the limit for {} is {limit}{exception}", self.name());
        Err(Error::at(Reason::RowTooLong, self.field("values"), message))
    }

    /// The `max_take` in force, or 0 in games without that option.
    pub(crate) fn check_max_take(self, max_take: Option<usize>) -> Result<usize> {
        let message = match (self.about().default_max_take, max_take) {
            (default, None) => return Ok(default.unwrap_or(0)),
            (Some(_), Some(chosen @ 1..)) => return Ok(chosen),
            (Some(default), Some(_)) => format!("0 allows no move; use 1 or more, or leave it out for {default}"),
            (None, Some(chosen)) => format!("{chosen} was given, but {} has no such option; leave it out", self.name()),
        };
        Err(Error::at(Reason::InvalidOption, self.field("max_take"), message))
    }

    pub(crate) fn rules(self, values: Vec<i64>, max_take: Option<usize>) -> Result<Arc<dyn Rules>> {
        let max_take = self.check_max_take(max_take)?;
        self.check_len(values.len())?;
        Ok((self.about().build)(Row::new(self, values)?, max_take))
    }
}
