//! Times the stretches between a budget's polls, by the thread's processor time.

use std::backtrace::Backtrace;
use std::sync::{Arc, Mutex};

use stonewise::Budget;

use crate::clock::thread_nanos;

const MAX_BYTES: u64 = 512 << 20;
const TRACED_FRAMES: usize = 3;

/// Times are in nanoseconds. The call's start and end count as polls.
#[derive(Default)]
pub struct Timing {
    pub max_steps: u64,
    /// `None` if the method keeps its budget to itself.
    pub steps: Option<u64>,
    pub total: f64,
    pub longest_stretch: f64,
    pub polls_before_longest: u64,
    /// The innermost functions at the poll that was asked for.
    pub trace: Option<String>,
    polls: u64,
    last_poll: f64,
}

impl Timing {
    fn end_stretch(&mut self) {
        let now = thread_nanos();
        let stretch = now - std::mem::replace(&mut self.last_poll, now);
        if stretch > self.longest_stretch {
            (self.longest_stretch, self.polls_before_longest) = (stretch, self.polls);
        }
        (self.total, self.polls) = (self.total + stretch, self.polls + 1);
    }
}

/// `call` returns the steps that it spent, if it can tell.
pub fn time(max_steps: u64, traced_poll: Option<u64>, call: impl FnOnce(Budget) -> Option<u64>) -> Timing {
    let shared = Arc::new(Mutex::new(Timing { max_steps, last_poll: thread_nanos(), ..Timing::default() }));
    let observed = shared.clone();
    let steps = call(Budget::new(max_steps, MAX_BYTES).observed_by(move || {
        let mut timing = observed.lock().unwrap();
        if traced_poll == Some(timing.polls) {
            timing.trace = Some(innermost_functions());
        }
        timing.end_stretch();
    }));
    let mut timing = std::mem::take(&mut *shared.lock().unwrap());
    timing.end_stretch();
    Timing { steps, ..timing }
}

fn innermost_functions() -> String {
    let trace = Backtrace::force_capture().to_string();
    let functions = trace.lines().filter_map(|line| Some(line.split_once(": ")?.1));
    let ours = functions.filter(|name| name.contains("stonewise::") && !name.contains("solver::budget::"));
    ours.take(TRACED_FRAMES).collect::<Vec<_>>().join(" < ").replace("stonewise::", "")
}
