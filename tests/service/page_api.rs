//! What a front end with no rules of its own relies on: ReadGame, the details of moves, and the options.

use stonewise::Kind;
use stonewise::proto::{self, GameOption, ReadGameRequest, Role};
use tonic::Code;

use crate::calls::{Client, assert_refused, coins, game, request_for, start};
use crate::common::oracle::{Oracle, games_on_a_row};
use crate::common::rows::Random;

fn written(name: &str, options: &[(&str, &str)], row: &str, moves: &str) -> ReadGameRequest {
    let options = options.iter().map(|&(name, value)| GameOption { name: name.into(), value: value.into() }).collect();
    ReadGameRequest { name: name.into(), options, row: Some(row.into()), moves: moves.into(), ..Default::default() }
}

async fn read(client: &mut Client, request: ReadGameRequest) -> proto::ReadGameResponse {
    client.read_game(request).await.unwrap().into_inner()
}

async fn detailed(client: &mut Client, game: Option<proto::Game>, moves: Vec<proto::Move>) -> proto::ExplainResponse {
    let request = proto::ExplainRequest {
        game,
        moves,
        max_moves: Some(1_000),
        include_table: true,
        whole_table: true,
        include_details: true,
        ..Default::default()
    };
    client.explain(request).await.unwrap().into_inner()
}

fn groups(detail: &Option<proto::MoveDetail>) -> Vec<(u32, u32, Role, i64)> {
    let groups = detail.as_ref().unwrap().groups.iter();
    groups
        .map(|group| (group.stones.unwrap().start(), group.stones.unwrap().end(), group.role(), group.sum()))
        .collect()
}

#[tokio::test]
async fn a_game_is_read_as_people_write_it() {
    let (_server, mut client) = start(&[]).await;
    let reply =
        read(&mut client, written("Stone-Game-III", &[], "stoneValue = [1, -2, 999999999999999997]", "2, 1")).await;
    assert_eq!(reply.game, coins(vec![1, -2, 999_999_999_999_999_997], Some(3)));
    let solved = client.solve(proto::SolveRequest { game: reply.game, moves: reply.moves }).await.unwrap().into_inner();
    assert_eq!(solved.position.unwrap().scores, [-1, 999_999_999_999_999_997]);

    let table = ReadGameRequest { column: "b".into(), ..written("take_ends", &[], "a,b\n1,2\n3,4\n", "") };
    assert_eq!(read(&mut client, table).await.game, game(Kind::TakeEnds, &[2, 4]));
    let counted = written("take_ends", &[], "2\n5\n6\n", "");
    assert!(read(&mut client, counted.clone()).await.notes[0].contains("count_first"));
    assert_eq!(
        read(&mut client, ReadGameRequest { count_first: true, ..counted }).await.game,
        game(Kind::TakeEnds, &[5, 6])
    );

    let nim = written("house-rules", &[("ring", "true"), ("scoring", "last-move")], "", "");
    let shown = read(&mut client, ReadGameRequest { row: None, ..nim }).await.presentation.unwrap();
    assert_eq!((shown.ring, shown.counts_points), (Some(true), Some(false)));
}

#[tokio::test]
async fn what_cannot_be_read_is_blamed_on_its_field() {
    let (_server, mut client) = start(&["--max-values", "3", "--max-moves", "2"]).await;
    let crossed = [("max-take", "1"), ("min_take", "2")];
    for (request, code, reason, field) in [
        (written("chess", &[], "1", ""), Code::InvalidArgument, "UNKNOWN_GAME", "name"),
        (written("take_ends", &[("ring", "true")], "1", ""), Code::InvalidArgument, "INVALID_OPTION", "options[0]"),
        (written("take_left", &[("max_take", "x")], "1", ""), Code::InvalidArgument, "INVALID_OPTION", "options[0]"),
        (written("house_rules", &crossed, "1", ""), Code::InvalidArgument, "INVALID_OPTION", "options[0]"),
        (written("take_ends", &[], "1 2.5", ""), Code::InvalidArgument, "INVALID_OPTION", "row"),
        (written("take_ends", &[], "1 2", "L 3@"), Code::InvalidArgument, "ILLEGAL_MOVE", "moves[1]"),
        (written("take_ends", &[], "1 2 3 4", ""), Code::ResourceExhausted, "ROW_TOO_LONG", "row"),
        (written("take_ends", &[], "1 2 3", "L L L"), Code::ResourceExhausted, "LIST_TOO_LONG", "moves"),
    ] {
        let status = client.read_game(request).await.unwrap_err();
        assert_refused(&status, code, reason);
        assert!(status.message().starts_with(&format!("{field}: ")), "{status:?}");
    }
}

