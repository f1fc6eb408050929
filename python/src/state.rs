//! A game in progress, which any number of threads may use, and the solver that its copies share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyString;
use stonewise::{Analyst, Budget, Error, Game, Kind, Move, Reason, Round, Solution, binding};

use crate::rulebook::Rulebook;
use crate::running::{Limits, run, to_exception};

/// Any question about so few stones in a row is answered too soon for letting go of the interpreter's lock to pay.
const MAX_QUICK_STONES: usize = 32;
/// Room for so many moves is made at once.
const USUAL_MOVES: usize = 16;

/// No lock of this crate's is held while Python code runs, or while the interpreter's lock is let go.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a game was made from.
pub struct Origin {
    pub rulebook: Arc<Rulebook>,
    pub inputs: Vec<Vec<i64>>,
}

/// What a game and its copies have in common.
struct Shared {
    /// `None` under rules in Python.
    origin: Option<Origin>,
    limits: Limits,
    is_quick: bool,
    /// A long question takes it and puts it back, so none waits for another.
    analyst: Mutex<Option<Analyst>>,
}

#[derive(Clone)]
pub struct Progress {
    pub game: Game,
    pub moves: Vec<Move>,
}

pub struct State {
    shared: Arc<Shared>,
    progress: Mutex<Progress>,
}

impl State {
    pub fn start(py: Python, origin: Origin, limits: Limits) -> PyResult<Self> {
        let Origin { rulebook, inputs } = &origin;
        let is_short = rulebook.game.ruleset().is_some() && inputs.iter().all(|row| row.len() <= MAX_QUICK_STONES);
        let game = if is_short {
            rulebook.game.game(inputs, &mut Budget::default()).map_err(|error| to_exception(&error))?
        } else {
            run(py, || rulebook.game.game(inputs, &mut limits.budget()))?
        };
        Ok(Self::new(game, Some(origin), limits))
    }

    pub fn new(game: Game, origin: Option<Origin>, limits: Limits) -> Self {
        let is_on_a_row = !matches!(game.ruleset().kind(), Kind::Piles | Kind::Scripted);
        let is_quick = is_on_a_row && game.position().remaining().len() <= MAX_QUICK_STONES;
        let shared = Arc::new(Shared { origin, limits, is_quick, analyst: Mutex::new(None) });
        Self { shared, progress: Mutex::new(Progress { game, moves: Vec::new() }) }
    }

    pub fn copy(&self) -> Self {
        Self { shared: Arc::clone(&self.shared), progress: Mutex::new(self.progress().clone()) }
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.shared.origin.as_ref()
    }

    pub fn limits(&self) -> Limits {
        self.shared.limits
    }

    pub fn progress(&self) -> MutexGuard<'_, Progress> {
        lock(&self.progress)
    }

    /// The game as it stands.
    pub fn now(&self) -> Game {
        self.progress().game.clone()
    }

    /// A function that names moves. It may hold a lock, so no Python code may run while it lives.
    pub fn namer<'py>(&self, py: Python<'py>) -> impl FnMut(Move) -> Bound<'py, PyString> {
        let mut known = self.origin().and_then(|origin| origin.rulebook.namer(py));
        move |mv| match &mut known {
            Some(name) => name(mv),
            None => PyString::new(py, &self.progress().game.write_move(mv)),
        }
    }

    /// For work that needs only the rules.
    pub fn run<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&Game, &mut Budget) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        if self.shared.is_quick {
            return work(&self.progress().game, &mut self.budget()).map_err(|error| to_exception(&error));
        }
        let game = self.now();
        run(py, || work(&game, &mut self.budget()))
    }

    /// For a question that needs the solver.
    pub fn ask<T: Send>(
        &self,
        py: Python,
        question: impl FnOnce(&mut Analyst, &Game) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        self.with_analyst(py, |analyst, game| question(analyst?, game))
    }

    /// Some games are too large for a solver of all their positions, but not for one answer.
    pub fn solve(&self, py: Python) -> PyResult<Solution> {
        self.with_analyst(py, |analyst, game| match analyst {
            Err(error) if matches!(error.reason(), Reason::WorkLimit | Reason::MemoryLimit) => {
                game.solve(&mut self.budget())
            }
            analyst => analyst?.solve(game),
        })
    }

    fn with_analyst<T: Send>(
        &self,
        py: Python,
        question: impl FnOnce(Result<&mut Analyst, Error>, &Game) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let ask = |kept: &mut Option<Analyst>, game: &Game| match kept {
            Some(analyst) => question(Ok(analyst), game),
            None => question(game.analyst(self.budget()).map(|analyst| kept.insert(analyst)), game),
        };
        if self.shared.is_quick {
            return ask(&mut lock(&self.shared.analyst), &self.progress().game).map_err(|error| to_exception(&error));
        }
        let (game, mut analyst) = (self.now(), lock(&self.shared.analyst).take());
        let answer = run(py, || ask(&mut analyst, &game));
        if analyst.is_some() {
            *lock(&self.shared.analyst) = analyst;
        }
        answer
    }

    /// Gives the move's gain. If another thread moves meanwhile, the move is tried again after that one.
    pub fn play(&self, py: Python, text: &str) -> PyResult<i64> {
        if self.shared.is_quick {
            let mut progress = self.progress();
            let round = binding::play(&mut progress.game, text, &mut self.budget());
            return round.map(|round| progress.record(&round)).map_err(|error| to_exception(&error));
        }
        loop {
            let mut game = self.now();
            let round = run(py, || binding::play(&mut game, text, &mut self.budget()))?;
            let mut progress = self.progress();
            if progress.moves.len() + 1 == round.number {
                progress.game = game;
                return Ok(progress.record(&round));
            }
        }
    }

    /// Quick work holds this game's locks, so it must not run a signal's handler.
    fn budget(&self) -> Budget {
        let limits = self.shared.limits;
        if self.shared.is_quick { Budget::new(limits.steps, limits.bytes) } else { limits.budget() }
    }
}

impl Progress {
    fn record(&mut self, round: &Round) -> i64 {
        if self.moves.is_empty() {
            self.moves.reserve(USUAL_MOVES);
        }
        self.moves.push(round.mv);
        round.gain
    }
}
