//! Where work runs. Light and heavy work have separate threads and queues, so neither waits for the other.

use std::sync::Arc;

use prometheus::IntGauge;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Limits, status};
use crate::solver::{Error, Reason, Result};

/// Work of up to about 0.2 ms stays on the async worker: a hop to a thread would cost more.
pub(super) const INLINE_STEPS: u64 = 200_000;
/// Work of up to about 20 ms is light.
pub(super) const LIGHT_STEPS: u64 = 20_000_000;
const LIGHT_QUEUE: usize = 1024;

pub(super) struct Lanes {
    pub light: Lane,
    pub heavy: Lane,
}

impl Lanes {
    pub(super) fn new(limits: &Limits, queued: &IntGauge) -> Self {
        let workers = limits.workers();
        let lane = |queue: usize| Lane {
            width: workers,
            workers: Arc::new(Semaphore::new(workers)),
            places: Arc::new(Semaphore::new(workers + queue)),
            queued: queued.clone(),
        };
        Self { light: lane(LIGHT_QUEUE), heavy: lane(limits.queue) }
    }
}

pub(super) struct Lane {
    pub width: usize,
    workers: Arc<Semaphore>,
    /// One for each call that computes or waits here.
    places: Arc<Semaphore>,
    queued: IntGauge,
}

impl Lane {
    pub(super) fn admit(&self) -> Result<OwnedSemaphorePermit> {
        let place = self.places.clone().try_acquire_owned();
        place.map_err(|_| Error::new(Reason::ServerBusy, "the server's queue is full; retry shortly"))
    }

    /// Admits a call and runs its one piece of work.
    pub(super) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let _place = self.admit()?;
        self.take_turn(work).await
    }

    /// Runs one piece of an admitted call's work. Turns are first come, first served.
    pub(super) async fn take_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let waiting = Waiting::new(&self.queued);
        let worker = self.workers.clone().acquire_owned().await.map_err(|_| status::internal())?;
        drop(waiting);
        // The permit moves into the task, which runs on for a moment if the call is dropped.
        let task = tokio::task::spawn_blocking(move || {
            let _worker = worker;
            work()
        });
        task.await.unwrap_or_else(|_panic| Err(status::internal()))
    }
}

struct Waiting<'a>(&'a IntGauge);

impl<'a> Waiting<'a> {
    fn new(gauge: &'a IntGauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.dec();
    }
}
