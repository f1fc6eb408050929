//! A setter's own problem: the one in the manual.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::run::{Run, assert_has, stonewise};

/// A folder with the manual's `toll.lua`, after this change to its text.
fn folder_with_toll(change: impl Fn(&str) -> String) -> TempDir {
    let (_, from_the_file) = include_str!("../../../docs/problem-files.md").split_once("```lua\n").unwrap();
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("toll.lua"), change(from_the_file.split_once("```").unwrap().0)).unwrap();
    folder
}

fn in_folder(folder: &TempDir, line: &str) -> Run {
    stonewise(line).within(folder)
}

#[test]
fn the_manuals_problem_is_judged_checked_and_packed() {
    let folder = folder_with_toll(str::to_owned);
    // Taking 9 costs the toll of 2 and leaves the 3.
    assert_eq!(in_folder(&folder, "judge toll.lua").feed("2\n2 2\n3 9\n1 5\n4\n").success(), "4\n4\n");
    in_folder(&folder, "judge toll.lua").feed("1\n1 1001\n4\n").assert_fails(2, "line 2: toll is 1001");
    assert_has(&in_folder(&folder, "check toll.lua").text(), "The shortcut agrees with the rules");

    in_folder(&folder, "tests toll.lua pack").text();
    let paths = fs::read_dir(folder.path().join("pack")).unwrap().map(|entry| entry.unwrap().path());
    let mut longest = 0;
    for path in paths.filter(|path| path.extension().unwrap() == "in") {
        let input = fs::read_to_string(path).unwrap();
        let lengths: Vec<_> = input.lines().skip(2).step_by(2).map(|row| row.split(' ').count()).collect();
        assert!(lengths.len() <= 20 && lengths.iter().sum::<usize>() <= 2_000);
        longest = lengths.into_iter().fold(longest, usize::max);
    }
    assert_eq!(longest, 1_000);
}

#[test]
fn a_wrong_shortcut_is_shrunk_and_explained() {
    let folder = folder_with_toll(|text| text.replace("- toll - lead", "- lead"));
    let ended = in_folder(&folder, "check toll.lua --json").end();
    let report: Value = serde_json::from_str(&ended.stdout).unwrap();
    assert_eq!((ended.status, &report["verdict"]), (Some(6), &"wrong_answer".into()));
    assert_eq!(report["values"].as_array().unwrap().len(), 2);
    let report = in_folder(&folder, "check toll.lua").end().stdout;
    for part in ["the shortcut gives", "Best play", "The idea"] {
        assert_has(&report, part);
    }
}

#[test]
fn a_fault_in_a_shortcut_names_its_line_and_its_case() {
    let folder = folder_with_toll(|text| text.replace("lead[first - 1] = 0", ""));
    let ended = in_folder(&folder, "tests toll.lua pack").end();
    assert_has(&ended.stderr, "toll.lua:27");
    assert_has(&ended.stderr, "on coins = [1], toll = 1");
    assert!(!folder.path().join("pack").exists());
}

#[test]
fn without_a_shortcut_the_cases_keep_to_what_search_answers() {
    let folder = folder_with_toll(|text| text.split_once("  shortcut =").unwrap().0.to_owned() + "}");
    let ended = in_folder(&folder, "check toll.lua --json -- no-such-program").end();
    assert_has(&ended.stderr, "toll has no `shortcut`, so the cases keep to what search answers: up to ");
}
