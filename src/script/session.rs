//! One Lua state, kept for many calls.

use std::sync::Arc;

use super::data::Data;
use super::sandbox::Sandbox;
use super::{Script, Value, invalid_inputs};
use crate::analysis::Game;
use crate::solver::{Argument, Budget, Kind, Reason, Result};

/// Calls a file's functions in one Lua state, so that the file can keep what it has worked out between them.
///
/// Each call gets its own copy of the inputs, and may have its own budget. The state's memory counts against that
/// budget only during the call. The calls of a problem's keys are in `problem.rs`.
pub(crate) struct Session {
    script: Arc<Script>,
    sandbox: Option<Sandbox>,
}

impl Session {
    pub(super) fn new(script: Arc<Script>) -> Self {
        Self { script, sandbox: None }
    }

    pub(crate) fn script(&self) -> &Arc<Script> {
        &self.script
    }

    /// Whether `valid` accepts inputs that are within their ranges.
    pub(crate) fn is_valid(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<bool> {
        if !self.script.has("valid") {
            return Ok(true);
        }
        self.with_sandbox(budget, |sandbox, budget| is_valid(sandbox, inputs, budget))
    }

    /// Refuses inputs that are outside their ranges or not `valid`, as [`Reason::InvalidOption`].
    pub(crate) fn check(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<()> {
        self.script.check_ranges(inputs)?;
        if self.is_valid(inputs, budget)? {
            return Ok(());
        }
        let source = &self.script.source;
        Err(invalid_inputs(format!(
            "these inputs are no legal start; give some that `valid` accepts at {}, such as {}",
            source.place(source.line_of_key("valid")),
            self.script.write_inputs(&self.script.example)
        )))
    }

    /// Checks the inputs and makes their game.
    pub(crate) fn game(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<Game> {
        self.check(inputs, budget)?;
        self.unchecked_game(inputs, budget)
    }

    /// The game of inputs that have the declared shapes, whatever their ranges.
    ///
    /// A file with rules of its own is searched whole, in a new Lua state, and that memory stays reserved in `budget`.
    pub(crate) fn unchecked_game(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<Game> {
        if !self.script.has("game") {
            return self.script.game_of(&self.script.search(inputs, budget)?, inputs, budget);
        }
        let (ruleset, row) = self.one_built_in_game(inputs, budget)?;
        Game::with_rules(ruleset, row).map_err(|error| match error.reason() {
            Reason::RowTooLong | Reason::ValuesTooLarge => error.moved_to(Argument::Row(Kind::Scripted)),
            _ => self.script.source.fault_at_key("game", &format!("`game` returns no game: {error}")),
        })
    }

    /// A call that fails may have stopped halfway through changing the file's tables, so its state is not kept.
    pub(super) fn with_sandbox<T>(
        &mut self,
        budget: &mut Budget,
        work: impl FnOnce(&mut Sandbox, &mut Budget) -> Result<T>,
    ) -> Result<T> {
        budget.scoped(|budget| {
            let mut sandbox = match self.sandbox.take() {
                Some(sandbox) => sandbox,
                None => Sandbox::open(&self.script.source, budget)?,
            };
            let result = work(&mut sandbox, budget)?;
            sandbox.set_reserved_bytes(0);
            self.sandbox = Some(sandbox);
            Ok(result)
        })
    }
}

pub(super) fn is_valid(sandbox: &mut Sandbox, inputs: &[Value], budget: &mut Budget) -> Result<bool> {
    sandbox.set_inputs(inputs, budget)?;
    sandbox.call("valid", None, budget, |[answer]| match answer {
        Data::Boolean(answer) => Ok(answer),
        Data::Nil => Ok(false),
        other => Err(other.misfit("true or false")),
    })
}
