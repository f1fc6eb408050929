//! gRPC-Web, by way of tonic-web: the trailers travel in the body, which may be base64.

use std::convert::Infallible;

use futures_util::FutureExt;
use http::header::{ACCEPT, CONTENT_TYPE};
use http::{HeaderValue, Request, Response};
use tonic::Status;
use tonic::body::Body;
use tonic_web::GrpcWebLayer;
use tower::{Layer, ServiceExt, service_fn};

use super::{Framing, Wire};

pub(in crate::server) async fn translate<F: Future<Output = Result<Response<Body>, Status>>>(
    mut request: Request<Body>,
    wire: Wire,
    as_grpc: impl Fn(Request<Body>) -> F,
) -> Response<Body> {
    // tonic-web knows only the plainest spellings, and answers in text only if `accept` asks for it.
    let plain = if wire.framing == Framing::Base64 { "application/grpc-web-text" } else { "application/grpc-web" };
    for name in [CONTENT_TYPE, ACCEPT] {
        request.headers_mut().insert(name, HeaderValue::from_static(plain));
    }
    let grpc = service_fn(|request| {
        as_grpc(request).map(|answer| Ok::<_, Infallible>(answer.unwrap_or_else(Status::into_http)))
    });
    let Ok(mut response) = GrpcWebLayer::new().layer(grpc).oneshot(request).await;
    wire.label(&mut response);
    response
}
