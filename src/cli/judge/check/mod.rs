//! `stonewise check`: finds a case that a solution fails, shrinks it, and explains it.

mod cause;
mod clue;
mod diagnosis;
mod edits;
mod evidence;
mod fault;
mod growth;
mod lesson;
mod magnitude;
mod report;
mod shrink;
mod tester;
mod undervalued;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::solution::interface::{Input, Method, Text};
use super::solution::{Allowance, DeferredSignals, Interface, Solution};
use super::{ProblemChoice, note_reach};
use crate::cli::draw::palette::{BAD, GOOD, STRONG, paint};
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::output::{self, Output};
use crate::problems::{Problem, Stage};
use crate::script;
use crate::solver::phrase;
use tester::{Finding, Subject, Tester};

/// Three times a pack's short cases, where each needs a run of its own.
const DEPTH: usize = 3;
/// Judges allow a second or two, so a longer run is worth a note.
const SLOW: Duration = Duration::from_secs(2);
const MIN_MEMORY: ByteSize = ByteSize::mib(16);

#[derive(Args)]
#[command(
    override_usage = "stonewise check [OPTIONS] <PROBLEM> <FILE>
       stonewise check [OPTIONS] <PROBLEM> -- <COMMAND>...
       stonewise check [OPTIONS] <PROBLEM>",
    after_help = "The solution runs on this machine with all your rights. This is no sandbox.
Without a solution, the problem's own shortcut is held to its rules.

Examples:
  stonewise check leetcode-1563 solution.py
  stonewise check cses-1097 main.cpp --seed 7
  stonewise check atcoder-dp-l --json -- node deque.js
  stonewise check mine.lua

Exit status: 0 accepted, 6 a case failed, 2 it does not compile, 1 the compiler is missing"
)]
pub(in crate::cli) struct Check {
    #[command(flatten)]
    choice: ProblemChoice,
    /// A solution in Python, C++, C, Java or JavaScript, as it would be submitted
    #[arg(conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Any program that reads the input on standard input and prints the output
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Selects the random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How much processor time one run may take, such as 2, 2s or 500ms
    #[arg(long, value_name = "DURATION", default_value = "10s", value_parser = parse_time)]
    time_limit: Duration,
    /// How much memory one run may use, such as 256MiB
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = parse_memory)]
    memory_limit: u64,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

/// A bare number is in seconds, as judges write it.
fn parse_time(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = seconds.or_else(|| humantime::parse_duration(text).ok());
    time.filter(|time| !time.is_zero()).ok_or("use a time above zero, such as 2s or 500ms")
}

fn parse_memory(text: &str) -> std::result::Result<u64, &'static str> {
    let size = text.parse::<ByteSize>().ok().filter(|&size| size >= MIN_MEMORY);
    size.map(|size| size.as_u64()).ok_or("use 16MiB or more, such as 256MiB")
}

impl Check {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let has_a_solution = self.file.is_some() || !self.command.is_empty();
        let problem = &prepared(self.choice.problem.load()?, has_a_solution);
        // Before the solution, so that it is dropped after its folder. Without one there is nothing to clear away.
        let _signals = has_a_solution.then(DeferredSignals::new);
        let (interface, progress) = (interface(problem), spinner());
        let subject = match &self.file {
            Some(path) if interface.method.is_none() && interface.text.is_none() => {
                let (name, path) = (problem.name(), path.display());
                return Err(Failure::bad_input(format!(
                    "{name} needs a `method` or a `layout`, to say how {path} is run"
                )));
            }
            Some(path) => Subject::Solution(Solution::compile(&interface, path, self.memory_limit, &progress)?),
            None if has_a_solution => Subject::Solution(Solution::from_command(&interface, &self.command)?),
            None => Subject::Shortcut,
        };
        let allowance = Allowance { time: self.time_limit, memory: self.memory_limit };
        let mut tester = Tester::new(problem, subject, allowance, progress);

