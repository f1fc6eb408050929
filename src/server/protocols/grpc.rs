//! gRPC's headers, which every call has once it is translated.

use std::time::Duration;

use http::{HeaderMap, HeaderName, HeaderValue, Response};
use tonic::Status;
use tonic::body::Body;
use tonic::metadata::MetadataValue;

use super::Wire;
use crate::server::codings;

pub(super) const ENCODING: HeaderName = HeaderName::from_static("grpc-encoding");
pub(super) const ACCEPT_ENCODING: HeaderName = HeaderName::from_static("grpc-accept-encoding");
const STATUS: HeaderName = HeaderName::from_static("grpc-status");
pub(super) const TIMEOUT: HeaderName = HeaderName::from_static("grpc-timeout");
const GZIP: HeaderValue = HeaderValue::from_static("gzip");
const ENCODINGS: &str = "gzip,identity";

/// Marks a response that its reader could stall: a stream, or a message too long to hand over at once.
#[derive(Clone)]
pub(in crate::server) struct LongReply;

pub(in crate::server) fn respond(answer: Result<Response<Body>, Status>, wire: Wire) -> Response<Body> {
    let mut response = answer.unwrap_or_else(Status::into_http);
    wire.label(&mut response);
    response
}

/// The opposite of [`respond`], for what tonic's services return.
pub(in crate::server) fn early_failure(mut response: Response<Body>) -> Result<Response<Body>, Status> {
    if !response.headers().contains_key(STATUS) {
        return Ok(response);
    }
    let status = response.extensions_mut().remove::<Status>().or_else(|| Status::from_header_map(response.headers()));
    status.map_or(Ok(response), Err)
}

pub(in crate::server) fn trailers(status: &Status) -> HeaderMap {
    let mut trailers = status.clone().into_http::<()>().into_parts().0.headers;
    trailers.remove(http::header::CONTENT_TYPE);
    trailers
}

pub(in crate::server) fn is_gzip(headers: &HeaderMap) -> bool {
    headers.get(ENCODING).is_some_and(|encoding| encoding.to_str().is_ok_and(codings::is_gzip))
}

/// Rewrites the request's two headers of compression in the one spelling that tonic knows.
///
/// Most clients accept gzip without being asked, and it slows small replies several times over. So
/// replies are compressed for callers who compress their requests.
pub(in crate::server) fn settle_compression(headers: &mut HeaderMap) {
    let compresses_reply = is_gzip(headers) && codings::accepts_gzip(headers, ACCEPT_ENCODING);
    headers.remove(ACCEPT_ENCODING);
    if compresses_reply {
        headers.insert(ACCEPT_ENCODING, GZIP);
    }
    if is_gzip(headers) {
        headers.insert(ENCODING, GZIP);
    } else if headers.get(ENCODING).is_some_and(|encoding| encoding.as_bytes().eq_ignore_ascii_case(b"identity")) {
        headers.remove(ENCODING);
    }
}

/// gRPC requires this of every response to a request in gzip.
pub(in crate::server) fn disclose_encodings(response: &mut HeaderMap) {
    response.insert(ACCEPT_ENCODING, HeaderValue::from_static(ENCODINGS));
}

/// For headers that [`settle_compression`] has seen.
pub(in crate::server) fn check_encoding(headers: &HeaderMap) -> Result<(), Status> {
    if !headers.contains_key(ENCODING) || is_gzip(headers) {
        return Ok(());
    }
    let mut status = Status::unimplemented("the request's compression is not supported; use gzip or identity");
    status.metadata_mut().insert("grpc-accept-encoding", MetadataValue::from_static(ENCODINGS));
    Err(status)
}

/// Digits and a unit. Anything else counts as no deadline.
pub(in crate::server) fn timeout(headers: &HeaderMap) -> Option<Duration> {
    let timeout = headers.get(TIMEOUT)?.to_str().ok()?;
    let (digits, unit) = timeout.split_at(timeout.len().checked_sub(1)?);
    let count: u64 = digits.parse().ok()?;
    match unit {
        "H" => Some(Duration::from_secs(count.saturating_mul(3600))),
        "M" => Some(Duration::from_secs(count.saturating_mul(60))),
        "S" => Some(Duration::from_secs(count)),
        "m" => Some(Duration::from_millis(count)),
        "u" => Some(Duration::from_micros(count)),
        "n" => Some(Duration::from_nanos(count)),
        _ => None,
    }
}
