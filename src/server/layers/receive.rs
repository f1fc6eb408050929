//! Collects the request's one message. It checks the size limit, and reserves memory for the bytes as they arrive.
//!
//! This is not left to tonic, which would allocate the announced length before any of it had arrived, and would
//! decompress the message on an async thread. tonic gets the message whole and marked as plain, and the [`Upload`]
//! beside it says whether it is compressed.

use std::sync::Arc;

use bytes::{Buf, Bytes};
use http::{HeaderMap, header::CONTENT_LENGTH};
use http_body_util::{BodyExt, Full};
use tonic::body::Body;

use super::{Admitted, Answer, Handler, Http, Layer};
use crate::server::deadline::{Awaited, PIECE_BYTES};
use crate::server::handlers::Upload;
use crate::server::protocols::{Framing, PREFIX_LEN, grpc};
use crate::service::{Call, Held, status};
use crate::solver::Result;

/// Most requests fit in this, and so are allocated once.
const INITIAL_BYTES: usize = 512;

pub(super) struct Receive;

impl Layer for Receive {
    type Takes = Admitted;
    type Passes = Http;

    async fn handle(
        &self,
        Admitted { mut http, wire, call, .. }: Admitted,
        next: &impl Handler<Self::Passes>,
    ) -> Answer {
        grpc::check_encoding(http.headers())?;
        let mut message = Arriving::new(http.headers(), wire.framing, &call)?;
        while Awaited::Upload.unless_stalled(&call, message.read_piece(http.body_mut())).await?? {}

        let Arriving { frame, is_compressed, held, .. } = message.whole()?;
        let (for_tonic, long_message) = divide(frame);
        http.extensions_mut().insert(Upload {
            call,
            held: Arc::new(held),
            format: wire.format,
            is_compressed,
            long_message,
        });
        *http.body_mut() = Body::new(Full::new(for_tonic));
        next.handle(http).await
    }
}

/// The frame for tonic, and the message if that has to go beside it. tonic reserves room for a second copy of whatever
/// it is given, which for a long message would count under `ulimit` and not in the budget.
fn divide(mut frame: Vec<u8>) -> (Bytes, Option<Bytes>) {
    let len = frame.len() - PREFIX_LEN;
    if len > PIECE_BYTES {
        return (Bytes::from_static(&[0; PREFIX_LEN]), Some(Bytes::from(frame).slice(PREFIX_LEN..)));
    }
    frame[0] = 0;
    frame[1..PREFIX_LEN].copy_from_slice(&(len as u32).to_be_bytes());
    (frame.into(), None)
}

struct Arriving<'a> {
    call: &'a Call,
    framing: Framing,
    /// The five-byte prefix and the message, as far as they have arrived.
    frame: Vec<u8>,
    held: Held,
    announced_len: Option<usize>,
    /// Whether the message is compressed. Until its prefix has said so, this is whether the headers allow compression.
    is_compressed: bool,
}

impl<'a> Arriving<'a> {
    fn new(headers: &HeaderMap, framing: Framing, call: &'a Arc<Call>) -> Result<Self> {
        let mut arriving = Self {
            call,
            framing,
            frame: Vec::with_capacity(INITIAL_BYTES),
            held: call.hold(0)?,
            announced_len: None,
            is_compressed: grpc::is_gzip(headers),
        };
        if framing == Framing::Bare {
            arriving.frame.resize(PREFIX_LEN, 0);
            if let Some(len) = headers.get(CONTENT_LENGTH).and_then(|len| len.to_str().ok()?.parse().ok()) {
                arriving.announce(len)?;
            }
        }
        Ok(arriving)
    }

    /// Returns whether more may follow.
    async fn read_piece(&mut self, body: &mut Body) -> Result<bool> {
        let enough = self.frame.len() + PIECE_BYTES;
        while self.frame.len() < enough {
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
        if self.frame.len() < PREFIX_LEN {
            let (prefix, rest) = data.split_at(data.len().min(PREFIX_LEN - self.frame.len()));
            self.frame.extend_from_slice(prefix);
            if self.frame.len() < PREFIX_LEN {
                return Ok(());
            }
            self.read_prefix()?;
            data = rest;
        }
        let len = self.frame.len() - PREFIX_LEN + data.len();
        if self.announced_len.is_some_and(|announced| len > announced) {
            return Err(status::malformed("more bytes follow the message"));
        }
        let limit = self.call.limits().max_request_size;
        if len as u64 > limit {
            return Err(status::request_too_large(format_args!("has {len} bytes or more"), limit));
        }
        self.held.make_room(&mut self.frame, data.len())?;
        self.frame.extend_from_slice(data);
        Ok(())
    }

    fn read_prefix(&mut self) -> Result<()> {
        let mut prefix = &self.frame[..];
        let (flag, len) = (prefix.get_u8(), prefix.get_u32());
        if flag > u8::from(self.is_compressed) {
            return Err(status::malformed(format_args!("the compression flag {flag} does not match the headers")));
        }
        self.is_compressed = flag == 1;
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
        let len = self.frame.len().checked_sub(PREFIX_LEN).filter(|&len| len >= self.announced_len.unwrap_or(0));
        let len = len.ok_or_else(|| status::malformed("the message is cut short"))?;
        // Connect leaves an empty body as it is, whatever its headers say.
        self.is_compressed &= self.framing != Framing::Bare || len > 0;
        Ok(self)
    }
}
