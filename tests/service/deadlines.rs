//! Work stops when nobody waits for it, in every protocol.

use std::time::Duration;

use prost::Message;
use stonewise::proto;
use tokio::time::timeout;
use tonic::{Code, Response};

use crate::calls::{assert_ended_as, assert_refused, endless, eventually, long_replay, start, with_growing_millis};
use crate::calls::{assert_falls_idle, coins};
use crate::common::Server;
use crate::raw::frames::{Frames, HEADERS, RESET, WINDOW_UPDATE};
use crate::raw::{Protocol, gradual};

/// With no limit on work, a minute and more of tables from a request of a few bytes.
fn endless_puzzles() -> proto::GenerateRequest {
    let (kind, count) = ("take_growing".into(), Some(400));
    proto::GenerateRequest { kind, count, length: 10_000, max_value: 60, unique_best_move: true, ..Default::default() }
}

fn patient_server(more_flags: &[&str]) -> Server {
    Server::start(&[&["--work-budget", "1000000000000000"], more_flags].concat())
}

/// Only a table takes this much, so the solver is at work.
async fn table_is_being_filled(server: &Server) {
    while server.metric("memory_reserved_bytes").await < 1e8 {
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

#[tokio::test]
async fn a_cancelled_batch_stops() {
    let (server, mut client) = start(&["--workers", "1"]).await;
    let call = tokio::spawn(async move { client.batch_solve(endless()).await });
    eventually("an item is at work", async || server.metric("memory_reserved_bytes").await > 2e8).await;
    call.abort();
    assert_ended_as(&server, "BatchSolve", "CANCELLED").await;
}

#[tokio::test]
async fn a_disconnect_stops_the_work() {
    for protocol in Protocol::ALL {
        let (server, request) = (patient_server(&[]), endless_puzzles());
        tokio::select! {
            reply = protocol.call("Generate").send(&server, &request) => panic!("{:?}", reply.status().await),
            () = table_is_being_filled(&server) => {}
        }
        assert_ended_as(&server, "Generate", "CANCELLED").await;
    }
}

#[tokio::test]
async fn a_deadline_stops_work_that_has_begun() {
    let callers_own = Protocol::ALL.map(|protocol| (protocol, true));
    for (protocol, is_callers) in callers_own.into_iter().chain([(Protocol::Grpc, false)]) {
        with_growing_millis(async |millis| {
            let (call, default) = (protocol.call("Generate"), format!("--default-deadline={millis}ms"));
            let server = patient_server(&[if is_callers { "--default-deadline=1h" } else { &default }]);
            let (call, request) = (if is_callers { call.timeout_millis(millis) } else { call }, endless_puzzles());
            let mut reply = std::pin::pin!(call.send(&server, &request));
            tokio::select! {
                _ = &mut reply => return false,
                () = table_is_being_filled(&server) => {}
            }
            assert_refused(&reply.await.status().await, Code::DeadlineExceeded, "DEADLINE_EXCEEDED");
            assert_ended_as(&server, "Generate", "DEADLINE_EXCEEDED").await;
            true
        })
        .await;
    }
}

#[tokio::test]
async fn a_call_that_outlasts_the_grace_period_is_told_why_it_ends() {
    for protocol in [Protocol::Grpc, Protocol::ConnectJson] {
        let (server, request) = (patient_server(&["--grace=0s"]), endless_puzzles());
        let stop = async {
            table_is_being_filled(&server).await;
            server.signal("TERM");
        };
        let (reply, ()) = tokio::join!(protocol.call("Generate").send(&server, &request), stop);
        assert_refused(&reply.status().await, Code::Unavailable, "SHUTTING_DOWN");
    }
}

#[tokio::test]
async fn a_stalled_reader_is_cut_off() {
    let by_default = Protocol::ALL.map(|protocol| (protocol, false));
    for (protocol, is_callers) in by_default.into_iter().chain([(Protocol::Grpc, true)]) {
        with_growing_millis(async |millis| {
            let (callers, default) = if is_callers { (millis, 3_600_000) } else { (3_600_000, millis) };
            let server = Server::start(&[&format!("--default-deadline={default}ms")]);
            let game = coins(vec![1; 300_000], Some(1));
            let request = proto::ReplayRequest { game, rounds_per_message: Some(10), ..long_replay() };
            let unread = protocol.call("Replay").timeout_millis(callers).send(&server, &request).await;
            assert_ended_as(&server, "Replay", "DEADLINE_EXCEEDED").await;
            let had_begun = unread.header("grpc-status").is_none();
            let status = unread.status().await;
            assert_refused(&status, Code::DeadlineExceeded, "DEADLINE_EXCEEDED");
            had_begun && (is_callers || status.message().contains("was not read"))
        })
        .await;
    }
}

#[tokio::test]
async fn a_grpc_reply_that_is_cut_off_inside_a_message_is_reset() {
    with_growing_millis(async |millis| {
        let server = Server::start(&[&format!("--default-deadline={millis}ms")]);
        // The first message is far longer than HTTP/2's first window.
        let game = coins(vec![1; 12_000], Some(1));
        let request = proto::ReplayRequest { game, rounds_per_message: Some(10_000), ..long_replay() };
        let mut stalled = Frames::connect(&server).await;
        stalled.call("Replay", &request.encode_to_vec()).await;
        stalled.next_of(&[HEADERS]).await;
        assert_ended_as(&server, "Replay", "DEADLINE_EXCEEDED").await;
        for stream in [0, 1] {
            stalled.send(WINDOW_UPDATE, 0, stream, &(1_u32 << 24).to_be_bytes()).await;
        }
        // Nothing follows the headers if the deadline passed before the first message was made.
        let Ok(ending) = timeout(Duration::from_secs(5), stalled.next_with_payload(&[HEADERS, RESET])).await else {
            return false;
        };
        assert_eq!(ending, (RESET, u32::from(h2::Reason::CANCEL).to_be_bytes().into()));
        true
    })
    .await;
}

#[tokio::test]
async fn a_reader_that_stalls_on_the_last_piece_loses_its_memory_too() {
    let (_server, mut client) = start(&[]).await;
    let mut request = proto::ExplainRequest { game: coins(vec![1; 5_000], Some(1)), ..Default::default() };
    // The shortest reply that passes HTTP/2's first window.
    for rounds in (100..).step_by(20) {
        request.max_rounds = Some(rounds);
        if client.explain(request.clone()).await.unwrap().into_inner().encoded_len() > 1 << 16 {
            break;
        }
    }
    with_growing_millis(async |millis| {
        let server = Server::start(&[&format!("--default-deadline={millis}ms")]);
        let mut stalled = Frames::connect(&server).await;
        stalled.call("Explain", &request.encode_to_vec()).await;
        stalled.next_of(&[HEADERS]).await;
        assert_falls_idle(&server).await;
        assert_eq!(server.metric("connections_open").await, 1.0);
        server.metric(r#"calls_total{code="OK",method="Explain"}"#).await == 1.0
    })
    .await;
}

#[tokio::test]
async fn a_slow_reader_holds_no_more_than_the_game_and_a_vanished_one_nothing() {
    let (server, mut client) = start(&[]).await;
    let mut stream = client.replay(long_replay()).await.unwrap().into_inner();
    for _ in 0..100 {
        stream.message().await.unwrap();
        // The whole stream is over 100 MB.
        assert!((8e6..3e7).contains(&server.metric("memory_reserved_bytes").await));
    }
    assert_eq!(server.metric("calls_in_flight").await, 1.0);
    drop(stream);
    assert_ended_as(&server, "Replay", "CANCELLED").await;
}

/// The server's own timer tells when the deadline has passed: it cuts off a later stream, which nobody reads.
#[tokio::test]
async fn the_default_deadline_spares_a_stream_that_is_being_read() {
    with_growing_millis(async |millis| {
        let (server, mut client) = start(&[&format!("--default-deadline={millis}ms")]).await;
        let Ok(mut stream) = client.replay(long_replay()).await.map(Response::into_inner) else { return false };
        let _unread = Protocol::Grpc.call("Replay").send(&server, &long_replay()).await;
        let mut read = 0;
        while server.metric(r#"calls_total{code="DEADLINE_EXCEEDED",method="Replay"}"#).await == 0.0 {
            let Ok(Some(_)) = stream.message().await else { return false };
            read += 1;
            // The stream must outlast the deadline, however fast the machine is.
            tokio::time::sleep(Duration::from_millis(millis / 200)).await;
        }
        let mut has_outcome = false;
        while let Ok(Some(message)) = stream.message().await {
            has_outcome = message.outcome.is_some();
        }
        // Half of the 2,000 messages cannot have been in any buffer.
        has_outcome && read < 1_000
    })
    .await;
}

#[tokio::test]
async fn an_upload_is_paid_for_as_it_arrives_and_may_be_abandoned() {
    // A body in base64 that breaks off cannot be told from one that is malformed.
    for protocol in Protocol::ALL.into_iter().filter(|&protocol| protocol != Protocol::GrpcWebText) {
        let (server, (pieces, body), call) = (Server::start(&[]), gradual(), protocol.call("Solve"));
        pieces.send(call.body(&vec![0; 50_000_000])[..5_000_000].to_vec()).await.unwrap();
        let reserved = async || (5e6..6e6).contains(&server.metric("memory_reserved_bytes").await);
        tokio::select! {
            _ = call.try_send(&server, body) => panic!("{protocol:?} was answered"),
            () = eventually("a tenth is reserved", reserved) => {}
        }
        assert_ended_as(&server, "Solve", "CANCELLED").await;
    }
}

#[tokio::test]
async fn an_upload_that_stalls_or_trickles_is_cut_off_whatever_its_deadline() {
    for (protocol, trickles) in Protocol::ALL.into_iter().zip([true, false].into_iter().cycle()) {
        let (server, (pieces, body)) = (Server::start(&["--default-deadline=200ms"]), gradual());
        let call = protocol.call("Solve").timeout_millis(3_600_000);
        pieces.send(call.body(&vec![0; 1_000_000])[..30_000].to_vec()).await.unwrap();
        let trickle = async {
            while trickles && pieces.send(b"AAAA".into()).await.is_ok() {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
            std::future::pending().await
        };
        let status = tokio::select! {
            reply = call.try_send(&server, body) => reply.unwrap().status().await,
            never = trickle => never,
        };
        assert!(status.message().contains("stopped arriving"), "{protocol:?}: {status:?}");
        assert_ended_as(&server, "Solve", "DEADLINE_EXCEEDED").await;
    }
}
