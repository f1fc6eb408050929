//! Requests, clients and checks that the service's tests share.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::Duration;

use stonewise::proto::{self, analysis_service_client::AnalysisServiceClient, game, r#move};
use stonewise::{Kind, Move, Side};
use tonic::transport::Channel;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::common::{Server, oracle::Oracle, rows::row};

pub type Client = AnalysisServiceClient<Channel>;

pub async fn channel(server: &Server) -> Channel {
    Channel::from_shared(server.url()).unwrap().connect().await.unwrap()
}

pub async fn start(flags: &[&str]) -> (Server, Client) {
    let server = Server::start(flags);
    let client = Client::new(channel(&server).await);
    (server, client)
}

/// By way of JSON, so that a new game needs no case here.
pub fn game(kind: Kind, values: &[i64]) -> Option<proto::Game> {
    Some(serde_json::from_value(serde_json::json!({ kind.name(): { "values": values } })).unwrap())
}

pub fn from_json<M: serde::de::DeserializeOwned>(json: serde_json::Value) -> M {
    serde_json::from_value(json).unwrap()
}

pub fn to_json(reply: tonic::Response<impl serde::Serialize>) -> serde_json::Value {
    serde_json::to_value(reply.into_inner()).unwrap()
}

pub fn values(game: &Option<proto::Game>, kind: Kind) -> Vec<i64> {
    let json = serde_json::to_value(game.as_ref().unwrap()).unwrap();
    let (name, row) = json.as_object().unwrap().iter().next().unwrap();
    assert_eq!(name.to_lowercase(), kind.name().replace('_', ""));
    row["values"].as_array().unwrap().iter().map(|value| value.as_str().unwrap().parse().unwrap()).collect()
}

pub fn coins(values: Vec<i64>, max_take: Option<u32>) -> Option<proto::Game> {
    Some(proto::Game { kind: Some(game::Kind::TakeLeft(proto::TakeLeft { values, max_take })) })
}

pub fn wire_move(mv: Move) -> proto::Move {
    let side = |side| if side == Side::Left { proto::Side::Left } else { proto::Side::Right }.into();
    let kind = match mv {
        Move::Split { left_count, keep } => {
            r#move::Kind::Split(proto::Split { left_count: left_count as u32, keep: side(keep) })
        }
        Move::Take { count, side: end } => {
            r#move::Kind::Take(proto::Take { count: Some(count as u32), side: side(end) })
        }
        Move::Merge { count } => r#move::Kind::Merge(proto::Merge { count: count as u32 }),
        Move::Open { count, start } => {
            r#move::Kind::Open(proto::Open { count: Some(count as u32), start: Some(start as u32) })
        }
        other => panic!("the tests cannot send {other:?}"),
    };
    proto::Move { kind: Some(kind) }
}

pub fn request_for(oracle: &Oracle) -> proto::SolveRequest {
    let game = Some(serde_json::from_str(&oracle.game_json()).unwrap());
    proto::SolveRequest { game, moves: oracle.moves.iter().copied().map(wire_move).collect() }
}

pub fn opening(game: Option<proto::Game>) -> proto::SolveRequest {
    proto::SolveRequest { game, moves: Vec::new() }
}

/// Worth 24.
pub fn small() -> proto::SolveRequest {
    opening(game(Kind::SplitRow, &[7, 3, 4, 5, 6, 6]))
}

/// Heavy work, with a table of 100 MB. Each is another game, so that no kept table answers it.
pub fn heavy() -> proto::SolveRequest {
    static MADE: AtomicI64 = AtomicI64::new(0);
    static STONES: LazyLock<Vec<i64>> = LazyLock::new(|| row("ones-and-twos", 9_999, 1));
    let values = STONES.iter().copied().chain([MADE.fetch_add(1, Relaxed)]).collect();
    opening(Some(proto::Game { kind: Some(game::Kind::TakeGrowing(proto::TakeGrowing { values })) }))
}

/// Over a minute of work for one worker: a test that waited for it to finish would run out of patience.
pub fn endless() -> proto::BatchSolveRequest {
    proto::BatchSolveRequest { requests: std::iter::repeat_with(heavy).take(1_000).collect() }
}

/// A million rounds: far more than the buffers between server and client hold.
pub fn long_replay() -> proto::ReplayRequest {
    proto::ReplayRequest {
        game: coins(vec![1; 1_000_000], Some(1)),
        rounds_per_message: Some(500),
        ..Default::default()
    }
}

pub async fn assert_serves(client: &mut Client) {
    assert_eq!(client.solve(small()).await.unwrap().into_inner().outcome.unwrap().value, Some(24));
}

#[track_caller]
pub fn assert_refused(status: &Status, code: Code, reason: &str) {
    let found = status.get_details_error_info().map(|info| info.reason);
    assert_eq!((status.code(), found.as_deref()), (code, Some(reason)), "{status:?}");
    assert_eq!(status.get_details_retry_info().is_some(), code == Code::Unavailable);
}

/// Waits for something that must happen. The patience only turns a hang into a failure.
pub async fn patiently<T>(what: &str, happens: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(45), happens).await.unwrap_or_else(|_| panic!("never happened: {what}"))
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    patiently(what, waiting).await;
}

/// For a test in which something must happen before a deadline. `attempt` returns false if the
/// machine was too slow for that, and is then given longer.
pub async fn with_growing_millis(mut attempt: impl AsyncFnMut(u64) -> bool) {
    for millis in [300, 1_200, 5_000, 20_000] {
        if attempt(millis).await {
            return;
        }
    }
    panic!("no deadline was long enough");
}

/// A call's memory is given back only when its work has stopped.
pub async fn assert_falls_idle(server: &Server) {
    eventually("all memory is returned", async || server.metric("memory_reserved_bytes").await == 0.0).await;
    eventually("no call is in flight", async || server.metric("calls_in_flight").await == 0.0).await;
}

pub async fn assert_ended_as(server: &Server, method: &str, code: &str) {
    let series = format!(r#"calls_total{{code="{code}",method="{method}"}}"#);
    eventually(&series, async || server.metric(&series).await == 1.0).await;
    assert_falls_idle(server).await;
}
