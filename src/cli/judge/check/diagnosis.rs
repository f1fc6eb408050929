//! Finds the known mistake that explains a wrong answer.
//!
//! On one short case many mistakes give the same answer, and where it is yes or no, all that fail do.
//! So the solution is also run on cases that tell the mistakes apart, and a mistake is named only if
//! the two are mostly wrong together.

use super::tester::{Finding, Tester, Verdict};
use crate::cli::failure::Result;
use crate::problems::{Mistake, Problem, Stage};

/// How many inputs of random cases join the traps as evidence.
const RANDOM_INPUTS: usize = 8;

pub(super) struct Suspect {
    pub mistake: &'static Mistake,
    /// The cases on which the solution or the mistake is wrong.
    pub wrong: usize,
    /// Those of them on which the two give the same answer.
    pub alike: usize,
}

impl Suspect {
    fn weigh(&mut self, problem: &Problem, finding: &Finding) {
        for (index, (got, right)) in finding.answers().iter().zip(&finding.expected).enumerate() {
            let Some(mistaken) = self.mistake.answer(problem, &finding.cases[index], index + 1) else { continue };
            if got != right || mistaken != *right {
                self.wrong += 1;
                self.alike += usize::from(mistaken == *got);
            }
        }
    }
}

pub(super) fn suspect(tester: &mut Tester, finding: &Finding, seed: u64) -> Result<Option<Suspect>> {
    let problem = tester.problem;
    if finding.verdict != Verdict::WrongAnswer || finding.cases.len() > 1 {
        return Ok(None);
    }
    let got = finding.answers().pop();
    let explaining = problem.mistakes().filter(|mistake| mistake.answer(problem, finding.case(), 1) == got);
    let mut suspects: Vec<_> = explaining.map(|mistake| Suspect { mistake, wrong: 0, alike: 0 }).collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    tester.progress.set_message("comparing with known mistakes");
    let random = Stage::Random.inputs(problem, seed, 1).into_iter().take(RANDOM_INPUTS);
    for cases in Stage::Mistakes.inputs(problem, seed, 1).into_iter().chain(random) {
        let evidence = tester.run(&cases, tester.allowance.time)?;
        match evidence.verdict {
            Verdict::Timeout => break,
            Verdict::Crash => {}
            _ => suspects.iter_mut().for_each(|suspect| suspect.weigh(problem, &evidence)),
        }
    }
    suspects.retain(|suspect| 3 * suspect.alike > 2 * suspect.wrong);
    // The largest share of like answers; of equals, the first listed.
    Ok(suspects.into_iter().min_by(|one, other| (other.alike * one.wrong).cmp(&(one.alike * other.wrong))))
}
