//! `stonewise problems`.

use clap::Args;

use super::ProblemParser;
use crate::cli::draw::palette::{PLAIN, STRONG};
use crate::cli::failure::Result;
use crate::cli::output::Output;
use crate::cli::spelling::command_line_name;
use crate::problems::{self, Problem};

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise problems
  stonewise problems cses-1097")]
pub(in crate::cli) struct Problems {
    /// Show only this problem, with its rules
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: Option<&'static Problem>,
}

impl Problems {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        for (index, problem) in self.problem.map_or(problems::ALL, std::slice::from_ref).iter().enumerate() {
            if index > 0 {
                out.blank_line()?;
            }
            print(out, problem, self.problem.is_some())?;
        }
        Ok(())
    }
}

fn print(out: &mut Output, problem: &Problem, in_full: bool) -> Result {
    let mut facts = vec![
        format!("Game: {}", command_line_name(&problem.game_in_words())),
        format!("Limits: {}", problem.limits.in_words(problem.is_on_a_pile())),
        format!("Input: {}", problem.input_in_words()),
        format!("Output: {}", problem.answer_in_words()),
    ];
    if let Some(method) = problem.input.method() {
        facts.push(format!("Solution: the method {} of the class {}", method.names.join(" or "), method.class));
    }
    if in_full {
        facts.extend(problem.ruleset().map(|ruleset| format!("Rules: {}", ruleset.rules())));
        facts.push(format!("With Solve: {}", problem.answer.field()));
    }
    out.indented(0, STRONG, &format!("{}: {}", problem.name, problem.title))?;
    facts.iter().try_for_each(|fact| out.indented(2, PLAIN, fact))
}
