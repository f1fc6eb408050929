//! The typed service in this process, with a server's default limits and no default deadline.

use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use tokio::time::{Instant, timeout_at};
use tonic::Status;

use crate::script::Script;
use crate::service::exchange::Messages;
use crate::service::{Call, Caller, FOREVER, Limits, Scripts, Service};
use crate::solver;

pub(super) struct Local {
    service: Arc<Service>,
    caller: Arc<Caller>,
    timeout: Duration,
}

impl Local {
    pub(super) fn new(timeout: Option<Duration>) -> Self {
        Self {
            // A command is about one game, or about so many that it must not hold them all.
            service: Service::keeping(1, Limits::default(), Scripts::default()),
            caller: Arc::default(),
            timeout: timeout.unwrap_or(FOREVER),
        }
    }

    pub(super) fn host(&self, script: Arc<Script>) {
        self.service.scripts().host(script);
    }

    pub(super) fn admit(&self) -> solver::Result<Arc<Call>> {
        self.service.admit(self.caller.clone())
    }

    pub(super) async fn call<R>(&self, method: impl AsyncFnOnce(Arc<Call>) -> solver::Result<R>) -> Result<R, Status> {
        let call = self.admit()?;
        until(Instant::now() + self.timeout, method(call)).await
    }

    /// The timeout covers the whole stream, as a server's deadline does.
    pub(super) async fn stream<R: Send + 'static>(
        &self,
        method: impl AsyncFnOnce(Arc<Call>) -> solver::Result<Messages<R>>,
    ) -> Result<BoxStream<'static, Result<R, Status>>, Status> {
        let end = Instant::now() + self.timeout;
        let next = move |mut messages: Messages<R>| async move {
            Ok(until(end, messages.try_next()).await?.map(|message| (message, messages)))
        };
        Ok(stream::try_unfold(self.call(method).await?, next).boxed())
    }
}

async fn until<T>(end: Instant, work: impl Future<Output = solver::Result<T>>) -> Result<T, Status> {
    Ok(timeout_at(end, work).await.map_err(|_| Status::deadline_exceeded("the call ran out of time"))??)
}
