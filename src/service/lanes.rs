//! Where work runs. Light and heavy work have separate threads and queues, so neither waits for the other.
//!
//! A *lane* is a number of workers with a queue. A call first gets a *place* in the lane, or is refused with
//! `SERVER_BUSY`. It then runs its work in one or more *turns*, each of which occupies one worker.
//!
//! A caller may always use every idle worker. Beyond that, it may hold at most three times as many places as are left
//! free. With 2 workers and a queue of 32, for example, one caller gets 26 places and a second gets 7. A caller's
//! waiting turns queue behind each other, so they do not delay another caller's call.

use std::any::Any;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use tokio::sync::Semaphore;

use super::limits::is_fair_share;
use super::status;
use crate::solver::{Error, Reason, Result};

/// Work of up to about 0.2 ms stays on the async worker: a hop to a thread would cost more.
pub(super) const INLINE_STEPS: u64 = 200_000;
/// Work of up to about 20 ms is light.
pub(super) const LIGHT_STEPS: u64 = 20_000_000;

pub(super) struct Lane {
    width: usize,
    /// The most calls that may compute or wait here.
    capacity: usize,
    workers: Arc<Semaphore>,
    admitted: Count,
    waiting: Count,
}

impl Lane {
    pub(super) fn new(width: usize, queue: usize) -> Arc<Self> {
        let (workers, admitted, waiting) = (Arc::new(Semaphore::new(width)), Count::default(), Count::default());
        Arc::new(Self { width, capacity: width + queue, workers, admitted, waiting })
    }

    pub(super) fn waiting(&self) -> usize {
        self.waiting.0.load(Relaxed)
    }
}

/// One caller's use of a lane.
#[derive(Default)]
pub(super) struct LaneShare {
    admitted: Count,
    /// Lets only as many of the caller's turns into the lane's queue as the lane has workers. The rest wait here, where
    /// they do not delay other callers.
    turns: OnceLock<Arc<Semaphore>>,
}

/// A lane together with one caller's share of it. Calls enter the lane through this.
#[derive(Clone)]
pub(super) struct Queue {
    lane: Arc<Lane>,
    share: Arc<LaneShare>,
}

/// A call's place in a lane, given up on drop.
pub(super) struct Place {
    _in_lane: Counted,
    _in_share: Counted,
}

impl Queue {
    pub(super) fn new(lane: &Arc<Lane>, share: &Arc<LaneShare>) -> Self {
        Self { lane: lane.clone(), share: share.clone() }
    }

    pub(super) fn admit(&self) -> Result<Place> {
        let ((ahead, _in_lane), (own, _in_share)) = (self.lane.admitted.add(), self.share.admitted.add());
        let free = self.lane.capacity.saturating_sub(ahead);
        if free == 0 || (own >= self.lane.width && !is_fair_share(own as u64, free as u64)) {
            return Err(Error::new(Reason::ServerBusy, "the server's queue is full; retry shortly"));
        }
        Ok(Place { _in_lane, _in_share })
    }

    /// Gives a place back to a call that gave its own up. The call has begun to answer, so even a full lane takes it.
    pub(super) fn readmit(&self) -> Place {
        Place { _in_lane: self.lane.admitted.add().1, _in_share: self.share.admitted.add().1 }
    }

    /// Admits a call and runs its one piece of work.
    pub(super) async fn run<T: Send + 'static>(self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let _place = self.admit()?;
        self.take_turn(work).await
    }

    /// Runs one piece of an admitted call's work.
    pub(super) async fn take_turn<T: Send + 'static>(
        self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let result = self.on_a_worker(Box::new(|| Box::new(work()))).await?;
        *result.downcast().expect("the work returns its own type")
    }

    /// The types are erased so that tokio's task is compiled once, and not for every method.
    async fn on_a_worker(self, work: Box<dyn FnOnce() -> Box<dyn Any + Send> + Send>) -> Result<Box<dyn Any + Send>> {
        let (_, waiting) = self.lane.waiting.add();
        let turns = self.share.turns.get_or_init(|| Arc::new(Semaphore::new(self.lane.width)));
        let turn = turns.clone().acquire_owned().await.map_err(|_closed| status::internal())?;
        let worker = self.lane.workers.clone().acquire_owned().await.map_err(|_closed| status::internal())?;
        drop(waiting);
        // The permits move into the task, which runs on for a moment if the call is dropped.
        let task = tokio::task::spawn_blocking(move || {
            let _permits = (worker, turn);
            work()
        });
        task.await.map_err(|_panic| status::internal())
    }
}

/// How many [`Counted`] are alive.
#[derive(Default)]
struct Count(Arc<AtomicUsize>);

struct Counted(Arc<AtomicUsize>);

impl Count {
    /// Also returns the count before.
    fn add(&self) -> (usize, Counted) {
        (self.0.fetch_add(1, Relaxed), Counted(self.0.clone()))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn callers<const N: usize>(width: usize, queue: usize) -> [Queue; N] {
        let lane = Lane::new(width, queue);
        [(); N].map(|()| Queue::new(&lane, &Arc::default()))
    }

    #[test]
    fn a_caller_may_use_every_worker_and_most_of_the_queue() {
        for (width, queue, expected) in [(2, 32, [26, 7, 1]), (8, 0, [8, 0, 0]), (1, 1, [2, 0, 0])] {
            let places = callers(width, queue).map(|queue| Vec::from_iter(std::iter::from_fn(|| queue.admit().ok())));
            assert_eq!(places.each_ref().map(Vec::len), expected);
        }
    }

    #[tokio::test]
    async fn a_newcomer_goes_ahead_of_a_busy_callers_backlog() {
        let ([busy, newcomer], (order, ran), (open, gate)) = (callers(1, 32), mpsc::channel(), mpsc::channel::<()>());
        let first = busy.clone().run(move || Ok(gate.recv()));
        let note = |queue: &Queue, name| {
            let order = order.clone();
            queue.clone().run(move || Ok(order.send(name)))
        };
        // Polled in this order, so all are waiting before the first can end.
        let _ = tokio::join!(first, note(&busy, "busy"), note(&busy, "busy"), note(&newcomer, "new"), async {
            drop(open);
        });
        assert_eq!(Vec::from_iter(ran.try_iter()), ["new", "busy", "busy"]);
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_turn_and_frees_the_worker() {
        let [queue] = callers(1, 0);
        assert_eq!(queue.clone().run::<()>(|| panic!("a bug")).await.unwrap_err().reason(), Reason::Internal);
        assert_eq!(queue.run(|| Ok(7)).await, Ok(7));
    }
}
