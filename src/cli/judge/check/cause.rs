//! Why a solution failed, in words.

/// With fewer wrong answers than this, an explanation could match them by chance.
pub(super) const MIN_WRONG_ANSWERS: usize = 3;

pub(super) struct Cause {
    pub statement: String,
    /// What to do about it, or what shows it.
    pub detail: Option<String>,
}

impl Cause {
    pub(super) fn new(statement: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { statement: statement.into(), detail: Some(detail.into()) }
    }

    pub(super) fn plain(statement: impl Into<String>) -> Self {
        Self { statement: statement.into(), detail: None }
    }
}
