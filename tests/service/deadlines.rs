//! Work stops when nobody waits for it. The tests wait on the server's own counts, never on a clock.

use std::time::Duration;

use prost::Message;
use tonic::Code;

use crate::calls::{assert_falls_idle, assert_refused, endless, eventually, long_replay, start};
use crate::common::Server;
use crate::raw::{framed, gradual, send, send_body, status};

async fn assert_ended_as(server: &Server, method: &str, code: &str) {
    assert_falls_idle(server).await;
    assert_eq!(server.metric(&format!(r#"calls_total{{code="{code}",method="{method}"}}"#)).await, 1.0);
}

#[tokio::test]
async fn a_cancelled_call_stops() {
    let (server, mut client) = start(&[]).await;
    let call = tokio::spawn(async move { client.batch_solve(endless()).await });
    eventually("the batch is decoded", async || server.metric("memory_reserved_bytes").await > 3e7).await;
    call.abort();
    assert_ended_as(&server, "BatchSolve", "CANCELLED").await;
}

#[tokio::test]
async fn a_passed_deadline_is_deadline_exceeded() {
    for (flags, headers) in [(&[][..], &[("grpc-timeout", "100m")][..]), (&["--default-deadline", "100ms"], &[])] {
        let server = Server::start(flags);
        let response = send(&server, "BatchSolve", headers, framed(false, &endless().encode_to_vec())).await;
        assert_refused(&status(response).await, Code::DeadlineExceeded, "DEADLINE_EXCEEDED");
        assert_ended_as(&server, "BatchSolve", "DEADLINE_EXCEEDED").await;
    }
}

#[tokio::test]
async fn a_stalled_reader_is_cut_off() {
    for (flags, headers) in [(&[][..], &[("grpc-timeout", "1S")][..]), (&["--default-deadline", "1s"], &[])] {
        let server = Server::start(flags);
        let unread = send(&server, "Replay", headers, framed(false, &long_replay().encode_to_vec())).await;
        assert_ended_as(&server, "Replay", "DEADLINE_EXCEEDED").await;
        assert_refused(&status(unread).await, Code::DeadlineExceeded, "DEADLINE_EXCEEDED");
    }
}

#[tokio::test]
async fn a_slow_reader_holds_no_more_than_the_game_and_a_vanished_one_nothing() {
    let (server, mut client) = start(&[]).await;
    let mut stream = client.replay(long_replay()).await.unwrap().into_inner();
    stream.message().await.unwrap();
    tokio::time::sleep(Duration::from_millis(200)).await;
    // The whole stream is over 100 MB.
    assert!((8e6..3e7).contains(&server.metric("memory_reserved_bytes").await));
    assert_eq!(server.metric("calls_in_flight").await, 1.0);
    drop(stream);
    assert_ended_as(&server, "Replay", "CANCELLED").await;
}

#[tokio::test]
async fn the_default_deadline_spares_a_stream_that_is_being_read() {
    let (_server, mut client) = start(&["--default-deadline", "4s"]).await;
    let (mut stream, mut rounds) = (client.replay(long_replay()).await.unwrap().into_inner(), 0);
    while let Some(message) = stream.message().await.unwrap() {
        rounds += message.rounds.len();
        // 2,000 messages, so 5 s at the least.
        tokio::time::sleep(Duration::from_micros(2_500)).await;
    }
    assert_eq!(rounds, 1_000_000);
}

#[tokio::test]
async fn an_upload_is_paid_for_as_it_arrives_and_may_be_abandoned() {
    let (server, (pieces, body)) = (Server::start(&[]), gradual());
    pieces.send(framed(false, &vec![0; 50_000_000])[..5_000_000].to_vec()).await.unwrap();
    let arrived =
        eventually("a tenth is reserved", async || (5e6..6e6).contains(&server.metric("memory_reserved_bytes").await));
    tokio::select! {
        response = send_body(&server, "Solve", &[], body) => panic!("{response:?}"),
        () = arrived => {}
    }
    assert_ended_as(&server, "Solve", "CANCELLED").await;
}
