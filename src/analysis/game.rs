//! A game in progress, and the only way to make moves in it.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::{Player, Position, SolverStore, words};
use crate::solver::{Argument, Board, Budget, Error, Kind, Move, Part, Proposal, Reason, Result, Row, Rules};
use crate::solver::{FinishedSearch, GameRules, Ruleset, Show, Transition, phrase};

/// Stones under one game's rules, with the moves made so far. Cheap to clone.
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
    /// Only the service keeps solvers.
    pub(super) store: Option<Arc<dyn SolverStore>>,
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
    /// In [`Kind::Piles`] it is the move's pile, and under a caller's rules it is empty.
    pub removed: Range<usize>,
    /// The sum of their values, or in [`Kind::Piles`] the move's count.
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
    /// [`Reason::RowTooLong`] or [`Reason::ValuesTooLarge`], or [`Reason::InvalidOption`] for a negative pile.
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
        Ok(Self { position: Position::opening(&*rules), rules, ruleset, store: None })
    }

    /// A game under a caller's rules, at its start.
    ///
    /// Every position that play can reach is searched now, in time and memory that are linear in the number of moves,
    /// and each method then answers from what was found. That memory stays reserved in `budget`.
    ///
    /// # Errors
    ///
    /// The budget runs out, a total would pass 64 bits, the rules return an error, or [`Reason::ScriptFailed`] if
    /// they have a fault, such as a position that recurs.
    ///
    /// # Examples
    ///
    /// ```
    /// use stonewise::{Budget, Error, Game, GameRules, Moves};
    ///
    /// /// Take the top stone of either stack, and score it. A position is how many have gone from each.
    /// struct TwoStacks(Vec<i64>, Vec<i64>);
    ///
    /// impl GameRules for TwoStacks {
    ///     fn start(&mut self, _: &mut Budget) -> Result<Vec<i64>, Error> {
    ///         Ok(vec![0, 0])
    ///     }
    ///
    ///     fn moves(&mut self, position: &[i64], moves: &mut Moves) -> Result<(), Error> {
    ///         let (a, b) = (position[0], position[1]);
    ///         if let Some(&stone) = self.0.get(a as usize) {
    ///             moves.add("A", &[a + 1, b], stone)?;
    ///         }
    ///         if let Some(&stone) = self.1.get(b as usize) {
    ///             moves.add("B", &[a, b + 1], stone)?;
    ///         }
    ///         Ok(())
    ///     }
    /// }
    ///
    /// let mut budget = Budget::default();
    /// let game = Game::search(TwoStacks(vec![1], vec![2, 10]), &mut budget)?;
    /// let solution = game.solve(&mut budget)?;
    /// assert_eq!(solution.outcome.scores, [11, 2]);
    /// assert_eq!(solution.best_move.map(|mv| game.write_move(mv)).as_deref(), Some("A"));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn search(mut rules: impl GameRules, budget: &mut Budget) -> Result<Self> {
        Self::of_searched(&FinishedSearch::new(&mut rules, budget)?, Box::new(rules), budget)
    }

    pub(crate) fn of_searched(searched: &FinishedSearch, show: Box<dyn Show>, budget: &mut Budget) -> Result<Self> {
        let (rules, ruleset) = (searched.rules(show, budget)?, Ruleset::described((*searched.description).clone()));
        Ok(Self { position: Position::opening(&*rules), rules, ruleset, store: None })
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

    /// The whole row, or the piles' first sizes, whatever has been played. Empty under a caller's rules.
    pub fn values(&self) -> Vec<i64> {
        self.rules.values()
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
    /// let written: Vec<String> = game.legal_moves()?.map(|mv| game.write_move(mv)).collect();
    /// assert_eq!(written, ["1L", "1R", "2R"]);
    /// # Ok::<(), stonewise::Error>(())
    /// ```
    pub fn legal_moves(&self) -> Result<impl Iterator<Item = Move> + '_> {
        let legal = (!self.position.is_over()).then(|| self.rules.legal(self.position.board, &mut Budget::default()));
        Ok(legal.transpose()?.into_iter().flatten().map(|transition| transition.mv))
    }

    /// A move of this game in its short form, such as `3L`, whatever has been played since.
    pub fn write_move(&self, mv: Move) -> String {
        self.rules.name_of(mv).unwrap_or_else(|| self.ruleset.write_move(mv))
    }

    /// The legal move that a short form such as `3L` stands for. What the rules imply may be left out.
    ///
    /// # Errors
    ///
    /// As [`Game::legal_moves`], and [`Reason::IllegalMove`] if the text is no legal move here.
    pub fn parse_move(&self, text: &str) -> Result<Move> {
        Ok(self.check(self.proposal(text), &mut Budget::default())?.mv)
    }

    /// What a short form proposes, legal or not.
    pub(crate) fn proposal(&self, text: &str) -> Proposal {
        let proposal = self.ruleset.presentation().notation.parse(text.trim());
        proposal.unwrap_or_else(|why| Proposal::Invalid(why.into()))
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
        self.advance(self.check(proposal, budget)?, budget)
    }

    pub(super) fn check(&self, proposal: Proposal, budget: &mut Budget) -> Result<Transition> {
        let played = self.position.played();
        let checked = match (self.position.is_over(), played) {
            (false, _) => self.rules.check_legal(self.position.board, proposal, budget)?,
            (true, 0) => Err("this game allows no move; give none".into()),
            (true, _) => Err(format!("the game is over after {}; give no more", phrase::counted(played, "move"))),
        };
        checked.map_err(|why| Error::at(Reason::IllegalMove, Argument::Move(played), why))
    }

    pub(super) fn advance(&mut self, transition: Transition, budget: &mut Budget) -> Result<Round> {
        let before = self.position;
        if !before.is_on_a_row() {
            self.rules.charge_move(before.board, budget)?;
        }
        self.position = before.after(&*self.rules, transition)?;
        let removed = self.rules.removed(before.board, transition.mv);
        Ok(Round {
            number: self.position.played(),
            player: before.mover(),
            mv: transition.mv,
            gain: transition.gain,
            removed_sum: match transition.mv {
                Move::Reduce { count, .. } => count as i64,
                _ => self.row().sum_around(removed.clone()),
            },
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
