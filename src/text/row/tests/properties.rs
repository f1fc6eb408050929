use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Row, RowError, read, values};
use crate::text::row::{self, Options};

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
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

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
    fn a_long_row_is_read_as_its_short_parts_are(row in rows(), separator in separators(), spelling in 0..5usize) {
        let part: String = row.iter().map(|&value| spell(value, spelling) + separator).collect();
        let repeats = 1 + 1_200 / row.len();
        prop_assert_eq!(values(part.repeat(repeats)), row.repeat(repeats));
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
    fn a_number_with_a_comma_is_never_read_in_parts(
        cells in prop::collection::vec((1..1000, 0..1000), 2..6),
        above in prop::sample::select(&["", "name|kg\n", "name|weight, kg\n", "Stones, sorted, by day\n\nname|kg\n"][..]),
        delimiter in prop::sample::select(&[";", "\t", ","][..]),
        column in prop::sample::select(&[None, Some("2"), Some("kg")][..]),
    ) {
        // Without headings that fit, commas alone make a plain table of three columns.
        prop_assume!(delimiter != "," || above.ends_with("|kg\n"));
        let lines: String = cells.iter().map(|(whole, rest)| format!("ann|{whole},{rest}\n")).collect();
        let text = format!("{above}{lines}").replace('|', delimiter);
        let options = Options { count_first: false, column };
        prop_assert!(row::read(text.as_bytes(), options).is_err());
    }

    #[test]
    fn any_text_gives_a_row_or_a_way_out(text in "[-0-9 ,;.\t\r\n\"'\\[\\]{}()=:#/eEx_+−\u{a0}é]{0,24}", count_first: bool) {
        match read(text.as_bytes(), count_first) {
            Ok(row) => prop_assert!(row.values.len() <= text.matches(|digit: char| digit.is_ascii_digit()).count()),
            Err(error) => prop_assert!(matches!(&error, RowError::Unclear(why) if why.text.contains("; ")), "{error:?}"),
        }
    }

    #[test]
    fn no_number_is_dropped_in_silence(text in r"([1-9] |[1-9],|[\[\]()\n]| = |: |a |# |Input|Output: ){1,12}") {
        if let Ok(Row { values, notes }) = read(text.as_bytes(), false) {
            prop_assert!(values.len() == text.matches(char::is_numeric).count() || !notes.is_empty());
        }
    }
}
