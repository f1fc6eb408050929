mod properties;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use prost::Message;

use super::*;
use crate::proto::{self, game::Kind};
use crate::schema::HasSchema;
use crate::solver::{Error, Reason};

const ROOMY: ListLimits = ListLimits { values: 1 << 20, moves: 1 << 20, items: 1 << 20 };

fn read<M: Message + HasSchema + Default>(json: impl AsRef<[u8]>) -> Result<M> {
    let (encoded, _) = transcode(M::SCHEMA, json.as_ref(), ROOMY, &mut Budget::default())?;
    assert!(encoded.len() <= 2 * json.as_ref().len());
    Ok(M::decode(&encoded[..]).unwrap())
}

fn value(number: &str) -> Result<i64> {
    read::<proto::SplitRow>(format!(r#"{{"values": [{number}]}}"#)).map(|row| row.values[0])
}

fn refusal<M: HasSchema>(json: impl AsRef<[u8]>) -> Error {
    let error = transcode(M::SCHEMA, json.as_ref(), ROOMY, &mut Budget::default()).unwrap_err();
    assert_eq!(error.reason(), Reason::MalformedRequest, "{error}");
    error
}

#[test]
fn an_integer_is_read_exactly_however_it_is_written() {
    for seven in ["7", "7.0", "7e0", "0.7E+1", "700e-2", "\"7\"", "\"7e0\"", "\"+007\"", r#""\u0037""#] {
        assert_eq!(value(seven), Ok(7), "{seven}");
    }
    for zero in ["0", "-0", "0.000", "0e99999999999999999999", "-0e-99999999999999999999"] {
        assert_eq!(value(zero), Ok(0), "{zero}");
    }
    assert_eq!(value("9007199254740993.0"), Ok((1 << 53) + 1));
    assert_eq!(value("9.223372036854775807e18"), Ok(i64::MAX));
    assert_eq!(value("-9223372036854775808"), Ok(i64::MIN));
    let request: proto::GenerateRequest = read(r#"{"seed": 18446744073709551615}"#).unwrap();
    assert_eq!(request.seed, u64::MAX);
}

#[test]
fn any_other_number_is_refused_with_its_cause() {
    let cases: [(&str, &[&str]); 4] = [
        ("has a fraction", &["2.5", "1e-1", "\"0.5\"", "9007199254740993.0000000001", "1e-99999999999"]),
        ("out of range", &["9223372036854775808", "-9223372036854775809", "1e19", "1e400", "1e99999999999"]),
        ("leading zero", &["07", "-00"]),
        ("expected a whole", &["+7", "7.", ".7", "7e", "-", "1-1", "\"\"", "\" 7\"", "null", "true", "[7]", "NaN"]),
    ];
    for (cause, numbers) in cases {
        for number in numbers {
            let error = value(number).unwrap_err();
            assert!(error.to_string().contains(cause), "{number}: {error}");
            assert_eq!(error.field(), Some("values[0]"));
        }
    }
    assert!(refusal::<proto::Merge>(r#"{"count": -1}"#).to_string().ends_with("use 0 to 4294967295"));
}

#[test]
fn names_have_two_spellings_and_null_sets_nothing() {
    let json = "\u{feff} {\"game\": {\"take_left\": null, \"splitRow\": {\"values\": null}, \"take_ends\": null},
        \"max\\u004doves\": 0, \"max_rounds\": null, \"include_table\": true,
        \"moves\": [{\"take\": {\"side\": \"SIDE_RIGHT\"}}, {\"take\": {\"side\": 9}}]}\r\n";
    let request: proto::ExplainRequest = read(json).unwrap();
    assert_eq!(request.game.unwrap().kind, Some(Kind::SplitRow(proto::SplitRow::default())));
    assert_eq!((request.max_moves, request.max_rounds, request.include_table), (Some(0), None, true));
    let take = |side| Some(proto::r#move::Kind::Take(proto::Take { count: None, side }));
    assert_eq!(request.moves.iter().map(|played| played.kind.clone()).collect::<Vec<_>>(), [take(2), take(9)]);
}

#[test]
fn a_refusal_names_the_place_and_what_would_be_accepted() {
    for (json, start) in [
        (r#"{"move": []}"#, r#"column 2: unknown field "move"; use game, moves"#),
        (r#"{"maxMoves": 1, "max_moves": 1}"#, "column 17: max_moves is given twice"),
        (r#"{"game": {"splitRow": {}, "takeLeft": {}}}"#, "game: column 39: split_row and take_left are both set"),
        (
            "{\"moves\": [{},\n {\"take\": {\"side\": \"left\"}}]}",
            r#"moves[1].take.side: line 2, column 20: unknown name "left"; use one of SIDE_UNSPECIFIED, SIDE_LEFT"#,
        ),
        (r#"{"game": "é", }"#, r#"game: column 10: expected an object in braces, and found the string "é""#),
        (r#"{"include_table": "true"}"#, "include_table: column 19: expected true or false"),
        (r#"{"moves": [null]}"#, "moves[0]: column 12: expected an object"),
        (r#"{"moves": [{},]}"#, "moves[1]: column 15: expected an object"),
        (r#"{"moves": [],}"#, "column 14: expected a field's name"),
        (r#"{"moves": [] "game": {}}"#, "column 14: expected a comma or }"),
        (r#"{"game"#, "column 2: this string never ends"),
        (r#"{"\ud800": 1}"#, "column 2: this string is not valid"),
        ("{} {}", "column 4: expected nothing after the request, and found an object"),
        ("", "column 1: expected an object in braces, and found the end"),
    ] {
        let message = refusal::<proto::ExplainRequest>(json).to_string();
        assert!(message.starts_with(start), "{json}: {message}");
    }
}

#[test]
fn deep_or_long_text_gets_a_short_refusal() {
    let long = "7".repeat(100_000);
    for json in [
        "[".repeat(100_000),
        r#"{"game":"#.repeat(100_000),
        format!(r#"{{"{long}": 1}}"#),
        format!(r#"{{"seed": {long}}}"#),
        format!(r#"{{"seed": "{long}"}}"#),
        format!(r#"{{"game": "{long}"}}"#),
    ] {
        assert!(refusal::<proto::ChooseMoveRequest>(json).to_string().len() < 200);
    }
}

#[test]
fn lists_are_counted_over_the_whole_request_while_it_is_read() {
    let limits = ListLimits { values: 4, moves: 2, items: 3 };
    let fault = |schema, json: &str| {
        let error = transcode(schema, json.as_bytes(), limits, &mut Budget::default()).err()?;
        Some((error.reason(), error.field()?.to_owned()))
    };
    let item = r#"{"game": {"take_ends": {"values": [1, 2]}}, "moves": [{}]}"#;
    assert_eq!(fault(proto::BatchSolveRequest::SCHEMA, &format!(r#"{{"requests": [{item}, {item}, {{}}]}}"#)), None);

    // No text here has an end, so a refusal for its size comes before it is read whole.
    let batch = |last| format!(r#"{{"requests": [{item}, {item}, {last}"#);
    for (schema, json, reason, field) in [
        (
            proto::SolveRequest::SCHEMA,
            r#"{"game": {"take_ends": {"values": [1,2,3,4,5"#.into(),
            Reason::RowTooLong,
            "game",
        ),
        (proto::SolveRequest::SCHEMA, r#"{"moves": [{},{},{"#.into(), Reason::ListTooLong, "moves"),
        (proto::BatchSolveRequest::SCHEMA, batch("{}, {"), Reason::ListTooLong, "requests"),
        (proto::BatchSolveRequest::SCHEMA, batch(r#"{"moves": [{"#), Reason::ListTooLong, "requests.moves"),
        (
            proto::BatchSolveRequest::SCHEMA,
            batch(r#"{"game": {"trim_ends": {"values": [1"#),
            Reason::RowTooLong,
            "requests.game",
        ),
    ] {
        assert_eq!(fault(schema, &json), Some((reason, field.into())), "{json}");
    }
}

#[test]
fn reading_is_paid_for_and_can_be_cancelled() {
    let json = format!(r#"{{"values": [{}1]}}"#, "1,".repeat(100_000));
    let read = |budget: &mut Budget| transcode(proto::SplitRow::SCHEMA, json.as_bytes(), ROOMY, budget);
    let cost = json.len() as u64 * STEPS_PER_BYTE;

    let mut exact = Budget::new(cost, 0);
    assert_eq!(proto::SplitRow::decode(&read(&mut exact).unwrap().0[..]).unwrap().values, [1; 100_001]);
    assert_eq!(exact.steps_used(), cost);
    assert_eq!(read(&mut Budget::new(cost - 1, 0)).unwrap_err().reason(), Reason::WorkLimit);

    let mut cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    assert_eq!(read(&mut cancelled).unwrap_err().reason(), Reason::Cancelled);
    assert!(cancelled.steps_used() < cost / 100);
}
