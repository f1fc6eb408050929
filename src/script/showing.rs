//! What a file shows of its positions.
//!
//! `show` runs in a Lua state of its own, in which only the file and `start` have run. A search can then be kept
//! without its state, and serve many calls, none of which can affect another.

use std::sync::Arc;

use super::data::Data;
use super::sandbox::Sandbox;
use super::{Script, Value, placed};
use crate::solver::{Budget, Result, Show, phrase};

pub(super) struct Showing {
    script: Arc<Script>,
    inputs: Vec<Value>,
    /// Once `show` is called: the state, and the part of its memory that the search's reservation covers.
    sandbox: Option<(Sandbox, usize)>,
}

impl Showing {
    pub(super) fn new(script: &Arc<Script>, inputs: &[Value]) -> Self {
        let inputs = if script.has("show") { inputs.to_vec() } else { Vec::new() };
        Self { script: Arc::clone(script), inputs, sandbox: None }
    }

    /// Silently, since the search has printed all this.
    fn open(&self, budget: &mut Budget) -> Result<(Sandbox, usize)> {
        let mut sandbox = Sandbox::open_silently(&self.script.source, budget)?;
        sandbox.set_inputs(&self.inputs, budget)?;
        if self.script.has("start") {
            sandbox.call("start", None, budget, |[]| Ok(()))?;
        }
        sandbox.end_silence();
        let bytes = sandbox.reserved_bytes();
        Ok((sandbox, bytes))
    }
}

impl Show for Showing {
    /// The game may outlive the search's budget, so what `show` adds to Lua's memory counts only during each call.
    fn rows(&mut self, position: &[i64], budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        if !self.script.has("show") {
            return Ok(vec![position.to_vec()]);
        }
        let (sandbox, covered_bytes) = match &mut self.sandbox {
            Some(open) => open,
            None => {
                let open = budget.scoped(|budget| self.open(budget))?;
                self.sandbox.insert(open)
            }
        };
        sandbox.set_reserved_bytes(*covered_bytes);
        let argument = Data::List(position.iter().copied().map(Data::Integer).collect());
        let rows = budget.scoped(|budget| sandbox.call("show", Some(&argument), budget, |[rows]| rows.rows()));
        rows.map_err(|error| placed(error, &phrase::position(position)))
    }
}