#[tokio::test]
async fn details_say_which_stones_a_move_acts_on() {
    let (_server, mut client) = start(&[]).await;
    let cut = detailed(&mut client, game(Kind::SplitRow, &[7, 3, 4, 5, 6, 6]), Vec::new()).await;
    assert_eq!(groups(&cut.moves[0].detail), [(0, 3, Role::Kept, 14), (3, 6, Role::Thrown, 17)]);
    assert_eq!(cut.moves[0].detail.as_ref().unwrap().notation, "3L");
    assert_eq!(cut.table[0].column, "j=2");

    let merged = read(&mut client, written("merge_left", &[], "4 -6 5 -7", "2")).await;
    let merged = detailed(&mut client, merged.game, merged.moves).await;
    assert_eq!(merged.leftmost_value, Some(-2));
    assert_eq!(groups(&merged.table[0].moves[0].detail), [(1, 3, Role::Taken, 3), (3, 4, Role::Waiting, -7)]);

    let ring =
        read(&mut client, written("house_rules", &[("ring", "true"), ("ends", "either")], "1 2 4 8", "2@3 1R")).await;
    let request =
        proto::ReviewRequest { game: ring.game, moves: ring.moves, include_details: true, ..Default::default() };
    let rounds = client.review(request).await.unwrap().into_inner().rounds;
    let drawn: Vec<_> = rounds.iter().map(|judged| groups(&judged.round.as_ref().unwrap().detail)).collect();
    assert_eq!(drawn[0], [(3, 5, Role::Taken, 9), (1, 3, Role::Waiting, 6)]);
    assert_eq!(drawn[1], [(1, 2, Role::Waiting, 2), (2, 3, Role::Taken, 4)]);
}

