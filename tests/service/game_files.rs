//! An operator's game files, through a server that hosts them.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};
use stonewise::proto;
use tempfile::TempDir;
use tonic::{Code, Request};

use crate::calls::{Client, assert_falls_idle, assert_refused, assert_serves, eventually, from_json, start, to_json};
use crate::common::{Server, stonewise};

const TOPS: &str = r#"return {
  title = "Tops",
  rules = "Take the top stone of any stack, and score it times the weight.",
  inputs = { number("weight", { 1, 9 }), rows("stacks", { 1, 5 }, { 1, 5 }, { -9, 9 }) },
  example = { 1, { { 4 }, { 2, 7 } } },
  valid = function(weight) return weight ~= 7 end,
  start = function(_, stacks)
    local taken = {}
    for i = 1, #stacks do taken[i] = 0 end
    return taken
  end,
  moves = function(taken, weight, stacks)
    for i, stack in ipairs(stacks) do
      if taken[i] < #stack then
        local after = { table.unpack(taken) }
        after[i] = taken[i] + 1
        move("s" .. i, after, weight * stack[after[i]])
      end
    end
  end,
  show = function(taken, _, stacks)
    local left = {}
    for i, stack in ipairs(stacks) do left[i] = { table.unpack(stack, taken[i] + 1) } end
    return left
  end,
}"#;

const TROUBLE: &str = r#"return {
  title = "Trouble", rules = "The input picks what goes wrong.",
  inputs = { number("what", { 0, 3 }) }, example = { 0 },
  start = function(what) return { what, 0 } end,
  moves = function(position, what)
    if what == 1 then error("no such luck") end
    while what == 2 do end
    if position[2] < 3000 then move("on", { what, position[2] + 1 }) end
  end,
  show = function(position, what)
    while what == 3 and position[2] == 2000 do end
    return { position }
  end,
}"#;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

async fn hosting(flags: &[&str]) -> (TempDir, Server, Client) {
    let folder = folder(&[("tops.lua", TOPS), ("trouble.lua", TROUBLE), (".#tops.lua", "not Lua"), ("notes.txt", "")]);
    let (server, client) = start(&[&["--games", folder.path().to_str().unwrap()], flags].concat()).await;
    (folder, server, client)
}

fn scripted(name: &str, rows: &[&[i64]]) -> Value {
    json!({"scripted": {"name": name, "rows": rows.iter().map(|row| json!({"values": row})).collect::<Vec<_>>()}})
}

fn solve(name: &str, rows: &[&[i64]]) -> proto::SolveRequest {
    from_json(json!({"game": scripted(name, rows)}))
}

#[tokio::test]
async fn every_method_answers_with_the_files_names_and_rows() {
    let (_folder, _server, mut client) = hosting(&[]).await;
    let (game, second) = (scripted("tops", &[&[2], &[1], &[2, 9]]), json!({"named": {"name": "s2"}}));

    let solution = to_json(client.solve(from_json::<proto::SolveRequest>(json!({"game": game}))).await.unwrap());
    assert_eq!(
        (&solution["outcome"]["scores"], &solution["bestMove"]["named"]["name"]),
        (&json!(["20", "4"]), &json!("s1"))
    );
    assert_eq!(
        (&solution["position"]["remaining"], &solution["position"]["rows"][1]),
        (&Value::Null, &json!({"values": ["2", "9"]}))
    );

    let request: proto::ExplainRequest =
        from_json(json!({"game": game, "moves": [second], "includeTable": true, "includeDetails": true}));
    let explanation = to_json(client.explain(request).await.unwrap());
    assert_eq!(explanation["moves"][0]["detail"], json!({"notation": "s2", "words": "play s2"}));
    assert_eq!(explanation["line"][0]["narration"], "The second player plays s2, and scores 18 for a total of 18.");
    let (table, first) = (explanation["table"].as_array().unwrap(), &explanation["table"][0]);
    assert_eq!(
        (table.len(), &first["net"], &first["total"], &first["rows"][1]["values"]),
        (3, &json!("16"), &json!("18"), &json!(["9"]))
    );

    let review = client
        .review(from_json::<proto::ReviewRequest>(json!({"game": game, "moves": [second]})))
        .await
        .unwrap()
        .into_inner();
    assert_eq!((review.rounds[0].regret(), review.rounds[0].verdict()), (28, proto::Verdict::Blunder));
    let choice =
        to_json(client.choose_move(from_json::<proto::ChooseMoveRequest>(json!({"game": game}))).await.unwrap());
    assert_eq!(choice["choice"]["move"], solution["bestMove"]);

    let mut stream = client
        .replay(from_json::<proto::ReplayRequest>(json!({"game": game, "roundsPerMessage": 9})))
        .await
        .unwrap()
        .into_inner();
    let rounds = stream.message().await.unwrap().unwrap().rounds;
    assert!(
        rounds
            .iter()
            .map(|round| (round.gain(), round.removed, round.removed_sum))
            .eq([2, 4, 18].map(|gain| (gain, None, None)))
    );
}

