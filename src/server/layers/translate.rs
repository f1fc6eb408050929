//! Turns a call in any protocol into gRPC, and its answer back.

use std::time::Duration;

use http::header::ALLOW;
use http::{HeaderValue, Method, Response, StatusCode, Version};
use tonic::body::Body;

use super::{Answer, Handler, Http, Layer, Rpc, Web};
use crate::server::Shared;
use crate::server::deadline::Deadline;
use crate::server::protocols::{Protocol, Wire, connect, connect_get, grpc, grpc_web, plain_refusal, unsupported_type};
use crate::server::route::Route;

pub(super) struct Translate {
    default_deadline: Duration,
    /// Whether a caller needs a token or a certificate.
    is_private: bool,
}

impl Translate {
    pub(super) fn new(Shared { settings, .. }: &Shared) -> Self {
        let needs_certificate = settings.tls.as_ref().is_some_and(|tls| tls.client_ca.is_some());
        let is_private = settings.token_file.is_some() || needs_certificate;
        Self { default_deadline: settings.limits.default_deadline, is_private }
    }
}

impl Layer for Translate {
    type Takes = Web;
    type Passes = Rpc;

    async fn handle(&self, Web { http, peer }: Web, next: &impl Handler<Rpc>) -> Answer {
        let route = Route::of(http.uri().path());
        let as_grpc = |mut http: Http, wire| {
            let deadline = Deadline::new(grpc::timeout(http.headers()), self.default_deadline);
            grpc::settle_compression(http.headers_mut());
            next.handle(Rpc { http, peer: peer.clone(), route, wire, deadline })
        };
        if http.method() == Method::GET && route.takes_get() {
            let as_grpc = |http, wire| as_grpc(Box::new(http), wire);
            return Ok(Box::pin(connect_get::translate(*http, route, self.is_private, as_grpc)).await);
        }
        if http.method() != Method::POST {
            return Ok(method_not_allowed(route));
        }
        let Some(wire) = Wire::of(http.headers()).filter(|wire| wire.suits(route)) else {
            return Ok(unsupported_type(route));
        };
        let discloses_encodings = wire.protocol != Protocol::Connect && grpc::is_gzip(http.headers());
        let unboxed_as_grpc = |http| as_grpc(Box::new(http), wire);
        let mut response = match wire.protocol {
            Protocol::Grpc if http.version() != Version::HTTP_2 => plain_refusal(
                StatusCode::HTTP_VERSION_NOT_SUPPORTED,
                "gRPC needs HTTP/2; over HTTP/1.1 use Connect or gRPC-Web",
            ),
            Protocol::Grpc => grpc::respond(as_grpc(http, wire).await, wire),
            // Boxed, so that a gRPC call's future does not carry their size.
            Protocol::GrpcWeb => Box::pin(grpc_web::translate(*http, wire, unboxed_as_grpc)).await,
            Protocol::Connect => Box::pin(connect::translate(*http, wire, route, unboxed_as_grpc)).await,
        };
        if discloses_encodings {
            grpc::disclose_encodings(response.headers_mut());
        }
        Ok(response)
    }
}

fn method_not_allowed(route: Route) -> Response<Body> {
    let (allowed, in_words) = if route.takes_get() { ("GET, POST", "GET or POST") } else { ("POST", "POST") };
    let mut refusal = plain_refusal(StatusCode::METHOD_NOT_ALLOWED, &format!("call this method with {in_words}"));
    refusal.headers_mut().insert(ALLOW, HeaderValue::from_static(allowed));
    refusal
}
