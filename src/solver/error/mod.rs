//! The one error type: a stable reason, the argument at fault and a message for people.

mod field_path;

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use super::Kind;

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
    /// A game file, or [a caller's rules](crate::GameRules), has a fault.
    ScriptFailed,
}

/// The part of a question that is at fault. Each front end has its own name for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// A game's row of stones.
    Row(Kind),
    /// One of a game's options.
    GameOption(Kind, &'static str),
    /// One of the options of the game for which puzzles are asked.
    PuzzleOption(Kind, &'static str),
    /// The move with this index.
    Move(usize),
    /// One of a method's own arguments, such as `strength`.
    Named(Cow<'static, str>),
}

impl From<&'static str> for Argument {
    fn from(name: &'static str) -> Self {
        Self::Named(name.into())
    }
}

impl From<String> for Argument {
    fn from(name: String) -> Self {
        Self::Named(name.into())
    }
}

/// A refusal. Its text names the cause and what would be accepted.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

// Boxed, so that a `Result<i64>` in a hot loop travels in registers.
#[derive(Clone, Debug)]
struct Details {
    reason: Reason,
    argument: Option<Argument>,
    /// Names no field or flag, so that every front end can show it.
    message: String,
    /// The argument's path, written when it is first asked for.
    field: OnceLock<String>,
}

impl Error {
    #[cold]
    pub(crate) fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self(Box::new(Details { reason, argument: None, message: message.into(), field: OnceLock::new() }))
    }

    #[cold]
    pub(crate) fn at(reason: Reason, argument: impl Into<Argument>, message: impl Into<String>) -> Self {
        Self::new(reason, message).moved_to(argument)
    }

    /// The stable cause.
    pub fn reason(&self) -> Reason {
        self.0.reason
    }

    pub(crate) fn argument(&self) -> Option<&Argument> {
        self.0.argument.as_ref()
    }

    /// The path of the request field at fault, such as `moves[2]`, if one is.
    pub fn field(&self) -> Option<&str> {
        self.argument().map(|argument| self.0.field.get_or_init(|| argument.field_path()).as_str())
    }

    /// The cause and the way out, without the argument's name.
    pub(crate) fn message(&self) -> &str {
        &self.0.message
    }

    /// The same fault, blamed on another argument.
    pub(crate) fn moved_to(mut self, argument: impl Into<Argument>) -> Self {
        (self.0.argument, self.0.field) = (Some(argument.into()), OnceLock::new());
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

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        (self.reason(), self.argument(), self.message()) == (other.reason(), other.argument(), other.message())
    }
}

impl Eq for Error {}
