//! The names of compressions, which every protocol and the page read alike: in any letter case.

use http::{HeaderMap, HeaderName};

/// `x-gzip` is HTTP's older name for it.
pub(super) fn is_gzip(coding: &str) -> bool {
    ["gzip", "x-gzip"].iter().any(|name| coding.eq_ignore_ascii_case(name))
}

/// Whether a list such as `br, gzip;q=0.5` allows gzip, by name or else by `*`. A weight of 0 refuses.
pub(super) fn accepts_gzip(headers: &HeaderMap, list: HeaderName) -> bool {
    let entries = headers.get_all(list).into_iter().flat_map(|line| line.to_str().unwrap_or_default().split(','));
    let mut accepts_others = false;
    for entry in entries {
        let (coding, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, weight)| weight.trim().parse() == Ok(0.0));
        if is_gzip(coding.trim()) {
            return !is_refused;
        }
        accepts_others |= coding.trim() == "*" && !is_refused;
    }
    accepts_others
}
