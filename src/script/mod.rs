//! Game files: a game's rules, and perhaps a judge's problem, stated in Lua.
//!
//! A [`Script`] is a file that has been loaded and checked. It holds no Lua state, so calls can share it. Each
//! search, and each [`Session`], runs the file anew in a [`sandbox`] of its own, which is the only part that uses
//! Lua's types. Everything else sees a file's values as [`Data`](data::Data).

#[cfg(feature = "server")]
mod answer;
pub(crate) mod built_in;
mod data;
#[cfg(feature = "server")]
mod deal;
mod game_file;
mod inputs;
mod keys;
mod problem;
#[cfg(feature = "server")]
mod reading;
mod rules;
mod sandbox;
mod session;
mod showing;
mod source;
#[cfg(all(test, feature = "server"))]
mod tests;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

pub use self::game_file::GameFile;
pub(crate) use self::inputs::{Input, Value};
use self::keys::Keys;
pub(crate) use self::problem::ProblemKeys;
#[cfg(feature = "cli")]
pub(crate) use self::reading::write_rows;
use self::sandbox::Sandbox;
pub(crate) use self::session::Session;
pub(crate) use self::source::Printing;
use self::source::Source;
#[cfg(feature = "server")]
pub(crate) use self::{answer::Answer, problem::Cases};
use crate::analysis::Game;
use crate::solver::{Argument, Budget, Description, Error, Kind, Reason, Result};

/// What a file may spend on being loaded and checked. A file that prepares tables at its top pays for them again in
/// each call.
const LOAD_STEPS: u64 = 2_000_000_000;
const LOAD_BYTES: u64 = 128 << 20;

/// A game file whose keys have been checked.
#[derive(Debug)]
pub(crate) struct Script {
    name: String,
    source: Arc<Source>,
    description: Description,
    inputs: Vec<Input>,
    example: Vec<Value>,
    problem: ProblemKeys,
    keys: BTreeSet<String>,
}

impl Script {
    /// Checks a file's text. `file_name` is for messages, and what the file prints goes nowhere.
    ///
    /// Every error has the reason [`Reason::ScriptFailed`], and names the file.
    pub(crate) fn load(name: &str, file_name: &str, text: &str) -> Result<Arc<Self>> {
        Self::from_source(name, Source::new(file_name, text.as_bytes(), Printing::Nowhere))
    }

    /// Reads and checks the file `NAME.lua`, and calls it `NAME`. Errors are as in [`Self::load`].
    pub(crate) fn read(path: &Path, printing: Printing) -> Result<Arc<Self>> {
        Self::from_source(&path.file_stem().unwrap_or_default().to_string_lossy(), Source::read(path, printing)?)
    }

    fn from_source(name: &str, source: Source) -> Result<Arc<Self>> {
        let source = Arc::new(source);
        Self::checked(name, &source, &mut Budget::new(LOAD_STEPS, LOAD_BYTES)).map_err(|error| {
            let limit = match error.reason() {
                Reason::WorkLimit => format!("{LOAD_STEPS} steps of work"),
                Reason::MemoryLimit => format!("{} MiB of memory, or too long a string", LOAD_BYTES >> 20),
                _ => return error,
            };
            source.fault(None, &format!("loading the file takes more than {limit}; look for a loop that never ends"))
        })
    }

    fn checked(name: &str, source: &Arc<Source>, budget: &mut Budget) -> Result<Arc<Self>> {
        let mut sandbox = Sandbox::open(source, budget)?;
        let mut keys = Keys::new(source, sandbox.keys(budget)?);
        let present = keys.present();
        let rules = rules::RuleKeys::read(&mut keys)?;
        let mut problem = ProblemKeys::read(&mut keys)?;
        let traps = keys.get("traps", |traps| traps.list("a list of cases like `example`", |case| Ok(case.clone())))?;
        keys.refuse_unknown()?;
        let (mut description, inputs, example) = rules.check(&keys)?;
        problem.check(&keys, &inputs)?;

        if present.contains("valid") && !session::is_valid(&mut sandbox, &example, budget)? {
            return Err(keys.fault("example", "`valid` refuses the example; give one that it accepts"));
        }
        for (case, number) in traps.unwrap_or_default().iter().zip(1..) {
            let what = format!("case {number} of `traps`");
            let values = rules::values_for(&inputs, case, &what).map_err(|message| keys.fault("traps", &message))?;
            if present.contains("valid") && !session::is_valid(&mut sandbox, &values, budget)? {
                return Err(keys.fault("traps", &format!("`valid` refuses {what}; give one that it accepts")));
            }
            problem.traps.push(values);
        }
        if present.contains("game") {
            let (ruleset, _) = problem::built_in_game(&mut sandbox, &example, budget)?;
            description.player_count = ruleset.kind().player_count();
            if !present.contains("rules") {
                description.rules = ruleset.rules().into();
            }
        }
        let source = Arc::clone(source);
        Ok(Arc::new(Self { name: name.into(), source, description, inputs, example, problem, keys: present }))
    }

    /// What requests and commands call it.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.source.text
    }

    /// Its `source` is the file's name. Its texts have no control characters.
    pub(crate) fn description(&self) -> &Description {
        &self.description
    }

    /// There is at least one.
    pub(crate) fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// A legal value for each input.
    pub(crate) fn example(&self) -> &[Value] {
        &self.example
    }

    pub(crate) fn problem(&self) -> &ProblemKeys {
        &self.problem
    }

    /// Whether the file sets this key, such as `shortcut`. It has exactly one of `moves`, `pile_moves` and `game`.
    pub(crate) fn has(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    /// Whether what it prints is seen.
    #[cfg(feature = "server")]
    pub(crate) fn prints(&self) -> bool {
        self.source.printing == Printing::StandardError
    }

    /// A Lua state for any number of calls. The file is first run when a call needs it.
    pub(crate) fn session(self: &Arc<Self>) -> Session {
        Session::new(Arc::clone(self))
    }

    /// Checks the inputs and makes their game, as [`Session::game`] does.
    pub(crate) fn game(self: &Arc<Self>, inputs: &[Value], budget: &mut Budget) -> Result<Game> {
        self.session().game(inputs, budget)
    }
}

/// A fault in a caller's inputs, as opposed to one in the file.
fn invalid_inputs(message: impl Into<String>) -> Error {
    Error::at(Reason::InvalidOption, Argument::Row(Kind::Scripted), message)
}

/// Adds where in the game a fault in the file was met.
fn placed(error: Error, position: &str) -> Error {
    if error.reason() != Reason::ScriptFailed {
        return error;
    }
    Error::in_rules(format!("{} (at {position})", error.message()))
}
