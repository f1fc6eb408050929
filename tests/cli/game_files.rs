//! Every command on a game file: a person's own, a built-in one, and one that a server hosts.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::Server;
use crate::run::{Run, assert_has, stonewise};

const STACKS: &str = include_str!("../../examples/games/two-stacks.lua");
/// Its moves are called as the prompt's commands are, and it prints.
const COUNTDOWN: &str = r#"return {
  title = "<b>\27[31m & co", rules = "Take 1 or 2.", scoring = "last_move",
  inputs = { number("n", { 0, 50 }) }, example = { 4 },
  start = function(n) print("starting", n) return { n } end,
  moves = function(p)
    if p[1] == 13 then return p.x.y end
    if p[1] >= 1 then move("q", { p[1] - 1 }) end
    if p[1] >= 2 then move("H", { p[1] - 2 }) end
  end,
}"#;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("stacks.lua"), STACKS).unwrap();
        fs::write(folder.path().join("countdown.lua"), COUNTDOWN).unwrap();
        Self(folder)
    }

    fn run(&self, line: &str) -> Run {
        stonewise(line).within(&self.0)
    }
}

#[test]
fn inputs_are_read_in_each_form() {
    let folder = Folder::new();
    let expected = "The first player wins 16 to 5, a margin of 11.\nBest move for the first player: B\n";
    for inputs in ["1 2 10 / 5 3", "a = [1,2,10], b = [5,3]", "[1,2,10] [5,3]"] {
        assert_eq!(folder.run(&format!("solve stacks.lua {inputs}")).text(), expected);
    }
    assert_eq!(folder.run("solve stacks.lua").feed("\u{feff}1 2 10\r\n5 3\r\n").success(), expected);
}

#[test]
fn the_table_and_the_picture_show_what_the_file_shows() {
    let folder = Folder::new();
    let totals = folder.run("explain stacks.lua 1 / 2 10 --totals").text();
    assert_has(&totals, "Position: 1 / 2 10\n");
    assert_has(&totals, "position      total  best\n1 / 2 10         11  A\nempty / 2 10      2  B\n");
    assert_has(&folder.run("explain stacks.lua 1 / 2 10 --table").text(), "empty / 2 10   -8  B\n");
    let picture = folder.run("replay stacks.lua 1 / 2 10 --moves B").text();
    assert_has(&picture, "                  1 / 2 10\nPlayed so far:\n1  first   B      1 / 10            +2");
    assert_has(&folder.run("review stacks.lua 1 / 2 10 --moves B").text(), "?? Blunder (best: A).");
}

#[test]
fn a_files_text_stays_text() {
    let folder = Folder::new();
    let ended = folder.run("replay countdown.lua 4 --svg game.svg").env("CLICOLOR_FORCE", "1").end();
    assert_has(&ended.stdout, r"<b>\u{1b}[31m & co");
    let figure = fs::read_to_string(folder.0.path().join("game.svg")).unwrap();
    assert_has(&figure, r"<title>&lt;b&gt;\u{1b}[31m &amp; co. ");
}

#[test]
fn play_lists_the_moves_and_prefers_them_to_commands() {
    let ended = Folder::new().run("play countdown.lua").feed("q\nhint\nh\n");
    assert_has(&ended.stderr, "this is the example: 4");
    assert_eq!(ended.stderr.matches("starting\t4\n").count(), 1, "{}", ended.stderr);
    for part in ["position       4\nmoves          H, q\nyou q ", "Hint: H.", "you H ", "The first player wins.\n"] {
        assert_has(&ended.stdout, part);
    }
}

#[test]
fn mistakes_name_their_cause() {
    let folder = Folder::new();
    for (line, message) in [
        ("solve countdown.lua 14", "error: countdown.lua:6: "),
        ("solve countdown.lua 51", "the inputs: n is 51; use 0 to 50"),
        ("solve stacks.lua 1 2", "give a (a row) and b (a row)"),
        ("solve stacks.lua 1 / 2 --moves C", "move 1: \"C\" is not a move here; the moves are A, B"),
        ("solve stacks.lua 1 / 2 --taken 1", "give them with --moves"),
        ("solve stacks.lua 1 / 2 --max-take 2", "--max-take: stacks.lua has its rules in its file"),
        ("solve stacks.lua --pile 3", "--pile: "),
        ("solve stacks.lua 1 / 2 --count-first", "--count-first reads one row"),
        ("solve stacks 1 / 2", "for the file, write stacks.lua"),
        ("solve missing.lua 1", "missing.lua: the file cannot be read"),
        ("solve leetcode-1908 3 4 9", "piles has 9 as value 3; use 1 to 7"),
    ] {
        folder.run(line).end().assert_fails(2, message);
    }
}

#[test]
fn where_search_cannot_reach_judge_is_named() {
    stonewise("solve codeforces-959a 1000000000 --timeout 50ms")
        .end()
        .assert_fails(4, "`stonewise judge codeforces-959a`");
}

#[test]
fn puzzles_can_be_pasted_and_batched() {
    let folder = Folder::new();
    let table = folder.run("generate stacks.lua --count 3 --one-winning-move").text();
    for line in table.lines().skip(1) {
        let words: Vec<&str> = line.split_whitespace().collect();
        assert_has(&folder.run("solve stacks.lua").args(&words[6..]).text(), &format!("a margin of {}.", words[5]));
    }
    let record: Value =
        serde_json::from_str(&folder.run("generate stacks.lua --format jsonl --max-value 1").text()).unwrap();
    assert_eq!((&record["row"], &record["best_moves"]), (&json!([[1, 1, 1], [1, 1, 1]]), &json!(["A", "B"])));

    let lines = [
        "1 / 2 10",
        r#"{"rows": [[1], [2, 10]], "moves": "A"}"#,
        r#"{"game": {"scripted": {"name": "stacks", "rows": [{"values": [1]}, {"values": [2, 10]}]}}, "moves": ["A"]}"#,
        r#"{"game": "atcoder-tdpc-b", "rows": [[1], [2, 10]]}"#,
    ];
    let results = folder.run("batch --game stacks.lua").feed(lines.join("\n")).success();
    assert_eq!(results.matches(r#""value":"9""#).count(), lines.len(), "{results}");
    assert_has(&folder.run("batch").feed(r#"{"game": "stacks.lua", "rows": [[1], [2]]}"#).stdout, "UNKNOWN_GAME");
}

#[test]
fn a_hosted_file_prints_the_same_as_a_local_one() {
    let folder = Folder::new();
    let server = Server::start(&["--games", folder.0.path().to_str().unwrap()]);
    let remote = |line: &str| folder.run(line).args(&["--server", &server.url()]);
    for line in ["explain GAME 1 2 / 5 3 --table", "replay GAME 1 2 / 5 3 --moves A", "generate GAME --count 2"] {
        assert_eq!(
            remote(&line.replace("GAME", "stacks")).text(),
            folder.run(&line.replace("GAME", "stacks.lua")).text()
        );
    }
    assert_has(&remote("games").text(), "stacks: Two stacks");
    remote("solve stacks.lua 1 / 2").end().assert_fails(2, "a server is never sent a file");
    remote("solve heaps 1 / 2").end().assert_fails(2, "is not a game");
}
