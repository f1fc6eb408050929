//! The options by name, as a [`Ruleset`](crate::Ruleset) lists, sets and describes them.

use std::borrow::Cow;
use std::sync::Arc;

use super::options::{Ends, Formula, HouseOptions, HouseScoring, TakeCounts};
use super::{HouseRules, presentation, words};
use crate::solver::ruleset::{parse_count, parse_list, parse_switch};
use crate::solver::shared::takes;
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
            "counts" => options.counts = TakeCounts::new(parse_list(text)?),
            "ring" => options.ring = switch()?,
            "scoring" => {
                let choices = [
                    ("taken", HouseScoring::Taken),
                    ("remaining", HouseScoring::Remaining),
                    ("last-move", HouseScoring::LastMove),
                ];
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
        let lists_zero = self.counts.rising().first() == Some(&0);
        takes::fault_in_limits(self.min_take.map(u64::from), self.max_take.map(u64::from), lists_zero)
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

    #[cfg(feature = "cli")]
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
