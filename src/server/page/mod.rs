//! The page at `GET /`. Its files are built from `web/`, and it calls only the public API.

use axum::Router;
use axum::routing::get;
use http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};

/// The page's own files and server, and nothing else: no inline code, and no text turned into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

/// Each file's path, type and contents.
const FILES: [(&str, &str, &str); 5] = [
    ("/", "text/html; charset=utf-8", include_str!("built/index.html")),
    ("/page.js", "text/javascript; charset=utf-8", include_str!("built/page.js")),
    ("/page.css", "text/css; charset=utf-8", include_str!("built/page.css")),
    ("/icon.svg", "image/svg+xml", include_str!("built/icon.svg")),
    ("/licenses.txt", "text/plain; charset=utf-8", include_str!("built/licenses.txt")),
];

pub(super) fn routes() -> Router {
    FILES.into_iter().fold(Router::new(), |router, (path, content_type, contents)| {
        let headers = [
            (CONTENT_TYPE, content_type),
            (CONTENT_SECURITY_POLICY, POLICY),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (REFERRER_POLICY, "same-origin"),
            // So that an upgraded server is never met by an older page.
            (CACHE_CONTROL, "no-cache"),
        ];
        router.route(path, get((headers, contents)))
    })
}
