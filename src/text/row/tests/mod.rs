mod properties;
mod tables;

use std::io::{self, Read};

use super::{MAX_VALUES, Options, Remark, Remedy, Result, Row, RowError};

fn read(source: impl Read, count_first: bool) -> Result<Row> {
    super::read(source, Options { count_first, column: None })
}

fn values(text: impl AsRef<[u8]>) -> Vec<i64> {
    let text = text.as_ref();
    read(text, false).unwrap_or_else(|error| panic!("{:?}: {error:?}", String::from_utf8_lossy(text))).values
}

/// As "line:column text".
fn brief(remark: &Remark) -> String {
    remark.place.map_or(String::new(), |place| format!("{}:{} ", place.line, place.column)) + &remark.text
}

fn fault(read: Result<Row>) -> Remark {
    match read {
        Err(RowError::Unclear(fault)) => fault,
        other => panic!("{other:?}"),
    }
}

fn refusal(text: &str, count_first: bool) -> String {
    brief(&fault(read(text.as_bytes(), count_first)))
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
        "x <- c(7, -3, 4)",
        "{\"values\": [\"7\", \"-3\", \"4\"]}",
        "{\n  \"values\": [\n    7,\n    -3,\n    4\n  ]\n}",
        "Game 2,,,\n,7,-3,4",
        "values: 7 -3 4",
        "# 1 2 3\n7 -3 4",
        "7\r-3\r4\r",
        "Stones (2026),,\n,,\n,value,\n,7,\n,,\n,-3,\n,4,\n",
        "Year: 2026\nExported December 25, 2026\n\"value\"\r\n\"7\"\r\n\r\n\"-3\"\r\n\"4\"",
        "Input: stones = [7,-3,4]\nExpected Output: 8\nExample 2:\nInput: stones = [1,2]",
        "3 / 9 passed\n12 ms\nInput\nnums =\n[7,-3,4]\nOutput\n4\nExpected\n8\n",
        "Input\nThe line has n numbers.\nOutput\nPrint 1 number.\nInput:\n7 -3 4\nOutput:\n8",
        "1563. Stone Game V\n[7,-3,4]\nI keep [7], then 4, so why not 11?",
        "- **Input:** 7 -3 4\n- **Output:** 8",
        "Input: piles = 7, -3, 4",
        "7\n-3\n4\nSample Output\n8\n",
        "输入：piles = 【７，－３，４】\n输出：8",
        "N = 3, A[] = {7,-3,4}",
        "N = 3, A[3] = {7,-3,4}, k = 2",
        "stoneGame([7,-3,4], k=2)",
        r"$S = \{7, -3,\ 4\}$",
        "$7, -3, 4$",
        "```\n7 -3 4\n```",
        "Weights [1]\n体重（2026）\n【2026年】\n7\n-3\n4",
        "input,output,cost\n7,-3,4",
        "[\"7\",-3,4]",
        "sep=;\na;b;c\n7;-3;4;;\n;;;;",
    ] {
        assert_eq!(values(text), [7, -3, 4], "{text:?}");
    }
    assert_eq!(values(b"Gr\xf6\xdfe\n7\xa0-3\xa04"), [7, -3, 4]);
    assert_eq!(values(b"kg\r\n\x963\r\n4"), [-3, 4]);
    assert_eq!(values("name,kg\nann lee,7\nbob ray,3\n,4"), [7, 3, 4]);
    assert_eq!(values("100,200,300"), [100, 200, 300]);
    assert_eq!(values("[1_000, -9223372036854775808]"), [1000, i64::MIN]);
    assert_eq!(values("2\n5\n6"), [2, 5, 6]);
    assert_eq!(values("1\n2\n"), [1, 2]);
    assert_eq!(values("[1,100, 2, 1.000, 1e3]"), [1, 100, 2, 1, 1000]);
    assert_eq!(values("row = []"), [0; 0]);
    for text in ["n = 7", "n = 1\nint a[1] = {7};", "new int[]{7}", "{\"a\": [\n7\n]}", "a = [7]\nOutput: [1, 2]"] {
        assert_eq!(values(text), [7], "{text:?}");
    }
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
        ("5;1\u{a0}234", "1:3 \"1 234\" may be two values"),
        ("1 000", "1:1 \"1 000\" may be two values"),
        ("\"1,234\"", "1:2 \"1,234\" may be two values"),
        ("2,5;3,5", "1:1 \"2,5\" may be two values, or one with a decimal comma"),
        ("1'000", "1:1 \"1'000\" is not a number"),
        ("id,value\r\n1,7\r\n2,3", "3:1 there are several rows or columns"),
        ("7,\n,3", "2:2 there are several rows or columns"),
        ("2\n7 3 4", "2:1 there are several rows or columns"),
        ("x 7 3\n4 5", "1:1 \"x\" is not a number"),
        ("7\nthree\n4", "2:1 \"three\" is not a number"),
        ("7x\n3", "1:1 \"7x\" is not a number"),
        ("value\n#N/A\n3", "2:1 \"#N/A\" is not a number"),
        ("kg\n—3\n4", "2:1 \"—3\" is not a number"),
        ("kg\n– 3\n4", "2:1 \"–\" is not a number"),
        ("â€“3\n4", "1:1 \"â€\" is not a number"),
        ("list(range(1,6))", "1:1 \"list(range(1,6))\" may list its numbers, or make others"),
        ("vector<int> c(5, 7);", "1:1 \"vector<int> c(5, 7);\" may list"),
        ("a = vector<int>(5, 7)", "1:1 \"a = vector<int>(5, 7)\" may list"),
        ("kg\nabout 12\n3\n4", "2:1 \"about 12\" may be a heading, or a value"),
        ("range(5)", "1:1 \"range\" is not a number"),
        ("new int[5]", "1:1 \"new\" is not a number"),
        ("ann lee,7\n8,4", "2:1 \"ann lee,7\" may be a heading, or another row"),
        ("7 - 3", "1:3 \"-\" is not a number"),
        ("7,,4", "1:4 there is an empty cell"),
        ("7\t\t4", "1:4 there is an empty cell"),
        ("\"7\",\"\",\"4\"", "1:9 there is an empty cell"),
        ("a,b,c\n,7,3", "2:1 there is an empty cell below \"a\""),
        ("a\tb\tc\r\n7\t3\t\r\n", "2:1 there is an empty cell below \"c\""),
        ("[,7]", "1:3 there is an empty cell"),
        ("3\n7 3 4\n", "1:1 3 may be a stone, or the count"),
        ("vec![7; 3]", "1:5 this may be two values, or one repeated"),
        ("[7, 3", "1:1 this list is never closed"),
        ("[7, 3}", "1:6 this bracket"),
        ("7 [3, 4]", "1:1 7 may be a stone, or the count"),
        ("7,3,(3),4", "1:5 this bracket"),
        ("piles = 7, 3, 4 (14)", "1:17 this bracket"),
        ("a = 1 2 [3 4]", "1:9 this bracket"),
        ("piles are 1 2 [3 4]", "1:1 \"piles\" is not a number"),
        ("5, 1,234", "1:4 \"1,234\" may be two values"),
        ("[5,1,000]", "1:4 \"1,000\" may be two values"),
        ("[7, 3]*2", "1:7 \"*2\" follows the end of the list"),
        ("[[7, 3], [4, 5]]", "1:10 \"[4, 5]]\" follows the end of the list"),
        ("", "there are no numbers"),
        ("value\n", "there are no numbers in \"value\""),
        ("PK\u{3}\u{4}\0\0", "this is not text"),
    ] {
        let found = refusal(text, false);
        assert!(found.starts_with(expected), "{text:?}: {found}");
    }
}

