//! What a game says about itself, whatever its row and options.

use std::sync::Arc;

use super::{Presentation, Row, Rules};

pub(crate) struct About {
    pub name: &'static str,
    pub title: &'static str,
    pub rules: &'static str,
    pub recurrence: &'static str,
    pub aliases: &'static [Alias],
    pub options: &'static [OptionSpec],
    pub players: usize,
    pub presentation: Presentation,
    pub example: &'static [i64],
    /// The longest row that can be analysed, whatever its values.
    pub max_len: usize,
    /// What longer rows need, if any are taken.
    pub long_rows: Option<&'static str>,
    /// Makes the rules for a row, with every option at its default.
    pub build: fn(Row) -> Arc<dyn Rules>,
}

/// A public problem that a game answers.
#[derive(Clone, Copy)]
pub(crate) struct Alias {
    pub name: &'static str,
    /// The names and values of the options that it sets.
    pub options: &'static [(&'static str, &'static str)],
}

impl Alias {
    pub(super) const fn plain(name: &'static str) -> Self {
        Self { name, options: &[] }
    }
}

/// One of a game's options, for front ends to offer.
#[cfg_attr(not(feature = "server"), expect(dead_code, reason = "the library reads only its name"))]
pub(crate) struct OptionSpec {
    pub name: &'static str,
    /// A word for its value, such as `N`. `None` if it is only ever `true` or `false`.
    pub value: Option<&'static str>,
    pub help: &'static str,
    /// Its values, the default first, if it has only a few.
    pub choices: &'static [&'static str],
}