        let heading = format!("{}: {}, seed {}", problem.name(), problem.title(), self.seed);
        self.say(out, &tester, &paint(STRONG, &heading))?;
        let Some(finding) = self.first_failure(out, &mut tester)? else { return self.accept(out, &tester) };
        let finding = shrink::shrink(&mut tester, finding)?;
        let diagnosis = diagnosis::diagnose(&mut tester, &finding, self.seed)?;
        tester.progress.finish_and_clear();
        if self.json {
            out.json(&report::json(problem, self.seed, Some((&finding, &diagnosis))))?;
        } else {
            report::print(out, problem, &finding, allowance)?;
            lesson::print(out, problem, &self.choice.problem.to_string(), &finding, &diagnosis, has_a_solution)?;
        }
        out.flush()?;
        Err(Failure::new(Exit::SolutionFailed, ""))
    }

    fn first_failure(&self, out: &mut Output, tester: &mut Tester) -> Result<Option<Finding>> {
        for stage in Stage::ALL {
            let (_, about) = stage.names();
            tester.progress.set_message(format!("making {about}"));
            let inputs = stage.inputs(tester.problem, self.seed, DEPTH);
            let (total, mut passed) = (inputs.iter().map(Vec::len).sum(), 0);
            for cases in &inputs {
                tester.progress.set_message(format!("trying {about}: {passed} of {total} passed"));
                if let Some(finding) = tester.test(cases)? {
                    self.say(out, tester, &format!("  {}  {about}", paint(BAD, "FAILED")))?;
                    return Ok(Some(finding));
                }
                passed += cases.len();
            }
            if total > 0 {
                let count = phrase::counted(total, "case");
                self.say(out, tester, &format!("  {}  {about} ({count})", paint(GOOD, "passed")))?;
            }
        }
        Ok(None)
    }

    fn accept(&self, out: &mut Output, tester: &Tester) -> Result {
        tester.progress.finish_and_clear();
        if self.json {
            out.json(&report::json(tester.problem, self.seed, None))?;
        } else {
            out.blank_line()?;
            out.line(format_args!("{} Another --seed tries other cases.", paint(GOOD.bold(), "Accepted.")))?;
            if let Subject::Shortcut = tester.subject {
                out.paragraph(&what_the_rules_showed(tester.problem))?;
            }
        }
        out.flush()?;
        if tester.slowest_case > SLOW {
            let seconds = tester.slowest_case.as_secs_f64();
            output::tell(&format!("note: one case took {seconds:.1} s, which the problem's own judge may not allow"));
        }
        Ok(())
    }

    /// A line of progress for people, at once.
    fn say(&self, out: &mut Output, tester: &Tester, line: &str) -> Result {
        if self.json { Ok(()) } else { tester.progress.suspend(|| out.line(line).and_then(|()| out.flush())) }
    }
}

/// The problem, ready to make cases for a solution or else for its own shortcut.
fn prepared(problem: Problem, has_a_solution: bool) -> Problem {
    if !has_a_solution && problem.has_shortcut() {
        return problem.for_comparison();
    }
    let problem = problem.for_trials();
    note_reach(&problem);
    problem
}

fn what_the_rules_showed(problem: &Problem) -> String {
    let sizes = problem.reach_in_words().unwrap_or_else(|| "up to the problem's limits".into());
    match problem.has_shortcut() {
        true => format!("The shortcut agrees with the rules on these cases, which go {sizes}."),
        false => format!("There is no shortcut to compare. The rules answered these cases, which go {sizes}."),
    }
}

fn interface(problem: &Problem) -> Interface {
    let keys = problem.keys();
    let shape = |input: &script::Input| match input {
        _ if input.is_number() => Input::Number,
        _ if input.is_list() => Input::Rows,
        _ => Input::Row,
    };
    let method = (!keys.method.is_empty()).then(|| Method {
        class: keys.class.clone(),
        names: keys.method.clone(),
        inputs: problem.inputs().iter().map(shape).collect(),
        returns_a_boolean: problem.answers_true_or_false(),
    });
    let text = (!problem.is_function()).then(|| Text { file_stem: keys.files.clone() });
    Interface { problem: problem.name().into(), method, text, largest_size: problem.sizes().most }
}

/// Drawn only if standard error is a terminal.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
