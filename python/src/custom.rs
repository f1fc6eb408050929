//! Rules in Python. The library knows a position by its index in a list of those that have been met.

use std::sync::{Arc, Weak};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use stonewise::{Budget, Description, Error, Game, GameRules, Moves, Reason, Scoring};

use crate::arguments::{move_text, quoted};
use crate::running::{Limits, carry, exception, finish};

struct Callbacks {
    moves: Py<PyAny>,
    positions: Py<PyList>,
    indexes: Py<PyDict>,
}

/// The library keeps its rules, where Python's collector cannot see. So they let go of Python's objects.
struct Rules {
    description: Description,
    callbacks: Weak<Callbacks>,
}

pub fn description(title: String, rules: String, players: u64, scoring: &str) -> PyResult<Description> {
    let mut description = Description::default();
    (description.title, description.rules, description.player_count) = (title, rules, players as usize);
    description.scoring = match scoring {
        "points" => Scoring::Points,
        "last_move" => Scoring::LastMove,
        "misere" => Scoring::Misere,
        _ => {
            return Err(exception(
                Reason::InvalidOption,
                "scoring: use \"points\", \"last_move\" or \"misere\"".into(),
            ));
        }
    };
    Ok(description)
}

/// The searched game, and its positions.
pub fn search<'py>(
    start: &Bound<'py, PyAny>,
    moves: &Bound<'py, PyAny>,
    description: Description,
    limits: Limits,
) -> PyResult<(Game, Bound<'py, PyList>)> {
    if !moves.is_callable() {
        return Err(fault(format!("{} cannot be called; `moves` must be a function of a position", quoted(moves))));
    }
    let (py, positions) = (start.py(), PyList::empty(start.py()));
    let (moves, indexes) = (moves.clone().unbind(), PyDict::new(py).unbind());
    let callbacks = Arc::new(Callbacks { moves, positions: positions.clone().unbind(), indexes });
    callbacks.index_of(start)?;
    let rules = Rules { description, callbacks: Arc::downgrade(&callbacks) };
    Ok((finish(Game::search(rules, &mut limits.budget()))?, positions))
}

fn fault(message: String) -> PyErr {
    exception(Reason::ScriptFailed, message)
}

impl Callbacks {
    fn index_of(&self, position: &Bound<PyAny>) -> PyResult<i64> {
        let py = position.py();
        let (positions, indexes) = (self.positions.bind(py), self.indexes.bind(py));
        match indexes.get_item(position) {
            Ok(Some(index)) => index.extract(),
            Ok(None) => {
                let index = positions.len();
                indexes.set_item(position, index)?;
                positions.append(position).map(|()| index as i64)
            }
            Err(error) if error.is_instance_of::<PyTypeError>(py) => {
                Err(fault(format!("the position {} cannot be hashed; use tuples in place of lists", quoted(position))))
            }
            Err(error) => Err(error),
        }
    }

    fn list(&self, py: Python, index: i64, moves: &mut Moves) -> PyResult<Result<(), Error>> {
        let position = self.positions.bind(py).get_item(index as usize)?;
        let at_fault = |value: &Bound<PyAny>, wanted: &str| {
            fault(format!("for the position {}, `moves` gave {}; give {wanted}", quoted(&position), quoted(value)))
        };
        let listed = self.moves.bind(py).call1((&position,))?;
        let each = listed.try_iter().map_err(|error| match error.is_instance_of::<PyTypeError>(py) {
            true => at_fault(&listed, "a list of moves, or yield them"),
            false => error,
        });
        for mv in each? {
            let mv = mv?;
            let triple = mv.extract::<(Bound<PyAny>, Bound<PyAny>, Bound<PyAny>)>();
            let (name, next, gain) = triple.map_err(|_| at_fault(&mv, "a tuple (name, position, gain)"))?;
            let text = move_text(&name).map_err(|_| at_fault(&name, "a string or an integer as a move's name"))?;
            let gain = gain.extract().map_err(|_| at_fault(&gain, "an integer within 64 bits as a gain"))?;
            if let Err(error) = moves.add(&text, &[self.index_of(&next)?], gain) {
                return Ok(Err(error));
            }
        }
        Ok(Ok(()))
    }
}

impl GameRules for Rules {
    fn describe(&self) -> Description {
        self.description.clone()
    }

    fn start(&mut self, _: &mut Budget) -> Result<Vec<i64>, Error> {
        Ok(vec![0])
    }

    fn moves(&mut self, position: &[i64], moves: &mut Moves) -> Result<(), Error> {
        let callbacks = self.callbacks.upgrade().expect("moves are listed only during the search");
        Python::attach(|py| callbacks.list(py, position[0], moves)).map_err(carry)?
    }

    fn quote(&mut self, position: &[i64]) -> Option<String> {
        let callbacks = self.callbacks.upgrade()?;
        let quoted =
            Python::attach(|py| callbacks.positions.bind(py).get_item(position[0] as usize).map(|at| quoted(&at)));
        Some(format!("the position {}", quoted.ok()?))
    }
}
