//! `stonewise check`: finds a case that a solution fails, shrinks it, and explains it.

mod clue;
mod diagnosis;
mod edits;
mod lesson;
mod report;
mod shrink;
mod tester;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::ProblemChoice;
use super::solution::interface::{Input, Method, Text};
use super::solution::{Allowance, DeferredSignals, Interface, Solution};
use crate::cli::draw::palette::{BAD, GOOD, STRONG, paint};
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::output::{self, Output};
use crate::problems::{Problem, Stage};
use crate::solver::phrase;
use tester::{Finding, Tester};

/// Three times a pack's short cases, where each needs a run of its own.
const DEPTH: usize = 3;
/// Judges allow a second or two, so a longer run is worth a note.
const SLOW: Duration = Duration::from_secs(2);
const MIN_MEMORY: ByteSize = ByteSize::mib(16);

#[derive(Args)]
#[command(
    override_usage = "stonewise check [OPTIONS] <PROBLEM> <FILE>
       stonewise check [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "The solution runs on this machine with all your rights. This is no sandbox.

Examples:
  stonewise check leetcode-1563 solution.py
  stonewise check cses-1097 main.cpp --seed 7
  stonewise check atcoder-dp-l --json -- node deque.js

Exit status: 0 accepted, 6 a case failed, 2 it does not compile, 1 the compiler is missing"
)]
pub(in crate::cli) struct Check {
    #[command(flatten)]
    choice: ProblemChoice,
    /// A solution in Python, C++, C, Java or JavaScript, as it would be submitted
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Any program that reads the input on standard input and prints the output
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Selects the random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How long one run may take, such as 2, 2s or 500ms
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
        // First, so that it is dropped after the solution's folder.
        let _signals = DeferredSignals::new();
        let (problem, progress) = (self.choice.problem, spinner());
        let interface = interface(problem);
        let solution = match &self.file {
            Some(path) => Solution::compile(&interface, path, self.memory_limit, &progress)?,
            None => Solution::from_command(&interface, &self.command)?,
        };
        let allowance = Allowance { time: self.time_limit, memory: self.memory_limit };
        let mut tester = Tester::new(problem, solution, allowance, progress);

        self.say(out, &tester, &paint(STRONG, &format!("{}: {}, seed {}", problem.name, problem.title, self.seed)))?;
        let Some(finding) = self.first_failure(out, &mut tester)? else { return self.accept(out, &tester) };
        let finding = shrink::shrink(&mut tester, finding)?;
        let suspect = diagnosis::suspect(&mut tester, &finding, self.seed)?;
        tester.progress.finish_and_clear();
        if self.json {
            out.json(&report::json(problem, self.seed, Some(&finding), suspect.as_ref()))?;
        } else {
            report::print(out, problem, &finding, allowance)?;
            lesson::print(out, problem, &finding, suspect.as_ref())?;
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
            out.json(&report::json(tester.problem, self.seed, None, None))?;
        } else {
            out.line(format_args!("\n{} Another --seed tries other cases.", paint(GOOD.bold(), "Accepted.")))?;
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

fn interface(problem: &Problem) -> Interface {
    let method = problem.input.method().map(|method| Method {
        class: method.class.into(),
        names: method.names.iter().map(|&name| name.into()).collect(),
        inputs: vec![if problem.is_on_a_pile() { Input::Number } else { Input::Row }],
        returns_a_boolean: problem.answer.is_true_or_false(),
    });
    let text = method.is_none().then(Text::default);
    Interface { problem: problem.name.into(), method, text, largest_size: *problem.sizes().end() }
}

/// Drawn only if standard error is a terminal.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_msg}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
