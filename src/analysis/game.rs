//! A game in progress, and the only way to make moves in it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::{Player, Position, words};
use crate::solver::{Argument, Board, Budget, Error, Kind, Move, Part, Proposal, Reason, Result, Row, Rules};
use crate::solver::{Ruleset, Transition, phrase};

/// A row of stones under one game's rules, with the moves made so far. Cheap to clone.
///
/// # Examples
///
/// ```
/// use stonewise::{Budget, Game, Kind};
///
/// let mut game = Game::new(Kind::SplitRow, vec![7, 3, 4, 5, 6, 6])?;
/// let round = game.play(game.parse_move("1L")?)?;
/// assert_eq!(round.gain, 7);
/// assert_eq!(game.solve(&mut Budget::default())?.outcome.value, 7);
/// # Ok::<(), stonewise::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    pub(super) ruleset: Ruleset,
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
    /// The indexes of the stones that left play. In a ring they may wrap, as in [`Position::remaining`].
    pub removed: Range<usize>,
    /// The sum of their values.
    pub removed_sum: i64,
    /// The position after it.
    pub after: Position,
    pub(super) before: Board,
}

impl Round {
    pub(super) fn transition(&self) -> Transition {
        Transition { mv: self.mv, gain: self.gain, after: self.after.board }
    }
}

impl Game {
    /// A game at its start, with its options at their defaults.
    ///
    /// # Errors
    ///
    /// [`Reason::RowTooLong`] or [`Reason::ValuesTooLarge`].
    pub fn new(kind: Kind, values: Vec<i64>) -> Result<Self> {
        Self::with_rules(Ruleset::new(kind), values)
    }

    /// A game at its start. [`Ruleset`] has an example.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and [`Reason::InvalidOption`] if the options make no game.
    pub fn with_rules(ruleset: Ruleset, values: Vec<i64>) -> Result<Self> {
        let rules = ruleset.on_row(values)?;
        Ok(Self { position: Position::opening(&*rules), rules, ruleset })
    }

    /// A game of [`Kind::TakeLeft`] in which a move takes up to `max_take` stones.
    ///
    /// # Errors
    ///
    /// As [`Game::new`], and [`Reason::InvalidOption`] if `max_take` is 0.
    pub fn take_left(values: Vec<i64>, max_take: usize) -> Result<Self> {
        Self::with_rules(Ruleset::take_left(max_take), values)
    }

    /// The game and its options.
    pub fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    /// The whole row, whatever has been played.
    pub fn values(&self) -> Vec<i64> {
        self.row().values(0..self.row().len()).collect()
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that may be made now, in tie order, each found when it is asked for.
    ///
    /// # Errors
    ///
    /// [`Reason::WorkLimit`] if a greedy player has so many moves that finding the forced one
    /// would pass the default [`Budget`].
    ///
    /// # Examples
    ///
    /// ```
    /// use stonewise::{Game, Kind};
    ///
    /// let game = Game::new(Kind::SplitRow, vec![2, 1, 1])?;
    /// let written: Vec<String> = game.legal_moves()?.map(|mv| game.ruleset().write_move(mv)).collect();
    /// assert_eq!(written, ["1L", "1R", "2R"]);
    /// # Ok::<(), stonewise::Error>(())
    /// ```
    pub fn legal_moves(&self) -> Result<impl Iterator<Item = Move> + '_> {
        let legal = (!self.position.is_over()).then(|| self.rules.legal(self.position.board, &mut Budget::default()));
        Ok(legal.transpose()?.into_iter().flatten().map(|transition| transition.mv))
    }

    /// The legal move that a short form such as `3L` stands for. What the rules imply may be left out.
    ///
    /// # Errors
    ///
    /// As [`Game::legal_moves`], and [`Reason::IllegalMove`] if the text is no legal move here.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        let proposal = self.ruleset.presentation().notation.parse(text.trim());
        let proposal = proposal.unwrap_or_else(|why| Proposal::Invalid(why.into()));
        Ok(self.check(proposal, &mut Budget::default())?.mv)
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// [`Reason::IllegalMove`] or [`Reason::TotalOverflow`], or as [`Game::legal_moves`]. The game
    /// is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Round> {
        self.propose(mv.into(), &mut Budget::default())
    }

    /// One sentence of at most 250 bytes about a round of this game, whatever has been played since.
    /// The wording may change between releases.
    ///
    /// # Panics
    ///
    /// It may, if the round is from a game on other stones or under other rules.
    pub fn narrate(&self, round: &Round) -> String {
        words::narration(self, round)
    }

    pub(crate) fn propose(&mut self, proposal: Proposal, budget: &mut Budget) -> Result<Round> {
        self.advance(self.check(proposal, budget)?)
    }

    pub(super) fn check(&self, proposal: Proposal, budget: &mut Budget) -> Result<Transition> {
        let played = self.position.played();
        let checked = match (self.position.is_over(), played) {
            (false, _) => self.rules.check_legal(self.position.board, proposal, budget)?,
            (true, 0) => Err("this row allows no move; give none".into()),
            (true, _) => Err(format!("the game is over after {}; give no more", phrase::counted(played, "move"))),
        };
        checked.map_err(|why| Error::at(Reason::IllegalMove, Argument::Move(played), why))
    }

    pub(super) fn advance(&mut self, transition: Transition) -> Result<Round> {
        let before = self.position;
        self.position = before.after(&*self.rules, transition)?;
        let removed = self.rules.removed(before.board, transition.mv);
        Ok(Round {
            number: self.position.played(),
            player: before.mover(),
            mv: transition.mv,
            gain: transition.gain,
            removed_sum: self.row().sum_around(removed.clone()),
            removed,
            after: self.position,
            before: before.board,
        })
    }

    pub(crate) fn row(&self) -> &Row {
        self.rules.row()
    }

    /// How a picture shows a round that removed these stones and left those, from left to right.
    pub(crate) fn parts(&self, removed: Range<usize>, remaining: Range<usize>) -> [Part; 2] {
        let ([acted_on, others], marks) = (self.rules.parts(removed, remaining), self.ruleset.presentation().marks);
        let acts_on_the_left = if marks.is_ring {
            acted_on.end % self.row().len().max(1) == others.start
        } else {
            acted_on.start < others.start
        };
        let (acted_on, others) =
            (Part { span: acted_on, role: marks.roles[0] }, Part { span: others, role: marks.roles[1] });
        if acts_on_the_left { [acted_on, others] } else { [others, acted_on] }
    }

    /// What the stone at `index` is worth once it is the leftmost in play.
    pub(crate) fn leftmost_stone(&self, index: usize) -> i64 {
        self.rules.leftmost_stone(index)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("ruleset", &self.ruleset).field("position", &self.position).finish_non_exhaustive()
    }
}
