//! `stonewise problems`.

use clap::Args;

use super::{Chosen, ProblemParser};
use crate::cli::draw::palette::{FAINT, PLAIN, STRONG};
use crate::cli::failure::Result;
use crate::cli::output::Output;
use crate::cli::problem_name;
use crate::cli::spelling::command_line_name;
use crate::problems::{Problem, catalogue};
use crate::script::built_in;

const MAX_LISTED_COUNTS: usize = 6;

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise problems
  stonewise problems cses-1097")]
pub(in crate::cli) struct Problems {
    /// Show this problem's rules, limits, format and idea, instead of the list
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: Option<Chosen>,
}

impl Problems {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        match self.problem {
            Some(chosen) => print_one(out, &chosen.load()?),
            None => print_all(out),
        }
    }
}

fn print_all(out: &mut Output) -> Result {
    let (width, mut last_site) = (catalogue::names().map(str::len).max().unwrap_or(0), None);
    for (name, script) in catalogue::names().zip(built_in::scripts()) {
        let site = problem_name::site_of(name);
        if last_site.replace(site) != Some(site) {
            out.indented(0, STRONG, site)?;
        }
        out.line(format_args!("  {name:width$}  {}", script.description().title))?;
    }
    out.blank_line()?;
    out.indented(0, FAINT, "`stonewise problems NAME` shows one's rules, limits and format, and the idea behind it.")
}

fn print_one(out: &mut Output, problem: &Problem) -> Result {
    let keys = problem.keys();
    let or_a_program = if problem.is_function() { "" } else { ", or a whole program" };
    let method = |name| format!("the method {name} of the class {}{or_a_program}", keys.class);
    let files = |stem| format!("it may read {stem}.in and write {stem}.out");
    let facts = [
        ("Rules", Some(problem.script().description().rules.clone())),
        ("Game", game_in_words(problem)?),
        ("Limits", Some(problem.limits_in_words())),
        ("Input", Some(problem.input_in_words())),
        ("Output", Some(problem.answer_in_words())),
        ("Solution", (!keys.method.is_empty()).then(|| method(keys.method.join(" or ")))),
        ("Solution", keys.files.as_ref().map(files)),
        ("With Solve", problem.question().field()),
        ("Idea", keys.idea.clone()),
    ];
    out.indented(0, STRONG, &format!("{}: {}", problem.name(), problem.title()))?;
    for (label, fact) in facts {
        fact.map_or(Ok(()), |fact| out.indented(2, PLAIN, &format!("{label}: {fact}")))?;
    }
    out.line("  Example input:")?;
    problem.write_for_people(&problem.example()).lines().try_for_each(|line| out.line(format_args!("    {line}")))
}

/// The built-in game with the example's options, unless the problem has rules of its own.
fn game_in_words(problem: &Problem) -> Result<Option<String>> {
    let Some(ruleset) = problem.ruleset() else { return Ok(None) };
    let options = problem.options(&problem.example())?.into_iter().map(|(name, value)| {
        let end = value.match_indices(',').nth(MAX_LISTED_COUNTS - 1).map(|(comma, _)| comma);
        end.map_or_else(|| format!(", {name} {value}"), |end| format!(", {name} {},...", &value[..end]))
    });
    let game = command_line_name(&format!("{}{}", ruleset.kind().name(), options.collect::<String>()));
    Ok(Some(if problem.inputs().len() > 1 { format!("{game} (in the example)") } else { game }))
}
