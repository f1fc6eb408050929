//! `stonewise judge`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{ProblemChoice, read_text, unanswered};
use crate::Budget;
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::output::{self, Output};
use crate::cli::row_input::{self, STDIN};

const MAX_INPUT_BYTES: u64 = 128 << 20;

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise judge cses-1097 input.txt
  echo '[7,3,4,5,6,6]' | stonewise judge leetcode-1563
  echo 'cardPoints = [4,1,9,2], k = 2' | stonewise judge leetcode-1423")]
pub(in crate::cli) struct Judge {
    #[command(flatten)]
    choice: ProblemChoice,
    /// The input as the problem's own judge writes it, or - for standard input [default: -]
    file: Option<PathBuf>,
}

impl Judge {
    /// Prints nothing unless every case has an answer.
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let problem = self.choice.problem.load()?;
        if self.file.is_none() && io::stdin().is_terminal() {
            return Err(Failure::bad_input("no input was given; name a file, or pipe one in"));
        }
        let path = self.file.as_deref().unwrap_or(Path::new(STDIN));
        let place = |line: usize| format!("{}, line {line}", row_input::name_of(path).display());

        let read = problem.read(&read_text(path, MAX_INPUT_BYTES)?).map_err(|error| {
            let message = format!("{}: {}", place(error.line), error.message);
            if error.is_too_large {
                return Failure::new(Exit::Limit, message);
            }
            Failure::bad_input(format!("{message}. The input of {} is: {}", problem.name(), problem.input_in_words()))
        })?;
        let renew = |budget: &mut Budget| *budget = Budget::default();
        let judged = problem.judge(&read, &mut Budget::default(), renew).map_err(|(line, error)| {
            let failure = unanswered(error);
            Failure::new(failure.exit, format!("{}: {}", place(line), failure.message))
        })?;
        if let Some((line, why)) = judged.outside_limits {
            output::tell(&format!("note: {} is outside the limits of {}: {why}", place(line), problem.name()));
        }
        judged.output.lines().try_for_each(|answer| out.line(answer))
    }
}
