use std::io::{self, Read};

use super::{brief, fault};
use crate::text::row::{self, Options, Result, Row};

fn read(text: impl Read, column: &str) -> Result<Row> {
    row::read(text, Options { count_first: false, column: Some(column).filter(|name| !name.is_empty()) })
}

#[test]
fn a_column_is_picked_by_name_by_number_or_as_the_only_one_of_numbers() {
    for (text, column) in [
        ("id,owner,Weight\n1,a,7\n2,b,-3\n3,c,4\n", "weight"),
        ("Größe,\n\nid, GRÖSSE ,\"größe\"\r\n1,2,7\r\n2,2,−3\r\n,,\r\n3,2,4.0", "Größe"),
        ("name,2025,2026\na,1,7\nb,2,-3\nc,3,4", "2026"),
        ("note,kg\n\"a, \"\"b\"\"\nc\",7\n张，三,-3\n,4\n", "kg"),
        ("Stones\n\nid;kg\n1,5;7\n2,5;\"-3\"\n3,5;4\n", "2"),
        ("a b\t7\nc, d\t-3\ne\t4", "2"),
        ("  1   7\n  2  -3\n  3   4\n", "2"),
        ("Lee, A\t7\nRay, B\t-3\nOrr, C\t4", ""),
        ("tags,kg\na;b,7\nc;d,-3\ne;f,4", "kg"),
        ("\"a;b\",7\n\"c;d\",-3\ne;f;g,4", "2"),
        ("net kg\n7\n-3\n4", "net kg"),
        ("Week 3\nkg\n7\n-3\n4", "kg"),
        ("weight,note\n7,seen\n-3,seen twice\n4,\n", ""),
        ("2026-01-01,ann,7\n2026-01-02,bob,-3\n2026-01-03,cy,4", ""),
    ] {
        let row = read(text.as_bytes(), column).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
        assert_eq!(row.values, [7, -3, 4], "{text:?}");
    }
}

#[test]
fn a_long_table_is_read_past_its_first_piece() {
    let text = format!("name,kg\n{}", "ann,7\n".repeat(30_000));
    assert_eq!(read(text.as_bytes(), "").unwrap().values, [7; 30_000]);
    assert!(brief(&fault(read((text + "bob,x").as_bytes(), "kg"))).starts_with("30002:2 \"x\" is not"));
}

#[test]
fn no_cell_is_dropped_or_shifted_in_silence() {
    for (text, column, expected) in [
        ("id,kg\r\n\r\n1,7\r\n2,\r\n", "kg", "4:2 this cell is empty"),
        ("1,\n2,7\n3,4", "2", "1:2 this cell is empty"),
        ("name,kg\nann,7\nbob\ncy,4", "", "3:2 this cell is empty"),
        ("name,kg\nann,\nbob,3\ncy,4", "", "2:2 this cell is empty"),
        ("name,kg\nann,7\nbob,(3)", "", "3:2 \"(3)\" is not a number"),
        ("id,kg\n1,7\n2,1,234", "kg", "3:2 this line has more cells"),
        ("id,kg\n\"a\nb\",\"1,234\"", "kg", "3:2 \"1,234\" may have a decimal comma or a thousands"),
        ("name;kg\nann;2,5\nbob;3,5", "2", "2:2 \"2,5\" may have a decimal comma"),
        ("name;kg\nann;2,5\nbob;3,5", "", "2:2 \"2,5\" may have a decimal comma"),
        ("who\tcoins\nann\t1,200\nbob\t3,400", "2", "2:2 \"1,200\" may have"),
        ("ann;2,5\nbob;3,5", "", "the lines may be cut into cells at semicolons or at commas"),
        ("Weights, in kg\nann;2,5\nbob;3,5", "2", "the lines may be cut into cells at semicolons or at commas"),
        ("kg\n2,5\n3,5", "kg", "2:1 this line has more cells than those above, so its commas"),
        ("name kg\nann 2,5\nbob 3,5", "", "\"ann 2,5\" may be two cells, or end in one number"),
        ("kg\n2,5\n3,5", "2", "2:2 this line has more cells"),
        ("kg\n1 200\n3 400", "1", "2:1 this line has more cells than those above, so its spaces"),
        ("name,kg\nann,2,5\nbob,3,5", "2", "2:2 this line has more cells"),
        ("name,kg\nann,about 12\nbob,3", "2", "\"about 12\" may be a heading, or a value"),
        ("name,kg\nann\nbob,3", "2", "2:2 this cell is empty"),
        ("name,kg\nann,—7\nbob,3", "2", "2:2 \"—7\" is not a number"),
        ("kg,note\n7,\"open\n3,b\n", "kg", "2:1 this record has no end"),
        ("id,kg\n1,7", "mass", "no column is named \"mass\"; use \"id\" or \"kg\" or a number from 1 to 2"),
        ("id,kg\n1,7", "0", "no column is named \"0\""),
        ("kg,KG\n1,7", "kg", "several columns are named"),
        ("id,kg\n", "kg", "column 2 holds no numbers"),
        ("id,name\n1,a", "2", "column 2 holds no numbers"),
    ] {
        let found = brief(&fault(read(text.as_bytes(), column)));
        assert!(found.starts_with(expected), "{text:?}: {found}");
    }
    let notes = read(&b"kg\n7\n\n4"[..], "kg").unwrap().notes;
    assert!(brief(&notes[0]).starts_with("3:1 an empty cell is skipped"));
    assert!(fault(read(b"a,kg\n1,7\n".chain(io::repeat(b',')), "kg")).text.contains("has no end"));
}
