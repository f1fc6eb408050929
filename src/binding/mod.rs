//! What the Python package needs beyond the library's stable interface. It is built from this same source, so
//! anything here may change in any release.

#[cfg(feature = "script")]
mod maker;

use std::sync::Arc;

#[cfg(feature = "script")]
pub use self::maker::{GameMaker, InputShape};
use crate::analysis::{Analyst, Game, MoveAnalysis, Review, ReviewOptions, Round};
pub use crate::analysis::{Extent, Labeller, Labels};
use crate::solver::{Argument, Budget, Error, Move, Presentation, Reason, Result, Supervisor};

/// The steps of [`Budget::default`].
pub const DEFAULT_STEPS: u64 = Budget::DEFAULT_STEPS;
/// Its bytes.
pub const DEFAULT_BYTES: u64 = Budget::DEFAULT_BYTES;

/// Makes budgets that ask a function, about every 0.1 ms, whether to stop.
#[derive(Clone)]
pub struct Interrupter(Arc<dyn Supervisor>);

struct Asking<F>(F);

impl<F: Fn() -> bool + Send + Sync> Supervisor for Asking<F> {
    fn check(&self) -> Result<()> {
        if self.0() { Err(Error::new(Reason::Cancelled, "the work was cancelled")) } else { Ok(()) }
    }
}

impl Interrupter {
    /// Once `should_stop` is true, it must stay so until the work has ended.
    pub fn new(should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(Asking(should_stop)))
    }

    /// As [`Budget::new`].
    pub fn budget(&self, max_steps: u64, max_bytes: u64) -> Budget {
        Budget::new(max_steps, max_bytes).supervised_by(Arc::clone(&self.0))
    }
}

/// An error's text, which calls the argument what a function would, and not what a request does.
pub fn message(error: &Error) -> String {
    let argument = match error.argument().filter(|_| error.reason() != Reason::GameOver) {
        Some(Argument::GameOption(_, name) | Argument::PuzzleOption(_, name)) => name,
        Some(Argument::Named(name)) => &**name,
        Some(Argument::Move(index)) => &format!("move {}", index + 1),
        Some(Argument::Row(_)) | None => return error.message().into(),
    };
    format!("{argument}: {}", error.message())
}

/// How a prompt or a picture shows the game.
pub fn presentation(game: &Game) -> Presentation {
    game.ruleset().presentation()
}

/// The game's name for people.
pub fn title(game: &Game) -> String {
    game.ruleset().title().into()
}

/// What people see now: the stones in play, the piles' sizes, or else [`Game::rows`].
pub fn rows(game: &Game, budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
    if !game.position().is_on_a_row() {
        return game.rows(game.position(), budget);
    }
    let remaining = game.position().remaining();
    let mut stones: Vec<i64> = game.row().values_around(remaining.clone()).collect();
    if let Some(first) = stones.first_mut() {
        *first = game.leftmost_stone(remaining.start);
    }
    Ok(vec![stones])
}

/// As [`Game::legal_moves`], unless there are over a million.
pub fn legal_moves(game: &Game, budget: &mut Budget) -> Result<Vec<Move>> {
    game.listed_moves(budget)
}

/// As [`Game::parse_move`] and then [`Game::play`], within a budget.
pub fn play(game: &mut Game, text: &str, budget: &mut Budget) -> Result<Round> {
    game.propose(game.proposal(text), budget)
}

/// As [`legal_moves`], each with the value of the game after it.
pub fn move_values(analyst: &mut Analyst, game: &Game) -> Result<Vec<(Move, i64)>> {
    analyst.move_values(game)
}

/// The move that `text` stands for, however many others there are.
pub fn analyse_move(analyst: &mut Analyst, game: &Game, text: &str) -> Result<MoveAnalysis> {
    analyst.analyse_move(game, game.proposal(text))
}

/// Makes the first optimal move, unless the game is over.
pub fn play_best(analyst: &mut Analyst, game: &mut Game) -> Result<Option<Round>> {
    analyst.play_best(game)
}

/// As [`Analyst::review`], for moves as they are written.
pub fn review(analyst: &mut Analyst, game: &Game, moves: &[String], options: &ReviewOptions) -> Result<Review> {
    analyst.review_proposals(game, moves.iter().map(|text| game.proposal(text)), options)
}

/// What the positions of this game have between them. For a built-in game it also holds for any other row of that
/// length, with no larger value.
pub fn extent(game: &Game, budget: &mut Budget) -> Result<Extent> {
    game.extent(budget)
}
