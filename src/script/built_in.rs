//! The files that are compiled in: those in `src/problems/files`, which `build.rs` lists.
//!
//! A file is loaded when it is first asked for, so a command that names none runs no Lua.

use std::sync::{Arc, OnceLock};

use super::Script;
use crate::solver::phrase;

/// Each file's name without `.lua`, and its text.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/problem_files.rs"));

static SCRIPTS: [OnceLock<Arc<Script>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

/// The first 30 problems, in the order of ListGames. The last four take their counts from their input.
pub(crate) const RELEASED: [&str; 30] = [
    "leetcode-1563",
    "lintcode-395",
    "leetcode-1406",
    "leetcode-486",
    "leetcode-877",
    "lintcode-396",
    "topcoder-bags-of-gold",
    "leetcode-1140",
    "leetcode-1690",
    "leetcode-1872",
    "lintcode-394",
    "leetcode-1510",
    "leetcode-292",
    "cses-1097",
    "atcoder-dp-l",
    "usaco-a-game",
    "usaco-treasure-chest",
    "gfg-optimal-strategy",
    "hackerrank-bricks-game",
    "codeforces-731e",
    "uva-10891",
    "usaco-a-coin-game",
    "codeforces-729f",
    "spoj-twends",
    "codeforces-381a",
    "joi-2015-cake-2",
    "atcoder-abc270-d",
    "atcoder-dp-k",
    "cses-1729",
    "spoj-mcoins",
];

/// By site, and then by number. It loads nothing.
pub(crate) fn names() -> impl Iterator<Item = &'static str> + Clone {
    FILES.iter().map(|&(name, _)| name)
}

/// The file of this name, in any letter case and with or without its hyphens.
pub(crate) fn script(name: &str) -> Option<Arc<Script>> {
    let name = phrase::bare_name(name);
    names().position(|known| phrase::bare_name(known) == name).map(load)
}

/// Loads them all.
#[cfg(feature = "cli")]
pub(crate) fn scripts() -> impl Iterator<Item = Arc<Script>> {
    (0..FILES.len()).map(load)
}

fn load(index: usize) -> Arc<Script> {
    let (name, text) = FILES[index];
    let load = || Script::load(name, &format!("{name}.lua"), text).expect("the tests load every built-in file");
    Arc::clone(SCRIPTS[index].get_or_init(load))
}