#[tokio::test]
async fn files_are_listed_read_and_dealt() {
    let (_folder, _server, mut client) = hosting(&[]).await;
    let listed = client.list_games(proto::ListGamesRequest {}).await.unwrap().into_inner().scripts;
    let tops = listed.into_iter().find(|script| script.name == "tops").unwrap();
    assert!(
        tops.inputs
            .iter()
            .map(|input| (input.lengths.is_some(), input.counts.is_some()))
            .eq([(false, false), (true, true)])
    );

    let typed = json!({"name": "TOPS", "row": "weight = 1, stacks = [[4],[2,7]]", "moves": "s2 s1"});
    let read = client.read_game(from_json::<proto::ReadGameRequest>(typed)).await.unwrap().into_inner();
    assert_eq!((&read.game, read.presentation.unwrap().title.as_str()), (&tops.example, "Tops"));
    let played = client.solve(proto::SolveRequest { game: read.game, moves: read.moves }).await.unwrap().into_inner();
    assert_eq!(played.outcome.unwrap().scores, [9, 4]);
    let refusal = client
        .read_game(from_json::<proto::ReadGameRequest>(json!({"name": "tops", "row": "7 / 1"})))
        .await
        .unwrap_err();
    assert!(refusal.message().starts_with("row: "), "{refusal:?}");

    let request = json!({"kind": "scripted", "name": "tops", "length": 2, "minValue": 6, "maxValue": 8, "count": 20, "winner": "WINNER_FIRST"});
    for puzzle in client.generate(from_json::<proto::GenerateRequest>(request)).await.unwrap().into_inner().puzzles {
        let solution =
            client.solve(proto::SolveRequest { game: puzzle.game, moves: Vec::new() }).await.unwrap().into_inner();
        assert!(solution.outcome.as_ref().unwrap().value() > 0 && Some(solution) == puzzle.solution);
    }
}

#[tokio::test]
async fn a_fault_fails_only_its_own_item_and_inputs_are_no_items() {
    let (folder, _server, mut client) = hosting(&["--max-batch", "4"]).await;
    let requests = vec![
        solve("tops", &[&[1], &[5], &[3]]),
        solve("trouble", &[&[1]]),
        solve("tops", &[&[7], &[5]]),
        solve("../tops", &[]),
    ];
    let reply = to_json(client.batch_solve(proto::BatchSolveRequest { requests }).await.unwrap());
    let reasons: Vec<_> =
        reply["results"].as_array().unwrap().iter().map(|result| result["error"]["reason"].as_str()).collect();
    assert_eq!(reasons, [None, Some("SCRIPT_FAILED"), Some("INVALID_OPTION"), Some("UNKNOWN_GAME")]);

    let status = client.solve(solve("trouble", &[&[1]])).await.unwrap_err();
    assert_refused(&status, Code::FailedPrecondition, "SCRIPT_FAILED");
    assert!(status.message().contains("trouble.lua:6") && !status.message().contains(folder.path().to_str().unwrap()));
}

