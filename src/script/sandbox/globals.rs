//! The functions that a file gets from us: `move`, `print` and those that declare inputs.

use std::io::Write;
use std::sync::Arc;

use mlua::{Function, Lua, LuaString, MultiValue, Table, Value as LuaValue, Variadic};

use super::copy::Copier;
use super::fault::LIBRARY_CHUNK;
use super::listing;
use super::meter::Meter;
use crate::script::data::{Data, Misfit};
use crate::script::{Input, Printing, source};
use crate::solver::{Error, phrase};

/// What a move costs more when its arguments have to be copied out.
const STEPS_PER_COPIED_MOVE: u64 = 400;
/// The same wherever it goes, so that a file costs as much in a server as on the command line.
const STEPS_PER_PRINT: u64 = 5_000;

/// Each function that declares an input, with the ranges that it takes after the name.
const DECLARATIONS: [(&str, &[&str]); 3] =
    [("number", &["values"]), ("row", &["lengths", "values"]), ("rows", &["counts", "lengths", "values"])];

/// All that a file can name.
pub(super) fn create(lua: &Lua, meter: &Arc<Meter>, printing: Printing) -> mlua::Result<Table> {
    let library = lua.load(include_str!("library.lua")).set_name(format!("={LIBRARY_CHUNK}"));
    let globals: Table = library.call((spend(lua, meter)?, write_line(lua, meter, printing)?))?;
    globals.raw_set("move", listing::quick_move(lua, meter, add_move(lua, meter)?)?)?;
    for (function, range_names) in DECLARATIONS {
        let meter = Arc::clone(meter);
        let declare = lua.create_function(move |lua, arguments: MultiValue| {
            let mut copier = Copier::new(&meter);
            let arguments = arguments.iter().map(|value| copier.data(value)).collect::<mlua::Result<Vec<_>>>()?;
            lua.create_any_userdata(Input::declared(function, range_names, &arguments).map_err(fault)?)
        })?;
        globals.raw_set(function, declare)?;
    }
    Ok(globals)
}

fn fault(message: impl Into<String>) -> mlua::Error {
    mlua::Error::external(Error::in_rules(message))
}

fn spend(lua: &Lua, meter: &Arc<Meter>) -> mlua::Result<Function> {
    let meter = Arc::clone(meter);
    lua.create_function(move |_, steps: f64| meter.pay(&mut meter.loan(), steps as u64).map_err(mlua::Error::external))
}

fn write_line(lua: &Lua, meter: &Arc<Meter>, printing: Printing) -> mlua::Result<Function> {
    let meter = Arc::clone(meter);
    lua.create_function(move |_, line: LuaString| {
        let steps = STEPS_PER_PRINT + 20 * line.as_bytes().len() as u64;
        meter.pay(&mut meter.loan(), steps).map_err(mlua::Error::external)?;
        if printing == Printing::StandardError && !meter.loan().is_silent {
            let line = source::printable(&line.to_string_lossy(), &['\t', '\n']) + "\n";
            // A closed standard error is no fault of the game's.
            let _ = std::io::stderr().write_all(line.as_bytes());
        }
        Ok(())
    })
}

/// Takes the calls of `move` that [`listing`] passes on: those with a whole float in them, and those with a fault.
fn add_move(lua: &Lua, meter: &Arc<Meter>) -> mlua::Result<Function> {
    let meter = Arc::clone(meter);
    lua.create_function(move |_, (name, position, gain): (LuaValue, LuaValue, Variadic<LuaValue>)| {
        if let Some(error) = meter.loan().failed_move.take() {
            return Err(mlua::Error::external(error));
        }
        let data = |value: &LuaValue| Copier::new(&meter).data(value);
        let name = match data(&name)? {
            Data::Text(text) => text,
            other => other.integer().map(|number| number.to_string()).map_err(|_| {
                fault(other.misfit("a string or an integer, as in move(name, position, gain)").about("a move's name"))
            })?,
        };
        let misfit =
            |part: &str, misfit: Misfit| fault(misfit.about(&format!("{part} of move {}", phrase::quoted(&name))));
        let position = data(&position)?.row().map_err(|why| misfit("the position", why))?;
        let gain = match gain.first() {
            None => 0,
            // Lua reads nil past either end of a list, and a gain of 0 would hide that.
            Some(LuaValue::Nil) => {
                let wanted = "an integer or no gain at all, and check that each index runs from 1 to #list";
                return Err(misfit("the gain", Data::Nil.misfit(wanted)));
            }
            Some(other) => data(other)?.integer().map_err(|why| misfit("the gain", why))?,
        };
        let mut loan = meter.loan();
        loan.position = position;
        let paid = meter.pay(&mut loan, STEPS_PER_COPIED_MOVE);
        paid.and_then(|()| meter.add_move(&mut loan, &name, gain)).map_err(mlua::Error::external)
    })
}
