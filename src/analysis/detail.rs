//! How to write and draw a move, so that a front end needs no rules of its own.

use std::ops::Range;

use super::Game;
use crate::solver::{Board, Budget, Move, Part, Result, Role};

/// What a picture of a move needs, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveDetail {
    /// As [`Game::write_move`] gives it.
    pub notation: String,
    /// The stones in play before the move, from left to right. No group is empty. In
    /// [`Kind::Piles`](crate::Kind::Piles) there is one, the move's pile, whose sum is the count. Under a caller's
    /// rules there is none.
    pub groups: Vec<StoneGroup>,
    /// What the first stone of the first group is worth, all that was merged into it included. 0 unless the
    /// game is on a row.
    pub leftmost_value: i64,
}

/// Neighbouring stones to which a move does the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoneGroup {
    /// Their indexes. In a ring they may wrap, as in [`Position::remaining`](crate::Position::remaining).
    pub stones: Range<usize>,
    /// What the move does to them.
    pub role: Role,
    /// What they are worth together.
    pub sum: i64,
}

impl Game {
    /// How to show a move that may be made now.
    ///
    /// # Errors
    ///
    /// As [`Game::parse_move`].
    ///
    /// # Examples
    ///
    /// ```
    /// use stonewise::{Game, Kind, Role};
    ///
    /// let game = Game::new(Kind::SplitRow, vec![7, 3, 4, 5, 6, 6])?;
    /// let detail = game.detail(game.parse_move("3L")?)?;
    /// let groups: Vec<_> = detail.groups.iter().map(|group| (group.role, group.sum)).collect();
    /// assert_eq!(groups, [(Role::Kept, 14), (Role::Thrown, 17)]);
    /// # Ok::<(), stonewise::Error>(())
    /// ```
    pub fn detail(&self, mv: Move) -> Result<MoveDetail> {
        let legal = self.check(mv.into(), &mut Budget::default())?;
        Ok(self.detail_of_offered(legal.mv))
    }

    /// For a move that an answer about this position has named. O(1), even for a greedy player.
    pub(crate) fn detail_of_offered(&self, mv: Move) -> MoveDetail {
        self.detail_on(self.position.board, mv)
    }

    /// For a round of this game, whatever has been played since.
    #[cfg(feature = "server")]
    pub(crate) fn detail_of_round(&self, round: &super::Round) -> MoveDetail {
        self.detail_on(round.before, round.mv)
    }

    pub(super) fn detail_on(&self, board: Board, mv: Move) -> MoveDetail {
        let notation = self.write_move(mv);
        match mv {
            Move::Reduce { count, pile } => {
                let taken = StoneGroup { stones: pile..pile + 1, role: Role::Taken, sum: count as i64 };
                return MoveDetail { notation, groups: vec![taken], leftmost_value: 0 };
            }
            Move::Named(_) => return MoveDetail { notation, groups: Vec::new(), leftmost_value: 0 },
            _ => {}
        }
        let after = self.rules.check(board, mv.into()).expect("the move is on offer").after;
        let parts = self.parts(self.rules.removed(board, mv), after.span());
        let filled = parts.into_iter().filter(|part| !part.span.is_empty());
        let mut groups: Vec<StoneGroup> = filled
            .map(|Part { span, role }| StoneGroup { sum: self.row().sum_around(span.clone()), stones: span, role })
            .collect();
        let first = groups[0].stones.start;
        let leftmost_value = self.leftmost_stone(first);
        groups[0].sum += leftmost_value - self.row().sum(first..first + 1);
        MoveDetail { notation, groups, leftmost_value }
    }
}
