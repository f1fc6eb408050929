//! The reader against prost, pbjson and serde_json, on seeded random messages and on damaged texts.

use std::fmt::Debug;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use prost::{Message, Name};
use prost_reflect::{DynamicMessage, Kind, MessageDescriptor, Value};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{read, value};
use crate::proto;
use crate::schema::HasSchema;
use crate::solver::Reason;

const DAMAGED_PER_MESSAGE: usize = 20;

/// Damaged texts for each type of message. `STONEWISE_FUZZ_CASES` lengthens the run.
fn cases() -> usize {
    std::env::var("STONEWISE_FUZZ_CASES").map_or(4_000, |cases| cases.parse().unwrap())
}

fn random_message(descriptor: &MessageDescriptor, random: &mut TestRng) -> DynamicMessage {
    let mut message = DynamicMessage::new(descriptor.clone());
    for field in descriptor.fields() {
        if random.next_u32().is_multiple_of(4) {
            continue;
        }
        let kind = field.kind();
        // Lists of numbers are long enough to need a length of two bytes.
        let len = random.next_u32() % if kind.as_message().is_some() { 3 } else { 40 };
        let value = match field.is_list() {
            true => Value::List((0..len).map(|_| random_value(&kind, random)).collect()),
            false => random_value(&kind, random),
        };
        message.set_field(&field, value);
    }
    message
}

fn random_value(kind: &Kind, random: &mut TestRng) -> Value {
    let number = random.next_u64() as i64 >> (random.next_u32() % 64);
    match kind {
        Kind::Int32 | Kind::Sint32 => Value::I32(number as i32),
        Kind::Int64 | Kind::Sint64 => Value::I64(number),
        Kind::Uint32 => Value::U32(number as u32),
        Kind::Uint64 => Value::U64(number as u64),
        Kind::Bool => Value::Bool(number % 2 == 0),
        Kind::String => {
            Value::String((0..number & 7).map(|_| *pick(&['a', '"', '\\', '\n', 'é', '😀'], random)).collect())
        }
        Kind::Enum(values) => Value::EnumNumber(pick(&values.values().collect::<Vec<_>>(), random).number()),
        Kind::Message(descriptor) => Value::Message(random_message(descriptor, random)),
        other => panic!("no random {other:?}"),
    }
}

fn pick<'a, T>(choices: &'a [T], random: &mut TestRng) -> &'a T {
    &choices[random.next_u32() as usize % choices.len()]
}

fn damage(json: &[u8], random: &mut TestRng) -> Vec<u8> {
    const PIECES: &str = r#"{ } [ ] , : " \ \u00 - + . e E 0 9 00 .0 e1 e-1 null true {} [] "count":1, 99999999999"#;
    let start = random.next_u32() as usize % json.len();
    let end = json.len().min(start + *pick(&[0, 0, 1, 1, 2, 9], random));
    let elsewhere = &json[random.next_u32() as usize % json.len()..];
    let piece = match random.next_u32() % 5 {
        0 => &[][..],
        1 => &[random.next_u32() as u8],
        2 => &elsewhere[..elsewhere.len().min(20)],
        _ => pick(&PIECES.split(' ').collect::<Vec<_>>(), random).as_bytes(),
    };
    [&json[..start], piece, &json[end..]].concat()
}

fn check<M: Name + HasSchema + Default + Serialize + DeserializeOwned + PartialEq + Debug>() {
    let descriptor = proto::descriptor(M::NAME);
    let random = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for _ in 0..cases().div_ceil(DAMAGED_PER_MESSAGE) {
        let message: M = random_message(&descriptor, random).transcode_to().unwrap();
        let json = serde_json::to_vec(&message).unwrap();
        assert_eq!(read::<M>(&json).as_ref(), Ok(&message));
        assert_eq!(read::<M>(serde_json::to_vec_pretty(&message).unwrap()), Ok(message));
        (0..DAMAGED_PER_MESSAGE).for_each(|_| check_damaged::<M>(&damage(&json, random)));
    }
}

/// pbjson takes only a part of ProtoJSON, and what it takes must mean the same here.
fn check_damaged<M: Message + HasSchema + Default + DeserializeOwned + PartialEq + Debug>(json: &[u8]) {
    let (ours, shown) = (read::<M>(json), String::from_utf8_lossy(json));
    if let Ok(theirs) = serde_json::from_slice::<M>(json) {
        assert_eq!(ours.as_ref(), Ok(&theirs), "{shown}");
    }
    match ours {
        Ok(_) => assert!(serde_json::from_slice::<IgnoredAny>(json).is_ok(), "{shown} is not JSON"),
        Err(error) => assert_eq!(error.reason(), Reason::MalformedRequest, "{shown}"),
    }
}

#[test]
fn whole_and_damaged_requests_are_read_as_pbjson_means_them() {
    check::<proto::ExplainRequest>();
    check::<proto::ChooseMoveRequest>();
    check::<proto::BatchSolveRequest>();
    check::<proto::GenerateRequest>();
}

#[test]
fn whole_and_damaged_replies_are_read_as_pbjson_means_them() {
    check::<proto::ReviewResponse>();
    check::<proto::BatchSolveResponse>();
}

proptest! {
    #[test]
    fn moving_the_point_keeps_an_integer(number: i64, shift in 0..40usize) {
        let (sign, digits) = (if number < 0 { "-" } else { "" }, format!("{:041}", number.unsigned_abs()));
        let (whole, fraction) = digits.split_at(digits.len() - shift);
        let mantissa = format!("{sign}{}.{fraction}0", whole.parse::<u64>().unwrap());
        prop_assert_eq!(value(&format!("{mantissa}e{shift}")), Ok(number));
        let with_fraction = value(&format!("{mantissa}1e{shift}"));
        prop_assert!(with_fraction.is_err());
    }
}
