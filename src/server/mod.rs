//! The transports: gRPC, gRPC-Web and Connect on one port, over the typed service.
//!
//! `connections` hands each request to the list of `layers`, at whose end `handlers` call the
//! service. This file is the server's life: bind, serve, drain.

mod bearer_tokens;
mod codings;
mod connections;
mod credentials;
mod deadline;
mod entity_tag;
mod handlers;
mod health;
mod layers;
mod listen;
mod metrics;
mod origin;
mod page;
mod protocols;
mod reload;
mod route;
mod scrape;
mod settings;
mod stack;
mod tls;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use self::connections::Connections;
use self::credentials::Credentials;
pub use self::reload::Reloader;
use self::{health::Health, metrics::Metrics};
pub use self::{origin::Origin, settings::Settings, tls::TlsFiles};
pub use crate::service::Limits;
use crate::service::{Scripts, Service};

/// Bound and checked, but not yet serving.
pub struct Server {
    listeners: Vec<TcpListener>,
    metrics_listeners: Vec<TcpListener>,
    shared: Shared,
}

/// What the layers and connections are made from.
struct Shared {
    settings: Settings,
    service: Arc<Service>,
    credentials: Arc<Credentials>,
    metrics: Arc<Metrics>,
    health: Health,
    grace_over: CancellationToken,
}

impl Server {
    /// An error is a sentence for the operator.
    pub async fn bind(settings: Settings) -> Result<Self, String> {
        let scripts = settings.games.as_deref().map(Scripts::in_folder).transpose()?;
        let service = Service::new(settings.limits.clone(), scripts.unwrap_or_default());
        let metrics = Arc::new(Metrics::new(service.clone(), settings.dropped_log_lines.clone()));
        let credentials = Arc::new(Credentials::load(&settings, metrics.clone())?);
        let listeners = listen::bind(settings.listen.as_deref(), "--listen").await?;
        let metrics_listeners = match &settings.metrics_listen {
            Some(address) => listen::bind(Some(address), "--metrics-listen").await?,
            None => Vec::new(),
        };
        let (health, grace_over) = (Health::serving().await, CancellationToken::new());
        let shared = Shared { settings, service, credentials, metrics, health, grace_over };
        Ok(Self { listeners, metrics_listeners, shared })
    }

    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.listeners.iter().flat_map(TcpListener::local_addr).collect()
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_listeners.first()?.local_addr().ok()
    }

    pub fn reloader(&self) -> Reloader {
        let Shared { credentials, service, metrics, .. } = &self.shared;
        Reloader { credentials: credentials.clone(), service: service.clone(), metrics: metrics.clone() }
    }

    /// Serves until `stop`, then lets running calls finish within the grace period. The port stays
    /// open meanwhile, so that probes see NOT_SERVING and new calls are told to retry.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        self.shared.settings.log_start(&self.addresses());
        let Self { listeners, metrics_listeners, shared } = self;
        let connections = Connections::new(&shared, layers::in_order(&shared));
        let accepting = tokio::spawn(connections.clone().accept(listeners));
        let scrapes = tokio::spawn(scrape::serve(metrics_listeners, shared.metrics.clone()));
        let expiring = tokio::spawn(expire_kept_tables(shared.service.clone()));
        let Shared { settings, service, health, grace_over, .. } = shared;

        stop.await;
        service.begin_draining();
        connections.ask_all_to_leave();
        health.stop_serving().await;
        tracing::info!(target: "stonewise", running = service.unfinished_calls(), "shutting down");
        if timeout(settings.grace, service.drained()).await.is_err() {
            tracing::warn!(target: "stonewise", cut_off = service.unfinished_calls(), "the grace period is over");
            grace_over.cancel();
        }

        health.end_watches().await;
        accepting.abort();
        connections.close().await;
        scrapes.abort();
        expiring.abort();
    }
}

/// So that an idle server gives its memory back.
async fn expire_kept_tables(service: Arc<Service>) {
    const KEPT_FOR: Duration = Duration::from_secs(10 * 60);
    loop {
        tokio::time::sleep(KEPT_FOR / 10).await;
        let service = service.clone();
        let _ = tokio::task::spawn_blocking(move || service.kept().expire(KEPT_FOR)).await;
    }
}
