//! Collects the request's one message. It checks the size limit, and reserves memory for the bytes as they arrive.
//!
//! This is not left to tonic, which would allocate the announced length before any of it had arrived, and would
//! decompress the message on an async thread.

use std::sync::Arc;

use bytes::Buf;
use http::{HeaderMap, header::CONTENT_LENGTH};
use http_body_util::BodyExt;
use tonic::body::Body;

use super::{Admitted, Answer, Handler, Http, Layer};
use crate::server::analysis::Received;
use crate::server::deadline::{Awaited, PIECE_BYTES};
use crate::server::protocols::{Framing, PREFIX_LEN, grpc};
use crate::service::{Call, Held, status};
use crate::solver::Result;

pub(super) struct Receive;

impl Layer for Receive {
    type Takes = Admitted;
    type Passes = (Http, Received);

    async fn handle(
        &self,
        Admitted { mut http, wire, call, .. }: Admitted,
        next: &impl Handler<Self::Passes>,
    ) -> Answer {
        grpc::check_encoding(http.headers())?;
        let mut message = Arriving::new(http.headers(), wire.framing, &call)?;
        while Awaited::Upload.unless_stalled(&call, message.read_piece(http.body_mut())).await?? {}

        let Arriving { bytes, is_compressed, held, .. } = message.whole()?;
        let received = Received::new(call, bytes.into(), held, wire.format, is_compressed);
        next.handle((http, received)).await
    }
}

struct Arriving<'a> {
    call: &'a Call,
    framing: Framing,
    /// The message so far. While the five-byte prefix before it is still arriving, this holds that prefix instead.
    bytes: Vec<u8>,
    held: Held,
    is_in_prefix: bool,
    announced_len: Option<usize>,
    /// Whether the message is compressed. Until its prefix has said so, this is whether the headers allow compression.
    is_compressed: bool,
}

impl<'a> Arriving<'a> {
    fn new(headers: &HeaderMap, framing: Framing, call: &'a Arc<Call>) -> Result<Self> {
        let mut arriving = Self {
            call,
            framing,
            bytes: Vec::new(),
            held: call.hold(0)?,
            is_in_prefix: framing != Framing::Bare,
            announced_len: None,
            is_compressed: grpc::is_gzip(headers),
        };
        if framing == Framing::Bare
            && let Some(len) = headers.get(CONTENT_LENGTH).and_then(|len| len.to_str().ok()?.parse().ok())
        {
            arriving.announce(len)?;
        }
        Ok(arriving)
    }

    /// Returns whether more may follow.
    async fn read_piece(&mut self, body: &mut Body) -> Result<bool> {
        let enough = self.bytes.len() + PIECE_BYTES;
        while self.bytes.len() < enough {
            let Some(frame) = body.frame().await else { return Ok(false) };
            let frame = frame.map_err(|_| match self.framing {
                Framing::Base64 => status::malformed("the body is broken off, or is not base64"),
                // Only a caller who has gone breaks off a body.
                Framing::Prefixed | Framing::Bare => status::cancelled(),
            })?;
            frame.data_ref().map_or(Ok(()), |data| self.add(data))?;
        }
        Ok(true)
    }

    fn add(&mut self, mut data: &[u8]) -> Result<()> {
        if self.is_in_prefix {
            let (prefix, rest) = data.split_at(data.len().min(PREFIX_LEN - self.bytes.len()));
            self.bytes.extend_from_slice(prefix);
            if self.bytes.len() < PREFIX_LEN {
                return Ok(());
            }
            self.read_prefix()?;
            data = rest;
        }
        let len = self.bytes.len() + data.len();
        if self.announced_len.is_some_and(|announced| len > announced) {
            return Err(status::malformed("more bytes follow the message"));
        }
        let limit = self.call.limits().max_request_size;
        if len as u64 > limit {
            return Err(status::request_too_large(format_args!("has {len} bytes or more"), limit));
        }
        self.held.make_room(&mut self.bytes, data.len())?;
        self.bytes.extend_from_slice(data);
        Ok(())
    }

    fn read_prefix(&mut self) -> Result<()> {
        let mut prefix = &self.bytes[..];
        let (flag, len) = (prefix.get_u8(), prefix.get_u32());
        if flag > u8::from(self.is_compressed) {
            return Err(status::malformed(format_args!("the compression flag {flag} does not match the headers")));
        }
        (self.is_in_prefix, self.is_compressed) = (false, flag == 1);
        self.bytes.clear();
        self.announce(len.into())
    }

    fn announce(&mut self, len: u64) -> Result<()> {
        let limit = self.call.limits().max_request_size;
        if len > limit {
            return Err(status::request_too_large(format_args!("has {len} bytes"), limit));
        }
        self.call.announce(len);
        self.announced_len = Some(len as usize);
        Ok(())
    }

    fn whole(mut self) -> Result<Self> {
        if self.is_in_prefix || self.announced_len.is_some_and(|announced| self.bytes.len() < announced) {
            return Err(status::malformed("the message is cut short"));
        }
        // Connect leaves an empty body as it is, whatever its headers say.
        self.is_compressed &= self.framing != Framing::Bare || !self.bytes.is_empty();
        Ok(self)
    }
}
