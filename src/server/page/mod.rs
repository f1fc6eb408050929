//! The page at `GET /`. Its files are built from `web/`, and it calls only the public API.

use std::io::Read;
use std::sync::{Arc, OnceLock};

use axum::Router;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use bytes::Bytes;
use flate2::{Compression, read::GzEncoder};
use http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, REFERRER_POLICY,
    VARY, X_CONTENT_TYPE_OPTIONS,
};
use http::{HeaderMap, StatusCode};

use super::codings::accepts_gzip;
use super::entity_tag::EntityTag;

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
        let tag = EntityTag::of(contents.as_bytes());
        let file = Arc::new(File { content_type, contents, tag, compressed: OnceLock::new() });
        router.route(path, get(async move |request: HeaderMap| file.respond(&request)))
    })
}

struct File {
    content_type: &'static str,
    contents: &'static str,
    tag: EntityTag,
    /// Made when it is first asked for.
    compressed: OnceLock<Bytes>,
}

impl File {
    fn respond(&self, request: &HeaderMap) -> Response {
        let headers = [
            (CONTENT_SECURITY_POLICY, POLICY),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (REFERRER_POLICY, "same-origin"),
            // So that an upgraded server is never met by an older page.
            (CACHE_CONTROL, "no-cache"),
            (VARY, "accept-encoding"),
        ];
        let content_type = [(CONTENT_TYPE, self.content_type)];
        let contents = if self.tag.is_known_to(request) {
            StatusCode::NOT_MODIFIED.into_response()
        } else if accepts_gzip(request, ACCEPT_ENCODING) {
            let compressed = self.compressed.get_or_init(|| gzip(self.contents.as_bytes())).clone();
            (content_type, [(CONTENT_ENCODING, "gzip")], compressed).into_response()
        } else {
            (content_type, self.contents).into_response()
        };
        (headers, [(ETAG, self.tag.header())], contents).into_response()
    }
}

fn gzip(contents: &[u8]) -> Bytes {
    let mut compressed = Vec::new();
    GzEncoder::new(contents, Compression::default()).read_to_end(&mut compressed).expect("a slice can be read");
    compressed.into()
}
