//! Counts one Lua state's work and memory against whichever budget is lent to it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::solver::{Budget, Error, Moves, Reason, Result};

/// What the system's allocator adds to a block.
const BYTES_PER_BLOCK: usize = 16;
/// Making, filling, collecting and freeing a block costs this, and a step for each two bytes.
const STEPS_PER_BLOCK: usize = 60;
const STEPS_PER_MOVE: u64 = 150;
const STEPS_PER_NUMBER: u64 = 30;
/// Allocations are paid for together, once they come to this.
const MAX_UNPAID_STEPS: usize = 100_000;
/// The reservation grows by at least this, and by an eighth.
const MIN_GROWTH_BYTES: usize = 16 << 10;
/// Comparing two strings is one instruction however long they are, so this bounds the time between two polls.
const MAX_STRING_BYTES: usize = 4 << 20;

/// Only the thread that runs Lua uses it. The atomics and the lock are there because callbacks must be `Sync`.
pub(super) struct Meter {
    used_bytes: AtomicUsize,
    /// The most that may be used before the budget is asked again. It never falls.
    allowed_bytes: AtomicUsize,
    unpaid_steps: AtomicUsize,
    loan: Mutex<Loan>,
}

/// Lua must not be called while this is locked, since it may allocate.
pub(super) struct Loan {
    /// Holds the budget. Between calls it is a spare, whose budget is nothing.
    pub moves: Moves,
    /// Whether `moves` is the search's own, so that `move` may be called.
    pub is_listing: bool,
    /// Where the move that is being added leads.
    pub position: Vec<i64>,
    /// Why that move could not be added, until Lua has been told.
    pub failed_move: Option<Error>,
    /// Whether `print` is to do nothing for now.
    pub is_silent: bool,
    /// How much of `allowed_bytes` the budget has reserved.
    pub reserved_bytes: usize,
    /// Why the last allocation was refused.
    pub refusal: Option<Error>,
}

impl Meter {
    pub(super) fn new(used_bytes: usize) -> Self {
        let loan = Loan {
            moves: Moves::new(Budget::new(0, 0)),
            is_listing: false,
            position: Vec::new(),
            failed_move: None,
            is_silent: false,
            reserved_bytes: 0,
            refusal: None,
        };
        Self { used_bytes: used_bytes.into(), allowed_bytes: 0.into(), unpaid_steps: 0.into(), loan: loan.into() }
    }

    pub(super) fn loan(&self) -> MutexGuard<'_, Loan> {
        self.loan.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Spends `steps`, and what allocations have cost since the last payment.
    pub(super) fn pay(&self, loan: &mut Loan, steps: u64) -> Result<()> {
        let unpaid = self.unpaid_steps.load(Relaxed);
        self.unpaid_steps.store(0, Relaxed);
        loan.moves.budget().spend(steps.saturating_add(unpaid as u64))
    }

    /// Pays for a move to the loan's `position`, and gives it to the search.
    pub(super) fn add_move(&self, loan: &mut Loan, name: &str, gain: i64) -> Result<()> {
        if !loan.is_listing {
            return Err(Error::in_rules("`move` is called outside `moves` and `pile_moves`; call it only from those"));
        }
        self.pay(loan, STEPS_PER_MOVE + STEPS_PER_NUMBER * loan.position.len() as u64)?;
        loan.moves.add(name, &loan.position, gain)
    }

    /// Counts memory outside Lua as if it were Lua's, until [`Self::let_go`].
    pub(super) fn hold(&self, bytes: usize, steps: u64) -> Result<()> {
        let (mut loan, used) = (self.loan(), self.used_bytes.load(Relaxed) + bytes);
        self.allow(&mut loan, used)?;
        self.pay(&mut loan, steps)?;
        self.used_bytes.store(used, Relaxed);
        Ok(())
    }

    pub(super) fn let_go(&self, bytes: usize) {
        self.used_bytes.store(self.used_bytes.load(Relaxed).saturating_sub(bytes), Relaxed);
    }

    /// Accounts for a block that changes its size, where 0 is no block. Returns whether it may.
    #[inline]
    pub(super) fn resize(&self, old_bytes: usize, new_bytes: usize, is_string: bool) -> bool {
        let with_overhead = |bytes: usize| if bytes == 0 { 0 } else { bytes.saturating_add(BYTES_PER_BLOCK) };
        let others = self.used_bytes.load(Relaxed).saturating_sub(with_overhead(old_bytes));
        let used = others.saturating_add(with_overhead(new_bytes));
        if new_bytes > old_bytes {
            let unpaid = self.unpaid_steps.load(Relaxed) + STEPS_PER_BLOCK + new_bytes / 2;
            let is_routine = used <= self.allowed_bytes.load(Relaxed) && unpaid <= MAX_UNPAID_STEPS;
            if is_routine {
                self.unpaid_steps.store(unpaid, Relaxed);
            } else if !self.ask(used, new_bytes, is_string) {
                return false;
            }
        }
        self.used_bytes.store(used, Relaxed);
        true
    }

    #[cold]
    fn ask(&self, used: usize, new_bytes: usize, is_string: bool) -> bool {
        let mut loan = self.loan();
        let granted = if is_string && new_bytes > MAX_STRING_BYTES {
            let message = format!("a game file's strings may have {} MiB; make shorter ones", MAX_STRING_BYTES >> 20);
            Err(Error::new(Reason::MemoryLimit, message))
        } else {
            self.allow(&mut loan, used)
        };
        // Lua answers a refusal by collecting all its garbage, and then asks once more.
        let steps = if granted.is_ok() { new_bytes / 2 } else { self.used_bytes.load(Relaxed) };
        let paid = self.pay(&mut loan, (STEPS_PER_BLOCK + steps) as u64);
        loan.refusal = granted.and(paid).err();
        loan.refusal.is_none()
    }

    fn allow(&self, loan: &mut Loan, used: usize) -> Result<()> {
        if used > self.allowed_bytes.load(Relaxed) {
            let allowed = used.saturating_add(MIN_GROWTH_BYTES.max(self.used_bytes.load(Relaxed) / 8));
            // Half as much again is for the gaps that millions of small blocks leave in the process's heap.
            let added = allowed - loan.reserved_bytes;
            loan.moves.budget().reserve::<u8>(added.saturating_add(added / 2))?;
            loan.reserved_bytes = allowed;
            self.allowed_bytes.store(allowed, Relaxed);
        }
        Ok(())
    }
}
