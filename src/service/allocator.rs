//! Makes glibc hand freed memory back, so that the process's size follows the memory budget.
//!
//! Each thread allocates from an arena of its own, and what is freed there serves no other thread.
//! With other C libraries these functions do nothing.

#![allow(unsafe_code)]

/// A table made of many small blocks stays in its arena for as long as one block above it is in use.
pub(super) fn return_free_pages() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `malloc_trim` takes no pointer, is thread-safe, and touches only free blocks.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// glibc leaves freed blocks of a few words, of which Lua makes millions, unmerged until a large block is freed in
/// their arena. Trimming does not shorten a thread's own arena either. Freeing this block does both for this thread.
pub(super) fn shrink_own_arena() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    drop(std::hint::black_box(Vec::<u8>::with_capacity(128 << 10)));
}
