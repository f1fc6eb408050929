//! The built-in problems: every file in `files/`, which `build.rs` lists. To add one, add its file.
//!
//! A file is loaded when it is first asked for, so a command that names none runs no Lua.

use std::sync::{Arc, OnceLock};

use super::Problem;
use crate::script::Script;
use crate::solver::{Budget, phrase};

/// Each file's name without `.lua`, and its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/problem_files.rs"));

static SCRIPTS: [OnceLock<Arc<Script>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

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

/// By site, and then by number. It loads nothing.
pub(crate) fn names() -> impl Iterator<Item = &'static str> + Clone {
    FILES.iter().map(|&(name, _)| name)
}

/// The site of a built-in problem.
pub(crate) fn site_of(name: &str) -> &str {
    let prefix = name.split('-').next().unwrap_or(name);
    SITES.iter().find(|&&(known, _)| known == prefix).map_or(prefix, |&(_, site)| site)
}

/// The file of this name, in any letter case and with or without its hyphens.
pub(crate) fn script(name: &str) -> Option<Arc<Script>> {
    let name = phrase::bare_name(name);
    names().position(|known| phrase::bare_name(known) == name).map(load)
}

/// Loads them all.
pub(crate) fn scripts() -> impl Iterator<Item = Arc<Script>> {
    (0..FILES.len()).map(load)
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

fn load(index: usize) -> Arc<Script> {
    let (name, text) = FILES[index];
    let load = || Script::load(name, &format!("{name}.lua"), text).expect("the tests load every built-in file");
    Arc::clone(SCRIPTS[index].get_or_init(load))
}
