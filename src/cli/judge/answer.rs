//! `stonewise judge`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{ProblemChoice, read_text};
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::output::{self, Output};
use crate::cli::row_input::{self, STDIN};
use crate::text::headroom::Headroom;

const MAX_INPUT_BYTES: u64 = 128 << 20;

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise judge cses-1097 input.txt
  echo '[7,3,4,5,6,6]' | stonewise judge leetcode-1563")]
pub(in crate::cli) struct Judge {
    #[command(flatten)]
    choice: ProblemChoice,
    /// The input as the problem's own judge writes it, or - for standard input [default: -]
    file: Option<PathBuf>,
}

impl Judge {
    /// Prints nothing unless every case has an answer.
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let problem = self.choice.problem;
        if self.file.is_none() && io::stdin().is_terminal() {
            return Err(Failure::bad_input("no input was given; name a file, or pipe one in"));
        }
        let path = self.file.as_deref().unwrap_or(Path::new(STDIN));
        let place = |line: usize| format!("{}, line {line}", row_input::name_of(path).display());

        let (lines, cases) = problem.read(&read_text(path, MAX_INPUT_BYTES)?).map_err(|error| {
            let message = format!("{}: {}", place(error.line), error.message);
            if error.is_too_large {
                return Failure::new(Exit::Limit, message);
            }
            Failure::bad_input(format!("{message}. The input of {} is: {}", problem.name, problem.input_in_words()))
        })?;
        let (mut answers, mut headroom) = (Vec::new(), Headroom::default());
        for (answer, &line) in problem.answers(&cases).zip(&lines) {
            let kept = answer.and_then(|answer| {
                headroom.take(answer.capacity())?;
                headroom.push(&mut answers, answer)
            });
            kept.map_err(|error| Failure::new(Exit::Limit, format!("{}: {}", place(line), error.message())))?;
        }

        let in_a_case = cases
            .iter()
            .zip(&lines)
            .filter_map(|(case, &line)| problem.limits.broken_by(case, problem.is_on_a_pile()).map(|why| (line, why)));
        let mut broken = problem.case_limit_broken_by(cases.len()).map(|why| (1, why)).into_iter().chain(in_a_case);
        if let Some((line, why)) = broken.next() {
            let others = match broken.count() {
                0 => String::new(),
                count => format!(" (and {count} more)"),
            };
            output::tell(&format!("note: {} is outside the limits of {}: {why}{others}", place(line), problem.name));
        }
        answers.iter().try_for_each(|answer| out.line(answer))
    }
}
