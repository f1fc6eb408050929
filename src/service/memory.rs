//! The one memory budget that all calls share.
//!
//! It covers requests as they arrive and as they are inflated and decoded, tables, long replies, and 64 KiB for each
//! call. It does not cover connections, health and reflection, or a reply while it is being built.
//!
//! Three rules keep callers from shutting each other out:
//!
//! - A large call may not use the last sixteenth of the budget, which is left for small ones.
//! - A caller may hold at most three times what is left free, unless nearly all that it holds is one call.
//! - A caller whose upload or reply has stalled loses that call when another, who holds less, is refused.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed, Ordering::SeqCst};

use tokio::sync::watch;

use super::limits::is_fair_share;
use super::{Caller, allocator};
use crate::solver::{Error, Reason, Result};

/// A call that holds no more than this may use half of the sixteenth of the budget that larger ones may not.
const SMALL_CALL_BYTES: u64 = 1 << 20;
/// A call that holds no more than this may use the whole sixteenth, whatever its caller's larger calls hold.
const TINY_CALL_BYTES: u64 = 128 << 10;

/// The bytes that a call holds, and the length that its request is said to have.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    pub held: u64,
    pub announced: u64,
}

impl Usage {
    /// A long upload counts as large from its first byte, or many beginnings would fill the room for small calls.
    fn size(self) -> u64 {
        self.held.max(self.announced)
    }

    /// How much of its caller's memory counts against the call. To a tiny call, all the others are tiny too.
    fn counted(self, caller: &Caller, for_caller: u64) -> u64 {
        match self.size() {
            ..=TINY_CALL_BYTES => for_caller.min(caller.calls.load(Relaxed) * TINY_CALL_BYTES),
            _ => for_caller,
        }
    }
}

