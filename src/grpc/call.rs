//! One call's claim on the server: its memory, and whether anyone still wants its answer.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::shared::Shared;
use crate::solver::{Budget, Error, Reason, Result, Supervisor, UNREPORTED_BYTES};

/// Headers, tasks, buffers and small tables.
const OVERHEAD_BYTES: u64 = 2 * UNREPORTED_BYTES;

/// Lives until the call's work has stopped and its last bytes are sent, so nothing is handed back
/// while it is still in use.
pub(super) struct Call {
    pub shared: Arc<Shared>,
    /// The request's bytes are gzip.
    pub compressed: AtomicBool,
    ended: AtomicBool,
    held: AtomicU64,
    /// The part of `held` that is for a reply too long to hand over at once.
    held_for_reply: AtomicU64,
}

impl Call {
    pub(super) fn admit(shared: &Arc<Shared>) -> Result<Arc<Self>> {
        // Counted before `draining` is read, so a shutdown either sees this call or is seen by it.
        shared.unfinished.fetch_add(1, SeqCst);
        let call = Self {
            shared: shared.clone(),
            compressed: AtomicBool::new(false),
            ended: AtomicBool::new(false),
            held: AtomicU64::new(0),
            held_for_reply: AtomicU64::new(0),
        };
        if shared.draining.load(SeqCst) {
            return Err(Error::new(Reason::ShuttingDown, "the server is shutting down; retry on another replica"));
        }
        call.reserve(OVERHEAD_BYTES)?;
        Ok(Arc::new(call))
    }

    pub(super) fn budget(self: &Arc<Self>, max_steps: u64) -> Budget {
        Budget::new(max_steps, self.shared.limits.call_memory).supervised_by(self.clone())
    }

    pub(super) fn hold(self: &Arc<Self>, bytes: usize) -> Result<Held> {
        self.reserve(bytes as u64)?;
        Ok(self.adopt(bytes))
    }

    /// Takes charge of bytes that are already reserved.
    pub(super) fn adopt(self: &Arc<Self>, bytes: usize) -> Held {
        Held { call: self.clone(), bytes: bytes as u64 }
    }

    /// Marks the reply as one that the reader can stall, and holds its memory until the call ends.
    pub(super) fn hold_for_reply(&self, bytes: usize) -> Result<()> {
        self.reserve(bytes as u64)?;
        self.held_for_reply.fetch_add(bytes as u64, Relaxed);
        Ok(())
    }

    pub(super) fn is_compressed(&self) -> bool {
        self.compressed.load(Relaxed)
    }

    pub(super) fn has_long_reply(&self) -> bool {
        self.held_for_reply.load(Relaxed) > 0
    }

    /// Stops whatever still computes for this call.
    pub(super) fn end(&self) {
        self.ended.store(true, Relaxed);
        self.release(self.held_for_reply.swap(0, Relaxed));
    }
}

impl Supervisor for Call {
    fn check(&self) -> Result<()> {
        self.ended.check()
    }

    fn reserve(&self, bytes: u64) -> Result<()> {
        self.shared.memory.reserve(self.held.load(Relaxed), bytes)?;
        self.held.fetch_add(bytes, Relaxed);
        Ok(())
    }

    fn release(&self, bytes: u64) {
        self.held.fetch_sub(bytes, Relaxed);
        self.shared.memory.release(bytes);
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        self.shared.memory.release(*self.held.get_mut());
        self.shared.unfinished.fetch_sub(1, SeqCst);
    }
}

/// Reserved memory, given back on drop.
pub(super) struct Held {
    call: Arc<Call>,
    bytes: u64,
}

impl Held {
    pub(super) fn grow(&mut self, bytes: usize) -> Result<()> {
        self.call.reserve(bytes as u64)?;
        self.bytes += bytes as u64;
        Ok(())
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.call.release(self.bytes);
    }
}
