//! The class `Game`. Its comments are Python's docstrings, and `_native.pyi` has its types.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyTuple};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit};
use stonewise::binding::{self, GameMaker};
use stonewise::{ExplainOptions, ReviewOptions};

use crate::arguments::{count, move_text, move_texts, optional_count};
use crate::custom;
use crate::records::{self, Records, narrate};
use crate::rulebook::{Options, Rulebook};
use crate::running::{Limits, run};
use crate::state::{Origin, State};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A game in progress, which is solved at its first question and keeps its solver.
///
/// `game` is the name of a game or a problem, or the path of a .lua file. Its inputs follow, such as a row of stones,
/// and then its options as keywords: `Game("take-left", [1, 2, 4], max_take=3)`.
#[pyclass(frozen, weakref, module = "stonewise")]
pub struct Game {
    state: State,
    /// Under rules in Python: a call that makes the game again, and its positions.
    custom: Option<(Py<PyAny>, Py<PyList>)>,
}

/// Unpickles a game at its start. `text` is that of its file, if it has one.
#[pyfunction]
pub fn restore(
    py: Python,
    name: &str,
    text: Option<&str>,
    options: Options,
    inputs: Vec<Vec<i64>>,
    limits: (u64, u64),
) -> PyResult<Game> {
    let rulebook = match text {
        Some(text) => Rulebook::of(name, &[], run(py, || GameMaker::from_text(name, text))?),
        None => Rulebook::find(py, name, &options)?,
    };
    let limits = Limits { steps: limits.0, bytes: limits.1 };
    Ok(Game { state: State::start(py, Origin { rulebook, inputs }, limits)?, custom: None })
}

