//! The one mapping from errors to gRPC statuses.

use std::collections::HashMap;
use std::time::Duration;

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::proto::{self, ErrorReason};
use crate::solver::{Error, Reason};

const DOMAIN: &str = "stonewise";
const RETRY_DELAY: Duration = Duration::from_millis(200);

fn classify(reason: Reason) -> (Code, ErrorReason) {
    match reason {
        Reason::UnknownGame => (Code::InvalidArgument, ErrorReason::UnknownGame),
        Reason::IllegalMove => (Code::InvalidArgument, ErrorReason::IllegalMove),
        Reason::InvalidOption => (Code::InvalidArgument, ErrorReason::InvalidOption),
        Reason::ValuesTooLarge => (Code::InvalidArgument, ErrorReason::ValuesTooLarge),
        Reason::TotalOverflow => (Code::InvalidArgument, ErrorReason::TotalOverflow),
        Reason::GameOver => (Code::InvalidArgument, ErrorReason::GameOver),
        Reason::FilterUnmet => (Code::InvalidArgument, ErrorReason::FilterUnmet),
        Reason::MalformedRequest => (Code::InvalidArgument, ErrorReason::MalformedRequest),
        Reason::RequestTooLarge => (Code::ResourceExhausted, ErrorReason::RequestTooLarge),
        Reason::RowTooLong => (Code::ResourceExhausted, ErrorReason::RowTooLong),
        Reason::ListTooLong => (Code::ResourceExhausted, ErrorReason::ListTooLong),
        Reason::ReplyTooLarge => (Code::ResourceExhausted, ErrorReason::ReplyTooLarge),
        Reason::WorkLimit => (Code::ResourceExhausted, ErrorReason::WorkLimit),
        Reason::MemoryLimit => (Code::ResourceExhausted, ErrorReason::MemoryLimit),
        Reason::ServerBusy => (Code::Unavailable, ErrorReason::ServerBusy),
        Reason::ShuttingDown => (Code::Unavailable, ErrorReason::ShuttingDown),
        Reason::DeadlineExceeded => (Code::DeadlineExceeded, ErrorReason::DeadlineExceeded),
        Reason::Cancelled => (Code::Cancelled, ErrorReason::Cancelled),
        Reason::Unauthenticated => (Code::Unauthenticated, ErrorReason::Unauthenticated),
        Reason::Internal => (Code::Internal, ErrorReason::Internal),
        Reason::ScriptFailed => (Code::FailedPrecondition, ErrorReason::ScriptFailed),
    }
}

fn name(reason: ErrorReason) -> &'static str {
    reason.as_str_name().trim_start_matches("ERROR_REASON_")
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let (code, reason) = classify(error.reason());
        let mut details = ErrorDetails::with_error_info(name(reason), DOMAIN, HashMap::new());
        if let Some(field) = error.field() {
            details.add_bad_request_violation(field, error.message());
        }
        if code == Code::Unavailable {
            details.set_retry_info(Some(RETRY_DELAY));
        }
        Self::with_error_details(code, error.to_string(), details)
    }
}

impl From<Error> for proto::ItemError {
    fn from(error: Error) -> Self {
        let (code, reason) = classify(error.reason());
        Self { code: code.into(), message: error.to_string(), reason: name(reason).into() }
    }
}

/// An error of a batch item's own making; any other is passed on, to fail the whole call.
pub(crate) fn item_error(error: Error) -> Result<proto::ItemError, Error> {
    match classify(error.reason()).0 {
        Code::InvalidArgument | Code::ResourceExhausted | Code::FailedPrecondition => Ok(error.into()),
        _ => Err(error),
    }
}

pub(crate) fn internal() -> Error {
    Error::new(Reason::Internal, "the server hit a bug in this call; its log has the details")
}

pub(crate) fn cancelled() -> Error {
    Error::new(Reason::Cancelled, "the caller gave up")
}

pub(crate) fn malformed(cause: impl std::fmt::Display) -> Error {
    Error::new(Reason::MalformedRequest, format!("{cause}; send exactly one request, encoded as its content type says"))
}

pub(crate) fn request_too_large(found: impl std::fmt::Display, limit: u64) -> Error {
    Error::new(Reason::RequestTooLarge, format!("the request {found}, and the limit is {limit} bytes"))
}

/// The code's name in the gRPC specification.
pub(crate) fn code_name(code: Code) -> &'static str {
    const NAMES: [&str; 17] = [
        "OK",
        "CANCELLED",
        "UNKNOWN",
        "INVALID_ARGUMENT",
        "DEADLINE_EXCEEDED",
        "NOT_FOUND",
        "ALREADY_EXISTS",
        "PERMISSION_DENIED",
        "RESOURCE_EXHAUSTED",
        "FAILED_PRECONDITION",
        "ABORTED",
        "OUT_OF_RANGE",
        "UNIMPLEMENTED",
        "INTERNAL",
        "UNAVAILABLE",
        "DATA_LOSS",
        "UNAUTHENTICATED",
    ];
    NAMES[code as usize]
}
