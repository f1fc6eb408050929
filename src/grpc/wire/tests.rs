use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use prost::Message;

use super::*;
use crate::proto;
use crate::service::convert::{game_message, game_parts};

fn count(shape: Shape, bytes: &[u8]) -> Result<Census> {
    census(shape, bytes, &mut Budget::default())
}

fn decoded(requests: &[proto::SolveRequest]) -> (usize, usize) {
    let values = |request: &proto::SolveRequest| game_parts(request.game.clone()?).ok().map(|parts| parts.1.len());
    (requests.iter().filter_map(values).sum(), requests.iter().map(|request| request.moves.len()).sum())
}

fn requests() -> impl Strategy<Value = proto::SolveRequest> {
    let values = prop::collection::vec(prop_oneof![-70..70i64, any::<i64>()], 0..300);
    (prop::sample::select(Kind::ALL), values, 0..5usize).prop_map(|(kind, values, moves)| proto::SolveRequest {
        game: Some(game_message(kind, values, None)),
        moves: vec![proto::Move::default(); moves],
    })
}

/// Whatever prost accepts, the scanner accepts and does not undercount.
fn check_against_prost(bytes: &[u8]) {
    let scanned = count(Shape::Batch, bytes);
    if let Ok(batch) = proto::BatchSolveRequest::decode(bytes) {
        let (values, moves) = decoded(&batch.requests);
        let census = scanned.unwrap_or_else(|error| panic!("{error:?} for {bytes:?}"));
        assert!(census.values >= values && (census.moves, census.items) == (moves, batch.requests.len()), "{bytes:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_batch_is_counted_exactly(requests in prop::collection::vec(requests(), 0..5)) {
        let (values, moves) = decoded(&requests);
        let expected = Census { values, moves, items: requests.len() };
        prop_assert_eq!(count(Shape::Batch, &proto::BatchSolveRequest { requests }.encode_to_vec()).unwrap(), expected);
    }

    #[test]
    fn every_request_with_a_game_is_counted_exactly(request in requests()) {
        let (values, moves) = decoded(std::slice::from_ref(&request));
        let proto::SolveRequest { game, moves: list } = request.clone();
        for bytes in [
            request.encode_to_vec(),
            proto::ExplainRequest { game: game.clone(), moves: list.clone(), max_moves: Some(1), ..Default::default() }.encode_to_vec(),
            proto::ReplayRequest { game: game.clone(), moves: list.clone(), start_round: Some(1), ..Default::default() }.encode_to_vec(),
            proto::ReviewRequest { game: game.clone(), moves: list.clone() }.encode_to_vec(),
            proto::ChooseMoveRequest { game: game.clone(), moves: list.clone(), strength: Some(1), seed: 1 }.encode_to_vec(),
        ] {
            prop_assert_eq!(count(Shape::Play, &bytes).unwrap(), Census { values, moves, items: 0 });
        }
    }
}

#[test]
fn unpacked_and_repeated_fields_add_up() {
    let row = [0x08, 2, 0x0A, 2, 4, 6, 0x08, 8];
    let request = [&[0x0A, 10, 0x12, 8][..], &row].concat().repeat(2);
    assert_eq!(decoded(&[proto::SolveRequest::decode(&*request).unwrap()]), (8, 0));
    assert_eq!(count(Shape::Play, &request).unwrap().values, 8);
}

/// A mutation fuzzer. `STONEWISE_FUZZ_CASES` lengthens the run.
#[test]
fn mutated_messages_agree_with_prost() {
    let cases = std::env::var("STONEWISE_FUZZ_CASES").map_or(200_000, |cases| cases.parse().unwrap());
    let request = |kind| proto::SolveRequest {
        game: Some(game_message(kind, vec![1, -300, 0], Some(3))),
        moves: vec![proto::Move { kind: Some(proto::r#move::Kind::Merge(proto::Merge { count: 2 })) }],
    };
    let seed = proto::BatchSolveRequest { requests: vec![request(Kind::TakeLeft), request(Kind::MergeLeft)] };
    let mut random = proptest::test_runner::TestRng::deterministic_rng(Default::default());
    let mut below = move |count: usize| random.next_u32() as usize % count;
    let (mut corpus, mut accepted) = (vec![seed.encode_to_vec()], 0);
    for _ in 0..cases {
        let mut bytes = corpus[below(corpus.len())].clone();
        for _ in 0..=below(3) {
            let at = below(bytes.len());
            match below(5) {
                0 => bytes.insert(at, below(256) as u8),
                1 => bytes.extend_from_within(at..(at + 20).min(bytes.len())),
                2 => bytes[at] ^= 1 << below(8),
                3 => bytes[at] = below(64) as u8,
                _ => bytes.truncate(at + 1),
            }
        }
        check_against_prost(&bytes);
        if bytes.len() < 200 && proto::BatchSolveRequest::decode(&*bytes).is_ok() {
            accepted += 1;
            corpus.truncate(500);
            corpus.insert(below(corpus.len() + 1), bytes);
        }
    }
    assert!(accepted > cases / 100, "only {accepted} mutants were valid");
}
