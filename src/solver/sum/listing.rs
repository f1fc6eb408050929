//! The moves of some piles in tie order, each found when it is asked for.

use super::{Pile, Step};

/// `piles` are the indexes, rising, and sizes of piles that have a move. Gives each move with its pile's size.
pub(super) fn in_tie_order<P: Pile>(pile: &P, mut piles: Vec<(usize, i64)>) -> impl Iterator<Item = (Step, i64)> + '_ {
    let (mut place, mut index) = (0, 0);
    std::iter::from_fn(move || {
        let &(at, size) = piles.get(place)?;
        let step = Step { pile: at, choice: pile.choice(index) };
        if P::TIES_GO_BY_CHOICE {
            place += 1;
            if place == piles.len() {
                (place, index) = (0, index + 1);
                piles.retain(|&(_, size)| pile.move_count(size) > index);
            }
        } else {
            index += 1;
            if index == pile.move_count(size) {
                (place, index) = (place + 1, 0);
            }
        }
        Some((step, size))
    })
}
