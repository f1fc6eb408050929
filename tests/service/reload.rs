//! SIGHUP.

#![cfg(unix)]

use std::fs;

use tonic::Code;

use crate::calls::{eventually, long_replay, small};
use crate::common::Server;
use crate::common::certificates::{Authority, Credential};
use crate::raw::Protocol;
use crate::security::{can_call, start_with, token_file};

async fn reload(server: &Server, logged: &str) {
    let before = server.log().matches(logged).count();
    server.signal("HUP");
    eventually(logged, async || server.log().matches(logged).count() > before).await;
}

#[tokio::test]
async fn tokens_are_replaced_unless_the_new_are_bad_and_no_call_is_dropped() {
    let file = token_file("old");
    let server = Server::start(&["--token-file", file.path().to_str().unwrap()]);
    let call = |method, token| Protocol::Grpc.call(method).header("authorization", &format!("Bearer {token}"));
    let code = async |token| call("Solve", token).send(&server, &small()).await.status().await.code();
    let running = call("Replay", "old").send(&server, &long_replay()).await;

    fs::write(&file, "web: new").unwrap();
    reload(&server, "reloaded the tokens").await;
    assert_eq!((code("old").await, code("new").await), (Code::Unauthenticated, Code::Ok));
    for bad in ["", "newer\nnot a token"] {
        fs::write(&file, bad).unwrap();
        reload(&server, "kept the old tokens").await;
        assert_eq!((code("newer").await, code("new").await), (Code::Unauthenticated, Code::Ok));
    }
    assert_eq!(server.metric("failed_reloads_total").await, 2.0);
    assert_eq!(running.status().await.code(), Code::Ok);
}

#[tokio::test]
async fn certificates_are_replaced_unless_the_new_are_bad() {
    let (old, new) = (Authority::new(), Authority::new());
    let own = old.issue("server");
    let server = start_with(&own, &[]);
    let install = |Credential { certificate, key }| {
        fs::copy(certificate, &own.certificate).and(fs::copy(key, &own.key)).unwrap();
    };
    let trusted = async || [can_call(&server, &old, None).await, can_call(&server, &new, None).await];

    for bad in [new.issue_expired("expired"), Credential { key: new.issue("other").key, ..new.issue("mismatched") }] {
        install(bad);
        reload(&server, "kept the old certificates").await;
        assert_eq!(trusted().await, [true, false]);
    }
    install(new.issue_until("renewed", 2100));
    reload(&server, "reloaded the certificates").await;
    assert_eq!(trusted().await, [false, true]);
    assert_eq!(server.metric("certificate_expiry_timestamp_seconds").await, 4_102_444_800.0);
}
