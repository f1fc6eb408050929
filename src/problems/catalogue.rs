//! The built-in problems: every file in `files/`. To add one, add its file.

use std::sync::Arc;

use super::Problem;
use crate::script::Script;
pub(crate) use crate::script::built_in::{names, script};
use crate::solver::Budget;

/// Every built-in problem, in the order of [`names`].
#[cfg(test)]
pub(crate) fn problems() -> impl Iterator<Item = Problem> {
    names().filter_map(problem)
}

/// The built-in problem of this name.
pub(crate) fn problem(name: &str) -> Option<Problem> {
    script(name).map(as_problem)
}

fn as_problem(script: Arc<Script>) -> Problem {
    Problem::new(script, &mut Budget::default()).expect("the tests make a problem of every built-in file")
}
