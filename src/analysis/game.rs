//! A game in progress, and the only way to make moves in it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::{Player, Position, wording};
use crate::solver::{Action, Board, Error, Kind, Move, Proposal, Reason, Result, Rules, Transition, phrase};

/// A row of stones under one game's rules, with the moves made so far. Cheap to clone.
///
/// # Examples
///
/// ```
/// use stonewise::{Budget, Game, Kind, Move, Side};
///
/// let mut game = Game::new(Kind::SplitRow, vec![7, 3, 4, 5, 6, 6])?;
/// let round = game.play(Move::Split { left_count: 1, keep: Side::Left })?;
/// assert_eq!(round.gain, 7);
/// assert_eq!(game.solve(&mut Budget::default())?.outcome.value, 7);
/// # Ok::<(), stonewise::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    pub(super) rules: Arc<dyn Rules>,
    pub(super) position: Position,
}

/// One move and what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// Counted from 1 at the start of the game.
    pub number: usize,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub mv: Move,
    /// The points that it scored.
    pub gain: i64,
    /// The indexes of the stones that left play.
    pub removed: Range<usize>,
    /// The sum of their values.
    pub removed_sum: i64,
    /// The position after it.
    pub after: Position,
    before: Board,
}

impl Round {
    pub(super) fn transition(&self) -> Transition {
        Transition { mv: self.mv, gain: self.gain, after: self.after.board }
    }
}

impl Game {
    /// A game at its start.
    ///
    /// # Errors
    ///
    /// [`Reason::RowTooLong`] or [`Reason::ValuesTooLarge`].
    pub fn new(kind: Kind, values: Vec<i64>) -> Result<Self> {
        Self::open(kind, values, None)
    }

    /// A game of [`Kind::TakeLeft`] in which a move takes up to `max_take` stones.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and [`Reason::InvalidOption`] if `max_take` is 0.
    pub fn take_left(values: Vec<i64>, max_take: usize) -> Result<Self> {
        Self::open(Kind::TakeLeft, values, Some(max_take))
    }

    pub(crate) fn open(kind: Kind, values: Vec<i64>, max_take: Option<usize>) -> Result<Self> {
        let rules = kind.rules(values, max_take)?;
        Ok(Self { position: Position::opening(kind, rules.opening()), rules })
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// [`Reason::IllegalMove`] or [`Reason::TotalOverflow`]. The game is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Round> {
        self.propose(mv.into())
    }

    pub(crate) fn propose(&mut self, proposal: Proposal) -> Result<Round> {
        let played = self.position.played();
        let transition = if self.position.is_over() && played == 0 {
            Err("this row allows no move; send none".into())
        } else if self.position.is_over() {
            Err(format!("the game is over after {}; send no more", phrase::counted(played, "move")))
        } else if let Proposal::UnknownSide(number) = proposal {
            Err(format!("{number} is no side; use SIDE_LEFT or SIDE_RIGHT"))
        } else {
            self.rules.check(self.position.board, proposal)
        };
        self.advance(transition.map_err(|why| Error::at(Reason::IllegalMove, format!("moves[{played}]"), why))?)
    }

    pub(super) fn advance(&mut self, transition: Transition) -> Result<Round> {
        let before = self.position;
        self.position = before.after(transition)?;
        let removed = before.board.removed(transition.after);
        Ok(Round {
            number: self.position.played(),
            player: before.mover(),
            mv: transition.mv,
            gain: transition.gain,
            removed_sum: self.rules.row().sum(removed.clone()),
            removed,
            after: self.position,
            before: before.board,
        })
    }

    /// One sentence of at most 250 bytes about a round of this game.
    pub(crate) fn narrate(&self, round: &Round) -> String {
        let Action { verb, object } = self.rules.action(round.before, round.transition());
        let (who, total) = (wording::subject(&round.after, round.player), round.after.scores()[round.player as usize]);
        format!("{who} {verb}s {object}, and scores {} for a total of {total}.", round.gain)
    }

    pub(crate) fn kind(&self) -> Kind {
        self.rules.kind()
    }

    pub(crate) fn values(&self) -> Vec<i64> {
        let row = self.rules.row();
        row.values(0..row.len()).collect()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("position", &self.position).finish_non_exhaustive()
    }
}
