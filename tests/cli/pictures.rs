//! What `replay` draws, in the terminal and as a figure.

use std::fs;

use tempfile::TempDir;

use crate::run::{assert_has, games, long_row, stonewise};

#[test]
fn stones_stay_in_their_columns() {
    assert_has(
        &stonewise("replay split-row 7 3 4 5 6 6").text(),
        "1  3L     7   3   4 |(5   6   6)  14 < 17   +14     14
2  1R    (7)| 3   4                 7 = 7    +7     21
3  1L         3 |(4)                3 < 4    +3     24
",
    );
    assert_has(
        &stonewise("replay take-ends 3 9 1 2 --moves L").text(),
        "2  second  L        [9] 1  2     +9      3       9
3  first   R            1 [2]    +2      5       9
",
    );
    assert_has(
        &stonewise("replay trim-ends 6 2 9 --narrate").text(),
        "(6) 2  9    +11     11       0\n   The first player",
    );
}

#[test]
fn a_merged_stone_shows_its_sum() {
    assert_has(&stonewise("replay merge-left 10 20 30 -90 --moves 2").text(), "[30  30] -90");
}

/// How many stones a picture's line accounts for, shown or counted.
fn stones_on(line: &str, columns_before: usize, columns_after: usize) -> usize {
    let words: Vec<&str> = line.split([' ', '|', '(', ')', '[', ']']).filter(|word| !word.is_empty()).collect();
    let count = |word: &&str| word.strip_prefix('…').map_or(1, |count| count.trim_end_matches('…').parse().unwrap());
    words[columns_before..words.len() - columns_after].iter().map(count).sum()
}

#[test]
fn long_rows_fit_the_width_and_lose_no_stone() {
    for (game, width) in games().flat_map(|game| [80, 81, 133].map(|width| (game.clone(), width))) {
        let run = |flags| stonewise(&format!("replay {game} {flags}")).env("COLUMNS", &width.to_string());
        let picture = run("").feed(long_row(300, 500)).success();
        assert!(picture.lines().all(|line| line.chars().count() <= width), "{picture}");

        let stream = run("--json").feed(long_row(300, 500)).success();
        let messages = serde_json::Deserializer::from_str(&stream).into_iter::<serde_json::Value>();
        let (before, after) = if game == "split-row" { (2, 5) } else { (3, 3) };
        let mut stones = 300;
        for (line, message) in picture
            .lines()
            .skip_while(|line| !line.is_empty())
            .skip(2)
            .take_while(|line| !line.is_empty())
            .zip(messages)
        {
            assert_eq!(stones_on(line, before, after), stones, "{line}");
            let span = &message.unwrap()["rounds"][0]["after"]["remaining"];
            stones = (span["end"].as_u64().unwrap() - span["start"].as_u64().unwrap()) as usize;
        }
        assert!(stones <= 1, "{picture}");
    }
}

#[test]
fn a_wide_table_is_cut_into_blocks() {
    let text = stonewise("explain take-ends --table").env("COLUMNS", "60").feed(long_row(30, 0)).success();
    assert!(text.lines().all(|line| line.chars().count() <= 60), "{text}");
    assert_eq!(text.matches("j=").count(), 30);
}

#[test]
fn huge_values_in_a_narrow_terminal_are_still_drawn() {
    for game in games() {
        let run = stonewise(&format!("replay {game} -300000000000000000 300000000000000000 5 -7")).env("COLUMNS", "1");
        assert_has(&run.text(), "\n1  ");
    }
}

#[test]
fn a_game_of_many_messages_has_every_round() {
    let text = stonewise("replay take-left --max-take 1").feed(long_row(12_000, 0)).success();
    let numbers = text.lines().filter_map(|line| line.split_whitespace().next()?.parse::<usize>().ok());
    assert!(numbers.eq(1..=12_000));
}

#[test]
fn colour_adds_nothing_but_colour() {
    let replay = || stonewise("replay take-ends 3 9 1 2").env("CLICOLOR_FORCE", "1");
    let (coloured, plain) = (replay().text(), replay().env("NO_COLOR", "1").text());
    assert_has(&coloured, "\u{1b}[36m[2]");
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    assert_eq!(stonewise("replay take-ends 3 9 1 2").text(), plain);
}

fn figure(line: &str, input: &str) -> String {
    let folder = TempDir::new().unwrap();
    stonewise(&format!("{line} --svg game.svg")).within(&folder).feed(input).success();
    fs::read_to_string(folder.path().join("game.svg")).unwrap()
}

#[test]
fn the_figure_in_the_docs_is_current() {
    assert_eq!(figure("replay stone-game-v", "7 3 4 5 6 6"), include_str!("../../docs/replay.svg"));
}

#[test]
fn a_long_game_makes_a_bounded_figure() {
    let svg = figure("replay take-ends --json", &long_row(250, 0));
    assert_has(&svg, ">… and 150 more rounds<");
    assert_eq!(svg.matches(">second<").count(), 1 + 50);
}

#[test]
fn a_legend_speaks_of_hidden_stones_only_if_there_are_some() {
    for (len, start_round, hides) in [(25, 1, false), (300, 1, true), (300, 295, false)] {
        let (command, row) = (format!("replay take-ends --start-round {start_round}"), "1 ".repeat(len));
        let text = stonewise(&command).feed(&row).success();
        assert_eq!((text.contains('…'), text.contains("nine stones")), (hides, hides), "{text}");
    }
    for (start_round, hides) in [(1, true), (25, false)] {
        let svg = figure(&format!("replay take-ends --start-round {start_round}"), &"1 ".repeat(30));
        assert_eq!((svg.contains('…'), svg.contains("nine stones")), (hides, hides), "{svg}");
    }
}
