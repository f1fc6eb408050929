//! What is fetched with GET: Connect's unary calls and the page's files, and what caches may do with them.

use base64::prelude::{BASE64_URL_SAFE, BASE64_URL_SAFE_NO_PAD, Engine};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use prost::Message;
use serde_json::json;
use stonewise::proto;
use tonic::Code;

use crate::calls::{assert_ended_as, assert_refused, coins, small};
use crate::common::Server;
use crate::raw::{Call, Protocol, Reply, gzip};
use crate::security::token_file;

/// They are spoken over HTTP/1.1 and HTTP/2.
const BOTH_VERSIONS: [Protocol; 2] = [Protocol::ConnectJson, Protocol::ConnectProto];

fn escaped(bytes: impl AsRef<[u8]>) -> String {
    percent_encode(bytes.as_ref(), NON_ALPHANUMERIC).to_string()
}

fn get(protocol: Protocol, method: &str, query: &str) -> Call {
    protocol.get(&format!("/stonewise.v1.AnalysisService/{method}?{query}"))
}

fn get_small(protocol: Protocol) -> Call {
    get(protocol, "Solve", &format!("encoding=json&message={}", escaped(Protocol::ConnectJson.encode(&small()))))
}

async fn fetch(server: &Server, call: Call) -> Reply {
    call.send_bytes(server, Vec::new()).await
}

#[tokio::test]
async fn every_unary_method_answers_a_get_as_it_does_a_post() {
    let server = Server::start(&[]);
    let row = json!({ "game": { "split_row": { "values": [7, 3, 4, 5, 6, 6] } } });
    for (method, request) in [
        ("Solve", row.clone()),
        ("Explain", row.clone()),
        ("Review", row.clone()),
        ("ChooseMove", row.clone()),
        ("BatchSolve", json!({ "requests": [row] })),
        ("Generate", json!({ "kind": "take_left", "length": 5, "max_value": 9 })),
        ("ListGames", json!({})),
        ("ReadGame", json!({ "name": "take-left", "row": "+1 2 3" })),
    ] {
        let posted = Protocol::ConnectJson.call(method).send_bytes(&server, request.to_string().into()).await;
        let query = format!("connect=v1&encoding=json&message={}", escaped(request.to_string()).replace("%20", "+"));
        let got = fetch(&server, get(Protocol::ConnectJson, method, &query)).await;
        assert_eq!((got.response.status().as_u16(), got.header("content-type")), (200, Some("application/json")));
        assert!(got.header("etag").is_some() && posted.header("etag").is_none(), "{method}");
        assert_eq!(got.text().await, posted.text().await);
    }
}

#[tokio::test]
async fn a_message_may_be_escaped_in_base64_or_compressed() {
    let server = Server::start(&[]);
    let request = proto::SolveRequest { game: coins(vec![-1 << 40, 1 << 20, 127, 3], None), moves: Vec::new() };
    let posted = Protocol::ConnectProto.call("Solve").send(&server, &request).await;
    let (expected, bytes) = (posted.messages::<proto::SolveResponse>().await.unwrap(), request.encode_to_vec());
    for (query, is_gzip) in [
        (format!("message={}&encoding=proto&base64=0&other", escaped(&bytes)), false),
        (format!("base64=1&encoding=proto&message={}", BASE64_URL_SAFE_NO_PAD.encode(&bytes)), false),
        (format!("base64=1&encoding=proto&message={}", escaped(BASE64_URL_SAFE.encode(&bytes))), false),
        (format!("base64=1&compression=gzip&encoding=proto&message={}", BASE64_URL_SAFE.encode(gzip(&bytes))), true),
    ] {
        let reply = fetch(&server, get(Protocol::ConnectProto, "Solve", &query)).await;
        assert_eq!((reply.header("content-type"), reply.is_gzip()), (Some("application/proto"), is_gzip), "{query}");
        assert_eq!(reply.messages::<proto::SolveResponse>().await.unwrap(), expected);
    }
}

#[tokio::test]
async fn a_failed_get_says_why_and_is_never_kept() {
    let server = Server::start(&[]);
    for (query, status, phrase) in [
        ("message=%7B%7D", 415, "json or proto"),
        ("encoding=grpc&message=", 415, "json or proto"),
        ("encoding=json", 400, "no message"),
        ("encoding=json&message=%7B%7D&message=%7B%7D", 400, "more than once"),
        ("encoding=json&message=%7B%7D&connect=v2", 400, "send v1"),
        ("encoding=proto&base64=1&message=a/b", 400, "URL-safe"),
        ("encoding=proto&message=&compression=%0A", 400, "gzip or identity"),
        ("encoding=proto&message=&compression=br", 501, "gzip or identity"),
        ("encoding=json&message=%FF", 400, "MALFORMED_REQUEST"),
        ("encoding=proto&message=&compression=gzip", 400, "UNKNOWN_GAME"),
    ] {
        let reply = fetch(&server, get(Protocol::ConnectJson, "Solve", query).header("if-none-match", "*")).await;
        assert_eq!((reply.response.status().as_u16(), reply.header("cache-control")), (status, Some("no-store")));
        assert_eq!(reply.header("etag"), None);
        assert!(reply.text().await.contains(phrase), "{query}");
    }
}

