//! Peers that are silent, too many or rude.

use futures_util::future::join_all;
use prost::Message;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tonic::Code;

use crate::calls::{Client, assert_serves, channel, eventually, long_replay, patiently, start};
use crate::calls::{assert_ended_as, assert_refused, small, with_growing_millis};
use crate::common::{Server, certificates::Authority};
use crate::operations::healthz;
use crate::raw::Protocol;
use crate::raw::frames::{DATA, END_OF_HEADERS_AND_STREAM, Frames, GOAWAY, HEADERS};

async fn assert_all_close(server: &Server) {
    eventually("no connection is open", async || server.metric("connections_open").await == 0.0).await;
}

/// All at once, since each takes the server's eight seconds.
#[tokio::test]
async fn a_peer_that_stops_talking_or_listening_is_dropped() {
    let authority = Authority::new();
    let own = authority.issue("server");
    let (plain, tls) = (Server::start(&[]), Server::start(&["--tls-cert", &own.certificate, "--tls-key", &own.key]));
    let beginnings: [(&Server, &[u8]); 6] = [
        (&plain, b""),
        (&plain, b"PRI * HTTP/2.0\r\n"),
        (&plain, b"POST /slow HTTP/1.1\r\nHost: x\r\n"),
        (&plain, b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"),
        (&tls, b""),
        (&tls, &[0x16, 3, 1, 0, 200]),
    ];
    // These see the server's side close, and keep their own open.
    let silent = join_all(beginnings.map(async |(server, beginning)| {
        let mut socket = TcpStream::connect(&server.address).await.unwrap();
        socket.write_all(beginning).await.unwrap();
        _ = socket.read_to_end(&mut Vec::new()).await;
        assert_all_close(server).await;
    }));
    let deaf = with_growing_millis(async |millis| {
        let server = Server::start(&[&format!("--default-deadline={millis}ms")]);
        let unread = Protocol::GrpcWeb.call("Replay").timeout_millis(3_600_000).send(&server, &long_replay()).await;
        if unread.header("grpc-status").is_some() {
            return false;
        }
        assert_all_close(&server).await;
        assert_ended_as(&server, "Replay", "DEADLINE_EXCEEDED").await;
        true
    });
    patiently("each is closed", async { tokio::join!(silent, deaf) }).await;
    assert_eq!(tls.metric("failed_handshakes_total").await, 2.0);
}

#[tokio::test]
async fn at_the_cap_the_oldest_connection_makes_room_without_losing_its_call() {
    let (server, mut oldest) = start(&["--max-connections=2"]).await;
    let mut stream = oldest.replay(long_replay()).await.unwrap().into_inner();
    let mut idle = Client::new(channel(&server).await);
    assert_serves(&mut idle).await;
    assert_eq!(server.metric("connections_open").await, 2.0);

    patiently("a third is served", assert_serves(&mut Client::new(channel(&server).await))).await;
    assert!(server.metric("connections_open").await <= 2.0);
    eventually("it is logged", async || server.log().contains("--max-connections is reached")).await;
    while stream.message().await.unwrap().is_some() {}
}

#[tokio::test]
async fn a_peer_that_never_closes_its_side_makes_room() {
    let server = Server::start(&["--max-connections=1", "--default-deadline=1h"]);
    let mut frames = Frames::connect(&server).await;
    frames.call("Solve", &small().encode_to_vec()).await;
    frames.next_of(&[DATA]).await;
    frames.send(GOAWAY, 0, 0, &[0; 8]).await;
    frames.next_of(&[GOAWAY]).await;
    assert_eq!(patiently("a newcomer is served", healthz(&server)).await, 200);
}

#[tokio::test]
async fn a_call_that_needs_no_token_and_never_ends_makes_room() {
    let server = Server::start(&["--max-connections=1"]);
    for protocol in Protocol::ALL.into_iter().filter(|&protocol| protocol != Protocol::ConnectJson) {
        let mut watch = protocol.call("Replay");
        *watch.request.uri_mut() = "/grpc.health.v1.Health/Watch".parse().unwrap();
        let watch = watch.clone().send_bytes(&server, watch.body(&[])).await;
        let (status, newcomer) = patiently("both end", async { tokio::join!(watch.status(), healthz(&server)) }).await;
        assert_refused(&status, Code::Unavailable, "SERVER_BUSY");
        assert_eq!(newcomer, 200);
    }
}

#[tokio::test]
async fn a_peer_that_provokes_reset_after_reset_is_sent_away() {
    const RESET: u8 = 3;
    let server = Server::start(&[]);
    let mut frames = Frames::connect(&server).await;
    for stream in (1..4_000).step_by(2) {
        // A request with a method and nothing else.
        frames.send(HEADERS, END_OF_HEADERS_AND_STREAM, stream, &[0x83]).await;
        if frames.next_of(&[RESET, GOAWAY]).await == GOAWAY {
            return assert!(stream > 1_000, "sent away at stream {stream}");
        }
    }
    panic!("2,000 resets were tolerated");
}
