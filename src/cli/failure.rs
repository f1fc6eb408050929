//! Why a command stopped: a message for people and an exit status for scripts.

use std::error::Error;
use std::io;
use std::path::Path;

use tonic::{Code, Status};
use tonic_types::StatusExt;

use super::spelling::flag;
use crate::solver::{Argument, Kind};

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
            Code::InvalidArgument | Code::FailedPrecondition => Self::BadInput,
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
    /// The request's argument at fault, spelt as a flag. Not every argument has one.
    possible_flag: Option<String>,
}

pub(super) type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    pub(super) fn new(exit: Exit, message: impl Into<String>) -> Self {
        Self { exit, message: message.into(), possible_flag: None }
    }

    pub(super) fn bad_input(message: impl Into<String>) -> Self {
        Self::new(Exit::BadInput, message)
    }

    pub(super) fn reading(path: &Path, error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::OutOfMemory {
            let advice = "give a shorter input, or give the process more memory";
            return Self::new(
                Exit::Limit,
                format!("the system refused the memory to read {}; {advice}", path.display()),
            );
        }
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
        let exit = status.code().into();
        match fault {
            Some(fault) => Self::about(exit, &argument_at(&fault.field), &fault.description),
            None => Self::new(exit, status.message()),
        }
    }

    /// `message`, after what the user knows the argument as.
    fn about(exit: Exit, argument: &Argument, message: &str) -> Self {
        let name = match argument {
            Argument::Row(Kind::Scripted) => "the inputs".into(),
            Argument::Row(Kind::Piles) => "the piles".into(),
            Argument::Row(_) => "the row".into(),
            Argument::Move(index) => format!("move {}", index + 1),
            Argument::GameOption(_, name) | Argument::PuzzleOption(_, name) => flag(name),
            Argument::Named(name) if name == "include_table" => "the table".into(),
            Argument::Named(name) => return Self { possible_flag: Some(flag(name)), ..Self::new(exit, message) },
        };
        Self::new(exit, format!("{name}: {message}"))
    }

    /// The message, after the flag at fault if `is_flag` knows it.
    pub(super) fn in_words(&self, is_flag: fn(&str) -> bool) -> String {
        match &self.possible_flag {
            Some(flag) if is_flag(flag) => format!("{flag}: {}", self.message),
            _ => self.message.clone(),
        }
    }
}

/// A refusal by the library reads as the service's would.
impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        let exit = Status::from(error.clone()).code().into();
        match error.argument() {
            Some(argument) => Self::about(exit, argument, error.message()),
            None => Self::new(exit, error.message()),
        }
    }
}

/// The innermost error, since the layers above it say little more than "transport error".
pub(super) fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

/// The argument that the path of a request's field stands for.
fn argument_at(path: &str) -> Argument {
    let index = path.strip_prefix("moves[").and_then(|rest| rest.strip_suffix(']')?.parse::<u32>().ok());
    let of_games = Kind::ALL.iter().flat_map(|&kind| {
        let names = kind.about().options.iter().map(|option| option.name);
        let options =
            names.flat_map(move |name| [Argument::GameOption(kind, name), Argument::PuzzleOption(kind, name)]);
        options.chain([Argument::Row(kind)])
    });
    let mut known =
        of_games.chain([Argument::Row(Kind::Scripted)]).chain(index.map(|index| Argument::Move(index as usize)));
    known.find(|argument| argument.field_path() == path).unwrap_or_else(|| path.to_owned().into())
}
