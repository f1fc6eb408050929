//! Generated puzzles: pinned for ever, and true to their filters.

use stonewise::Kind;
use stonewise::proto::{GenerateRequest, TakeRules, Winner, game};
use tonic::Code;

use crate::calls::{assert_refused, start, values};
use crate::common::oracle::{Oracle, games_on_a_row};

fn request(kind: Kind, length: u32, min_value: i64, max_value: i64) -> GenerateRequest {
    GenerateRequest { kind: kind.name().into(), length, min_value, max_value, seed: 7, ..Default::default() }
}

fn house(rules: TakeRules) -> GenerateRequest {
    GenerateRequest { rules: Some(rules), ..request(Kind::HouseRules, 7, 1, 9) }
}

/// These rows come from a separate program written from the generator's specification in the
/// docs. Users hold data made from them: they must never change.
#[tokio::test]
async fn golden_rows() {
    let (_server, mut client) = start(&[]).await;
    let wide = 300_000_000_000_000_000;
    let far = GenerateRequest { seed: u64::MAX, start_index: u64::MAX, ..request(Kind::MergeLeft, 3, -wide, wide) };
    let filtered =
        GenerateRequest { winner: Winner::Second.into(), greedy_fails: true, ..request(Kind::TakeLeft, 8, 1, 30) };
    for (kind, request, expected) in [
        (Kind::SplitRow, request(Kind::SplitRow, 6, 1, 9), &[8, 5, 5, 4, 2, 9][..]),
        (Kind::MergeLeft, far, &[286763222669999598, -60281052587250407, 69973598659836647]),
        (Kind::TakeLeft, GenerateRequest { start_index: 3, ..filtered }, &[6, 7, 30, 23, 1, 15, 4, 12]),
    ] {
        let puzzles = client.generate(request).await.unwrap().into_inner().puzzles;
        assert_eq!(values(&puzzles[0].game, kind), expected);
    }
}

#[tokio::test]
async fn a_puzzle_is_the_first_row_of_its_stream_that_passes() {
    let (_server, mut client) = start(&[]).await;
    for kind in games_on_a_row() {
        let plain = GenerateRequest { count: Some(150), ..request(kind, 7, -4, 4) };
        let unfiltered = client.generate(plain.clone()).await.unwrap().into_inner().puzzles;
        let draws = if kind == Kind::SplitRow { Winner::Unspecified } else { Winner::Draw };
        for (winner, greedy_fails, unique_best_move) in
            [(draws, false, false), (Winner::Unspecified, true, false), (Winner::Unspecified, false, true)]
        {
            let passes = |oracle: &Oracle| {
                let ranked = oracle.ranked();
                let optimal: Vec<_> = ranked.iter().filter(|choice| oracle.regret(choice) == 0).collect();
                let largest = ranked.iter().map(|choice| choice.gain).max();
                (winner != Winner::Draw || oracle.value() == 0)
                    && (!greedy_fails || optimal.iter().all(|choice| Some(choice.gain) < largest))
                    && (!unique_best_move || optimal.len() == 1)
            };
            let request = GenerateRequest { winner: winner.into(), greedy_fails, unique_best_move, ..plain.clone() };
            let puzzles = client.generate(request.clone()).await.unwrap().into_inner().puzzles;
            for (puzzle, first_try) in puzzles.iter().zip(&unfiltered) {
                let [kept, tried] = [puzzle, first_try].map(|each| Oracle::new(kind, values(&each.game, kind), 2));
                assert!(passes(&kept), "{}", kept.describe());
                assert_eq!(passes(&tried), kept.values == tried.values, "{}", tried.describe());
                assert_eq!(puzzle.solution.as_ref().unwrap().outcome.as_ref().unwrap().scores, kept.final_scores());
            }
            let page = GenerateRequest { start_index: 140, count: Some(10), ..request };
            assert_eq!(client.generate(page).await.unwrap().into_inner().puzzles, puzzles[140..]);
        }
    }
}

#[tokio::test]
async fn a_puzzle_carries_its_rules_as_they_were_given() {
    let (_server, mut client) = start(&[]).await;
    let rules = TakeRules { counts: vec![3, 1, 3], ring: true, ends: 1, ..Default::default() };
    let puzzle = client.generate(house(rules.clone())).await.unwrap().into_inner().puzzles.remove(0);
    let Some(game::Kind::HouseRules(game)) = puzzle.game.unwrap().kind else { panic!("another game was made") };
    assert_eq!(game.rules, Some(rules));
}

