//! The command line.
//!
//! The commands from `solve` to `games` build requests, send them to the service in this process or on a server, and
//! draw the replies. The judge's four commands call `problems` directly. `serve` runs the server, `health` asks one,
//! and `new` and `completions` only write text.

mod allocator_settings;
mod arguments;
mod chosen_game;
mod client;
mod commands;
mod connection;
mod draw;
mod failure;
mod game_name;
mod game_options;
mod input;
mod judge;
mod messages;
mod moves_input;
mod notation;
mod output;
mod problem_name;
mod row_input;
mod serve;
mod setup;
mod spelling;
mod ulimit;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use commands::{batch, completions, explain, games, generate, new, play, replay, review, solve};
use failure::Exit;
use output::Output;

/// Exact analysis of stone and coin games.
#[derive(Parser)]
#[command(
    name = "stonewise",
    version,
    after_help = "Examples:
  stonewise replay stone-game-v 7 3 4 5 6 6
  stonewise explain coins-in-a-line-ii '[1,2,4]'
  stonewise explain nim 3 4 5
  stonewise play take-ends
  stonewise check leetcode-1563 solution.py
  stonewise serve --listen 127.0.0.1:50051

Exit status: 0 success, 1 other failure, 2 bad usage or input, 3 server unreachable or busy,
4 limit reached, 5 token refused, 6 a checked solution failed"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Give the result of best play, and a best move
    Solve(solve::Solve),
    /// Say why: ranked moves, the best line and the table
    Explain(explain::Explain),
    /// Draw the best game, round by round
    Replay(replay::Replay),
    /// Judge each move of a played game
    Review(review::Review),
    /// Play against the computer, with hints and a review
    Play(play::Play),
    /// Make puzzles with their answers
    Generate(generate::Generate),
    /// Solve a JSON Lines file of requests
    Batch(batch::Batch),
    /// List the games, their rules and their other names
    Games(games::Games),
    /// Write a game file to edit, for a game with rules of your own
    New(new::New),
    /// List the online judges' problems, with their limits and formats
    Problems(judge::list::Problems),
    /// Answer a problem's own input, as its judge expects
    Judge(judge::answer::Judge),
    /// Find an input on which your solution to a problem fails, and explain it
    Check(judge::check::Check),
    /// Write a pack of tests for a problem
    Tests(judge::pack::Tests),
    /// Run the gRPC service (the default)
    Serve(serve::Args),
    /// Ask a server whether it is serving, and exit with 0 only if it is
    Health(serve::health::Health),
    /// Print a script that completes commands, games and flags in a shell
    Completions(completions::Completions),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    ulimit::adapt_allocator();
    let out = &mut Output::new();
    let ran = match arguments::parse().command {
        Command::Solve(command) => command.run(out),
        Command::Explain(command) => command.run(out),
        Command::Replay(command) => command.run(out),
        Command::Review(command) => command.run(out),
        Command::Play(command) => command.run(out),
        Command::Generate(command) => command.run(out),
        Command::Batch(command) => command.run(),
        Command::Games(command) => command.run(out),
        Command::New(command) => command.run(out),
        Command::Problems(command) => command.run(out),
        Command::Judge(command) => command.run(out),
        Command::Check(command) => command.run(out),
        Command::Tests(command) => command.run(out),
        Command::Serve(args) => return serve::run(args),
        Command::Health(command) => command.run(out),
        Command::Completions(command) => command.run(out, Cli::command()),
    };
    let Err(failure) = ran.and(out.flush()) else { return ExitCode::SUCCESS };
    if !matches!(failure.exit, Exit::PipeClosed | Exit::SolutionFailed) {
        output::tell(&format!("error: {}", failure.in_words(arguments::is_flag)));
    }
    ExitCode::from(failure.exit as u8)
}
