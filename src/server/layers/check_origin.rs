//! Keeps other sites' pages from calling the server through a visitor's browser.
//!
//! A browser names the page's site in `Origin` on every POST. Other programs send none, and pass. A GET from a page
//! may have none either, so it is judged by `Sec-Fetch-Site` and `Host`.

use std::time::Duration;

use http::header::{HOST, ORIGIN};
use http::{HeaderName, Method, StatusCode, Version};
use tower::{Layer as _, ServiceExt, service_fn};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::{Answer, Handler, Layer, Web};
use crate::server::protocols::{Protocol, Wire, plain_refusal};
use crate::server::route::Route;
use crate::server::{Origin, Shared};

/// What gRPC-Web and Connect clients read, and a browser would otherwise hide from them.
const EXPOSED: [&str; 7] = [
    "grpc-status",
    "grpc-message",
    "grpc-status-details-bin",
    "grpc-encoding",
    "grpc-accept-encoding",
    "connect-content-encoding",
    "connect-accept-encoding",
];
const PREFLIGHT_LIFETIME: Duration = Duration::from_secs(7200);
const OTHER_ORIGIN: &str = "pages of this origin may not call the server; allow it with `serve --cors-origin ORIGIN`";
const OTHER_SITE: &str = "another site may not link to a call or embed it; open the address yourself, or fetch it \
                          from a page that `serve --cors-origin ORIGIN` allows";
const OTHER_HOST: &str = "a GET to a loopback address must be for localhost or an IP address; use POST, or allow this \
                          host with `serve --cors-origin ORIGIN`";

pub(super) struct CheckOrigin {
    allowed: Vec<Origin>,
    /// Only for requests whose origin is allowed.
    cors: CorsLayer,
}

impl CheckOrigin {
    pub(super) fn new(shared: &Shared) -> Self {
        let cors = CorsLayer::new()
            .allow_origin(AllowOrigin::mirror_request())
            .allow_methods([Method::GET, Method::POST])
            .allow_headers(AllowHeaders::mirror_request())
            .allow_credentials(true)
            .allow_private_network(true)
            .expose_headers(EXPOSED.map(HeaderName::from_static))
            .max_age(PREFLIGHT_LIFETIME);
        Self { allowed: shared.settings.cors_origins.clone(), cors }
    }

    /// Why a call by GET that has no `Origin` may still come from another site's page.
    fn objection_to_get(&self, request: &Web) -> Option<&'static str> {
        if request.http.method() != Method::GET || !Route::of(request.http.uri().path()).takes_get() {
            return None;
        }
        if request.http.headers().get("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none") {
            return Some(OTHER_SITE);
        }
        let host = host(request)?;
        let is_own = format!("http://{host}").parse().is_ok_and(|origin| !may_be_rebound(&origin, request));
        (!is_own && !self.allowed.iter().any(|origin| origin.is_host(host))).then_some(OTHER_HOST)
    }
}

impl Layer for CheckOrigin {
    type Takes = Web;
    type Passes = Web;

    async fn handle(&self, request: Web, next: &impl Handler<Web>) -> Answer {
        if let Some(origin) = request.http.headers().get(ORIGIN).filter(|_| !is_native_grpc(&request)) {
            let origin = origin.to_str().ok().and_then(|origin| origin.parse::<Origin>().ok());
            if origin.as_ref().is_some_and(|origin| self.allowed.contains(origin)) {
                let Web { http, peer } = request;
                let inner = service_fn(|http| next.handle(Web { http: Box::new(http), peer: peer.clone() }));
                return Box::pin(self.cors.layer(inner).oneshot(*http)).await;
            }
            if !origin.is_some_and(|origin| is_own(&origin, &request)) {
                return Ok(plain_refusal(StatusCode::FORBIDDEN, OTHER_ORIGIN));
            }
        } else if let Some(objection) = self.objection_to_get(&request) {
            return Ok(plain_refusal(StatusCode::FORBIDDEN, objection));
        }
        next.handle(request).await
    }
}

/// A proxy that turns gRPC-Web into gRPC passes `Origin` on. A page cannot send such a request to
/// another site itself: its content type needs a preflight, and HTTP/2 needs the site's certificate.
fn is_native_grpc(request: &Web) -> bool {
    let is_grpc = Wire::of(request.http.headers()).is_some_and(|wire| wire.protocol == Protocol::Grpc);
    is_grpc && request.http.version() == Version::HTTP_2
}

fn is_own(origin: &Origin, request: &Web) -> bool {
    host(request).is_some_and(|host| origin.is_host(host)) && !may_be_rebound(origin, request)
}

fn host(request: &Web) -> Option<&str> {
    let authority = request.http.uri().authority().map(|authority| authority.as_str());
    authority.or_else(|| request.http.headers().get(HOST)?.to_str().ok())
}

/// In DNS rebinding a site points its own name at 127.0.0.1. With TLS it would lack the certificate.
fn may_be_rebound(origin: &Origin, request: &Web) -> bool {
    request.peer.is_on_loopback && !request.peer.is_encrypted && origin.is_looked_up_in_dns()
}
