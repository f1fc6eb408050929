//! The game files that a service offers by name: the operator's, and the built-in problems.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use crate::problems::{Problem, catalogue};
use crate::proto::ScriptInfo;
use crate::script::{Printing, Script};
use crate::solver::{Budget, Error, Kind, Reason, Result, Ruleset, phrase};

const MAX_NAME_BYTES: usize = 64;
const MAX_LISTED_NAMES: usize = 10;

/// By [bare name](phrase::bare_name), so that letter case and hyphens tell no two apart.
type ByName = BTreeMap<String, Hosted>;

struct Hosted {
    script: Arc<Script>,
    listed: ScriptInfo,
}

/// A call keeps the file that it found, whatever is loaded meanwhile.
#[derive(Default)]
pub(crate) struct Scripts {
    folder: Option<PathBuf>,
    hosted: RwLock<ByName>,
}

impl Scripts {
    /// Each `NAME.lua` in `folder`, as `NAME`. An error is a sentence for the operator.
    pub(crate) fn in_folder(folder: &Path) -> std::result::Result<Self, String> {
        Ok(Self { hosted: RwLock::new(read_folder(folder)?), folder: Some(folder.into()) })
    }

    /// Reads the folder again, if there is one. If any file has a fault, all stay as they were. Blocks.
    pub(crate) fn reload(&self) -> Option<std::result::Result<(), String>> {
        Some(read_folder(self.folder.as_ref()?).map(|scripts| {
            *self.hosted.write().unwrap_or_else(PoisonError::into_inner) = scripts;
        }))
    }

    /// Offers one more file, in place of any other of its name.
    #[cfg(feature = "cli")]
    pub(crate) fn host(&self, script: Arc<Script>) {
        let (name, listed) = (phrase::bare_name(script.name()), (&*script).into());
        self.hosted.write().unwrap_or_else(PoisonError::into_inner).insert(name, Hosted { script, listed });
    }

    /// The operator's files, as ListGames gives them.
    pub(crate) fn listed(&self) -> Vec<ScriptInfo> {
        self.hosted.read().unwrap_or_else(PoisonError::into_inner).values().map(|file| file.listed.clone()).collect()
    }

    /// The operator's file of this name, in any letter case, with hyphens or underscores.
    pub(crate) fn hosted(&self, name: &str) -> Option<Arc<Script>> {
        let hosted = self.hosted.read().unwrap_or_else(PoisonError::into_inner);
        hosted.get(&phrase::bare_name(shortened(name))).map(|file| Arc::clone(&file.script))
    }

    /// The operator's file of this name, or else the built-in one, which is loaded when it is first asked for.
    pub(crate) fn get(&self, name: &str) -> Option<Arc<Script>> {
        self.hosted(name).or_else(|| catalogue::script(shortened(name)))
    }

    /// As [`Scripts::get`]. The error blames `field`.
    pub(crate) fn find(&self, name: &str, field: &'static str) -> Result<Arc<Script>> {
        self.get(name).ok_or_else(|| {
            let hosted = self.hosted.read().unwrap_or_else(PoisonError::into_inner);
            let names: Vec<&str> = hosted.values().take(MAX_LISTED_NAMES).map(|file| file.script.name()).collect();
            let examples = if names.is_empty() { String::new() } else { format!(", such as {}", names.join(", ")) };
            let message =
                format!("{} is no game file here; use one that ListGames lists{examples}", phrase::quoted(name));
            Error::at(Reason::UnknownGame, field, message)
        })
    }

    /// What a request's field `problem` names.
    pub(crate) fn problem(&self, name: &str, budget: &mut Budget) -> Result<Problem> {
        let script = self.get(name).filter(|script| script.is_problem()).ok_or_else(|| {
            let message = format!("{} is no problem here; use one that ListGames lists", phrase::quoted(name));
            Error::at(Reason::UnknownGame, "problem", message)
        })?;
        Problem::new(script, budget)
    }
}

/// Longer than any file's name, so that a vast one costs nothing.
fn shortened(name: &str) -> &str {
    &name[..name.floor_char_boundary(256)]
}

impl Hosted {
    /// A problem is described here, since that runs its functions.
    fn read(path: &Path) -> Result<Self> {
        let script = Script::read(path, Printing::Nowhere)?;
        let listed = match script.is_problem() {
            true => (&Problem::new(Arc::clone(&script), &mut Budget::default())?).into(),
            false => (&*script).into(),
        };
        Ok(Self { script, listed })
    }
}

/// Hidden files are left alone, since editors and mounted volumes keep their own beside the real ones.
fn is_game_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}

fn read_folder(folder: &Path) -> std::result::Result<ByName, String> {
    let about_folder = |cause: String| format!("--games {folder:?}: {cause}");
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.map_err(|cause| about_folder(format!("{cause}; name a folder of game files")))?;
    paths.retain(|path| is_game_file(path));
    paths.sort();
    let mut scripts = ByName::new();
    for path in paths {
        let file = Hosted::read(&path).map_err(|error| about_folder(error.to_string()))?;
        let script = &file.script;
        if let Some(why) = name_fault(script.name(), &scripts) {
            return Err(about_folder(format!("{}: {why}; rename the file", script.description().source)));
        }
        scripts.insert(phrase::bare_name(script.name()), file);
    }
    Ok(scripts)
}

fn name_fault(name: &str, others: &ByName) -> Option<String> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    if !is_plain || name.len() > MAX_NAME_BYTES || !name.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        return Some(format!(
            "a name is a letter or digit, and then up to {} letters, digits and -_.",
            MAX_NAME_BYTES - 1
        ));
    }
    if let Some(other) = others.get(&phrase::bare_name(name)) {
        return Some(format!("the name is taken by {}", other.script.description().source));
    }
    let is_built_in = name.parse::<Ruleset>().is_ok()
        || phrase::is_same_name(name, Kind::Scripted.name())
        || catalogue::names().any(|problem| phrase::is_same_name(problem, name));
    is_built_in.then(|| "the name is taken by a built-in game or problem".into())
}
