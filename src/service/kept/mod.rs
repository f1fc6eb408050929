//! Costly tables, kept between calls so that a game is solved once and not for each move.
//!
//! A kept table only saves time. It is lent to one call at a time, which reserves its memory as if it had made it. A
//! table that no call is using counts as free memory, because [`KeptTables::make_room`] drops it whenever a call needs
//! the room.
//!
//! Calls that ask for the same table at once wait for one of them to make it. If that call is cancelled, another starts
//! again.

mod games;
mod key;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed, Ordering::SeqCst};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub(crate) use self::games::{opening, played, to_solve};
use self::key::Key;
use super::lanes::LIGHT_STEPS;
use super::{Call, Limits, allocator};
use crate::solver::{Board, Budget, FinishedSearch, Result, Solver};

/// A table that is cheaper to make than this, about 2 ms, is not kept.
const MIN_KEPT_STEPS: u64 = 2_000_000;
/// How often a call that waits for a table looks whether it is still wanted.
const WAIT: Duration = Duration::from_millis(2);

pub(crate) struct KeptTables {
    entries: Mutex<Vec<Entry>>,
    /// Notified when a loan ends, whether or not its table is kept.
    returned: Condvar,
    max_entries: usize,
    /// The service's whole memory budget. The next two fields limit all kept tables together, and any one table.
    memory: u64,
    max_bytes: u64,
    max_table_bytes: u64,
    /// The memory of the tables that no call is using.
    bytes: AtomicU64,
    hits: AtomicU64,
    next_id: AtomicU64,
}

struct Entry {
    id: u64,
    key: Arc<Key>,
    /// The table answers for this board and every one that can follow it.
    root: Board,
    state: State,
    was_reused: bool,
    last_used: Instant,
}

enum State {
    BeingMade,
    Lent { steps: u64 },
    Here(KeptTable),
}

struct KeptTable {
    content: Content,
    /// What making it cost.
    steps: u64,
    bytes: u64,
}

enum Content {
    Solver(Box<dyn Solver>),
    Search(FinishedSearch),
}

/// A call's hold on an entry. When it is dropped, its table is kept if it has one and there is room.
struct Loan {
    call: Arc<Call>,
    id: u64,
    /// `None` while the call has yet to make it.
    table: Option<KeptTable>,
}

impl KeptTables {
    pub(super) fn new(limits: &Limits, max_entries: usize) -> Self {
        let max_bytes = limits.memory / 4;
        Self {
            entries: Mutex::default(),
            returned: Condvar::new(),
            max_entries,
            memory: limits.memory,
            max_bytes,
            // A lent table may be larger than the one that the call would have made, so it must leave the call some
            // memory for its question.
            max_table_bytes: max_bytes.min(limits.call_memory - limits.call_memory / 8),
            bytes: 0.into(),
            hits: 0.into(),
            next_id: 0.into(),
        }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.bytes.load(SeqCst)
    }

    /// How often a call has been lent a table.
    pub(crate) fn hits(&self) -> u64 {
        self.hits.load(Relaxed)
    }

    /// Gives up tables until they fit beside what calls have `reserved`.
    #[inline]
    pub(super) fn make_room(&self, reserved: u64) {
        if self.bytes() + reserved > self.memory {
            self.give_up_while(|_| self.bytes() + reserved > self.memory);
        }
    }

    /// Gives up the tables that no call has used for so long.
    pub(crate) fn expire(&self, unused_for: Duration) {
        let is_stale = |entry: &mut Entry| entry.is_here() && entry.last_used.elapsed() >= unused_for;
        self.lock().extract_if(.., is_stale).for_each(|entry| self.free(entry));
    }

    /// Returns the stored copy of `key` if there is one, and the first boards of its tables. Later comparisons with
    /// that copy can go by its address, so a long row is compared in full only once.
    fn look_up(&self, key: Key) -> (Arc<Key>, Vec<Board>) {
        let entries = self.lock();
        let known = entries.iter().find(|entry| *entry.key == key).map(|entry| Arc::clone(&entry.key));
        let key = known.unwrap_or_else(|| Arc::new(key));
        let roots = entries.iter().filter(|entry| Arc::ptr_eq(&entry.key, &key)).map(|entry| entry.root).collect();
        (key, roots)
    }

