//! The typed service: a request in, a reply out.

pub(crate) mod convert;
pub(crate) mod methods;
