//! The rules as the caller states them.

use std::borrow::Cow;
use std::sync::Arc;

use super::{PileCounts, words};
use crate::solver::ruleset::{parse_list, parse_switch};
use crate::solver::shared::takes;
use crate::solver::{Kind, OptionSpec, Options, Result, Rules};

const fn option(name: &'static str, value: Option<&'static str>, help: &'static str) -> OptionSpec {
    OptionSpec { name, value, help, choices: &[] }
}

pub(super) const SPECS: &[OptionSpec] = &[
    option("min_take", Some("N"), "the fewest stones that a move may take (1 if not set)"),
    option("max_take", Some("N"), "the most stones that a move may take (any number if not set)"),
    option("counts", Some("LIST"), "the only counts that a move may take, such as 1,3,4"),
    option("misere", None, "the last move loses"),
];

/// `None` stands for an option's default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PileOptions {
    pub min_take: Option<u64>,
    pub max_take: Option<u64>,
    /// As they were given, so that puzzles carry the rules as they were asked for.
    pub counts: Vec<u64>,
    pub misere: bool,
    /// These two follow from the rest. They are kept so that making a game costs nothing for a long list of counts.
    pub(super) allowed: PileCounts,
    lists_zero: bool,
}

impl PileOptions {
    pub(crate) fn new(min_take: Option<u64>, max_take: Option<u64>, counts: Vec<u64>, misere: bool) -> Self {
        let allowed = PileCounts::new(min_take.unwrap_or(1), max_take.unwrap_or(u64::MAX), &counts);
        Self { min_take, max_take, lists_zero: counts.contains(&0), counts, misere, allowed }
    }
}

impl Default for PileOptions {
    fn default() -> Self {
        Self::new(None, None, Vec::new(), false)
    }
}

impl Options for Arc<PileOptions> {
    fn kind(&self) -> Kind {
        Kind::Piles
    }

    fn set(&mut self, name: &str, text: &str) -> std::result::Result<(), String> {
        let PileOptions { mut min_take, mut max_take, mut counts, mut misere, .. } = PileOptions::clone(self);
        let count = || text.parse().map_err(|_| format!("a whole number from 1 to {}", u64::MAX));
        match name {
            "min_take" => min_take = Some(count()?),
            "max_take" => max_take = Some(count()?),
            "counts" => counts = parse_list(text)?,
            "misere" => misere = parse_switch(text)?,
            _ => unreachable!("{name} is listed, but cannot be set"),
        }
        *self = Self::new(PileOptions::new(min_take, max_take, counts, misere));
        Ok(())
    }

    fn fault(&self) -> Option<(&'static str, String)> {
        let why = "nim-values solve a game that the last move loses only if every count from 1 up is allowed; \
                   leave out the smallest take and the list of counts, or write a game file";
        let skips_counts = self.min_take > Some(1) || !self.counts.is_empty();
        takes::fault_in_limits(self.min_take, self.max_take, self.lists_zero)
            .or_else(|| (self.misere && skips_counts).then(|| ("misere", why.into())))
    }

    fn title(&self) -> Cow<'static, str> {
        let is_limited = self.min_take > Some(1) || self.max_take.is_some() || !self.counts.is_empty();
        match (is_limited, self.misere) {
            (false, false) => "Nim",
            (false, true) => "Misère Nim",
            (true, false) => "Nim with limited takes",
            (true, true) => "Misère Nim with limited takes",
        }
        .into()
    }

    fn rules_in_words(&self) -> Cow<'static, str> {
        words::rules(self).into()
    }

    fn on_values(&self, sizes: Vec<i64>) -> Result<Arc<dyn Rules>> {
        self.kind().check_len(sizes.len())?;
        super::game(self, sizes)
    }
}
