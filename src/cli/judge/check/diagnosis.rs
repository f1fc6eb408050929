//! Finds why a solution failed. A wrong cause costs a learner more than none, so each is stated only on evidence.
//!
//! | cause | evidence |
//! |---|---|
//! | a known mistake | That mistake, and no other, gives the solution's answer on every case. |
//! | a misjudged first move | One slip gives its answer on every case, or on every case of the failing length. |
//! | a first move valued too low | At the failing size, the solution is wrong only where that move is the best. |
//! | a wrong cell | Nine cells in ten fit one meaning of its table, or some do and the table gives all its answers. |
//! | a table whose rows are one list | With separate rows it gets every case right. |
//! | overflow, or a small infinity | The answer is out by a multiple of 2^31, or a row fails only when multiplied. |
//! | no memo, or a slow method | Its time is measured at growing sizes. |
//! | bad output, a bad index, a missing file | What it printed, or its error message, shows it. |

use std::slice;

use super::cause::{Cause, MIN_WRONG_ANSWERS};
use super::evidence::{self, Sample};
use super::fault::{self, Observation, TableReport};
use super::tester::{Finding, TestVerdict, Tester};
use super::{clue, growth, magnitude, undervalued};
use crate::cli::failure::Result;
use crate::cli::judge::solution::Mode;
use crate::problems::{Case, Mistake, Problem, Stage};

/// How many further cases are tried, of other sizes and like the failing one: where many share a run, and where each
/// needs its own.
const SAMPLES_TOGETHER: (usize, usize) = (40, 96);
const SAMPLES_ALONE: (usize, usize) = (16, 16);
/// The table of a shorter row shows little.
const MIN_SAMPLE_SIZE: i64 = 3;
/// A larger failing case is not compared with others.
const MAX_SAMPLE_SIZE: i64 = 64;

#[derive(Default)]
pub(super) struct Diagnosis {
    pub cause: Option<Cause>,
    /// The known mistake, if that is the cause.
    pub mistake: Option<&'static Mistake>,
    /// What the solution's own table showed, if it could be read.
    pub table: Option<TableReport>,
}

