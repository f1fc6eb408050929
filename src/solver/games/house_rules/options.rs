//! The rules as the caller states them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::{HouseRules, presentation, words};
use crate::solver::ruleset::{parse_count, parse_list, parse_switch};
use crate::solver::{Kind, OptionSpec, Options, Presentation, Row, Rules, phrase};

const fn option(name: &'static str, value: &'static str, help: &'static str) -> OptionSpec {
    OptionSpec { name, value: Some(value), help, choices: &[] }
}

const fn switch(name: &'static str, help: &'static str) -> OptionSpec {
    OptionSpec { name, value: None, help, choices: &[] }
}

pub(super) const SPECS: &[OptionSpec] = &[
    OptionSpec {
        choices: &["left", "either", "own"],
        ..option("ends", "ENDS", "where stones are taken from: left (if not set), either, or own for one end each")
    },
    option("min_take", "N", "the fewest stones that a move may take (1 if not set)"),
    option("max_take", "N", "the most stones that a move may take (any number if not set)"),
    option("next_min", "FORMULA", "the fewest after a take of k, such as k or k-1"),
    option("next_max", "FORMULA", "the most after a take of k, such as 2k or k+1"),
    option("counts", "LIST", "the only counts that a move may take, such as 1,3,4"),
    switch("ring", "the stones form a circle, which the first move opens"),
    OptionSpec {
        choices: &["taken", "remaining", "last-move"],
        ..option("scoring", "SCORING", "what counts: taken (if not set), remaining or last-move")
    },
    switch("misere", "points count against their taker, and the last move loses"),
    switch("greedy_first", "the first player must make the move that gains most at once"),
    switch("greedy_second", "the second player must make the move that gains most at once"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ends {
    #[default]
    Left,
    Either,
    /// The first player takes from the left, and the second from the right.
    Own,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scoring {
    #[default]
    Taken,
    Remaining,
    LastMove,
}

/// A limit that follows a take of k: `times × k + plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub times: u32,
    pub plus: i32,
}

impl Formula {
    /// Cannot wrap, as a count has at most 29 bits.
    pub(super) fn after(self, count: usize) -> i64 {
        i64::from(self.times) * count as i64 + i64::from(self.plus)
    }

    /// From `2k+1`, `2*k - 1`, `k` or `3`.
    fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let Some((times, plus)) = text.split_once('k') else {
            return Some(Self { times: 0, plus: text.parse().ok()? });
        };
        let times = match times.trim_end_matches([' ', '*']) {
            "" => 1,
            digits => digits.parse().ok()?,
        };
        let plus = match plus.trim_start().split_at_checked(1) {
            None if plus.is_empty() => 0,
            Some((sign @ ("+" | "-"), digits)) => format!("{sign}{}", digits.trim_start()).parse().ok()?,
            _ => return None,
        };
        Some(Self { times, plus })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.times {
            0 => return write!(f, "{}", self.plus),
            1 => f.write_str("k")?,
            times => write!(f, "{times}k")?,
        }
        if self.plus == 0 { Ok(()) } else { write!(f, "{:+}", self.plus) }
    }
}

/// The only counts that may be taken. Empty if any may.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    /// Kept so that puzzles carry the rules as they were asked for.
    as_given: Vec<u32>,
    rising: Vec<u32>,
}

impl Counts {
    pub(crate) fn new(as_given: Vec<u32>) -> Self {
        let mut rising = as_given.clone();
        rising.sort_unstable();
        rising.dedup();
        Self { as_given, rising }
    }

    pub(crate) fn as_given(&self) -> &[u32] {
        &self.as_given
    }

    /// Each count once.
    pub(super) fn rising(&self) -> &[u32] {
        &self.rising
    }
}

/// `None` stands for an option's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HouseOptions {
    pub ends: Option<Ends>,
    pub min_take: Option<u32>,
    pub max_take: Option<u32>,
    pub next_min: Option<Formula>,
    pub next_max: Option<Formula>,
    pub counts: Counts,
    pub ring: bool,
    pub scoring: Option<Scoring>,
    pub misere: bool,
    /// By player.
    pub greedy: [bool; 2],
}

impl HouseOptions {
    pub(super) fn ends(&self) -> Ends {
        self.ends.unwrap_or_default()
    }

    pub(super) fn scoring(&self) -> Scoring {
        self.scoring.unwrap_or_default()
    }

    /// Whether a board's value depends on who is to move.
    pub(super) fn players_differ(&self) -> bool {
        self.ends() == Ends::Own || self.greedy[0] != self.greedy[1]
    }

    pub(super) fn limits_follow_takes(&self) -> bool {
        self.next_min.is_some() || self.next_max.is_some()
    }
}

impl Options for Arc<HouseOptions> {
    fn kind(&self) -> Kind {
        Kind::HouseRules
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), String> {
        let options = Arc::make_mut(self);
        let formula = || Formula::parse(text).ok_or("a formula in the last take k, such as 2k, k+1 or 3");
        let switch = || parse_switch(text);
        match name {
            "ends" => {
                let choices = [("left", Ends::Left), ("either", Ends::Either), ("own", Ends::Own)];
                options.ends = Some(one_of(text, &choices)?);
            }
            "min_take" => options.min_take = Some(parse_count(text)?),
            "max_take" => options.max_take = Some(parse_count(text)?),
            "next_min" => options.next_min = Some(formula()?),
            "next_max" => options.next_max = Some(formula()?),
            "counts" => options.counts = Counts::new(parse_list(text)?),
            "ring" => options.ring = switch()?,
            "scoring" => {
                let choices =
                    [("taken", Scoring::Taken), ("remaining", Scoring::Remaining), ("last-move", Scoring::LastMove)];
                options.scoring = Some(one_of(text, &choices)?);
            }
            "misere" => options.misere = switch()?,
            "greedy_first" => options.greedy[0] = switch()?,
            "greedy_second" => options.greedy[1] = switch()?,
            _ => unreachable!("{name} is listed, but cannot be set"),
        }
        Ok(())
    }

    fn fault(&self) -> Option<(&'static str, String)> {
        let zero = |name| Some((name, "a move takes at least one stone, so 0 is no count; use 1 or more".to_owned()));
        match (self.min_take, self.max_take) {
            (Some(0), _) => zero("min_take"),
            (_, Some(0)) => zero("max_take"),
            (Some(min), Some(max)) if max < min => {
                Some(("max_take", format!("{max} is under the smallest take; use {min} or more")))
            }
            _ if self.counts.rising().first() == Some(&0) => zero("counts"),
            _ => None,
        }
    }

    fn title(&self) -> Cow<'static, str> {
        if self.ring { "House rules, on a ring" } else { "House rules" }.into()
    }

    fn rules_in_words(&self) -> Cow<'static, str> {
        words::rules(self).into()
    }

    fn recurrence(&self) -> Cow<'static, str> {
        words::recurrence(self).into()
    }

    fn presentation(&self) -> Presentation {
        presentation::of(self)
    }

    fn is_greedy(&self, player: usize) -> bool {
        self.greedy[player]
    }

    fn build(&self, row: Row) -> Arc<dyn Rules> {
        Arc::new(HouseRules { row, options: self.clone() })
    }
}

fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| phrase::is_same_name(name, text));
    found.map(|&(_, value)| value).ok_or_else(|| words::either_of(choices.iter().map(|(name, _)| name)))
}
