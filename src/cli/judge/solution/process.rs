//! Runs a program within bounds on its time, memory and output, and leaves none of its group running.

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::system::{self, Group};
use super::usage::UsageMeter;

/// Eight times the longest right output.
pub(super) const MAX_OUTPUT_BYTES: usize = 8 << 20;
/// Of what is only shown to people.
const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// Enough for a memoised recursion over the longest row.
pub(super) const STACK_BYTES: u64 = 512 << 20;

/// The pause between two looks at a run is a tenth of its age, within these.
const PAUSES: (Duration, Duration) = (Duration::from_micros(500), Duration::from_millis(20));
/// Measuring a group takes a few milliseconds, which most runs are over too soon to need.
const MEASURING_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub(in crate::cli::judge) struct Allowance {
    /// Of the processor, where the system tells it, and otherwise on the clock.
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
    /// Counted as [`Allowance::time`] is.
    pub time: Duration,
}

impl Ending {
    pub(in crate::cli::judge) fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// If `output_is_the_answer`, too much of it ends the run. Otherwise only its ends are kept.
pub(super) fn run(mut command: Command, allowance: Allowance, output_is_the_answer: bool) -> io::Result<Run> {
    let mut group = Group::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()), STACK_BYTES)?;
    let limit = if output_is_the_answer { MAX_OUTPUT_BYTES } else { MAX_MESSAGE_BYTES };
    let stdout = Capture::start(group.child.stdout.take().expect("it is piped"), limit);
    let stderr = Capture::start(group.child.stderr.take().expect("it is piped"), MAX_MESSAGE_BYTES);
    let floods = || output_is_the_answer && stdout.passed_its_limit();

    let mut meter = UsageMeter::default();
    let ending = watch(&mut group, &mut meter, allowance, floods)?;
    drop(group);
    let (text, time) = (stdout.text(), meter.time());
    Ok(Run { ending: if floods() { Ending::TooMuchOutput } else { ending }, stdout: text, stderr: stderr.text(), time })
}

fn watch(
    group: &mut Group,
    meter: &mut UsageMeter,
    allowance: Allowance,
    floods: impl Fn() -> bool,
) -> io::Result<Ending> {
    let (started, mut next_measure) = (Instant::now(), MEASURING_INTERVAL.min(allowance.time));
    loop {
        let age = started.elapsed();
        if system::is_asked_to_stop() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        if group.has_ended()? {
            meter.record(age, group.usage_of_the_child());
            return Ok(Ending::Exited(group.child.wait()?));
        }
        if floods() {
            return Ok(Ending::TooMuchOutput);
        }
        if age >= next_measure {
            let usage = group.usage();
            meter.record(age, usage);
            if meter.has_passed(allowance.time) {
                return Ok(Ending::OutOfTime);
            }
            if usage.is_some_and(|usage| usage.resident_bytes > allowance.memory) {
                return Ok(Ending::OutOfMemory);
            }
            next_measure = age + MEASURING_INTERVAL;
        }
        thread::sleep((age / 10).clamp(PAUSES.0, PAUSES.1));
    }
}
