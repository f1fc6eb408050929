//! Makes single cases within a problem's limits, from a seed.

use super::pattern::{Pattern, between, nearest_zero};
use crate::analysis::Random;
use crate::problems::{Bounds, Case, Problem};
use crate::script::{Input, Value};

pub(in crate::problems) struct Maker<'a> {
    pub problem: &'a Problem,
    pub random: Random,
    /// No value is further than this from 0, unless its range demands it or it is the main input.
    pub largest_value: i64,
    /// Values come from here, as far as their own ranges allow.
    pub wanted: Bounds,
}

impl<'a> Maker<'a> {
    pub(in crate::problems) fn new(problem: &'a Problem, seed: u64, stream: u64) -> Self {
        let wanted = Bounds { least: i64::MIN, most: i64::MAX };
        Self { problem, random: Random::new(seed, stream), largest_value: problem.reach.value, wanted }
    }

    /// Within the ranges, though `valid` may refuse it.
    pub(in crate::problems) fn unmended(&mut self, size: i64, pattern: Pattern) -> Case {
        let problem = self.problem;
        let make = |(index, input)| match index == problem.main {
            true => self.main_input(input, size, pattern),
            false => self.other_input(input, size, pattern),
        };
        Case { inputs: problem.inputs().iter().enumerate().map(make).collect() }
    }

    pub(in crate::problems) fn values(&self, input: &Input) -> Bounds {
        let allowed = nearest_zero(input.value_bounds(), self.largest_value);
        Bounds { least: allowed.nearest(self.wanted.least), most: allowed.nearest(self.wanted.most) }
    }

    fn main_input(&mut self, input: &Input, size: i64, pattern: Pattern) -> Value {
        if input.is_number() { Value::Number(size) } else { self.rows(input, size, self.values(input), pattern) }
    }

    /// The other inputs grow with the main one. One with the same limit is often bounded by it, as k by a row's length.
    fn other_input(&mut self, input: &Input, size: i64, pattern: Pattern) -> Value {
        let (main, values) = (self.problem.main_input(), self.values(input));
        let is_largest = size == self.problem.sizes().most;
        let within_size = values.up_to(size);
        if input.is_number() {
            return Value::Number(match (pattern, self.random.below(4)) {
                (Pattern::Ones | Pattern::Lowest | Pattern::Highest, _) | (_, 0) => {
                    pattern.draw(1, values, &mut self.random)[0]
                }
                (_, 1) => Pattern::Small.draw(1, values, &mut self.random)[0],
                _ => Pattern::Uniform.draw(1, within_size, &mut self.random)[0],
            });
        }
        let sizes = input.size_bounds();
        // Beside a pile a row is usually its counts, and many of those would make nearly every pile a win.
        let most = if main.is_number() { 2 + size.max(0).isqrt() } else { size + size / 2 };
        let len = match self.random.below(2) {
            _ if main.is_number() && most >= sizes.most => sizes.most,
            _ if !main.is_number() && (is_largest || pattern == Pattern::Ones) => size,
            0 if !main.is_number() => size,
            _ => between(sizes.least, sizes.nearest(most), &mut self.random),
        };
        let is_bounded = main.is_number() && input.values.end() == main.values.end();
        self.rows(input, sizes.nearest(len), if is_bounded { within_size } else { values }, pattern)
    }

    /// A row or a list of rows that holds `size` numbers, or as near to that as its ranges allow.
    fn rows(&mut self, input: &Input, size: i64, values: Bounds, pattern: Pattern) -> Value {
        let (Some(counts), Some(lengths)) = (input.count_bounds(), input.length_bounds()) else {
            return Value::Row(pattern.draw(size, values, &mut self.random));
        };
        let fewest = counts.nearest((size as u64).div_ceil(lengths.most.max(1) as u64) as i64);
        let most = counts.nearest(size / lengths.least.max(1)).max(fewest);
        let count = if pattern == Pattern::Highest { most } else { between(fewest, most, &mut self.random) };
        let mut left = size;
        let row = |later: i64| {
            // The later rows must be able to hold what this one leaves.
            let least = lengths.nearest(left.saturating_sub(later.saturating_mul(lengths.most)));
            let most = lengths.nearest((left - later * lengths.least).min(2 * left / (later + 1))).max(least);
            let len = between(least, most, &mut self.random);
            left -= len;
            pattern.draw(len, values, &mut self.random)
        };
        Value::Rows((0..count).rev().map(row).collect())
    }
}
