//! Sends a long reply, and cuts it off if its reader stalls.
//!
//! hyper stops polling a body whose reader stalls, so a deadline inside the body would never fire.
//! A task of its own therefore owns the reply and hands it over in small pieces.

use std::sync::{Arc, Mutex, PoisonError};

use bytes::Bytes;
use futures_util::future::{BoxFuture, Shared};
use futures_util::{FutureExt, StreamExt, stream};
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody};
use tokio::sync::mpsc;
use tonic::Status;
use tonic::body::Body;

use super::{Admitted, Answer, Handler, Layer};
use crate::server::deadline::{Awaited, Deadline, PIECE_BYTES};
use crate::server::protocols::Protocol;
use crate::server::protocols::grpc::{self, LongReply};
use crate::service::{Call, status};

/// Ready when a long reply has been handed over or cut off. Put in the response's extensions.
pub(super) type Ending = Shared<BoxFuture<'static, Ended>>;

#[derive(Clone)]
pub(super) struct Ended {
    pub status: Status,
    is_mid_message: bool,
}

impl Ended {
    /// Only gRPC has its status outside the body. Elsewhere it would be read as the rest of a message
    /// that was cut short, so the body is broken off instead.
    fn last_frame(self, protocol: Protocol) -> Result<Frame<Bytes>, Status> {
        if self.is_mid_message && protocol != Protocol::Grpc {
            return Err(self.status);
        }
        Ok(Frame::trailers(grpc::trailers(&self.status)))
    }
}

pub(super) struct Deliver;

impl Layer for Deliver {
    type Takes = Admitted;
    type Passes = Admitted;

    async fn handle(&self, request: Admitted, next: &impl Handler<Admitted>) -> Answer {
        let (call, deadline, protocol) = (request.call.clone(), request.deadline, request.wire.protocol);
        let mut response = next.handle(request).await?;
        if response.extensions_mut().remove::<LongReply>().is_none() {
            return Ok(response);
        }
        let (sender, mut receiver) = mpsc::channel(1);
        let is_compressed = grpc::is_gzip(response.headers());
        let reply = std::mem::take(response.body_mut());
        let task = tokio::spawn(Delivery { reply, is_compressed, is_mid_message: false, sender, call, deadline }.run());
        let after_panic = |_| Ended { status: status::internal().into(), is_mid_message: true };
        let ending: Ending = task.map(move |ended| ended.unwrap_or_else(after_panic)).boxed().shared();
        response.extensions_mut().insert(ending.clone());

        let pieces = stream::poll_fn(move |context| receiver.poll_recv(context)).map(|piece| Ok(Frame::data(piece)));
        let frames = pieces.chain(stream::once(ending.map(move |ended| ended.last_frame(protocol))));
        Ok(response.map(|_| Body::new(StreamBody::new(frames))))
    }
}

struct Delivery {
    reply: Body,
    is_compressed: bool,
    is_mid_message: bool,
    sender: mpsc::Sender<Bytes>,
    call: Arc<Call>,
    deadline: Deadline,
}

/// Keeps a call unfinished until its last piece has been written to the socket, which is what a
/// shutdown waits for. Emptied if the reply is cut off, as its pieces may then never be read.
type Unsent = Arc<Mutex<Option<Arc<Call>>>>;

/// A copy, so that it does not keep a whole reply alive.
struct Piece {
    bytes: Vec<u8>,
    _unsent: Unsent,
}

impl AsRef<[u8]> for Piece {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Delivery {
    async fn run(mut self) -> Ended {
        let (unsent, reader) = (Unsent::new(Mutex::new(Some(self.call.clone()))), self.sender.clone());
        let forwarded = tokio::select! {
            biased;
            forwarded = self.deadline.limit_call(self.forward(&unsent)) => forwarded.flatten(),
            () = reader.closed() => Err(status::cancelled()),
        };
        let status = forwarded.unwrap_or_else(|cut_off| {
            unsent.lock().unwrap_or_else(PoisonError::into_inner).take();
            cut_off.into()
        });
        Ended { status, is_mid_message: self.is_mid_message }
    }

    /// Returns the reply's own status.
    async fn forward(&mut self, unsent: &Unsent) -> crate::solver::Result<Status> {
        loop {
            let frame = self.deadline.limit_message(self.next_frame()).await?.ok_or_else(status::internal)?;
            let data = match frame.into_data() {
                Ok(data) => data,
                Err(end) => return end.trailers_ref().and_then(Status::from_header_map).ok_or_else(status::internal),
            };
            for bytes in data.chunks(PIECE_BYTES) {
                let piece = Bytes::from_owner(Piece { bytes: bytes.to_vec(), _unsent: unsent.clone() });
                let sent = Awaited::Reader.unless_stalled(&self.call, self.sender.send(piece)).await?;
                sent.map_err(|_reader_gone| status::cancelled())?;
                self.is_mid_message = true;
            }
            // tonic's frames hold whole messages.
            self.is_mid_message = false;
        }
    }

    async fn next_frame(&mut self) -> Option<Frame<Bytes>> {
        let next = std::future::poll_fn(|context| {
            let mut poll = || self.reply.frame().poll_unpin(context);
            // tonic compresses while it is polled, which must not hold up this worker's other tasks.
            if self.is_compressed { tokio::task::block_in_place(poll) } else { poll() }
        });
        next.await?.ok()
    }
}
