//! One caller cannot hurt another.

use futures_util::stream::{self, FuturesUnordered, StreamExt};
use stonewise::{Kind, proto};
use tokio::task::JoinSet;
use tonic::{Code, Request};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_prost::ProstCodec;

use crate::calls::{Client, game, heavy, long_replay, opening, patiently, small, start};
use crate::calls::{assert_falls_idle, assert_refused, assert_serves, channel, coins, endless, eventually};
use crate::common::{Server, rows::row};
use crate::raw::{Protocol, gradual};
use crate::security::token_file;

async fn assert_full_for(server: &Server, protocol: Protocol, large: &proto::SolveRequest) {
    let status =
        async |request: &proto::SolveRequest| protocol.call("Solve").send(server, request).await.status().await;
    assert_refused(&status(large).await, Code::Unavailable, "SERVER_BUSY");
    assert_eq!(status(&small()).await.code(), Code::Ok, "{protocol:?}");
}

#[tokio::test]
async fn a_full_queue_refuses_heavy_calls_and_only_those() {
    let (server, mut client) = start(&["--workers", "1", "--queue", "1"]).await;
    let mut running = JoinSet::new();
    for mut client in vec![client.clone(); 3] {
        running.spawn(async move { client.batch_solve(endless()).await });
    }
    let refusal = running.join_next().await.unwrap().unwrap().unwrap_err();
    assert_refused(&refusal, Code::Unavailable, "SERVER_BUSY");
    eventually("a batch waits", async || server.metric("calls_queued").await == 1.0).await;
    for protocol in Protocol::ALL {
        assert_full_for(&server, protocol, &heavy()).await;
    }
    assert_eq!(server.metric(r#"refused_total{reason="SERVER_BUSY"}"#).await, 6.0);

    client.solve(opening(game(Kind::TakeGrowing, &row("uniform", 2_000, 1)))).await.unwrap();
    client.batch_solve(proto::BatchSolveRequest { requests: vec![small(); 100] }).await.unwrap();
    HealthClient::new(channel(&server).await).check(HealthCheckRequest::default()).await.unwrap();

    assert!(running.try_join_next().is_none());
    drop(running);
    assert_falls_idle(&server).await;
    client.solve(heavy()).await.unwrap();
}

#[tokio::test]
async fn a_long_batch_lets_other_heavy_calls_take_turns() {
    let (server, mut client) = start(&["--workers", "1"]).await;
    let mut other = client.clone();
    let batch = tokio::spawn(async move { other.batch_solve(endless()).await });
    eventually("an item is at work", async || server.metric("memory_reserved_bytes").await > 2e8).await;
    client.solve(heavy()).await.unwrap();
    assert!(!batch.is_finished());
}

#[tokio::test]
async fn an_unread_batch_leaves_its_place_to_others_and_still_finishes() {
    let (server, mut client) = start(&["--workers=1", "--queue=0", "--default-deadline=1h"]).await;
    // Over 20 MB of replies, which no buffer holds.
    let item =
        proto::ExplainRequest { game: coins(vec![1; 2_000], Some(1)), max_rounds: Some(2_000), ..Default::default() };
    let batch = proto::BatchExplainRequest { requests: vec![item; 200] };
    let mut unread = client.batch_explain(batch).await.unwrap().into_inner();

    let mut other = Client::new(channel(&server).await);
    eventually("a heavy call is served", async || other.solve(heavy()).await.is_ok()).await;
    assert_eq!(server.metric(r#"calls_total{code="OK",method="BatchExplain"}"#).await, 0.0);
    let mut answered = 0;
    while let Some(message) = unread.message().await.unwrap() {
        answered += message.results.len();
    }
    assert_eq!(answered, 200);
}

#[tokio::test]
async fn full_memory_refuses_large_calls_and_only_those() {
    let (server, mut client) = start(&["--memory", "32MiB"]).await;
    let stream = client.replay(long_replay()).await.unwrap();
    let mut client = Client::new(channel(&server).await);
    let large = || opening(coins(vec![1; 1_000_000], None));
    assert_refused(&client.solve(large()).await.unwrap_err(), Code::Unavailable, "SERVER_BUSY");
    assert_serves(&mut client).await;
    drop(stream);
    assert_falls_idle(&server).await;
    client.solve(large()).await.unwrap();
}

#[tokio::test]
async fn the_beginnings_of_long_uploads_leave_room_for_small_calls() {
    const BUDGET: u32 = 16 << 20;
    let (server, mut client) = start(&["--memory=16MiB", "--default-deadline=1h"]).await;
    let call = Protocol::Grpc.call("Solve");
    let beginning = &call.body(&vec![0; 2 << 20])[..30_000];
    let reserved = async || server.metric("memory_reserved_bytes").await;
    // Each has a connection of its own, and so is a caller of its own. They are added until one is refused.
    let mut uploads = FuturesUnordered::new();
    let refusal = loop {
        let ((pieces, body), before) = (gradual(), reserved().await);
        pieces.send(beginning.to_vec()).await.unwrap();
        let reply = call.clone().try_send(&server, body);
        uploads.push(async move {
            let _stays_open = pieces;
            reply.await.unwrap().status().await
        });
        tokio::select! {
            Some(refusal) = uploads.next() => break refusal,
            () = eventually("it is charged", async || reserved().await > before + 90_000.0) => {}
        }
        assert!(reserved().await <= f64::from(BUDGET - BUDGET / 16));
    };
    assert_refused(&refusal, Code::Unavailable, "SERVER_BUSY");
    assert_serves(&mut client).await;
}

#[tokio::test]
async fn calls_that_send_only_headers_cannot_fill_the_budget() {
    let (server, mut other) = start(&["--memory=16MiB", "--default-deadline=1h"]).await;
    let silent = tonic::client::Grpc::new(channel(&server).await);
    let send_headers = |_| async {
        let (mut silent, path) = (silent.clone(), "/stonewise.v1.AnalysisService/Solve".parse().unwrap());
        silent.ready().await.unwrap();
        let (request, codec) = (Request::new(stream::pending::<()>()), ProstCodec::<(), ()>::default());
        silent.client_streaming(request, path, codec).await.unwrap_err()
    };
    // Each holds 64 KiB, so 192 are three quarters of the budget.
    let mut calls = FuturesUnordered::from_iter((0..256).map(send_headers));
    let refusal = patiently("one is refused", calls.next()).await.unwrap();
    assert_refused(&refusal, Code::Unavailable, "SERVER_BUSY");
    assert!(server.metric("memory_reserved_bytes").await < f64::from(13 << 20));
    assert_serves(&mut other).await;
}

#[tokio::test]
async fn batch_items_do_not_take_each_others_memory() {
    let (_server, mut client) = start(&["--workers", "4", "--memory", "40MiB"]).await;
    // 25 MB of table each.
    let item = opening(game(Kind::TakeGrowing, &row("signed", 5_000, 1)));
    let alone = Some(proto::batch_result::Result::Solution(client.solve(item.clone()).await.unwrap().into_inner()));
    let batch = client.batch_solve(proto::BatchSolveRequest { requests: vec![item; 6] }).await.unwrap().into_inner();
    assert_eq!(batch.results, vec![proto::BatchResult { result: alone }; 6]);
}

/// Minutes of work from a few bytes, on a small table.
fn slow_puzzles() -> proto::GenerateRequest {
    let (kind, count) = ("take_growing".into(), Some(1_000));
    proto::GenerateRequest { kind, count, length: 4_000, max_value: 60, unique_best_move: true, ..Default::default() }
}

#[tokio::test]
async fn a_token_cannot_fill_the_queue_however_many_connections_it_has() {
    let tokens = token_file("busy: one\nbusy: two\nother: three");
    let server = Server::start(&["--workers=1", "--queue=11", "--token-file", tokens.path().to_str().unwrap()]);
    let call =
        |protocol: Protocol, token| protocol.call("Generate").header("authorization", &format!("Bearer {token}"));
    let request = slow_puzzles();
    let busy = Protocol::ALL.into_iter().cycle().zip(["one", "two"].repeat(8));
    let busy = busy.map(|(protocol, token)| call(protocol, token).send(&server, &request));
    let refusals = async || server.metric(r#"refused_total{reason="SERVER_BUSY"}"#).await;
    let other = async {
        eventually("6 of 16 are refused", async || refusals().await == 6.0).await;
        let queued = async || server.metric("calls_queued").await == 10.0;
        tokio::select! {
            reply = call(Protocol::ConnectJson, "three").send(&server, &request) => panic!("{:?}", reply.status().await),
            () = eventually("the other token's call waits too", queued) => {}
        }
    };
    tokio::select! {
        _ = futures_util::future::join_all(busy) => panic!("the busy calls ended"),
        () = other => assert_eq!(refusals().await, 6.0),
    }
}

#[tokio::test]
async fn stalled_streams_leave_room_for_others_and_give_way_when_more_is_needed() {
    let (server, mut hoarder) = start(&["--memory=64MiB", "--default-deadline=1h"]).await;
    let replay = proto::ReplayRequest { game: coins(vec![1; 200_000], Some(1)), ..long_replay() };
    let mut stalled = Vec::new();
    let refusal = loop {
        match hoarder.replay(replay.clone()).await {
            Ok(stream) => stalled.push(stream),
            Err(refusal) => break refusal,
        }
    };
    assert_refused(&refusal, Code::Unavailable, "SERVER_BUSY");
    let share = server.metric("memory_reserved_bytes").await / f64::from(64 << 20);
    assert!((0.65..0.76).contains(&share), "one caller holds {share} of the budget");

    let mut other = Client::new(channel(&server).await);
    other.solve(opening(coins(vec![1; 500_000], None))).await.unwrap();
    let large = opening(coins(vec![1; 1_500_000], None));
    eventually("a retry is served", async || other.solve(large.clone()).await.is_ok()).await;
    assert!(server.metric(r#"calls_total{code="UNAVAILABLE",method="Replay"}"#).await > 1.0);
}
