//! The gRPC service: a thin, guarded layer over `analysis`.
//!
//! A call passes the `gate` (credentials, deadline, size), waits in one of the `lanes`, is measured
//! and decoded by `payload`, and is answered by one of the `handlers`.

mod call;
pub(crate) mod codec;
mod gate;
mod gzip;
mod handlers;
mod interruptible;
mod lanes;
mod limits;
mod memory;
mod metrics;
mod payload;
mod server;
mod shared;
mod status;
mod wire;

pub(crate) use gate::{Gate, Tokens};
pub(crate) use limits::{Limits, MAX_REPLY_BYTES, duration};
pub(crate) use server::{Server, Settings, Tls};

/// The service without a socket or a default deadline. Needs a multi-thread runtime.
pub(crate) fn in_process() -> Gate {
    let limits = Limits { default_deadline: limits::FOREVER, ..Limits::default() };
    Gate::new(shared::Shared::new(limits), None, tonic::service::Routes::default())
}