pub(super) struct Memory {
    total: u64,
    /// This and the kept tables' count are each raised before the other is read, so that no sum of them is missed.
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
        self.reserved.load(SeqCst)
    }

    /// How full a call of this size may leave the budget.
    fn limit_for(&self, call_bytes: u64) -> u64 {
        if call_bytes <= TINY_CALL_BYTES {
            self.total
        } else if call_bytes <= SMALL_CALL_BYTES {
            self.total - self.total / 32
        } else {
            self.total - self.total / 16
        }
    }

    /// Adds `bytes` to what a call holds.
    pub(super) fn reserve(&self, caller: &Caller, usage: Usage, bytes: u64) -> Result<()> {
        let (grown, for_caller) = (Usage { held: usage.held + bytes, ..usage }, caller.memory.load(Relaxed) + bytes);
        self.check_could_ever_fit(grown.held)?;
        let fits = |&used: &u64| used <= self.limit_for(grown.size()) && self.is_fair(caller, for_caller, grown, used);
        if self.reserved.fetch_update(SeqCst, SeqCst, |used| Some(used + bytes).filter(fits)).is_err() {
            self.refused.send_replace(for_caller);
            return Err(Error::new(Reason::ServerBusy, "other calls are using the server's memory; retry shortly"));
        }
        caller.memory.fetch_add(bytes, Relaxed);
        Ok(())
    }

    /// Refuses a call that no retry would help.
    fn check_could_ever_fit(&self, for_call: u64) -> Result<()> {
        let limit = self.limit_for(for_call);
        if for_call <= limit {
            return Ok(());
        }
        let message = format!(
            "the call needs {for_call} bytes of memory or more, and this server never gives one call more than \
             {limit}; send a smaller request"
        );
        Err(Error::new(Reason::MemoryLimit, message))
    }

    /// Whether a caller may hold `for_caller` bytes, with `call` among them, while `used` are held in all.
    fn is_fair(&self, caller: &Caller, for_caller: u64, call: Usage, used: u64) -> bool {
        // A call that could never fit within a share must still be served when it comes alone.
        let is_alone = for_caller <= call.held + SMALL_CALL_BYTES;
        is_alone || is_fair_share(call.counted(caller, for_caller), self.total - used)
    }

    pub(super) fn release(&self, caller: &Caller, bytes: u64) {
        // Small blocks are reused as they are. Tables must leave the process before others take their place.
        if bytes > TINY_CALL_BYTES {
            allocator::shrink_own_arena();
            if self.unreturned.fetch_add(bytes, Relaxed) + bytes > self.total / 16 {
                self.unreturned.store(0, Relaxed);
                allocator::return_free_pages();
            }
        }
        caller.memory.fetch_sub(bytes, Relaxed);
        self.reserved.fetch_sub(bytes, Relaxed);
    }

    /// Waits for the refusal of a caller who asked for less than `holder` has.
    ///
    /// A tiny call would free next to nothing, and may only be stuck behind a long upload. So it is wanted only if its
    /// caller has enough calls to fill 1/32 of the budget, counting each as at most 128 KiB.
    pub(super) async fn wanted_from(&self, holder: &Caller, usage: Usage) {
        let is_spared = |asked: u64| {
            let held = holder.memory.load(Relaxed);
            held <= asked || (usage.size() <= TINY_CALL_BYTES && usage.counted(holder, held) <= self.total / 32)
        };
        let mut refused = self.refused.subscribe();
        while refused.changed().await.is_ok() && is_spared(*refused.borrow_and_update()) {}
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const MIB: u64 = 1 << 20;
    const NEW: Usage = Usage { held: 0, announced: 0 };

    /// How many calls of 2 MiB the caller gets.
    fn fill(memory: &Memory, caller: &Caller) -> usize {
        std::iter::repeat_with(|| memory.reserve(caller, NEW, 2 * MIB)).take_while(Result::is_ok).count()
    }

    #[test]
    fn each_caller_leaves_a_quarter_of_what_it_found() {
        let (memory, callers) = (Memory::new(256 * MIB), [(); 3].map(|()| Caller::default()));
        assert_eq!(callers.each_ref().map(|caller| fill(&memory, caller)), [96, 24, 0]);
        memory.reserve(&callers[0], NEW, TINY_CALL_BYTES).unwrap();
        memory.reserve(&callers[2], NEW, SMALL_CALL_BYTES).unwrap();
    }

    /// Opens a call that holds 64 KiB.
    fn open_tiny(memory: &Memory, caller: &Caller) -> Result<()> {
        caller.calls.fetch_add(1, Relaxed);
        memory.reserve(caller, NEW, 1 << 16)
    }

    #[test]
    fn a_callers_tiny_calls_are_held_to_the_share_among_themselves() {
        let (memory, caller) = (Memory::new(256 * MIB), Caller::default());
        while open_tiny(&memory, &caller).is_ok() {}
        assert_eq!(memory.reserved(), 192 * MIB);

        let (memory, caller) = (Memory::new(256 * MIB), Caller::default());
        memory.reserve(&caller, NEW, 240 * MIB).unwrap();
        while open_tiny(&memory, &caller).is_ok() {}
        assert!((249 * MIB..=252 * MIB).contains(&memory.reserved()));
    }

    #[test]
    fn tiny_calls_are_wanted_back_only_from_a_caller_with_many() {
        for (count, is_wanted) in [(10, false), (100, true)] {
            let (memory, holder) = (Memory::new(256 * MIB), Caller::default());
            memory.reserve(&holder, NEW, 200 * MIB).unwrap();
            (0..count).for_each(|_| open_tiny(&memory, &holder).unwrap());
            let mut wanted = std::pin::pin!(memory.wanted_from(&holder, NEW));
            assert!(wanted.as_mut().now_or_never().is_none());
            memory.reserve(&Caller::default(), NEW, 100 * MIB).unwrap_err();
            assert_eq!(wanted.now_or_never().is_some(), is_wanted);
        }
    }

    #[test]
    fn a_lone_call_may_have_all_but_a_sixteenth() {
        let (memory, caller) = (Memory::new(256 * MIB), Caller::default());
        memory.reserve(&caller, NEW, 240 * MIB).unwrap();
        let refusal = memory.reserve(&caller, Usage { held: 240 * MIB, ..NEW }, 1).unwrap_err();
        assert_eq!(refusal.reason(), Reason::MemoryLimit);
    }

    #[test]
    fn larger_calls_leave_room_for_smaller_ones_from_their_first_byte() {
        let memory = Memory::new(256 * MIB);
        for (announced, filled) in [(20 * MIB, 240 * MIB), (MIB, 248 * MIB), (100, 256 * MIB)] {
            while memory.reserve(&Caller::default(), Usage { announced, ..NEW }, 1 << 16).is_ok() {}
            assert_eq!(memory.reserved(), filled);
        }
    }

    #[test]
    fn memory_is_wanted_only_from_a_caller_who_has_more() {
        let (memory, holder, other) = (Memory::new(256 * MIB), Caller::default(), Caller::default());
        fill(&memory, &holder);
        let mut wanted = std::pin::pin!(memory.wanted_from(&holder, Usage { held: 2 * MIB, ..NEW }));
        assert!(wanted.as_mut().now_or_never().is_none());
        for (caller, mib, is_wanted) in [(&holder, 2, false), (&other, 200, false), (&other, 100, true)] {
            assert_eq!(memory.reserve(caller, NEW, mib * MIB).unwrap_err().reason(), Reason::ServerBusy);
            assert_eq!(wanted.as_mut().now_or_never().is_some(), is_wanted);
        }
    }
}
