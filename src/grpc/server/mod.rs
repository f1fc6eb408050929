//! The server's life: bind, serve, drain.

mod listen;
mod scrape;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tonic::service::Routes;
use tonic::transport::{Certificate, Identity, ServerTlsConfig};
use tonic_health::ServingStatus;
use tonic_health::server::HealthReporter;

use super::shared::Shared;
use super::{Gate, Limits, Tokens};
use crate::proto::{self, analysis_service_server::SERVICE_NAME};

const HEALTH_NAMES: [&str; 2] = ["", SERVICE_NAME];
/// tonic's 1 MiB would make a long upload wait for many round trips.
const WINDOW_BYTES: u32 = 8 << 20;
const STREAMS_PER_CONNECTION: u32 = 256;
const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(30);
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// Health and reflection requests are outside the memory budget, and hold only a name.
const MAX_AUXILIARY_REQUEST_BYTES: usize = 16 << 10;
/// How long connections get to close once no call is left. A silent one never would.
const LINGER: Duration = Duration::from_secs(1);

/// PEM texts.
pub(crate) struct Tls {
    pub certificate: Vec<u8>,
    pub key: Vec<u8>,
    pub client_ca: Option<Vec<u8>>,
}

pub(crate) struct Settings {
    /// `None` for the default port on both loopback addresses.
    pub listen: Option<String>,
    pub metrics_listen: Option<String>,
    pub tls: Option<Tls>,
    pub tokens: Option<Tokens>,
    pub limits: Limits,
    pub grace: Duration,
}

/// Bound and checked, but not yet serving.
pub(crate) struct Server {
    transport: tonic::transport::Server,
    listeners: Vec<TcpListener>,
    metrics_listeners: Vec<TcpListener>,
    gate: Gate,
    health: HealthReporter,
    shared: Arc<Shared>,
    grace: Duration,
}

impl Server {
    /// An error is a sentence for the operator.
    pub(crate) async fn bind(settings: Settings) -> Result<Self, String> {
        let transport = transport(settings.tls)?;
        let listeners = listen::bind(settings.listen.as_deref(), "--listen").await?;
        let metrics_listeners = match &settings.metrics_listen {
            Some(address) => listen::bind(Some(address), "--metrics-listen").await?,
            None => Vec::new(),
        };
        let (health, routes) = auxiliary_services().map_err(|cause| format!("cannot set up reflection: {cause}"))?;
        let shared = Shared::new(settings.limits);
        let gate = Gate::new(shared.clone(), settings.tokens, routes);
        Ok(Self { transport, listeners, metrics_listeners, gate, health, shared, grace: settings.grace })
    }

    pub(crate) fn addresses(&self) -> Vec<SocketAddr> {
        self.listeners.iter().flat_map(TcpListener::local_addr).collect()
    }

    pub(crate) fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_listeners.first()?.local_addr().ok()
    }

    /// Serves until `stop`, then lets running calls finish within the grace period. The port stays
    /// open meanwhile, so that probes see NOT_SERVING and new calls are told to retry.
    pub(crate) async fn run(self, stop: impl Future<Output = ()>) {
        let Self { transport, listeners, metrics_listeners, gate, mut health, shared, grace } = self;
        set_health(&health, ServingStatus::Serving).await;
        let scrapes = tokio::spawn(scrape::serve(metrics_listeners, shared.clone()));
        let (close, closed) = tokio::sync::oneshot::channel::<()>();
        let closed = async { closed.await.unwrap_or_default() };
        let serving = tokio::spawn(transport.serve_with_incoming_shutdown(gate, listen::accept(listeners), closed));

        stop.await;
        shared.draining.store(true, SeqCst);
        set_health(&health, ServingStatus::NotServing).await;
        tracing::info!(target: "stonewise", running = shared.unfinished.load(SeqCst), "shutting down");
        if timeout(grace, drained(&shared)).await.is_err() {
            tracing::warn!(target: "stonewise", cut_off = shared.unfinished.load(SeqCst), "the grace period is over");
        }
        for name in HEALTH_NAMES {
            // Ends the Watch streams.
            health.clear_service_status(name).await;
        }
        drop(close);
        if timeout(LINGER, serving).await.is_err() {
            tracing::debug!(target: "stonewise", "closing idle connections");
        }
        scrapes.abort();
    }
}

async fn drained(shared: &Shared) {
    while shared.unfinished.load(SeqCst) > 0 {
        sleep(Duration::from_millis(10)).await;
    }
}

async fn set_health(health: &HealthReporter, status: ServingStatus) {
    for name in HEALTH_NAMES {
        health.set_service_status(name, status).await;
    }
}

fn transport(tls: Option<Tls>) -> Result<tonic::transport::Server, String> {
    let server = tonic::transport::Server::builder()
        .initial_stream_window_size(WINDOW_BYTES)
        .initial_connection_window_size(2 * WINDOW_BYTES)
        .max_concurrent_streams(STREAMS_PER_CONNECTION)
        // The default of 20 would close a connection whose client cancels all its calls at once.
        .http2_max_pending_accept_reset_streams(Some(STREAMS_PER_CONNECTION as usize))
        .http2_keepalive_interval(Some(KEEPALIVE_INTERVAL));
    let Some(Tls { certificate, key, client_ca }) = tls else { return Ok(server) };
    let mut config = ServerTlsConfig::new().identity(Identity::from_pem(certificate, key)).timeout(HANDSHAKE_TIMEOUT);
    if let Some(authority) = client_ca {
        config = config.client_ca_root(Certificate::from_pem(authority));
    }
    server.tls_config(config).map_err(|error| {
        let cause = std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string);
        format!("cannot use the TLS files: {cause}; they must be PEM, and the key must be the certificate's")
    })
}

fn auxiliary_services() -> Result<(HealthReporter, Routes), tonic_reflection::server::Error> {
    // With all of these registered, grpcurl lists every service and prints error details.
    let reflection = || {
        [
            proto::DESCRIPTORS,
            tonic_health::pb::FILE_DESCRIPTOR_SET,
            tonic_types::pb::FILE_DESCRIPTOR_SET,
            tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
            tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
        ]
        .into_iter()
        .fold(
            tonic_reflection::server::Builder::configure().include_reflection_service(false),
            |builder, descriptors| builder.register_encoded_file_descriptor_set(descriptors),
        )
    };
    let (reporter, health) = tonic_health::server::health_reporter();
    macro_rules! guarded {
        ($service:expr) => {
            $service
                .max_decoding_message_size(MAX_AUXILIARY_REQUEST_BYTES)
                .accept_compressed(tonic::codec::CompressionEncoding::Gzip)
        };
    }
    let routes = Routes::new(guarded!(health))
        .add_service(guarded!(reflection().build_v1()?))
        .add_service(guarded!(reflection().build_v1alpha()?));
    Ok((reporter, routes.prepare()))
}
