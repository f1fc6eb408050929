//! What an operator chooses.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use prometheus::IntCounter;

use super::{origin::Origin, tls::TlsFiles};
use crate::service::Limits;

pub struct Settings {
    /// `None` for the default port on both loopback addresses.
    pub listen: Option<String>,
    pub metrics_listen: Option<String>,
    pub tls: Option<TlsFiles>,
    pub token_file: Option<PathBuf>,
    /// The folder of the operator's game files.
    pub games: Option<PathBuf>,
    /// Other sites whose pages may call the service.
    pub cors_origins: Vec<Origin>,
    /// Whether `GET /` is the page.
    pub has_page: bool,
    pub max_connections: usize,
    pub limits: Limits,
    /// How long running calls may take once the server is told to stop.
    pub grace: Duration,
    /// Counted by whoever writes the log, and shown among the metrics.
    pub dropped_log_lines: IntCounter,
}

impl Settings {
    pub(super) fn log_start(&self, addresses: &[SocketAddr]) {
        let limits = &self.limits;
        tracing::info!(
            target: "stonewise",
            version = env!("CARGO_PKG_VERSION"),
            listen = ?addresses,
            tls = self.tls.is_some(),
            client_certificates = self.tls.as_ref().is_some_and(|tls| tls.client_ca.is_some()),
            tokens = self.token_file.is_some(),
            games = ?self.games,
            cors_origins = ?self.cors_origins,
            max_connections = self.max_connections,
            workers = limits.workers,
            queue = limits.queue,
            memory = limits.memory,
            call_memory = limits.call_memory,
            work_budget = limits.work_budget,
            default_deadline = ?limits.default_deadline,
            max_request_size = limits.max_request_size,
            max_values = limits.max_values,
            max_moves = limits.max_moves,
            max_batch = limits.max_batch,
            grace = ?self.grace,
            "starting"
        );
        for address in addresses {
            if let Some(risk) = exposure(address, self.tls.is_some(), self.token_file.is_some()) {
                tracing::warn!(target: "stonewise", %address, "listening beyond loopback without TLS: {risk}");
            }
        }
    }
}

fn exposure(address: &SocketAddr, has_tls: bool, has_tokens: bool) -> Option<&'static str> {
    let risk = if has_tokens { "tokens travel unencrypted" } else { "anyone who can reach it may call it" };
    (!has_tls && !address.ip().is_loopback()).then_some(risk)
}

#[cfg(test)]
mod tests {
    use super::exposure;

    #[test]
    fn only_plain_text_beyond_loopback_is_warned_of() {
        for (address, has_tls, has_tokens, risk) in [
            ("0.0.0.0:1", false, false, Some("anyone who can reach it may call it")),
            ("[::]:1", false, true, Some("tokens travel unencrypted")),
            ("0.0.0.0:1", true, false, None),
            ("127.0.0.1:1", false, false, None),
            ("[::1]:1", false, true, None),
        ] {
            assert_eq!(exposure(&address.parse().unwrap(), has_tls, has_tokens), risk);
        }
    }
}
