//! Limits on one computation: steps, memory and cancellation.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Error, Reason, Result};

/// Steps between two polls of the supervisor: about 0.1 ms.
const POLL_INTERVAL: u64 = 100_000;

/// Tables up to this size are not reported to the supervisor, which allows for them in every call.
pub(crate) const UNREPORTED_BYTES: u64 = 32 << 10;

/// Smaller allocations are not tried beforehand.
const LARGE_BYTES: u64 = 4 << 20;

/// Whoever runs a computation, and may stop it or refuse it memory that others are using.
pub(crate) trait Supervisor: Send + Sync {
    /// An error if the computation should stop.
    fn check(&self) -> Result<()>;

    fn reserve(&self, _bytes: u64) -> Result<()> {
        Ok(())
    }

    fn release(&self, _bytes: u64) {}
}

impl Supervisor for AtomicBool {
    fn check(&self) -> Result<()> {
        if self.load(Ordering::Relaxed) { Err(Error::new(Reason::Cancelled, "the work was cancelled")) } else { Ok(()) }
    }
}

/// Is called at each poll, and stops nothing.
struct Observer<F>(F);

impl<F: Fn() + Send + Sync> Supervisor for Observer<F> {
    fn check(&self) -> Result<()> {
        self.0();
        Ok(())
    }
}

/// How much work and memory a computation may use. Running out is an error, never an estimate.
///
/// Work is counted in steps, not time, so a request succeeds or fails alike on every machine. A
/// step is roughly a nanosecond. What an answer costs may change between releases.
///
/// # Examples
///
/// ```
/// use stonewise::{Budget, Game, Kind, Reason};
///
/// let game = Game::new(Kind::TrimEnds, vec![1; 2_000])?;
/// let refusal = game.solve(&mut Budget::new(1_000, 1 << 20)).unwrap_err();
/// assert_eq!(refusal.reason(), Reason::WorkLimit);
/// # Ok::<(), stonewise::Error>(())
/// ```
pub struct Budget {
    max_steps: u64,
    max_bytes: u64,
    steps: u64,
    next_poll: u64,
    bytes: u64,
    /// Reserved with the supervisor, but outside `max_bytes`.
    bytes_beside_tables: u64,
    supervisor: Option<Arc<dyn Supervisor>>,
}

impl Budget {
    pub(crate) const DEFAULT_STEPS: u64 = 20_000_000_000;
    pub(crate) const DEFAULT_BYTES: u64 = 512 << 20;

    /// A budget of `max_steps` steps and `max_bytes` of tables.
    pub fn new(max_steps: u64, max_bytes: u64) -> Self {
        Self { max_steps, max_bytes, steps: 0, next_poll: 0, bytes: 0, bytes_beside_tables: 0, supervisor: None }
    }

    /// Makes the computation stop with [`Reason::Cancelled`] soon after `flag` is set.
    #[must_use]
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        self.supervised_by(flag)
    }

    /// Calls `on_poll` wherever a cancel would be noticed. For the benchmarks; not part of the stable interface.
    #[doc(hidden)]
    #[must_use]
    pub fn observed_by(self, on_poll: impl Fn() + Send + Sync + 'static) -> Self {
        self.supervised_by(Arc::new(Observer(on_poll)))
    }

    /// The steps spent so far.
    pub fn steps_used(&self) -> u64 {
        self.steps
    }

    pub(crate) fn supervised_by(mut self, supervisor: Arc<dyn Supervisor>) -> Self {
        self.release_all();
        self.supervisor = Some(supervisor);
        self
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps >= self.next_poll { self.poll() } else { Ok(()) }
    }

    /// Refuses at once work that is known not to fit. Spends nothing.
    pub(crate) fn afford(&self, steps: u64) -> Result<()> {
        if self.steps.saturating_add(steps) <= self.max_steps {
            return Ok(());
        }
        let message = format!(
            "the exact answer needs more than the {} steps of work that one call may use; ask for less, or raise \
             the work budget",
            self.max_steps
        );
        Err(Error::new(Reason::WorkLimit, message))
    }

    /// Whether so many more steps and bytes are within the limits.
    pub(crate) fn has_room(&self, steps: u64, bytes: u64) -> bool {
        self.steps.saturating_add(steps) <= self.max_steps && self.bytes.saturating_add(bytes) <= self.max_bytes
    }

    /// Starts the count again for another piece of work, and returns what the last one spent.
    pub(crate) fn renew(&mut self) -> u64 {
        self.next_poll = 0;
        std::mem::take(&mut self.steps)
    }

    /// As [`Self::renew`], for pieces of work so small that a poll for each would show. The next poll comes no later.
    pub(crate) fn renew_quietly(&mut self) {
        self.next_poll = self.next_poll.saturating_sub(std::mem::take(&mut self.steps));
    }

    /// An error if the work should stop. Once it is one, it stays one.
    #[cold]
    pub(crate) fn poll(&mut self) -> Result<()> {
        self.afford(0)?;
        self.supervisor.as_ref().map_or(Ok(()), |supervisor| supervisor.check())?;
        self.next_poll = self.steps.saturating_add(POLL_INTERVAL).min(self.max_steps.saturating_add(1));
        Ok(())
    }

    /// Accounts for `count` items, to be allocated next.
    pub(crate) fn reserve<T>(&mut self, count: usize) -> Result<()> {
        let bytes = (count as u64).saturating_mul(size_of::<T>() as u64);
        self.add_table(bytes, bytes)
    }

    fn add_table(&mut self, bytes: u64, unallocated: u64) -> Result<()> {
        if self.bytes.saturating_add(bytes) > self.max_bytes {
            let message = format!(
                "the exact answer needs more than the {} bytes of memory that one call may use; send a shorter \
                 row, or raise the memory budget",
                self.max_bytes
            );
            return Err(Error::new(Reason::MemoryLimit, message));
        }
        self.obtain(unallocated, reportable(self.bytes + bytes) - reportable(self.bytes))?;
        self.bytes += bytes;
        Ok(())
    }

    /// Asks the supervisor before the system, whose trial would otherwise take room that others have reserved.
    fn obtain(&self, bytes: u64, reported: u64) -> Result<()> {
        let Some(supervisor) = self.supervisor.as_ref().filter(|_| reported > 0) else {
            return check_allocatable(bytes);
        };
        supervisor.reserve(reported)?;
        check_allocatable(bytes).inspect_err(|_| supervisor.release(reported))
    }

    /// Runs `work`, whose tables must not outlive it, and takes back the memory that it reserved.
    pub(crate) fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let held = self.bytes;
        let result = work(self);
        self.release_to(held);
        result
    }

    /// Reserves `bytes` while `work` runs. Tables that `work` itself reserves may outlive it.
    pub(crate) fn holding<T>(&mut self, bytes: usize, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.reserve::<u8>(bytes)?;
        let result = work(self);
        self.release_to(self.bytes - bytes as u64);
        result
    }

    fn release_to(&mut self, held: u64) {
        let reported = reportable(self.bytes) - reportable(held);
        if let Some(supervisor) = self.supervisor.as_ref().filter(|_| reported > 0) {
            supervisor.release(reported);
        }
        self.bytes = held;
    }

    fn release_all(&mut self) {
        self.release_to(0);
        let bytes = std::mem::take(&mut self.bytes_beside_tables);
        if let Some(supervisor) = self.supervisor.as_ref().filter(|_| bytes > 0) {
            supervisor.release(bytes);
        }
    }
}

