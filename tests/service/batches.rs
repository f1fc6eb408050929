//! The batch streams: in order, in messages that fit, and made as they are read.

use prost::Message;
use stonewise::Kind;
use stonewise::proto::{self, explain_result, review_result};
use tonic::{Status, Streaming};
use tonic_types::StatusExt;

use crate::calls::{assert_ended_as, coins, eventually, game, heavy, request_for, start};
use crate::common::oracle::{Oracle, games_on_a_row};
use crate::common::rows::{Random, row};

async fn all<R>(mut stream: Streaming<R>) -> Vec<R> {
    let mut messages = Vec::new();
    while let Some(message) = stream.message().await.unwrap() {
        messages.push(message);
    }
    messages
}

fn item_error(status: Status) -> proto::ItemError {
    let reason = status.get_details_error_info().unwrap().reason;
    proto::ItemError { code: status.code().into(), message: status.message().into(), reason }
}

fn explaining(game: Option<proto::Game>) -> proto::ExplainRequest {
    proto::ExplainRequest { game, ..Default::default() }
}

/// Items of very different cost end out of order.
#[tokio::test]
async fn each_result_is_what_the_single_call_answers_in_order_with_any_number_of_workers() {
    let mut random = Random(1);
    let item = |index: usize| match index % 100 {
        7 => proto::SolveRequest::default(),
        40 | 41 => crate::calls::opening(game(Kind::TakeGrowing, &row("uniform", 6_000, index as u64))),
        _ => request_for(&Oracle::random(games_on_a_row().cycle().nth(index % 70).unwrap(), &mut random)),
    };
    let (explains, reviews): (Vec<_>, Vec<_>) = (0..400)
        .map(item)
        .map(|proto::SolveRequest { game, moves }| {
            let explain = proto::ExplainRequest { moves: moves.clone(), ..explaining(game.clone()) };
            (explain, proto::ReviewRequest { game, moves, ..Default::default() })
        })
        .unzip();

    let ((_server, mut client), mut explained, mut reviewed) = (start(&[]).await, Vec::new(), Vec::new());
    for (explain, review) in explains.iter().zip(&reviews) {
        explained.push(Some(match client.explain(explain.clone()).await {
            Ok(reply) => explain_result::Result::Explanation(reply.into_inner()),
            Err(status) => explain_result::Result::Error(item_error(status)),
        }));
        reviewed.push(Some(match client.review(review.clone()).await {
            Ok(reply) => review_result::Result::Review(reply.into_inner()),
            Err(status) => review_result::Result::Error(item_error(status)),
        }));
    }
    for workers in ["--workers=1", "--workers=5"] {
        let (_server, mut client) = start(&[workers]).await;
        let stream = client.batch_explain(proto::BatchExplainRequest { requests: explains.clone() }).await.unwrap();
        let results = all(stream.into_inner()).await.into_iter().flat_map(|message| message.results);
        assert!(results.map(|result| result.result).eq(explained.iter().cloned()));
        let stream = client.batch_review(proto::BatchReviewRequest { requests: reviews.clone() }).await.unwrap();
        let results = all(stream.into_inner()).await.into_iter().flat_map(|message| message.results);
        assert!(results.map(|result| result.result).eq(reviewed.iter().cloned()));
    }
}

#[tokio::test]
async fn an_empty_batch_has_no_message() {
    let (_server, mut client) = start(&[]).await;
    assert_eq!(all(client.batch_review(proto::BatchReviewRequest::default()).await.unwrap().into_inner()).await, []);
}

#[tokio::test]
async fn large_results_go_in_messages_of_their_own_and_one_too_large_fails_alone() {
    let (_server, mut client) = start(&["--default-deadline=1h"]).await;
    let with_rounds = |max_rounds| proto::ExplainRequest {
        max_rounds: Some(max_rounds),
        max_moves: Some(max_rounds),
        include_greedy: true,
        ..explaining(coins(vec![-5_000_000_000_000; 200_000], Some(10_000)))
    };
    let sizes = [100, 5_000, 10_000, 5_000, 1];
    let stream = client.batch_explain(proto::BatchExplainRequest { requests: sizes.map(with_rounds).into() }).await;
    let messages = all(stream.unwrap().into_inner()).await;
    assert!(messages.iter().map(Message::encoded_len).sum::<usize>() > 4 << 20);
    let endings = messages.into_iter().flat_map(|message| message.results).map(|result| match result.result.unwrap() {
        explain_result::Result::Explanation(explanation) => explanation.line.len().to_string(),
        explain_result::Result::Error(error) => error.reason,
    });
    assert_eq!(Vec::from_iter(endings), ["100", "5000", "REPLY_TOO_LARGE", "5000", "1"]);
}

#[tokio::test]
async fn an_unread_stream_holds_little_memory_and_no_worker() {
    let (server, mut client) = start(&["--workers=1"]).await;
    // About 100 MB of results.
    let requests = vec![explaining(coins(vec![1; 100], Some(1))); 10_000];
    let unread = client.batch_explain(proto::BatchExplainRequest { requests }).await.unwrap();
    crate::calls::Client::new(crate::calls::channel(&server).await).solve(heavy()).await.unwrap();
    eventually("only the request is held", async || server.metric("memory_reserved_bytes").await < 2.5e7).await;
    assert_eq!(server.metric("calls_in_flight").await, 1.0);
    drop(unread);
    assert_ended_as(&server, "BatchExplain", "CANCELLED").await;
}

#[tokio::test]
async fn a_stream_uses_every_worker_and_stops_when_it_is_dropped() {
    let (server, mut client) = start(&["--workers=3"]).await;
    let requests = (0..1_000).map(|_| explaining(heavy().game)).collect();
    let stream = client.batch_explain(proto::BatchExplainRequest { requests }).await.unwrap();
    // The request takes 160 MB, and each table 100.
    eventually("three tables are held", async || server.metric("memory_reserved_bytes").await > 4.5e8).await;
    drop(stream);
    assert_ended_as(&server, "BatchExplain", "CANCELLED").await;
}
