//! Explains a timeout by measuring how a solution's time grows with the size of a case.

use std::time::Duration;

use super::cause::Cause;
use super::clue::is_tiny;
use super::tester::{Finding, TestVerdict, Tester};
use crate::cli::failure::Result;

const TIME_FOR_A_RUN: Duration = Duration::from_millis(1_500);
/// Time beyond a solution's start counts from here, since the system counts it in steps of 10 ms.
const MEASURABLE: Duration = Duration::from_millis(40);
/// A search without a memo is out of reach by this size. Below it sizes rise slowly, so that several are measurable.
const SEARCHABLE: i64 = 64;
/// Where they take a second, searches grow like the tenth power of the size or faster, and tables like the fourth.
const LEAST_POWER_OF_A_SEARCH: f64 = 6.5;
const POWERS_OF_A_TABLE: std::ops::Range<f64> = 0.7..4.6;
/// Two times say something about growth only if one is this many times the other.
const MIN_RATIO: f64 = 3.0;
const AMPLE_RATIO: f64 = 8.0;

pub(super) fn cause(tester: &mut Tester, finding: &Finding, seed: u64) -> Result<Option<Cause>> {
    let (problem, failing) = (tester.problem, tester.problem.size_of(finding.case()));
    if is_tiny(problem, finding.case()) {
        let detail = "So a loop or a recursion never ends, or the solution does long work whatever its input.";
        return Ok(Some(Cause::new("The solution does not finish even a tiny case.", detail)));
    }
    let times = measure(tester, failing, seed)?;
    let (Some(&(small, short)), Some(&(large, long))) = (times.first(), times.last()) else { return Ok(None) };
    let power = (long / short).ln() / (large as f64 / small as f64).ln();
    let measured = format!("It took {short:.2} s at size {small}, and {long:.2} s at size {large}.");
    // A solution may also hang on one kind of case, and then its growth explains nothing.
    let foreseen = long * (failing as f64 / large as f64).powf(power);
    Ok(if long < MIN_RATIO * short || MIN_RATIO * foreseen < tester.allowance.time.as_secs_f64() {
        None
    } else if power >= LEAST_POWER_OF_A_SEARCH && large <= 2 * SEARCHABLE {
        let factor = (long / short).powf(1.0 / (large - small) as f64);
        let statement = format!(
            "The time grows by a factor of about {factor:.1} each time the size grows by 1, as in a search with no \
             working memo."
        );
        Some(Cause::new(statement, format!("{measured} Store each position's result, and look it up.")))
    } else if POWERS_OF_A_TABLE.contains(&power) {
        let statement = format!("The solution is too slow: its time grows about as the size to the power {power:.1}.");
        Some(Cause::new(statement, format!("{measured} The size may be up to {}.", problem.sizes().most)))
    } else {
        None
    })
}

/// Rising sizes up to twice the `failing` one, each with the seconds that it took beyond the quickest run, from where
/// that is measurable to where it is too long or has grown enough.
fn measure(tester: &mut Tester, failing: i64, seed: u64) -> Result<Vec<(i64, f64)>> {
    let problem = tester.problem;
    let largest = failing.saturating_mul(2).min(problem.sizes().most).min(i64::MAX - 1);
    let (mut times, mut start) = (Vec::new(), Duration::MAX);
    let mut wanted = problem.sizes().least.max(1);
    while wanted <= largest {
        let case = problem.typical_case(wanted, seed);
        wanted = wanted.saturating_add(match wanted {
            SEARCHABLE.. => wanted / 3,
            _ if times.is_empty() => 1 + wanted / 16,
            _ => 1,
        });
        let Some(case) = case else { continue };
        let size = problem.size_of(&case);
        tester.progress.set_message(format!("measuring the time at size {size}"));
        let finding = tester.run(&[case], TIME_FOR_A_RUN)?;
        if finding.verdict == TestVerdict::Timeout {
            break;
        }
        start = start.min(finding.attempt.run.time);
        match finding.attempt.run.time - start {
            // A slow start, before a larger case that was quick, was noise.
            time if time < MEASURABLE.max(start) => times.clear(),
            time => times.push((size, time.as_secs_f64())),
        }
        if matches!(times[..], [(_, short), .., (_, long)] if long > AMPLE_RATIO * short) {
            break;
        }
    }
    Ok(times)
}
