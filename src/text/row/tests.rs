use std::io::{self, Read};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{MAX_VALUES, RowError, read};

fn values(text: impl AsRef<[u8]>) -> Vec<i64> {
    let text = text.as_ref();
    read(text, false).unwrap_or_else(|error| panic!("{:?}: {error:?}", String::from_utf8_lossy(text))).values
}

/// As "line:column message".
fn refusal(text: &str, count_first: bool) -> String {
    match read(text.as_bytes(), count_first) {
        Err(RowError::Unclear(Some(place), message)) => format!("{}:{} {message}", place.line, place.column),
        Err(RowError::Unclear(None, message)) => message,
        other => panic!("{text:?}: {other:?}"),
    }
}

#[test]
fn reads_rows_as_people_have_them() {
    for text in [
        "7 -3 4",
        "7,-3, 4,",
        "7; -3\t4",
        "+7\u{a0}−3\u{202f}4.0",
        "7，–3，4",
        "\u{200e}7 '-3' 04",
        "7.000000e+00 -0.3e1 400e-2",
        "[7. -3.  4.]",
        "(7, -3, 4)",
        "`[7,-3,4]`.",
        "stoneValue = [7, -3, 4]",
        "Example 1:\n\nInput: piles = [7,-3,4]\nOutput: 18\nExplanation: take [7], then 4.",
        "int a[3] = {7, -3, 4}; // three",
        "int[] a = new int[]{7, -3, 4};",
        "a := []int{7, -3, 4}",
        "vector<int> v {7, -3, 4};",
        "let v: [i64; 3] = [ // stones\n\t\t7, -3, # two\n\t\t4,\n];",
        "np.array([7, -3, 4])",
        "List.of(7, -3, 4)",
        "{\"values\": [\"7\", \"-3\", \"4\"]}",
        "{\n  \"values\": [\n    7,\n    -3,\n    4\n  ]\n}",
        "Game 2,,,\n,7,-3,4",
        "values: 7 -3 4",
        "# 1 2 3\n7 -3 4",
        "7\r-3\r4\r",
        "Stones (2026),,\n,,\n,value,\n,7,\n,,\n,-3,\n,4,\n",
        "Year: 2026\nExported December 25, 2026\n\"value\"\r\n\"7\"\r\n\r\n\"-3\"\r\n\"4\"",
        "sep=;\na;b;c\n7;-3;4;;\n;;;;",
    ] {
        assert_eq!(values(text), [7, -3, 4], "{text:?}");
    }
    assert_eq!(values(b"Gr\xf6\xdfe\n7\xa0-3\xa04"), [7, -3, 4]);
    assert_eq!(values("100,200,300"), [100, 200, 300]);
    assert_eq!(values("[1_000, -9223372036854775808]"), [1000, i64::MIN]);
    assert_eq!(values("2\n5\n6"), [2, 5, 6]);
    assert_eq!(values("row = []"), [0; 0]);
}

#[test]
fn refuses_what_is_unclear_and_says_where() {
    for (text, expected) in [
        ("7 2.5", "1:3 \"2.5\" is not a whole number"),
        ("2.5\n7", "1:1 \"2.5\" is not a whole number"),
        ("7 1.000", "1:3 \"1.000\" may have decimals or a thousands separator"),
        ("1.23457E+11", "1:1 \"1.23457E+11\" may have been rounded"),
        ("9223372036854775808", "1:1 \"9223372036854775808\" is too large"),
        ("1,000 2,000", "1:1 \"1,000\" may be two values, or one with a thousands"),
        ("1,234 2,345", "1:1 \"1,234\" may be two values, or one with a thousands"),
        ("[5, 1,234]", "1:5 \"1,234\" may be two values"),
        ("5;1\u{a0}234", "1:3 \"1 234\" may be two values"),
        ("1 000", "1:1 \"1 000\" may be two values"),
        ("\"1,234\"", "1:2 \"1,234\" may be two values"),
        ("2,5;3,5", "1:1 \"2,5\" may be two values, or one with a decimal comma"),
        ("1'000", "1:1 \"1'000\" is not a number"),
        ("id,value\r\n1,7\r\n2,3", "3:1 there are several columns"),
        ("7,\n,3", "2:2 there are several columns"),
        ("4\n7 3 4", "2:1 there are several columns"),
        ("ann,7\nbob,3", "1:1 \"ann\" is not a number"),
        ("x 7 3\n4 5", "1:1 \"x\" is not a number"),
        ("7\nthree\n4", "2:1 \"three\" is not a number"),
        ("7x\n3", "1:1 \"7x\" is not a number"),
        ("value\n#N/A\n3", "2:1 \"#N/A\" is not a number"),
        ("7 - 3", "1:3 \"-\" is not a number"),
        ("7,,4", "1:4 there is an empty cell"),
        ("7\t\t4", "1:4 there is an empty cell"),
        ("\"7\",\"\",\"4\"", "1:9 there is an empty cell"),
        ("a,b,c\n,7,3", "2:1 there is an empty cell below \"a\""),
        ("a\tb\tc\r\n7\t3\t\r\n", "2:1 there is an empty cell below \"c\""),
        ("value\r\nabout 7\r\n3", "2:1 \"about\" is not a number"),
        ("[,7]", "1:3 there is an empty cell"),
        ("3\n7 3 4\n", "1:1 3 may be a stone, or the count"),
        ("1\n7\n", "1:1 1 may be a stone, or the count"),
        ("vec![7; 3]", "1:5 this may be two values, or one repeated"),
        ("[7, 3", "1:1 this list is never closed"),
        ("[7, 3}", "1:6 \"}\" is out of place"),
        ("7 [3, 4]", "1:3 \"[\" is out of place"),
        ("7,(3),4", "1:3 \"(\" is out of place"),
        ("[[7, 3], [4, 5]]", "1:10 \"[\" follows the end of the list"),
        ("a = [7, 3], k = 2", "1:13 \"k\" follows the end of the list"),
        ("", "there are no numbers"),
        ("value\n", "there are no numbers in \"value\""),
        ("PK\u{3}\u{4}\0\0", "this is not text"),
    ] {
        let found = refusal(text, false);
        assert!(found.starts_with(expected), "{text:?}: {found}");
    }
}

