//! A game's name and options, looked up once for all the games that are made from them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use stonewise::binding::{GameMaker, InputShape};
use stonewise::{Move, Reason};

use crate::arguments::{self, Reader};
use crate::running::{Limits, exception, run};
use crate::state::lock;

const MAX_RECENT: usize = 16;
const MAX_KEPT_MOVE_NAMES: usize = 4096;

/// Looking up a name costs more than playing a short game. Files are not kept, since they may be edited.
static RECENT: Mutex<Vec<Arc<Rulebook>>> = Mutex::new(Vec::new());

/// Names and values, as the command line would give them.
pub type Options = Vec<(String, String)>;

pub struct Rulebook {
    /// As it was given, or a file's name without its folder.
    pub name: String,
    pub options: Options,
    pub game: GameMaker,
    pub inputs: Vec<(String, InputShape)>,
    /// Python's strings keep their hashes, so a dictionary of moves is made quicker from these.
    move_names: Mutex<HashMap<Move, Py<PyString>>>,
}

impl Rulebook {
    /// By a name or a path, with those of `keywords` that are not among its inputs as options.
    pub fn new(name: &Bound<PyAny>, keywords: Option<&Bound<PyDict>>) -> PyResult<Arc<Self>> {
        let py = name.py();
        let plain = match name.cast::<PyString>().map(|name| name.to_string_lossy()) {
            Ok(name) if !name.ends_with(".lua") => Self::find(py, &name, &[])?,
            _ => {
                let path: PathBuf = name.extract().map_err(|_| arguments::misfit(name, "a game's name or a path"))?;
                let game = run(py, || GameMaker::read(&path))?;
                Self::of(&path.file_name().unwrap_or_default().to_string_lossy(), &[], game)
            }
        };
        let mut options = Options::new();
        for (key, value) in keywords.into_iter().flatten() {
            let key = key.to_string();
            if !value.is_none() && plain.inputs.iter().all(|(input, _)| *input != key) {
                options.push((key, arguments::option_text(&value)?));
            }
        }
        match options.first() {
            None => Ok(plain),
            Some((key, value)) if plain.game.ruleset().is_none() => {
                run(py, || plain.game.clone().with_option(key, value)).map(|_| plain)
            }
            Some(_) => Self::find(py, &plain.name, &options),
        }
    }

    /// By a built-in name.
    pub fn find(py: Python, name: &str, options: &[(String, String)]) -> PyResult<Arc<Self>> {
        if let Some(known) = lock(&RECENT).iter().find(|known| known.name == name && known.options == options) {
            return Ok(Arc::clone(known));
        }
        let game = run(py, || {
            let game = GameMaker::find(name, &mut Limits::new(None, None).budget())?;
            options.iter().try_fold(game, |game, (key, value)| game.with_option(key, value))
        })?;
        let (found, mut recent) = (Self::of(name, options, game), lock(&RECENT));
        recent.truncate(MAX_RECENT - 1);
        recent.insert(0, Arc::clone(&found));
        Ok(found)
    }

    pub fn of(name: &str, options: &[(String, String)], game: GameMaker) -> Arc<Self> {
        let (inputs, move_names) = (game.inputs(), Mutex::default());
        Arc::new(Self { name: name.into(), options: options.to_vec(), game, inputs, move_names })
    }

    /// The inputs, by position and then by name. Several may also be given as one list.
    pub fn read_inputs(&self, given: &Bound<PyTuple>, keywords: Option<&Bound<PyDict>>) -> PyResult<Vec<Vec<i64>>> {
        let has_keywords = keywords.is_some_and(|keywords| !keywords.is_empty());
        if self.inputs.len() > 1 && given.len() == 1 && !has_keywords {
            let listed = given.get_item(0)?;
            if listed.len().is_ok_and(|len| len == self.inputs.len()) {
                let each = arguments::items(&listed, "a list of inputs")?.take(self.inputs.len());
                return self.read_inputs(&PyTuple::new(given.py(), each.collect::<PyResult<Vec<_>>>()?)?, None);
            }
        }
        if given.len() > self.inputs.len() {
            return Err(self.wrong_inputs(&format!("{} inputs are too many", given.len())));
        }
        let (mut rows, mut reader, mut given) = (Vec::with_capacity(1), Reader::default(), given.iter());
        for (name, shape) in &self.inputs {
            let named = keywords.map(|keywords| keywords.get_item(name)).transpose()?.flatten();
            match (given.next(), named) {
                (Some(value), None) | (None, Some(value)) => reader.input(&value, *shape, &mut rows)?,
                (Some(_), Some(_)) => return Err(self.wrong_inputs(&format!("{name} is given twice"))),
                (None, None) => return Err(self.wrong_inputs(&format!("{name} is missing"))),
            }
        }
        Ok(rows)
    }

    /// The inverse of [`Self::read_inputs`], by name.
    pub fn write_inputs<'py>(&self, py: Python<'py>, mut rows: &[Vec<i64>]) -> PyResult<Bound<'py, PyDict>> {
        let (inputs, listed_rows) = (PyDict::new(py), rows.len() + 1 - self.inputs.len());
        for (name, shape) in &self.inputs {
            let own;
            (own, rows) = rows.split_at(if *shape == InputShape::Rows { listed_rows } else { 1 });
            match shape {
                InputShape::Number => inputs.set_item(name, own[0][0])?,
                InputShape::Row => inputs.set_item(name, &own[0])?,
                InputShape::Rows => inputs.set_item(name, own)?,
            }
        }
        Ok(inputs)
    }

    fn wrong_inputs(&self, why: &str) -> PyErr {
        let each = self.inputs.iter().map(|(name, shape)| match shape {
            InputShape::Number => format!("{name} (an integer)"),
            InputShape::Row => format!("{name} (a list of integers)"),
            InputShape::Rows => format!("{name} (a list of lists)"),
        });
        exception(Reason::InvalidOption, format!("{why}; give {}", each.collect::<Vec<_>>().join(", ")))
    }

    /// A function that names moves, if their names are the same in all of these games. It holds a lock.
    pub fn namer<'py>(&self, py: Python<'py>) -> Option<impl FnMut(Move) -> Bound<'py, PyString>> {
        let (ruleset, mut names) = (self.game.ruleset()?, lock(&self.move_names));
        Some(move |mv| {
            if let Some(name) = names.get(&mv) {
                return name.bind(py).clone();
            }
            let name = PyString::new(py, &ruleset.write_move(mv));
            if names.len() < MAX_KEPT_MOVE_NAMES {
                names.insert(mv, name.clone().unbind());
            }
            name
        })
    }
}