#[tokio::test]
async fn a_cache_must_ask_each_time_and_hears_whether_its_copy_is_right() {
    // The same request gets another reply from a server with other limits.
    let (server, replica, other) = (Server::start(&[]), Server::start(&[]), Server::start(&["--max-values=7"]));
    for protocol in BOTH_VERSIONS {
        let call = get(protocol, "ListGames", "encoding=json&message=%7B%7D");
        let first = fetch(&server, call.clone()).await;
        let tag = first.header("etag").unwrap();
        for (server, status) in [(&server, 304), (&replica, 304), (&other, 200)] {
            let reply = fetch(server, call.clone().header("if-none-match", &format!("\"old\", {tag}"))).await;
            assert_eq!((reply.response.status().as_u16(), reply.header("etag") == Some(tag)), (status, status == 304));
            assert_eq!(reply.header("cache-control"), Some("no-cache"));
            assert_eq!(reply.header("vary"), Some("accept-encoding, origin"));
            assert!(reply.header("date").is_some());
            assert_eq!(reply.text().await.is_empty(), status == 304);
        }
    }
}

#[tokio::test]
async fn a_long_reply_that_need_not_be_sent_counts_as_answered() {
    let server = Server::start(&[]);
    let request = json!({ "kind": "take_left", "length": 100, "max_value": 9, "count": 500 });
    let call =
        get(Protocol::ConnectJson, "Generate", &format!("encoding=json&message={}", escaped(request.to_string())));
    assert_eq!(fetch(&server, call.header("if-none-match", "*")).await.response.status(), 304);
    assert_ended_as(&server, "Generate", "OK").await;
}

#[tokio::test]
async fn with_tokens_a_reply_is_private_and_its_tag_is_no_way_in() {
    let tokens = token_file("sesame");
    let server = Server::start(&["--token-file", tokens.path().to_str().unwrap()]);
    let call = get_small(Protocol::ConnectJson);
    let reply = fetch(&server, call.clone().header("authorization", "Bearer sesame")).await;
    assert_eq!(reply.header("cache-control"), Some("private, no-cache"));
    let refusal = fetch(&server, call.header("if-none-match", reply.header("etag").unwrap())).await;
    assert_eq!(refusal.header("cache-control"), Some("no-store"));
    assert_refused(&refusal.status().await, Code::Unauthenticated, "UNAUTHENTICATED");
}

#[tokio::test]
async fn a_get_from_another_site_is_refused_even_without_an_origin() {
    let server = Server::start(&["--cors-origin=https://game.example"]);
    for protocol in BOTH_VERSIONS {
        for (name, value, status) in [
            ("sec-fetch-site", "none", 200),
            ("sec-fetch-site", "same-origin", 200),
            ("sec-fetch-site", "same-site", 403),
            ("sec-fetch-site", "cross-site", 403),
            ("origin", "https://other.example", 403),
            ("host", "localhost:8", 200),
            ("host", "game.example", 200),
            ("host", "rebound.example:8", 403),
        ] {
            let reply = fetch(&server, get_small(protocol).header(name, value)).await;
            assert_eq!(reply.response.status(), status, "{name}: {value}");
        }
        let allowed =
            get_small(protocol).header("origin", "https://game.example").header("sec-fetch-site", "cross-site");
        let reply = fetch(&server, allowed).await;
        assert_eq!(reply.response.status(), 200);
        assert_eq!(reply.header("access-control-allow-origin"), Some("https://game.example"));
        let link_to_page = protocol.get("/").header("sec-fetch-site", "cross-site");
        assert_eq!(fetch(&server, link_to_page).await.response.status(), 200);
    }
}

#[tokio::test]
async fn the_pages_files_are_tagged_and_compressed_for_those_who_accept_it() {
    let server = Server::start(&[]);
    let built = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/server/page/built");
    let mut tags = std::collections::HashSet::new();
    for (protocol, (path, file)) in BOTH_VERSIONS.into_iter().zip([("/", "index.html"), ("/page.js", "page.js")]) {
        let (call, contents) = (protocol.get(path), std::fs::read(built.join(file)).unwrap());
        for (accepted, is_gzip) in
            [("identity", false), ("br, GZip;q=0.5", true), ("*", true), ("*, gzip; q=0.0", false), ("gzipped", false)]
        {
            let reply = fetch(&server, call.clone().header("accept-encoding", accepted)).await;
            assert_eq!((reply.is_gzip(), reply.header("vary")), (is_gzip, Some("accept-encoding")), "{accepted}");
            let tag = reply.header("etag").unwrap().to_owned();
            assert!(reply.read().await.0 == [contents.clone()]);

            let again = fetch(&server, call.clone().header("if-none-match", &tag)).await;
            assert_eq!((again.response.status().as_u16(), again.header("etag")), (304, Some(&*tag)));
            tags.insert(tag);
        }
        assert_eq!(fetch(&server, call.header("if-none-match", "W/\"old\"")).await.response.status(), 200);
    }
    assert_eq!(tags.len(), 2);
}
