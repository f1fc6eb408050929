//! The server's log, on standard error.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::log_queue::LogQueue;

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Logging")]
pub(super) struct Logging {
    /// How log lines are written
    #[arg(long, env = "STONEWISE_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,

    /// off, error, warn, info (failed, slow and traced calls) or debug (every call)
    #[arg(long, env = "STONEWISE_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
}

impl Logging {
    pub(super) fn start(&self, queue: Arc<LogQueue>) {
        // The libraries' own debug output can hold headers, and so tokens.
        let filter =
            Targets::new().with_target("stonewise", self.log_level).with_default(self.log_level.min(LevelFilter::WARN));
        let colour = std::io::stderr().is_terminal() && allows_colour(std::env::var_os("NO_COLOR"));
        let lines = tracing_subscriber::fmt::layer().with_writer(queue).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.with_target(false).with_ansi(colour).boxed(),
            Format::Json => lines.json().flatten_event(true).boxed(),
        };
        tracing_subscriber::registry().with(lines).with(filter).init();
        std::panic::set_hook(Box::new(
            |panic| tracing::error!(target: "stonewise", cause = panic.to_string(), "panic"),
        ));
    }
}

fn allows_colour(no_color: Option<OsString>) -> bool {
    no_color.is_none_or(|value| value.is_empty())
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_empty_no_color_counts_as_unset() {
        let allowed = [None, Some(""), Some("0")].map(|value| super::allows_colour(value.map(Into::into)));
        assert_eq!(allowed, [true, true, false]);
    }
}
