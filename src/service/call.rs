//! One call's claim on the service: its memory, its lanes, and whether its answer is still wanted.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::lanes::Queue;
use super::memory::Usage;
use super::{Caller, Limits, Service, status};
use crate::solver::{Budget, Result, Supervisor, UNREPORTED_BYTES, out_of_memory};

/// A reply that takes no more memory than this needs no reservation of its own.
const SHORT_REPLY_BYTES: usize = 32 << 10;
/// Part of every [`Held`] that the overhead covers, so that a short request touches no shared counter.
const UNRESERVED_BYTES: usize = 1 << 10;
/// Headers, tasks, a short request, small tables and a short reply.
const OVERHEAD_BYTES: u64 = UNREPORTED_BYTES + SHORT_REPLY_BYTES as u64;

/// Lives until the call's work has stopped and its last bytes are sent, so nothing is handed back
/// while it is still in use.
pub(crate) struct Call {
    service: Arc<Service>,
    caller: Arc<Caller>,
    cancelled: CancellationToken,
    held: AtomicU64,
    announced: AtomicU64,
    _unfinished: TaskTrackerToken,
}

impl Call {
    pub(super) fn new(service: Arc<Service>, caller: Arc<Caller>, unfinished: TaskTrackerToken) -> Result<Arc<Self>> {
        caller.calls.fetch_add(1, Relaxed);
        let (cancelled, held, announced) = Default::default();
        let call = Self { service, caller, cancelled, held, announced, _unfinished: unfinished };
        call.reserve(OVERHEAD_BYTES)?;
        Ok(Arc::new(call))
    }

    pub(crate) fn service(&self) -> &Service {
        &self.service
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.service.limits
    }

    /// The name of the caller's token.
    pub(super) fn caller_name(&self) -> Option<&str> {
        self.caller.name()
    }

    /// Notes how long the request is said to be. That reserves nothing, but ranks the call among those of its size.
    pub(crate) fn announce(&self, request_bytes: u64) {
        self.announced.store(request_bytes, Relaxed);
    }

    /// Reserves memory until the result is dropped.
    pub(crate) fn hold(self: &Arc<Self>, bytes: usize) -> Result<Held> {
        let mut held = Held { call: self.clone(), bytes: UNRESERVED_BYTES };
        held.grow_to(bytes).map(|()| held)
    }

    /// Waits until another caller, who has less memory than this call's, is refused more.
    pub(crate) async fn memory_wanted_by_others(&self) {
        self.service.memory.wanted_from(&self.caller, self.usage()).await;
    }

    fn usage(&self) -> Usage {
        Usage { held: self.held.load(Relaxed), announced: self.announced.load(Relaxed) }
    }

    /// Reserves the memory of the call's one reply until the call ends.
    pub(super) fn hold_for_reply(&self, bytes: usize) -> Result<()> {
        if bytes > SHORT_REPLY_BYTES { self.reserve(bytes as u64) } else { Ok(()) }
    }

    pub(crate) fn budget(self: &Arc<Self>, max_steps: u64) -> Budget {
        Budget::new(max_steps, self.limits().call_memory).supervised_by(self.clone())
    }

    /// Dropping the guard stops whatever still computes for this call.
    pub(super) fn cancel_on_drop(&self) -> DropGuard {
        self.cancelled.clone().drop_guard()
    }

    pub(super) fn light(&self) -> Queue {
        Queue::new(&self.service.light, &self.caller.light)
    }

    pub(super) fn heavy(&self) -> Queue {
        Queue::new(&self.service.heavy, &self.caller.heavy)
    }
}

impl Supervisor for Call {
    fn check(&self) -> Result<()> {
        if self.cancelled.is_cancelled() { Err(status::cancelled()) } else { Ok(()) }
    }

    fn reserve(&self, bytes: u64) -> Result<()> {
        self.service.memory.reserve(&self.caller, self.usage(), bytes)?;
        self.held.fetch_add(bytes, Relaxed);
        self.service.kept.make_room(self.service.memory.reserved());
        Ok(())
    }

    fn release(&self, bytes: u64) {
        self.held.fetch_sub(bytes, Relaxed);
        self.service.memory.release(&self.caller, bytes);
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        self.release(self.held.load(Relaxed));
        self.caller.calls.fetch_sub(1, Relaxed);
    }
}

/// Reserved memory, given back on drop.
pub(crate) struct Held {
    call: Arc<Call>,
    bytes: usize,
}

impl Held {
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Does nothing if as much is held already.
    pub(crate) fn grow_to(&mut self, bytes: usize) -> Result<()> {
        if bytes > self.bytes {
            self.call.reserve((bytes - self.bytes) as u64)?;
            self.bytes = bytes;
        }
        Ok(())
    }

    /// Pays for `more` bytes at the end of the list, and makes room for them. Spare room is never written to and so
    /// is not paid for, but it counts under `ulimit`, so the list grows by an eighth where it would double.
    pub(crate) fn make_room(&mut self, list: &mut Vec<u8>, more: usize) -> Result<()> {
        let len = list.len() + more;
        self.grow_to(len)?;
        if len > list.capacity() {
            list.try_reserve_exact(more.max(list.len() / 8)).map_err(|_| out_of_memory(len as u64))?;
        }
        Ok(())
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if self.bytes > UNRESERVED_BYTES {
            self.call.release((self.bytes - UNRESERVED_BYTES) as u64);
        }
    }
}