#[test]
fn what_is_skipped_or_doubtful_is_noted() {
    for (text, expected) in [
        ("piles = [7, 3]", &[][..]),
        ("7\n3\n\n\n", &[]),
        ("Week 3\nkg\n7\n3", &["the row starts below the heading \"kg\""]),
        ("N = 2, A[] = {7, 3}", &["1:1 \"N = 2, A[] =\" is skipped"]),
        ("[7, # a\n3] // b", &["1:5 a comment is skipped"]),
        ("a = [7, 3], k = 2", &["1:13 the text from \"k = 2\" on is skipped"]),
        ("7 3\nOutput: 4", &["2:1 the text from \"Output: 4\" on is skipped"]),
        ("7\n\n3\n\n4", &["2:1 an empty cell"]),
        ("\"\"\n7\n3", &["1:1 an empty cell"]),
        ("kg\n7\n3\n\"\"\n", &["the row starts below", "4:1 an empty cell"]),
        ("2\n30\n25", &["1:1 2 is read as a stone, though"]),
        ("7\n3\n4\n14", &["14 is read as a stone, though it is the total"]),
        ("8315", &["1:1 8315 is read as one stone"]),
        ("[8315]", &[]),
        ("1,234", &["1:1 \"1,234\" may be two values"]),
        ("[12,500, 13,200]", &["1:2 \"12,500\" may be two values"]),
        ("[12,500,13,200]", &[]),
        ("sorted([7, 3])", &["1:1 \"sorted(\" is skipped"]),
        ("name,2023\nann,7\nbob,3", &["the row is column 2", "\"2023\" is read as a stone"]),
        ("[1.2e5, 3e4]", &["1:2 this number may have been rounded"]),
    ] {
        let notes: Vec<_> = read(text.as_bytes(), false).unwrap().notes.iter().map(brief).collect();
        let starts_alike = notes.iter().zip(expected).all(|(note, start)| note.starts_with(start));
        assert!(notes.len() == expected.len() && starts_alike, "{text:?}: {notes:?}");
    }
}

