//! Sets up glibc's allocator for this process. With other C libraries these functions do nothing.

#![allow(unsafe_code)]

/// glibc learns to keep freed blocks of up to 32 MiB. A fixed threshold turns that off.
pub(super) fn return_large_blocks_at_once() {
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
pub(super) fn map_only_what_is_used() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointer, and only sets a number under the allocator's lock.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 10);
    }
}
