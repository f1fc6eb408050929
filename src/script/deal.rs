//! Inputs for Generate. Generated puzzles are pinned to these exact draws, in every release.

use std::ops::RangeInclusive;

use super::inputs::span;
use super::{Input, Script, Value};
use crate::analysis::Random;
use crate::solver::{Budget, Error, Reason, Result};

const STEPS_PER_VALUE: u64 = 10;

impl Script {
    /// Refuses a `length`, `min_value` or `max_value` that a row among the inputs does not allow.
    pub(crate) fn check_deal(&self, length: usize, values: &RangeInclusive<i64>) -> Result<()> {
        let invalid = |field: &'static str, message: String| Err(Error::at(Reason::InvalidOption, field, message));
        if values.is_empty() {
            let (least, most) = (values.start(), values.end());
            return invalid("min_value", format!("{least} is above the largest value; use {most} or less"));
        }
        for Input { name, values: allowed, lengths, .. } in &self.inputs {
            let Some(lengths) = lengths else { continue };
            if !lengths.contains(&length) {
                return invalid("length", format!("{name} cannot have {length} values; use {}", span(lengths)));
            }
            for (field, value) in [("min_value", values.start()), ("max_value", values.end())] {
                if !allowed.contains(value) {
                    return invalid(field, format!("{name} cannot hold {value}; use {}", span(allowed)));
                }
            }
        }
        Ok(())
    }

    /// Draws the inputs in order. They are within their ranges, but `valid` has not been asked.
    ///
    /// A row is `length` draws from `values`. A list has `length` such rows, or the nearest count that it allows. A
    /// number is one draw from the part of `values` that it allows, or from its own range if there is no such part.
    pub(crate) fn deal(
        &self,
        length: usize,
        values: &RangeInclusive<i64>,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Vec<Value>> {
        self.check_deal(length, values)?;
        let deal_one = |input: &Input| {
            if input.lengths.is_none() {
                let shared = *values.start().max(input.values.start())..=*values.end().min(input.values.end());
                return Ok(Value::Number(draw(if shared.is_empty() { &input.values } else { &shared }, random)));
            }
            let count = input.counts.as_ref().map(|counts| length.clamp(*counts.start(), *counts.end()));
            let total = length.saturating_mul(count.unwrap_or(1));
            budget.reserve::<i64>(total)?;
            budget.reserve::<Vec<i64>>(count.unwrap_or(0))?;
            budget.spend(STEPS_PER_VALUE.saturating_mul(total as u64))?;
            let mut row = || (0..length).map(|_| draw(values, random)).collect();
            Ok(match count {
                Some(count) => Value::Rows((0..count).map(|_| row()).collect()),
                None => Value::Row(row()),
            })
        };
        self.inputs.iter().map(deal_one).collect()
    }
}

fn draw(values: &RangeInclusive<i64>, random: &mut Random) -> i64 {
    let offset = match values.end().abs_diff(*values.start()).checked_add(1) {
        Some(width) => random.below(width),
        None => random.next(),
    };
    values.start().wrapping_add_unsigned(offset)
}
