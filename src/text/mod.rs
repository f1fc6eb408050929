//! Reads what people and programs write: rows of stones, and requests in JSON.

mod decimal;
pub(crate) mod encoding;
pub(crate) mod headroom;
pub(crate) mod json;
pub(crate) mod row;