impl Diagnosis {
    /// All that is known of the cause, as a paragraph.
    pub(super) fn in_words(&self) -> Option<String> {
        let cause = self.cause.iter().flat_map(|cause| [Some(cause.statement.clone()), cause.detail.clone()]).flatten();
        let sentences: Vec<_> = cause.chain(self.table.as_ref().and_then(TableReport::wrong_cell_in_words)).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

pub(super) fn diagnose(tester: &mut Tester, finding: &Finding, seed: u64) -> Result<Diagnosis> {
    if tester.solution().is_none() {
        return Ok(Diagnosis::default());
    }
    tester.progress.set_message("looking for the cause");
    let cause = match clue::cause(tester, finding)? {
        None if finding.cases.len() > 1 => None,
        None if finding.verdict == TestVerdict::WrongAnswer => return of_a_wrong_answer(tester, finding, seed),
        None if finding.verdict == TestVerdict::Timeout => growth::cause(tester, finding, seed)?,
        cause => cause,
    };
    Ok(Diagnosis { cause, ..Diagnosis::default() })
}

fn of_a_wrong_answer(tester: &mut Tester, finding: &Finding, seed: u64) -> Result<Diagnosis> {
    let (problem, mut samples) = (tester.problem, samples(tester, finding, seed)?);
    if let Some(cause) = shared_rows(tester, &samples)? {
        return Ok(Diagnosis { cause: Some(cause), ..Diagnosis::default() });
    }
    let known = known_mistake(tester, &samples, seed)?;
    let observations: Vec<Observation> = samples.iter_mut().map_while(|sample| sample.observation(problem)).collect();
    let table = fault::read_table(&observations);

    // What was seen inside the solution comes before what its answers suggest, since two faults may answer alike.
    if let Some(flaw) = table.as_ref().and_then(|table| table.wrong_cell.as_ref()?.flaw.as_ref()) {
        return Ok(Diagnosis { cause: Some(Cause::plain(flaw)), mistake: None, table });
    }
    if let Some((mistake, cause)) = known {
        return Ok(Diagnosis { cause: Some(cause), mistake: Some(mistake), table });
    }
    let after_the_table = table.as_ref().and_then(|table| {
        let detail = table.why_right.as_ref()?;
        Some(Cause::new("The table is right, so the fault is in how the answer is taken from it.", detail))
    });
    let misjudged = || {
        let found = fault::misjudged_move(&observations)?;
        Some(Cause::new(found.words, agreement(found.rows, found.wrong)))
    };
    let cause = match after_the_table.or_else(misjudged) {
        None => magnitude::cause(tester, finding)?.or_else(|| undervalued::cause(problem, &samples)),
        cause => cause,
    };
    Ok(Diagnosis { cause, mistake: None, table })
}

/// The failing case and then others. There are none if that case is large, or the solution does not repeat its answer.
fn samples(tester: &mut Tester, finding: &Finding, seed: u64) -> Result<Vec<Sample>> {
    let (problem, case, got) = (tester.problem, finding.case(), finding.answers().pop());
    let modes: &[Mode] = match can_be_traced(tester) && problem.row_games(case).is_some() {
        _ if problem.size_of(case) > MAX_SAMPLE_SIZE => &[],
        // Tracing may be too slow for a solution, such as one that works out a large table in advance.
        true => &[Mode::Traced, Mode::Plain],
        false => &[Mode::Plain],
    };
    for &mode in modes {
        let mut samples = evidence::gather(tester, slice::from_ref(case), mode)?;
        if samples.first().is_some_and(|again| Some(&again.got) == got.as_ref()) {
            samples.extend(evidence::gather(tester, &further_cases(problem, case, seed), mode)?);
            return Ok(samples);
        }
    }
    Ok(Vec::new())
}

fn can_be_traced(tester: &Tester) -> bool {
    tester.solution().is_some_and(|solution| solution.can_be_traced())
}

/// Rows that are one list may do no harm, so they are the cause only if separating them mends every sample.
fn shared_rows(tester: &mut Tester, samples: &[Sample]) -> Result<Option<Cause>> {
    let wrong = samples.iter().filter(|sample| sample.got != sample.expected).count();
    if wrong < MIN_WRONG_ANSWERS || !can_be_traced(tester) {
        return Ok(None);
    }
    let cases: Vec<_> = samples.iter().map(|sample| sample.case.clone()).collect();
    // The failing case goes first and alone, since it nearly always rules this out.
    for part in [&cases[..1], &cases[1..]] {
        let again = evidence::gather(tester, part, Mode::RowsSeparated)?;
        if again.len() < part.len() || again.iter().any(|sample| sample.got != sample.expected) {
            return Ok(None);
        }
    }
    let detail = format!(
        "`[row] * n` repeats the list, and does not copy it. Made as in `[[0] * m for _ in range(n)]`, the table gives \
         the right answer on all {} cases that were tried, of which the solution gets {wrong} wrong.",
        cases.len()
    );
    Ok(Some(Cause::new("All the rows of a table are one list, so setting a cell sets its whole column.", detail)))
}

/// Some like the failing case, and some of other sizes.
fn further_cases(problem: &Problem, failing: &Case, seed: u64) -> Vec<Case> {
    let (other, alike) = if problem.max_cases() > SAMPLES_ALONE.1 { SAMPLES_TOGETHER } else { SAMPLES_ALONE };
    let short = Stage::Random.inputs(problem, seed, 3).into_iter().flatten();
    let short = short.filter(|case| problem.size_of(case) >= MIN_SAMPLE_SIZE).take(other);
    let alike = problem.cases_like(failing, alike, seed);
    short.filter(|case| case != failing && !alike.contains(case)).chain(alike.clone()).collect()
}

fn agreement(cases: usize, wrong: usize) -> String {
    format!("That gives the solution's answer on all {cases} cases that were tried, of which it gets {wrong} wrong.")
}

/// The one known mistake that gives the solution's answer on all the `samples`, and on the cases that tell the known
/// mistakes apart.
fn known_mistake(tester: &mut Tester, samples: &[Sample], seed: u64) -> Result<Option<(&'static Mistake, Cause)>> {
    let problem = tester.problem;
    // A case that is too large to imitate is no evidence either way.
    let can_be_imitated = |sample: &&Sample| problem.row_games(&sample.case).is_some();
    if samples.first().filter(can_be_imitated).is_none() {
        return Ok(None);
    }
    let samples: Vec<_> = samples.iter().filter(can_be_imitated).collect();
    let gives_all = |mistake: &Mistake, samples: &[&Sample]| {
        let gives =
            |sample: &&Sample| mistake.answer(problem, &sample.case, sample.number).as_ref() == Some(&sample.got);
        samples.iter().all(gives)
    };
    let mut suspects: Vec<_> = problem.mistakes().filter(|mistake| gives_all(mistake, &samples)).collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    let traps = evidence::gather(tester, &Stage::Mistakes.inputs(problem, seed, 1).concat(), Mode::Plain)?;
    let traps: Vec<_> = traps.iter().filter(can_be_imitated).collect();
    suspects.retain(|mistake| gives_all(mistake, &traps));
    // Kinds of one mistake, such as greed, may be the same thing in a game.
    suspects.dedup_by_key(|mistake| mistake.name.split(':').next());
    let wrong = samples.iter().chain(&traps).filter(|sample| sample.got != sample.expected).count();
    let ([mistake], MIN_WRONG_ANSWERS..) = (&suspects[..], wrong) else { return Ok(None) };
    let detail = format!("{} {}", agreement(samples.len() + traps.len(), wrong), mistake.lesson);
    Ok(Some((mistake, Cause::new(format!("The solution answers like one that {}.", mistake.name), detail))))
}
