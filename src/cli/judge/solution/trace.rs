//! What `harness/tracer.py` saw of a Python solution's own tables during one case.

use serde::Deserialize;

#[derive(Default, Deserialize)]
pub(in crate::cli::judge) struct Trace {
    pub tables: Vec<TracedTable>,
    /// The last index that was outside its list.
    pub bad_index: Option<BadIndex>,
}

/// Any list, dict or function that holds or returns numbers. Most are not tables of positions.
#[derive(Deserialize)]
pub(in crate::cli::judge) struct TracedTable {
    pub name: String,
    pub kind: TableKind,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::cli::judge) enum TableKind {
    /// A function, whose key is its integer arguments.
    Calls,
    /// A function of a list, whose key is that list.
    Stones,
    /// A list or a dict, whose key is the indexes.
    Items,
}

#[derive(Default, Deserialize)]
pub(in crate::cli::judge) struct Cell {
    pub key: Vec<i64>,
    /// As the solution would write it: `dp[1][2]` or `best(1, 2)`.
    pub label: String,
    /// At the end of the case. A boolean is 0 or 1, and an infinity is `i64::MAX` or its negation.
    pub value: i64,
    /// When an item was first read and last written, on a clock that counts the uses of all items.
    pub first_read: Option<u64>,
    pub written: Option<u64>,
    /// The line that last wrote it.
    pub line: Option<usize>,
    /// A call with other arguments, whose stored result this call returned without working anything out.
    pub lender: Option<String>,
}

#[derive(Deserialize)]
pub(in crate::cli::judge) struct BadIndex {
    pub name: String,
    pub index: i64,
    pub length: usize,
    pub line: usize,
}
