//! Runs a solution on cases, and compares its output with the right one.

use std::process::ExitStatus;
use std::slice;
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;

use crate::cli::failure::Result;
use crate::cli::judge::answers_by;
use crate::cli::judge::solution::{Allowance, Attempt, Ending, Mode, Run, Solution};
use crate::problems::{Case, Problem};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TestVerdict {
    Accepted,
    WrongAnswer,
    Crash,
    Timeout,
}

/// One run and how it was judged.
pub(super) struct Finding {
    pub verdict: TestVerdict,
    pub cases: Vec<Case>,
    /// A line for each case.
    pub expected: Vec<String>,
    pub attempt: Attempt,
}

impl Finding {
    /// The solution's answer to each case: as many tokens as the right one has, and for the last all
    /// that remain.
    pub(super) fn answers(&self) -> Vec<String> {
        let mut tokens = self.attempt.answers.split_whitespace();
        let next_answer = |(right, number): (&String, usize)| {
            let count = if number == self.expected.len() { usize::MAX } else { right.split_whitespace().count() };
            tokens.by_ref().take(count).collect::<Vec<_>>().join(" ")
        };
        self.expected.iter().zip(1..).map(next_answer).collect()
    }

    fn first_wrong(&self) -> Option<usize> {
        self.answers()
            .iter()
            .zip(&self.expected)
            .position(|(got, right)| !got.split_whitespace().eq(right.split_whitespace()))
    }

    /// The index of the first case without the right answer, or else of the last.
    pub(super) fn failing(&self) -> usize {
        self.first_wrong().unwrap_or(self.cases.len() - 1)
    }

    pub(super) fn case(&self) -> &Case {
        &self.cases[self.failing()]
    }
}

/// What is being checked.
pub(super) enum Subject {
    Solution(Solution),
    /// The problem's own `shortcut`, for which its rules give the right answers.
    Shortcut,
}

pub(super) struct Tester<'a> {
    pub problem: &'a Problem,
    pub subject: Subject,
    pub allowance: Allowance,
    pub progress: ProgressBar,
    /// The longest run of a single case.
    pub slowest_case: Duration,
}

impl<'a> Tester<'a> {
    pub(super) fn new(problem: &'a Problem, subject: Subject, allowance: Allowance, progress: ProgressBar) -> Self {
        Self { problem, subject, allowance, progress, slowest_case: Duration::ZERO }
    }

    pub(super) fn solution(&self) -> Option<&Solution> {
        if let Subject::Solution(solution) = &self.subject { Some(solution) } else { None }
    }

    /// The right answers, and what the subject makes of the same cases.
    fn attempt(&self, cases: &[Case], time: Duration, mode: Mode) -> Result<(Vec<String>, Attempt)> {
        let problem = self.problem;
        let mut expected = answers_by(Problem::answer, problem, cases)?;
        let Subject::Solution(solution) = &self.subject else {
            let ending = Ending::Exited(ExitStatus::default());
            let run = Run { ending, stdout: String::new(), stderr: String::new(), time: Duration::ZERO };
            let attempt = Attempt { run, answers: expected.join("\n"), traces: Vec::new() };
            let by_rules =
                if problem.has_shortcut() { answers_by(Problem::answer_by_rules, problem, cases)? } else { expected };
            return Ok((by_rules, attempt));
        };
        let is_called_for_text = solution.is_called() && !problem.is_function();
        let input = if is_called_for_text { problem.write_as_json(cases) } else { problem.write(cases) };
        if is_called_for_text {
            // A method returns JSON, also where the judge prints its words bare.
            let words = expected.iter_mut().filter(|answer| serde_json::from_str::<serde_json::Value>(answer).is_err());
            words.for_each(|words| *words = serde_json::json!(words).to_string());
        }
        Ok((expected, solution.attempt(&input, Allowance { time, ..self.allowance }, mode)?))
    }

    /// One run on one input, for up to `time`.
    pub(super) fn run(&mut self, cases: &[Case], time: Duration) -> Result<Finding> {
        self.run_as(cases, time, Mode::Plain)
    }

    pub(super) fn run_as(&mut self, cases: &[Case], time: Duration, mode: Mode) -> Result<Finding> {
        let (expected, attempt) = self.attempt(cases, time, mode)?;
        if cases.len() == 1 {
            self.slowest_case = self.slowest_case.max(attempt.run.time);
        }
        let mut finding = Finding { verdict: TestVerdict::Accepted, cases: cases.to_vec(), expected, attempt };
        finding.verdict = match finding.attempt.run.ending {
            Ending::OutOfTime => TestVerdict::Timeout,
            Ending::TooMuchOutput => TestVerdict::WrongAnswer,
            ending if !ending.is_success() => TestVerdict::Crash,
            _ if finding.first_wrong().is_some() => TestVerdict::WrongAnswer,
            _ => TestVerdict::Accepted,
        };
        Ok(finding)
    }

    /// A failure on these cases: of one alone, if any fails alone.
    pub(super) fn test(&mut self, cases: &[Case]) -> Result<Option<Finding>> {
        let mut together = self.run(cases, self.allowance.time)?;
        if together.verdict != TestVerdict::Accepted && cases.len() > 1 {
            // A run that did not end may have lost answers in a buffer, so any later case may be at fault.
            let suspects = if together.verdict == TestVerdict::WrongAnswer { 1 } else { cases.len() };
            let mut time_needed = self.allowance.time;
            for case in cases.iter().skip(together.failing()).take(suspects) {
                let alone = self.run(slice::from_ref(case), self.allowance.time)?;
                if alone.verdict != TestVerdict::Accepted {
                    return Ok(Some(alone));
                }
                time_needed = time_needed.saturating_add(alone.attempt.run.time);
            }
            // Sharing a process is only for speed, so it must not cost a slow solution its time, even with noise.
            if together.verdict == TestVerdict::Timeout {
                together = self.run(cases, time_needed.saturating_mul(2))?;
            }
        }
        Ok(Some(together).filter(|finding| finding.verdict != TestVerdict::Accepted))
    }
}
