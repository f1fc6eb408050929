//! Makes a failing input smaller for as long as it fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::edits::{self, Edit};
use super::tester::{Finding, TestVerdict, Tester};
use crate::cli::failure::Result;
use crate::problems::Case;

const TIME: Duration = Duration::from_secs(30);
/// Short candidates share a run, up to this size in all.
const SHARED_SIZE: i64 = 500;
/// After this many runs that timed out or nearly did, what is left to shrink of a timeout is not worth the wait.
const LONG_RUNS: usize = 5;

pub(super) fn shrink(tester: &mut Tester, finding: Finding) -> Result<Finding> {
    let mut shrinker = Shrinker { tester, best: finding, deadline: Instant::now() + TIME, long_runs: 0 };
    shrinker.drop_cases()?;
    for index in (0..shrinker.best.cases.len()).rev() {
        shrinker.simplify(index)?;
    }
    Ok(shrinker.best)
}

struct Shrinker<'a, 'p> {
    tester: &'a mut Tester<'p>,
    best: Finding,
    deadline: Instant,
    long_runs: usize,
}

impl Shrinker<'_, '_> {
    /// `None` when there is no time for another run. Only a run of the full time shows a timeout.
    fn time_for_a_run(&self) -> Option<Duration> {
        let (left, limit) = (self.deadline.checked_duration_since(Instant::now())?, self.tester.allowance.time);
        let can_show_a_timeout = left >= limit && self.long_runs < LONG_RUNS;
        (self.best.verdict != TestVerdict::Timeout || can_show_a_timeout).then_some(left.min(limit))
    }

    /// Keeps `cases` if they fail in the same way.
    fn try_cases(&mut self, cases: &[Case]) -> Result<bool> {
        let Some(time) = self.time_for_a_run() else { return Ok(false) };
        let size = self.tester.problem.size_of(self.best.case());
        self.tester.progress.set_message(format!("shrinking the failure: size {size}"));
        let finding = self.tester.run(cases, time)?;
        let fails_alike = finding.verdict == self.best.verdict;
        self.long_runs += usize::from(finding.verdict == TestVerdict::Timeout || finding.attempt.run.time > time / 2);
        if fails_alike {
            self.best = finding;
        }
        Ok(fails_alike)
    }

    /// For a solution that fails only after other cases.
    fn drop_cases(&mut self) -> Result {
        let mut width = self.best.cases.len() / 2;
        while width > 0 {
            let mut start = 0;
            while start + width <= self.best.cases.len() && width < self.best.cases.len() {
                let fewer = [&self.best.cases[..start], &self.best.cases[start + width..]].concat();
                if !self.try_cases(&fewer)? {
                    start += width;
                }
            }
            width /= 2;
        }
        Ok(())
    }

    /// Goes round the edits of one case until none gives a simpler case that has not been tried. After
    /// a success it carries on from the same place, since the edits before it have just failed.
    fn simplify(&mut self, index: usize) -> Result {
        let problem = self.tester.problem;
        let (hasher, mut tried, mut cursor) = (RandomState::new(), HashSet::new(), 0);
        while self.time_for_a_run().is_some() {
            let case = &self.best.cases[index];
            let edits: Vec<Edit> = edits::of(case, problem);
            let places = (0..edits.len()).map(|offset| (cursor + offset) % edits.len());
            let simpler = places.filter_map(|place| Some((place, edits[place].apply(case, problem)?)));
            let fresh = simpler.filter(|(_, candidate)| !tried.contains(&hasher.hash_one(candidate)));
            let (places, candidates): (Vec<_>, Vec<_>) = fresh.take(self.candidates_per_run(case)).unzip();
            if candidates.is_empty() {
                break;
            }
            let first = self.first_to_fail(&candidates)?;
            let ruled_out = first.map_or(candidates.len(), |first| first + 1);
            tried.extend(candidates[..ruled_out].iter().map(|candidate| hasher.hash_one(candidate)));
            cursor = places[ruled_out - 1];
            if let Some(first) = first {
                let mut cases = self.best.cases.clone();
                cases[index] = candidates[first].clone();
                self.try_cases(&cases)?;
            }
        }
        Ok(())
    }

    /// Only a wrong answer shows which of several cases is at fault.
    fn candidates_per_run(&self, case: &Case) -> usize {
        let problem = self.tester.problem;
        let can_share = self.best.verdict == TestVerdict::WrongAnswer && self.best.cases.len() == 1;
        let room = SHARED_SIZE.min(problem.keys().total_length.unwrap_or(i64::MAX)) / problem.size_of(case).max(1);
        if can_share { (room as usize).clamp(1, problem.max_cases()) } else { 1 }
    }

    /// The first of `candidates` that is worth a run of its own.
    fn first_to_fail(&mut self, candidates: &[Case]) -> Result<Option<usize>> {
        let Some(time) = self.time_for_a_run().filter(|_| candidates.len() > 1) else { return Ok(Some(0)) };
        let together = self.tester.run(candidates, time)?;
        Ok((together.verdict != TestVerdict::Accepted).then(|| together.failing()))
    }
}
