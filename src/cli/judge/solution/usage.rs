//! Counts a run's time by the processor, so that a busy machine fails nobody.

use std::time::Duration;

/// However busy the machine is, a run ends after this many times its limit on the clock.
const CLOCK_FACTOR: u32 = 30;

/// One look at some processes.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    pub processor_time: Duration,
    pub resident_bytes: u64,
    /// One of them is running, or waiting for the processor or the disk.
    pub wants_to_run: bool,
}

impl Usage {
    #[cfg(unix)]
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            processor_time: self.processor_time + other.processor_time,
            resident_bytes: self.resident_bytes + other.resident_bytes,
            wants_to_run: self.wants_to_run || other.wants_to_run,
        }
    }
}

/// The times of one run, up to the last look at it.
#[derive(Default)]
pub(super) struct UsageMeter {
    clock: Duration,
    processor: Duration,
    /// Spent asleep, as in waiting for input that never comes.
    idle: Duration,
}

impl UsageMeter {
    /// Where the system gives no `usage`, the clock stands in for the processor.
    pub(super) fn record(&mut self, clock: Duration, usage: Option<Usage>) {
        let processor = usage.map_or(clock, |usage| usage.processor_time);
        if processor <= self.processor && usage.is_some_and(|usage| !usage.wants_to_run) {
            self.idle += clock - self.clock;
        }
        (self.clock, self.processor) = (clock, self.processor.max(processor));
    }

    pub(super) fn time(&self) -> Duration {
        self.processor
    }

    pub(super) fn has_passed(&self, limit: Duration) -> bool {
        self.processor >= limit || self.idle >= limit || self.clock >= limit.saturating_mul(CLOCK_FACTOR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second at which a run with a limit of 2 s is ended, if it gets this much of the processor in each.
    fn ended_after(milliseconds: u64, wants_to_run: bool) -> Option<u64> {
        let mut meter = UsageMeter::default();
        (1..100).find(|&second| {
            let processor_time = Duration::from_millis(second * milliseconds);
            meter.record(Duration::from_secs(second), Some(Usage { processor_time, resident_bytes: 0, wants_to_run }));
            meter.has_passed(Duration::from_secs(2))
        })
    }

    #[test]
    fn waiting_for_the_processor_is_free_and_sleeping_is_not() {
        assert_eq!(ended_after(1_000, true), Some(2));
        assert_eq!(ended_after(100, true), Some(20));
        assert_eq!(ended_after(0, false), Some(2));
        assert_eq!(ended_after(0, true), Some(60));
    }
}
