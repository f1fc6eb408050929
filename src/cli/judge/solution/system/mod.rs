//! What Unix offers for bounding a child: a process group, resource limits and signals.

mod signals;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{fs, io};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

pub(in crate::cli::judge) use signals::DeferredSignals;
pub(super) use signals::is_asked_to_stop;

use super::usage::Usage;

const MAX_FILE_BYTES: u64 = 256 << 20;

/// A child, and whatever it starts. All of them are ended when this is dropped.
pub(super) struct Group {
    pub child: Child,
    /// Leads the group, and ends it when its input closes, which happens even if this process is killed outright.
    guard: Option<Child>,
}

impl Group {
    /// Gives the child a large stack, no core dump and a limit on a file's size.
    ///
    /// Memory is measured instead, since a limit on address space stops the JVM, Go and sanitizers from
    /// starting, and a failed allocation would not say why it failed.
    pub(super) fn spawn(command: &mut Command, stack_bytes: u64) -> io::Result<Self> {
        let limits = [(Resource::Stack, stack_bytes), (Resource::Core, 0), (Resource::Fsize, MAX_FILE_BYTES)];
        let set_limits = move || {
            for (resource, bytes) in limits {
                let maximum = process::getrlimit(resource).maximum;
                let _ = process::setrlimit(
                    resource,
                    Rlimit { current: Some(maximum.unwrap_or(bytes).min(bytes)), maximum },
                );
            }
            Ok(())
        };
        #[allow(unsafe_code)]
        // SAFETY: the closure only makes system calls; it neither allocates nor takes a lock.
        unsafe {
            command.pre_exec(set_limits);
        }
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
        let mut guard = guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
        match command.process_group(guard.as_ref().map_or(0, |guard| guard.id() as i32)).spawn() {
            Ok(child) => Ok(Self { child, guard }),
            Err(error) => {
                // Waiting closes its input.
                let _ = guard.as_mut().map(Child::wait);
                Err(error)
            }
        }
    }

    fn id(&self) -> Pid {
        Pid::from_child(self.guard.as_ref().unwrap_or(&self.child))
    }

    /// Leaves a child that has ended in place, so that its usage can still be read.
    pub(super) fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    /// Of the child and those of its own children that it has waited for. `None` without Linux's `/proc`.
    pub(super) fn usage_of_the_child(&self) -> Option<Usage> {
        group_and_usage(self.child.id()).map(|(_, usage)| usage)
    }

    /// Of all the processes in the group. It takes a look at every process on the machine.
    pub(super) fn usage(&self) -> Option<Usage> {
        let (child, group) = (self.child.id(), self.id().as_raw_pid());
        let ids = fs::read_dir("/proc").ok()?.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let others = ids.filter(|&id| id != child).filter_map(group_and_usage).filter(|&(its, _)| its == group);
        Some(others.map(|(_, usage)| usage).fold(self.usage_of_the_child()?, Usage::and))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = process::kill_process_group(self.id(), Signal::KILL);
        // The child may have left the group.
        let _ = self.child.kill();
        let _ = self.child.wait();
        let _ = self.guard.as_mut().map(Child::wait);
    }
}

fn group_and_usage(id: u32) -> Option<(i32, Usage)> {
    let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // proc(5) numbers the fields from 1. The second is the program's name in brackets, and may hold anything.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    let usage = Usage {
        processor_time: Duration::from_millis(ticks * 1_000 / rustix::param::clock_ticks_per_second()),
        resident_bytes: field(24)? * rustix::param::page_size() as u64,
        wants_to_run: matches!(fields[0], "R" | "D"),
    };
    Some((field(5)? as i32, usage))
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
