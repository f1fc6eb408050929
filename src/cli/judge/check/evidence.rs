//! Runs a solution that has failed on more short cases, to learn how it goes wrong.

use std::time::{Duration, Instant};

use super::fault::{Claim, Graph, Observation};
use super::tester::{TestVerdict, Tester};
use crate::cli::failure::Result;
use crate::cli::judge::solution::Mode;
use crate::cli::judge::solution::trace::Trace;
use crate::problems::{Case, Problem, Question};

/// Short cases take no time to speak of, so a solution that needs more is not waited for.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(3);
const TIME: Duration = Duration::from_secs(20);

/// One case, and what the solution made of it.
pub(super) struct Sample {
    pub case: Case,
    /// Its place in its input, from 1.
    pub number: usize,
    pub expected: String,
    pub got: String,
    pub trace: Trace,
}

/// The samples of those `cases` that the solution answers, in order.
pub(super) fn gather(tester: &mut Tester, mut cases: &[Case], mode: Mode) -> Result<Vec<Sample>> {
    let (mut samples, started) = (Vec::new(), Instant::now());
    // A program's trace does not show where one case ends and the next begins.
    let runs_each_alone = mode == Mode::Traced && tester.solution().is_some_and(|solution| !solution.is_called());
    while !cases.is_empty() && started.elapsed() < TIME {
        let together = &cases[..if runs_each_alone { 1 } else { tester.problem.room_for(cases).max(1) }];
        let finding = tester.run_as(together, tester.allowance.time.min(TIME_FOR_A_RUN), mode)?;
        let answers: Vec<_> = finding.answers().into_iter().take_while(|answer| !answer.is_empty()).collect();
        // The case after the last answer is the one that crashed.
        cases = &cases[together.len().min(answers.len() + 1)..];
        let mut traces = finding.attempt.traces.into_iter();
        for (((got, expected), case), number) in answers.into_iter().zip(finding.expected).zip(finding.cases).zip(1..) {
            samples.push(Sample { case, number, expected, got, trace: traces.next().unwrap_or_default() });
        }
        if finding.verdict == TestVerdict::Timeout {
            break;
        }
    }
    Ok(samples)
}

impl Sample {
    /// `None` unless the case is a short game of a built-in kind. Of several piles, the largest is taken. The
    /// tables move into it.
    pub(super) fn observation(&mut self, problem: &Problem) -> Option<Observation> {
        let games = problem.row_games(&self.case)?;
        let claim = claim(problem.question(), &self.got).filter(|_| !problem.keys().each_pile);
        let game = games.iter().map(|each| &each.game).max_by_key(|game| game.position().remaining().len())?;
        Some(Observation { graph: Graph::of(game)?, claim, tables: std::mem::take(&mut self.trace.tables) })
    }
}

fn claim(question: &Question, answer: &str) -> Option<Claim> {
    match question {
        Question::Value => answer.parse().ok().map(Claim::Lead),
        Question::FirstTotal | Question::BothTotals => answer.split(' ').next()?.parse().ok().map(Claim::Total),
        Question::Winner { first, draw, second } => {
            let endings = [(first, 1), (draw, 0), (second, -1)].into_iter().filter(|(word, _)| *word == answer);
            let signs: Vec<_> = endings.map(|(_, lead)| lead.cmp(&0)).collect();
            (!signs.is_empty()).then_some(Claim::Sign(signs))
        }
        Question::Other => None,
    }
}