#[test]
fn a_refusal_offers_the_reading_that_may_have_been_meant() {
    for (text, remedy) in [
        ("3\n7 3 4", Remedy::CountFirst),
        ("6\n7 3 4 5\n6 6", Remedy::CountFirst),
        ("7 3\n4 5", Remedy::SeveralRows),
        ("[7]\n[4, 5]", Remedy::SeveralRows),
        ("id,name,kg\n1,a,7\n2,b,3", Remedy::PickColumn),
        ("id,kg\n1,2.5\n2,3.5", Remedy::PickColumn),
    ] {
        assert_eq!(fault(read(text.as_bytes(), false)).remedy, Some(remedy), "{text:?}");
    }
}

#[test]
fn a_count_above_a_long_line_is_pointed_out() {
    assert!(refusal(&format!("5000\n{}\n", "7 ".repeat(5_000)), false).starts_with("1:1 5000 may be a stone"));
}

#[test]
fn a_fault_deep_in_a_long_row_has_its_place() {
    for (separator, last, expected) in [
        ("\n", "25x", "90001:1 \"25x\" is not"),
        ("\r\n\r\n", "2.5", "180001:1 \"2.5\" is not"),
        ("\n", "5 6", "90001:1 there are several"),
        (", ", "25x", "1:360001 \"25x\" is not"),
        (",", "1,000", "1:270001 \"1,000\" may be"),
        (",", "1,,2", "1:270004 there is an empty cell"),
        (" ", "9223372036854775808 1", "1:270001 \"9223372036854775808\" is too large"),
    ] {
        let found = refusal(&(format!("12{separator}").repeat(90_000) + last + separator + "3\n"), false);
        assert!(found.starts_with(expected), "{separator:?}: {found}");
    }
}

#[test]
fn a_declared_count_is_checked_and_dropped() {
    for text in ["3\n7 3 4", "3 7 3 4", "3\n7\n3\n4", "3\n[7,3,4]", "[3,7,3,4]", "3\n7 3\n4", "3 7\n3 4\nOutput\n8"] {
        assert_eq!(read(text.as_bytes(), true).unwrap().values, [7, 3, 4], "{text:?}");
    }
    assert!(refusal("4\n7 3 4", true).starts_with("1:1 the count is 4, but the row has 3 values"));
}

#[test]
fn characters_survive_the_seams_between_pieces() {
    for padding in 0..7 {
        assert_eq!(values(" ".repeat(padding) + &"−1\u{a0} ".repeat(30_000)), [-1; 30_000]);
        assert_eq!(values(" ".repeat(padding) + &"１２，".repeat(30_000)), [12; 30_000]);
    }
    assert_eq!(values(format!("7 # {}\n3", "1 ".repeat(100_000))), [7, 3]);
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