#[test]
fn a_declared_count_is_checked_and_dropped() {
    for text in ["3\n7 3 4", "3 7 3 4", "3\n7\n3\n4", "3\n[7,3,4]"] {
        assert_eq!(read(text.as_bytes(), true).unwrap().values, [7, 3, 4], "{text:?}");
    }
    assert!(refusal("4\n7 3 4", true).starts_with("1:1 the count is 4, but the row has 3 values"));
}

#[test]
fn characters_survive_the_seams_between_chunks() {
    for padding in 0..7 {
        assert_eq!(values(" ".repeat(padding) + &"−1\u{a0} ".repeat(30_000)), [-1; 30_000]);
    }
}

#[test]
fn takes_the_most_values_and_stops_at_the_next() {
    let most = "1\n".repeat(MAX_VALUES);
    assert_eq!(values(&most).len(), MAX_VALUES);
    // Reading on would fail differently, at the endless word.
    let endless = most.as_bytes().chain(&b"1\n"[..]).chain(io::repeat(b'x'));
    assert!(matches!(read(endless, false), Err(RowError::TooLong(_))));
}

#[test]
fn endless_text_is_refused() {
    for byte in [b'1', b'x', b'\n', b'[', 0] {
        assert!(matches!(read(io::repeat(byte), false), Err(RowError::Unclear(..))), "{byte}");
    }
}

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn spell(value: i64, spelling: usize) -> String {
    match spelling {
        0 => value.to_string(),
        1 => format!("{value:+}"),
        2 => format!("{value}.0"),
        3 => format!("\"{value}\""),
        _ => value.to_string().replace('-', "−"),
    }
}

fn rows() -> impl Strategy<Value = Vec<i64>> {
    prop::collection::vec(prop_oneof![-9i64..10, -2000i64..2000, any::<i64>()], 3..30)
}

fn separators() -> impl Strategy<Value = &'static str> {
    prop::sample::select(&[" ", "  ", "\t", ",", ", ", ";", "\u{a0}", "\n", "\r\n", "\n\n", ",\n"][..])
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_dress_gives_the_same_row(
        row in rows(),
        separator in separators(),
        (before, after) in prop::sample::select(&[
            ("", ""), ("[", "]"), ("a = {", "};\n"), ("Game 2\n\nvalue\n", "\n\n"), ("\r\n", "\r\n,,\r\n"),
        ][..]),
        spelling in 0..5usize,
        encoding in 0..4usize,
    ) {
        let items: Vec<_> = row.iter().map(|&value| spell(value, spelling)).collect();
        prop_assert_eq!(values(encode(&format!("{before}{}{after}", items.join(separator)), encoding)), row);
    }

    #[test]
    fn a_bad_item_after_the_first_is_never_dropped(
        row in rows(),
        separator in separators(),
        bad in prop::sample::select(&["2.5", "x", "N/A", "1,000", "--1", "1e99", "5%"][..]),
        at in any::<prop::sample::Index>(),
    ) {
        let mut items: Vec<_> = row.iter().map(i64::to_string).collect();
        items.insert(1 + at.index(row.len()), bad.into());
        prop_assert!(read(items.join(separator).as_bytes(), false).is_err());
    }

    #[test]
    fn any_text_gives_a_row_or_a_way_out(text in "[-0-9 ,;.\t\r\n\"'\\[\\]{}()=:#/eEx_+−\u{a0}é]{0,24}", count_first: bool) {
        match read(text.as_bytes(), count_first) {
            Ok(row) => prop_assert!(row.values.len() <= text.matches(|digit: char| digit.is_ascii_digit()).count()),
            Err(error) => prop_assert!(matches!(&error, RowError::Unclear(_, why) if why.contains("; ")), "{error:?}"),
        }
    }
}
