//! Copies values into and out of Lua.

use mlua::{Lua, Table, Value as LuaValue};

use super::meter::Meter;
use crate::script::data::Data;
use crate::script::{Input, Value};
use crate::solver::{out_of_memory, phrase};

/// No key's value lies deeper, and a table may hold itself.
const MAX_DEPTH: usize = 5;
/// A list whose last item is further on than this from its count is not taken for a list with gaps.
const MAX_GAPS: usize = 1_000;
const MIN_LONG_ROW: usize = 256;
const STEPS_PER_VALUE: u64 = 60;

pub(super) fn row_in(lua: &Lua, row: &[i64]) -> mlua::Result<Table> {
    lua.create_sequence_from(row.iter().copied())
}

pub(super) fn input_in(lua: &Lua, value: &Value) -> mlua::Result<LuaValue> {
    Ok(match value {
        Value::Number(number) => LuaValue::Integer(*number),
        Value::Row(row) => LuaValue::Table(row_in(lua, row)?),
        Value::Rows(rows) => {
            let list = lua.create_table_with_capacity(rows.len(), 0)?;
            rows.iter().try_for_each(|row| list.raw_push(row_in(lua, row)?))?;
            LuaValue::Table(list)
        }
    })
}

/// What can only come out of Lua goes in as nil.
pub(super) fn data_in(lua: &Lua, data: &Data) -> mlua::Result<LuaValue> {
    Ok(match data {
        Data::Boolean(boolean) => LuaValue::Boolean(*boolean),
        Data::Integer(integer) => LuaValue::Integer(*integer),
        Data::Float(float) => LuaValue::Number(*float),
        Data::Text(text) => LuaValue::String(lua.create_string(text)?),
        Data::List(items) => {
            let list = lua.create_table_with_capacity(items.len(), 0)?;
            items.iter().try_for_each(|item| list.raw_push(data_in(lua, item)?))?;
            LuaValue::Table(list)
        }
        Data::Fields(fields) => {
            let table = lua.create_table()?;
            fields.iter().try_for_each(|(key, value)| table.raw_set(key.as_str(), data_in(lua, value)?))?;
            LuaValue::Table(table)
        }
        Data::LongRow(row) => LuaValue::Table(row_in(lua, row)?),
        Data::Nil | Data::Function | Data::Input(_) | Data::Other(_) => LuaValue::Nil,
    })
}

/// Copies values out. A small table can hold a large one many times, so the copies count as Lua's own memory until
/// this is dropped.
pub(super) struct Copier<'a> {
    meter: &'a Meter,
    bytes: usize,
}

impl<'a> Copier<'a> {
    pub(super) fn new(meter: &'a Meter) -> Self {
        Self { meter, bytes: 0 }
    }

    pub(super) fn data(&mut self, value: &LuaValue) -> mlua::Result<Data> {
        self.copy(value, MAX_DEPTH)
    }

    fn count(&mut self, bytes: usize, steps: u64) -> mlua::Result<()> {
        self.meter.hold(bytes, steps).map_err(mlua::Error::external)?;
        self.bytes += bytes;
        Ok(())
    }

    fn copy(&mut self, value: &LuaValue, depth: usize) -> mlua::Result<Data> {
        Ok(match value {
            LuaValue::Nil => Data::Nil,
            LuaValue::Boolean(boolean) => Data::Boolean(*boolean),
            LuaValue::Integer(integer) => Data::Integer(*integer),
            LuaValue::Number(float) => Data::Float(*float),
            LuaValue::String(text) => {
                let bytes = text.as_bytes().len();
                self.count(bytes, bytes as u64)?;
                Data::Text(text.to_string_lossy())
            }
            LuaValue::Function(_) => Data::Function,
            LuaValue::Table(table) if depth > 0 => match self.long_row(table)? {
                Some(row) => Data::LongRow(row),
                None => self.table(table, depth - 1)?,
            },
            LuaValue::UserData(input) => Data::Input(Box::new(input.borrow::<Input>()?.clone())),
            other => Data::Other(format!("a {}", other.type_name())),
        })
    }

    /// `None` unless the table is long, and Lua gives it as integers in order from the key 1.
    fn long_row(&mut self, table: &Table) -> mlua::Result<Option<Vec<i64>>> {
        if table.raw_len() < MIN_LONG_ROW {
            return Ok(None);
        }
        let (mut row, mut is_plain) = (Vec::new(), true);
        table.for_each(|key: LuaValue, value: LuaValue| {
            if row.len() % MIN_LONG_ROW == 0 && is_plain {
                // A growing list has room for up to twice its items.
                self.count(2 * MIN_LONG_ROW * size_of::<i64>(), MIN_LONG_ROW as u64 * STEPS_PER_VALUE)?;
                let bytes = 2 * size_of_val(&row[..]) as u64;
                row.try_reserve(MIN_LONG_ROW).map_err(|_| mlua::Error::external(out_of_memory(bytes)))?;
            }
            match (key, value) {
                (LuaValue::Integer(key), LuaValue::Integer(number)) if is_plain && key == row.len() as i64 + 1 => {
                    row.push(number);
                }
                _ => is_plain = false,
            }
            Ok(())
        })?;
        Ok(is_plain.then_some(row))
    }

    /// Lua's order of keys differs from run to run, so nothing here may depend on it.
    fn table(&mut self, table: &Table, depth: usize) -> mlua::Result<Data> {
        let (mut items, mut fields, mut has_other_keys) = (Vec::new(), Vec::new(), false);
        table.for_each(|key: LuaValue, value: LuaValue| {
            // A growing list has room for up to twice its items, and is then copied once.
            self.count(3 * size_of::<(String, Data)>(), STEPS_PER_VALUE)?;
            match self.copy(&key, 0)? {
                Data::Integer(index) => items.push((index, self.copy(&value, depth)?)),
                Data::Text(key) => fields.push((key, self.copy(&value, depth)?)),
                _ => has_other_keys = true,
            }
            Ok(())
        })?;
        items.sort_unstable_by_key(|&(index, _)| index);
        fields.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        let mut indexes = items.iter().map(|&(index, _)| index);
        let stray = indexes.find(|&index| index < 1 || index as u64 > (items.len() + MAX_GAPS) as u64);
        Ok(match (stray, fields.first()) {
            _ if has_other_keys => Data::Other("a table with a key that is neither an integer nor a string".into()),
            (Some(index), _) => Data::Other(format!("a table with the key {index}, and lists run from 1")),
            (None, Some(_)) if items.is_empty() => Data::Fields(fields),
            (None, Some((key, _))) => {
                Data::Other(format!("a table with both unnamed items and the key {}", phrase::quoted(key)))
            }
            (None, None) => {
                let length = items.last().map_or(0, |&(index, _)| index as usize);
                self.count((length - items.len()) * size_of::<Data>(), length as u64)?;
                let mut list = vec![Data::Nil; length];
                items.into_iter().for_each(|(index, item)| list[index as usize - 1] = item);
                Data::List(list)
            }
        })
    }
}

impl Drop for Copier<'_> {
    fn drop(&mut self) {
        self.meter.let_go(self.bytes);
    }
}
