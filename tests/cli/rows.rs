//! Rows from arguments, files and pipes. The reader's own tests cover the spellings.

use std::fs;

use tempfile::TempDir;

use crate::run::{assert_has, stonewise};

#[test]
fn every_source_gives_the_same_game() {
    let expected = stonewise("replay take-ends -7 3 -4").text();
    assert_has(&expected, "[-7] 3  -4");
    for arguments in [&["-7,3,-4"][..], &["-7,", "3,", "-4"], &["-7 3 -4"], &["piles", "=", "[-7,", "3,", "-4]"]] {
        assert_eq!(stonewise("replay take-ends").args(arguments).args(&["--start-round", "1"]).text(), expected);
    }
    assert_eq!(stonewise("replay take-ends").feed("-7\n3\n-4\n").success(), expected);
    assert_eq!(stonewise("replay take-ends --file - --count-first").feed("3\n-7 3 -4\n").success(), expected);

    let folder = TempDir::new().unwrap();
    let export: Vec<u8> = "\u{feff}Größe\r\n\r\n−7\r\n3\r\n−4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("row.txt"), export).unwrap();
    let ended = stonewise("replay take-ends --file row.txt").within(&folder).end();
    assert_eq!(ended.stdout, expected);
    assert_eq!(ended.stderr, "note: the row starts below the heading \"Größe\"\n");
    stonewise("replay take-ends row.txt").within(&folder).end().assert_fails(2, "write --file row.txt");
}

#[test]
fn a_refusal_names_the_source_and_the_place() {
    stonewise("solve split-row 7 2.5").end().assert_fails(2, "the row, line 1, column 3: \"2.5\"");
    stonewise("solve split-row")
        .feed("7\n3\n3,4\n5")
        .assert_fails(2, "standard input, line 3, column 1: there are several");
    stonewise("solve split-row").feed("3\n7 3 4\n").assert_fails(2, "--count-first");
    stonewise("solve split-row").end().assert_fails(2, "there are no numbers");
    stonewise("solve split-row").feed("1 ".repeat(10_000_001)).assert_fails(4, "the limit is 10000000 values");
}

#[test]
fn the_flags_for_another_reading_are_named() {
    let table = "id,owner,kg\n1,a,7\n2,b,3\n3,c,4\n";
    stonewise("solve split-row").feed(table).assert_fails(2, "pick a column with --column");
    assert_eq!(
        stonewise("solve split-row --column KG").feed(table).success(),
        stonewise("solve split-row 7 3 4").text()
    );
    stonewise("solve split-row").feed("[7,3]\n[4,5]\n").assert_fails(2, "batch --game");
    stonewise("solve split-row --count-first 3 7 3").end().assert_fails(2, "or drop --count-first");

    let doubtful = stonewise("solve split-row").feed("2\n7\n3\n");
    assert_eq!(doubtful.stdout, stonewise("solve split-row 2 7 3").text());
    assert_has(&doubtful.stderr, "note: line 1, column 1: 2 is read as a stone");
    assert_has(&doubtful.stderr, "pass --count-first");
}

#[test]
fn a_lone_number_is_doubtful_unless_it_is_a_piles_size() {
    assert_has(&stonewise("solve take-ends 17").end().stderr, "17 is read as one stone");
    assert_eq!(stonewise("solve leetcode-1510 17").end().stderr, "");
}

#[test]
fn text_from_outside_cannot_steer_the_terminal() {
    for run in [
        stonewise("solve split-row 7 \u{1b}[2J"),
        stonewise("solve split-row --file \u{1b}[2J"),
        stonewise("solve \u{1b}[2J 7"),
        stonewise("solve split-row 7 --moves \u{1b}[2J"),
    ] {
        let ended = run.end();
        ended.assert_fails(2, "\\u{1b}");
        assert!(!ended.stderr.contains('\u{1b}'));
    }
}
