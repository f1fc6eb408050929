mod inputs;
mod library;
mod limits;
mod mistakes;
mod problems;

use super::*;

/// A sound game of one number. A later key replaces an earlier one, so `keys`, which are on line 7, may replace any.
fn file(keys: &str) -> String {
    format!(
        "local base = {{ title = 'T', rules = 'R', inputs = {{ number('n', {{ 0, 9 }}) }}, example = {{ 3 }} }}
base.moves = function(position) if position[1] > 0 then move('one', {{ position[1] - 1 }}, 1) end end
local function with(keys) for key, value in pairs(keys) do base[key] = value or nil end return base end


return with {{
  {keys}
}}"
    )
}

fn load(keys: &str) -> Result<Arc<Script>> {
    Script::load("mine", "mine.lua", &file(keys))
}

/// The value of the file's example.
fn solve(keys: &str, budget: &mut Budget) -> Result<i64> {
    let script = load(keys)?;
    Ok(script.game(script.example(), budget)?.solve(budget)?.outcome.value)
}

/// What a function with this body returns.
fn evaluate(body: &str, budget: &mut Budget) -> Result<String> {
    let script = load(&format!("shortcut = function(n) {body} end"))?;
    Ok(script.session().shortcut(script.example(), budget)?.unwrap().to_string())
}
