//! Closes a socket only once the peer has closed its side.
//!
//! A peer that is still reading a reply sends window updates. A closed socket would answer them
//! with a reset, which destroys the end of the reply.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep};

pub(super) struct Lingering {
    socket: TcpStream,
    patience: Duration,
    /// Set once our side is shut.
    timer: Option<Pin<Box<Sleep>>>,
}

impl Lingering {
    pub(super) fn new(socket: TcpStream, patience: Duration) -> Self {
        Self { socket, patience, timer: None }
    }
}

impl AsyncRead for Lingering {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context<'_>, into: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_read(context, into)
    }
}

impl AsyncWrite for Lingering {
    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { socket, patience, timer } = &mut *self;
        if timer.is_none() {
            ready!(Pin::new(&mut *socket).poll_shutdown(context))?;
        }
        let timer = timer.get_or_insert_with(|| Box::pin(sleep(*patience)));
        let mut discarded = [0; 4096];
        while timer.as_mut().poll(context).is_pending() {
            let mut read = ReadBuf::new(&mut discarded);
            if ready!(Pin::new(&mut *socket).poll_read(context, &mut read)).is_err() || read.filled().is_empty() {
                break;
            }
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