#[tokio::test]
async fn a_file_that_loops_holds_up_no_small_call_and_stops_with_its_caller() {
    let (_folder, server, mut client) = hosting(&["--workers", "1", "--work-budget", "1000000000000000"]).await;
    let mut hurried = Request::new(solve("trouble", &[&[2]]));
    hurried.set_timeout(Duration::from_millis(200));
    assert!(matches!(client.solve(hurried).await.unwrap_err().code(), Code::DeadlineExceeded | Code::Cancelled));
    assert_falls_idle(&server).await;

    // This one loops only once its stream is under way.
    let request: proto::ReplayRequest =
        from_json(json!({"game": scripted("trouble", &[&[3]]), "roundsPerMessage": 1_024}));
    let mut stream = client.replay(request).await.unwrap().into_inner();
    assert_eq!(stream.message().await.unwrap().unwrap().rounds.len(), 1_024);
    let light = proto::SolveRequest { game: crate::calls::coins(vec![1; 100_000], None), moves: Vec::new() };
    for _ in 0..5 {
        client.solve(light.clone()).await.unwrap();
        assert_serves(&mut client).await;
    }
    drop(stream);
    assert_falls_idle(&server).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_reload_replaces_the_files_unless_one_has_a_fault() {
    let (folder, server, mut client) = hosting(&[]).await;
    let doubled = TOPS.replace("weight * stack", "2 * weight * stack");
    for (text, logged) in [(doubled.as_str(), "reloaded the game files"), ("return {", "kept the old game files")] {
        fs::write(folder.path().join("tops.lua"), text).unwrap();
        server.signal("HUP");
        eventually(logged, async || server.log().contains(logged)).await;
        assert_eq!(client.solve(solve("tops", &[&[1], &[5]])).await.unwrap().into_inner().outcome.unwrap().value(), 10);
    }
    assert_eq!(server.metric("failed_reloads_total").await, 1.0);
}

#[test]
fn a_file_that_does_not_load_or_whose_name_is_taken_stops_the_server() {
    for (files, cause) in [
        (&[("bad.lua", "return {\n title = = 1 }")][..], "bad.lua:2"),
        (&[("Stone_Game_V.lua", TOPS)], "Stone_Game_V.lua: the name is taken by a built-in"),
        (&[("cses-1097.lua", TOPS)], "the name is taken by a built-in"),
        (&[("my-tops.lua", TOPS), ("my_tops.lua", TOPS)], "my_tops.lua: the name is taken by my-tops.lua"),
        (&[("my tops.lua", TOPS)], "rename the file"),
    ] {
        let folder = folder(files);
        let output =
            stonewise().args(["serve", "--listen", "127.0.0.1:0", "--games"]).arg(folder.path()).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && stderr.contains(cause), "{stderr}");
    }
}

#[tokio::test]
async fn with_details_each_move_of_a_small_position_comes_with_what_it_leaves() {
    let (_folder, _server, mut client) = hosting(&[]).await;
    let game = scripted("tops", &[&[1], &[4], &[2, 7]]);
    for (include_details, expected) in [(true, vec![vec![vec![], vec![2, 7]], vec![vec![4], vec![7]]]), (false, vec![])]
    {
        let request: proto::ExplainRequest = from_json(json!({"game": game, "include_details": include_details}));
        let moves = client.explain(request).await.unwrap().into_inner().moves;
        let left = moves.into_iter().filter_map(|listed| listed.after);
        let mut left: Vec<Vec<_>> = left.map(|after| after.rows.into_iter().map(|row| row.values).collect()).collect();
        left.sort();
        assert_eq!(left, expected);
    }
}
