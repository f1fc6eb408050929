//! Sends a long reply, and cuts it off if its reader stalls.
//!
//! hyper stops polling a body whose reader stalls, so a deadline inside the body would never fire.
//! A task of its own therefore owns the reply and hands it over in small pieces.

use std::sync::Arc;

use bytes::{Buf, Bytes};
use futures_util::future::{BoxFuture, Shared};
use futures_util::{FutureExt, StreamExt, stream};
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody};
use tokio::sync::{mpsc, oneshot, watch};
use tonic::Status;
use tonic::body::Body;

use super::{Admitted, Answer, Handler, Layer};
use crate::server::deadline::{Awaited, Deadline, PIECE_BYTES};
use crate::server::protocols::PREFIX_LEN;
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
    /// In no protocol may a status follow half a message, so the body is broken off instead.
    fn last_frame(self) -> Result<Frame<Bytes>, Status> {
        if self.is_mid_message {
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
        let (call, deadline) = (request.call.clone(), request.deadline);
        let mut response = next.handle(request).await?;
        if response.extensions_mut().remove::<LongReply>().is_none() {
            return Ok(response);
        }
        let (sender, mut receiver) = mpsc::channel(1);
        let is_compressed = grpc::is_gzip(response.headers());
        let reply = std::mem::take(response.body_mut());
        let (report, reported) = oneshot::channel();
        tokio::spawn(Delivery { reply, is_compressed, is_mid_message: false, sender, call, deadline }.run(report));
        let after_panic = |_| Ended { status: status::internal().into(), is_mid_message: true };
        let ending: Ending = reported.map(move |ended| ended.unwrap_or_else(after_panic)).boxed().shared();
        response.extensions_mut().insert(ending.clone());

        let pieces = stream::poll_fn(move |context| receiver.poll_recv(context)).map(|piece| Ok(Frame::data(piece)));
        let frames = pieces.chain(stream::once(ending.map(Ended::last_frame)));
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

/// A part of a reply. It is a copy, so that it does not keep the whole reply in memory.
struct Piece {
    bytes: Vec<u8>,
    /// Dropped when the piece has been written to the socket.
    _unsent: watch::Receiver<()>,
}

impl AsRef<[u8]> for Piece {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Delivery {
    /// Keeps the call unfinished until its last piece has been written, which is what a shutdown waits for.
    ///
    /// A reply can stall when all of it is already in the connection's buffers. It then keeps its status, but after the
    /// usual wait it stops counting in the memory budget and no longer holds up a shutdown.
    async fn run(self, report: oneshot::Sender<Ended>) {
        let (call, deadline, unsent) = (self.call.clone(), self.deadline, watch::Sender::new(()));
        let (handed_over, is_mid_message) = self.hand_over(&unsent).await;
        let is_whole = handed_over.is_ok();
        _ = report.send(Ended { status: handed_over.unwrap_or_else(Status::from), is_mid_message });
        if is_whole {
            _ = deadline.limit_call(Awaited::Reader.unless_stalled(&call, unsent.closed())).await;
        }
    }

    /// The reply's own status or why it was cut off, and whether that was in the middle of a message.
    async fn hand_over(mut self, unsent: &watch::Sender<()>) -> (crate::solver::Result<Status>, bool) {
        let reader = self.sender.clone();
        let forwarded = tokio::select! {
            biased;
            forwarded = self.deadline.limit_call(self.forward(unsent)) => forwarded.flatten(),
            () = reader.closed() => Err(status::cancelled()),
        };
        (forwarded, self.is_mid_message)
    }

    async fn forward(&mut self, unsent: &watch::Sender<()>) -> crate::solver::Result<Status> {
        loop {
            let frame = self.deadline.limit_message(self.next_frame()).await?.ok_or_else(status::internal)?;
            let mut data = match frame.into_data() {
                Ok(data) => data,
                Err(end) => return end.trailers_ref().and_then(Status::from_header_map).ok_or_else(status::internal),
            };
            while !data.is_empty() {
                for bytes in data.split_to(whole_messages_len(&data)).chunks(PIECE_BYTES) {
                    let piece = Bytes::from_owner(Piece { bytes: bytes.to_vec(), _unsent: unsent.subscribe() });
                    let sent = Awaited::Reader.unless_stalled(&self.call, self.sender.send(piece)).await?;
                    sent.map_err(|_reader_gone| status::cancelled())?;
                    self.is_mid_message = true;
                }
                self.is_mid_message = false;
            }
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

/// The length of as many messages as fit in a piece, or else of the first. Ending pieces between messages lets a stream
/// of short ones keep its status when it is cut off. tonic's frames hold whole messages.
fn whole_messages_len(frame: &[u8]) -> usize {
    let mut len = 0;
    while let Some(mut announced) = frame.get(len + 1..len + PREFIX_LEN) {
        let end = len + PREFIX_LEN + announced.get_u32() as usize;
        if len > 0 && end > PIECE_BYTES {
            return len;
        }
        len = end;
    }
    frame.len()
}