/// What only the service needs, whose calls move between lanes and share their memory and tables.
#[cfg(feature = "server")]
impl Budget {
    /// Lets work that has proved itself cheap go on under a larger limit.
    pub(crate) fn set_max_steps(&mut self, max_steps: u64) {
        self.max_steps = max_steps;
        self.next_poll = 0;
    }

    /// Runs `work`, or gives `None` if it needs more than `steps`. What it spends is counted either way.
    pub(crate) fn capped<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        let (own, cap) = (self.max_steps, self.steps.saturating_add(steps));
        self.set_max_steps(own.min(cap));
        let result = work(self);
        self.set_max_steps(own);
        match result {
            Err(error) if error.reason() == Reason::WorkLimit && cap <= own => Ok(None),
            result => result.map(Some),
        }
    }

    /// Accounts for a table that has been allocated already.
    pub(crate) fn adopt(&mut self, bytes: u64) -> Result<()> {
        self.add_table(bytes, 0)
    }

    pub(crate) fn bytes_reserved(&self) -> u64 {
        self.bytes
    }

    /// Accounts for `count` items that are no table, such as the rows of a reply, until the budget is
    /// dropped. They count against the memory that computations share, and not against this one's own.
    pub(crate) fn reserve_beside_tables<T>(&mut self, count: usize) -> Result<()> {
        let bytes = (count as u64).saturating_mul(size_of::<T>() as u64);
        self.obtain(bytes, bytes)?;
        self.bytes_beside_tables += bytes;
        Ok(())
    }
}

/// Tries a large allocation without touching it, since the real one would abort the process if it failed. It is no
/// guarantee, as another thread or process may take the room meanwhile.
pub(crate) fn check_allocatable(bytes: u64) -> Result<()> {
    if bytes < LARGE_BYTES {
        return Ok(());
    }
    // The margin is for the allocator's own needs, and for the small blocks that go with a large one.
    let with_margin = usize::try_from(bytes.saturating_add(LARGE_BYTES)).unwrap_or(usize::MAX);
    let mut trial = Vec::<u8>::new();
    let allocated = trial.try_reserve_exact(with_margin);
    // An allocation that is never used could be optimised away, and so always succeed.
    std::hint::black_box(&trial);
    allocated.map_err(|_| out_of_memory(bytes))
}

pub(crate) fn out_of_memory(bytes: u64) -> Error {
    let message = format!("the system refused {bytes} bytes of memory; ask for less, or give the process more memory");
    Error::new(Reason::MemoryLimit, message)
}

fn reportable(bytes: u64) -> u64 {
    bytes.saturating_sub(UNREPORTED_BYTES)
}

/// What the service allows one call by default: 20 billion steps and 512 MiB.
impl Default for Budget {
    fn default() -> Self {
        Self::new(Self::DEFAULT_STEPS, Self::DEFAULT_BYTES)
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        self.release_all();
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Budget({} of {} steps, {} of {} bytes)", self.steps, self.max_steps, self.bytes, self.max_bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn held_memory_returns_even_after_an_error_and_what_was_reserved_meanwhile_stays() {
        let mut budget = Budget::new(0, 100);
        let refused = budget.holding(60, |budget| budget.reserve::<u8>(30).and_then(|()| budget.reserve::<u8>(11)));
        assert_eq!((refused.unwrap_err().reason(), budget.bytes), (Reason::MemoryLimit, 30));
    }

    #[test]
    fn memory_that_the_system_refuses_is_an_error() {
        let mut budget = Budget::new(0, u64::MAX);
        assert_eq!(budget.reserve::<u8>(usize::MAX / 4).unwrap_err().reason(), Reason::MemoryLimit);
        budget.reserve::<u8>(2 * LARGE_BYTES as usize).unwrap();
    }
}
