//! Recognises a result that this release or an earlier one wrote.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::request::Label;
use super::results::{ERROR_KEY, write_start};
use crate::cli::output::printable_json;

/// The fields that hold sentences, which a release may reword.
const PROSE: [&str; 7] = ["comment", "message", "narration", "recurrence", "rules", "summary", "words"];
/// Where a reply has the fields that a flag can leave out. Any other that is missing is newer than the file.
const SET_BY_FLAGS: [&str; 4] = ["/line", "/moves", "/summary", "/rounds/0/comment"];

/// As much of a result as ties it to its request and counts towards the exit status.
#[derive(Deserialize)]
pub(super) struct Stored {
    pub line: u64,
    error: Option<StoredError>,
}

/// The unused fields tell our errors from another program's.
#[derive(Deserialize)]
struct StoredError {
    code: i32,
    #[serde(rename = "message")]
    _message: IgnoredAny,
    #[serde(rename = "reason")]
    _reason: IgnoredAny,
}

impl Stored {
    pub(super) fn parse(line: &[u8]) -> Option<Self> {
        line.starts_with(br#"{"line":"#).then(|| serde_json::from_slice(line).ok())?
    }

    pub(super) fn error_code(&self) -> Option<i32> {
        self.error.as_ref().map(|error| error.code)
    }
}

/// Whether `line` is the result for `label`, with its reply under `key`, whose writing was interrupted.
pub(super) fn is_cut_short(line: &[u8], label: &Label, key: &str) -> bool {
    let starts_as = |(key, opening): (&str, &str)| {
        let mut start = Vec::new();
        write_start(&mut start, label.number, label.id, key).expect("a vector takes any write");
        start.extend(opening.bytes());
        // An earlier release escaped less of an id.
        [&start[..], &printable_json(&start)].iter().any(|start| {
            let is_unfinished = || serde_json::from_slice::<IgnoredAny>(line).is_err_and(|error| error.is_eof());
            start.starts_with(line) || line.starts_with(start) && is_unfinished()
        })
    };
    !line.ends_with(b"\n") && [(key, "{\""), (ERROR_KEY, "{\"code\":")].into_iter().any(starts_as)
}

/// Whether two results have the same id and the same reply under `key`, apart from the wording and
/// from fields that were added after `stored` was written.
pub(super) fn is_same_result(stored: &[u8], again: &[u8], key: &str) -> bool {
    let parts = |line: &[u8]| {
        let members: HashMap<&str, &RawValue> = serde_json::from_slice(line).ok()?;
        let id = members.get("id").map(|id| printable_json(id.get().as_bytes()).into_owned());
        Some((id, serde_json::from_str::<Value>(members.get(key)?.get()).ok()?))
    };
    parts(stored).zip(parts(again)).is_some_and(|((stored_id, stored), (id, again))| {
        let has_same_fields = SET_BY_FLAGS.iter().all(|at| stored.pointer(at).is_some() == again.pointer(at).is_some());
        // Every release has given the outcome, so a reply without one is another program's.
        stored_id == id && stored.get("outcome").is_some() && has_same_fields && is_within(&stored, &again)
    })
}

fn is_within(stored: &Value, again: &Value) -> bool {
    match (stored, again) {
        (Value::Object(stored), Value::Object(again)) => stored.iter().all(|(name, value)| {
            let is_prose = value.is_string() && PROSE.contains(&name.as_str());
            is_prose || again.get(name).is_some_and(|again| is_within(value, again))
        }),
        (Value::Array(stored), Value::Array(again)) => {
            stored.len() == again.len() && stored.iter().zip(again).all(|(stored, again)| is_within(stored, again))
        }
        _ => stored == again,
    }
}
