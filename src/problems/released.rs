//! What was released about the first 30 problems, and their files do not say.
//!
//! Those on a pile were posed as house rules on a row of ones. They still are in ListGames, and in the command line's
//! `--json` and `batch` replies.

use super::{Case, MAX_STONES, Problem};
use crate::script::Value;
pub(crate) use crate::script::built_in::RELEASED as NAMES;
use crate::solver::{Budget, Error, Kind, Reason, Result, Ruleset, check_allocatable};

/// Options by name and text, as the command line gives them.
pub(crate) type Options = Vec<(String, String)>;

pub(crate) fn is_released(name: &str) -> bool {
    NAMES.contains(&name)
}

/// The row that a pile stands for.
pub(crate) fn ones(pile: u64) -> Result<Vec<i64>> {
    if pile <= MAX_STONES as u64 {
        return check_allocatable(pile * size_of::<i64>() as u64).map(|()| vec![1; pile as usize]);
    }
    Err(Error::new(Reason::RowTooLong, format!("the pile has {pile} stones, and the limit is {MAX_STONES}")))
}

/// The house rules that play a row of ones as these options of `piles` play one pile.
pub(crate) fn house_options(mut options: Options) -> Options {
    options.push(("scoring".into(), "last-move".into()));
    options
}

pub(super) fn ruleset_with(kind: Kind, options: &Options) -> Result<Ruleset> {
    options.iter().try_fold(Ruleset::new(kind), |ruleset, (name, value)| ruleset.with_option(name, value))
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

    /// For a released problem whose rules are the same in every input, those rules. A pile's are for a row of ones.
    pub(crate) fn released_ruleset(&self) -> Option<Ruleset> {
        if !is_released(self.name()) || self.inputs().len() > 1 {
            return None;
        }
        if !self.has_lone_piles() {
            return self.ruleset().cloned();
        }
        let options = self.options(&Case { inputs: vec![Value::Number(MAX_STONES)] }).ok()?;
        ruleset_with(Kind::HouseRules, &house_options(options)).ok()
    }
}
