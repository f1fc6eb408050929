//! Answers what is no call of a method, before any token is asked for.

use axum::Router;
use http::Method;
use tonic::body::Body;
use tower::ServiceExt;

use super::{Answer, Handler, Layer, Web};
use crate::server::route::Route;
use crate::server::{Shared, pages};

pub(super) struct ServePages(Router);

impl ServePages {
    pub(super) fn new(shared: &Shared) -> Self {
        Self(pages::routes(shared))
    }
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
