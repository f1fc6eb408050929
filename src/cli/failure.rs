//! Why a command stopped: a message for people and an exit status for scripts.

use std::error::Error;
use std::io;
use std::path::Path;

use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::field_path;
use crate::solver::Argument;

/// The exit statuses, as `--help` and `docs/cli.md` list them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    /// Whoever read the output has had enough, as with `| head`.
    PipeClosed = 0,
    Other = 1,
    BadInput = 2,
    Unreachable = 3,
    Limit = 4,
    Unauthenticated = 5,
    /// `check` has found a failing case, and has printed it.
    SolutionFailed = 6,
}

impl From<Code> for Exit {
    fn from(code: Code) -> Self {
        match code {
            Code::InvalidArgument => Self::BadInput,
            Code::Unavailable => Self::Unreachable,
            // tonic reports its own timer as Cancelled, and an oversized message as OutOfRange.
            Code::ResourceExhausted | Code::DeadlineExceeded | Code::Cancelled | Code::OutOfRange => Self::Limit,
            Code::Unauthenticated | Code::PermissionDenied => Self::Unauthenticated,
            _ => Self::Other,
        }
    }
}

#[derive(Debug)]
pub(super) struct Failure {
    pub exit: Exit,
    pub message: String,
}

pub(super) type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    pub(super) fn new(exit: Exit, message: impl Into<String>) -> Self {
        Self { exit, message: message.into() }
    }

    pub(super) fn bad_input(message: impl Into<String>) -> Self {
        Self::new(Exit::BadInput, message)
    }

    pub(super) fn reading(path: &Path, error: io::Error) -> Self {
        Self::bad_input(format!("cannot read {}: {error}", path.display()))
    }

    pub(super) fn writing(path: &Path, error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::new(Exit::PipeClosed, "");
        }
        Self::new(Exit::Other, format!("cannot write {}: {error}", path.display()))
    }

    /// A refusal by the service, worded from its details.
    pub(super) fn refused(status: &Status) -> Self {
        let fault = status.get_details_bad_request().and_then(|request| request.field_violations.into_iter().next());
        let message = match fault {
            Some(fault) => about_argument(&field_path::read(&fault.field), &fault.description),
            None => status.message().to_owned(),
        };
        Self::new(status.code().into(), message)
    }
}

/// A refusal by the library reads as the service's would.
impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        Self::refused(&error.into())
    }
}

/// `message`, after what the user knows the argument as. One that no flag stands for goes unnamed.
fn about_argument(argument: &Argument, message: &str) -> String {
    let name = match argument {
        Argument::Row(_) => Some("the row".into()),
        Argument::Move(index) => Some(format!("move {}", index + 1)),
        Argument::GameOption(_, name) | Argument::PuzzleOption(_, name) => Some(flag(name)),
        Argument::Named(name) if name == "include_table" => Some("the table".into()),
        Argument::Named(name) => Some(flag(name)).filter(|flag| super::arguments::is_flag(flag)),
    };
    name.map_or_else(|| message.to_owned(), |name| format!("{name}: {message}"))
}

/// `max_take` as `--max-take`.
pub(super) fn flag(name: &str) -> String {
    format!("--{}", name.replace('_', "-"))
}

/// The innermost error, since the layers above it say little more than "transport error".
pub(super) fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
