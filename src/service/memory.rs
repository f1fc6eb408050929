//! The one memory budget that all calls share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tokio::sync::watch;

use super::limits::is_fair_share;
use super::{Caller, allocator};
use crate::solver::{Error, Reason, Result};

/// A call that holds no more than this may use the sixteenth of the budget that larger ones may not.
const SMALL_CALL_BYTES: u64 = 1 << 20;
/// A call that holds no more than this is served whatever else its caller holds.
const TINY_CALL_BYTES: u64 = 128 << 10;

pub(super) struct Memory {
    total: u64,
    reserved: AtomicU64,
    /// Released since the allocator last returned its free pages.
    unreturned: AtomicU64,
    /// What the last caller to be refused would have held in all.
    refused: watch::Sender<u64>,
}

impl Memory {
    pub(super) fn new(total: u64) -> Self {
        Self { total, reserved: AtomicU64::new(0), unreturned: AtomicU64::new(0), refused: watch::Sender::new(0) }
    }

    pub(super) fn reserved(&self) -> u64 {
        self.reserved.load(Relaxed)
    }

    /// Adds `bytes` for a call that already holds `held`.
    pub(super) fn reserve(&self, caller: &Caller, held: u64, bytes: u64) -> Result<()> {
        let for_call = held + bytes;
        let limit = if for_call <= SMALL_CALL_BYTES { self.total } else { self.total - self.total / 16 };
        if for_call > limit {
            let message = format!(
                "the call needs {for_call} bytes of memory or more, and this server never gives one call more than \
                 {limit}; send a smaller request"
            );
            return Err(Error::new(Reason::MemoryLimit, message));
        }

        let for_caller = caller.memory.load(Relaxed) + bytes;
        // A call that could never fit within a share must still be served when it comes alone.
        let is_alone = for_caller <= for_call + SMALL_CALL_BYTES;
        let is_exempt = is_alone || for_call <= TINY_CALL_BYTES;
        let fits = |&used: &u64| used <= limit && (is_exempt || is_fair_share(for_caller, self.total - used));
        if self.reserved.fetch_update(Relaxed, Relaxed, |used| Some(used + bytes).filter(fits)).is_err() {
            self.refused.send_replace(for_caller);
            return Err(Error::new(Reason::ServerBusy, "other calls are using the server's memory; retry shortly"));
        }
        caller.memory.fetch_add(bytes, Relaxed);
        Ok(())
    }

    pub(super) fn release(&self, caller: &Caller, bytes: u64) {
        // Small blocks are reused as they are. Tables must leave the process before others take their place.
        if bytes > TINY_CALL_BYTES && self.unreturned.fetch_add(bytes, Relaxed) + bytes > self.total / 16 {
            self.unreturned.store(0, Relaxed);
            allocator::return_free_pages();
        }
        caller.memory.fetch_sub(bytes, Relaxed);
        self.reserved.fetch_sub(bytes, Relaxed);
    }

    /// Waits for the refusal of a caller who asked for less than `holder` has.
    pub(super) async fn wanted_from(&self, holder: &Caller) {
        let mut refused = self.refused.subscribe();
        while refused.changed().await.is_ok() && holder.memory.load(Relaxed) <= *refused.borrow_and_update() {}
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const MIB: u64 = 1 << 20;

    /// How many calls of 2 MiB the caller gets.
    fn fill(memory: &Memory, caller: &Caller) -> usize {
        std::iter::repeat_with(|| memory.reserve(caller, 0, 2 * MIB)).take_while(Result::is_ok).count()
    }

    #[test]
    fn each_caller_leaves_a_quarter_of_what_it_found() {
        let (memory, callers) = (Memory::new(256 * MIB), [(); 3].map(|()| Caller::default()));
        assert_eq!(callers.each_ref().map(|caller| fill(&memory, caller)), [96, 24, 0]);
        memory.reserve(&callers[0], 0, TINY_CALL_BYTES).unwrap();
        memory.reserve(&callers[2], 0, SMALL_CALL_BYTES).unwrap();
    }

    #[test]
    fn a_lone_call_may_have_all_but_a_sixteenth() {
        let (memory, caller) = (Memory::new(256 * MIB), Caller::default());
        memory.reserve(&caller, 0, 240 * MIB).unwrap();
        assert_eq!(memory.reserve(&caller, 240 * MIB, 1).unwrap_err().reason(), Reason::MemoryLimit);
    }

    #[test]
    fn memory_is_wanted_only_from_a_caller_who_has_more() {
        let (memory, holder, other) = (Memory::new(256 * MIB), Caller::default(), Caller::default());
        fill(&memory, &holder);
        let mut wanted = std::pin::pin!(memory.wanted_from(&holder));
        assert!(wanted.as_mut().now_or_never().is_none());
        for (caller, mib, is_wanted) in [(&holder, 2, false), (&other, 200, false), (&other, 100, true)] {
            assert_eq!(memory.reserve(caller, 0, mib * MIB).unwrap_err().reason(), Reason::ServerBusy);
            assert_eq!(wanted.as_mut().now_or_never().is_some(), is_wanted);
        }
    }
}
