//! What the server lets one call, and all calls together, use.

use std::time::Duration;

use bytesize::ByteSize;
use clap::builder::RangedU64ValueParser;
use clap::{Args, FromArgMatches};

use crate::solver::{Budget, Row};

/// Long enough never to pass, short enough to add to any instant.
pub(super) const FOREVER: Duration = Duration::from_secs(10 * 365 * 86_400);
/// What clients accept by default.
pub(crate) const MAX_REPLY_BYTES: usize = 4 << 20;
const MIN_MEMORY: ByteSize = ByteSize::mib(16);

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Heavy calls that compute at once [default: the number of cores]
    #[arg(long, env = "STONEWISE_WORKERS", value_name = "N", value_parser = count(1, 1024))]
    pub workers: Option<usize>,

    /// Heavy calls that may wait for a worker; more are answered UNAVAILABLE
    #[arg(long, env = "STONEWISE_QUEUE", value_name = "N", default_value_t = 32, value_parser = count(0, 100_000))]
    pub queue: usize,

    /// Memory for all calls together: messages, rows and tables
    #[arg(long, env = "STONEWISE_MEMORY", value_name = "SIZE", default_value = "2GiB", value_parser = memory)]
    pub memory: u64,

    /// Memory for the tables of one call
    #[arg(long, env = "STONEWISE_CALL_MEMORY", value_name = "SIZE", default_value = "512MiB", value_parser = size)]
    pub call_memory: u64,

    /// Steps of work for one call or batch item; a step is roughly a nanosecond
    #[arg(long, env = "STONEWISE_WORK_BUDGET", value_name = "STEPS", default_value_t = Budget::DEFAULT_STEPS)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub work_budget: u64,

    /// The deadline of a call that has none, and the longest wait for a reader that has stalled
    #[arg(long, env = "STONEWISE_DEFAULT_DEADLINE", value_name = "TIME", default_value = "60s")]
    #[arg(value_parser = deadline)]
    pub default_deadline: Duration,

    /// The largest request, before and after gzip
    #[arg(long, env = "STONEWISE_MAX_REQUEST_SIZE", value_name = "SIZE", default_value = "128MiB")]
    #[arg(value_parser = size)]
    pub max_request_size: u64,

    /// The most values in a request, a batch's items together
    #[arg(long, env = "STONEWISE_MAX_VALUES", value_name = "N", default_value_t = 10_000_000)]
    #[arg(value_parser = count(1, Row::MAX_LEN))]
    pub max_values: usize,

    /// The most moves in a request, a batch's items together
    #[arg(long, env = "STONEWISE_MAX_MOVES", value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = count(0, Row::MAX_LEN))]
    pub max_moves: usize,

    /// The most items in a batch
    #[arg(long, env = "STONEWISE_MAX_BATCH", value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = count(1, 10_000))]
    pub max_batch: usize,
}

impl Limits {
    pub(super) fn workers(&self) -> usize {
        self.workers.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }
}

/// The flags' defaults, whatever the environment says.
impl Default for Limits {
    fn default() -> Self {
        let command = Self::augment_args(clap::Command::new("")).mut_args(|flag| flag.env(None));
        Self::from_arg_matches(&command.get_matches_from([""])).expect("the defaults are valid")
    }
}

fn count(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most as u64)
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

pub(crate) fn duration(text: &str) -> Result<Duration, String> {
    let parsed = humantime::parse_duration(text);
    parsed.map(|time| time.min(FOREVER)).map_err(|_| "give a time with its unit, such as 500ms, 30s or 5m".into())
}

fn deadline(text: &str) -> Result<Duration, String> {
    Some(duration(text)?).filter(|time| !time.is_zero()).ok_or("give a time above zero, such as 30s".into())
}
