//! What every call passes on its way in and out: credentials, admission, deadline and panics.

mod deadline;
mod inbound;
mod outbound;
mod ticket;
mod tokens;
mod upload;

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::task::{Context, Poll};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use http::{Request, Response};
use tonic::body::Body;
use tonic::codec::CompressionEncoding::Gzip;
use tonic::service::Routes;
use tonic::{Code, Status};
use tower::Service;

pub(super) use self::outbound::PIECE_BYTES;
pub(crate) use self::tokens::Tokens;
use self::{deadline::Deadline, inbound::Inbound, ticket::Ticket, upload::Upload};
use super::call::Call;
use super::handlers::Handlers;
use super::shared::Shared;
use super::status;
use crate::proto::analysis_service_server::{AnalysisServiceServer, SERVICE_NAME};
use crate::solver::{Result, Supervisor};

const HEALTH_PATH: &str = "/grpc.health.v1.Health/";

#[derive(Clone)]
pub(crate) struct Gate<S = AnalysisServiceServer<Handlers>> {
    shared: Arc<Shared>,
    tokens: Option<Arc<Tokens>>,
    analysis: S,
    /// Health and reflection.
    others: Routes,
}

impl Gate {
    pub(super) fn new(shared: Arc<Shared>, tokens: Option<Tokens>, others: Routes) -> Self {
        // `Inbound` enforces the size limit, with the right status.
        let analysis = AnalysisServiceServer::new(Handlers).max_decoding_message_size(usize::MAX);
        let analysis = analysis.accept_compressed(Gzip).send_compressed(Gzip);
        Self { shared, tokens: tokens.map(Arc::new), analysis, others }
    }
}

impl<S> Gate<S> {
    fn authenticate<B>(&self, request: &Request<B>) -> Result<()> {
        self.tokens.as_ref().map_or(Ok(()), |tokens| tokens.check(request.headers()))
    }
}

/// The inner services are tonic's, which are always ready.
impl<S> Service<Request<Body>> for Gate<S>
where
    S: Service<Request<Inbound>, Response = Response<Body>, Error = Infallible, Future: Send + 'static>,
{
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, std::result::Result<Response<Body>, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<std::result::Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        let path = request.uri().path();
        let Some(method) = path.strip_prefix('/').and_then(|path| path.strip_prefix(SERVICE_NAME)?.strip_prefix('/'))
        else {
            return match if path.starts_with(HEALTH_PATH) { Ok(()) } else { self.authenticate(&request) } {
                Ok(()) => self.others.call(request).boxed(),
                Err(error) => std::future::ready(Ok(Status::from(error).into_http())).boxed(),
            };
        };

        let mut ticket = Ticket::new(&self.shared, method, request.headers());
        let mut request = request.map(|body| Upload::new(body, self.shared.limits.max_request_size));
        let call = match self.authenticate(&request).and_then(|()| Call::admit(&self.shared)) {
            Ok(call) => ticket.admit(call),
            Err(error) => return std::future::ready(Ok(refusal(error.into(), ticket))).boxed(),
        };
        let deadline = Deadline::new(request.headers(), self.shared.limits.default_deadline);

        // Most clients accept gzip without being asked, and it slows small replies several times
        // over. So replies are compressed for callers who compress their requests.
        let gzip = request.headers().get("grpc-encoding").is_some_and(|encoding| encoding == "gzip");
        if !gzip {
            request.headers_mut().remove("grpc-accept-encoding");
        }
        request.extensions_mut().insert(call.clone());
        let handler = self.analysis.call(request.map(|body| Inbound::new(body, call.clone(), gzip)));

        Box::pin(async move {
            let response = match deadline.limit_answer(AssertUnwindSafe(handler).catch_unwind()).await {
                Ok(Ok(Ok(response))) => response,
                Ok(Err(_panic)) => return Ok(refusal(status::internal().into(), ticket)),
                Err(expired) => return Ok(refusal(expired.into(), ticket)),
            };
            if let Err(cancelled) = call.check() {
                return Ok(refusal(cancelled.into(), ticket));
            }
            if response.headers().contains_key(Status::GRPC_STATUS) {
                ticket.settle(response.headers());
                return Ok(response);
            }
            if call.has_long_reply() {
                return Ok(response.map(|body| outbound::pump(body, call, ticket, deadline, gzip)));
            }
            ticket.settle_as(Code::Ok);
            Ok(response)
        })
    }
}

fn refusal(status: Status, mut ticket: Ticket) -> Response<Body> {
    let response = status.into_http();
    ticket.settle(response.headers());
    response
}

#[cfg(test)]
mod tests;
