//! Ways in which solutions go wrong, each imitated so that its wrong answers can be recognised.

mod games;
mod known;
mod openings;
mod style;

use super::answer::best_totals;
use super::released::{house_options, ruleset_with};
use super::{Case, Problem, Question, Totals, joined};
use crate::{Budget, Game, Kind, Move, Ruleset};
pub(crate) use openings::Opening;
use style::Style;

/// Imitations search the game move by move, so they are for short rows and small piles only.
const MAX_SIZE: i64 = 64;

pub(crate) struct Mistake {
    /// Completes "The solution ...".
    pub name: &'static str,
    /// What to do about it.
    pub lesson: &'static str,
    imitation: Imitation,
}

enum Imitation {
    /// Plays the right game in the wrong way.
    Plays(Style),
    /// Solves another game on the same stones.
    Solves(Kind, &'static [(&'static str, &'static str)]),
    /// Solves the right game on rearranged stones.
    Rearranges(fn(&mut [i64])),
    /// Turns the stones and the right totals into its own totals.
    Computes(fn(&[i64], Totals) -> Totals),
    /// Decides who wins a pile from its size and the largest take.
    Guesses(fn(i64, i64) -> bool),
    /// Solves the pile on which the last move loses.
    AvoidsTheLastMove,
    /// Prints another number that follows from the right totals.
    Reports(fn(Totals) -> i64),
}

/// A small game of a built-in kind. A pile is a row of ones, on which the imitations can play.
pub(crate) struct RowGame {
    pub game: Game,
    /// On a pile, the most that a move may take, if that is small.
    largest_take: Option<i64>,
}

impl Problem {
    /// The mistakes that go with the game, then those that go with the question.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> {
        let of_the_game = match self.ruleset() {
            _ if self.has_lone_piles() => games::ON_A_PILE,
            Some(ruleset) if ruleset.kind() == Kind::Piles => &[],
            Some(ruleset) if self.inputs().len() == 1 => games::with_fixed_rules(ruleset),
            Some(_) => games::ON_ANY_ROW,
            None => &[],
        };
        let of_the_answer: &[Mistake] = match self.question() {
            _ if self.player_count() == 1 || !self.counts_points() || self.ruleset().is_none() => &[],
            Question::Value => &[known::REPORTS_THE_TOTAL, known::THIRTY_TWO_BITS],
            Question::FirstTotal => &[known::REPORTS_THE_LEAD, known::THIRTY_TWO_BITS],
            Question::Winner { .. } => &[known::DRAW_WINS, known::DRAW_LOSES, known::ALWAYS_FIRST],
            _ => &[],
        };
        of_the_game.iter().chain(of_the_answer)
    }

    /// The game of a small case, or with `each_pile` its games, as the imitations play them.
    pub(crate) fn row_games(&self, case: &Case) -> Option<Vec<RowGame>> {
        self.ruleset().filter(|_| self.size_of(case) <= MAX_SIZE)?;
        let (ruleset, row) = self.built_in_game(case, &mut Budget::default()).ok()?;
        if !self.has_lone_piles() {
            let game = Game::with_rules(ruleset, row).ok().filter(|game| game.values().len() as i64 <= MAX_SIZE)?;
            return Some(vec![RowGame { game, largest_take: None }]);
        }
        let (mut options, mut largest_take) = (self.options(case).ok()?, None);
        for (_, text) in options.iter_mut().filter(|(name, _)| name == "counts" || name == "max_take") {
            // No imitated pile tells the larger counts apart, and house rules would refuse the largest.
            let counts: Vec<i64> = text.split(',').filter_map(|count| count.parse().ok()).collect();
            largest_take = counts.iter().copied().max().filter(|&largest| largest <= MAX_SIZE);
            *text = joined(&counts.iter().map(|&count| count.min(MAX_SIZE + 1)).collect::<Vec<_>>(), ",");
        }
        let ruleset = ruleset_with(Kind::HouseRules, &house_options(options)).ok()?;
        let on_ones = |&pile: &i64| {
            let ones = (0..=MAX_SIZE).contains(&pile).then(|| vec![1; pile as usize])?;
            Some(RowGame { game: Game::with_rules(ruleset.clone(), ones).ok()?, largest_take })
        };
        row.iter().map(on_ones).collect()
    }
}

impl Mistake {
    /// The line that a solution with this mistake prints for the case of this `number`, if the case
    /// is small enough to tell.
    pub(crate) fn answer(&self, problem: &Problem, case: &Case, number: usize) -> Option<String> {
        let totals: Vec<_> = problem.row_games(case)?.iter().map(|game| self.totals(game)).collect::<Option<_>>()?;
        match self.imitation {
            Imitation::Reports(number) => Some(number(*totals.first()?).to_string()),
            _ => problem.output_for_each(&totals, case, number, &mut Budget::default()).ok(),
        }
    }

    /// The moves that this mistake makes in a game, if it is a way of playing.
    pub(crate) fn moves(&self, game: &Game) -> Option<Vec<Move>> {
        let Imitation::Plays(style) = self.imitation else { return None };
        Some(style.play(game.clone()).ok()?.1)
    }

    fn totals(&self, RowGame { game, largest_take }: &RowGame) -> Option<Totals> {
        let solve =
            |ruleset, stones| best_totals(&Game::with_rules(ruleset, stones).ok()?, &mut Budget::default()).ok();
        let (ruleset, mut stones) = (game.ruleset().clone(), game.values());
        match self.imitation {
            Imitation::Plays(style) => Some(style.play(game.clone()).ok()?.0),
            Imitation::Solves(kind, options) => solve(Ruleset::new(kind).with_options(options).ok()?, stones),
            Imitation::Rearranges(rearrange) => {
                rearrange(&mut stones);
                solve(ruleset, stones)
            }
            Imitation::Computes(compute) => Some(compute(&stones, solve(ruleset, stones.clone())?)),
            Imitation::Guesses(wins) => Some(if wins(stones.len() as i64, (*largest_take)?) { [1, 0] } else { [0, 1] }),
            Imitation::AvoidsTheLastMove => solve(ruleset.with_option("misere", "true").ok()?, stones),
            Imitation::Reports(_) => solve(ruleset, stones),
        }
    }
}
