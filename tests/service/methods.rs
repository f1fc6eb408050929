//! Each method against the brute force, for every game.

use stonewise::Kind;
use stonewise::proto::{self, Verdict, batch_result};

use crate::calls::{self, Client, game, opening, request_for, start, wire_move};
use crate::common::oracle::{Oracle, games_on_a_row};
use crate::common::rows::{Random, row};

fn random_games(each: usize) -> Vec<Oracle> {
    let mut random = Random(6);
    (0..each).flat_map(|_| games_on_a_row()).map(|kind| Oracle::random(kind, &mut random)).collect()
}

fn check_outcome(outcome: Option<proto::Outcome>, oracle: &Oracle) {
    let by_sign = [proto::Winner::Second, proto::Winner::Draw, proto::Winner::First];
    let winner = if oracle.scores.len() == 1 { 0 } else { by_sign[(oracle.value().signum() + 1) as usize].into() };
    let expected = proto::Outcome { value: Some(oracle.value()), scores: oracle.final_scores(), winner };
    assert_eq!(outcome, Some(expected), "{}", oracle.describe());
}

fn check_solution(solution: proto::SolveResponse, oracle: &Oracle) {
    let (position, best) = (solution.position.unwrap(), oracle.ranked().first().map(|best| wire_move(best.mv)));
    assert_eq!((&position.scores, position.over), (&oracle.scores, Some(best.is_none())));
    assert_eq!(position.remaining.unwrap().start, Some(oracle.table.start as u32));
    assert_eq!(solution.best_move, best, "{}", oracle.describe());
    check_outcome(solution.outcome, oracle);
}

