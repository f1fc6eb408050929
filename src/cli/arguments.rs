//! Hands the process's arguments to clap: negative rows stay rows, and its errors stay text.

use std::ffi::OsString;

use clap::builder::Styles;
use clap::{Arg, Command, CommandFactory, Parser};

use super::failure::Exit;
use super::{Cli, output};

/// Exits after printing help or an error.
pub(super) fn parse() -> Cli {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.len() == 1 {
        arguments.push("serve".into());
    }
    let arguments = protect_negative_values(arguments);
    Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        // Without styles of its own, every escape in clap's text is the user's.
        let unstyled = Cli::command().styles(Styles::plain()).try_get_matches_from(&arguments).err().unwrap_or(error);
        unstyled.render().ansi().to_string().lines().for_each(output::tell);
        std::process::exit(Exit::BadInput as i32)
    })
}

/// Whether any command has this flag, such as `--count`.
pub(super) fn is_flag(flag: &str) -> bool {
    Cli::command().get_subcommands().any(|command| find_flag(command, flag).is_some())
}

fn find_flag<'a>(command: &'a Command, flag: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|argument| {
        argument.get_long().is_some_and(|long| flag == format!("--{long}"))
            || argument.get_short().is_some_and(|short| flag == format!("-{short}"))
    })
}

/// clap takes `-5` for a number, but `-5,3` and `-1.txt` for flags.
fn is_mistaken_for_flags(argument: &OsString) -> bool {
    let rest = argument.to_str().and_then(|text| text.strip_prefix('-'));
    rest.is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()) && rest.parse::<f64>().is_err())
}

/// Joins such a word to the flag whose one value it is. In a row or a list it gets a typographic
/// minus, which their readers understand.
fn protect_negative_values(arguments: Vec<OsString>) -> Vec<OsString> {
    if !arguments.iter().any(is_mistaken_for_flags) {
        return arguments;
    }
    let mut program = Cli::command();
    program.build();
    let Some(command) = program.find_subcommand(&arguments[1]) else { return arguments };
    let takes_a_row = command.get_positionals().any(|positional| positional.get_id() == "values");
    let takes_one_value = |flag: &OsString| {
        let flag = flag.to_str().and_then(|flag| find_flag(command, flag));
        flag.and_then(Arg::get_num_args).is_some_and(|count| count.max_values() == 1)
    };
    let (mut protected, mut arguments) = (Vec::<OsString>::new(), arguments.into_iter());
    while let Some(argument) = arguments.next() {
        match protected.last_mut() {
            _ if argument == "--" => protected.extend([argument].into_iter().chain(&mut arguments)),
            Some(flag) if is_mistaken_for_flags(&argument) && takes_one_value(flag) => {
                flag.push("=");
                flag.push(argument);
            }
            _ if is_mistaken_for_flags(&argument) && takes_a_row => {
                protected.push(argument.to_string_lossy().replacen('-', "−", 1).into());
            }
            _ => protected.push(argument),
        }
    }
    protected
}
