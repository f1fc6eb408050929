//! The gRPC service.

pub(crate) mod codec;
