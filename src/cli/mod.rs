//! The command line.

mod logging;
mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Exact analysis of stone and coin games.
#[derive(Parser)]
#[command(name = "stonewise", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the gRPC service (the default)
    Serve(serve::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if arguments.len() == 1 {
        arguments.push("serve".into());
    }
    let Command::Serve(args) = Cli::parse_from(arguments).command;
    serve::run(args)
}
