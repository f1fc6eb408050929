//! The one option: how many stones a move may take.

use std::borrow::Cow;
use std::sync::Arc;

use super::{ABOUT, TakeLeft};
use crate::solver::ruleset::parse_count;
use crate::solver::{Kind, Options, Row, Rules, phrase};

const DEFAULT_MAX_TAKE: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TakeLeftOptions {
    pub max_take: Option<u32>,
}

impl Options for TakeLeftOptions {
    fn kind(&self) -> Kind {
        Kind::TakeLeft
    }

    fn set(&mut self, _name: &str, text: &str) -> Result<(), String> {
        self.max_take = Some(parse_count(text)?);
        Ok(())
    }

    fn fault(&self) -> Option<(&'static str, String)> {
        let message = || format!("0 allows no move; use 1 or more, or leave it out for {DEFAULT_MAX_TAKE}");
        (self.max_take == Some(0)).then(|| ("max_take", message()))
    }

    fn title(&self) -> Cow<'static, str> {
        self.max_take.map_or(ABOUT.title.into(), |max_take| format!("{}, taking up to {max_take}", ABOUT.title).into())
    }

    fn rules_in_words(&self) -> Cow<'static, str> {
        let Some(max_take) = self.max_take else { return ABOUT.rules.into() };
        let counts = phrase::choices(1, max_take.max(1) as usize);
        format!(
            "Two players take turns. Each takes {counts} of the stones from the left, and scores them. The game \
             ends when no stone is left."
        )
        .into()
    }

    fn build(&self, row: Row) -> Arc<dyn Rules> {
        Arc::new(TakeLeft { row, max_take: self.max_take.unwrap_or(DEFAULT_MAX_TAKE) as usize })
    }
}
