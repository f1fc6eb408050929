//! Cases that show how a solution which has failed goes wrong.

use super::Maker;
use super::different;
use super::pattern::Pattern;
use crate::problems::{Case, Problem};

/// No stage draws from this stream of a seed, or the next.
const STREAM: u64 = 100;
const TINY_VALUE: i64 = 3;

impl Problem {
    /// Up to `count` other cases of the same size. Most are near it or have tiny values, so that some have a
    /// tie which its failure may need, and the rest are random.
    pub(crate) fn cases_like(&self, case: &Case, count: usize, seed: u64) -> Vec<Case> {
        let (maker, size) = (&mut Maker::new(self, seed, STREAM), self.size_of(case));
        let tiny = &mut Maker { largest_value: TINY_VALUE, ..Maker::new(self, seed, STREAM + 1) };
        // The tables of long rows are large, so there are fewer of them.
        let count = if size > self.sizes().least.saturating_add(self.short_sizes()) { count.min(16) } else { count };
        let make = |turn: usize| match turn {
            _ if turn.is_multiple_of(4) => {
                let nudged = (0..2 + turn / 4 % 4).try_fold(case.clone(), |case, _| maker.nudged(&case, 0));
                nudged.filter(|nudged| self.is_fair(nudged))
            }
            _ if turn % 2 == 1 && !self.main_input().is_number() => tiny.redrawn(case, Pattern::Uniform),
            _ if self.inputs().len() > 1 && !self.main_input().is_number() => {
                maker.redrawn(case, Pattern::RANDOM[turn % Pattern::RANDOM.len()])
            }
            _ => maker.varied(size, turn),
        };
        different((0..3 * count).filter_map(make).filter(|other| other != case), count)
    }

    /// A case of about this size, with values from all their range.
    pub(crate) fn typical_case(&self, size: i64, seed: u64) -> Option<Case> {
        Maker::new(self, seed, STREAM).case(size, Pattern::Uniform)
    }
}

impl Maker<'_> {
    /// The case with new values in its rows. Their lengths and its lone numbers stay.
    fn redrawn(&mut self, case: &Case, pattern: Pattern) -> Option<Case> {
        let (problem, mut case) = (self.problem, case.clone());
        for (input, value) in problem.inputs().iter().zip(&mut case.inputs) {
            for row in value.rows_mut() {
                *row = pattern.draw(row.len() as i64, self.values(input), &mut self.random);
            }
        }
        problem.mended(case).filter(|case| problem.is_fair(case))
    }
}
