//! Writes each call's log line and metrics, however it ends.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use http::HeaderName;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use super::deliver::Ending;
use super::{Answer, Handler, Identified, Layer};
use crate::server::Shared;
use crate::server::metrics::Metrics;
use crate::server::protocols::Protocol;
use crate::server::route::Method;
use crate::service::Caller;
use crate::service::status::code_name;

const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");
const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const SLOW: Duration = Duration::from_secs(1);
const MAX_ID_BYTES: usize = 128;

pub(super) struct Record(Arc<Metrics>);

impl Record {
    pub(super) fn new(shared: &Shared) -> Self {
        Self(shared.metrics.clone())
    }
}

impl Layer for Record {
    type Takes = (&'static Method, Identified);
    type Passes = Identified;

    async fn handle(&self, (method, request): Self::Takes, next: &impl Handler<Identified>) -> Answer {
        let mut entry = Entry::new(self.0.clone(), method, &request);
        let mut response = next.handle(request).await.inspect_err(|status| entry.set_status(status))?;
        match response.extensions_mut().remove::<Ending>() {
            Some(ending) => drop(tokio::spawn(async move { entry.set_status(&ending.await.status) })),
            None => entry.code = Code::Ok,
        }
        Ok(response)
    }
}

/// One call's log line and metrics, which are written when this is dropped.
struct Entry {
    metrics: Arc<Metrics>,
    method: &'static Method,
    protocol: Protocol,
    peer: SocketAddr,
    caller: Option<Arc<Caller>>,
    began: Instant,
    traceparent: Option<String>,
    request_id: Option<String>,
    /// A call that is dropped before it has a status was cancelled.
    code: Code,
    reason: Option<String>,
}

impl Entry {
    fn new(metrics: Arc<Metrics>, method: &'static Method, Identified { rpc, caller }: &Identified) -> Self {
        // `to_str` admits only printable ASCII and tabs, and the log quotes the rest.
        let id = |name| rpc.http.headers().get(name)?.to_str().ok().map(|id| id[..id.len().min(MAX_ID_BYTES)].into());
        metrics.in_flight.inc();
        Self {
            metrics,
            method,
            protocol: rpc.wire.protocol,
            peer: rpc.peer.address,
            caller: caller.as_ref().ok().filter(|caller| caller.name().is_some()).cloned(),
            began: Instant::now(),
            traceparent: id(TRACEPARENT),
            request_id: id(REQUEST_ID),
            code: Code::Cancelled,
            reason: None,
        }
    }

    fn set_status(&mut self, status: &Status) {
        self.code = status.code();
        self.reason = status.get_details_error_info().map(|info| info.reason);
    }

    /// An error's text is left out: it may quote the caller's values.
    fn log(&self, elapsed: Duration) {
        let (traceparent, request_id) = (self.traceparent.as_deref(), self.request_id.as_deref());
        macro_rules! log_at {
            ($level:ident) => {
                tracing::$level!(
                    target: "stonewise",
                    method = self.method.name,
                    code = code_name(self.code),
                    reason = self.reason,
                    micros = elapsed.as_micros() as u64,
                    protocol = self.protocol.name(),
                    peer = %self.peer,
                    caller = self.caller.as_ref().and_then(|caller| caller.name()),
                    traceparent,
                    request_id,
                    "call"
                )
            };
        }
        match self.code {
            Code::Internal => log_at!(error),
            Code::Ok if elapsed < SLOW && traceparent.or(request_id).is_none() => log_at!(debug),
            _ => log_at!(info),
        }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let elapsed = self.began.elapsed();
        self.metrics.record(self.method, self.protocol, self.code, self.reason.as_deref(), elapsed);
        self.metrics.in_flight.dec();
        self.log(elapsed);
    }
}
