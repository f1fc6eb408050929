//! tonic's generated server for `AnalysisService`, and the handlers that implement it.
//!
//! Each handler names the function that does its work, such as [`methods::solve`], which takes a `SolveRequest`, asks
//! the solver and returns a `SolveResponse`. [`codec`] says why the messages here are still [`Encoded`].

mod codec;
mod format;
mod gzip;
mod interruptible;
mod received;
mod respond;

#[allow(clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/server.rs"));
}

use tonic::codec::CompressionEncoding::Gzip;
use tonic::{Request, Response, Status};
use tower::Service;

use self::codec::Encoded;
use self::generated::analysis_service_server::{AnalysisService, AnalysisServiceServer};
pub(super) use self::received::Upload;
use self::respond::{Stream, reply_with, stream_with, unary};
use super::protocols::grpc;
use super::stack::{Answer, Handler, Http};
use crate::proto::*;
use crate::service::{batch, methods, replay};

struct Handlers;

#[tonic::async_trait]
impl AnalysisService for Handlers {
    async fn solve(&self, request: Request<Encoded<SolveRequest>>) -> Result<Response<Encoded<SolveResponse>>, Status> {
        unary(request, methods::solve).await
    }

    async fn explain(
        &self,
        request: Request<Encoded<ExplainRequest>>,
    ) -> Result<Response<Encoded<ExplainResponse>>, Status> {
        unary(request, methods::explain).await
    }

    type ReplayStream = Stream<ReplayResponse>;

    async fn replay(&self, request: Request<Encoded<ReplayRequest>>) -> Result<Response<Self::ReplayStream>, Status> {
        stream_with(request, replay::start).await
    }

    async fn review(
        &self,
        request: Request<Encoded<ReviewRequest>>,
    ) -> Result<Response<Encoded<ReviewResponse>>, Status> {
        unary(request, methods::review).await
    }

    async fn choose_move(
        &self,
        request: Request<Encoded<ChooseMoveRequest>>,
    ) -> Result<Response<Encoded<ChooseMoveResponse>>, Status> {
        unary(request, methods::choose_move).await
    }

    async fn generate(
        &self,
        request: Request<Encoded<GenerateRequest>>,
    ) -> Result<Response<Encoded<GenerateResponse>>, Status> {
        unary(request, methods::generate).await
    }

    async fn list_games(
        &self,
        request: Request<Encoded<ListGamesRequest>>,
    ) -> Result<Response<Encoded<ListGamesResponse>>, Status> {
        unary(request, methods::list_games).await
    }

    async fn read_game(
        &self,
        request: Request<Encoded<ReadGameRequest>>,
    ) -> Result<Response<Encoded<ReadGameResponse>>, Status> {
        unary(request, methods::read_game).await
    }

    async fn batch_solve(
        &self,
        request: Request<Encoded<BatchSolveRequest>>,
    ) -> Result<Response<Encoded<BatchSolveResponse>>, Status> {
        reply_with(request, batch::answer::<BatchSolveRequest, _>).await
    }

    type BatchExplainStream = Stream<BatchExplainResponse>;

    async fn batch_explain(
        &self,
        request: Request<Encoded<BatchExplainRequest>>,
    ) -> Result<Response<Self::BatchExplainStream>, Status> {
        stream_with(request, batch::stream::<BatchExplainRequest, _>).await
    }

    type BatchReviewStream = Stream<BatchReviewResponse>;

    async fn batch_review(
        &self,
        request: Request<Encoded<BatchReviewRequest>>,
    ) -> Result<Response<Self::BatchReviewStream>, Status> {
        stream_with(request, batch::stream::<BatchReviewRequest, _>).await
    }
}

/// The end of the list of layers.
pub(super) struct Analysis(AnalysisServiceServer<Handlers>);

impl Analysis {
    pub(super) fn new() -> Self {
        Self(AnalysisServiceServer::new(Handlers).accept_compressed(Gzip).send_compressed(Gzip))
    }
}

impl Handler<Http> for Analysis {
    async fn handle(&self, request: Http) -> Answer {
        // tonic's servers are always ready.
        let Ok(response) = self.0.clone().call(*request).await;
        grpc::early_failure(response)
    }
}