fn check_line(rounds: &[proto::Round], line: &[Oracle]) {
    let sent =
        rounds.iter().map(|round| (round.number as usize, round.r#move.clone(), &round.after.as_ref().unwrap().scores));
    let expected =
        line.iter().map(|after| (after.moves.len(), after.moves.last().copied().map(wire_move), &after.scores));
    assert_eq!(sent.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

async fn replay(client: &mut Client, request: proto::ReplayRequest) -> Vec<proto::ReplayResponse> {
    let (mut stream, mut messages) = (client.replay(request).await.unwrap().into_inner(), Vec::new());
    while let Some(message) = stream.message().await.unwrap() {
        messages.push(message);
    }
    messages
}

#[tokio::test]
async fn solve_explain_and_replay() {
    let (_server, mut client) = start(&[]).await;
    for oracle in random_games(40) {
        let proto::SolveRequest { game, moves } = request_for(&oracle);
        check_solution(client.solve(request_for(&oracle)).await.unwrap().into_inner(), &oracle);

        let request = proto::ExplainRequest {
            game: game.clone(),
            moves: moves.clone(),
            max_rounds: Some(2),
            ..Default::default()
        };
        let (reply, line) = (client.explain(request).await.unwrap().into_inner(), oracle.line());
        let regrets = oracle.ranked().into_iter().take(10).map(|choice| Some(oracle.regret(&choice)));
        assert_eq!(Vec::from_iter(reply.moves.iter().map(|each| each.regret)), Vec::from_iter(regrets));
        assert_eq!(reply.line_truncated, Some(line.len() > 2));
        check_line(&reply.line, &line[..line.len().min(2)]);

        let mut messages = replay(&mut client, proto::ReplayRequest { game, moves, ..Default::default() }).await;
        check_outcome(messages.pop().filter(|last| last.rounds.is_empty()).unwrap().outcome, &oracle);
        assert!(messages.iter().all(|message| message.rounds.len() == 1 && message.outcome.is_none()));
        check_line(&messages.into_iter().flat_map(|message| message.rounds).collect::<Vec<_>>(), &line);
    }
}

#[tokio::test]
async fn a_long_replay_resumes_where_it_is_told() {
    let (_server, mut client) = start(&[]).await;
    let mut rounds = async |start_round, rounds_per_message| {
        let game = game(Kind::TakeEnds, &row("signed", 5_000, 1));
        let request = proto::ReplayRequest { game, start_round, rounds_per_message, ..Default::default() };
        replay(&mut client, request).await.into_iter().flat_map(|message| message.rounds).collect::<Vec<_>>()
    };
    let whole = rounds(None, None).await;
    assert_eq!(whole.len(), 5_000);
    assert_eq!(rounds(Some(1_234), Some(77)).await, whole[1_233..]);
    assert_eq!(rounds(Some(u32::MAX), Some(10_000)).await, []);
}

#[tokio::test]
async fn review_judges_every_move() {
    let (_server, mut client) = start(&[]).await;
    for played in random_games(60) {
        let proto::SolveRequest { game, moves } = request_for(&played);
        let review =
            client.review(proto::ReviewRequest { game, moves, ..Default::default() }).await.unwrap().into_inner();
        let mut oracle = played.opening();
        let (mut totals, mut first_error) = (vec![0; oracle.scores.len()], None);
        assert_eq!(review.rounds.len(), played.moves.len());
        for (judged, mv) in review.rounds.iter().zip(&played.moves) {
            let choice = oracle.ranked().into_iter().find(|choice| choice.mv == *mv).unwrap();
            let (regret, after) = (oracle.regret(&choice), oracle.after(&choice));
            let flips = oracle.scores.len() == 2 && oracle.value().signum() != after.value().signum();
            let verdict =
                [Verdict::Optimal, Verdict::Inaccuracy, Verdict::Blunder][usize::from(regret > 0) + usize::from(flips)];
            let expected = (Some(regret), verdict, Some(wire_move(oracle.ranked()[0].mv)));
            assert_eq!((judged.regret, judged.verdict(), judged.best_move.clone()), expected, "{}", played.describe());
            totals[oracle.mover()] += regret;
            first_error = first_error.or((regret > 0).then(|| after.clone()));
            oracle = after;
        }
        assert_eq!(Vec::from_iter(review.players.iter().map(|player| player.total_regret())), totals);
        assert_eq!(
            review.first_error.as_ref().map(|error| error.round_number as usize),
            first_error.as_ref().map(|at| at.moves.len())
        );
        if let Some((error, at)) = review.first_error.zip(first_error) {
            check_line(&error.refutation, &at.line());
        }
        check_outcome(review.outcome, &played);
    }
}

#[tokio::test]
async fn words_stay_within_250_bytes() {
    let (_server, mut client) = start(&[]).await;
    let mut random = Random(7);
    for kind in games_on_a_row() {
        for (len, digits) in [(3, 17), (5, 17), (6, 9), (8, 7), (14, 4), (24, 1), (24, 16)] {
            let values = (0..len).map(|_| -(10i64.pow(digits) + random.next() % 10i64.pow(digits))).collect();
            let mut oracle = Oracle::new(kind, values, 12);
            while let Some(worst) = oracle.ranked().last().filter(|_| oracle.moves.len() < 4) {
                oracle = oracle.after(worst);
            }
            let proto::SolveRequest { game, moves } = request_for(&oracle);
            for judged in client
                .review(proto::ReviewRequest { game, moves, ..Default::default() })
                .await
                .unwrap()
                .into_inner()
                .rounds
            {
                for words in [judged.comment, judged.round.unwrap().narration] {
                    assert!((10..=250).contains(&words.len()), "{words}");
                }
            }
        }
    }
}

#[tokio::test]
async fn a_stronger_opponent_errs_less_and_prefers_small_errors() {
    let (_server, mut client) = start(&[]).await;
    for kind in games_on_a_row() {
        let (mut totals, mut small_and_large) = ([0; 4], [0; 2]);
        for seed in 0..300 {
            let oracle = Oracle::new(kind, row("signed", 12, seed), 4);
            let (request, ranked) = (request_for(&oracle), oracle.ranked());
            for (total, strength) in totals.iter_mut().zip([0, 40, 75, 100]) {
                let request = proto::ChooseMoveRequest {
                    game: request.game.clone(),
                    strength: Some(strength),
                    seed,
                    ..Default::default()
                };
                let choice = client.choose_move(request).await.unwrap().into_inner().choice.unwrap();
                let place = ranked.iter().position(|each| Some(wire_move(each.mv)) == choice.r#move).unwrap();
                assert_eq!(choice.regret, Some(oracle.regret(&ranked[place])));
                assert!(strength < 100 || place == 0);
                *total += choice.regret();
                if strength == 75 && choice.regret() > 0 {
                    small_and_large[usize::from(choice.regret() > 1_000)] += 1;
                }
            }
        }
        assert!(totals.is_sorted_by(|weaker, stronger| weaker > stronger), "{kind:?}: {totals:?}");
        assert!(small_and_large[0] > small_and_large[1], "{kind:?}: {small_and_large:?}");
    }
}

#[tokio::test]
async fn a_batch_keeps_order_and_survives_bad_items() {
    let (_server, mut client) = start(&["--work-budget", "30000000"]).await;
    // One batch for the light lane, and one that is shared out among workers.
    for (each, bad) in [(2, opening(None)), (300, opening(game(Kind::TakeGrowing, &[1; 10_000])))] {
        let oracles = random_games(each);
        let mut requests: Vec<_> = oracles.iter().map(request_for).collect();
        requests.insert(5, bad);
        let mut results = client.batch_solve(proto::BatchSolveRequest { requests }).await.unwrap().into_inner().results;
        let Some(batch_result::Result::Error(error)) = results.remove(5).result else { panic!("item 5 was solved") };
        assert_eq!((error.code, &*error.reason), if each == 2 { (3, "UNKNOWN_GAME") } else { (8, "WORK_LIMIT") });
        assert_eq!(results.len(), oracles.len());
        for (result, oracle) in results.into_iter().zip(&oracles) {
            let Some(batch_result::Result::Solution(solution)) = result.result else { panic!("{result:?}") };
            check_solution(solution, oracle);
        }
    }
}

#[tokio::test]
async fn listed_games_have_playable_examples_and_this_servers_limits() {
    let (_server, mut client) = start(&["--max-values", "50000"]).await;
    let games = client.list_games(proto::ListGamesRequest {}).await.unwrap().into_inner().games;
    let limits: Vec<_> =
        games.iter().flat_map(|game| &game.limits).map(|of| (of.max_length, of.max_long_length)).collect();
    let all = (50_000, 50_000);
    assert_eq!(limits, [(4_000, 50_000), all, all, (15_000, 15_000), all, all, (100, 50_000), all]);
    for (listed, kind) in games.into_iter().zip(games_on_a_row()) {
        let oracle = Oracle::new(kind, calls::values(&listed.example, kind), 2);
        assert_eq!((&*listed.kind, listed.player_count as usize), (kind.name(), oracle.scores.len()));
        check_solution(client.solve(opening(listed.example)).await.unwrap().into_inner(), &oracle);
    }
}
