//! Prometheus metrics. Every label comes from a fixed list, never from a caller.

use std::time::Duration;

use prometheus::core::Collector;
use prometheus::{Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, Opts, Registry};
use tonic::Code;

use super::memory::Memory;
use super::status::code_name;

const METHODS: [&str; 9] =
    ["Solve", "Explain", "Replay", "Review", "ChooseMove", "BatchSolve", "Generate", "ListGames", "unknown"];
const LATENCY_BUCKETS: [f64; 12] = [0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0, 60.0];

#[derive(Clone, Copy)]
pub(super) struct Method(usize);

impl Method {
    pub(super) fn named(name: &str) -> Self {
        Self(METHODS.iter().position(|&known| known == name).unwrap_or(METHODS.len() - 1))
    }

    pub(super) fn name(self) -> &'static str {
        METHODS[self.0]
    }
}

pub(super) struct Metrics {
    pub in_flight: IntGauge,
    pub queued: IntGauge,
    registry: Registry,
    calls: IntCounterVec,
    refused: IntCounterVec,
    memory_reserved: IntGauge,
    /// By method, looked up once.
    successes: [IntCounter; METHODS.len()],
    latencies: [Histogram; METHODS.len()],
}

fn register<C: Collector + Clone + 'static>(registry: &Registry, made: prometheus::Result<C>) -> C {
    let registered = made.and_then(|collector| registry.register(Box::new(collector.clone())).map(|()| collector));
    registered.expect("the metrics' names are valid and distinct")
}

impl Metrics {
    pub(super) fn new(memory_budget: u64) -> Self {
        let registry = Registry::new();
        let gauge = |name, help| register(&registry, IntGauge::new(name, help));
        let counter = |name, help, labels| register(&registry, IntCounterVec::new(Opts::new(name, help), labels));
        let calls = counter("stonewise_calls_total", "Finished calls.", &["method", "code"][..]);
        let refused = counter("stonewise_refused_total", "Calls refused for load, size or credentials.", &["reason"]);
        refused.with_label_values(&["SERVER_BUSY"]);
        let latency = HistogramOpts::new("stonewise_call_duration_seconds", "Time from a call's headers to its end.");
        let latency = register(&registry, HistogramVec::new(latency.buckets(LATENCY_BUCKETS.into()), &["method"]));
        gauge("stonewise_memory_budget_bytes", "The memory that calls may reserve.").set(memory_budget as i64);
        Self {
            in_flight: gauge("stonewise_calls_in_flight", "Calls that have begun and not ended."),
            queued: gauge("stonewise_calls_queued", "Calls, and shares of batches, that wait for a worker."),
            memory_reserved: gauge("stonewise_memory_reserved_bytes", "The memory that calls hold now."),
            successes: METHODS.map(|method| calls.with_label_values(&[method, code_name(Code::Ok)])),
            latencies: METHODS.map(|method| latency.with_label_values(&[method])),
            registry,
            calls,
            refused,
        }
    }

    pub(super) fn record(&self, method: Method, code: Code, reason: Option<&str>, elapsed: Duration) {
        self.latencies[method.0].observe(elapsed.as_secs_f64());
        if code == Code::Ok {
            return self.successes[method.0].inc();
        }
        self.calls.with_label_values(&[method.name(), code_name(code)]).inc();
        if let (Code::Unavailable | Code::ResourceExhausted | Code::Unauthenticated, Some(reason)) = (code, reason) {
            self.refused.with_label_values(&[reason]).inc();
        }
    }

    pub(super) fn render(&self, memory: &Memory) -> prometheus::Result<String> {
        self.memory_reserved.set(memory.reserved() as i64);
        prometheus::TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}