    /// Lends a table for `root` or for one of the boards `passed` on the way to it. If there is none, a call in the
    /// heavy lane gets an empty loan and makes the table, while other calls that want it wait.
    ///
    /// If another call is using the table, this one waits for as long as the table took to make, and then goes on
    /// without it. That at most doubles its cost.
    fn borrow(
        &self,
        call: &Arc<Call>,
        key: &Arc<Key>,
        (root, passed): (Board, &[Board]),
        budget: &mut Budget,
    ) -> Result<Option<Loan>> {
        let (is_heavy, mut waited_steps) = (budget.has_room(LIGHT_STEPS + 1, 0), 0);
        let mut entries = self.lock();
        loop {
            // `Arc` compares addresses first, so comparing a key with itself is cheap.
            let suits = |entry: &&mut Entry| (entry.root == root || passed.contains(&entry.root)) && entry.key == *key;
            let Some(entry) = entries.iter_mut().filter(suits).max_by_key(|entry| entry.is_here()) else { break };
            match entry.state {
                State::Here(_) => return Ok(Some(self.lend(entry, call))),
                State::Lent { steps } if waited_steps > steps => break,
                State::Lent { .. } => waited_steps += WAIT.as_nanos() as u64,
                State::BeingMade => {}
            }
            // A light call is charged steps for waiting, so that it soon moves to the heavy lane. A heavy call is not.
            if is_heavy { budget.poll() } else { budget.spend(WAIT.as_nanos() as u64) }?;
            entries = self.returned.wait_timeout(entries, WAIT).unwrap_or_else(PoisonError::into_inner).0;
        }
        if !is_heavy {
            return Ok(None);
        }
        let (id, key) = (self.next_id.fetch_add(1, Relaxed), Arc::clone(key));
        entries.push(Entry { id, key, root, state: State::BeingMade, was_reused: false, last_used: Instant::now() });
        Ok(Some(Loan { call: Arc::clone(call), id, table: None }))
    }

    fn lend(&self, entry: &mut Entry, call: &Arc<Call>) -> Loan {
        self.bytes.fetch_sub(entry.kept_bytes(), SeqCst);
        self.hits.fetch_add(1, Relaxed);
        let State::Here(table) = std::mem::replace(&mut entry.state, State::BeingMade) else {
            unreachable!("only a table that is here is lent")
        };
        (entry.state, entry.was_reused) = (State::Lent { steps: table.steps }, true);
        Loan { call: Arc::clone(call), id: entry.id, table: Some(table) }
    }

    /// Ends a loan. The call's own reservation covers the table until this returns.
    fn take_back(&self, id: u64, table: Option<KeptTable>, reserved: impl Fn() -> u64) {
        let mut entries = self.lock();
        let index = entries.iter().position(|entry| entry.id == id).expect("an entry outlasts its loan");
        let key_bytes = entries[index].key.bytes();
        let is_kept =
            |table: &KeptTable| table.steps >= MIN_KEPT_STEPS && table.bytes + key_bytes <= self.max_table_bytes;
        let Some(table) = table.filter(is_kept) else {
            entries.swap_remove(index);
            return self.returned.notify_all();
        };
        self.bytes.fetch_add(table.bytes + key_bytes, SeqCst);
        (entries[index].state, entries[index].last_used) = (State::Here(table), Instant::now());
        drop(entries);
        self.returned.notify_all();
        self.give_up_while(|count| {
            count > self.max_entries || self.bytes() > self.max_bytes || self.bytes() + reserved() > self.memory
        });
    }

    /// Drops idle tables while `is_too_much`, which is given their number, returns true. The least recently used goes
    /// first. A table that has been reused counts as a minute younger, so that a stream of new games does not push out
    /// those that are being played.
    fn give_up_while(&self, is_too_much: impl Fn(usize) -> bool) {
        let mut entries = self.lock();
        let last_wanted = |entry: &Entry| entry.last_used + Duration::from_secs(60) * u32::from(entry.was_reused);
        loop {
            let here = || (0..entries.len()).filter(|&index| entries[index].is_here());
            let oldest = here().min_by_key(|&index| last_wanted(&entries[index]));
            let Some(oldest) = oldest.filter(|_| is_too_much(here().count())) else { break };
            self.free(entries.swap_remove(oldest));
        }
    }

    /// Frees a table, and only then stops counting its memory, so that no other table takes the room too early. The
    /// caller holds the lock, which makes a call that needs the room wait until this is done.
    fn free(&self, entry: Entry) {
        let bytes = entry.kept_bytes();
        drop(entry);
        allocator::return_free_pages();
        self.bytes.fetch_sub(bytes, SeqCst);
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Entry {
    fn is_here(&self) -> bool {
        matches!(self.state, State::Here(_))
    }

    fn kept_bytes(&self) -> u64 {
        if let State::Here(table) = &self.state { table.bytes + self.key.bytes() } else { 0 }
    }
}

impl Loan {
    /// Charges a lent table's memory to `budget`. If the loan is empty, makes the table with `make` instead.
    fn fill(&mut self, budget: &mut Budget, make: impl FnOnce(&mut Budget) -> Result<Content>) -> Result<()> {
        if let Some(table) = &self.table {
            return budget.adopt(table.bytes);
        }
        let (steps, bytes) = (budget.steps_used(), budget.bytes_reserved());
        let content = make(budget)?;
        self.table =
            Some(KeptTable { content, steps: budget.steps_used() - steps, bytes: budget.bytes_reserved() - bytes });
        if let Some(KeptTable { steps, .. }) = self.table {
            let mut entries = self.call.service().kept().lock();
            entries
                .iter_mut()
                .filter(|entry| entry.id == self.id)
                .for_each(|entry| entry.state = State::Lent { steps });
        }
        Ok(())
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        // A panic may have left the table half changed.
        let (table, service) = (self.table.take().filter(|_| !std::thread::panicking()), self.call.service());
        service.kept().take_back(self.id, table, || service.reserved_bytes());
    }
}
