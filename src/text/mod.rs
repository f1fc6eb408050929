//! Reads what people and programs write: rows of stones, and requests in JSON.

pub(crate) mod encoding;
pub(crate) mod json;
pub(crate) mod row;
