//! Cases on which a small fault changes the answer.

use super::Maker;
use super::pattern::{Pattern, between};
use crate::problems::{Case, Question};
use crate::script::Value;

/// How many changes are tried to bring a row nearer to a draw, or to a loss.
const NUDGES: usize = 8;
/// How many rows are tried for one whose last stone matters.
const ROW_SEARCH: usize = 16;
const FLAT_SEARCH: usize = 15;
/// The patterns of a row and of its last stone.
const FLAT_ROWS: [[Pattern; 2]; 3] =
    [[Pattern::Ones, Pattern::Small], [Pattern::Highest, Pattern::Small], [Pattern::Ones, Pattern::Highest]];
/// How far below a pile one that loses is looked for, unless each takes a search.
const LOSS_SEARCH: i64 = 1_000;

impl Maker<'_> {
    /// A random case: if one is soon found, a row whose answer changes without its last stone, so that
    /// a table that is one too short shows.
    pub(super) fn decided_at_the_end(&mut self, size: i64) -> Option<Case> {
        let problem = self.problem;
        let matters = |case: &Case| {
            let mut shorter = case.clone();
            shorter.inputs[problem.main].rows_mut().last_mut().map(Vec::pop);
            problem.trial_answer(case) != problem.trial_answer(&shorter)
        };
        let tries =
            if problem.main_input().is_number() || problem.is_searched() { 0 } else { ROW_SEARCH + FLAT_SEARCH };
        let make = |turn: usize| {
            if turn >= ROW_SEARCH {
                return self.flat_but_for_the_last(size, FLAT_ROWS[turn % FLAT_ROWS.len()]);
            }
            let case = self.case(size, Pattern::Uniform)?;
            Some(if problem.has_close_scores() { case } else { self.closer(case) })
        };
        (0..tries).filter_map(make).find(matters).or_else(|| self.case(size, Pattern::Uniform))
    }

    /// For games in which nearly every long random row has one answer.
    fn flat_but_for_the_last(&mut self, size: i64, [flat, end]: [Pattern; 2]) -> Option<Case> {
        let (problem, mut case) = (self.problem, self.case(size, flat)?);
        let last = case.inputs[problem.main].rows_mut().last_mut()?.last_mut()?;
        *last = end.draw(1, self.values(problem.main_input()), &mut self.random)[0];
        problem.allows(&case).then_some(case)
    }

    /// Where only the winner is asked for, most random cases have one answer whatever the solution
    /// gets wrong. This moves a game for points towards a draw, and any other to a nearby one that loses.
    pub(super) fn closer(&mut self, case: Case) -> Case {
        let problem = self.problem;
        match problem.question() {
            Question::Winner { .. } if problem.keys().each_pile => case,
            Question::Winner { .. } if problem.has_close_scores() => {
                (0..NUDGES).fold(case, |case, _| self.nearer_a_draw(&case).unwrap_or(case))
            }
            Question::Winner { first, .. } => self.not_won(&case, first).unwrap_or(case),
            _ => case,
        }
    }

    /// The case or one like it, whose answer is not the first player's word.
    fn not_won(&mut self, case: &Case, win: &str) -> Option<Case> {
        let (problem, size) = (self.problem, self.problem.size_of(case));
        let is_wanted = |case: &Case| problem.trial_answer(case).is_some_and(|answer| answer != win);
        if is_wanted(case) {
            return Some(case.clone());
        }
        if !problem.main_input().is_number() {
            let first = self.random.below(Pattern::BALANCED.len() as u64) as usize;
            let like_it = |turn: usize| match turn % 2 {
                0 => self.within_limits(size, Pattern::BALANCED[(first + turn / 2) % Pattern::BALANCED.len()]),
                _ => self.nudged(case, 0),
            };
            return (0..NUDGES).filter_map(like_it).find(|case| is_wanted(case) && problem.is_fair(case));
        }
        let reach = if problem.is_searched() { NUDGES as i64 } else { LOSS_SEARCH };
        let smaller = |size: i64| {
            let mut case = case.clone();
            case.inputs[problem.main] = Value::Number(size);
            problem.mended(case)
        };
        let sizes = problem.sizes().nearest(size.saturating_sub(reach))..size;
        sizes.rev().filter_map(smaller).find(is_wanted).filter(|case| problem.is_fair(case))
    }

    /// The case with one stone changed by about the winner's lead, if that lessens the lead.
    fn nearer_a_draw(&mut self, case: &Case) -> Option<Case> {
        let problem = self.problem;
        let lead = |case: &Case| problem.trial_totals(case).map(|[first, second]| first.abs_diff(second));
        let before = lead(case)?;
        let nudged = self.nudged(case, before.min(i64::MAX as u64 - 1) as i64)?;
        (problem.is_fair(&nudged) && lead(&nudged)? < before).then_some(nudged)
    }

    /// The case with one stone of its main input raised or lowered by about `change`.
    pub(super) fn nudged(&mut self, case: &Case, change: i64) -> Option<Case> {
        let (mut nudged, values) = (case.clone(), self.values(self.problem.main_input()));
        let place = self.random.below(self.problem.size_of(case).max(1) as u64) as usize;
        let stone = nudged.inputs[self.problem.main].rows_mut().iter_mut().flatten().nth(place)?;
        let change = (change + between(-1, 1, &mut self.random)) * [-1, 1][self.random.below(2) as usize];
        *stone = values.nearest(stone.saturating_add(change));
        self.problem.mended(nudged)
    }
}
