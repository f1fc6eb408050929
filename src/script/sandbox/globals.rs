//! The functions that a file gets from us: `move`, `print` and those that declare inputs.

use std::io::Write;
use std::sync::Arc;

use mlua::{Function, Lua, LuaString, MultiValue, Table, Value as LuaValue, Variadic};

use super::copy::Copier;
use super::fault::LIBRARY_CHUNK;
use super::meter::Meter;
use crate::script::data::{Data, Misfit};
use crate::script::{Input, Printing, source};
use crate::solver::{Error, phrase};

const STEPS_PER_MOVE: u64 = 250;
const STEPS_PER_NUMBER: u64 = 30;
/// The same wherever it goes, so that a file costs as much in a server as on the command line.
const STEPS_PER_PRINT: u64 = 5_000;

/// Each function that declares an input, with the ranges that it takes after the name.
const DECLARATIONS: [(&str, &[&str]); 3] =
    [("number", &["values"]), ("row", &["lengths", "values"]), ("rows", &["counts", "lengths", "values"])];

/// All that a file can name.
pub(super) fn create(lua: &Lua, meter: &Arc<Meter>, printing: Printing) -> mlua::Result<Table> {
    let library = lua.load(include_str!("library.lua")).set_name(format!("={LIBRARY_CHUNK}"));
    let globals: Table = library.call((spend(lua, meter)?, write_line(lua, meter, printing)?))?;
    globals.raw_set("move", add_move(lua, meter)?)?;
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

fn add_move(lua: &Lua, meter: &Arc<Meter>) -> mlua::Result<Function> {
    let (meter, mut numbers) = (Arc::clone(meter), Vec::new());
    lua.create_function_mut(move |_, (name, position, gain): (LuaValue, LuaValue, Variadic<LuaValue>)| {
        let data = |value: &LuaValue| Copier::new(&meter).data(value);
        let name = match data(&name)? {
            Data::Text(text) => text,
            other => other.integer().map(|number| number.to_string()).map_err(|_| {
                fault(other.misfit("a string or an integer, as in move(name, position, gain)").about("a move's name"))
            })?,
        };
        let misfit =
            |part: &str, misfit: Misfit| fault(misfit.about(&format!("{part} of move {}", phrase::quoted(&name))));
        if !read_plain_list(&position, &mut numbers)? {
            numbers = data(&position)?.row().map_err(|why| misfit("the position", why))?;
        }
        let gain = match gain.first() {
            None => 0,
            Some(&LuaValue::Integer(gain)) => gain,
            // Lua reads nil past either end of a list, and a gain of 0 would hide that.
            Some(LuaValue::Nil) => {
                let wanted = "an integer or no gain at all, and check that each index runs from 1 to #list";
                return Err(misfit("the gain", Data::Nil.misfit(wanted)));
            }
            Some(other) => data(other)?.integer().map_err(|why| misfit("the gain", why))?,
        };
        let mut loan = meter.loan();
        if !loan.is_listing {
            return Err(fault("`move` is called outside `moves` and `pile_moves`; call it only from those"));
        }
        let paid = meter.pay(&mut loan, STEPS_PER_MOVE + STEPS_PER_NUMBER * numbers.len() as u64);
        paid.and_then(|()| loan.moves.add(&name, &numbers, gain)).map_err(mlua::Error::external)
    })
}

/// The quick way to read a position. Returns whether Lua gave it as integers, in order from the key 1.
fn read_plain_list(value: &LuaValue, numbers: &mut Vec<i64>) -> mlua::Result<bool> {
    let LuaValue::Table(table) = value else { return Ok(false) };
    let mut is_plain = true;
    numbers.clear();
    table.for_each(|key: LuaValue, value: LuaValue| {
        match (key, value) {
            (LuaValue::Integer(key), LuaValue::Integer(number)) if key == numbers.len() as i64 + 1 => {
                numbers.push(number)
            }
            _ => is_plain = false,
        }
        Ok(())
    })?;
    Ok(is_plain)
}
