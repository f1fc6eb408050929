//! The summary of a game of independent piles: the nim-values, their sum, and why the best move is best.

use super::{name, opponent};
use crate::analysis::Position;
use crate::analysis::evaluator::{Evaluator, STEPS_PER_ROUND};
use crate::solver::{Action, Budget, NimAnalysis, NimChange, Ranking, Result};

const MAX_LISTED_VALUES: usize = 8;
/// Longer numbers are no clearer in binary.
const MAX_BITS: usize = 16;

pub(super) fn reasons(
    evaluator: &mut Evaluator,
    position: &Position,
    ranking: &Ranking,
    nim: &NimAnalysis,
    budget: &mut Budget,
) -> Result<Vec<String>> {
    budget.spend(4 * STEPS_PER_ROUND)?;
    let best = ranking.best[0];
    let change = evaluator.nim_change(best.transition).expect("the game is a sum of piles");
    let is_misere = evaluator.rules.last_move_gain() < 0;
    let only_ones_count = is_misere && !change.others_pass_one;
    let (mover, other) = (name(position.mover()), name(opponent(position.mover())));
    let Action { verb, object } = evaluator.rules.action(position.board, best.transition);

    let mut sentences = vec![values(nim)];
    sentences.extend(is_misere.then(|| {
        "The last move loses, which changes the aim only at the end: leave a nim-sum of 0 while some nim-value passes \
         1, and an odd number of ones once none does."
            .into()
    }));
    if best.worth > 0 {
        let which = match ranking.optimal_count {
            1 => format!("The {mover}'s one winning move is"),
            count => format!("The {mover} has {count} winning moves. One is"),
        };
        let why = if only_ones_count { leaves_odd_ones(&change) } else { clears(nim.sum, &change, &other) };
        sentences.push(format!("{which} to {verb} {object}: {why}."));
    } else if only_ones_count {
        sentences.push(format!("The {mover} is to move with an odd number of ones, and every move loses."));
    } else {
        sentences.push(format!(
            "The {mover} is to move, and every move loses: it changes one pile's nim-value, so the nim-sum is no \
             longer 0, and the {other} {}.",
            if is_misere { "then has a winning reply" } else { "can always make it 0 again" }
        ));
    }
    sentences.extend(evaluator.nim_pattern(budget)?);
    Ok(sentences)
}

fn bits(number: u64) -> usize {
    (u64::BITS - number.leading_zeros()) as usize
}

fn values(nim: &NimAnalysis) -> String {
    let (sum, width) = (nim.sum, nim.values.iter().copied().map(bits).max().unwrap_or(0));
    match &nim.values[..] {
        [only] => format!("The pile's nim-value is {only}."),
        [earlier @ .., last] if earlier.len() < MAX_LISTED_VALUES => {
            let listed = earlier.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
            let terms = nim.values.iter().map(|value| format!("{value:0width$b}")).collect::<Vec<_>>().join(" + ");
            let binary =
                if (2..=MAX_BITS).contains(&width) { format!(": {terms} = {sum:0width$b}") } else { String::new() };
            format!(
                "The piles' nim-values are {listed} and {last}. Added in binary without carrying, they make the \
                 nim-sum {sum}{binary}."
            )
        }
        _ => format!("Added in binary without carrying, the piles' nim-values make the nim-sum {sum}."),
    }
}

fn clears(sum: u64, &NimChange { before, after, .. }: &NimChange, other: &str) -> String {
    let sequel = format!("so the {other} faces a nim-sum of 0, which loses");
    if before == sum {
        return format!("that turns the pile's nim-value from {before} into 0, {sequel}");
    }
    let width = bits(before | after);
    let in_binary = if (2..=MAX_BITS).contains(&width) {
        format!(" ({before:0width$b} into {after:0width$b})")
    } else {
        String::new()
    };
    format!(
        "that turns the pile's nim-value from {before} into {after}{in_binary}, which flips exactly the binary digits \
         that are 1 in the nim-sum, {sequel}"
    )
}

fn leaves_odd_ones(&NimChange { before, after, .. }: &NimChange) -> String {
    format!(
        "that turns the pile's nim-value from {before} into {after}, and leaves an odd number of ones and nothing larger"
    )
}
