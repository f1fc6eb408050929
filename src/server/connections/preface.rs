//! Tells HTTP/2 from HTTP/1.1 by a connection's first bytes.

use std::io::{self, Cursor};

use tokio::io::AsyncReadExt;

use super::handshake::Stream;

const PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";

/// Whether the peer speaks HTTP/2, and the stream with none of its bytes missing.
pub(super) async fn read(mut stream: impl Stream + Unpin) -> io::Result<(bool, impl Stream + Unpin)> {
    let mut start = Vec::with_capacity(PREFACE.len());
    while start.len() < PREFACE.len() && PREFACE.starts_with(&start) {
        if stream.read_buf(&mut start).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    let (reader, writer) = tokio::io::split(stream);
    Ok((start.starts_with(PREFACE), tokio::io::join(Cursor::new(start).chain(reader), writer)))
}
