//! The one error type: a stable reason, the field at fault and a message for people.

use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a request failed. The service reports the same reasons in its error details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// No known game was named.
    UnknownGame,
    /// A move breaks the rules, or follows the end of the game.
    IllegalMove,
    /// An option is out of range or does not suit the game.
    InvalidOption,
    /// The absolute values sum to more than 10^18.
    ValuesTooLarge,
    /// A total would not fit in an `i64`.
    TotalOverflow,
    /// A move was asked for in a finished game.
    GameOver,
    /// No generated row passed the filters.
    FilterUnmet,
    /// The bytes are not one valid request.
    MalformedRequest,
    /// The request has too many bytes.
    RequestTooLarge,
    /// The row is too long for this game and method.
    RowTooLong,
    /// There are too many moves, batch items or puzzles.
    ListTooLong,
    /// The reply would be too large to send.
    ReplyTooLarge,
    /// The [`Budget`](super::Budget) has too few steps.
    WorkLimit,
    /// The [`Budget`](super::Budget) has too little memory.
    MemoryLimit,
    /// The server's queue or memory is full.
    ServerBusy,
    /// The server is stopping.
    ShuttingDown,
    /// The call ran out of time.
    DeadlineExceeded,
    /// The caller gave up.
    Cancelled,
    /// The caller's credential is missing or not accepted.
    Unauthenticated,
    /// A bug.
    Internal,
}

/// A refusal. Its text names the cause and what would be accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

// Boxed, so that a `Result<i64>` in a hot loop travels in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    reason: Reason,
    field: Option<String>,
    message: String,
}

impl Error {
    #[cold]
    pub(crate) fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self(Box::new(Details { reason, field: None, message: message.into() }))
    }

    #[cold]
    pub(crate) fn at(reason: Reason, field: impl Into<String>, message: impl Into<String>) -> Self {
        Self(Box::new(Details { reason, field: Some(field.into()), message: message.into() }))
    }

    /// The stable cause.
    pub fn reason(&self) -> Reason {
        self.0.reason
    }

    /// The path of the request field at fault, such as `moves[2]`, if one is.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// The text without the field's path.
    pub(crate) fn message(&self) -> &str {
        &self.0.message
    }

    /// The same fault, for a request that has it in another field.
    pub(crate) fn moved_to(mut self, field: &str) -> Self {
        self.0.field = Some(field.into());
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(field) = self.field() {
            write!(f, "{field}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
