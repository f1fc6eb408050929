//! Bad requests get a status, a stable reason and the field's path.

use serde_json::{Value, from_value, json};
use stonewise::proto::{self, r#move};
use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::calls::{assert_refused, coins, start};

#[track_caller]
fn assert_invalid(status: Status, reason: &str, field: &str) {
    assert_refused(&status, Code::InvalidArgument, reason);
    assert_eq!(status.get_details_bad_request().unwrap().field_violations[0].field, field);
    assert!(status.message().starts_with(field), "{status:?}");
}

#[tokio::test]
async fn every_method_refuses_bad_games_and_moves_alike() {
    let (_server, mut client) = start(&[]).await;
    let play = |kind: &str, moves: Value| json!({"game": {kind: {"values": [1, 1, 2, 9]}}, "moves": moves});
    let tie = json!([{"split": {"left_count": 3}}, {"split": {"left_count": 2}}]);
    for (request, reason, field) in [
        (json!({}), "UNKNOWN_GAME", "game"),
        (json!({"game": {"take_left": {"max_take": 0}}}), "INVALID_OPTION", "game.take_left.max_take"),
        (json!({"game": {"trim_ends": {"values": [i64::MIN]}}}), "VALUES_TOO_LARGE", "game.trim_ends.values"),
        (
            json!({"game": {"trim_ends": {"values": vec![10i64.pow(16); 100]}}, "moves": vec![json!({"take": {"side": 1}}); 50]}),
            "TOTAL_OVERFLOW",
            "game.trim_ends.values",
        ),
        (
            json!({"game": {"house_rules": {"rules": {"counts": [2, 0]}}}}),
            "INVALID_OPTION",
            "game.house_rules.rules.counts",
        ),
        (play("house_rules", json!([{"open": {"count": 1}}])), "ILLEGAL_MOVE", "moves[0]"),
        (play("take_left", json!([{}])), "ILLEGAL_MOVE", "moves[0]"),
        (play("take_left", json!([{"take": {}}])), "ILLEGAL_MOVE", "moves[0]"),
        (play("take_ends", json!([{"take": {"side": 1}}, {"take": {}}])), "ILLEGAL_MOVE", "moves[1]"),
        (play("split_row", tie), "ILLEGAL_MOVE", "moves[1]"),
    ] {
        let proto::SolveRequest { game, moves } = from_value(request.clone()).unwrap();
        assert_invalid(
            client.solve(from_value::<proto::SolveRequest>(request.clone()).unwrap()).await.unwrap_err(),
            reason,
            field,
        );
        let explain = from_value::<proto::ExplainRequest>(request.clone()).unwrap();
        assert_invalid(client.explain(explain).await.unwrap_err(), reason, field);
        let replay = from_value::<proto::ReplayRequest>(request.clone()).unwrap();
        assert_invalid(client.replay(replay).await.unwrap_err(), reason, field);
        let choose = from_value::<proto::ChooseMoveRequest>(request).unwrap();
        assert_invalid(client.choose_move(choose).await.unwrap_err(), reason, field);
        assert_invalid(
            client.review(proto::ReviewRequest { game, moves, ..Default::default() }).await.unwrap_err(),
            reason,
            field,
        );
    }
}

#[tokio::test]
async fn options_out_of_range_are_named() {
    let (_server, mut client) = start(&[]).await;
    let game = || coins(vec![1; 101], None);
    let explain = || proto::ExplainRequest { game: game(), ..Default::default() };
    let status = client.explain(proto::ExplainRequest { max_moves: Some(10_001), ..explain() }).await.unwrap_err();
    assert_invalid(status, "INVALID_OPTION", "max_moves");
    let status = client.explain(proto::ExplainRequest { max_rounds: Some(10_001), ..explain() }).await.unwrap_err();
    assert_invalid(status, "INVALID_OPTION", "max_rounds");
    let status = client.explain(proto::ExplainRequest { include_table: true, ..explain() }).await.unwrap_err();
    assert_refused(&status, Code::ResourceExhausted, "ROW_TOO_LONG");

    let replay = proto::ReplayRequest { game: game(), rounds_per_message: Some(0), ..Default::default() };
    assert_invalid(client.replay(replay).await.unwrap_err(), "INVALID_OPTION", "rounds_per_message");
    let choose = proto::ChooseMoveRequest { game: game(), strength: Some(101), ..Default::default() };
    assert_invalid(client.choose_move(choose).await.unwrap_err(), "INVALID_OPTION", "strength");
    let choose = proto::ChooseMoveRequest { game: coins(Vec::new(), None), ..Default::default() };
    assert_invalid(client.choose_move(choose).await.unwrap_err(), "GAME_OVER", "moves");

    let rules = Some(proto::TakeRules { scoring: 99, ..Default::default() });
    let unknown =
        proto::Game { kind: Some(proto::game::Kind::HouseRules(proto::HouseRules { values: vec![1], rules })) };
    let status = client.solve(proto::SolveRequest { game: Some(unknown), moves: Vec::new() }).await.unwrap_err();
    assert_invalid(status, "INVALID_OPTION", "game.house_rules.rules.scoring");

    let moves = vec![proto::Move { kind: Some(r#move::Kind::Take(proto::Take { count: Some(1), side: 7 })) }];
    assert_invalid(
        client.solve(proto::SolveRequest { game: game(), moves }).await.unwrap_err(),
        "ILLEGAL_MOVE",
        "moves[0]",
    );
}

#[tokio::test]
async fn what_the_rules_imply_may_be_left_out() {
    let (_server, mut client) = start(&[]).await;
    for (kind, moves, scores) in [
        ("split_row", json!([{"split": {"left_count": 1}}]), vec![5]),
        ("take_growing", json!([{"take": {"count": 2}}]), vec![7, 0]),
        (
            "take_ends",
            json!([{"take": {"side": "SIDE_RIGHT"}}, {"take": {"side": "SIDE_LEFT"}}, {"take": {}}]),
            vec![6, 5],
        ),
    ] {
        let request = json!({"game": {kind: {"values": [5, 2, 4]}}, "moves": moves});
        let reply = client.solve(from_value::<proto::SolveRequest>(request).unwrap()).await.unwrap();
        assert_eq!(reply.into_inner().position.unwrap().scores, scores);
    }
}

#[tokio::test]
async fn a_review_may_stop_at_an_illegal_move_and_leave_out_its_text() {
    let (_server, mut client) = start(&[]).await;
    let mut review = async |moves: Value| {
        let game = json!({"take_left": {"values": [2, 2, 1, 1]}});
        let request = json!({"game": game, "moves": moves, "stop_at_illegal": true, "omit_text": true});
        client.review(from_value::<proto::ReviewRequest>(request).unwrap()).await.unwrap().into_inner()
    };
    let (legal, whole) = (json!({"take": {"count": 1}}), review(json!([{"take": {"count": 1}}])).await);
    assert_eq!((whole.rounds[0].regret, whole.illegal_move.as_ref()), (Some(2), None));
    assert!(!serde_json::to_string(&whole).unwrap().contains(' '), "{whole:?}");
    for illegal in [json!({"take": {"count": 3}}), json!({}), json!({"merge": {"count": 2}})] {
        let mut stopped = review(json!([legal, illegal, legal])).await;
        let error = stopped.illegal_move.take().unwrap();
        assert!(error.reason == "ILLEGAL_MOVE" && error.message.starts_with("moves[1]: "), "{error:?}");
        assert_eq!(stopped, whole);
    }
}
