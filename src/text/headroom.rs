//! Asks the system for memory ahead of a reader, since an allocation that fails aborts the process.

use crate::solver::{Result, check_allocatable, out_of_memory};

/// Small blocks are asked for together, this much at a time.
const STEP_BYTES: usize = 4 << 20;
/// What the allocator adds to a block, at most.
const BLOCK_OVERHEAD_BYTES: usize = 32;

/// The bytes that may still be allocated before the system is asked again.
pub(crate) struct Headroom(usize);

/// A short input is read without asking.
impl Default for Headroom {
    fn default() -> Self {
        Self(STEP_BYTES / 4)
    }
}

impl Headroom {
    /// Accounts for a block of `bytes`, to be allocated next.
    pub(crate) fn take(&mut self, bytes: usize) -> Result<()> {
        let bytes = bytes + BLOCK_OVERHEAD_BYTES;
        if bytes > self.0 {
            let asked = bytes.max(STEP_BYTES);
            check_allocatable(asked as u64)?;
            self.0 = asked;
        }
        self.0 -= bytes;
        Ok(())
    }

    /// Makes room in `list` for `more` items, in amortised constant time.
    #[inline]
    pub(crate) fn reserve<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<()> {
        if list.capacity() - list.len() >= more { Ok(()) } else { self.grow(list, more) }
    }

    #[inline]
    pub(crate) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<()> {
        self.reserve(list, 1).map(|()| list.push(item))
    }

    #[cold]
    fn grow<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<()> {
        let more = more.max(list.len()).max(8);
        self.take(more * size_of::<T>())?;
        // The block may have to move, and then needs its old and its new size at once.
        list.try_reserve_exact(more).map_err(|_| out_of_memory(((list.len() + more) * size_of::<T>()) as u64))
    }
}
