//! Fills parts of the arrays of `label`, from any number of threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use numpy::{PyReadonlyArray2, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use stonewise::Reason;
use stonewise::binding::{self, Interrupter, Labels};

use crate::arguments::optional_count;
use crate::rulebook::Rulebook;
use crate::running::{Limits, exception, is_interrupted, run};

/// Whether a row alone makes this game, with no file to run.
#[pyfunction]
pub fn is_built_in(game: &Bound<PyAny>) -> PyResult<bool> {
    Ok(Rulebook::new(game, None)?.game.ruleset().is_some())
}

#[pyclass(frozen, module = "stonewise._native")]
pub struct Labeller {
    labeller: binding::Labeller,
    #[pyo3(get)]
    moves: Vec<String>,
    limits: Limits,
    is_cancelled: Arc<AtomicBool>,
}

#[pymethods]
impl Labeller {
    /// `largest` gives the largest value of the rows, and is called only for piles.
    #[new]
    #[pyo3(signature = (game, length, largest, /, *, work_budget=None, memory_budget=None, **options))]
    fn new(
        game: &Bound<PyAny>,
        length: usize,
        largest: &Bound<PyAny>,
        #[pyo3(from_py_with = optional_count)] work_budget: Option<u64>,
        #[pyo3(from_py_with = optional_count)] memory_budget: Option<u64>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let rulebook = Rulebook::new(game, options)?;
        let is_file = || exception(Reason::UnknownGame, "this game needs more than a row".into());
        let ruleset = rulebook.game.ruleset().ok_or_else(is_file)?;
        let largest = if ruleset.kind() == stonewise::Kind::Piles { largest.call0()?.extract()? } else { 0 };
        let labeller = run(game.py(), || binding::Labeller::new(ruleset.clone(), length, largest))?;
        let moves = labeller.moves().iter().map(|&mv| ruleset.write_move(mv)).collect();
        Ok(Self { labeller, moves, limits: Limits::new(work_budget, memory_budget), is_cancelled: Arc::default() })
    }

    /// The arrays are contiguous, and have a line for each of `rows`.
    fn fill(
        &self,
        py: Python,
        rows: PyReadonlyArray2<i64>,
        first_index: usize,
        mut values: PyReadwriteArray1<i64>,
        mut move_values: PyReadwriteArray2<i64>,
        mut is_illegal: PyReadwriteArray2<bool>,
    ) -> PyResult<()> {
        let (values, move_values) = (values.as_slice_mut()?, move_values.as_slice_mut()?);
        let (rows, labels) = (rows.as_slice()?, Labels { values, move_values, is_illegal: is_illegal.as_slice_mut()? });
        let is_cancelled = Arc::clone(&self.is_cancelled);
        let interrupter = Interrupter::new(move || is_cancelled.load(Ordering::Relaxed) || is_interrupted());
        let budget = &mut interrupter.budget(self.limits.steps, self.limits.bytes);
        run(py, || self.labeller.label(rows, first_index, labels, budget))
    }

    /// Stops the other threads, which get no signals.
    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
