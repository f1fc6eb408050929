//! Refuses a method's option that is out of range.

use std::ops::RangeInclusive;

use crate::solver::{Error, Reason, Result};

pub(crate) fn check_option(name: &'static str, value: usize, legal: RangeInclusive<usize>) -> Result<usize> {
    if legal.contains(&value) {
        return Ok(value);
    }
    let message = format!("{value} is out of range; use {} to {}", legal.start(), legal.end());
    Err(Error::at(Reason::InvalidOption, name, message))
}
