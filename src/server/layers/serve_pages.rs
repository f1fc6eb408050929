//! Answers requests that are not calls of a method: `/healthz` and the page. They need no token.

use axum::Router;
use axum::routing::get;
use http::{Method, StatusCode};
use tonic::body::Body;
use tower::ServiceExt;

use super::{Answer, Handler, Layer, Web};
use crate::server::route::Route;
use crate::server::{Shared, page};
use crate::service::Service;

pub(super) struct ServePages(Router);

impl ServePages {
    pub(super) fn new(shared: &Shared) -> Self {
        let service = shared.service.clone();
        let page = if shared.settings.has_page { page::routes() } else { Router::new() };
        let routes = page.route("/healthz", get(async move || healthz(&service)));
        Self(routes.fallback((StatusCode::NOT_FOUND, "not found\n")))
    }
}

fn healthz(service: &Service) -> (StatusCode, &'static str) {
    if service.is_draining() { (StatusCode::SERVICE_UNAVAILABLE, "stopping\n") } else { (StatusCode::OK, "serving\n") }
}

impl Layer for ServePages {
    type Takes = Web;
    type Passes = Web;

    async fn handle(&self, request: Web, next: &impl Handler<Web>) -> Answer {
        if request.http.method() == Method::POST || Route::of(request.http.uri().path()).streams().is_some() {
            return next.handle(request).await;
        }
        let Ok(page) = Box::pin(self.0.clone().oneshot(*request.http)).await;
        Ok(page.map(Body::new))
    }
}
