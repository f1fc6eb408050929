//! Turns a call in any protocol into gRPC, and its answer back.

use std::time::Duration;

use http::header::ALLOW;
use http::{HeaderValue, Method, StatusCode, Version};

use super::{Answer, Handler, Http, Layer, Rpc, Web};
use crate::server::Shared;
use crate::server::deadline::Deadline;
use crate::server::protocols::{Protocol, Wire, connect, grpc, grpc_web, plain_refusal, unsupported_type};
use crate::server::route::Route;

pub(super) struct Translate {
    default_deadline: Duration,
}

impl Translate {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { default_deadline: shared.settings.limits.default_deadline }
    }
}

impl Layer for Translate {
    type Takes = Web;
    type Passes = Rpc;

    async fn handle(&self, Web { http, peer }: Web, next: &impl Handler<Rpc>) -> Answer {
        if http.method() != Method::POST {
            let mut refusal = plain_refusal(StatusCode::METHOD_NOT_ALLOWED, "call a method with POST");
            refusal.headers_mut().insert(ALLOW, HeaderValue::from_static("POST"));
            return Ok(refusal);
        }
        let route = Route::of(http.uri().path());
        let Some(wire) = Wire::of(http.headers()).filter(|wire| wire.suits(route)) else {
            return Ok(unsupported_type(route));
        };
        let as_grpc = |mut http: Http| {
            let deadline = Deadline::new(grpc::timeout(http.headers()), self.default_deadline);
            grpc::compress_only_as_asked(http.headers_mut());
            next.handle(Rpc { http, peer: peer.clone(), route, wire, deadline })
        };
        Ok(match wire.protocol {
            Protocol::Grpc if http.version() != Version::HTTP_2 => plain_refusal(
                StatusCode::HTTP_VERSION_NOT_SUPPORTED,
                "gRPC needs HTTP/2; over HTTP/1.1 use Connect or gRPC-Web",
            ),
            Protocol::Grpc => grpc::respond(as_grpc(http).await, wire),
            // Boxed, so that a gRPC call's future does not carry their size.
            Protocol::GrpcWeb => Box::pin(grpc_web::translate(*http, wire, |http| as_grpc(Box::new(http)))).await,
            Protocol::Connect => Box::pin(connect::translate(*http, wire, route, |http| as_grpc(Box::new(http)))).await,
        })
    }
}
