//! The rules and the pattern of losing piles, in words.

use super::values::Values;
use super::{PileCounts, PileOptions};
use crate::solver::sum::PileValues;
use crate::solver::{Budget, Period, Result};

const MAX_LISTED: usize = 12;
/// A longer period is named, and not spelt out.
const MAX_SPELT_PERIOD: u64 = 4_096;

pub(super) fn stones(count: u64) -> String {
    format!("{count} stone{}", if count == 1 { "" } else { "s" })
}

/// "1", "1 or 3", "1, 3 or 4". Past a dozen the rest are counted.
fn either_of(numbers: &[u64]) -> String {
    let listed = |numbers: &[u64]| numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
    match numbers {
        _ if numbers.len() > MAX_LISTED => {
            format!("{} or one of {} more", listed(&numbers[..MAX_LISTED - 2]), numbers.len() + 2 - MAX_LISTED)
        }
        [earlier @ .., last] if !earlier.is_empty() => format!("{} or {last}", listed(earlier)),
        _ => listed(numbers),
    }
}

fn from_to(least: u64, most: u64) -> String {
    match most - least {
        0 => least.to_string(),
        1 => format!("{least} or {most}"),
        _ => format!("{least} to {most}"),
    }
}

/// The counts that a pile of `size`, which has a move, allows.
pub(super) fn counts(counts: &PileCounts, size: u64) -> String {
    match counts {
        &PileCounts::Range { least, most } => from_to(least, most.min(size)),
        PileCounts::Listed(listed) => either_of(&listed[..counts.up_to(size) as usize]),
    }
}

pub(super) fn rules(options: &PileOptions) -> String {
    let taken = match options.allowed.clone() {
        PileCounts::Range { least: 1, most: u64::MAX } => "any number of stones".into(),
        PileCounts::Range { least, most: u64::MAX } => format!("{least} or more stones"),
        PileCounts::Range { least: 1, most: 1 } => "one stone".into(),
        PileCounts::Listed(listed) if listed.is_empty() => {
            return "The limits on a take rule out every listed count, so there is no move, and the first player loses."
                .into();
        }
        allowed => format!("{} stones", counts(&allowed, u64::MAX)),
    };
    let result = if options.misere { "loses" } else { "wins" };
    format!("Two players take turns to take {taken} from one pile. Whoever makes the last move {result}.")
}

/// Which piles lose when they stand alone.
pub(super) fn pattern(
    counts: &PileCounts,
    is_misere: bool,
    period: Option<Period>,
    budget: &mut Budget,
) -> Result<Option<String>> {
    let sentence = match (counts, period) {
        (PileCounts::Range { least: 1, .. }, None) => "A pile's nim-value is its size.".into(),
        (PileCounts::Range { least, .. }, None) => {
            format!("A pile's nim-value is its size divided by {least}, rounded down.")
        }
        (PileCounts::Range { least: 1, .. }, Some(Period { length, .. })) => format!(
            "A pile's nim-value is the remainder of its size divided by {length}, so with one pile the mover loses \
             exactly on {}multiples of {length}.",
            if is_misere { "sizes that are 1 more than " } else { "" }
        ),
        (&PileCounts::Range { least, .. }, Some(Period { length, .. })) => format!(
            "A pile's nim-value is the remainder of its size divided by {length}, divided in turn by {least} and \
             rounded down. So with one pile the mover loses exactly when that remainder is {}.",
            from_to(0, least - 1)
        ),
        (PileCounts::Listed(listed), Some(period)) if !listed.is_empty() => {
            budget.scoped(|budget| repeating(counts, period, budget))?
        }
        (PileCounts::Listed(_), _) => return Ok(None),
    };
    Ok(Some(sentence))
}

fn repeating(counts: &PileCounts, Period { start, length }: Period, budget: &mut Budget) -> Result<String> {
    let from = if start == 0 { String::new() } else { format!(" from the size {start} on") };
    let repeats = format!("The nim-values repeat every {length} sizes{from}");
    if start + length > MAX_SPELT_PERIOD {
        return Ok(repeats + ".");
    }
    let values = Values::new(counts, start + length, budget)?;
    let losing = (start..start + length).filter(|&size| values.value(size as i64) == 0);
    let mut remainders: Vec<u64> = losing.map(|size| size % length).collect();
    remainders.sort_unstable();
    let sizes = match remainders[..] {
        _ if remainders.len() > MAX_LISTED => return Ok(repeats + "."),
        [0] => format!("on multiples of {length}"),
        _ => format!("when its size divided by {length} leaves {}", either_of(&remainders)),
    };
    Ok(format!(
        "{repeats}, and with one {}pile the mover loses exactly {sizes}.",
        if start == 0 { "" } else { "such " }
    ))
}
