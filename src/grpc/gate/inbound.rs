//! The request body: one message, within the size limit, paid for as it arrives.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};

use bytes::{Buf, Bytes};
use http_body::Frame;
use tonic::Status;

use super::Upload;
use crate::grpc::call::Call;
use crate::grpc::status;
use crate::solver::{Result, Supervisor};

/// A compression flag and a 32-bit length.
const PREFIX_LEN: usize = 5;

pub(crate) struct Inbound {
    body: Upload,
    call: Arc<Call>,
    gzip_announced: bool,
    prefix: Vec<u8>,
    /// Bytes of the message that are still to come, once the prefix is whole.
    expected: usize,
    unread: Bytes,
}

impl Inbound {
    pub(super) fn new(body: Upload, call: Arc<Call>, gzip_announced: bool) -> Self {
        Self { body, call, gzip_announced, prefix: Vec::new(), expected: 0, unread: Bytes::new() }
    }

    /// What to pass on from `unread`, if it yields anything yet.
    fn consume(&mut self) -> Result<Option<Bytes>> {
        if self.prefix.len() < PREFIX_LEN {
            let count = self.unread.len().min(PREFIX_LEN - self.prefix.len());
            self.prefix.extend_from_slice(&self.unread[..count]);
            self.unread.advance(count);
            return (self.prefix.len() == PREFIX_LEN).then(|| self.check_prefix()).transpose();
        }
        let too_much = || status::malformed("more bytes follow the message");
        self.expected = self.expected.checked_sub(self.unread.len()).ok_or_else(too_much)?;
        self.call.reserve(self.unread.len() as u64)?;
        Ok(Some(std::mem::take(&mut self.unread)))
    }

    /// Returns the prefix with its flag cleared, so that tonic leaves inflating to a lane.
    fn check_prefix(&mut self) -> Result<Bytes> {
        match std::mem::take(&mut self.prefix[0]) {
            0 => {}
            1 if self.gzip_announced => self.call.compressed.store(true, Relaxed),
            flag => {
                return Err(status::malformed(format_args!(
                    "the compression flag {flag} does not match grpc-encoding"
                )));
            }
        }
        let (len, limit) = ((&self.prefix[1..]).get_u32(), self.call.shared.limits.max_request_size);
        if u64::from(len) > limit {
            return Err(status::request_too_large(format_args!("has {len} bytes"), limit));
        }
        self.expected = len as usize;
        Ok(Bytes::copy_from_slice(&self.prefix))
    }
}

impl http_body::Body for Inbound {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<std::result::Result<Frame<Bytes>, Status>>> {
        loop {
            if !self.unread.is_empty()
                && let Some(data) = self.consume()?
            {
                return Poll::Ready(Some(Ok(Frame::data(data))));
            }
            // Only a caller who has gone breaks off a body, and tonic would report that as INTERNAL.
            match ready!(self.body.poll_data(context)).inspect_err(|_| self.call.end())? {
                Some(data) => self.unread = data,
                _ if self.prefix.len() == PREFIX_LEN && self.expected == 0 => return Poll::Ready(None),
                _ => return Poll::Ready(Some(Err(status::malformed("the message is cut short").into()))),
            }
        }
    }
}
