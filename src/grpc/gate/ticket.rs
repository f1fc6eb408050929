//! The record of one call. Dropping it, however the call ends, stops the work and writes the log
//! line and the metrics.

use std::sync::Arc;
use std::time::{Duration, Instant};

use http::HeaderMap;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::grpc::call::Call;
use crate::grpc::metrics::Method;
use crate::grpc::shared::Shared;
use crate::grpc::status::code_name;

const SLOW: Duration = Duration::from_secs(1);
const MAX_ID_BYTES: usize = 128;

pub(super) struct Ticket {
    shared: Arc<Shared>,
    call: Option<Arc<Call>>,
    method: Method,
    began: Instant,
    traceparent: Option<String>,
    request_id: Option<String>,
    /// A call that is dropped before it is settled was cancelled.
    code: Code,
    reason: Option<String>,
}

impl Ticket {
    pub(super) fn new(shared: &Arc<Shared>, method: &str, headers: &HeaderMap) -> Self {
        // `to_str` admits only printable ASCII and tabs, and the log quotes the rest.
        let id = |name| headers.get(name)?.to_str().ok().map(|id| id[..id.len().min(MAX_ID_BYTES)].to_owned());
        shared.metrics.in_flight.inc();
        Self {
            shared: shared.clone(),
            call: None,
            method: Method::named(method),
            began: Instant::now(),
            traceparent: id("traceparent"),
            request_id: id("x-request-id"),
            code: Code::Cancelled,
            reason: None,
        }
    }

    pub(super) fn admit(&mut self, call: Arc<Call>) -> Arc<Call> {
        self.call.insert(call).clone()
    }

    pub(super) fn settle_as(&mut self, code: Code) {
        self.code = code;
    }

    /// Takes the result from the headers or trailers that carry the status.
    pub(super) fn settle(&mut self, headers: &HeaderMap) {
        let status = Status::from_header_map(headers);
        self.code = status.as_ref().map_or(Code::Unknown, Status::code);
        self.reason = status.and_then(|status| status.get_details_error_info()).map(|info| info.reason);
    }

    /// An error's text is left out: it may quote the caller's values.
    fn log(&self, elapsed: Duration) {
        let (traceparent, request_id) = (self.traceparent.as_deref(), self.request_id.as_deref());
        let (method, code, reason) = (self.method.name(), code_name(self.code), self.reason.as_deref());
        let micros = elapsed.as_micros() as u64;
        macro_rules! log_at {
            ($level:ident) => {
                tracing::$level!(target: "stonewise", method, code, reason, micros, traceparent, request_id, "call")
            };
        }
        match self.code {
            Code::Internal => log_at!(error),
            Code::Ok if elapsed < SLOW && traceparent.or(request_id).is_none() => log_at!(debug),
            _ => log_at!(info),
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.call.iter().for_each(|call| call.end());
        let elapsed = self.began.elapsed();
        self.shared.metrics.record(self.method, self.code, self.reason.as_deref(), elapsed);
        self.shared.metrics.in_flight.dec();
        self.log(elapsed);
    }
}
