//! gRPC-Web, by way of tonic-web: the trailers travel in the body, which may be base64.
//!
//! A request in base64 is one run of it, padded only at its end. The specification describes padding between chunks
//! for replies alone.

use std::convert::Infallible;

use futures_util::FutureExt;
use http::header::{ACCEPT, CONTENT_TYPE};
use http::{HeaderValue, Request, Response};
use tonic::Status;
use tonic::body::Body;
use tonic_web::GrpcWebLayer;
use tower::{Layer, ServiceExt, service_fn};

use super::{Framing, Wire};

const BINARY: &str = "application/grpc-web";
const TEXT: &str = "application/grpc-web-text";

pub(in crate::server) async fn translate<F: Future<Output = Result<Response<Body>, Status>>>(
    mut request: Request<Body>,
    wire: Wire,
    as_grpc: impl Fn(Request<Body>) -> F,
) -> Response<Body> {
    let asks_for_text =
        request.headers().get(ACCEPT).is_some_and(|accept| accept.as_bytes().starts_with(TEXT.as_bytes()));
    let reply = if asks_for_text && wire.framing != Framing::Base64 {
        Wire { content_type: TEXT, framing: Framing::Base64, ..wire }
    } else {
        wire
    };
    // tonic-web knows only the plainest spellings, and answers in text only if `accept` asks for it.
    for (name, wire) in [(CONTENT_TYPE, wire), (ACCEPT, reply)] {
        let plain = if wire.framing == Framing::Base64 { TEXT } else { BINARY };
        request.headers_mut().insert(name, HeaderValue::from_static(plain));
    }
    let grpc = service_fn(|request| {
        as_grpc(request).map(|answer| Ok::<_, Infallible>(answer.unwrap_or_else(Status::into_http)))
    });
    let Ok(mut response) = GrpcWebLayer::new().layer(grpc).oneshot(request).await;
    reply.label(&mut response);
    response
}
