//! Ways in which solutions go wrong, each imitated so that its wrong answers can be recognised.

pub(super) mod known;
mod style;

use super::piles::totals_of_a_win;
use super::{Answer, Case, Problem, Totals, best_totals};
use crate::{Game, Kind, Move, Ruleset};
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
    /// Answers another question about the right totals.
    Reports(Answer),
}

impl Problem {
    /// The mistakes that go with the game, then those that go with the question.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> {
        let of_the_answer: &[Mistake] = match self.answer {
            _ if self.kind().player_count() == 1 => &[],
            Answer::Value => &[known::REPORTS_THE_TOTAL, known::THIRTY_TWO_BITS],
            Answer::FirstTotal => &[known::REPORTS_THE_LEAD, known::THIRTY_TWO_BITS],
            Answer::Winner { .. } if !self.is_on_a_pile() => {
                &[known::DRAW_WINS, known::DRAW_LOSES, known::ALWAYS_FIRST]
            }
            _ => &[],
        };
        self.game.mistakes.iter().chain(of_the_answer)
    }
}

impl Mistake {
    /// The line that a solution with this mistake prints for the case of this `number`, if the case
    /// is small enough to tell.
    pub(crate) fn answer(&self, problem: &Problem, case: &Case, number: usize) -> Option<String> {
        if problem.size_of(case) > MAX_SIZE {
            return None;
        }
        let rows = if problem.is_on_a_pile() {
            problem.piles_asked(case).ok()?.into_iter().map(|pile| vec![1; pile as usize]).collect()
        } else {
            vec![case.values.clone()]
        };
        let totals: Option<Vec<_>> = rows.into_iter().map(|row| self.totals(problem, row, &case.counts)).collect();
        let answer = if let Imitation::Reports(other) = self.imitation { other } else { problem.answer };
        Some(answer.write(&totals?, number))
    }

    /// The moves that this mistake makes in a game, if it is a way of playing.
    pub(crate) fn moves(&self, game: &Game) -> Option<Vec<Move>> {
        let Imitation::Plays(style) = self.imitation else { return None };
        Some(style.play(game.clone()).ok()?.1)
    }

    fn totals(&self, problem: &Problem, mut stones: Vec<i64>, counts: &[i64]) -> Option<Totals> {
        let solve = |stones| best_totals(&problem.game(stones, counts).ok()?).ok();
        let solve_other = |ruleset, stones| best_totals(&Game::with_rules(ruleset, stones).ok()?).ok();
        let size = stones.len() as i64;
        match self.imitation {
            Imitation::Plays(style) => Some(style.play(problem.game(stones, counts).ok()?).ok()?.0),
            Imitation::Solves(kind, options) => solve_other(Ruleset::new(kind).with_options(options).ok()?, stones),
            Imitation::Rearranges(rearrange) => {
                rearrange(&mut stones);
                solve(stones)
            }
            Imitation::Computes(compute) => Some(compute(&stones, solve(stones.clone())?)),
            Imitation::Guesses(wins) => Some(totals_of_a_win(wins(size, problem.game.takes?.largest(counts)?))),
            Imitation::AvoidsTheLastMove => {
                solve_other(problem.ruleset_for(counts, size).ok()?.with_option("misere", "true").ok()?, stones)
            }
            Imitation::Reports(_) => solve(stones),
        }
    }
}
