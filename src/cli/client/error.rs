//! A failed call, and what to tell the user about it.

use std::error::Error;

use tonic::{Code, Status};

use crate::cli::failure::{Exit, Failure, root_cause};
use crate::server::tls;

/// `?` turns it into a [`Failure`].
pub(in crate::cli) struct CallError {
    pub status: Status,
    server: String,
}

impl CallError {
    pub(super) fn new(status: Status, server: &str) -> Self {
        Self { status, server: server.into() }
    }

    /// By the server's timer, or by the channel's own.
    fn is_timeout(&self) -> bool {
        self.status.code() == Code::DeadlineExceeded || self.status.message() == tonic::TimeoutExpired(()).to_string()
    }

    fn unreachable(&self) -> Failure {
        let cause = root_cause(&self.status);
        let advice = tls::explain(&cause)
            .unwrap_or("check that it is running, and that http:// or https:// and the TLS flags match it");
        Failure::new(Exit::Unreachable, format!("cannot reach {}: {cause}; {advice}", self.server))
    }
}

impl From<CallError> for Failure {
    fn from(error: CallError) -> Self {
        let CallError { status, server } = &error;
        let (exit, message) = (status.code().into(), status.message());
        match status.code() {
            _ if error.is_timeout() => Self::new(Exit::Limit, "the call ran out of time; allow more with --timeout"),
            // A status that the server sent has no source.
            _ if status.source().is_some() => error.unreachable(),
            Code::Unauthenticated => Self::new(exit, format!("{server}: {message}; check --token-file")),
            Code::Unimplemented => Self::new(exit, format!("{server} does not offer this method; check --server")),
            Code::InvalidArgument | Code::ResourceExhausted => Self::refused(status),
            _ => Self::new(exit, format!("{server}: {message}")),
        }
    }
}
