//! A failed call, and what to tell the user about it.

use std::error::Error;

use tonic::{Code, Status};

use crate::cli::failure::{Exit, Failure, root_cause};
use crate::text::tls_errors;

/// `?` turns it into a [`Failure`].
pub(in crate::cli) struct CallError {
    pub status: Status,
    server: String,
    /// The server has sent something before, so its address and TLS are in order.
    has_answered: bool,
}

impl CallError {
    pub(super) fn new(status: Status, server: &str, has_answered: bool) -> Self {
        Self { status, server: server.into(), has_answered }
    }

    /// By the server's timer, or by the channel's own.
    fn is_timeout(&self) -> bool {
        self.status.code() == Code::DeadlineExceeded || self.status.message() == tonic::TimeoutExpired(()).to_string()
    }

    /// A server resets a reply that it must end in the middle of a message.
    fn is_cut_off(&self) -> bool {
        let mut causes = std::iter::successors(self.status.source(), |&cause| cause.source());
        causes.any(|cause| cause.downcast_ref().and_then(h2::Error::reason) == Some(h2::Reason::CANCEL))
    }

    fn unreachable(&self) -> Failure {
        let (cause, server) = (root_cause(&self.status), &self.server);
        let message = match tls_errors::explain(&cause) {
            Some(meaning) => format!("cannot reach {server}: {cause}; {meaning}"),
            None if self.has_answered => format!(
                "lost the connection to {server} before the answer was complete: {cause}; it may have been stopped, \
                 so try again once it is running"
            ),
            None => format!(
                "cannot reach {server}: {cause}; check that it is running and has not just been stopped, and that \
                 http:// or https:// and the TLS flags match it"
            ),
        };
        Failure::new(Exit::Unreachable, message)
    }
}

impl From<CallError> for Failure {
    fn from(error: CallError) -> Self {
        let CallError { status, server, .. } = &error;
        let (exit, message) = (status.code().into(), status.message());
        match status.code() {
            _ if error.is_timeout() => Self::new(Exit::Limit, "the call ran out of time; allow more with --timeout"),
            _ if error.is_cut_off() => Self::new(
                Exit::Limit,
                format!(
                    "{server} cut its reply off; allow more time with --timeout, and read the output without pausing"
                ),
            ),
            // A status that the server sent has no source.
            _ if status.source().is_some() => error.unreachable(),
            Code::Unauthenticated => Self::new(exit, format!("{server}: {message}; check --token-file")),
            Code::Unimplemented => Self::new(exit, format!("{server} does not offer this method; check --server")),
            Code::InvalidArgument | Code::ResourceExhausted | Code::FailedPrecondition => Self::refused(status),
            _ => Self::new(exit, format!("{server}: {message}")),
        }
    }
}
