//! Last-move scoring with a list of counts, and no greedy player.
//!
//! A length is a win exactly if some take leaves a loss. So only the losses are visited: each marks
//! the lengths from which it can be reached. They are at most half, and often far fewer.
//!
//! With n stones and k counts this takes O(n + k × the number of losses).

use super::by_length::{ByLength, listed_moves};
use super::cost::Cost;
use super::refusal::Refusal;
use crate::solver::{Budget, Result};

/// The merit of a length that loses for the player to move.
const LOSS: i8 = 1;
const WIN: i8 = -1;

pub(super) fn table(
    listed: &[u32],
    longest: usize,
    misere: bool,
    refusal: Refusal,
    budget: &mut Budget,
) -> Result<ByLength<i8>> {
    let cost_of = |len| Cost { steps: len as u64 + listed_moves(listed, len) / 2, bytes: len as u64 + 1 };
    refusal.check(budget, cost_of)?.reserve(budget)?;
    let mut merits = vec![LOSS; longest + 1];
    if misere {
        let without_a_move = listed.first().map_or(longest + 1, |&count| count as usize);
        merits[..without_a_move].fill(WIN);
    }
    let (mut next, mut fitting) = (0, listed);
    while let Some(wins) = merits[next..].iter().position(|&merit| merit == LOSS) {
        let from_loss = &mut merits[next + wins..];
        while let [smaller @ .., largest] = fitting
            && *largest as usize >= from_loss.len()
        {
            fitting = smaller;
        }
        budget.spend((1 + wins + fitting.len()) as u64)?;
        fitting.iter().for_each(|&count| from_loss[count as usize] = WIN);
        next += wins + 1;
    }
    Ok(ByLength::without_greed(merits))
}
