//! Prometheus metrics. Every label comes from a fixed list, never from a caller.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use prometheus::core::Collector;
use prometheus::{Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec};
use prometheus::{Opts, Registry};
use tonic::Code;

use super::protocols::Protocol;
use super::route::{METHODS, Method};
use crate::service::Service;
use crate::service::status::code_name;

const LATENCY_BUCKETS: [f64; 12] = [0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 60.0];

pub(super) struct Metrics {
    pub in_flight: IntGauge,
    pub connections: IntGauge,
    pub failed_handshakes: IntCounter,
    pub failed_reloads: IntCounter,
    service: Arc<Service>,
    registry: Registry,
    queued: IntGauge,
    memory_reserved: IntGauge,
    kept_bytes: IntGauge,
    /// Locked while it catches up with the service's count, so that two scrapes do not both add the difference.
    kept_hits: Mutex<IntCounter>,
    /// Without labels. As a vector it has no series until it is set, and so none without TLS.
    certificate_expiry: IntGaugeVec,
    calls: IntCounterVec,
    protocol_calls: IntCounterVec,
    refused: IntCounterVec,
    /// The series that a successful call needs, looked up once: by method, and by protocol.
    successes: Vec<IntCounter>,
    latencies: Vec<Histogram>,
    protocol_successes: [IntCounter; Protocol::ALL.len()],
}

fn register<C: Collector + Clone + 'static>(registry: &Registry, made: prometheus::Result<C>) -> C {
    let registered = made.and_then(|collector| registry.register(Box::new(collector.clone())).map(|()| collector));
    registered.expect("the metrics' names are valid and distinct")
}

impl Metrics {
    pub(super) fn new(service: Arc<Service>, dropped_log_lines: IntCounter) -> Self {
        let registry = Registry::new();
        let gauge = |name, help| register(&registry, IntGauge::new(name, help));
        let gauges = |name, help, labels: &[_]| register(&registry, IntGaugeVec::new(Opts::new(name, help), labels));
        let counter = |name, help| register(&registry, IntCounter::new(name, help));
        let counters =
            |name, help, labels: &[_]| register(&registry, IntCounterVec::new(Opts::new(name, help), labels));

        let calls = counters("stonewise_calls_total", "Finished calls.", &["method", "code"]);
        let protocol_calls = counters("stonewise_protocol_calls_total", "Finished calls.", &["protocol", "code"]);
        let refused = counters("stonewise_refused_total", "Calls refused for load, size or credentials.", &["reason"]);
        refused.with_label_values(&["SERVER_BUSY"]);
        let latency = HistogramOpts::new("stonewise_call_duration_seconds", "Time from a call's headers to its end.");
        let latency = register(&registry, HistogramVec::new(latency.buckets(LATENCY_BUCKETS.into()), &["method"]));
        gauge("stonewise_memory_budget_bytes", "The memory that calls may reserve.")
            .set(service.limits().memory as i64);
        let build = gauges("stonewise_build_info", "Always 1.", &["version"]);
        build.with_label_values(&[env!("CARGO_PKG_VERSION")]).set(1);
        register(&registry, Ok(dropped_log_lines));

        let ok = code_name(Code::Ok);
        Self {
            in_flight: gauge("stonewise_calls_in_flight", "Calls that have begun and not ended."),
            connections: gauge("stonewise_connections_open", "Connections to the service's port."),
            failed_handshakes: counter("stonewise_failed_handshakes_total", "TLS handshakes that failed."),
            failed_reloads: counter(
                "stonewise_failed_reloads_total",
                "Token, TLS or game files that a reload refused.",
            ),
            queued: gauge("stonewise_calls_queued", "Calls, and shares of batches, that wait for a worker."),
            memory_reserved: gauge("stonewise_memory_reserved_bytes", "The memory that calls hold now."),
            kept_bytes: gauge("stonewise_kept_tables_bytes", "The memory of the tables that are kept between calls."),
            kept_hits: counter("stonewise_kept_tables_hits_total", "Times that a kept table saved a solve.").into(),
            certificate_expiry: gauges(
                "stonewise_certificate_expiry_timestamp_seconds",
                "When the server's certificate expires.",
                &[],
            ),
            successes: METHODS.iter().map(|method| calls.with_label_values(&[method.name, ok])).collect(),
            latencies: METHODS.iter().map(|method| latency.with_label_values(&[&method.name])).collect(),
            protocol_successes: Protocol::ALL.map(|protocol| protocol_calls.with_label_values(&[protocol.name(), ok])),
            service,
            registry,
            calls,
            protocol_calls,
            refused,
        }
    }

    pub(super) fn record(&self, method: &Method, protocol: Protocol, code: Code, reason: Option<&str>, time: Duration) {
        self.latencies[method.index].observe(time.as_secs_f64());
        if code == Code::Ok {
            self.successes[method.index].inc();
            return self.protocol_successes[protocol as usize].inc();
        }
        self.calls.with_label_values(&[method.name, code_name(code)]).inc();
        self.protocol_calls.with_label_values(&[protocol.name(), code_name(code)]).inc();
        if let (Code::Unavailable | Code::ResourceExhausted | Code::Unauthenticated, Some(reason)) = (code, reason) {
            self.refused.with_label_values(&[reason]).inc();
        }
    }

    pub(super) fn set_certificate_expiry(&self, unix_seconds: u64) {
        self.certificate_expiry.with_label_values::<&str>(&[]).set(unix_seconds as i64);
    }

    pub(super) fn render(&self) -> prometheus::Result<String> {
        self.queued.set(self.service.waiting_turns() as i64);
        self.memory_reserved.set(self.service.reserved_bytes() as i64);
        self.kept_bytes.set(self.service.kept().bytes() as i64);
        let hits = self.kept_hits.lock().unwrap_or_else(PoisonError::into_inner);
        hits.inc_by(self.service.kept().hits() - hits.get());
        prometheus::TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}
