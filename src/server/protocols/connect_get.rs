//! Connect's GET: a unary call whose message is in the query, and whose reply a cache may keep.
//!
//! The query has `encoding` (`json` or `proto`) and the percent-encoded `message`. `base64=1` says that the message is
//! in URL-safe base64, as protobuf and gzip should be. `compression` and `connect=v1` may be left out.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use bytes::Bytes;
use http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_LENGTH, ETAG, VARY, X_CONTENT_TYPE_OPTIONS};
use http::{HeaderMap, HeaderValue, Request, Response, StatusCode};
use http_body_util::Full;
use percent_encoding::percent_decode_str;
use tonic::Status;
use tonic::body::Body;

use super::{Wire, connect, plain_refusal};
use crate::server::entity_tag::EntityTag;
use crate::server::route::Route;
use crate::solver::{Error, Reason, Result};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// In a request's extensions, asks the method to tag its reply. It holds the request's headers.
#[derive(Clone)]
pub(in crate::server) struct TagWanted(HeaderMap);

/// In a response's extensions.
#[derive(Clone)]
pub(in crate::server) struct Tagged {
    tag: EntityTag,
    /// The caller has this reply already, so it need not be sent.
    pub is_known: bool,
}

impl TagWanted {
    pub(in crate::server) fn tag(&self, reply: &[u8]) -> Tagged {
        let tag = EntityTag::of(reply);
        Tagged { is_known: tag.is_known_to(&self.0), tag }
    }
}

/// `is_private` says that not everyone may call, so that a shared cache must not keep the reply.
pub(in crate::server) async fn translate<F: Future<Output = std::result::Result<Response<Body>, Status>>>(
    mut request: Request<Body>,
    route: Route,
    is_private: bool,
    as_grpc: impl FnOnce(Request<Body>, Wire) -> F,
) -> Response<Body> {
    let mut response = match move_query_to_body(&mut request) {
        Ok(Some(wire)) => connect::translate(request, wire, route, |request| as_grpc(request, wire)).await,
        Ok(None) => plain_refusal(
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "set encoding to json or proto, as in ?encoding=json&message={}; or call the method with POST",
        ),
        Err(error) => connect::unary_failure(&error.into(), StatusCode::BAD_REQUEST),
    };
    let tagged = response.extensions_mut().remove::<Tagged>();
    if tagged.as_ref().is_some_and(|tagged| tagged.is_known) {
        response = Response::default();
        *response.status_mut() = StatusCode::NOT_MODIFIED;
    }
    // A reload or an upgrade can change a reply and withdraw a token at any moment, so a cache must always ask.
    let policy = match &tagged {
        None => "no-store",
        Some(_) if is_private => "private, no-cache",
        Some(_) => "no-cache",
    };
    let headers = response.headers_mut();
    headers.extend(tagged.map(|tagged| (ETAG, tagged.tag.header())));
    for (name, value) in
        [(CACHE_CONTROL, policy), (VARY, "accept-encoding, origin"), (X_CONTENT_TYPE_OPTIONS, "nosniff")]
    {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Makes the request what a POST would have been. `None` if it names no encoding that is served.
fn move_query_to_body(request: &mut Request<Body>) -> Result<Option<Wire>> {
    let query = request.uri().query().unwrap_or_default();
    let Some(wire) = parameter(query, "encoding")?.and_then(|name| Wire::of_bare_codec(&name)) else { return Ok(None) };
    if parameter(query, "connect")?.is_some_and(|version| version != b"v1") {
        return Err(malformed("connect is not a version that this server speaks; send v1, or leave it out"));
    }
    let message = parameter(query, "message")?;
    let mut message = message.ok_or_else(|| malformed("the query has no message; add one, as in &message={}"))?;
    if parameter(query, "base64")?.is_some_and(|flag| flag == b"1") {
        let not_base64 = |_| malformed("message is not URL-safe base64; write - and _ in place of + and /");
        message = BASE64.decode(message).map_err(not_base64)?;
    }
    let compression = parameter(query, "compression")?.filter(|name| !name.is_empty());
    let compression = compression.map(HeaderValue::try_from).transpose();
    let compression = compression.map_err(|_| malformed("compression is not a name; use gzip or identity"))?;

    let tag_wanted = TagWanted(request.headers().clone());
    request.extensions_mut().insert(tag_wanted);
    let headers = request.headers_mut();
    headers.insert(CONTENT_ENCODING, compression.unwrap_or(HeaderValue::from_static("identity")));
    headers.insert(CONTENT_LENGTH, message.len().into());
    *request.body_mut() = Body::new(Full::new(Bytes::from(message)));
    Ok(Some(wire))
}

/// As bytes, since a form's parser would replace whatever is not UTF-8.
fn parameter(query: &str, name: &str) -> Result<Option<Vec<u8>>> {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let mut values = pairs.filter(|&(key, _)| percent_decode_str(key).eq(name.bytes())).map(|(_, value)| value);
    match (values.next(), values.next()) {
        (value, None) => Ok(value.map(|value| percent_decode_str(&value.replace('+', " ")).collect())),
        _ => Err(malformed(format!("the query has {name} more than once; give it once"))),
    }
}

fn malformed(message: impl Into<String>) -> Error {
    Error::new(Reason::MalformedRequest, message.into())
}
