//! Makes single cases within a problem's limits, from a seed.

use super::shape::{Shape, between};
use crate::analysis::Random;
use crate::problems::piles::Wins;
use crate::problems::{Case, Problem};

/// How many changes are tried to bring a row nearer to a draw.
const NUDGES: usize = 8;
/// How many rows are tried for one whose last stone matters.
const ROW_SEARCH: usize = 16;
/// How far below a pile one that loses is looked for.
const LOSS_SEARCH: i64 = 1_000;

pub(super) struct Maker<'a> {
    pub problem: &'a Problem,
    random: Random,
}

impl<'a> Maker<'a> {
    pub(super) fn new(problem: &'a Problem, seed: u64, stream: u64) -> Self {
        Self { problem, random: Random::new(seed, stream) }
    }

    /// A row of this length and shape, or a pile of this size with counts of this shape. It is
    /// changed a little where the limits demand that, and is `None` if that is not enough.
    pub(super) fn case(&mut self, size: i64, shape: Shape) -> Option<Case> {
        let case = if self.problem.is_on_a_pile() {
            Case { values: self.piles(size), counts: self.counts(size, shape) }
        } else {
            Case::of(shape.draw(size, self.problem.limits.values_in_a_row_of(size), &mut self.random))
        };
        self.mended(case)
    }

    /// A random case whose shape changes with the `turn`. Every other one is a close game.
    pub(super) fn varied(&mut self, size: i64, turn: usize) -> Option<Case> {
        let case = self.case(size, Shape::RANDOM[turn % Shape::RANDOM.len()])?;
        Some(if self.random.below(2) == 0 { self.closer(case) } else { case })
    }

    /// A random case: if one is soon found, a row whose answer changes without its last stone, so that
    /// a table that is one too short shows.
    pub(super) fn decided_at_the_end(&mut self, size: i64) -> Option<Case> {
        let problem = self.problem;
        let answer = |row: &[i64]| problem.solve_row(row).ok().map(|totals| problem.answer.write(&[totals], 1));
        let matters = |case: &Case| answer(&case.values) != answer(&case.values[..case.values.len() - 1]);
        let tries = if problem.is_on_a_pile() { 0 } else { ROW_SEARCH };
        let found = (0..tries).filter_map(|_| self.case(size, Shape::Uniform)).find(matters);
        found.or_else(|| self.case(size, Shape::Uniform))
    }

    /// Where only the winner is asked for, most random cases have one answer whatever the solution
    /// gets wrong. This moves a row towards a draw, and a pile down to one that loses.
    pub(super) fn closer(&mut self, case: Case) -> Case {
        match self.problem {
            problem if !problem.answer.is_about_the_winner() => case,
            problem if problem.is_on_a_pile() => self.losing_pile(&case).unwrap_or(case),
            _ => (0..NUDGES).fold(case, |case, _| self.nudged(&case).unwrap_or(case)),
        }
    }

    fn losing_pile(&self, case: &Case) -> Option<Case> {
        let (mut case, pile) = (case.clone(), case.values[0]);
        let wins = Wins::up_to(pile, self.problem, &case.counts).ok()?;
        case.values[0] = ((pile - LOSS_SEARCH).max(1)..=pile).rev().find(|&smaller| !wins.at(smaller))?;
        self.mended(case)
    }

    /// The row with one stone changed by about the winner's lead, if that lessens the lead.
    fn nudged(&mut self, case: &Case) -> Option<Case> {
        let problem = self.problem;
        let lead = |case: &Case| problem.solve_row(&case.values).ok().map(|[first, second]| (first - second).abs());
        let (before, mut nudged) = (lead(case)?, case.clone());
        let stone = &mut nudged.values[self.random.below(case.values.len() as u64) as usize];
        let change = (before + between(-1, 1, &mut self.random)) * [-1, 1][self.random.below(2) as usize];
        *stone = (*stone + change).clamp(problem.limits.values.low, problem.limits.values.high);
        self.mended(nudged).filter(|nudged| lead(nudged).is_some_and(|after| after < before))
    }

    /// As many piles as the limits allow at this size, the first of them the largest.
    fn piles(&mut self, size: i64) -> Vec<i64> {
        let len = self.problem.limits.len;
        let mut piles = Shape::Uniform.draw(size.clamp(len.low, len.high), 1..=size, &mut self.random);
        piles[0] = size;
        piles
    }

    /// Few for a small pile, since many would make nearly every pile a win.
    fn counts(&mut self, pile: i64, shape: Shape) -> Vec<i64> {
        let limits = &self.problem.limits;
        if limits.counts.high == 0 {
            return Vec::new();
        }
        let most = (2 + pile.isqrt()).min(limits.counts.high);
        let len = if most == limits.counts.high { most } else { between(limits.counts.low, most, &mut self.random) };
        let largest = limits.largest_count(pile);
        let mut counts = shape.draw(len, 1..=largest, &mut self.random);
        // Repeats are dropped later, which must leave enough.
        for index in 1..limits.counts.low as usize {
            while counts[..index].contains(&counts[index]) {
                counts[index] = counts[index] % largest + 1;
            }
        }
        counts
    }

    fn mended(&self, mut case: Case) -> Option<Case> {
        self.problem.limits.mend(&mut case);
        self.problem.allows(&case).then_some(case)
    }
}
