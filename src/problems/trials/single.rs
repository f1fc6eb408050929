//! Single cases that are fair to try on a solution.

use super::{Maker, Pattern};
use crate::problems::{Case, Problem};
use crate::solver::Budget;

impl Pattern {
    pub(super) const EDGES: [Self; 9] = [
        Self::Ones,
        Self::Highest,
        Self::Lowest,
        Self::Alternating,
        Self::Spike,
        Self::Mirrored,
        Self::Rising,
        Self::Falling,
        Self::Extremes,
    ];

    /// A prime number of them, so that they do not fall into step with the sizes.
    pub(super) const RANDOM: [Self; 11] = [
        Self::Small,
        Self::Uniform,
        Self::Medium,
        Self::Skewed,
        Self::Small,
        Self::High,
        Self::Spike,
        Self::Low,
        Self::Small,
        Self::Uniform,
        Self::Skewed,
    ];

    /// Those on which the second player often wins a game of piles.
    pub(super) const BALANCED: [Self; 3] = [Self::Cancelling, Self::Even, Self::Paired];
}

impl Maker<'_> {
    /// A case of this size, or the nearest that there may be, whose values have this pattern. It is changed a little
    /// where the limits demand that, and is `None` if that is not enough.
    pub(super) fn case(&mut self, size: i64, pattern: Pattern) -> Option<Case> {
        let case = self.within_limits(self.problem.sizes().nearest(size), pattern)?;
        self.problem.is_fair(&case).then_some(case)
    }

    /// As [`Self::case`], but it may be too much for search.
    pub(super) fn within_limits(&mut self, size: i64, pattern: Pattern) -> Option<Case> {
        self.problem.mended(self.unmended(size, pattern))
    }

    /// A random case whose pattern changes with the `turn`. Every other one is a close game.
    pub(super) fn varied(&mut self, size: i64, turn: usize) -> Option<Case> {
        let case = self.case(size, Pattern::RANDOM[turn % Pattern::RANDOM.len()])?;
        Some(if self.random.below(2) == 0 { self.closer(case) } else { case })
    }

    /// As often an even draw as one with any number of digits.
    pub(super) fn size_up_to(&mut self, most: i64) -> i64 {
        let pattern = [Pattern::Uniform, Pattern::Skewed][self.random.below(2) as usize];
        pattern.draw(1, self.problem.sizes().up_to(most), &mut self.random)[0]
    }
}

impl Problem {
    /// A fault in `valid` counts as a yes here. Answering the case then reports it.
    pub(super) fn keeps_limits(&self, case: &Case) -> bool {
        !matches!(self.breach(case, &mut Budget::default()), Ok(Some(_)))
    }

    /// The case itself, or else after the fewest repairs that bring it within the limits.
    pub(crate) fn mended(&self, case: Case) -> Option<Case> {
        self.mended_until(case, |case| self.keeps_limits(case))
    }
}
