//! What every handler does: it hands its request to the service, and makes a response of the reply.

use std::sync::Arc;

use futures_util::stream::{BoxStream, StreamExt, TryStreamExt};
use tonic::{Request, Response, Status};

use super::codec::Encoded;
use super::received::{Received, Upload};
use crate::server::deadline::PIECE_BYTES;
use crate::server::protocols::Format;
use crate::server::protocols::connect_get::TagWanted;
use crate::server::protocols::grpc::LongReply;
use crate::service::exchange::{self, Messages, Reply};
use crate::service::{Call, status, unary};
use crate::solver;

pub(super) type Stream<R> = BoxStream<'static, Result<Encoded<R>, Status>>;

/// Decodes the request, calls `method` and encodes its reply, all in the cheapest lane that can finish the work.
pub(super) async fn unary<M: exchange::Request, R: Reply>(
    request: Request<Encoded<M>>,
    method: unary::Method<M, R>,
) -> Result<Response<Encoded<R>>, Status> {
    reply_with(request, |call, format, received| unary::answer(call, format, received, method)).await
}

pub(super) async fn reply_with<M, R, F: Future<Output = solver::Result<Encoded<R>>>>(
    request: Request<Encoded<M>>,
    answer: impl FnOnce(Arc<Call>, Format, Received) -> F,
) -> Result<Response<Encoded<R>>, Status> {
    let tag_wanted = request.extensions().get::<TagWanted>().cloned();
    let mut reply = hand_over(request, answer)?.await?;
    let tagged = tag_wanted.map(|wanted| wanted.tag(&reply.bytes));
    // A long reply that was dropped unsent would be recorded as cancelled.
    if tagged.as_ref().is_some_and(|tagged| tagged.is_known) {
        reply = Encoded::new(Vec::new());
    }
    let mut response = if reply.bytes.len() > PIECE_BYTES { long(reply) } else { Response::new(reply) };
    if let Some(tagged) = tagged {
        response.extensions_mut().insert(tagged);
    }
    Ok(response)
}

pub(super) async fn stream_with<M, R: 'static, F: Future<Output = solver::Result<Messages<Encoded<R>>>>>(
    request: Request<Encoded<M>>,
    start: impl FnOnce(Arc<Call>, Format, Received) -> F,
) -> Result<Response<Stream<R>>, Status> {
    Ok(long(hand_over(request, start)?.await?.map_err(Status::from).boxed()))
}

fn hand_over<M, F>(
    request: Request<Encoded<M>>,
    to: impl FnOnce(Arc<Call>, Format, Received) -> F,
) -> solver::Result<F> {
    let (_, mut extensions, message) = request.into_parts();
    let mut upload: Upload = extensions.remove().ok_or_else(status::internal)?;
    let bytes = upload.long_message.take().unwrap_or(message.bytes);
    Ok(to(upload.call.clone(), upload.format, Received { bytes, upload }))
}

fn long<T>(reply: T) -> Response<T> {
    let mut response = Response::new(reply);
    response.extensions_mut().insert(LongReply);
    response
}
