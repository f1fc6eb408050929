//! Runs a program within bounds on its time, memory and output, and leaves none of its group running.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::system;

/// Eight times the longest right output.
pub(super) const MAX_OUTPUT_BYTES: usize = 8 << 20;
/// Of what is only shown to people.
const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// Enough for a memoised recursion over the longest row.
pub(super) const STACK_BYTES: u64 = 512 << 20;

/// The pause between two looks at a run is a tenth of its age, within these.
const PAUSES: (Duration, Duration) = (Duration::from_micros(500), Duration::from_millis(20));
/// Measuring memory takes a few milliseconds, which most runs are over too soon to need.
const MEMORY_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub(in crate::cli::judge) struct Allowance {
    pub time: Duration,
    /// Resident bytes, of the whole group.
    pub memory: u64,
}

#[derive(Clone, Copy)]
pub(in crate::cli::judge) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
}

pub(in crate::cli::judge) struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
}

impl Ending {
    pub(in crate::cli::judge) fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// Ends the child's whole group when it is dropped.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        system::kill_group(self.0.id());
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// If `output_is_the_answer`, too much of it ends the run. Otherwise only its ends are kept.
pub(super) fn run(mut command: Command, allowance: Allowance, output_is_the_answer: bool) -> io::Result<Run> {
    system::prepare(&mut command);
    let mut group = Group(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?);
    let started = Instant::now();
    let limit = if output_is_the_answer { MAX_OUTPUT_BYTES } else { MAX_MESSAGE_BYTES };
    let stdout = Capture::start(group.0.stdout.take().expect("it is piped"), limit);
    let stderr = Capture::start(group.0.stderr.take().expect("it is piped"), MAX_MESSAGE_BYTES);
    let floods = || output_is_the_answer && stdout.passed_its_limit();

    let ending = watch(&mut group.0, allowance, floods)?;
    let time = started.elapsed();
    drop(group);
    let text = stdout.text();
    Ok(Run { ending: if floods() { Ending::TooMuchOutput } else { ending }, stdout: text, stderr: stderr.text(), time })
}

fn watch(child: &mut Child, allowance: Allowance, floods: impl Fn() -> bool) -> io::Result<Ending> {
    let (started, mut next_measure) = (Instant::now(), MEMORY_INTERVAL);
    loop {
        let age = started.elapsed();
        if system::is_asked_to_stop() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if let Some(status) = child.try_wait()? {
            return Ok(Ending::Exited(status));
        }
        if floods() {
            return Ok(Ending::TooMuchOutput);
        }
        if age >= allowance.time {
            return Ok(Ending::OutOfTime);
        }
        if age >= next_measure {
            if system::resident_bytes(child.id()) > allowance.memory {
                return Ok(Ending::OutOfMemory);
            }
            next_measure = age + MEMORY_INTERVAL;
        }
        thread::sleep((age / 10).clamp(PAUSES.0, PAUSES.1));
    }
}
