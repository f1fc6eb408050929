//! A game is solved once for all its moves, and no answer shows it.

use std::fs;

use serde_json::json;
use stonewise::proto::{self, ChooseMoveRequest, ExplainRequest, SolveRequest};
use stonewise::{Budget, Game, Kind, Ruleset};
use tempfile::TempDir;
use tonic::Request;

use crate::calls::{Client, assert_falls_idle, eventually, from_json, game, start, to_json, wire_move};
use crate::common::Server;
use crate::common::rows::row;

async fn hits(server: &Server) -> f64 {
    server.metric("kept_tables_hits_total").await
}

fn house_rules(values: &[i64]) -> Option<proto::Game> {
    Some(from_json(json!({"house_rules": {"values": values, "rules": {"ends": "ENDS_EITHER", "max_take": 3}}})))
}

#[tokio::test]
async fn a_game_costs_one_solve_and_gets_the_librarys_moves() {
    let (server, mut client) = start(&[]).await;
    let either = Ruleset::new(Kind::HouseRules).with_option("ends", "either").unwrap().with_option("max_take", "3");
    let games = [(Kind::TakeGrowing.into(), 7_000), (either.unwrap(), 4_000), (Kind::TakeEnds.into(), 1_200_000)];
    for (ruleset, len) in games {
        let (kind, values) = (Ruleset::kind(&ruleset), row("uniform", len, 5));
        let message = if kind == Kind::HouseRules { house_rules(&values) } else { game(kind, &values) };
        let mut played = Game::with_rules(ruleset, values).unwrap();
        let (mut analyst, mut moves) = (played.analyst(Budget::default()).unwrap(), Vec::new());
        let before = hits(&server).await;
        for _ in 0..4 {
            let request = ChooseMoveRequest {
                game: message.clone(),
                moves: moves.clone(),
                strength: Some(20),
                ..Default::default()
            };
            let choice = client.choose_move(request).await.unwrap().into_inner().choice.unwrap();
            let expected = analyst.choose_move(&played, 20, 0).unwrap();
            assert_eq!((&choice.r#move, choice.value), (&Some(wire_move(expected.mv)), Some(expected.value)), "{kind}");
            played.play(expected.mv).unwrap();
            moves.extend(choice.r#move);
        }
        let solved = client.solve(SolveRequest { game: message, moves }).await.unwrap().into_inner();
        assert_eq!(solved.outcome.unwrap().scores, analyst.solve(&played).unwrap().outcome.scores);
        assert!(hits(&server).await - before >= 4.0, "{kind}");
    }
    assert_falls_idle(&server).await;
    assert!(server.metric("kept_tables_bytes").await > 50e6);
}

#[tokio::test]
async fn a_table_answers_only_its_own_row_and_the_positions_after_its_own() {
    let ((server, mut client), mut values) = (start(&[]).await, row("uniform", 4_000, 1));
    let take = |side| from_json(json!({"take": {"count": 1, "side": side}}));
    let mut value_after = async |values: &[i64], moves: Vec<proto::Move>| {
        let request = ExplainRequest { game: house_rules(values), moves, ..Default::default() };
        client.explain(request).await.unwrap().into_inner().outcome.unwrap().value()
    };
    let after_left = value_after(&values, vec![take("SIDE_LEFT")]).await;
    let after_right = value_after(&values, vec![take("SIDE_RIGHT")]).await;
    let opening = value_after(&values, vec![]).await;
    assert!(opening >= after_left.max(after_right));
    values[2_000] += 1_000_000_000;
    assert_ne!(value_after(&values, vec![]).await, opening);
    assert_eq!(hits(&server).await, 0.0);
}

#[tokio::test]
async fn callers_with_different_tokens_share_no_table() {
    let folder = TempDir::new().unwrap();
    let tokens = folder.path().join("tokens");
    fs::write(&tokens, "one: first-secret-token\ntwo: second-secret-token\n").unwrap();
    let (server, mut client) = start(&["--token-file", tokens.to_str().unwrap()]).await;
    let game = game(Kind::TakeGrowing, &row("uniform", 7_000, 2));
    for (token, expected) in [("first", 0.0), ("second", 0.0), ("first", 1.0)] {
        let mut request = Request::new(ChooseMoveRequest { game: game.clone(), ..Default::default() });
        request.metadata_mut().insert("authorization", format!("Bearer {token}-secret-token").parse().unwrap());
        client.choose_move(request).await.unwrap();
        assert_eq!(hits(&server).await, expected);
    }
}

#[tokio::test]
async fn a_solve_with_no_moves_uses_a_table_but_leaves_none() {
    let ((server, mut client), game) = (start(&[]).await, game(Kind::TakeGrowing, &row("uniform", 7_000, 3)));
    let request = SolveRequest { game: game.clone(), moves: Vec::new() };
    let alone = client.solve(request.clone()).await.unwrap().into_inner();
    assert_eq!(server.metric("kept_tables_bytes").await, 0.0);
    client.choose_move(ChooseMoveRequest { game, ..Default::default() }).await.unwrap();
    assert_eq!((client.solve(request).await.unwrap().into_inner(), hits(&server).await), (alone, 1.0));
}

/// Its search is costly, and what it shows tells how often it has been asked.
const COUNTER: &str = r#"local shown = 0
return {
  title = "Counter", rules = "Take one.", inputs = { number("n", { 0, 9 }) }, example = { 1 },
  moves = function(p)
    for _ = 1, 2000000 do end
    if p[1] > 0 then move(1, { p[1] - 1 }, 1) end
  end,
  show = function(p) shown = shown + 1 return { { p[1], shown } } end,
}"#;

#[tokio::test]
async fn a_files_search_is_kept_without_its_state_until_the_file_changes() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("counter.lua");
    fs::write(&path, COUNTER).unwrap();
    let (server, client) = start(&["--games", folder.path().to_str().unwrap()]).await;
    let request: SolveRequest =
        from_json(json!({"game": {"scripted": {"name": "counter", "rows": [{"values": [3]}]}}}));
    let solve = async || to_json(Client::solve(&mut client.clone(), request.clone()).await.unwrap());
    let first = solve().await;
    assert_eq!(first["position"]["rows"], json!([{"values": ["3", "1"]}]));
    assert_eq!((solve().await, hits(&server).await), (first, 1.0));

    fs::write(&path, COUNTER.replace("}, 1) end", "}, 5) end")).unwrap();
    server.signal("HUP");
    eventually("the new rules answer", async || solve().await["outcome"]["value"] == "5").await;
}
