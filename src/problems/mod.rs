//! The public problems: each one's game, limits, input and answer.
//!
//! A problem is data, in [`catalogue`]. Everything else here works for any of them: reading and
//! writing the judge's formats, answering, choosing cases worth trying and imitating known mistakes.

mod answer;
mod catalogue;
mod format;
mod games;
mod limits;
mod mistakes;
mod piles;
#[cfg(test)]
mod tests;
mod trials;

pub(crate) use answer::Answer;
pub(crate) use catalogue::ALL;
pub(crate) use format::{Input, Method};
pub(crate) use mistakes::Mistake;
pub(crate) use piles::ones;
pub(crate) use trials::Stage;

use crate::solver::{Result, check_allocatable};
use crate::{Budget, Game, Kind, Ruleset};
use limits::Limits;
use piles::Takes;

/// The most stones in a row, or in a pile whose results are not known to repeat.
const MAX_STONES: i64 = 10_000_000;

/// One problem of an online judge.
pub(crate) struct Problem {
    /// Such as `leetcode-1563`.
    pub name: &'static str,
    /// What its site calls it.
    pub title: &'static str,
    game: PosedGame,
    pub limits: Limits,
    pub input: Input,
    pub answer: Answer,
    /// A short row within the limits, or the sizes of the piles.
    pub example: &'static [i64],
}

/// A game as one or more problems pose it.
struct PosedGame {
    kind: Kind,
    options: &'static [(&'static str, &'static str)],
    /// `Some` if it is played on a pile, whose stones are all worth 1.
    takes: Option<Takes>,
    mistakes: &'static [Mistake],
}

/// What a problem gives one line of output for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    /// The row, or the sizes of the piles.
    pub values: Vec<i64>,
    /// How many stones a move may take, where the input says so.
    pub counts: Vec<i64>,
}

/// The first and the second player's final totals. In a one-player game the second is 0.
type Totals = [i64; 2];

impl Case {
    fn of(values: Vec<i64>) -> Self {
        Self { values, counts: Vec::new() }
    }

    fn largest_value(&self) -> i64 {
        self.values.iter().copied().max().unwrap_or(0)
    }
}

impl Problem {
    pub(crate) fn kind(&self) -> Kind {
        self.game.kind
    }

    pub(crate) fn is_on_a_pile(&self) -> bool {
        self.game.takes.is_some()
    }

    pub(crate) fn has_fixed_rules(&self) -> bool {
        self.game.takes != Some(Takes::Given)
    }

    /// The game with its options, or `None` where the input supplies the counts.
    pub(crate) fn ruleset(&self) -> Option<Ruleset> {
        self.has_fixed_rules().then(|| self.ruleset_for(&[], MAX_STONES).expect("the catalogue's options are valid"))
    }

    /// The options of the game on up to `stones` stones, with the `counts` of a case.
    pub(crate) fn options(&self, counts: &[i64], stones: i64) -> Vec<(&'static str, String)> {
        let fixed = self.game.options.iter().map(|&(name, value)| (name, value.to_owned()));
        self.game.takes.map(|takes| takes.option(counts, stones)).into_iter().chain(fixed).collect()
    }

    fn ruleset_for(&self, counts: &[i64], stones: i64) -> Result<Ruleset> {
        let options = self.options(counts, stones);
        options.iter().try_fold(Ruleset::new(self.kind()), |ruleset, (name, value)| ruleset.with_option(name, value))
    }

    /// The game on a row or a pile of ones, with the `counts` of a case.
    pub(crate) fn game(&self, stones: Vec<i64>, counts: &[i64]) -> Result<Game> {
        Game::with_rules(self.ruleset_for(counts, stones.len() as i64)?, stones)
    }

    /// The game's name and options as a line for people.
    pub(crate) fn game_in_words(&self) -> String {
        let fixed = self.game.options.iter().map(|(name, value)| format!("{name} {value}"));
        let options = self.game.takes.map(Takes::in_words).into_iter().chain(fixed);
        [self.kind().name().to_owned()].into_iter().chain(options).collect::<Vec<_>>().join(", ")
    }

    /// What the problem asks for, as a phrase.
    pub(crate) fn answer_in_words(&self) -> String {
        self.answer.in_words(self.kind().about().players)
    }

    /// The judge's line of output for each of the `cases` of one input, or why there is none.
    pub(crate) fn answers<'a>(&'a self, cases: &'a [Case]) -> impl Iterator<Item = Result<String>> + 'a {
        let mut piles = piles::Solved::new(self, cases);
        cases.iter().zip(1..).map(move |(case, number)| {
            let totals = if self.is_on_a_pile() { piles.totals(case)? } else { vec![self.solve_row(&case.values)?] };
            Ok(self.answer.write(&totals, number))
        })
    }

    fn solve_row(&self, values: &[i64]) -> Result<Totals> {
        check_allocatable(size_of_val(values) as u64)?;
        best_totals(&self.game(values.to_vec(), &[])?)
    }

    /// The length of a case's row, or the size of its largest pile.
    pub(crate) fn size_of(&self, case: &Case) -> i64 {
        if self.is_on_a_pile() { case.largest_value() } else { case.values.len() as i64 }
    }

    /// The sizes that a case may have.
    pub(crate) fn sizes(&self) -> std::ops::RangeInclusive<i64> {
        if self.is_on_a_pile() { self.limits.values.range() } else { self.limits.len.range() }
    }
}

fn best_totals(game: &Game) -> Result<Totals> {
    let scores = game.solve(&mut Budget::default())?.outcome.scores;
    Ok([scores[0], scores.get(1).copied().unwrap_or(0)])
}

fn joined(numbers: &[i64], separator: &str) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
}
