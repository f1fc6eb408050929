//! A blocking client. The service in this process and a remote one differ only in the transport.

use std::error::Error;
use std::time::Duration;

use http::{Request, Response};
use tokio::runtime::Runtime;
use tonic::body::Body;
use tonic::metadata::AsciiMetadataValue;
use tonic::service::Interceptor;
use tonic::service::interceptor::InterceptedService;
use tonic::{Code, Status, Streaming};
use tower::ServiceExt;
use tower::util::BoxCloneService;

use super::connection::Connection;
use super::failure::{Exit, Failure, Result, root_cause};
use crate::proto::analysis_service_client::AnalysisServiceClient;

type Transport = BoxCloneService<Request<Body>, Response<Body>, Status>;
type Stub = AnalysisServiceClient<InterceptedService<Transport, Headers>>;

pub(super) struct Client {
    stub: Stub,
    runtime: Runtime,
    server: Option<String>,
}

#[derive(Clone)]
pub(super) struct Headers {
    authorization: Option<AsciiMetadataValue>,
    timeout: Option<Duration>,
}

impl Interceptor for Headers {
    fn call(&mut self, mut request: tonic::Request<()>) -> std::result::Result<tonic::Request<()>, Status> {
        if let Some(authorization) = &self.authorization {
            request.metadata_mut().insert("authorization", authorization.clone());
        }
        if let Some(timeout) = self.timeout {
            request.set_timeout(timeout);
        }
        Ok(request)
    }
}

impl Client {
    /// A server is not contacted until the first call.
    pub(super) fn new(connection: &Connection) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(|error| Failure::new(Exit::Other, format!("cannot start a thread: {error}")))?;
        let _context = runtime.enter();
        let transport = match &connection.server {
            Some(server) => boxed(connection.endpoint(server)?.connect_lazy()),
            None => boxed(crate::grpc::in_process()),
        };
        let headers = Headers { authorization: connection.authorization()?, timeout: connection.timeout };
        let stub = AnalysisServiceClient::with_interceptor(transport, headers);
        Ok(Self { stub, runtime, server: connection.server.clone() })
    }

    pub(super) fn call<T>(
        &mut self,
        method: impl AsyncFnOnce(&mut Stub) -> std::result::Result<tonic::Response<T>, Status>,
    ) -> Result<T> {
        self.call_for_status(method).map_err(|status| self.explain(&status))
    }

    pub(super) fn call_for_status<T>(
        &mut self,
        method: impl AsyncFnOnce(&mut Stub) -> std::result::Result<tonic::Response<T>, Status>,
    ) -> std::result::Result<T, Status> {
        self.runtime.block_on(method(&mut self.stub)).map(tonic::Response::into_inner)
    }

    pub(super) fn next_message<T>(&self, stream: &mut Streaming<T>) -> Result<Option<T>> {
        self.runtime.block_on(stream.message()).map_err(|status| self.explain(&status))
    }

    pub(super) fn explain(&self, status: &Status) -> Failure {
        let server = self.server.as_deref().unwrap_or("the service");
        let (exit, message) = (status.code().into(), status.message());
        match status.code() {
            _ if is_timeout(status) => Failure::new(Exit::Limit, "the call ran out of time; allow more with --timeout"),
            // A status that the server sent has no source.
            _ if status.source().is_some() => Failure::new(
                Exit::Unreachable,
                format!(
                    "cannot reach {server}: {}; check that it is running, and that http:// or https:// and the TLS \
                     flags match it",
                    root_cause(status)
                ),
            ),
            Code::Unauthenticated => Failure::new(exit, format!("{server}: {message}; check --token-file")),
            Code::Unimplemented => Failure::new(exit, format!("{server} does not offer this method; check --server")),
            Code::InvalidArgument | Code::ResourceExhausted => Failure::refused(status),
            _ => Failure::new(exit, format!("{server}: {message}")),
        }
    }
}

/// By the server's timer, or by the channel's own.
fn is_timeout(status: &Status) -> bool {
    status.code() == Code::DeadlineExceeded || status.message() == tonic::TimeoutExpired(()).to_string()
}

fn boxed<S, B>(service: S) -> Transport
where
    S: tower::Service<Request<Body>, Response = Response<B>> + Clone + Send + 'static,
    S::Future: Send,
    S::Error: Into<tower::BoxError>,
    B: http_body::Body<Data = bytes::Bytes> + Send + 'static,
    B::Error: Into<tower::BoxError>,
{
    let service = service.map_response(|response| response.map(Body::new));
    BoxCloneService::new(service.map_err(|error| Status::from_error(error.into())))
}
