//! The HTTP endpoint that Prometheus scrapes.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use http::{Request, Response, StatusCode, header};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpListener;

use super::listen;
use crate::grpc::shared::Shared;

const MAX_SCRAPES: usize = 64;
const SCRAPE_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) async fn serve(listeners: Vec<TcpListener>, shared: Arc<Shared>) {
    let shared = &shared;
    let scrapes = listen::accept(listeners).for_each_concurrent(MAX_SCRAPES, |Ok(socket)| async move {
        let service = service_fn(|request| std::future::ready(respond(&request, shared)));
        let connection = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(socket), service);
        if !matches!(tokio::time::timeout(SCRAPE_TIMEOUT, connection).await, Ok(Ok(()))) {
            tracing::debug!(target: "stonewise", "a scrape was not completed");
        }
    });
    scrapes.await;
}

fn respond<B>(request: &Request<B>, shared: &Shared) -> http::Result<Response<String>> {
    let (status, text) = match (request.uri().path() == "/metrics").then(|| shared.metrics.render(&shared.memory)) {
        Some(Ok(text)) => (StatusCode::OK, text),
        Some(Err(cause)) => (StatusCode::INTERNAL_SERVER_ERROR, cause.to_string()),
        None => (StatusCode::NOT_FOUND, "the metrics are at /metrics\n".into()),
    };
    Response::builder().status(status).header(header::CONTENT_TYPE, prometheus::TEXT_FORMAT).body(text)
}
