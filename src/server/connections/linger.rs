//! Closes a socket only once the peer has closed its side, or has fallen silent.
//!
//! An HTTP/2 peer that is still reading a reply sends window updates. A closed socket would
//! answer them with a reset, which destroys the end of the reply.
//!
//! So the server shuts only its own side at first. The connection counts towards `--max-connections` until the peer
//! closes too, or is silent for a second. If [`IsAwaited`] says that the peer may still be reading, it gets the default
//! deadline plus 8 s instead.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};

/// After this much silence, the socket is closed unless its peer is worth waiting for.
const SILENCE: Duration = Duration::from_secs(1);

/// Says whether a silent peer is still worth waiting for.
pub(super) type IsAwaited = Box<dyn Fn() -> bool + Send>;

pub(super) struct Lingering {
    socket: TcpStream,
    patience: Duration,
    is_awaited: IsAwaited,
    /// Once our side is shut: when that was, and the end of the present silence.
    shut: Option<(Instant, Pin<Box<Sleep>>)>,
}

impl Lingering {
    pub(super) fn new(socket: TcpStream, patience: Duration, is_awaited: IsAwaited) -> Self {
        Self { socket, patience, is_awaited, shut: None }
    }
}

impl AsyncRead for Lingering {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_read(context, into)
    }
}

impl AsyncWrite for Lingering {
    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { socket, patience, is_awaited, shut } = &mut *self;
        if shut.is_none() {
            ready!(Pin::new(&mut *socket).poll_shutdown(context))?;
        }
        let (shut_at, silence) = shut.get_or_insert_with(|| (Instant::now(), Box::pin(sleep(SILENCE))));
        let mut discarded = [0; 4096];
        while shut_at.elapsed() < *patience {
            let mut read = ReadBuf::new(&mut discarded);
            let is_over = match Pin::new(&mut *socket).poll_read(context, &mut read) {
                Poll::Ready(outcome) => outcome.is_err() || read.filled().is_empty(),
                Poll::Pending => {
                    ready!(silence.as_mut().poll(context));
                    !is_awaited()
                }
            };
            if is_over {
                break;
            }
            silence.as_mut().reset(Instant::now() + SILENCE);
        }
        Poll::Ready(Ok(()))
    }

    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.socket.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }
}
