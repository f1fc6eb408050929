//! Peers that are silent, too many or rude.

use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::calls::{Client, assert_serves, channel, eventually, long_replay, patiently, start};
use crate::common::{Server, certificates::Authority};
use crate::raw::Protocol;
use crate::raw::frames::{END_OF_HEADERS_AND_STREAM, Frames, GOAWAY, HEADERS};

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
    let silent = join_all(beginnings.map(async |(server, beginning)| {
        let mut socket = TcpStream::connect(&server.address).await.unwrap();
        socket.write_all(beginning).await.unwrap();
        _ = socket.read_to_end(&mut Vec::new()).await;
    }));
    let deaf = async {
        let server = Server::start(&["--default-deadline=1s"]);
        let _unread = Protocol::GrpcWeb.call("Replay").timeout_millis(3_600_000).send(&server, &long_replay()).await;
        eventually("the connection is closed", async || server.metric("connections_open").await == 0.0).await;
    };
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
