//! The built-in problems by what people call them.

use std::sync::Arc;

use crate::problems::released;
use crate::script::Script;
use crate::script::built_in::{script, scripts};
use crate::solver::phrase;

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
pub(super) fn site_of(name: &str) -> &str {
    let prefix = name.split('-').next().unwrap_or(name);
    SITES.iter().find(|&&(known, _)| known == prefix).map_or(prefix, |&(_, site)| site)
}

/// The file with this name, or else those with this title. The error says why there is not exactly one. It suggests
/// no near miss, since a name that differs in one digit is another problem.
pub(super) fn find(typed: &str) -> Result<Arc<Script>, String> {
    if let Some(script) = script(typed) {
        return Ok(script);
    }
    let is_meant = |script: &Arc<Script>| phrase::is_same_name(&script.description().title, typed);
    let mut meant: Vec<_> = scripts().filter(is_meant).collect();
    // A title that named a released problem still does.
    if meant.iter().any(|script| released::is_released(script.name())) {
        meant.retain(|script| released::is_released(script.name()));
    }
    let why = match &meant[..] {
        [script] => return Ok(Arc::clone(script)),
        [] => "is not a problem that stonewise knows".into(),
        several => format!("could be {}", several.iter().map(|each| each.name()).collect::<Vec<_>>().join(" or ")),
    };
    Err(format!("{} {why}", phrase::quoted(typed)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::built_in::names;

    #[test]
    fn every_problem_has_a_site() {
        for name in names() {
            assert_ne!(site_of(name), name.split('-').next().unwrap());
        }
    }
}
