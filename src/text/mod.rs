//! Reads what people and programs write: rows of stones, requests in JSON, token files and TLS's errors.

mod decimal;
pub(crate) mod encoding;
pub(crate) mod headroom;
pub(crate) mod json;
pub(crate) mod move_list;
pub(crate) mod row;
pub(crate) mod tls_errors;
pub(crate) mod token_file;
