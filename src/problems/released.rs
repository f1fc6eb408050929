//! What was released about the first 30 problems, and their files do not say.
//!
//! Those on a pile were posed as house rules on a row of ones. They still are in ListGames, and in the command line's
//! `--json` and `batch` replies.

use super::{Case, Problem};
pub(crate) use crate::script::built_in::RELEASED as NAMES;
use crate::solver::{Budget, Result};

/// Options by name and text, as the command line gives them.
pub(crate) type Options = Vec<(String, String)>;

pub(crate) fn is_released(name: &str) -> bool {
    NAMES.contains(&name)
}

/// The house rules that play a row of ones as these options of `piles` play one pile.
pub(crate) fn house_options(mut options: Options) -> Options {
    options.push(("scoring".into(), "last-move".into()));
    options
}

impl Problem {
    /// The options that `game` gives for a case, in the order of the game's own list, with a ring first.
    pub(crate) fn options(&self, case: &Case) -> Result<Options> {
        let Some(ruleset) = self.ruleset() else { return Ok(Vec::new()) };
        let mut options = self.session.borrow_mut().built_in_options(&case.inputs, &mut Budget::default())?;
        let listed = ruleset.kind().about().options;
        options.sort_by_key(|(name, _)| (name != "ring", listed.iter().position(|option| option.name == name)));
        Ok(options)
    }
}

#[cfg(feature = "cli")]
pub(crate) fn ruleset_with(kind: crate::Kind, options: &Options) -> Result<crate::Ruleset> {
    options.iter().try_fold(crate::Ruleset::new(kind), |ruleset, (name, value)| ruleset.with_option(name, value))
}
