//! A file that loops or hoards ends with the budget's own reason.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::*;
use crate::solver::Supervisor;

fn reason(body: &str, budget: &mut Budget) -> Reason {
    solve(&format!("moves = function() {body} end"), budget).unwrap_err().reason()
}

#[test]
fn work_is_counted_wherever_it_is_done() {
    for body in [
        "while true do end",
        "::again:: goto again",
        "local function f() return f() end f()",
        "table.move({}, 1, 1 << 50, 1)",
        "table.move({}, 1, '1000000000000', 1)",
        "string.rep('', 1 << 50)",
        "(''):rep(1 << 50)",
        "local t = {} for i = 45, 0, -1 do t[1 << i] = 1 end table.insert(t, 1, 1) while true do end",
        "('a'):rep(40):find(('a*'):rep(20) .. 'b')",
        "('a'):rep(40):gsub(('a?'):rep(40) .. 'b', '')",
        "table.sort({ 1, 2 }, function() while true do end end)",
    ] {
        assert_eq!(reason(body, &mut Budget::new(20_000_000, 64 << 20)), Reason::WorkLimit, "{body}");
    }
}

#[test]
fn a_call_of_the_library_costs_as_much_as_its_arguments_are_long() {
    let prepare = "local s = (' '):rep(50000) local t = {} for i = 1, 50000 do t[i] = '' end";
    let steps = |call: &str| {
        let budget = &mut Budget::default();
        evaluate(&format!("{prepare} for _ = 1, 20 do local _ = {call} end return 0"), budget).unwrap();
        budget.steps_used()
    };
    let idle = steps("0");
    for call in [
        "table.concat(t)",
        "table.insert(t, 1, '')",
        "table.remove(t, 1)",
        "table.unpack(t)",
        "table.sort(t)",
        "pairs(t)",
        "s .. s",
        "s:upper()",
        "s:byte(1, -1)",
        "s:find('x', 1, true)",
        "s:match('x')",
        "('%.1s'):format(s)",
        "tonumber(s)",
    ] {
        assert!(steps(call) - idle > 20 * 20_000, "{call}");
    }
}

#[test]
fn memory_is_counted_however_it_is_taken() {
    for body in [
        "local t = {} while true do t[#t + 1] = {} end",
        "local t = {} while true do t[#t + 1] = 1 end",
        "local s = 'x' while true do s = s .. s end",
        "local s = ('x'):rep(1000):rep(1000000)",
        "local f while true do local g = f f = function() return g end end",
        "local t = {} for i = 1, 99 do t[i] = t end move('x', t)",
    ] {
        assert_eq!(reason(body, &mut Budget::new(u64::MAX, 4 << 20)), Reason::MemoryLimit, "{body}");
    }
    assert_eq!(reason("local s = 'x' while true do s = s .. s end", &mut Budget::default()), Reason::MemoryLimit);
}

#[test]
fn garbage_is_not_held_against_a_file() {
    let body = "for i = 1, 200000 do local _ = { i, i } end return 1";
    assert_eq!(evaluate(body, &mut Budget::new(u64::MAX, 256 << 10)).unwrap(), "1");
}

#[derive(Default)]
struct Watcher {
    held: AtomicU64,
    polls: AtomicU64,
}

impl Supervisor for Watcher {
    fn check(&self) -> Result<()> {
        let is_late = self.polls.fetch_add(1, Relaxed) > 2_000;
        if is_late { Err(Error::new(Reason::DeadlineExceeded, "too late")) } else { Ok(()) }
    }

    fn reserve(&self, bytes: u64) -> Result<()> {
        self.held.fetch_add(bytes, Relaxed);
        Ok(())
    }

    fn release(&self, bytes: u64) {
        self.held.fetch_sub(bytes, Relaxed);
    }
}

#[test]
fn a_supervisor_sees_luas_memory_and_can_stop_it() {
    let watcher = Arc::new(Watcher::default());
    let mut budget = Budget::default().supervised_by(watcher.clone());
    let body = "local t = {} for i = 1, 100000 do t[i] = i end while true do end";
    assert_eq!(reason(body, &mut budget), Reason::DeadlineExceeded);
    assert!((1_600_000..4_000_000).contains(&watcher.held.load(Relaxed)));
    drop(budget);
    assert_eq!(watcher.held.load(Relaxed), 0);
    let mut cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(reason("while true do end", &mut cancelled), Reason::Cancelled);
}

#[test]
fn a_budget_that_ends_anywhere_gives_its_own_reason() {
    let script = load("valid = function() return true end, start = function(n) return { n } end").unwrap();
    let reason = |budget: &mut Budget| script.game(script.example(), budget).err().map(|error| error.reason());
    let budget = &mut Budget::default();
    assert_eq!(reason(budget), None);
    for steps in (0..budget.steps_used() * 9 / 10).step_by(20_011) {
        assert_eq!(reason(&mut Budget::new(steps, u64::MAX)), Some(Reason::WorkLimit), "{steps}");
    }
    for bytes in (0..150_000).step_by(3_001) {
        assert!(matches!(reason(&mut Budget::new(u64::MAX, bytes)), None | Some(Reason::MemoryLimit)), "{bytes}");
    }
}

#[test]
fn one_search_cannot_affect_another() {
    let keys = "moves = function(p) calls = (calls or 0) + 1 math.pi = math.pi + 1
                if p[1] > 0 then move('x', { 0 }, calls + math.floor(math.pi)) end end";
    let (script, budget) = (load(keys).unwrap(), &mut Budget::default());
    let mut session = script.session();
    for _ in 0..2 {
        assert_eq!(session.game(script.example(), budget).unwrap().solve(budget).unwrap().outcome.value, 5);
    }
}

#[test]
fn a_session_cannot_hoard_across_budgets() {
    let script = load("shortcut = function() kept = { kept, ('x'):rep(100000) } return 1 end").unwrap();
    let mut session = script.session();
    let refusal = (0..30).find_map(|_| session.shortcut(script.example(), &mut Budget::new(u64::MAX, 2 << 20)).err());
    assert_eq!(refusal.map(|error| error.reason()), Some(Reason::MemoryLimit));
}
