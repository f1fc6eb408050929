//! Short pieces of English that the games share.

use std::ops::Range;

use super::{Row, Side};

const MAX_LIST_BYTES: usize = 36;
const MAX_LISTED_STONES: usize = 12;
const MAX_QUOTED_NUMBERS: usize = 20;

/// "1 stone", "3 stones".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "[7, 3, 4]", or "500 stones" if the list would be long. At most 36 bytes.
pub(crate) fn stones(row: &Row, span: Range<usize>) -> String {
    list(span.len(), row.values_around(span))
}

/// As [`stones`], for `count` values that are not a plain span.
pub(crate) fn list(count: usize, values: impl Iterator<Item = i64>) -> String {
    listed(count, values, "stone")
}

/// As [`list`], for things that `noun` names.
pub(crate) fn listed(count: usize, values: impl Iterator<Item = i64>, noun: &str) -> String {
    if count <= MAX_LISTED_STONES {
        let listed = format!("{:?}", values.collect::<Vec<_>>());
        if listed.len() <= MAX_LIST_BYTES {
            return listed;
        }
    }
    counted(count, noun)
}

/// "the position { 1, 4 }", as a game file writes one. The rest of a long one is counted.
pub(crate) fn position(numbers: &[i64]) -> String {
    let quoted: Vec<_> = numbers.iter().take(MAX_QUOTED_NUMBERS).map(i64::to_string).collect();
    match numbers.len() - quoted.len() {
        0 if quoted.is_empty() => "the position {}".into(),
        0 => format!("the position {{ {} }}", quoted.join(", ")),
        rest => format!("the position {{ {} and {} }}", quoted.join(", "), counted(rest, "more number")),
    }
}

pub(crate) fn side(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
    }
}

/// "1", "1 or 2", "1 to 5".
pub(crate) fn choices(low: usize, high: usize) -> String {
    match high - low {
        0 => low.to_string(),
        1 => format!("{low} or {high}"),
        _ => format!("{low} to {high}"),
    }
}

/// A caller's text, made safe and short enough to quote in a message.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}

/// Letter case and punctuation never tell two names apart.
pub(crate) fn bare_name(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    bare_name(one) == bare_name(other)
}
