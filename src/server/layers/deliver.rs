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
use crate::server::protocols::grpc::{self, LongReply};
use crate::service::{Call, status};

/// The status of a long reply, known when it has been handed over or cut off. Put in the response's extensions.
pub(super) type Ending = Shared<BoxFuture<'static, Status>>;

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
        let delivery = Delivery { reply: std::mem::take(response.body_mut()), is_compressed, sender, call, deadline };
        let task = tokio::spawn(delivery.run());
        let ending: Ending =
            task.map(|ended| ended.unwrap_or_else(|_panic| status::internal().into())).boxed().shared();
        response.extensions_mut().insert(ending.clone());

        let pieces = stream::poll_fn(move |context| receiver.poll_recv(context)).map(Frame::data);
        let frames = pieces.chain(stream::once(ending.map(|status| Frame::trailers(grpc::trailers(&status)))));
        Ok(response.map(|_| Body::new(StreamBody::new(frames.map(Ok::<_, Status>)))))
    }
}

struct Delivery {
    reply: Body,
    is_compressed: bool,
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
    async fn run(mut self) -> Status {
        let (unsent, reader) = (Unsent::new(Mutex::new(Some(self.call.clone()))), self.sender.clone());
        let forwarded = tokio::select! {
            biased;
            forwarded = self.deadline.limit_call(self.forward(&unsent)) => forwarded.flatten(),
            () = reader.closed() => Err(status::cancelled()),
        };
        forwarded.unwrap_or_else(|cut_off| {
            unsent.lock().unwrap_or_else(PoisonError::into_inner).take();
            cut_off.into()
        })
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
