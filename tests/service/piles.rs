//! Piles through the service: what its messages add to the library's answers.

use serde_json::{Value, json};
use stonewise::proto;
use tonic::Code;

use crate::calls::{assert_falls_idle, assert_refused, from_json, start, to_json};

#[tokio::test]
async fn explain_gives_the_sizes_the_nim_values_and_the_period() {
    let (_server, mut client) = start(&[]).await;
    let game = json!({"piles": {"values": [5, 0, 3], "rules": {"counts": [4, 1, 3]}}});
    let request = json!({"game": game, "moves": [{"reduce": {"pile": 2, "count": 1}}], "includeTable": true, "includeDetails": true});
    let reply = to_json(client.explain(from_json::<proto::ExplainRequest>(request)).await.unwrap());
    assert_eq!(reply["position"]["rows"], json!([{"values": ["5", "0", "2"]}]));
    assert_eq!((&reply["nimValues"], &reply["nimSum"]), (&json!(["3", "0", "0"]), &json!("3")));
    assert_eq!(reply["period"], json!({"start": "0", "length": "7"}));
    let table: Vec<_> =
        reply["nimTable"].as_array().unwrap().iter().map(|entry| entry["value"].as_str().unwrap()).collect();
    assert_eq!((table, &reply["table"]), (vec!["0", "1", "0", "1", "2", "3"], &Value::Null));
    let round = &reply["line"][0];
    assert_eq!(round["move"], json!({"reduce": {"pile": 0, "count": "3"}}));
    assert_eq!((&round["removed"], &round["removedSum"]), (&json!({"start": 0, "end": 1}), &json!("3")));
    assert_eq!(
        (&round["detail"]["notation"], &round["after"]["rows"][0]["values"]),
        (&json!("3@0"), &json!(["2", "0", "2"]))
    );
}

#[tokio::test]
async fn counts_of_moves_stop_at_32_bits_and_many_piles_are_not_shown() {
    let (_server, mut client) = start(&[]).await;
    let request = json!({"game": {"piles": {"values": vec![1u64 << 40; 1_002]}}, "maxRounds": 2});
    let reply = client.explain(from_json::<proto::ExplainRequest>(request)).await.unwrap().into_inner();
    assert_eq!((reply.legal_move_count(), reply.optimal_move_count()), (u32::MAX, u32::MAX));
    assert_eq!((reply.nim_sum, reply.nim_values.len(), reply.position.unwrap().rows.len()), (Some(0), 0, 0));
}

#[tokio::test]
async fn long_rows_of_piles_shorten_a_message_or_refuse_a_reply() {
    let (server, mut client) = start(&[]).await;
    let game = json!({"piles": {"values": vec![1u64 << 49; 1_000]}});
    let request: proto::ReplayRequest = from_json(json!({"game": game, "roundsPerMessage": 10_000}));
    let (mut stream, mut numbers) = (client.replay(request).await.unwrap().into_inner(), Vec::new());
    for _ in 0..3 {
        numbers.extend(stream.message().await.unwrap().unwrap().rounds.iter().map(|round| round.number as usize));
    }
    assert!(numbers.len() > 100 && numbers.iter().copied().eq(1..=numbers.len()));
    drop(stream);

    let request: proto::ExplainRequest = from_json(json!({"game": game, "maxRounds": 10_000}));
    assert_refused(&client.explain(request).await.unwrap_err(), Code::ResourceExhausted, "REPLY_TOO_LARGE");
    assert_falls_idle(&server).await;
}

#[tokio::test]
async fn puzzles_carry_their_rules_and_pass_the_filters_about_winning() {
    let (_server, mut client) = start(&[]).await;
    let base =
        json!({"kind": "piles", "pileRules": {"maxTake": 4}, "length": 3, "minValue": 0, "maxValue": 9, "count": 30});
    let request = proto::GenerateRequest { one_winning_move: true, ..from_json(base) };
    for puzzle in client.generate(request.clone()).await.unwrap().into_inner().puzzles {
        let reply = client
            .explain(proto::ExplainRequest { game: puzzle.game, ..Default::default() })
            .await
            .unwrap()
            .into_inner();
        assert_eq!((reply.period.unwrap().length(), reply.optimal_move_count(), reply.moves[0].value()), (5, 1, 1));
    }
    let on_a_row = proto::GenerateRequest {
        kind: "take_left".into(),
        length: 8,
        pile_rules: None,
        greedy_loses: true,
        one_winning_move: false,
        ..request.clone()
    };
    for puzzle in client.generate(on_a_row.clone()).await.unwrap().into_inner().puzzles {
        let moves = client
            .explain(proto::ExplainRequest { game: puzzle.game, ..Default::default() })
            .await
            .unwrap()
            .into_inner()
            .moves;
        assert!(moves[0].value() > 0 && moves[1].value() <= 0 && moves[1].gain() > moves[0].gain(), "{moves:?}");
    }
    for (wrong, field) in [
        (proto::GenerateRequest { kind: "split_row".into(), ..on_a_row }, "greedy_loses"),
        (proto::GenerateRequest { kind: "take_ends".into(), ..request.clone() }, "pile_rules"),
        (
            proto::GenerateRequest { pile_rules: Some(from_json(json!({"counts": [0]}))), ..request },
            "pile_rules.counts",
        ),
    ] {
        let status = client.generate(wrong).await.unwrap_err();
        assert_refused(&status, Code::InvalidArgument, "INVALID_OPTION");
        assert!(status.message().starts_with(&format!("{field}: ")), "{status:?}");
    }
}
