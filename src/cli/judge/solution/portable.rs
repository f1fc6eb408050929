//! Stands in for `system.rs` outside Unix, where only a run's time and output are bounded.

use std::process::{Command, ExitStatus};

pub(super) fn prepare(_: &mut Command) {}

pub(super) fn kill_group(_: u32) {}

pub(super) fn resident_bytes(_: u32) -> u64 {
    0
}

pub(in crate::cli::judge) fn describe_signal(_: ExitStatus) -> Option<String> {
    None
}

pub(super) fn is_asked_to_stop() -> bool {
    false
}

pub(in crate::cli::judge) struct DeferredSignals;

impl DeferredSignals {
    pub(in crate::cli::judge) fn new() -> Self {
        Self
    }
}
