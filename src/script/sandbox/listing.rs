//! The two calls between Rust and Lua that a search makes for every position and move, on Lua's own stack.
//!
//! `mlua` gives each value that crosses a counted handle, and those took about half of a search's time. Only what is
//! plainly right is handled here. Everything else goes to the `move` of [`globals`](super::globals), which words the
//! errors.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;
use std::sync::Arc;

use mlua::{Function, Lua, Value as LuaValue, Variadic, ffi};

use super::meter::Meter;
use crate::solver::{Error, Reason};

/// Calls `function` with the position, or with its one number if it `is_pile`, and then the inputs.
pub(super) fn call(
    lua: &Lua,
    function: &LuaValue,
    position: &[i64],
    is_pile: bool,
    inputs: &[LuaValue],
) -> mlua::Result<LuaValue> {
    let length = c_int::try_from(position.len()).unwrap_or(0);
    // SAFETY: The closure runs protected, on a stack that holds these arguments and has room for two more values. It
    // owns nothing that would have to be dropped when an error jumps out of it.
    unsafe {
        lua.exec_raw((function, Variadic::from_iter(inputs)), |state| {
            if is_pile {
                ffi::lua_pushinteger(state, position[0]);
            } else {
                ffi::lua_createtable(state, length, 0);
                for (index, &number) in (1..).zip(position) {
                    ffi::lua_pushinteger(state, number);
                    ffi::lua_rawseti(state, -2, index);
                }
            }
            ffi::lua_insert(state, 2);
            ffi::lua_call(state, ffi::lua_gettop(state) - 1, 1);
        })
    }
}

/// The `move` that a file gets. `general` must own a handle of `meter`, and first report any `failed_move`.
pub(super) fn quick_move(lua: &Lua, meter: &Arc<Meter>, general: Function) -> mlua::Result<Function> {
    // SAFETY: The new function keeps `general` alive, and so the meter that it points to.
    unsafe {
        lua.exec_raw(general, |state| {
            ffi::lua_pushlightuserdata(state, Arc::as_ptr(meter).cast_mut().cast());
            ffi::lua_pushcclosure(state, add_or_pass_on, 2);
        })
    }
}

unsafe extern "C-unwind" fn add_or_pass_on(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: These are the upvalues that `quick_move` set. Nothing is left to drop when `lua_call` jumps out.
    unsafe {
        let meter = &*ffi::lua_touserdata(state, ffi::lua_upvalueindex(2)).cast::<Meter>();
        let count = ffi::lua_gettop(state);
        let is_added = catch_unwind(AssertUnwindSafe(|| add_plain_move(state, meter))).unwrap_or_else(|_| {
            meter.loan().failed_move = Some(Error::new(Reason::Internal, "a move could not be stored"));
            false
        });
        if !is_added {
            ffi::lua_settop(state, count);
            ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
            ffi::lua_insert(state, 1);
            ffi::lua_call(state, count, 0);
        }
    }
    0
}

/// Returns whether the arguments were a name, a list of integers and perhaps an integer, and the move was added.
///
/// # Safety
///
/// `state` is running a C function, with only its arguments on the stack. Up to two more values may be left there.
unsafe fn add_plain_move(state: *mut ffi::lua_State, meter: &Meter) -> bool {
    // SAFETY: Each value's type is checked before it is read, so none of these calls allocates or raises an error. The
    // name's bytes stay on the stack.
    unsafe {
        let integer = |index| (ffi::lua_isinteger(state, index) != 0).then(|| ffi::lua_tointeger(state, index));
        let gain = if ffi::lua_gettop(state) < 3 { Some(0) } else { integer(3) };
        let Some(gain) = gain.filter(|_| ffi::lua_type(state, 2) == ffi::LUA_TTABLE) else { return false };

        let mut digits = [0; 20];
        let name = if let Some(number) = integer(1) {
            let mut unused = &mut digits[..];
            write!(unused, "{number}").expect("an integer has at most 20 characters");
            let unused = unused.len();
            &digits[..digits.len() - unused]
        } else if ffi::lua_type(state, 1) == ffi::LUA_TSTRING {
            let mut length = 0;
            let bytes = ffi::lua_tolstring(state, 1, &raw mut length);
            slice::from_raw_parts(bytes.cast(), length)
        } else {
            return false;
        };
        let Ok(name) = str::from_utf8(name) else { return false };

        let mut loan = meter.loan();
        loan.position.clear();
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, 2) != 0 {
            let is_next = integer(-2) == Some(loan.position.len() as i64 + 1);
            let Some(number) = integer(-1).filter(|_| is_next) else { return false };
            loan.position.push(number);
            ffi::lua_pop(state, 1);
        }
        loan.failed_move = meter.add_move(&mut loan, name, gain).err();
        loan.failed_move.is_none()
    }
}