#[tokio::test]
async fn puzzles_can_be_chosen_by_what_greed_costs() {
    let (_server, mut client) = start(&[]).await;
    let plain = GenerateRequest { count: Some(150), ..request(Kind::TakeEnds, 8, 1, 5) };
    let passes = |values: Vec<i64>| {
        let oracle = Oracle::new(Kind::TakeEnds, values, 0);
        let largest = oracle.ranked().iter().map(|choice| choice.gain).max();
        oracle.ranked().iter().all(|choice| Some(choice.gain) < largest || oracle.regret(choice) >= 3)
    };
    let unfiltered = client.generate(plain.clone()).await.unwrap().into_inner().puzzles;
    let filtered =
        client.generate(GenerateRequest { min_greedy_regret: 3, ..plain }).await.unwrap().into_inner().puzzles;
    for (kept, tried) in filtered.iter().zip(&unfiltered) {
        assert!(passes(values(&kept.game, Kind::TakeEnds)));
        assert_eq!(passes(values(&tried.game, Kind::TakeEnds)), kept == tried);
    }
}

/// 32 rows of this length would take more than the budget.
#[tokio::test]
async fn an_unmet_filter_is_given_up_early_on_costly_rows() {
    let (_server, mut client) = start(&["--work-budget", "2000000000"]).await;
    let request = GenerateRequest { greedy_fails: true, ..request(Kind::SplitRow, 1_500, -5, -5) };
    assert_refused(&client.generate(request).await.unwrap_err(), Code::InvalidArgument, "FILTER_UNMET");
}

#[tokio::test]
async fn a_limit_on_attempts_gives_the_same_puzzle_or_none() {
    let (_server, mut client) = start(&[]).await;
    let wish = |max_attempts| GenerateRequest { greedy_loses: true, max_attempts, ..request(Kind::TakeEnds, 4, 1, 9) };
    let unlimited = client.generate(wish(0)).await.unwrap().into_inner();
    assert_eq!(client.generate(wish(1_000)).await.unwrap().into_inner(), unlimited);
    let refusal = client.generate(GenerateRequest { min_value: 9, ..wish(3) }).await.unwrap_err();
    assert_refused(&refusal, Code::InvalidArgument, "FILTER_UNMET");
    assert!(refusal.message().contains("none of 3 rows"), "{refusal}");
}

#[tokio::test]
async fn impossible_and_oversized_requests_are_refused() {
    let (_server, mut client) = start(&[]).await;
    let plain = || request(Kind::TakeLeft, 2, 1, 9);
    let (invalid, exhausted) = (Code::InvalidArgument, Code::ResourceExhausted);
    for (request, code, reason, field) in [
        (GenerateRequest { winner: Winner::Second.into(), ..plain() }, invalid, "FILTER_UNMET", "winner"),
        (GenerateRequest { kind: "nim\n".repeat(9_999), ..plain() }, invalid, "UNKNOWN_GAME", "kind"),
        (GenerateRequest { max_take: Some(0), ..plain() }, invalid, "INVALID_OPTION", "max_take"),
        (GenerateRequest { winner: 9, ..plain() }, invalid, "INVALID_OPTION", "winner"),
        (
            GenerateRequest { start_index: u64::MAX, count: Some(2), ..plain() },
            invalid,
            "INVALID_OPTION",
            "start_index",
        ),
        (GenerateRequest { winner: 1, ..request(Kind::SplitRow, 2, 1, 9) }, invalid, "INVALID_OPTION", "winner"),
        (GenerateRequest { rules: Some(TakeRules::default()), ..plain() }, invalid, "INVALID_OPTION", "rules"),
        (house(TakeRules { min_take: Some(0), ..Default::default() }), invalid, "INVALID_OPTION", "rules.min_take"),
        (house(TakeRules { ends: 9, ..Default::default() }), invalid, "INVALID_OPTION", "rules.ends"),
        (
            house(TakeRules { counts: vec![1 << 30; 900_000], ..Default::default() }),
            exhausted,
            "REPLY_TOO_LARGE",
            "rules",
        ),
        (GenerateRequest { max_take: Some(2), ..house(TakeRules::default()) }, invalid, "INVALID_OPTION", "max_take"),
        (request(Kind::TakeLeft, 0, 1, 9), invalid, "INVALID_OPTION", "length"),
        (request(Kind::TakeLeft, 2, 9, 1), invalid, "INVALID_OPTION", "min_value"),
        (request(Kind::TakeLeft, 2, i64::MIN, i64::MAX), invalid, "VALUES_TOO_LARGE", "min_value"),
        (request(Kind::TakeGrowing, 15_001, -1, 1 << 40), exhausted, "ROW_TOO_LONG", "length"),
        (request(Kind::TakeLeft, 600_000_000, 1, 9), exhausted, "REPLY_TOO_LARGE", "length"),
        (GenerateRequest { count: Some(10_001), ..plain() }, exhausted, "LIST_TOO_LONG", "count"),
        (GenerateRequest { count: Some(9_000), length: 500, ..plain() }, exhausted, "REPLY_TOO_LARGE", "count"),
    ] {
        let status = client.generate(request).await.unwrap_err();
        assert_refused(&status, code, reason);
        assert!(status.message().starts_with(field) && status.message().len() < 300, "{status:?}");
    }
}
