//! The three protocols, and which of them a request speaks.

pub(super) mod connect;
mod connect_error;
pub(super) mod connect_get;
pub(super) mod grpc;
pub(super) mod grpc_web;

use bytes::Bytes;
use http::header::{CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use http::{HeaderMap, HeaderValue, Response, StatusCode};
use tonic::body::Body;

use super::route::Route;

/// A flag and a 32-bit length, which come before each message of a stream in every protocol.
pub(super) const PREFIX_LEN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Protocol {
    Grpc,
    GrpcWeb,
    Connect,
}

impl Protocol {
    pub(super) const ALL: [Self; 3] = [Self::Grpc, Self::GrpcWeb, Self::Connect];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Grpc => "grpc",
            Self::GrpcWeb => "grpc_web",
            Self::Connect => "connect",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    Prefixed,
    /// Prefixed, and then written as text.
    Base64,
    /// The body is the one message.
    Bare,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Protobuf,
    Json,
}

/// All that a content type says.
#[derive(Clone, Copy)]
pub(super) struct Wire {
    content_type: &'static str,
    pub protocol: Protocol,
    pub framing: Framing,
    pub format: Format,
}

const WIRES: [Wire; 12] = {
    use {Format::*, Framing::*, Protocol::*};
    const fn wire(content_type: &'static str, protocol: Protocol, framing: Framing, format: Format) -> Wire {
        Wire { content_type, protocol, framing, format }
    }
    [
        wire("application/grpc", Grpc, Prefixed, Protobuf),
        wire("application/grpc+proto", Grpc, Prefixed, Protobuf),
        wire("application/grpc+json", Grpc, Prefixed, Json),
        wire("application/json", Connect, Bare, Json),
        wire("application/proto", Connect, Bare, Protobuf),
        wire("application/connect+json", Connect, Prefixed, Json),
        wire("application/connect+proto", Connect, Prefixed, Protobuf),
        wire("application/grpc-web", GrpcWeb, Prefixed, Protobuf),
        wire("application/grpc-web+proto", GrpcWeb, Prefixed, Protobuf),
        wire("application/grpc-web+json", GrpcWeb, Prefixed, Json),
        wire("application/grpc-web-text", GrpcWeb, Base64, Protobuf),
        wire("application/grpc-web-text+proto", GrpcWeb, Base64, Protobuf),
    ]
};

impl Wire {
    pub(super) fn of(headers: &HeaderMap) -> Option<Self> {
        let mut parts = headers.get(CONTENT_TYPE)?.to_str().ok()?.split(';').map(str::trim);
        let media_type = parts.next()?;
        let is_other_charset = |(name, value): (&str, &str)| {
            name.eq_ignore_ascii_case("charset") && !value.trim_matches('"').eq_ignore_ascii_case("utf-8")
        };
        let wire = WIRES.iter().find(|wire| wire.content_type.eq_ignore_ascii_case(media_type))?;
        let is_readable =
            wire.format != Format::Json || !parts.filter_map(|part| part.split_once('=')).any(is_other_charset);
        is_readable.then_some(*wire)
    }

    /// For the name that Connect's GET gives its `encoding`.
    fn of_bare_codec(name: &[u8]) -> Option<Self> {
        let has_name = |wire: &Self| wire.content_type.as_bytes().strip_prefix(b"application/") == Some(name);
        WIRES.into_iter().find(|wire| wire.framing == Framing::Bare && has_name(wire))
    }

    /// Connect has one content type for streams and another for the rest. Only our own messages have JSON.
    pub(super) fn suits(self, route: Route) -> bool {
        let Some(streams) = route.streams() else { return true };
        let suits_kind = self.protocol != Protocol::Connect || streams == (self.framing == Framing::Prefixed);
        suits_kind && (self.format == Format::Protobuf || matches!(route, Route::Analysis(_)))
    }

    fn label(self, response: &mut Response<Body>) {
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(self.content_type));
    }
}

pub(super) fn prefixed(flag: u8, message: &[u8]) -> Bytes {
    [&[flag][..], &(message.len() as u32).to_be_bytes(), message].concat().into()
}

/// 415, with the content types that the method takes.
pub(super) fn unsupported_type(route: Route) -> Response<Body> {
    let suitable: Vec<_> = WIRES.iter().filter(|wire| wire.suits(route)).map(|wire| wire.content_type).collect();
    let suitable = suitable.join(", ");
    let mut refusal =
        plain_refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, &format!("set content-type to one of {suitable}"));
    refusal
        .headers_mut()
        .extend(suitable.parse().ok().map(|types| (http::HeaderName::from_static("accept-post"), types)));
    refusal
}

/// For a request that is no call in any protocol.
pub(super) fn plain_refusal(status: StatusCode, message: &str) -> Response<Body> {
    let mut response = Response::new(Body::new(format!("{message}\n")));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
