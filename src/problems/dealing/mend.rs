//! Changes a case a little, so that the problem's `valid` allows it.
//!
//! `valid` only says yes or no. But problems promise few kinds of thing, such as an even length or different
//! values, so the repair for each kind is tried: alone first, and then together with others.

use crate::problems::{Bounds, Case, Problem};
use crate::script::Value;

/// Rising counts that start at 1 and fit in their pile need this many.
const MOST_REPAIRS: u32 = 4;

/// In the order in which they are tried and made. Those that lose numbers come last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repair {
    /// No other number passes the case's size.
    LowerNumbers,
    /// Every row is as long as the main one.
    MatchLengths,
    /// No two values of a row are equal.
    Separate,
    Sort,
    /// A row's least value is the least allowed.
    StartAtTheLeast,
    /// A row's sum changes by 1.
    FlipParity,
    /// A row's sum is at most its largest allowed value.
    ScaleDown,
    /// No value passes the main input, which is a number.
    DropLargeValues,
    DropOne,
    DropTwo,
}

impl Repair {
    const ALL: [Self; 10] = [
        Self::LowerNumbers,
        Self::MatchLengths,
        Self::Separate,
        Self::Sort,
        Self::StartAtTheLeast,
        Self::FlipParity,
        Self::ScaleDown,
        Self::DropLargeValues,
        Self::DropOne,
        Self::DropTwo,
    ];

    fn apply(self, problem: &Problem, mut case: Case) -> Case {
        let (size, main_is_a_number) = (problem.size_of(&case), problem.main_input().is_number());
        for (index, (input, value)) in problem.inputs().iter().zip(&mut case.inputs).enumerate() {
            let (is_main, values) = (index == problem.main, input.value_bounds());
            match (self, &mut *value) {
                (Self::LowerNumbers, Value::Number(number)) => *number = values.nearest(size.min(*number)),
                (Self::DropOne, Value::Number(number)) if is_main => *number = number.saturating_sub(1),
                (Self::MatchLengths, Value::Row(row)) if !is_main && !main_is_a_number => {
                    *row = row.iter().copied().cycle().take(input.size_bounds().nearest(size) as usize).collect();
                }
                _ => {}
            }
            for row in value.rows_mut().iter_mut().filter(|row| !row.is_empty()) {
                let len = row.len();
                match self {
                    Self::Separate => separate(row, values),
                    Self::Sort => row.sort_unstable(),
                    Self::StartAtTheLeast => *row.iter_mut().min().expect("the row has values") = values.least,
                    Self::FlipParity if row[0] > values.least => row[0] -= 1,
                    Self::FlipParity => row[0] = row[0].saturating_add(1),
                    Self::ScaleDown => row.iter_mut().for_each(|value| *value = values.nearest(*value / len as i64)),
                    Self::DropLargeValues if main_is_a_number => row.retain(|&value| value <= size),
                    Self::DropOne if is_main => row.truncate(len - 1),
                    Self::DropTwo if is_main => row.truncate(len.saturating_sub(2)),
                    _ => {}
                }
            }
        }
        case
    }
}

/// Raises repeated values to free ones, and then lowers what has passed the range. Their order by size stays.
fn separate(row: &mut [i64], bounds: Bounds) {
    let mut order: Vec<usize> = (0..row.len()).collect();
    order.sort_by_key(|&index| row[index]);
    for pair in order.windows(2) {
        row[pair[1]] = row[pair[1]].max(row[pair[0]].saturating_add(1));
    }
    let mut ceiling = bounds.most;
    for &index in order.iter().rev() {
        row[index] = row[index].min(ceiling);
        ceiling = row[index].saturating_sub(1);
    }
}

impl Problem {
    /// The case itself, or else after the fewest repairs with which it `is_done`.
    pub(in crate::problems) fn mended_until(&self, case: Case, mut is_done: impl FnMut(&Case) -> bool) -> Option<Case> {
        if is_done(&case) {
            return Some(case);
        }
        if !self.script.has("valid") {
            return None;
        }
        // Separating values can make them too large, so that repair may be needed though it changes nothing yet.
        let is_useful = |repair: &Repair| match repair {
            Repair::DropLargeValues => self.main_input().is_number(),
            _ => repair.apply(self, case.clone()) != case,
        };
        let repairs: Vec<Repair> = Repair::ALL.into_iter().filter(is_useful).collect();
        let mut sets: Vec<u32> = (1..1 << repairs.len()).filter(|set: &u32| set.count_ones() <= MOST_REPAIRS).collect();
        sets.sort_by_key(|set| set.count_ones());
        let repaired = |set: u32| {
            let chosen = repairs.iter().enumerate().filter(|(bit, _)| set >> bit & 1 == 1);
            chosen.fold(case.clone(), |case, (_, repair)| repair.apply(self, case))
        };
        sets.into_iter().map(repaired).find(is_done)
    }
}
