//! The built-in problems: every file in `files/`. To add one, add its file.

use std::sync::Arc;

use super::Problem;
use crate::script::Script;
pub(crate) use crate::script::built_in::{names, script, scripts};
use crate::solver::{Budget, phrase};

/// The sites' own names, by how the names of their problems start.
const SITES: [(&str, &str); 14] = [
    ("atcoder", "AtCoder"),
    ("boj", "Baekjoon Online Judge"),
    ("codeforces", "Codeforces"),
    ("cses", "CSES"),
    ("gfg", "GeeksforGeeks"),
    ("hackerrank", "HackerRank"),
    ("joi", "JOI"),
    ("leetcode", "LeetCode"),
    ("lintcode", "LintCode"),
    ("luogu", "Luogu"),
    ("spoj", "SPOJ"),
    ("topcoder", "TopCoder"),
    ("usaco", "USACO"),
    ("uva", "UVa"),
];

/// The site of a built-in problem.
pub(crate) fn site_of(name: &str) -> &str {
    let prefix = name.split('-').next().unwrap_or(name);
    SITES.iter().find(|&&(known, _)| known == prefix).map_or(prefix, |&(_, site)| site)
}

/// The file with this name, or else those with this title. The error says why there is not exactly one. It suggests
/// no near miss, since a name that differs in one digit is another problem.
pub(crate) fn find(typed: &str) -> Result<Arc<Script>, String> {
    if let Some(script) = script(typed) {
        return Ok(script);
    }
    let is_meant = |script: &Arc<Script>| phrase::is_same_name(&script.description().title, typed);
    let mut meant: Vec<_> = scripts().filter(is_meant).collect();
    // A title that named a released problem still does.
    if meant.iter().any(|script| super::released::is_released(script.name())) {
        meant.retain(|script| super::released::is_released(script.name()));
    }
    let why = match &meant[..] {
        [script] => return Ok(Arc::clone(script)),
        [] => "is not a problem that stonewise knows".into(),
        several => format!("could be {}", several.iter().map(|each| each.name()).collect::<Vec<_>>().join(" or ")),
    };
    Err(format!("{} {why}", phrase::quoted(typed)))
}

/// Every built-in problem, in the order of [`names`].
#[cfg(test)]
pub(crate) fn problems() -> impl Iterator<Item = Problem> {
    scripts().map(as_problem)
}

/// The built-in problem of this name.
pub(crate) fn problem(name: &str) -> Option<Problem> {
    script(name).map(as_problem)
}

fn as_problem(script: Arc<Script>) -> Problem {
    Problem::new(script, &mut Budget::default()).expect("the tests make a problem of every built-in file")
}
