//! The flags that set the service's limits.

use std::time::Duration;

use bytesize::ByteSize;
use clap::builder::RangedU64ValueParser;

use super::cgroup;
use crate::cli::ulimit;
use crate::service::{FOREVER, Limits};
use crate::solver::Row;

const DEFAULT: Limits = Limits::ONE_WORKER;
const MIN_MEMORY: ByteSize = ByteSize::mib(16);

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub(super) struct LimitFlags {
    /// Heavy calls that compute at once [default: the number of cores]
    #[arg(long, env = "STONEWISE_WORKERS", value_name = "N", value_parser = count(1, 1024))]
    workers: Option<usize>,

    /// Heavy calls that may wait for a worker; more are answered UNAVAILABLE
    #[arg(long, env = "STONEWISE_QUEUE", value_name = "N", default_value_t = DEFAULT.queue)]
    #[arg(value_parser = count(0, 100_000))]
    queue: usize,

    /// Memory for all calls together: messages, rows and tables [default: 2GiB, or 80% of a lower cgroup limit]
    #[arg(long, env = "STONEWISE_MEMORY", value_name = "SIZE", value_parser = memory)]
    memory: Option<u64>,

    /// Memory for the tables of one call
    #[arg(long, env = "STONEWISE_CALL_MEMORY", value_name = "SIZE", value_parser = size)]
    #[arg(default_value = in_mib(DEFAULT.call_memory))]
    call_memory: u64,

    /// Steps of work for one call or batch item; a step is roughly a nanosecond
    #[arg(long, env = "STONEWISE_WORK_BUDGET", value_name = "STEPS", default_value_t = DEFAULT.work_budget)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    work_budget: u64,

    /// The deadline of a call that has none, and the longest wait for an upload or reader that has stalled
    #[arg(long, env = "STONEWISE_DEFAULT_DEADLINE", value_name = "TIME", value_parser = deadline)]
    #[arg(default_value = format!("{}s", DEFAULT.default_deadline.as_secs()))]
    default_deadline: Duration,

    /// The largest request, before and after gzip
    #[arg(long, env = "STONEWISE_MAX_REQUEST_SIZE", value_name = "SIZE", value_parser = size)]
    #[arg(default_value = in_mib(DEFAULT.max_request_size))]
    max_request_size: u64,

    /// The most values in a request, a batch's items together, or in a generated row
    #[arg(long, env = "STONEWISE_MAX_VALUES", value_name = "N", default_value_t = DEFAULT.max_values)]
    #[arg(value_parser = count(1, Row::MAX_LEN))]
    max_values: usize,

    /// The most moves in a request, a batch's items together
    #[arg(long, env = "STONEWISE_MAX_MOVES", value_name = "N", default_value_t = DEFAULT.max_moves)]
    #[arg(value_parser = count(0, Row::MAX_LEN))]
    max_moves: usize,

    /// The most items in a batch
    #[arg(long, env = "STONEWISE_MAX_BATCH", value_name = "N", default_value_t = DEFAULT.max_batch)]
    #[arg(value_parser = count(1, DEFAULT.max_batch))]
    max_batch: usize,
}

impl From<LimitFlags> for Limits {
    fn from(flags: LimitFlags) -> Self {
        let defaults = Self::default();
        let workers = flags.workers.unwrap_or(defaults.workers);
        let within_cgroup = || cgroup::memory_limit().map(|limit| budget_within(limit).min(defaults.memory));
        let mut memory = flags.memory.or_else(within_cgroup).unwrap_or(defaults.memory);
        if let Some(fitting) = ulimit::room_for_calls(workers).map(budget_within).filter(|&fitting| fitting < memory) {
            tracing::warn!(target: "stonewise", from = memory, to = fitting, "lowered --memory to fit under ulimit");
            memory = fitting;
        }
        Self {
            workers,
            queue: flags.queue,
            memory,
            call_memory: flags.call_memory,
            work_budget: flags.work_budget,
            default_deadline: flags.default_deadline,
            max_request_size: flags.max_request_size,
            max_values: flags.max_values,
            max_moves: flags.max_moves,
            max_batch: flags.max_batch,
        }
    }
}

/// The largest budget that fits in `limit` bytes. The process needs the budget and a quarter more, so this is 80% of
/// the limit, but never less than [`MIN_MEMORY`].
fn budget_within(limit: u64) -> u64 {
    (limit / 5 * 4).max(MIN_MEMORY.0)
}

pub(super) fn count(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most as u64)
}

fn in_mib(bytes: u64) -> String {
    format!("{}MiB", bytes >> 20)
}

fn size(text: &str) -> Result<u64, String> {
    match text.parse::<ByteSize>() {
        Ok(ByteSize(bytes @ 1..=0xFFFF_FFFF_FFFF)) => Ok(bytes),
        _ => Err("give a size between 1 byte and 255TiB, such as 512MiB or 2GB".into()),
    }
}

fn memory(text: &str) -> Result<u64, String> {
    Some(size(text)?).filter(|&bytes| bytes >= MIN_MEMORY.0).ok_or(format!("give at least {MIN_MEMORY}"))
}

pub(super) fn duration(text: &str) -> Result<Duration, String> {
    let parsed = humantime::parse_duration(text);
    parsed.map(|time| time.min(FOREVER)).map_err(|_| "give a time with its unit, such as 500ms, 30s or 5m".into())
}

fn deadline(text: &str) -> Result<Duration, String> {
    Some(duration(text)?).filter(|time| !time.is_zero()).ok_or("give a time above zero, such as 30s".into())
}
