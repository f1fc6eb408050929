//! `--server`: the same output as a local run, and credentials.

use std::io::Read;
use std::net::TcpListener;
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use crate::batch::request;
use crate::common::Server;
use crate::common::certificates::{Authority, self_signed_authority};
use crate::run::{assert_has, stonewise, wait};

#[test]
fn every_command_prints_the_same_through_a_server() {
    let server = Server::start(&[]);
    let one_call = [
        "solve stone-game-iii 1 2 3 -9",
        "explain take-ends 3 9 1 2 --table",
        "replay stone-game-v 7 3 4 5 6 6",
        "review take-ends 3 9 1 2 --moves L,R",
        "generate merge-left --count 3",
        "explain nim 3 4 5 --max-take 3 --table",
        "replay leetcode-1025 6 --moves 1",
        "games",
    ];
    let one_call =
        one_call.iter().flat_map(|line| ["", " --json"].map(|flag| (format!("{line}{flag}"), String::new(), 0)));
    let others = [
        ("play take-ends --seed 1 --strength 30".into(), "L\nx\nhint\nR\n".into(), 0),
        ("batch".into(), request(1) + "{}\n", 2),
        ("solve take-left 1 2 --moves 3".into(), String::new(), 2),
    ];
    for (line, input, status) in one_call.chain(others) {
        let local = stonewise(&line).feed(&input);
        assert_eq!(local.status, Some(status), "{line}");
        assert_eq!(stonewise(&line).args(&["--server", &server.url()]).feed(&input), local, "{line}");
    }
    assert_has(&stonewise(&format!("games --server {}", server.address)).text(), "split-row");
}

/// The URL of a port that is held until the tests end, and closes every connection.
fn hanging_up() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || listener.incoming().for_each(drop));
    url
}

#[test]
fn a_server_that_hangs_up_is_unreachable() {
    let url = hanging_up();
    for line in ["solve split-row 1 2", "replay split-row 1 2", "batch"] {
        stonewise(line).args(&["--server", &url]).feed(request(1)).assert_fails(3, &format!("cannot reach {url}"));
    }
}

#[test]
fn a_replay_that_a_shutdown_cuts_off_does_not_blame_tls() {
    let (mut server, folder) = (Server::start(&["--grace=0s"]), TempDir::new().unwrap());
    fs::write(folder.path().join("row"), "1 ".repeat(300_000)).unwrap();
    let line = format!("replay take-left --file row --max-take 1 --json --server {}", server.url());
    let mut replay = stonewise(&line).within(&folder).spawn();
    replay.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    server.signal("TERM");
    while server.exit_status().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    let ended = wait(replay);
    assert_eq!(ended.status, Some(3));
    assert_has(&ended.stderr, &format!("lost the connection to {} before the answer was complete", server.url()));
    assert!(!ended.stderr.contains("TLS"), "{}", ended.stderr);
}

#[test]
fn a_silent_server_is_left_at_the_timeout() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!("games --server {} --timeout 50ms", listener.local_addr().unwrap());
    stonewise(&line).end().assert_fails(4, "ran out of time");
}

#[test]
fn tls_and_client_certificates() {
    let (authority, stranger) = (Authority::new(), Authority::new());
    let (own, client, ca) = (authority.issue("server"), authority.issue("client"), &authority.certificate);
    let server = Server::start(&["--tls-cert", &own.certificate, "--tls-key", &own.key, "--tls-client-ca", ca]);
    let games = |url: &str, ca: &str| stonewise("games").args(&["--server", url, "--tls-ca", ca]);
    let identity = ["--tls-cert", &client.certificate, "--tls-key", &client.key];

    assert_has(&games(&server.tls_url(), ca).args(&identity).text(), "split-row");
    assert_has(&games(&server.address, ca).args(&identity).text(), "split-row");
    games(&server.tls_url(), &stranger.certificate).args(&identity).end().assert_fails(3, "certificate");
    games(&server.url(), ca).end().assert_fails(2, "write https://");
    games(&server.tls_url(), &client.key).end().assert_fails(2, "holds no CERTIFICATE block");
    stonewise("games").args(&["--server", &server.url()]).end().assert_fails(3, "cannot reach");
    // A server's settings in the environment are not this client's identity.
    let inherited = games(&server.tls_url(), ca).env("STONEWISE_TLS_CERT", &own.certificate);
    inherited.env("STONEWISE_TLS_KEY", &own.key).end().assert_fails(3, "cannot reach");
}

#[test]
fn a_flawed_certificate_is_explained_on_both_sides() {
    let (authority, folder) = (Authority::new(), TempDir::new().unwrap());
    let one_liner = self_signed_authority(&folder);
    for (own, trusted, explanation) in [
        (&authority.issue_expired("old"), &authority.certificate, "the certificate has expired"),
        (&one_liner, &one_liner.certificate, "basicConstraints=critical,CA:FALSE"),
    ] {
        let server = Server::start(&["--tls-cert", &own.certificate, "--tls-key", &own.key]);
        stonewise("games")
            .args(&["--server", &server.tls_url(), "--tls-ca", trusted])
            .end()
            .assert_fails(3, explanation);
        // The warning was queued before the server took its first connection.
        let began = Instant::now();
        while !server.log().contains(explanation) {
            assert!(began.elapsed().as_secs() < 30, "{}", server.log());
        }
    }
}

#[test]
fn health_succeeds_only_while_the_server_serves() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tokens"), "sesame").unwrap();
    let server = Server::start(&["--token-file", folder.path().join("tokens").to_str().unwrap()]);
    assert_eq!(stonewise("health").env("STONEWISE_LISTEN", &server.address).text(), "serving\n");
    stonewise("health").args(&["--server", &hanging_up()]).end().assert_fails(3, "cannot reach");
}

#[test]
fn tokens() {
    let folder = TempDir::new().unwrap();
    for (name, text) in
        [("right", "# for the tests\r\n\r\nsesame\r\n"), ("named", "me: sesame"), ("wrong", "barley"), ("empty", "\n")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let server = Server::start(&["--token-file", folder.path().join("right").to_str().unwrap()]);
    let games = |flags: &str| stonewise(&format!("games --server {} {flags}", server.url())).within(&folder);
    assert_has(&games("--token-file right").text(), "split-row");
    assert_has(&games("--token-file named").text(), "split-row");
    games("--token-file wrong").end().assert_fails(5, "check --token-file");
    games("").end().assert_fails(5, "needs a token");
    games("--token-file empty").end().assert_fails(2, "holds no token");
}

#[test]
fn a_bad_address_is_bad_usage() {
    let server = Server::start(&[]);
    let (other_scheme, with_path) = (format!("ftp://{}", server.address), format!("{}/path", server.url()));
    for address in ["", "http://", "a b", &other_scheme, &with_path] {
        stonewise("games").args(&["--server", address]).end().assert_fails(2, "write http://HOST:PORT");
    }
    stonewise("games --token-file token").end().assert_fails(2, "--server");
}
