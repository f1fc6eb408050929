//! Why a command stopped: a message for people and an exit status for scripts.

use std::error::Error;
use std::io;
use std::path::Path;

use tonic::{Code, Status};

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

    /// A refusal by the service, naming the flag where the service names a request's field.
    pub(super) fn refused(status: &Status) -> Self {
        let in_flags = status.message().split_once(": ").and_then(|(field, why)| {
            flag(field).map(|flag| if why.starts_with(&flag) { why.to_owned() } else { format!("{flag}: {why}") })
        });
        Self::new(status.code().into(), in_flags.unwrap_or_else(|| status.message().to_owned()))
    }
}

fn flag(field: &str) -> Option<String> {
    if let Some(index) = field.strip_prefix("moves[") {
        return Some(format!("move {}", u64::from(index.split_once(']')?.0.parse::<u32>().ok()?) + 1));
    }
    match field.rsplit('.').next()? {
        "values" => Some("the row".into()),
        "include_table" => Some("--table".into()),
        name if name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') => {
            Some(format!("--{}", name.replace('_', "-")))
        }
        _ => None,
    }
}

/// The innermost error, since the layers above it say little more than "transport error".
pub(super) fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
