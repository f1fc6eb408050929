//! The end of the list of layers: tonic's server for `AnalysisService`, whose methods call the typed service.

mod codec;
mod format;
mod gzip;
mod interruptible;
mod received;

#[allow(clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server.rs"));
}

use std::marker::PhantomData;

use bytes::Bytes;
use futures_util::stream::{BoxStream, StreamExt, TryStreamExt};
use http_body_util::Full;
use tonic::codec::CompressionEncoding::Gzip;
use tonic::{Request, Response, Status};
use tower::Service;

use self::codec::Encoded;
use self::generated::analysis_service_server::{AnalysisService, AnalysisServiceServer};
pub(super) use self::received::Received;
use super::deadline::PIECE_BYTES;
use super::protocols::PREFIX_LEN;
use super::protocols::connect_get::TagWanted;
use super::protocols::grpc::{self, LongReply};
use super::stack::{Answer, Handler, Http};
use crate::proto::*;
use crate::service::batch::Batch;
use crate::service::exchange::Messages;
use crate::service::unary::Unary;
use crate::service::{batch, replay, status, unary};

pub(super) struct Analysis(AnalysisServiceServer<Methods>);

impl Analysis {
    pub(super) fn new() -> Self {
        Self(AnalysisServiceServer::new(Methods).accept_compressed(Gzip).send_compressed(Gzip))
    }
}

impl Handler<(Http, Received)> for Analysis {
    /// The message travels beside an empty one, so that tonic does not copy it.
    async fn handle(&self, (mut http, received): (Http, Received)) -> Answer {
        http.extensions_mut().insert(received);
        let request = http.map(|_read| Full::new(Bytes::from_static(&[0; PREFIX_LEN])));
        // tonic's servers are always ready.
        let Ok(response) = self.0.clone().call(request).await;
        grpc::early_failure(response)
    }
}

type In<M> = Request<PhantomData<M>>;
type Out<R> = Result<Response<Encoded<R>>, Status>;
type Stream<R> = BoxStream<'static, Result<Encoded<R>, Status>>;
type Streamed<R> = Result<Response<Stream<R>>, Status>;

struct Methods;

#[tonic::async_trait]
impl AnalysisService for Methods {
    type ReplayStream = Stream<ReplayResponse>;
    type BatchExplainStream = Stream<BatchExplainResponse>;
    type BatchReviewStream = Stream<BatchReviewResponse>;

    async fn solve(&self, request: In<SolveRequest>) -> Out<SolveResponse> {
        answer(request).await
    }

    async fn explain(&self, request: In<ExplainRequest>) -> Out<ExplainResponse> {
        answer(request).await
    }

    async fn review(&self, request: In<ReviewRequest>) -> Out<ReviewResponse> {
        answer(request).await
    }

    async fn choose_move(&self, request: In<ChooseMoveRequest>) -> Out<ChooseMoveResponse> {
        answer(request).await
    }

    async fn generate(&self, request: In<GenerateRequest>) -> Out<GenerateResponse> {
        answer(request).await
    }

    async fn list_games(&self, request: In<ListGamesRequest>) -> Out<ListGamesResponse> {
        answer(request).await
    }

    async fn read_game(&self, request: In<ReadGameRequest>) -> Out<ReadGameResponse> {
        answer(request).await
    }

    async fn replay(&self, request: In<ReplayRequest>) -> Streamed<ReplayResponse> {
        let received = received(request)?;
        Ok(streamed(replay::start(&received.call(), received.format(), received).await?))
    }

    async fn batch_solve(&self, request: In<BatchSolveRequest>) -> Out<BatchSolveResponse> {
        let (tag_wanted, received) = (tag_wanted(&request), received(request)?);
        let reply = batch::answer::<BatchSolveRequest, _>(&received.call(), received.format(), received).await?;
        Ok(single(reply, tag_wanted))
    }

    async fn batch_explain(&self, request: In<BatchExplainRequest>) -> Streamed<BatchExplainResponse> {
        stream_batch(request).await
    }

    async fn batch_review(&self, request: In<BatchReviewRequest>) -> Streamed<BatchReviewResponse> {
        stream_batch(request).await
    }
}

async fn answer<M: Unary>(request: In<M>) -> Out<M::Reply> {
    let (tag_wanted, received) = (tag_wanted(&request), received(request)?);
    Ok(single(unary::answer::<M, _>(&received.call(), received.format(), received).await?, tag_wanted))
}

async fn stream_batch<B: Batch>(request: In<B>) -> Streamed<B::Reply> {
    let received = received(request)?;
    Ok(streamed(batch::stream::<B, _>(&received.call(), received.format(), received).await?))
}

fn received<M>(mut request: In<M>) -> crate::solver::Result<Received> {
    request.extensions_mut().remove().ok_or_else(status::internal)
}

fn tag_wanted<M>(request: &In<M>) -> Option<TagWanted> {
    request.extensions().get().cloned()
}

fn single<R>(mut reply: Encoded<R>, tag_wanted: Option<TagWanted>) -> Response<Encoded<R>> {
    let tagged = tag_wanted.map(|wanted| wanted.tag(&reply.bytes));
    // A long reply that was dropped unsent would be recorded as cancelled.
    if tagged.as_ref().is_some_and(|tagged| tagged.is_known) {
        reply = Encoded::new(Vec::new());
    }
    let mut response = if reply.bytes.len() > PIECE_BYTES { long(reply) } else { Response::new(reply) };
    if let Some(tagged) = tagged {
        response.extensions_mut().insert(tagged);
    }
    response
}

fn streamed<R: 'static>(messages: Messages<Encoded<R>>) -> Response<Stream<R>> {
    long(messages.map_err(Status::from).boxed())
}

fn long<T>(reply: T) -> Response<T> {
    let mut response = Response::new(reply);
    response.extensions_mut().insert(LongReply);
    response
}
