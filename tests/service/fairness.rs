//! One caller cannot hurt another.

use stonewise::{Kind, proto};
use tonic::Code;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use crate::calls::{assert_falls_idle, assert_refused, assert_serves, channel, coins, endless, eventually};
use crate::calls::{game, heavy, long_replay, opening, small, start};
use crate::common::rows::row;

#[tokio::test]
async fn a_full_queue_refuses_heavy_calls_and_only_those() {
    let (server, mut client) = start(&["--workers", "1", "--queue", "1"]).await;
    let running = [(); 2].map(|()| {
        let mut client = client.clone();
        tokio::spawn(async move { client.batch_solve(endless()).await })
    });
    eventually("a batch waits", async || server.metric("calls_queued").await == 1.0).await;
    let mut refusal = None;
    eventually("a heavy call is refused", async || {
        refusal = client.solve(heavy()).await.err();
        refusal.is_some()
    })
    .await;
    assert_refused(&refusal.unwrap(), Code::Unavailable, "SERVER_BUSY");
    assert_eq!(server.metric(r#"refused_total{reason="SERVER_BUSY"}"#).await, 1.0);

    assert_serves(&mut client).await;
    client.solve(opening(game(Kind::TakeGrowing, &row("uniform", 2_000, 1)))).await.unwrap();
    client.batch_solve(proto::BatchSolveRequest { requests: vec![small(); 100] }).await.unwrap();
    HealthClient::new(channel(&server).await).check(HealthCheckRequest::default()).await.unwrap();

    assert!(running.iter().all(|call| !call.is_finished()));
    running.iter().for_each(|call| call.abort());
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
async fn full_memory_refuses_large_calls_and_only_those() {
    let (server, mut client) = start(&["--memory", "32MiB"]).await;
    let stream = client.replay(long_replay()).await.unwrap();
    let mut client = crate::calls::Client::new(channel(&server).await);
    let large = || opening(coins(vec![1; 1_000_000], None));
    assert_refused(&client.solve(large()).await.unwrap_err(), Code::Unavailable, "SERVER_BUSY");
    assert_serves(&mut client).await;
    drop(stream);
    assert_falls_idle(&server).await;
    client.solve(large()).await.unwrap();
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
