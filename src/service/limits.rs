//! What the service lets one call, and all calls together, use.

use std::time::Duration;

use crate::solver::{Budget, Error, Reason, Result};

/// Long enough never to pass, short enough to add to any instant.
pub(crate) const FOREVER: Duration = Duration::from_secs(10 * 365 * 86_400);
/// What clients accept by default.
pub(crate) const MAX_REPLY_BYTES: usize = 4 << 20;
/// The most moves whose review fits in one reply.
pub(crate) const MAX_REVIEWED_MOVES: usize = 5_000;

/// A call that would pass one of these is refused.
#[derive(Clone, Debug)]
pub struct Limits {
    /// Threads in each lane.
    pub workers: usize,
    /// Heavy calls that may wait for a worker.
    pub queue: usize,
    /// Bytes for all calls together: messages, rows and tables.
    pub memory: u64,
    /// Bytes for the tables of one call.
    pub call_memory: u64,
    /// Steps for one call or batch item.
    pub work_budget: u64,
    /// The deadline of a call that has none, and the longest wait for a caller who has stalled.
    pub default_deadline: Duration,
    /// Bytes in a request, before and after gzip.
    pub max_request_size: u64,
    /// In a request, a batch's items together.
    pub max_values: usize,
    /// In a request, a batch's items together.
    pub max_moves: usize,
    /// Items in a batch.
    pub max_batch: usize,
}

impl Limits {
    /// The defaults, but for the one that depends on the machine.
    pub(crate) const ONE_WORKER: Self = Self {
        workers: 1,
        queue: 32,
        memory: 2 << 30,
        call_memory: Budget::DEFAULT_BYTES,
        work_budget: Budget::DEFAULT_STEPS,
        default_deadline: Duration::from_secs(60),
        max_request_size: 128 << 20,
        max_values: 10_000_000,
        max_moves: 1_000_000,
        max_batch: 10_000,
    };
}

impl Default for Limits {
    fn default() -> Self {
        Self { workers: std::thread::available_parallelism().map_or(1, usize::from), ..Self::ONE_WORKER }
    }
}

/// The rule by which callers share memory and queues: none may use more than three times what is
/// left free. A lone caller gets three quarters, and busy callers drift towards equal parts.
pub(super) fn is_fair_share(used_by_caller: u64, left_free: u64) -> bool {
    used_by_caller <= 3 * left_free
}

pub(super) fn check_list(name: &'static str, len: usize, limit: usize) -> Result<usize> {
    if len <= limit {
        return Ok(len);
    }
    Err(Error::at(Reason::ListTooLong, name, format!("{len} is too many for one call; the limit is {limit}")))
}
