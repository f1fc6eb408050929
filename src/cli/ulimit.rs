//! The caps that `ulimit -v` and `ulimit -d` put on this process's address space.
//!
//! An allocation past one of them aborts the process. Trying it first is no guard where another thread can take the
//! room meanwhile, so the budget that calls reserve from must itself fit under the cap.

use std::fs::read_to_string;

use super::allocator_settings;

/// Each cap's line in `/proc/self/limits`, and the line in `/proc/self/status` that counts against it.
const CAPS: [(&str, &str); 2] = [("Max address space", "VmSize:"), ("Max data size", "VmData:")];
/// The stacks of a worker's threads in both lanes, and the margin of a trial allocation.
const BYTES_PER_WORKER: u64 = 8 << 20;

/// How many more bytes the process may map. `None` where there is no cap, or no Linux.
fn room() -> Option<u64> {
    let (limits, status) = (read_to_string("/proc/self/limits").ok()?, read_to_string("/proc/self/status").ok()?);
    let number = |text: &str, label| text.split_once(label)?.1.split_whitespace().next()?.parse::<u64>().ok();
    let room = |(cap, used)| Some(number(&limits, cap)?.saturating_sub(number(&status, used)? << 10));
    CAPS.into_iter().filter_map(room).min()
}

/// Under a cap, keeps each new thread from mapping more than it uses. This must come before the first one starts.
pub(super) fn adapt_allocator() {
    if room().is_some() {
        allocator_settings::map_only_what_is_used();
    }
}

/// What is left for calls once the workers have started.
pub(super) fn room_for_calls(workers: usize) -> Option<u64> {
    Some(room()?.saturating_sub(workers as u64 * BYTES_PER_WORKER))
}
