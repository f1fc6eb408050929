//! Runs one file in a Lua state of its own, within a budget.
//!
//! A file sees only the names in [`globals`], so it cannot reach the system, catch an error or see an address. Its work
//! is counted in three places: by a hook for instructions, by the [`allocator`] for whatever makes tables and strings,
//! and by `library.lua` for the standard functions that loop in C.

mod advice;
mod allocator;
mod copy;
mod fault;
mod globals;
mod listing;
mod meter;

use std::mem;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{Function, HookTriggers, Lua, LuaOptions, MultiValue, StdLib, Table, Value as LuaValue, VmState};

use self::allocator::Metering;
use self::copy::Copier;
use self::meter::Meter;
use super::Value;
use super::data::{Data, Misfit};
use super::source::Source;
use crate::solver::{Budget, Error, Moves, Reason, Result};

const INSTRUCTIONS_PER_HOOK: u32 = 500;
const STEPS_PER_INSTRUCTION: u64 = 6;
const STEPS_TO_OPEN: u64 = 300_000;
const STEPS_PER_SOURCE_BYTE: u64 = 20;
const STEPS_PER_CALL: u64 = 300;
const STEPS_PER_NUMBER: u64 = 20;

pub(super) struct Sandbox {
    interpreter: Interpreter,
    /// What the file returned.
    keys: Table,
    /// Its `moves` or `pile_moves`.
    moves: LuaValue,
    inputs: Vec<LuaValue>,
}

struct Interpreter {
    lua: Lua,
    meter: Arc<Meter>,
    source: Arc<Source>,
    _metering: Metering,
}

impl Sandbox {
    /// Runs the file. Here and in every call, the memory that Lua adds stays reserved in `budget`.
    pub(super) fn open(source: &Arc<Source>, budget: &mut Budget) -> Result<Self> {
        Self::run_file(source, false, budget)
    }

    /// The same, but nothing is printed until [`Self::end_silence`].
    pub(super) fn open_silently(source: &Arc<Source>, budget: &mut Budget) -> Result<Self> {
        Self::run_file(source, true, budget)
    }

    pub(super) fn end_silence(&self) {
        self.interpreter.meter.loan().is_silent = false;
    }

    fn run_file(source: &Arc<Source>, is_silent: bool, budget: &mut Budget) -> Result<Self> {
        budget.spend(STEPS_TO_OPEN + STEPS_PER_SOURCE_BYTE * source.text.len() as u64)?;
        let interpreter = Interpreter::new(source)
            .map_err(|error| Error::new(Reason::Internal, format!("Lua could not be started: {error}")))?;
        interpreter.meter.loan().is_silent = is_silent;
        let (keys, moves) = interpreter
            .run(None, budget, |lua, meter| {
                let file = lua.load(&source.text).set_name(format!("={}", fault::FILE_CHUNK)).set_mode(ChunkMode::Text);
                match file.set_environment(globals::create(lua, meter, source.printing)?).call(())? {
                    LuaValue::Table(keys) => {
                        let moves = keys.raw_get::<Option<LuaValue>>("moves")?;
                        let moves = moves.map_or_else(|| keys.raw_get("pile_moves"), Ok)?;
                        Ok(Ok((keys, moves)))
                    }
                    other => Ok(Err(Copier::new(meter).data(&other)?)),
                }
            })?
            .map_err(|returned| not_keys(source, &returned))?;
        Ok(Self { interpreter, keys, moves, inputs: Vec::new() })
    }

    pub(super) fn source(&self) -> &Source {
        &self.interpreter.source
    }

    /// The file's keys in order, with their values.
    pub(super) fn keys(&self, budget: &mut Budget) -> Result<Vec<(String, Data)>> {
        let keys = LuaValue::Table(self.keys.clone());
        match self.interpreter.run(None, budget, |_, meter| Copier::new(meter).data(&keys))? {
            Data::Fields(fields) => Ok(fields),
            other => Err(not_keys(self.source(), &other)),
        }
    }

    /// What each later call gets after its own argument.
    pub(super) fn set_inputs(&mut self, inputs: &[Value], budget: &mut Budget) -> Result<()> {
        let count: usize = inputs.iter().flat_map(Value::rows).map(|row| row.len() + 1).sum();
        budget.spend(STEPS_PER_NUMBER * count as u64)?;
        self.inputs.clear();
        let copy_all = |lua: &Lua, _: &Arc<Meter>| inputs.iter().map(|value| copy::input_in(lua, value)).collect();
        self.inputs = self.interpreter.run(None, budget, copy_all)?;
        Ok(())
    }

    /// The inputs as the file's functions have left them.
    pub(super) fn inputs(&self, budget: &mut Budget) -> Result<Vec<Data>> {
        self.interpreter.run(None, budget, |_, meter| {
            let mut copier = Copier::new(meter);
            self.inputs.iter().map(|input| copier.data(input)).collect()
        })
    }

