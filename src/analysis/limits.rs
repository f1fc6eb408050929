//! The two ways in which a number in a request can be too much.

use std::ops::RangeInclusive;

use crate::solver::{Error, Reason, Result};

pub(crate) fn check_option(name: &'static str, value: usize, legal: RangeInclusive<usize>) -> Result<usize> {
    if legal.contains(&value) {
        return Ok(value);
    }
    let message = format!("{value} is out of range; use {} to {}", legal.start(), legal.end());
    Err(Error::at(Reason::InvalidOption, name, message))
}

pub(crate) fn check_list(name: &'static str, len: usize, limit: usize) -> Result<usize> {
    if len <= limit {
        return Ok(len);
    }
    Err(Error::at(Reason::ListTooLong, name, format!("{len} is too many for one call; the limit is {limit}")))
}
