//! Running the library's work: its budget, the interpreter's lock, Ctrl-C and errors.

use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

use pyo3::prelude::*;
use stonewise::binding::{self, Interrupter};
use stonewise::{Budget, Error, Reason};

/// About 25 ms of work. Asking more often would mean waiting for the lock while other threads run.
const POLLS_PER_SIGNAL_CHECK: u32 = 256;

thread_local! {
    /// What stops this thread's work, on its way out through the library.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
    static POLLS: Cell<u32> = const { Cell::new(0) };
}

static ON_SIGNALS: LazyLock<Interrupter> = LazyLock::new(|| Interrupter::new(is_interrupted));

/// What one question may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub steps: u64,
    pub bytes: u64,
}

impl Limits {
    pub fn new(steps: Option<u64>, bytes: Option<u64>) -> Self {
        Self { steps: steps.unwrap_or(binding::DEFAULT_STEPS), bytes: bytes.unwrap_or(binding::DEFAULT_BYTES) }
    }

    /// A budget that stops when a signal's handler raises. The work's result must go through [`finish`].
    pub fn budget(self) -> Budget {
        ON_SIGNALS.budget(self.steps, self.bytes)
    }
}

pub fn is_interrupted() -> bool {
    POLLS.set(POLLS.get().wrapping_add(1));
    let has_raised = || RAISED.with_borrow(Option::is_some);
    if POLLS.get().is_multiple_of(POLLS_PER_SIGNAL_CHECK)
        && !has_raised()
        && let Some(Err(exception)) = Python::try_attach(|py| py.check_signals())
    {
        carry(exception);
    }
    has_raised()
}

/// An error that ends the library's work, after which [`finish`] raises `exception` itself.
pub fn carry(exception: PyErr) -> Error {
    RAISED.set(Some(exception));
    Error::in_rules("Python raised an exception")
}

/// Runs `work` without the interpreter's lock.
///
/// A game of piles or of a file has a lock of its own, which work may hold while it asks for the interpreter's to look
/// for signals. So even short work on such a game must come through here.
pub fn run<T: Send>(py: Python, work: impl FnOnce() -> Result<T, Error> + Send) -> PyResult<T> {
    finish(py.detach(work))
}

/// The result of work with a [budget](Limits::budget), or the exception that stopped it.
pub fn finish<T>(result: Result<T, Error>) -> PyResult<T> {
    RAISED.take().map_or_else(|| result.map_err(|error| to_exception(&error)), Err)
}

pub fn to_exception(error: &Error) -> PyErr {
    exception(error.reason(), binding::message(error))
}

/// A `stonewise.Error`.
pub fn exception(reason: Reason, message: String) -> PyErr {
    let words = format!("{reason:?}").chars().fold(String::new(), |mut words, letter| {
        words.extend((letter.is_ascii_uppercase() && !words.is_empty()).then_some('_'));
        words.push(letter.to_ascii_uppercase());
        words
    });
    python::Error::new_err((words, message))
}

mod python {
    pyo3::import_exception!(stonewise._error, Error);
}
