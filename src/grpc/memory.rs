//! The one memory budget that all calls share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::solver::{Error, Reason, Result};

/// A call that holds no more than this may use the part of the budget that larger ones may not.
const SMALL_CALL_BYTES: u64 = 1 << 20;

pub(super) struct Memory {
    total: u64,
    reserved: AtomicU64,
}

impl Memory {
    pub(super) fn new(total: u64) -> Self {
        Self { total, reserved: AtomicU64::new(0) }
    }

    pub(super) fn reserved(&self) -> u64 {
        self.reserved.load(Relaxed)
    }

    /// Adds `bytes` for a call that already holds `held`.
    pub(super) fn reserve(&self, held: u64, bytes: u64) -> Result<()> {
        let wanted = held + bytes;
        let limit = if wanted <= SMALL_CALL_BYTES { self.total } else { self.total - self.total / 16 };
        if wanted > limit {
            let message = format!(
                "the call needs {wanted} bytes of memory or more, and this server never gives one call more than \
                 {limit}; send a smaller request"
            );
            return Err(Error::new(Reason::MemoryLimit, message));
        }
        match self.reserved.fetch_update(Relaxed, Relaxed, |used| Some(used + bytes).filter(|&used| used <= limit)) {
            Ok(_) => Ok(()),
            Err(_) => Err(Error::new(Reason::ServerBusy, "other calls are using the server's memory; retry shortly")),
        }
    }

    pub(super) fn release(&self, bytes: u64) {
        self.reserved.fetch_sub(bytes, Relaxed);
    }
}
