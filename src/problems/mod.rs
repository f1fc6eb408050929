//! The problems of online judges: each one's game, limits, input and answer.
//!
//! A problem is a game file with a few more keys. The built-in ones are in `files/`, and [`catalogue`] finds them.
//! Everything else here works for any file: reading and writing the judge's formats, answering and dealing. Only the
//! command line's judge needs `trials`, the cases worth trying, and `mistakes`, which imitates wrong solutions.

mod answer;
mod breach;
mod case;
pub(crate) mod catalogue;
mod dealing;
mod format;
mod lone_piles;
#[cfg(feature = "cli")]
mod mistakes;
mod question;
mod reach;
pub(crate) mod released;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod trials;

use std::cell::{OnceCell, RefCell};
use std::cmp::Reverse;
use std::sync::Arc;

pub(crate) use case::{Bounds, Case};
pub(crate) use dealing::Dealer;
pub(crate) use format::ReadCases;
#[cfg(feature = "cli")]
pub(crate) use mistakes::{Mistake, Opening};
pub(crate) use question::Question;
#[cfg(feature = "cli")]
pub(crate) use trials::Stage;

use crate::script::{Input, ProblemKeys, Script, Session};
use crate::solver::{Budget, Kind, Result, Ruleset, Scoring};
use format::Format;
use lone_piles::LonePiles;
use reach::Reach;

/// The most numbers in a row, and the most stones in a pile that is played as a row of ones.
pub(crate) const MAX_STONES: i64 = 10_000_000;

/// One problem, with a Lua state in which its functions run. It serves one command or one call.
pub(crate) struct Problem {
    script: Arc<Script>,
    session: RefCell<Session>,
    format: Format,
    /// The index of the input that can be largest.
    main: usize,
    /// What `game` makes of the example, unless the file has rules of its own.
    built_in: Option<BuiltIn>,
    question: OnceCell<Question>,
    lone_piles: RefCell<LonePiles>,
    reach: Reach,
}

struct BuiltIn {
    ruleset: Ruleset,
    /// The game is `piles`, and each pile is played alone.
    has_lone_piles: bool,
}

/// The first and the second player's final totals. In a one-player game the second is 0.
type Totals = [i64; 2];

impl Problem {
    /// A file with neither `method` nor `layout` is read as a function problem, for which no method can be called.
    pub(crate) fn new(script: Arc<Script>, budget: &mut Budget) -> Result<Self> {
        let mut session = script.session();
        let inputs = script.inputs();
        // Of a row and a number with the same limit, the row leads, as in taking k of n cards.
        let rank = |&index: &usize| (inputs[index].size_bounds().most, !inputs[index].is_number(), Reverse(index));
        let main = (0..inputs.len()).max_by_key(rank).expect("a file has an input");
        let game = script.has("game").then(|| session.built_in_game(script.example(), budget)).transpose()?;
        let built_in = game.map(|(ruleset, row)| {
            let is_lone = script.problem().each_pile || (row.len() == 1 && inputs[main].is_number());
            BuiltIn { has_lone_piles: ruleset.kind() == Kind::Piles && is_lone, ruleset }
        });
        if script.problem().each_pile && !built_in.as_ref().is_some_and(|game| game.has_lone_piles) {
            return Err(script.fault_at_key("each_pile", "`each_pile` needs a `game` that returns \"piles\""));
        }
        Ok(Self {
            format: Format::of(&script)?,
            session: RefCell::new(session),
            main,
            built_in,
            question: OnceCell::new(),
            lone_piles: RefCell::default(),
            reach: Reach::default(),
            script,
        })
    }

    pub(crate) fn script(&self) -> &Arc<Script> {
        &self.script
    }

    /// Such as `leetcode-1563`.
    pub(crate) fn name(&self) -> &str {
        self.script.name()
    }

    /// What its site calls it.
    pub(crate) fn title(&self) -> &str {
        &self.script.description().title
    }

    pub(crate) fn inputs(&self) -> &[Input] {
        self.script.inputs()
    }

    pub(crate) fn keys(&self) -> &ProblemKeys {
        self.script.problem()
    }

    pub(crate) fn example(&self) -> Case {
        Case { inputs: self.script.example().to_vec() }
    }

    /// The built-in game of the example, unless the file has rules of its own.
    pub(crate) fn ruleset(&self) -> Option<&Ruleset> {
        self.built_in.as_ref().map(|game| &game.ruleset)
    }

    /// Whether its game is `piles`, with each pile played alone.
    pub(crate) fn has_lone_piles(&self) -> bool {
        self.built_in.as_ref().is_some_and(|game| game.has_lone_piles)
    }

    fn player_count(&self) -> usize {
        self.script.description().player_count
    }

    /// If not, only the last move counts.
    pub(crate) fn counts_points(&self) -> bool {
        let own_rules = self.script.description().scoring == Scoring::Points;
        self.ruleset().map_or(own_rules, |ruleset| ruleset.presentation().counts_points)
    }
}

fn joined(numbers: &[i64], separator: &str) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
}
