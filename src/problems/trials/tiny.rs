//! The tiniest cases of a problem, in order.

use crate::problems::{Bounds, Case, Problem};
use crate::script::{Input, Value};

const LONGEST_ROW: i64 = 6;
/// About this many combinations of the inputs' values are listed.
const COMBINATIONS: f64 = 5_000.0;

/// Every combination of each input's first few values, the simplest first. `valid` may refuse any of them.
pub(super) fn cases(problem: &Problem) -> impl Iterator<Item = Case> {
    let each = COMBINATIONS.powf(1.0 / problem.inputs().len() as f64) as usize;
    let choices: Vec<Vec<_>> = problem.inputs().iter().map(|input| values_of(input).take(each).collect()).collect();
    let mut combinations = vec![Vec::new()];
    for input in &choices {
        let extend =
            |start: &Vec<usize>| (0..input.len()).map(|next| [&start[..], &[next]].concat()).collect::<Vec<_>>();
        combinations = combinations.iter().flat_map(extend).collect();
    }
    combinations.sort_by_key(|places| places.iter().sum::<usize>());
    combinations.into_iter().map(move |places| Case {
        inputs: choices.iter().zip(places).map(|(input, place)| input[place].clone()).collect(),
    })
}

fn values_of(input: &Input) -> Box<dyn Iterator<Item = Value>> {
    let Bounds { least, most } = input.value_bounds();
    let Some(lengths) = input.length_bounds() else {
        let first = if least < 0 { least.max(most.min(0).saturating_sub(3)) } else { least };
        return Box::new((first..=most).map(Value::Number));
    };
    let mut digits: Vec<i64> = [1, 2, -1, 0, 3, 4].into_iter().filter(|digit| input.values.contains(digit)).collect();
    if digits.len() < 2 {
        digits = (least..=most).take(4).collect();
    }
    digits.truncate(4);
    let rows = lists(digits, lengths);
    match input.count_bounds() {
        Some(counts) => Box::new(lists(rows.take(12).collect(), counts).map(Value::Rows)),
        None => Box::new(rows.map(Value::Row)),
    }
}

/// Every list of these items, from the shortest up.
fn lists<T: Clone>(items: Vec<T>, lengths: Bounds) -> impl Iterator<Item = Vec<T>> {
    (lengths.least..=lengths.most.min(LONGEST_ROW)).flat_map(move |len| {
        let (items, base) = (items.clone(), items.len());
        let list =
            move |code: usize| (0..len as u32).map(|place| items[code / base.pow(place) % base].clone()).collect();
        (0..base.pow(len as u32)).map(list)
    })
}
