use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use prost::Message;
use prost_reflect::{DynamicMessage, MessageDescriptor, Value};
use serde::Serialize;

use super::*;
use crate::service::convert::{game_message, game_parts};
use crate::solver::Kind;
use crate::text::json;

fn count<M: HasSchema>(bytes: &[u8]) -> Result<Census> {
    let mut counts = Census::default();
    add(&mut counts, M::SCHEMA, bytes, &mut Budget::default()).map(|()| counts)
}

fn decoded(requests: &[proto::SolveRequest]) -> (usize, usize) {
    let values = |request: &proto::SolveRequest| game_parts(request.game.clone()?).ok().map(|parts| parts.1.len());
    (requests.iter().filter_map(values).sum(), requests.iter().map(|request| request.moves.len()).sum())
}

fn requests() -> impl Strategy<Value = proto::SolveRequest> {
    let values = prop::collection::vec(prop_oneof![-70..70i64, any::<i64>()], 0..300);
    (prop::sample::select(Kind::ALL), values, 0..5usize).prop_map(|(kind, values, moves)| proto::SolveRequest {
        game: Some(game_message(&kind.into(), values)),
        moves: vec![proto::Move::default(); moves],
    })
}

/// Whatever prost accepts, the scanner accepts and does not undercount.
fn check_against_prost(bytes: &[u8]) {
    let scanned = count::<proto::BatchSolveRequest>(bytes);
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
        let expected = Census { rows: 0, values, moves, items: requests.len(), text_bytes: 0 };
        prop_assert_eq!(count::<proto::BatchSolveRequest>(&proto::BatchSolveRequest { requests }.encode_to_vec()).unwrap(), expected);
    }
}

/// Encodes every field at every depth, with three elements in each list, and tallies what it wrote.
fn with_every_field(message: &MessageDescriptor, expected: &mut Census) -> Vec<u8> {
    let mut encoded = Vec::new();
    for field in message.fields() {
        for _ in 0..if field.is_list() { 3 } else { 1 } {
            let (kind, in_list) = (field.kind(), usize::from(field.is_list()));
            if let Some(inner) = kind.as_message() {
                *match inner.name() {
                    "Move" => &mut expected.moves,
                    "Row" => &mut expected.rows,
                    _ => &mut expected.items,
                } += in_list;
                let contents = with_every_field(inner, expected);
                prost::encode_length_delimiter((field.number() << 3 | 2) as usize, &mut encoded).unwrap();
                prost::encode_length_delimiter(contents.len(), &mut encoded).unwrap();
                encoded.extend(contents);
                continue;
            }
            let value = if kind == prost_reflect::Kind::String {
                (expected.items, expected.text_bytes) = (expected.items + in_list, expected.text_bytes + 4);
                Value::String("text".into())
            } else {
                expected.values += in_list;
                Value::default_value(&kind)
            };
            let mut alone = DynamicMessage::new(message.clone());
            alone.set_field(&field, if field.is_list() { Value::List(vec![value]) } else { value });
            encoded.extend(alone.encode_to_vec());
        }
    }
    encoded
}

fn assert_every_list_is_counted<M: Name + HasSchema + Message + Default + Serialize>() {
    let mut expected = Census::default();
    let encoded = with_every_field(&proto::descriptor(M::NAME), &mut expected);
    assert_eq!(count::<M>(&encoded), Ok(expected), "{}", M::NAME);

    // Decoding keeps one field of each oneof, so this is a smaller request.
    let request = M::decode(&*encoded).unwrap();
    let (json, limits) = (serde_json::to_vec(&request).unwrap(), ListLimits { values: 1000, moves: 1000, items: 1000 });
    let (_, from_json) = json::transcode(M::SCHEMA, &json, limits, &mut Budget::default()).unwrap();
    assert_eq!(count::<M>(&request.encode_to_vec()), Ok(from_json), "{}", M::NAME);
}

#[test]
fn every_list_is_counted_alike_in_protobuf_and_in_json() {
    assert_every_list_is_counted::<proto::BatchExplainRequest>();
    assert_every_list_is_counted::<proto::BatchReviewRequest>();
    assert_every_list_is_counted::<proto::BatchSolveRequest>();
    assert_every_list_is_counted::<proto::ChooseMoveRequest>();
    assert_every_list_is_counted::<proto::GenerateRequest>();
    assert_every_list_is_counted::<proto::ReadGameRequest>();
    assert_every_list_is_counted::<proto::ReplayRequest>();
    assert_every_list_is_counted::<proto::Scripted>();
}

#[test]
fn a_refusal_names_the_field_that_holds_the_list() {
    let paths = |schema: &Schema| [List::Values, List::Moves, List::Items].map(|list| schema.path_to(list));
    assert_eq!(paths(proto::ReviewRequest::SCHEMA), ["game", "moves", ""]);
    assert_eq!(paths(proto::BatchSolveRequest::SCHEMA), ["requests.game", "requests.moves", "requests"]);
}

#[test]
fn unpacked_and_repeated_fields_add_up() {
    let row = [0x08, 2, 0x0A, 2, 4, 6, 0x08, 8];
    let request = [&[0x0A, 10, 0x12, 8][..], &row].concat().repeat(2);
    assert_eq!(decoded(&[proto::SolveRequest::decode(&*request).unwrap()]), (8, 0));
    assert_eq!(count::<proto::SolveRequest>(&request).unwrap().values, 8);
}

/// A mutation fuzzer. `STONEWISE_FUZZ_CASES` lengthens the run.
#[test]
fn mutated_messages_agree_with_prost() {
    let cases = std::env::var("STONEWISE_FUZZ_CASES").map_or(200_000, |cases| cases.parse().unwrap());
    let request = |kind: Kind| proto::SolveRequest {
        game: Some(game_message(&kind.into(), vec![1, -300, 0])),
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
