//! A gRPC status as Connect writes it.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use http::StatusCode;
use prost::Message;
use serde_json::{Value, json};
use tonic::{Code, Status};
use tonic_types::pb;

use crate::service::status::code_name;

pub(super) fn to_json(status: &Status) -> Value {
    let code = match status.code() {
        Code::Cancelled => "canceled".into(),
        code => code_name(code).to_ascii_lowercase(),
    };
    let details = pb::Status::decode(status.details()).unwrap_or_default().details;
    let details: Vec<Value> = details.iter().map(|detail| self::detail(&detail.type_url, &detail.value)).collect();
    json!({ "code": code, "message": status.message(), "details": details })
}

fn detail(type_url: &str, encoded: &[u8]) -> Value {
    let name = type_url.rsplit('/').next().unwrap_or_default();
    let mut detail = json!({ "type": name, "value": BASE64_STANDARD_NO_PAD.encode(encoded) });
    if let Some(readable) = readable(name, encoded) {
        detail["debug"] = readable;
    }
    detail
}

/// The detail in ProtoJSON, for a person with curl.
fn readable(name: &str, encoded: &[u8]) -> Option<Value> {
    match name {
        "google.rpc.ErrorInfo" => {
            let info = pb::ErrorInfo::decode(encoded).ok()?;
            Some(json!({ "reason": info.reason, "domain": info.domain }))
        }
        "google.rpc.BadRequest" => {
            let violations = pb::BadRequest::decode(encoded).ok()?.field_violations.into_iter();
            let violations = violations.map(|fault| json!({ "field": fault.field, "description": fault.description }));
            Some(json!({ "fieldViolations": Vec::from_iter(violations) }))
        }
        "google.rpc.RetryInfo" => {
            Some(json!({ "retryDelay": pb::RetryInfo::decode(encoded).ok()?.retry_delay?.to_string() }))
        }
        _ => None,
    }
}

pub(super) fn http_status(code: Code) -> StatusCode {
    match code {
        Code::Ok => StatusCode::OK,
        Code::Cancelled => StatusCode::from_u16(499).unwrap_or(StatusCode::REQUEST_TIMEOUT),
        Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange => StatusCode::BAD_REQUEST,
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::AlreadyExists | Code::Aborted => StatusCode::CONFLICT,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Unknown | Code::Internal | Code::DataLoss => StatusCode::INTERNAL_SERVER_ERROR,
        Code::Unimplemented => StatusCode::NOT_IMPLEMENTED,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Code::DeadlineExceeded => StatusCode::GATEWAY_TIMEOUT,
    }
}
