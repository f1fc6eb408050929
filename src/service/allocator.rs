//! Makes glibc hand freed memory back, so that the process's size follows the memory budget.
//!
//! Each thread allocates from an arena of its own, and what is freed there serves no other thread.
//! With other C libraries these functions do nothing.

#![allow(unsafe_code)]

/// glibc learns to keep freed blocks of up to 32 MiB. A fixed threshold turns that off.
pub(crate) fn return_large_blocks_at_once() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointer, and only sets a number under the allocator's lock.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 1 << 20);
    }
}

/// For a process whose address space is capped. An arena for each thread would map 64 MiB however little it held, and
/// a table's freed blocks would stay mapped for as long as one block above them was in use. This must come before the
/// first thread starts.
pub(crate) fn map_only_what_is_used() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointer, and only sets a number under the allocator's lock.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 10);
    }
}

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
