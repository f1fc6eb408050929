//! Runs a solution on cases, and compares its output with the right one.

use std::slice;
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;

use crate::cli::failure::Result;
use crate::cli::judge::right_answers;
use crate::cli::judge::solution::{Allowance, Attempt, Ending, Solution};
use crate::problems::{Case, Problem};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    Crash,
    Timeout,
}

/// One run and how it was judged.
pub(super) struct Finding {
    pub verdict: Verdict,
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
        self.answers().iter().zip(&self.expected).position(|(got, right)| got != right)
    }

    /// The index of the first case without the right answer, or else of the last.
    pub(super) fn failing(&self) -> usize {
        self.first_wrong().unwrap_or(self.cases.len() - 1)
    }

    pub(super) fn case(&self) -> &Case {
        &self.cases[self.failing()]
    }
}

pub(super) struct Tester {
    pub problem: &'static Problem,
    solution: Solution,
    pub allowance: Allowance,
    pub progress: ProgressBar,
    /// The longest run of a single case.
    pub slowest_case: Duration,
}

impl Tester {
    pub(super) fn new(
        problem: &'static Problem,
        solution: Solution,
        allowance: Allowance,
        progress: ProgressBar,
    ) -> Self {
        Self { problem, solution, allowance, progress, slowest_case: Duration::ZERO }
    }

    /// One run on one input, for up to `time`.
    pub(super) fn run(&mut self, cases: &[Case], time: Duration) -> Result<Finding> {
        let expected = right_answers(self.problem, cases)?;
        let attempt = self.solution.attempt(&self.problem.write(cases), Allowance { time, ..self.allowance })?;
        if cases.len() == 1 {
            self.slowest_case = self.slowest_case.max(attempt.run.time);
        }
        let mut finding = Finding { verdict: Verdict::Accepted, cases: cases.to_vec(), expected, attempt };
        finding.verdict = match finding.attempt.run.ending {
            Ending::OutOfTime => Verdict::Timeout,
            Ending::TooMuchOutput => Verdict::WrongAnswer,
            ending if !ending.is_success() => Verdict::Crash,
            _ if finding.first_wrong().is_some() => Verdict::WrongAnswer,
            _ => Verdict::Accepted,
        };
        Ok(finding)
    }

    /// A failure on these cases: of one alone, if any fails alone.
    pub(super) fn test(&mut self, cases: &[Case]) -> Result<Option<Finding>> {
        let mut together = self.run(cases, self.allowance.time)?;
        if together.verdict != Verdict::Accepted && cases.len() > 1 {
            // A run that did not end may have lost answers in a buffer, so any later case may be at fault.
            let suspects = if together.verdict == Verdict::WrongAnswer { 1 } else { cases.len() };
            let mut time_needed = self.allowance.time;
            for case in cases.iter().skip(together.failing()).take(suspects) {
                let alone = self.run(slice::from_ref(case), self.allowance.time)?;
                if alone.verdict != Verdict::Accepted {
                    return Ok(Some(alone));
                }
                time_needed = time_needed.saturating_add(alone.attempt.run.time);
            }
            // Sharing a process is only for speed, so it must not cost a slow solution its time.
            if together.verdict == Verdict::Timeout {
                together = self.run(cases, time_needed)?;
            }
        }
        Ok(Some(together).filter(|finding| finding.verdict != Verdict::Accepted))
    }
}
