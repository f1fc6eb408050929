//! Puts off a signal to stop until a solution's processes and folder are gone.

// rustix leaves signal handlers to the C library.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicI32, Ordering};

use rustix::process::{Signal, getpid, kill_process};

const STOP_SIGNALS: [i32; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// The signal that asked this process to stop, or 0.
static STOP_SIGNAL: AtomicI32 = AtomicI32::new(0);

pub(in crate::cli::judge::solution) fn is_asked_to_stop() -> bool {
    STOP_SIGNAL.load(Ordering::Relaxed) != 0
}

/// A child in a group of its own does not get the terminal's Ctrl-C. While this lives, a signal to
/// stop is only noted, so that the child and its folder can be removed. It takes effect on drop.
pub(in crate::cli::judge) struct DeferredSignals([libc::sighandler_t; STOP_SIGNALS.len()]);

extern "C" fn note(signal: i32) {
    STOP_SIGNAL.store(signal, Ordering::Relaxed);
}

impl DeferredSignals {
    pub(in crate::cli::judge) fn new() -> Self {
        // SAFETY: the handler only stores to an atomic.
        Self(STOP_SIGNALS.map(|signal| unsafe {
            let before = libc::signal(signal, note as extern "C" fn(i32) as libc::sighandler_t);
            // As under nohup.
            if before == libc::SIG_IGN {
                libc::signal(signal, before);
            }
            before
        }))
    }
}

impl Drop for DeferredSignals {
    fn drop(&mut self) {
        for (signal, before) in STOP_SIGNALS.into_iter().zip(self.0) {
            // SAFETY: it puts back the handler that was there.
            unsafe { libc::signal(signal, before) };
        }
        if let Some(signal) = Signal::from_named_raw(STOP_SIGNAL.load(Ordering::Relaxed)) {
            // A process may always signal itself.
            let _ = kill_process(getpid(), signal);
        }
    }
}
