//! The native half of the Python package: it carries arguments to the library and answers back, and knows no rules.

mod arguments;
mod custom;
mod game;
mod labeller;
mod records;
mod rulebook;
mod running;
mod state;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<game::Game>()?;
    module.add_class::<labeller::Labeller>()?;
    module.add_function(wrap_pyfunction!(labeller::is_built_in, module)?)?;
    module.add_function(wrap_pyfunction!(game::restore, module)?)
}