    /// Calls the function under `key`, and gives its first `N` results to `read`.
    pub(super) fn call<T, const N: usize>(
        &self,
        key: &str,
        argument: Option<&Data>,
        budget: &mut Budget,
        read: impl FnOnce([Data; N]) -> std::result::Result<T, Misfit>,
    ) -> Result<T> {
        let read = self.interpreter.run(Some(key), budget, |lua, meter| {
            let argument = argument.map(|data| copy::data_in(lua, data)).transpose()?;
            let arguments: MultiValue = argument.into_iter().chain(self.inputs.iter().cloned()).collect();
            let returned: MultiValue = self.keys.raw_get::<Function>(key)?.call(arguments)?;
            let (mut copier, mut results) = (Copier::new(meter), [const { Data::Nil }; N]);
            for (result, value) in results.iter_mut().zip(&returned) {
                *result = copier.data(value)?;
            }
            Ok(read(results))
        })?;
        read.map_err(|misfit| self.source().fault_at_key(key, &misfit.about(&format!("what `{key}` returns"))))
    }

    /// Calls `moves`, or `pile_moves` with the position's one number, and adds to `moves` what it lists.
    pub(super) fn list_moves(&self, position: &[i64], is_pile: bool, moves: &mut Moves) -> Result<()> {
        let Interpreter { lua, meter, .. } = &self.interpreter;
        moves.budget().spend(STEPS_PER_CALL + STEPS_PER_NUMBER * position.len() as u64)?;
        let swap = |moves: &mut Moves, is_listing| {
            let mut loan = meter.loan();
            mem::swap(&mut loan.moves, moves);
            loan.is_listing = is_listing;
        };
        swap(moves, true);
        let listed = listing::call(lua, &self.moves, position, is_pile, &self.inputs);
        swap(moves, false);
        let key = if is_pile { "pile_moves" } else { "moves" };
        match listed.map_err(|error| self.interpreter.explain(&error, Some(key)))? {
            LuaValue::Nil | LuaValue::Boolean(_) => Ok(()),
            // Left unsaid, returned moves would read as a game that is over, and a returned score would be lost.
            other => {
                let kind = if other.is_integer() { "number" } else { other.type_name() };
                let message =
                    format!("`{key}` returns a {kind}, which has no effect; call `move` for each move instead");
                Err(self.source().fault_at_key(key, &message))
            }
        }
    }

    /// How much of Lua's memory has been reserved.
    pub(super) fn reserved_bytes(&self) -> usize {
        self.interpreter.meter.loan().reserved_bytes
    }

    /// Says that the next budget has only this much of it reserved. It is asked for the rest once Lua grows.
    pub(super) fn set_reserved_bytes(&mut self, bytes: usize) {
        self.interpreter.meter.loan().reserved_bytes = bytes;
    }
}

fn not_keys(source: &Source, returned: &Data) -> Error {
    let misfit = returned.misfit("a table of keys, as in return { title = ... }");
    source.fault_at_key("return", &misfit.about("what the file returns"))
}

impl Interpreter {
    fn new(source: &Arc<Source>) -> mlua::Result<Self> {
        // Dropping the first handle collects all garbage. That costs nothing now, and much after a search.
        let lua = Lua::new_with(StdLib::MATH | StdLib::STRING | StdLib::TABLE, LuaOptions::new())?.clone();
        let meter = Arc::new(Meter::new(lua.used_memory()));
        let hooked = Arc::clone(&meter);
        lua.set_global_hook(HookTriggers::new().every_nth_instruction(INSTRUCTIONS_PER_HOOK), move |_, _| {
            let mut loan = hooked.loan();
            let paid = hooked.pay(&mut loan, STEPS_PER_INSTRUCTION * u64::from(INSTRUCTIONS_PER_HOOK));
            // A few instructions take far longer than their steps, so a deadline is looked at each time.
            paid.and_then(|()| loan.moves.budget().poll()).map(|()| VmState::Continue).map_err(mlua::Error::external)
        })?;
        let metering = Metering::start(&lua, Arc::clone(&meter))?;
        Ok(Self { lua, meter, source: Arc::clone(source), _metering: metering })
    }

    /// Lends `budget` to the meter for `work`, which runs the function under `key` or the file itself.
    fn run<T>(
        &self,
        key: Option<&str>,
        budget: &mut Budget,
        work: impl FnOnce(&Lua, &Arc<Meter>) -> mlua::Result<T>,
    ) -> Result<T> {
        mem::swap(self.meter.loan().moves.budget(), budget);
        let result = work(&self.lua, &self.meter);
        let paid = self.meter.pay(&mut self.meter.loan(), STEPS_PER_CALL);
        mem::swap(self.meter.loan().moves.budget(), budget);
        result.map_err(|error| self.explain(&error, key)).and_then(|value| paid.map(|()| value))
    }

    fn explain(&self, error: &mlua::Error, key: Option<&str>) -> Error {
        fault::explain(error, &self.source, key, self.meter.loan().refusal.take())
    }
}
