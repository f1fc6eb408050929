//! What the kind of a failure and the size of its case suggest, where no known mistake explains it.

use std::ops::RangeInclusive;

use super::tester::{Finding, Verdict};
use crate::cli::judge::solution::Ending;
use crate::problems::Problem;

/// A search of every line of play takes seconds at about the start, and is long out of reach at the end.
const EXPONENTIAL_SIZES: RangeInclusive<i64> = 12..=100;
/// No table is meant for a pile of this size.
const BEYOND_TABLES: i64 = 10_000_000;
/// Twice a sum is common in solutions, as in (sum + lead) / 2.
const NEAR_32_BITS: i64 = i32::MAX as i64 / 2;

/// Shrinking leaves a value this large only if its size matters.
const LARGE_VALUE: i64 = 500;

pub(super) fn clue(problem: &Problem, finding: &Finding) -> Option<&'static str> {
    let size = problem.size_of(finding.case());
    let values = problem.values_of(finding.case());
    let magnitude = values.iter().fold(0_i64, |sum, value| sum.saturating_add(value.saturating_abs()));
    let has_a_large_value = values.iter().any(|value| value.saturating_abs() >= LARGE_VALUE);
    let is_tiny = size < *EXPONENTIAL_SIZES.start();
    let is_out_of_memory = matches!(finding.attempt.run.ending, Ending::OutOfMemory);
    Some(match finding.verdict {
        _ if finding.cases.len() > 1 => {
            "The case that fails here passed when it ran alone. Look for a global, static or class-level table or \
             cache that one case leaves for the next, for a variable that is never set, and at how the cases are \
             read and their answers separated."
        }
        Verdict::WrongAnswer if bare(&finding.attempt.answers) == bare(&finding.expected[0]) => {
            "The answer is right but for how it is written. Match the expected output exactly."
        }
        Verdict::WrongAnswer if magnitude > NEAR_32_BITS => {
            "Sums of these values come near or past 2^31. Use 64-bit integers for every sum, table and result, and \
             make sure that any stand-in for infinity is large enough."
        }
        Verdict::WrongAnswer if size > BEYOND_TABLES || (is_tiny && has_a_large_value) => {
            "The failure seems to need a large number. Look for a type that is too narrow or not exact, and for a \
             starting value or a stand-in for infinity that real results can pass."
        }
        _ if size > BEYOND_TABLES => {
            "This pile is too large to work up to. Print the results of the first twenty, and look for a pattern."
        }
        verdict if is_tiny && (verdict == Verdict::Timeout || is_out_of_memory) => {
            "The case is tiny, so look for a loop or a recursion that never ends."
        }
        Verdict::Timeout if EXPONENTIAL_SIZES.contains(&size) => {
            "Smaller cases passed, and this one is not large. That is the mark of a search that solves the same \
             position again and again: store each position's result, and look it up."
        }
        Verdict::Timeout => {
            "Smaller cases passed, so the method may be right but too slow. Count its states, and the work in each: \
             prefix sums or a running maximum often replace an inner loop."
        }
        _ if is_out_of_memory => "Keep only the part of the table that later entries read, often its last row.",
        _ if size == problem.sizes().least => {
            "This is the smallest size that the problem allows, so check the base cases."
        }
        _ if size >= *EXPONENTIAL_SIZES.end() => {
            "Smaller cases passed, so compare the sizes of the tables, and the depth of any recursion, with the \
             problem's limits."
        }
        _ => return None,
    })
}

/// An answer without its letter case, quotes, spaces and needless fraction.
fn bare(answer: &str) -> String {
    let whole = answer.trim().trim_end_matches(".0");
    whole.to_lowercase().replace(|character: char| !character.is_alphanumeric() && character != '-', "")
}