#[tokio::test]
async fn a_tables_moves_are_its_recurrence_in_every_game() {
    let (_server, mut client) = start(&[]).await;
    let mut random = Random(17);
    for kind in (0..25).flat_map(|_| games_on_a_row()) {
        let oracle = Oracle::random(kind, &mut random);
        let proto::SolveRequest { game, moves } = request_for(&oracle);
        let reply = detailed(&mut client, game, moves).await;
        let sign = if kind.player_count() == 1 { 1 } else { -1 };
        for entry in &reply.table {
            for term in &entry.moves {
                let rest = term.next.map_or(0, |index| reply.table[index as usize].net());
                assert_eq!(term.worth(), term.gain() + sign * rest, "{}", oracle.describe());
                let stones: u32 = groups(&term.detail).iter().map(|(start, end, ..)| end - start).sum();
                assert_eq!(stones, entry.remaining.unwrap().end() - entry.remaining.unwrap().start());
            }
            let best = entry.moves.iter().rev().max_by_key(|term| term.worth()).unwrap();
            assert_eq!((best.worth, &best.r#move), (entry.net, &entry.best_move), "{}", oracle.describe());
        }
        let root = reply.table.iter().find(|entry| entry.remaining == reply.position.as_ref().unwrap().remaining);
        assert_eq!(root.map_or(0, |entry| entry.moves.len()), oracle.ranked().len(), "{}", oracle.describe());
    }
}

#[tokio::test]
async fn a_limit_is_named_while_it_is_below_the_stones_that_remain() {
    let (_server, mut client) = start(&[]).await;
    for (name, moves, expected) in [
        ("take_growing", "", "M=1"),
        ("take_growing", "2 1", "M=2"),
        ("take_growing", "2 4", ""),
        ("take_left", "", ""),
    ] {
        let played = read(&mut client, written(name, &[], "1 2 3 4 5 6 7 8 9", moves)).await;
        assert_eq!(detailed(&mut client, played.game, played.moves).await.named_limit, expected, "{name} {moves}");
    }
}

#[tokio::test]
async fn details_come_only_on_request_and_their_notation_is_read_back() {
    let (_server, mut client) = start(&[]).await;
    for kind in games_on_a_row() {
        let game = game(kind, kind.example());
        for include_details in [false, true] {
            let request = proto::ChooseMoveRequest { game: game.clone(), include_details, ..Default::default() };
            let choice = client.choose_move(request).await.unwrap().into_inner().choice.unwrap();
            let request = proto::ReplayRequest { game: game.clone(), include_details, ..Default::default() };
            let first = client.replay(request).await.unwrap().into_inner().message().await.unwrap().unwrap();
            assert_eq!((choice.detail.is_some(), &first.rounds[0].detail), (include_details, &choice.detail));
        }
        let request = proto::ExplainRequest { game: game.clone(), include_table: true, ..Default::default() };
        let plain = client.explain(request).await.unwrap().into_inner();
        assert!(plain.leftmost_value.is_none() && plain.moves[0].detail.is_none() && plain.line[0].detail.is_none());
        assert!(plain.table.iter().all(|entry| entry.moves.is_empty() && entry.column.is_empty()));

        let reply = detailed(&mut client, game.clone(), Vec::new()).await;
        let line: Vec<_> = reply.line.iter().map(|round| round.detail.clone().unwrap().notation).collect();
        let moves = read(&mut client, written(kind.name(), &[], "1", &line.join(" "))).await.moves;
        let end = client.solve(proto::SolveRequest { game, moves }).await.unwrap().into_inner();
        assert_eq!(end.position, reply.line.last().unwrap().after);
    }
}

#[tokio::test]
async fn a_table_with_too_many_moves_is_refused() {
    let (_server, mut client) = start(&[]).await;
    let request = proto::ExplainRequest {
        game: game(Kind::SplitRow, &[1; 100]),
        include_table: true,
        whole_table: true,
        include_details: true,
        ..Default::default()
    };
    assert_refused(&client.explain(request).await.unwrap_err(), Code::ResourceExhausted, "REPLY_TOO_LARGE");
}

#[tokio::test]
async fn every_listed_choice_is_accepted_and_the_first_is_the_default() {
    let (_server, mut client) = start(&[]).await;
    let mut tried = 0;
    for info in client.list_games(proto::ListGamesRequest {}).await.unwrap().into_inner().games {
        let default = read(&mut client, written(&info.kind, &[], "1", "")).await.presentation;
        for option in &info.options {
            for (index, choice) in option.choices.iter().enumerate() {
                let chosen = read(&mut client, written(&info.kind, &[(&option.name, choice)], "1", "")).await;
                assert_eq!(chosen.presentation == default, index == 0, "{} {choice}", option.name);
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 6);
}

#[tokio::test]
async fn every_listed_problem_can_be_read_and_played() {
    let (_server, mut client) = start(&[]).await;
    let problems = client.list_games(proto::ListGamesRequest {}).await.unwrap().into_inner().problems;
    let three = problems.iter().find(|problem| problem.name == "leetcode-1406").unwrap();
    assert_eq!(three.options, written("", &[("max_take", "3")], "", "").options);
    for problem in problems {
        let row = format!("{:?}", problem.example);
        let request = ReadGameRequest { options: problem.options, ..written(&problem.kind, &[], &row, "") };
        let game = read(&mut client, request).await.game;
        assert!(!detailed(&mut client, game, Vec::new()).await.moves.is_empty(), "{}", problem.name);
    }
}
