//! The HTTP endpoint that Prometheus scrapes.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use futures_util::StreamExt;
use http::{StatusCode, header::CONTENT_TYPE};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use super::{listen, metrics::Metrics};

const MAX_SCRAPES: usize = 64;
const SCRAPE_TIMEOUT: Duration = Duration::from_secs(8);

/// `axum::serve` would bound neither the number of connections nor their time.
pub(super) async fn serve(listeners: Vec<TcpListener>, metrics: Arc<Metrics>) {
    let render = async move || {
        let text = metrics.render().map_err(|cause| (StatusCode::INTERNAL_SERVER_ERROR, cause.to_string()));
        text.map(|text| ([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
    };
    let routes =
        Router::new().route("/metrics", get(render)).fallback((StatusCode::NOT_FOUND, "the metrics are at /metrics\n"));
    let scrapes = listen::accept(listeners).for_each_concurrent(MAX_SCRAPES, |accepted| {
        let service = TowerToHyperService::new(routes.clone());
        async move {
            // An error would otherwise repeat at full speed.
            let Ok((socket, _)) = accepted else { return sleep(Duration::from_secs(1)).await };
            let connection = http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(socket), service);
            if !matches!(timeout(SCRAPE_TIMEOUT, connection).await, Ok(Ok(()))) {
                tracing::debug!(target: "stonewise", "a scrape was not completed");
            }
        }
    });
    scrapes.await;
}
