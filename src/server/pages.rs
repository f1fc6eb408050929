//! What is served beside the API, to anyone who can connect: no token is asked for.

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use http::StatusCode;

use super::{Shared, page};
use crate::service::Service;

/// Gets every request that is neither a POST nor for a method of the API.
pub(super) fn routes(shared: &Shared) -> Router {
    let service = shared.service.clone();
    let page = if shared.settings.has_page { page::routes() } else { Router::new() };
    page.route("/healthz", get(async move || healthz(&service))).fallback((StatusCode::NOT_FOUND, "not found\n"))
}

fn healthz(service: &Arc<Service>) -> (StatusCode, &'static str) {
    if service.is_draining() { (StatusCode::SERVICE_UNAVAILABLE, "stopping\n") } else { (StatusCode::OK, "serving\n") }
}
