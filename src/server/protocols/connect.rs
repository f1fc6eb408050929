//! The Connect protocol: <https://connectrpc.com/docs/protocol>.
//!
//! A stream is framed as gRPC's is, with a last message in JSON in place of trailers. A unary
//! call's bodies are bare messages, and its status is HTTP's.

use bytes::{Buf, Bytes};
use futures_util::{StreamExt, stream};
use http::header::{CONTENT_LENGTH, CONTENT_TYPE, WWW_AUTHENTICATE};
use http::{HeaderMap, HeaderValue, Request, Response, StatusCode};
use http_body::Frame;
use http_body_util::{BodyExt, BodyStream, Full, StreamBody};
use serde_json::json;
use tonic::body::Body;
use tonic::{Code, Status};

use super::connect_get::Tagged;
use super::{Framing, Wire, connect_error, grpc, prefixed};
use crate::server::route::Route;
use crate::service::status;
use crate::solver::{Error, Reason};

const END_OF_STREAM: u8 = 2;
const MAX_TIMEOUT_DIGITS: usize = 10;

/// The names of the two headers that say how messages are compressed.
struct Compression {
    used: &'static str,
    accepted: &'static str,
}

const UNARY: Compression = Compression { used: "content-encoding", accepted: "accept-encoding" };
const STREAMING: Compression = Compression { used: "connect-content-encoding", accepted: "connect-accept-encoding" };

pub(in crate::server) async fn translate<F: Future<Output = Result<Response<Body>, Status>>>(
    mut request: Request<Body>,
    wire: Wire,
    route: Route,
    as_grpc: impl FnOnce(Request<Body>) -> F,
) -> Response<Body> {
    if route.streams().is_none() {
        let unknown =
            Status::unimplemented("there is no such method; use a path like /stonewise.v1.AnalysisService/Solve");
        return unary_failure(&unknown, StatusCode::NOT_FOUND);
    }
    let compression = if wire.framing == Framing::Bare { UNARY } else { STREAMING };
    let answer = match translate_headers(request.headers_mut(), &compression) {
        Ok(()) => as_grpc(request).await,
        Err(error) => Err(error.into()),
    };
    let is_gzip = answer.as_ref().is_ok_and(|response| grpc::is_gzip(response.headers()));
    let tagged = answer.as_ref().ok().and_then(|response| response.extensions().get::<Tagged>().cloned());
    let body = answer.map(Response::into_body);

    let mut response = match wire.framing {
        Framing::Bare => unary_reply(body)
            .await
            .unwrap_or_else(|status| unary_failure(&status, connect_error::http_status(status.code()))),
        _ => Response::new(stream_reply(body)),
    };
    if response.status() == StatusCode::OK {
        wire.label(&mut response);
        if let Some(tagged) = tagged {
            response.extensions_mut().insert(tagged);
        }
        if is_gzip {
            response.headers_mut().insert(compression.used, HeaderValue::from_static("gzip"));
        }
    }
    response.headers_mut().insert(compression.accepted, HeaderValue::from_static("gzip"));
    response
}

fn translate_headers(headers: &mut HeaderMap, compression: &Compression) -> Result<(), Error> {
    let malformed = |message: &str| Error::new(Reason::MalformedRequest, message);
    if headers.get("connect-protocol-version").is_some_and(|version| version != "1") {
        return Err(malformed("connect-protocol-version is not one that this server speaks; send 1, or leave it out"));
    }
    let timeout = headers.get("connect-timeout-ms").map(|millis| {
        let digits = millis.as_bytes();
        let is_sound = (1..=MAX_TIMEOUT_DIGITS).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit);
        let timeout = HeaderValue::from_bytes(&[digits, b"m"].concat()).ok().filter(|_| is_sound);
        timeout.ok_or_else(|| malformed("connect-timeout-ms is not a number of milliseconds; use 1 to 10 digits"))
    });
    let used = headers.get(compression.used).cloned();
    // A caller who does not say accepts what it used itself.
    let accepted = headers.get(compression.accepted).cloned().or_else(|| used.clone());
    for (name, value) in
        [(grpc::TIMEOUT, timeout.transpose()?), (grpc::ENCODING, used), (grpc::ACCEPT_ENCODING, accepted)]
    {
        match value {
            Some(value) => headers.insert(name, value),
            None => headers.remove(name),
        };
    }
    Ok(())
}

/// The one message without its prefix. The first frame holds the prefix, and all of a short message.
async fn unary_reply(body: Result<Body, Status>) -> Result<Response<Body>, Status> {
    let mut body = body?;
    let first = body.frame().await.ok_or_else(status::internal)??;
    let mut start = first.into_data().map_err(|end| status_of(&end))?;
    let len = start.try_get_u8().and_then(|_flag| start.try_get_u32()).map_err(|_| status::internal())?;
    if start.len() == len as usize {
        return Ok(Response::new(Body::new(Full::new(start))));
    }
    // The status has been sent by the time a long reply is cut off, so only a broken body can tell of it.
    let rest = BodyStream::new(body).map(|frame| match frame? {
        data if data.is_data() => Ok(data),
        end if status_of(&end).code() == Code::Ok => Ok(Frame::data(Bytes::new())),
        end => Err(status_of(&end)),
    });
    let mut response = Response::new(Body::new(StreamBody::new(stream::iter([Ok(Frame::data(start))]).chain(rest))));
    response.headers_mut().insert(CONTENT_LENGTH, len.into());
    Ok(response)
}

pub(super) fn unary_failure(status: &Status, http_status: StatusCode) -> Response<Body> {
    let mut response = Response::new(Body::new(connect_error::to_json(status).to_string()));
    *response.status_mut() = http_status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    if http_status == StatusCode::UNAUTHORIZED {
        response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}

fn stream_reply(body: Result<Body, Status>) -> Body {
    match body {
        Ok(body) => {
            Body::new(body.map_frame(|frame| {
                Frame::data(frame.into_data().unwrap_or_else(|end| end_of_stream(&status_of(&end))))
            }))
        }
        Err(status) => Body::new(Full::new(end_of_stream(&status))),
    }
}

fn end_of_stream(status: &Status) -> Bytes {
    let end = if status.code() == Code::Ok { json!({}) } else { json!({ "error": connect_error::to_json(status) }) };
    prefixed(END_OF_STREAM, end.to_string().as_bytes())
}

fn status_of(trailers: &Frame<Bytes>) -> Status {
    trailers.trailers_ref().and_then(Status::from_header_map).unwrap_or_else(|| status::internal().into())
}
