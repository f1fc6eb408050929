//! Long replies. hyper stops polling a body whose reader stalls, so a deadline inside the body
//! would never fire. A task of its own therefore owns the reply and hands it over in small pieces.

use std::sync::{Arc, Mutex, PoisonError};

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http::HeaderMap;
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody};
use tokio::sync::mpsc;
use tonic::Status;
use tonic::body::Body;

use super::{Deadline, Ticket};
use crate::grpc::call::Call;
use crate::grpc::status;
use crate::solver::{Error, Reason};

/// The most of a reply that is handed over at once.
pub(in crate::grpc) const PIECE_BYTES: usize = 16 << 10;

/// Keeps a call unfinished until its last piece has been written to the socket, which is what a
/// shutdown waits for. Emptied if the reply is cut off, as its pieces may then never be read.
type Delivery = Arc<Mutex<Option<Arc<Call>>>>;

/// A copy, so that it does not keep a whole reply alive.
struct Piece {
    bytes: Vec<u8>,
    _delivery: Delivery,
}

impl AsRef<[u8]> for Piece {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub(super) fn pump(reply: Body, call: Arc<Call>, mut ticket: Ticket, deadline: Deadline, gzip: bool) -> Body {
    let (sender, mut receiver) = mpsc::channel(1);
    let task = tokio::spawn(async move {
        let delivery = Delivery::new(Mutex::new(Some(call)));
        let ending = tokio::select! {
            ending = forward(reply, &sender, &delivery, deadline, gzip) => ending,
            () = sender.closed() => Err(reader_gone()),
        };
        if ending.is_err() {
            delivery.lock().unwrap_or_else(PoisonError::into_inner).take();
        }
        let trailers = ending.unwrap_or_else(trailers);
        ticket.settle(&trailers);
        trailers
    });
    let pieces = stream::poll_fn(move |context| receiver.poll_recv(context)).map(Frame::data);
    let ending = async { Frame::trailers(task.await.unwrap_or_else(|_panic| trailers(status::internal().into()))) };
    Body::new(StreamBody::new(pieces.chain(stream::once(ending)).map(Ok::<_, Status>)))
}

/// Returns the reply's trailers.
async fn forward(
    mut reply: Body,
    sender: &mpsc::Sender<Bytes>,
    delivery: &Delivery,
    deadline: Deadline,
    gzip: bool,
) -> Result<HeaderMap, Status> {
    loop {
        let next = std::future::poll_fn(|context| {
            let mut poll = || std::pin::pin!(reply.frame()).poll(context);
            // tonic compresses while it is polled, which must not hold up this worker's other tasks.
            if gzip { tokio::task::block_in_place(poll) } else { poll() }
        });
        let frame = deadline.limit_progress(next).await?.ok_or_else(status::internal)??;
        let data = match frame.into_data() {
            Ok(data) => data,
            Err(frame) => return Ok(frame.into_trailers().unwrap_or_default()),
        };
        for bytes in data.chunks(PIECE_BYTES) {
            let piece = Bytes::from_owner(Piece { bytes: bytes.to_vec(), _delivery: delivery.clone() });
            deadline.limit_progress(sender.send(piece)).await?.map_err(|_| reader_gone())?;
        }
    }
}

fn reader_gone() -> Status {
    Error::new(Reason::Cancelled, "the caller stopped reading").into()
}

fn trailers(status: Status) -> HeaderMap {
    let mut trailers = status.into_http::<()>().into_parts().0.headers;
    trailers.remove(http::header::CONTENT_TYPE);
    trailers
}
