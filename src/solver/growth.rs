//! Lists that grow within a budget.

use super::{Budget, Result};

impl Budget {
    /// Makes room for `more` items. A list grows by a quarter, so that little of what is reserved lies unused.
    #[inline]
    pub(crate) fn make_room<T>(&mut self, list: &mut Vec<T>, more: usize) -> Result<()> {
        if list.capacity() - list.len() >= more {
            return Ok(());
        }
        let capacity = (list.len() + more).max(list.capacity() + list.capacity() / 4).max(16);
        self.reserve::<T>(capacity - list.capacity())?;
        list.reserve_exact(capacity - list.len());
        Ok(())
    }

    #[inline]
    pub(crate) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<()> {
        self.make_room(list, 1).map(|()| list.push(item))
    }

    /// Moves the budget out, to lend it to an owner that will give it back, and leaves one of nothing.
    pub(crate) fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new(0, 0))
    }
}
