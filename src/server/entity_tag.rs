//! ETags, by which a cache asks whether its copy is still right.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use http::header::IF_NONE_MATCH;
use http::{HeaderMap, HeaderValue};

/// Made from the contents alone, so replicas agree on it and it changes whenever they do.
#[derive(Clone)]
pub(super) struct EntityTag(String);

impl EntityTag {
    pub(super) fn of(contents: &[u8]) -> Self {
        Self(format!("\"{:016x}\"", FixedState::default().hash_one(contents)))
    }

    /// Weak, since it stands for the compressed contents too.
    pub(super) fn header(&self) -> HeaderValue {
        format!("W/{}", self.0).parse().expect("digits and quotes are allowed in a header")
    }

    /// Whether the request says that its sender has these contents already.
    pub(super) fn is_known_to(&self, request: &HeaderMap) -> bool {
        let lines = request.get_all(IF_NONE_MATCH).into_iter();
        let mut tags = lines.flat_map(|line| line.to_str().unwrap_or_default().split(',')).map(str::trim);
        tags.any(|tag| tag == "*" || tag.strip_prefix("W/").unwrap_or(tag) == self.0)
    }
}
