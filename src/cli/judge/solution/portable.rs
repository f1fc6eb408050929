//! Stands in for `system` outside Unix, where only a run's time on the clock and its output are bounded.

use std::io;
use std::process::{Child, Command, ExitStatus};

use super::usage::Usage;

pub(super) struct Group {
    pub child: Child,
}

impl Group {
    pub(super) fn spawn(command: &mut Command, _: u64) -> io::Result<Self> {
        Ok(Self { child: command.spawn()? })
    }

    pub(super) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub(super) fn usage_of_the_child(&self) -> Option<Usage> {
        None
    }

    pub(super) fn usage(&self) -> Option<Usage> {
        None
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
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
