//! What Unix offers for bounding a child: a process group, resource limits and signals.

#![allow(unsafe_code)]

use std::fs;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};

use super::process::STACK_BYTES;

const MAX_FILE_BYTES: u64 = 256 << 20;
const STOP_SIGNALS: [i32; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// The signal that asked this process to stop, or 0.
static STOP_SIGNAL: AtomicI32 = AtomicI32::new(0);

/// Gives the child a group of its own, a large stack, no core dump and a limit on a file's size.
///
/// Memory is measured instead, since a limit on address space stops the JVM, Go and sanitizers from
/// starting, and a failed allocation would not say why it failed.
pub(super) fn prepare(command: &mut Command) {
    let set_limits = || {
        for (resource, bytes) in
            [(libc::RLIMIT_STACK, STACK_BYTES), (libc::RLIMIT_CORE, 0), (libc::RLIMIT_FSIZE, MAX_FILE_BYTES)]
        {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: both calls get a pointer to a live `rlimit`.
            unsafe {
                if libc::getrlimit(resource, &raw mut limit) == 0 {
                    limit.rlim_cur = limit.rlim_max.min(bytes as libc::rlim_t);
                    libc::setrlimit(resource, &raw const limit);
                }
            }
        }
        #[cfg(target_os = "linux")]
        // SAFETY: it takes no pointer. It ends the child if this process is killed outright.
        unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        }
        Ok(())
    };
    // SAFETY: the closure only makes system calls; it neither allocates nor takes a lock.
    unsafe { command.process_group(0).pre_exec(set_limits) };
}

pub(super) fn kill_group(leader: u32) {
    // SAFETY: it takes no pointer, and fails harmlessly if the group is empty.
    unsafe { libc::killpg(leader as libc::pid_t, libc::SIGKILL) };
}

/// Of all the processes in a group. 0 on a system without Linux's `/proc`.
pub(super) fn resident_bytes(leader: u32) -> u64 {
    let pages_in_group = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        // SAFETY: it takes no pointer.
        let is_member = unsafe { libc::getpgid(id) } == leader as libc::pid_t;
        let sizes = is_member.then(|| fs::read_to_string(entry.path().join("statm")))?.ok()?;
        sizes.split(' ').nth(1)?.parse::<u64>().ok()
    };
    let pages: u64 = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(pages_in_group).sum();
    // SAFETY: it takes no pointer.
    pages * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64
}

/// The signal that ended a process, with its usual cause.
pub(in crate::cli::judge) fn describe_signal(status: ExitStatus) -> Option<String> {
    Some(match status.signal()? {
        libc::SIGSEGV | libc::SIGBUS => "a segmentation fault: an index out of range, or recursion without end".into(),
        libc::SIGFPE => "an arithmetic error: a division by zero".into(),
        libc::SIGABRT => "an abort: an index out of range, a failed assertion or an uncaught exception".into(),
        libc::SIGXFSZ => format!("writing a file of more than {} MiB", MAX_FILE_BYTES >> 20),
        other => format!("signal {other}"),
    })
}

pub(super) fn is_asked_to_stop() -> bool {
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
        if is_asked_to_stop() {
            // SAFETY: it takes no pointer.
            unsafe { libc::raise(STOP_SIGNAL.load(Ordering::Relaxed)) };
        }
    }
}
