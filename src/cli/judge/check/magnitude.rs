//! Shows that a wrong answer comes from the size of the numbers, by playing one game at two scales.

use super::cause::Cause;
use super::tester::{Finding, TestVerdict, Tester};
use crate::cli::failure::Result;
use crate::problems::Case;

/// The values of the smaller game are at most this.
const SMALL: i64 = 20;
/// A total is often half of a sum, so a sum that wraps at 32 bits puts it out by a multiple of this.
const WRAP: i128 = 1 << 31;

pub(super) fn cause(tester: &mut Tester, finding: &Finding) -> Result<Option<Cause>> {
    let (problem, case) = (tester.problem, finding.case());
    if wraps(finding) {
        let detail = "Its answer is out by a multiple of 2^31. Use 64-bit integers for every sum, table and result.";
        return Ok(Some(Cause::new("A number overflows 32 bits in the solution.", detail)));
    }
    // In a built-in game for points, multiplying all the stones by one number changes no move.
    let can_be_scaled = problem.ruleset().is_some() && problem.counts_points() && !problem.main_input().is_number();
    let largest = problem.values_of(case).iter().map(|value| value.saturating_abs()).max().unwrap_or(0);
    if !can_be_scaled || problem.inputs().len() > 1 || largest < SMALL * SMALL {
        return Ok(None);
    }
    let divisor = largest / SMALL + 1;
    let small = with_values(case, |value| value / divisor + (value % divisor).signum());
    let factor = problem.main_input().values.end() / SMALL;
    let large = with_values(&small, |value| value * factor);
    if !problem.allows(&small) || !problem.allows(&large) {
        return Ok(None);
    }
    let time = tester.allowance.time;
    let is_shown = tester.run(&[small], time)?.verdict == TestVerdict::Accepted
        && tester.run(&[large], time)?.verdict == TestVerdict::WrongAnswer;
    let detail = format!(
        "It passes a row like this one with values of up to {SMALL}, and fails that row multiplied by {factor}. So a \
         result outgrows its type, or passes a starting value that stands for infinity."
    );
    Ok(is_shown.then(|| Cause::new("The solution fails only because the numbers are large.", detail)))
}

fn wraps(finding: &Finding) -> bool {
    let number = |text: &str| text.trim().parse::<i64>().ok().map(i128::from);
    let numbers = number(&finding.attempt.answers).zip(number(&finding.expected[0]));
    // An answer of 0 is out by such a multiple whenever the right one is a large power of two.
    numbers.is_some_and(|(got, right)| got != 0 && got != right && (got - right) % WRAP == 0)
}

fn with_values(case: &Case, change: impl Fn(i64) -> i64) -> Case {
    let mut changed = case.clone();
    changed.inputs.iter_mut().flat_map(|input| input.rows_mut()).flatten().for_each(|value| *value = change(*value));
    changed
}
