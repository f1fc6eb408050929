//! Games whose rules the caller states.
//!
//! The whole game is searched once, when it is made: [`GameRules::moves`] is called for each position that play
//! can reach, and the moves and their results are kept in a [`Graph`](graph::Graph). Every later question is
//! answered from that graph, so only [`GameRules::show`] is called again.

mod graph;
mod moves;
mod options;
mod piles;
mod positions;
mod search;

use std::sync::{Arc, Mutex, PoisonError};

pub use self::moves::Moves;
use self::moves::is_move_name;
pub(in crate::solver) use self::options::ABOUT;
use super::{Budget, Error, Reason, Result, Rules, sum::Sum};

/// The steps charged for finding a pile's size in the graph.
const STEPS_PER_PILE: u64 = 20;

/// A game's rules, for [`Game::search`](crate::Game::search), which has an example.
///
/// A position is a list of integers that holds all that the rest of the game depends on, except whose turn it is.
/// No position may recur in one line of play.
pub trait GameRules: Send + 'static {
    /// What kind of game it is. The default has two players, who score points.
    fn describe(&self) -> Description {
        Description::default()
    }

    /// The first position.
    ///
    /// # Errors
    ///
    /// Any error ends the search, here and in the other methods. [`Error::in_rules`] makes one.
    fn start(&mut self, budget: &mut Budget) -> Result<Vec<i64>>;

    /// [Adds](Moves::add) each legal move from `position`, in tie order. With none, the game is over.
    fn moves(&mut self, position: &[i64], moves: &mut Moves) -> Result<()>;

    /// The rows of numbers that people see. The default is the position as one row.
    fn show(&mut self, position: &[i64], _budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        Ok(vec![position.to_vec()])
    }

    /// What an error calls a position, if not by its numbers. For the Python package; not part of the stable interface.
    #[doc(hidden)]
    fn quote(&mut self, _position: &[i64]) -> Option<String> {
        None
    }
}

/// What a game with [rules of the caller's](GameRules) says about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// Its name for people.
    pub title: String,
    /// Its rules in plain words.
    pub rules: String,
    /// Two players alternate, each maximising their total less the other's. One maximises their score. Default 2.
    pub player_count: usize,
    /// What a move gains. Default [`Scoring::Points`].
    pub scoring: Scoring,
    /// What a fault in the rules is blamed on, such as a file's name. Default: nothing.
    pub source: String,
}

/// What a move gains under [rules of the caller's](GameRules). All but `Points` need two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// The gain that the rules give it.
    Points,
    /// 1 if it leaves no move, and otherwise 0.
    LastMove,
    /// -1 if it leaves no move, and otherwise 0.
    Misere,
    /// As `LastMove`, where a position is a list of independent piles and a move changes one of them.
    ///
    /// [`GameRules::moves`] is then given one pile at a time, as a list of one, and gives for each move the piles
    /// that replace it. The game is solved by nim-values, so many piles cost no more than one.
    IndependentPiles,
}

impl Default for Description {
    fn default() -> Self {
        Self {
            title: "A game of your own".into(),
            rules: String::new(),
            player_count: 2,
            scoring: Scoring::Points,
            source: String::new(),
        }
    }
}

impl Description {
    /// Puts the rules' source before what the search has found.
    fn blame(&self, message: &str) -> String {
        if self.source.is_empty() { message.into() } else { format!("{}: {message}", self.source) }
    }

    fn fault(&self, message: &str) -> Error {
        Error::in_rules(self.blame(message))
    }

    fn check(&self) -> Result<()> {
        match (self.player_count, self.scoring) {
            (2, _) | (1, Scoring::Points) => Ok(()),
            (1, _) => Err(self.fault("the last move can only decide a game of two players; score points instead")),
            (count, _) => Err(self.fault(&format!("a game cannot have {count} players; use 1 or 2"))),
        }
    }
}

impl Scoring {
    /// What the move that ends the game gains, or 0 where moves score points.
    pub(super) fn last_move_gain(self) -> i64 {
        match self {
            Self::Points => 0,
            Self::LastMove | Self::IndependentPiles => 1,
            Self::Misere => -1,
        }
    }
}

impl Error {
    /// A fault in [a caller's rules](GameRules), with the reason [`Reason::ScriptFailed`].
    pub fn in_rules(message: impl Into<String>) -> Self {
        Self::new(Reason::ScriptFailed, message)
    }
}

/// What is left of a caller's rules once the search is done.
pub(crate) trait Show: Send {
    /// As [`GameRules::show`].
    fn rows(&mut self, position: &[i64], budget: &mut Budget) -> Result<Vec<Vec<i64>>>;
}

impl<R: GameRules> Show for R {
    fn rows(&mut self, position: &[i64], budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        self.show(position, budget)
    }
}

struct Shown(Mutex<Box<dyn Show>>);

impl Shown {
    fn rows(&self, position: &[i64], budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).rows(position, budget)
    }
}

/// A whole game's positions, moves and results. It never changes, and is cheap to clone.
#[derive(Clone)]
pub(crate) struct FinishedSearch {
    pub description: Arc<Description>,
    graph: Arc<graph::Graph>,
    start: Arc<Vec<i64>>,
}

impl FinishedSearch {
    /// Its memory stays reserved in `budget`.
    pub(crate) fn new(rules: &mut dyn GameRules, budget: &mut Budget) -> Result<Self> {
        let description = rules.describe();
        description.check()?;
        let start = rules.start(budget)?;
        let graph = search::explore(rules, &description, &start, budget)?;
        budget.reserve::<i64>(start.len())?;
        Ok(Self { description: description.into(), graph: graph.into(), start: start.into() })
    }

    pub(crate) fn rules(&self, show: Box<dyn Show>, budget: &mut Budget) -> Result<Arc<dyn Rules>> {
        let (graph, shown) = (Arc::clone(&self.graph), Shown(Mutex::new(show)));
        let Description { player_count: players, scoring, .. } = *self.description;
        if scoring != Scoring::IndependentPiles {
            return Ok(Arc::new(positions::SearchedGame { graph, shown, players, scoring }));
        }
        budget.reserve::<i64>(self.start.len())?;
        budget.spend(STEPS_PER_PILE * self.start.len() as u64)?;
        let movable = self.start.iter().filter(|&&size| !graph.pile_moves(size).is_empty()).count();
        Ok(Arc::new(Sum::new(piles::SearchedPile { graph, shown }, self.start.to_vec(), movable)))
    }
}