impl Game {
    fn records<'py>(&self, py: Python<'py>) -> PyResult<Records<'py>> {
        Records::new(py, self.state.now())
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (game, /, *inputs, work_budget=None, memory_budget=None, **options))]
    fn new(
        game: &Bound<PyAny>,
        inputs: &Bound<PyTuple>,
        #[pyo3(from_py_with = optional_count)] work_budget: Option<u64>,
        #[pyo3(from_py_with = optional_count)] memory_budget: Option<u64>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let rulebook = Rulebook::new(game, options)?;
        let origin = Origin { inputs: rulebook.read_inputs(inputs, options)?, rulebook };
        Ok(Self { state: State::start(game.py(), origin, Limits::new(work_budget, memory_budget))?, custom: None })
    }

    /// A game under your own rules: `moves(position)` yields `(name, position, gain)` for each move, in tie order.
    ///
    /// A position is anything hashable. Every position that play can reach is searched now, and `moves` is called once
    /// for each. `scoring` is "points", "last_move" or "misere". `title` and `rules` are for prompts and figures.
    #[staticmethod]
    #[pyo3(signature = (
        start, moves, players=2, *, scoring="points", title="A game of your own", rules="",
        work_budget=None, memory_budget=None
    ))]
    #[allow(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn custom(
        start: &Bound<PyAny>,
        moves: &Bound<PyAny>,
        #[pyo3(from_py_with = count)] players: u64,
        scoring: &str,
        title: &str,
        rules: &str,
        #[pyo3(from_py_with = optional_count)] work_budget: Option<u64>,
        #[pyo3(from_py_with = optional_count)] memory_budget: Option<u64>,
    ) -> PyResult<Self> {
        let (py, limits) = (start.py(), Limits::new(work_budget, memory_budget));
        let description = custom::description(title.into(), rules.into(), players, scoring)?;
        let (game, positions) = custom::search(start, moves, description, limits)?;
        let keywords = [("scoring", scoring), ("title", title), ("rules", rules)].into_py_dict(py)?;
        keywords.set_item("work_budget", work_budget)?;
        keywords.set_item("memory_budget", memory_budget)?;
        let arguments = (py.get_type::<Self>().getattr("custom")?, start, moves, players);
        let again = py.import("functools")?.call_method("partial", arguments, Some(&keywords))?;
        Ok(Self { state: State::new(game, None, limits), custom: Some((again.unbind(), positions.unbind())) })
    }

    /// The result of best play from here, and the first optimal move.
    fn solve<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.records(py)?.solution(&self.state.solve(py)?)
    }

    /// The game's value after each legal move, in tie order: the first player's final total less the second's.
    fn move_values<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (values, moves) = (PyDict::new(py), self.state.ask(py, binding::move_values)?);
        let mut name = self.state.namer(py);
        for (mv, value) in moves {
            values.set_item(name(mv), value)?;
        }
        Ok(values)
    }

    /// What one move gains, leads to and costs, without playing it.
    fn analyse<'py>(&self, r#move: &Bound<'py, PyAny>) -> Object<'py> {
        let (py, text) = (r#move.py(), move_text(r#move)?);
        self.records(py)?
            .move_analysis(&self.state.ask(py, |analyst, game| binding::analyse_move(analyst, game, &text))?)
    }

    /// The moves that may be made now, in tie order.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyString>>> {
        Ok(self.state.run(py, binding::legal_moves)?.into_iter().map(self.state.namer(py)).collect())
    }

    /// Makes a move, and returns the points that it scores. An illegal move changes nothing.
    fn play(&self, r#move: &Bound<PyAny>) -> PyResult<i64> {
        self.state.play(r#move.py(), &move_text(r#move)?)
    }

    /// An opponent's move, without playing it. At strength 100 it is the best, and down to 0 it errs more and more.
    #[pyo3(signature = (strength=100, seed=0))]
    fn choose_move(
        &self,
        py: Python,
        #[pyo3(from_py_with = count)] strength: u64,
        #[pyo3(from_py_with = count)] seed: u64,
    ) -> PyResult<String> {
        self.state.ask(py, |analyst, game| Ok(game.write_move(analyst.choose_move(game, strength as usize, seed)?.mv)))
    }

    /// The result with its reasons: the best `max_moves` moves, `max_rounds` rounds of best play and a summary.
    #[pyo3(signature = (*, max_moves=10, max_rounds=100))]
    fn explain<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = count)] max_moves: u64,
        #[pyo3(from_py_with = count)] max_rounds: u64,
    ) -> Object<'py> {
        let mut options = ExplainOptions::default();
        (options.max_moves, options.max_rounds) = (max_moves as usize, max_rounds as usize);
        let (line, explanation) = self.state.ask(py, |analyst, game| {
            let mut explanation = analyst.explain(game, &options)?;
            Ok((narrate(game, explanation.line.drain(..)), explanation))
        })?;
        self.records(py)?.explanation(&explanation, &line)
    }

    /// Judges `moves`, as if they were played from here. With `stop_at_illegal`, an illegal move ends the review.
    #[pyo3(signature = (moves, *, stop_at_illegal=false))]
    fn review<'py>(&self, moves: &Bound<'py, PyAny>, stop_at_illegal: bool) -> Object<'py> {
        let (py, moves, mut options) = (moves.py(), move_texts(moves)?, ReviewOptions::default());
        options.stop_at_illegal = stop_at_illegal;
        let (played, refutation, review) = self.state.ask(py, |analyst, game| {
            let review = binding::review(analyst, game, &moves, &options)?;
            let refutation = review.first_error.iter().flat_map(|error| error.refutation.clone());
            Ok((
                narrate(game, review.rounds.iter().map(|judged| judged.round.clone())),
                narrate(game, refutation),
                review,
            ))
        })?;
        self.records(py)?.review(&review, &played, &refutation)
    }

    /// The rounds of best play from here, each found when it is asked for. This game stays as it is.
    fn replay<'py>(&self, py: Python<'py>) -> Object<'py> {
        let next_round = self.copy(py).into_bound_py_any(py)?.getattr("_play_best")?;
        py.import("builtins")?.call_method1("iter", (next_round, py.None()))
    }

    fn _play_best<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (round, game) = self.state.ask(py, |analyst, game| {
            let mut game = game.clone();
            let round = binding::play_best(analyst, &mut game)?;
            Ok((narrate(&game, round).pop(), game))
        })?;
        // A replay's own copy is never asked for its moves, so they are not kept.
        self.state.progress().game = game;
        round.map(|round| self.records(py)?.round(&round)).transpose()
    }

    /// A question for a language model: the rules, the position and the form of an answer.
    fn prompt<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        this.py().import("stonewise._words")?.call_method1("prompt", (this,))
    }

    /// Finds the one move in a model's reply, and grades it without playing it.
    fn grade<'py>(this: &Bound<'py, Self>, reply: &Bound<'py, PyAny>) -> Object<'py> {
        this.py().import("stonewise._grading")?.call_method1("grade", (this, reply))
    }

    /// A game in the same position, with moves of its own. It shares this one's solver.
    fn copy(&self, py: Python) -> Self {
        let custom = self.custom.as_ref().map(|(again, positions)| (again.clone_ref(py), positions.clone_ref(py)));
        Self { state: self.state.copy(), custom }
    }

    /// Whether no move is left.
    #[getter]
    fn is_over(&self) -> bool {
        self.state.progress().game.position().is_over()
    }

    /// "first" or "second", or None when the game is over.
    #[getter]
    fn to_move(&self) -> Option<&'static str> {
        self.state.progress().game.position().to_move().map(records::player)
    }

    /// The points made so far, one entry for each player.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.state.now().position().scores())
    }

    /// The moves made so far.
    #[getter]
    fn history(&self) -> Vec<String> {
        let progress = self.state.progress();
        progress.moves.iter().map(|&mv| progress.game.write_move(mv)).collect()
    }

    /// The position as numbers: one row of the stones in play or the piles' sizes, or the rows that a file shows.
    #[getter]
    fn rows(&self, py: Python) -> PyResult<Vec<Vec<i64>>> {
        self.state.run(py, binding::rows)
    }

    /// The position as `moves` gave it, under rules in Python. In any other game it is `rows`.
    #[getter]
    fn position<'py>(&self, py: Python<'py>) -> Object<'py> {
        match (&self.custom, self.rows(py)?) {
            (Some((_, positions)), rows) => positions.bind(py).get_item(rows[0][0] as usize),
            (None, rows) => rows.into_bound_py_any(py),
        }
    }

    /// What the game started from, by name. It is empty under rules in Python.
    #[getter]
    fn inputs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let written = self.state.origin().map(|origin| origin.rulebook.write_inputs(py, &origin.inputs));
        written.unwrap_or_else(|| Ok(PyDict::new(py)))
    }

    /// The game's name for people.
    #[getter]
    fn title(&self) -> String {
        binding::title(&self.state.now())
    }

    /// The rules in words.
    #[getter]
    fn rules(&self) -> String {
        self.state.now().ruleset().rules().into()
    }

    /// The fewest and the most stones that the mover may take, where the game reports them.
    #[getter]
    fn _take_limits(&self) -> (Option<usize>, Option<usize>) {
        let position = *self.state.progress().game.position();
        (position.min_take(), position.max_take())
    }

    /// The game's kind, how a move is written, and whether points count.
    #[getter]
    fn _wording(&self) -> (&'static str, &'static str, bool) {
        let game = self.state.now();
        let shown = binding::presentation(&game);
        (game.ruleset().kind().name(), shown.notation.guide, shown.counts_points)
    }

    /// Every move of any position, and the most numbers that `rows` has, with one more for each row.
    fn _extent(&self, py: Python) -> PyResult<(Vec<String>, usize)> {
        self.state.run(py, binding::extent).map(|extent| (extent.moves, extent.shown))
    }

    fn __repr__<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        this.py().import("stonewise._words")?.call_method1("describe", (this,))
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> Object<'py> {
        this.py().import("stonewise._figure")?.call_method1("draw", (this,))
    }

    fn __copy__(&self, py: Python) -> Self {
        self.copy(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python, _memo: &Bound<PyAny>) -> Self {
        self.copy(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let Some(Origin { rulebook, inputs }) = self.state.origin() else {
            return (self.custom.as_ref().map(|(again, _)| again), (), self.history()).into_bound_py_any(py);
        };
        let Limits { steps, bytes } = self.state.limits();
        let arguments = (&rulebook.name, rulebook.game.text(), &rulebook.options, inputs, (steps, bytes));
        (py.import("stonewise._native")?.getattr("restore")?, arguments, self.history()).into_bound_py_any(py)
    }

    #[pyo3(signature = (history, /))]
    fn __setstate__(&self, py: Python, history: Vec<String>) -> PyResult<()> {
        history.iter().try_for_each(|text| self.state.play(py, text).map(drop))
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        let Some((again, positions)) = &self.custom else { return Ok(()) };
        visit.call(again).and_then(|()| visit.call(positions))
    }
}
