//! Turns an accepted socket into a stream for HTTP, with a TLS handshake if TLS is on.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;

use super::linger::{IsAwaited, Lingering};
use super::throttle::Throttle;
use crate::server::metrics::Metrics;
use crate::server::{Credentials, Shared};
use crate::text::tls_errors;

/// The time allowed for the TLS handshake, and then again for a request's headers.
pub(super) const OPENING_TIMEOUT: Duration = Duration::from_secs(8);

pub(super) trait Stream: AsyncRead + AsyncWrite + Send {}
impl<S: AsyncRead + AsyncWrite + Send> Stream for S {}

pub(super) struct Handshakes {
    credentials: Arc<Credentials>,
    metrics: Arc<Metrics>,
    /// A peer that reads nothing for this long is disconnected. Its calls have been cut off by then, and it has had
    /// time to read their statuses.
    write_timeout: Duration,
    warnings: Throttle,
}

impl Handshakes {
    pub(super) fn new(shared: &Shared) -> Self {
        Self {
            credentials: shared.credentials.clone(),
            metrics: shared.metrics.clone(),
            write_timeout: shared.settings.limits.default_deadline + OPENING_TIMEOUT,
            warnings: Throttle::default(),
        }
    }

    /// The stream, and whether it is encrypted.
    pub(super) async fn open(
        &self,
        socket: TcpStream,
        peer: SocketAddr,
        is_awaited: IsAwaited,
    ) -> Option<(Pin<Box<dyn Stream>>, bool)> {
        // Without nodelay, a short stream waits 40 ms for an acknowledgement.
        socket.set_nodelay(true).ok()?;
        let mut socket = TimeoutWriter::new(Lingering::new(socket, self.write_timeout, is_awaited));
        socket.set_timeout(Some(self.write_timeout));
        let socket = Box::pin(socket);
        let Some(acceptor) = self.credentials.acceptor() else { return Some((socket, false)) };
        let handshake = timeout(OPENING_TIMEOUT, acceptor.accept(socket)).await;
        let stream = handshake.unwrap_or_else(|late| Err(late.into())).inspect_err(|cause| self.report(peer, cause));
        Some((Box::pin(stream.ok()?), true))
    }

    fn report(&self, peer: SocketAddr, cause: &io::Error) {
        // A peer that only hangs up is not counted, since probes do that to check that the port is open.
        if matches!(cause.kind(), io::ErrorKind::UnexpectedEof | io::ErrorKind::ConnectionReset) {
            return;
        }
        self.metrics.failed_handshakes.inc();
        if let Some(unlogged) = self.warnings.pass() {
            let cause = cause.to_string();
            tracing::warn!(target: "stonewise", %peer, cause, meaning = tls_errors::explain(&cause), unlogged, "failed handshake");
        }
    }
}
