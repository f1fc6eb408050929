//! Makes single cases within a problem's limits, from a seed.

use super::shape::{Shape, between, nearest_zero};
use crate::analysis::Random;
use crate::problems::{Bounds, Case, Problem};
use crate::script::{Input, Value};

pub(super) struct Maker<'a> {
    pub problem: &'a Problem,
    pub random: Random,
    /// No value is further than this from 0, unless its range demands it or it is the main input.
    pub largest_value: i64,
    /// Values come from here, as far as their own ranges allow.
    pub wanted: Bounds,
}

impl<'a> Maker<'a> {
    pub(super) fn new(problem: &'a Problem, seed: u64, stream: u64) -> Self {
        let wanted = Bounds { least: i64::MIN, most: i64::MAX };
        Self { problem, random: Random::new(seed, stream), largest_value: problem.reach.value, wanted }
    }

    /// A case of this size, or the nearest that there may be, whose values have this shape. It is changed a little
    /// where the limits demand that, and is `None` if that is not enough.
    pub(super) fn case(&mut self, size: i64, shape: Shape) -> Option<Case> {
        let case = self.within_limits(self.problem.sizes().nearest(size), shape)?;
        self.problem.is_fair(&case).then_some(case)
    }

    /// As [`Self::case`], but it may be too much for search.
    pub(super) fn within_limits(&mut self, size: i64, shape: Shape) -> Option<Case> {
        self.problem.mended(self.unmended(size, shape))
    }

    /// Within the ranges, though `valid` may refuse it.
    pub(super) fn unmended(&mut self, size: i64, shape: Shape) -> Case {
        let problem = self.problem;
        let make = |(index, input)| match index == problem.main {
            true => self.main_input(input, size, shape),
            false => self.other_input(input, size, shape),
        };
        Case { inputs: problem.inputs().iter().enumerate().map(make).collect() }
    }

    /// A random case whose shape changes with the `turn`. Every other one is a close game.
    pub(super) fn varied(&mut self, size: i64, turn: usize) -> Option<Case> {
        let case = self.case(size, Shape::RANDOM[turn % Shape::RANDOM.len()])?;
        Some(if self.random.below(2) == 0 { self.closer(case) } else { case })
    }

    /// As often an even draw as one with any number of digits.
    pub(super) fn size_up_to(&mut self, most: i64) -> i64 {
        let shape = [Shape::Uniform, Shape::Skewed][self.random.below(2) as usize];
        shape.draw(1, self.problem.sizes().up_to(most), &mut self.random)[0]
    }

    pub(super) fn values(&self, input: &Input) -> Bounds {
        let allowed = nearest_zero(input.value_bounds(), self.largest_value);
        Bounds { least: allowed.nearest(self.wanted.least), most: allowed.nearest(self.wanted.most) }
    }

    fn main_input(&mut self, input: &Input, size: i64, shape: Shape) -> Value {
        if input.is_number() { Value::Number(size) } else { self.rows(input, size, self.values(input), shape) }
    }

    /// The other inputs grow with the main one. One with the same limit is often bounded by it, as k by a row's length.
    fn other_input(&mut self, input: &Input, size: i64, shape: Shape) -> Value {
        let (main, values) = (self.problem.main_input(), self.values(input));
        let is_largest = size == self.problem.sizes().most;
        let within_size = values.up_to(size);
        if input.is_number() {
            return Value::Number(match (shape, self.random.below(4)) {
                (Shape::Ones | Shape::Lowest | Shape::Highest, _) | (_, 0) => {
                    shape.draw(1, values, &mut self.random)[0]
                }
                (_, 1) => Shape::Small.draw(1, values, &mut self.random)[0],
                _ => Shape::Uniform.draw(1, within_size, &mut self.random)[0],
            });
        }
        let sizes = input.size_bounds();
        // Beside a pile a row is usually its counts, and many of those would make nearly every pile a win.
        let most = if main.is_number() { 2 + size.max(0).isqrt() } else { size + size / 2 };
        let len = match self.random.below(2) {
            _ if main.is_number() && most >= sizes.most => sizes.most,
            _ if !main.is_number() && (is_largest || shape == Shape::Ones) => size,
            0 if !main.is_number() => size,
            _ => between(sizes.least, sizes.nearest(most), &mut self.random),
        };
        let is_bounded = main.is_number() && input.values.end() == main.values.end();
        self.rows(input, sizes.nearest(len), if is_bounded { within_size } else { values }, shape)
    }

    /// A row or a list of rows that holds `size` numbers, or as near to that as its ranges allow.
    fn rows(&mut self, input: &Input, size: i64, values: Bounds, shape: Shape) -> Value {
        let (Some(counts), Some(lengths)) = (input.count_bounds(), input.length_bounds()) else {
            return Value::Row(shape.draw(size, values, &mut self.random));
        };
        let fewest = counts.nearest((size as u64).div_ceil(lengths.most.max(1) as u64) as i64);
        let most = counts.nearest(size / lengths.least.max(1)).max(fewest);
        let count = if shape == Shape::Highest { most } else { between(fewest, most, &mut self.random) };
        let mut left = size;
        let row = |later: i64| {
            // The later rows must be able to hold what this one leaves.
            let least = lengths.nearest(left.saturating_sub(later.saturating_mul(lengths.most)));
            let most = lengths.nearest((left - later * lengths.least).min(2 * left / (later + 1))).max(least);
            let len = between(least, most, &mut self.random);
            left -= len;
            shape.draw(len, values, &mut self.random)
        };
        Value::Rows((0..count).rev().map(row).collect())
    }
}
