//! The state that outlives calls. None of it affects an answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::Limits;
use super::lanes::Lanes;
use super::memory::Memory;
use super::metrics::Metrics;

pub(super) struct Shared {
    pub limits: Limits,
    pub memory: Memory,
    pub lanes: Lanes,
    pub metrics: Metrics,
    pub draining: AtomicBool,
    /// Calls that still compute, or whose last bytes have not reached the socket.
    pub unfinished: AtomicUsize,
}

impl Shared {
    pub(super) fn new(limits: Limits) -> Arc<Self> {
        let metrics = Metrics::new(limits.memory);
        Arc::new(Self {
            memory: Memory::new(limits.memory),
            lanes: Lanes::new(&limits, &metrics.queued),
            metrics,
            limits,
            draining: AtomicBool::new(false),
            unfinished: AtomicUsize::new(0),
        })
    }
}
