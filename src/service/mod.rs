//! The typed service: a request in, a reply out, within limits that all calls share.
//!
//! [`Service::admit`] makes a [`Call`], and [`unary::answer`], [`replay::start`] or [`batch`] does
//! its work. Dropping the future or the stream stops that work. Nothing here knows of HTTP.

mod allocator;
pub(crate) mod batch;
mod call;
mod caller;
pub(crate) mod census;
pub(crate) mod convert;
mod escalate;
pub(crate) mod exchange;
mod kept;
mod lanes;
pub(crate) mod limits;
mod memory;
pub(crate) mod methods;
pub(crate) mod replay;
mod scripts;
pub(crate) mod status;
pub(crate) mod unary;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

pub(crate) use self::call::{Call, Held};
pub(crate) use self::caller::Caller;
pub use self::limits::Limits;
pub(crate) use self::limits::{FOREVER, MAX_REPLY_BYTES};
pub(crate) use self::scripts::Scripts;
use self::{kept::KeptTables, lanes::Lane, memory::Memory};
use crate::solver::{Error, Reason, Result};

const LIGHT_QUEUE: usize = 1024;
const MAX_KEPT_TABLES: usize = 256;

/// The state that outlives calls. Only the game files affect an answer.
pub(crate) struct Service {
    limits: Limits,
    scripts: Scripts,
    memory: Memory,
    kept: KeptTables,
    light: Arc<Lane>,
    heavy: Arc<Lane>,
    /// Calls that still compute, or whose last bytes have not been sent. Closed while draining.
    unfinished: TaskTracker,
}

impl Service {
    pub(crate) fn new(limits: Limits, scripts: Scripts) -> Arc<Self> {
        Self::keeping(MAX_KEPT_TABLES, limits, scripts)
    }

    /// A service that keeps at most so many tables between calls.
    pub(crate) fn keeping(max_tables: usize, limits: Limits, scripts: Scripts) -> Arc<Self> {
        Arc::new(Self {
            kept: KeptTables::new(&limits, max_tables),
            memory: Memory::new(limits.memory),
            light: Lane::new(limits.workers, LIGHT_QUEUE),
            heavy: Lane::new(limits.workers, limits.queue),
            unfinished: TaskTracker::new(),
            limits,
            scripts,
        })
    }

    /// Begins a call, unless the service is draining or has no memory for one more.
    pub(crate) fn admit(self: &Arc<Self>, caller: Arc<Caller>) -> Result<Arc<Call>> {
        // Counted before the check, so a shutdown either sees this call or is seen by it.
        let unfinished = self.unfinished.token();
        if self.is_draining() {
            return Err(Error::new(Reason::ShuttingDown, "the server is shutting down; retry on another replica"));
        }
        Call::new(self.clone(), caller, unfinished)
    }

    /// Refuses every later call.
    pub(crate) fn begin_draining(&self) {
        self.unfinished.close();
    }

    pub(crate) fn is_draining(&self) -> bool {
        self.unfinished.is_closed()
    }

    /// Waits until draining has begun and no call is left.
    pub(crate) async fn drained(&self) {
        self.unfinished.wait().await;
    }

    pub(crate) fn limits(&self) -> &Limits {
        &self.limits
    }

    pub(crate) fn scripts(&self) -> &Scripts {
        &self.scripts
    }

    pub(crate) fn kept(&self) -> &KeptTables {
        &self.kept
    }

    pub(crate) fn unfinished_calls(&self) -> usize {
        self.unfinished.len()
    }

    pub(crate) fn waiting_turns(&self) -> usize {
        self.light.waiting() + self.heavy.waiting()
    }

    pub(crate) fn reserved_bytes(&self) -> u64 {
        self.memory.reserved()
    }
}
