//! Puts a [`Meter`] in front of a Lua state's allocator.
//!
//! `mlua` offers only a fixed limit. A budget must be asked as memory grows, since a server's calls share theirs, and
//! one instruction can double what a file holds.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::ptr;
use std::sync::Arc;

use mlua::{Lua, ffi};

use super::meter::Meter;

/// Meters the state until it is dropped.
pub(super) struct Metering {
    state: *mut ffi::lua_State,
    original: Arc<Original>,
    /// Keeps `state` alive.
    _lua: Lua,
}

struct Original {
    allocate: ffi::lua_Alloc,
    context: *mut c_void,
    meter: Arc<Meter>,
}

// SAFETY: The pointers belong to the state, which is `Send`. Whoever owns the state also owns this.
unsafe impl Send for Original {}
// SAFETY: It is never changed, and is read only by the thread that runs the state.
unsafe impl Sync for Original {}
// SAFETY: As for `Original`.
unsafe impl Send for Metering {}

impl Metering {
    pub(super) fn start(lua: &Lua, meter: Arc<Meter>) -> mlua::Result<Self> {
        // With any limit set, `mlua` guards each of its own calls against a refused allocation.
        lua.set_memory_limit(usize::MAX)?;
        let (mut state, mut context) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: The closure leaves the stack alone. No Lua code is running, so it is given the main thread.
        unsafe { lua.exec_raw::<()>((), |main| state = main)? };
        // SAFETY: `state` is alive, and `context` can be written.
        let allocate = unsafe { ffi::lua_getallocf(state, &raw mut context) };
        let original = Arc::new(Original { allocate, context, meter });
        // SAFETY: `metered` passes each block on to the allocator that made the earlier ones, and `drop` takes it out
        // again before `original` is freed.
        unsafe { ffi::lua_setallocf(state, metered, Arc::as_ptr(&original).cast_mut().cast()) };
        Ok(Self { state, original, _lua: lua.clone() })
    }
}

impl Drop for Metering {
    fn drop(&mut self) {
        // SAFETY: `_lua` keeps the state alive. `mlua` needs its own allocator back to close it.
        unsafe { ffi::lua_setallocf(self.state, self.original.allocate, self.original.context) };
    }
}

unsafe extern "C" fn metered(original: *mut c_void, block: *mut c_void, old: usize, new: usize) -> *mut c_void {
    // SAFETY: This is the pointer that `start` gave, and its `Metering` has not been dropped.
    let original = unsafe { &*original.cast::<Original>() };
    // For a new block, Lua gives the type of the object in place of the old size.
    let (old_bytes, is_string) = if block.is_null() { (0, old == ffi::LUA_TSTRING as usize) } else { (old, false) };
    if !original.meter.resize(old_bytes, new, is_string) {
        return ptr::null_mut();
    }
    // SAFETY: These are Lua's own arguments, with the context that goes with this allocator.
    unsafe { (original.allocate)(original.context, block, old, new) }
}
