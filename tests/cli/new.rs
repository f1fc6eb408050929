//! `stonewise new`, and the file that it writes.

use std::fs;

use stonewise::{Budget, GameFile};
use tempfile::TempDir;

use crate::run::{assert_has, stonewise};

#[test]
fn a_new_file_is_a_working_game() {
    let folder = TempDir::new().unwrap();
    for (name, written, title) in [("two_ends", "two_ends.lua", "Two ends"), ("x.lua", "x.lua", "X")] {
        assert_has(&stonewise("new").args(&[name]).within(&folder).text(), written);
        let (file, budget) = (GameFile::read(folder.path().join(written)).unwrap(), &mut Budget::default());
        assert_eq!(file.description().title, title);
        assert_eq!(file.game(file.example(), budget).unwrap().solve(budget).unwrap().outcome.scores, [16, 6]);
    }
}

#[test]
fn nothing_is_overwritten() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.lua");
    fs::write(&path, "my work").unwrap();
    stonewise("new mine").within(&folder).end().assert_fails(2, "mine.lua already exists");
    assert_eq!(fs::read_to_string(path).unwrap(), "my work");
}

#[test]
fn a_name_must_suit_a_file_and_a_request() {
    let folder = TempDir::new().unwrap();
    for name in ["a\"b", "game.py", ".lua", "..", "two words"] {
        stonewise("new").args(&[name]).within(&folder).end().assert_fails(2, "cannot name a game");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn the_annotations_have_every_key() {
    let annotations = stonewise("new --annotations").text();
    let refusal = GameFile::from_text("x.lua", "return { zzz = 1 }").unwrap_err().to_string();
    for key in refusal.split_once("; use ").unwrap().1.split(", ") {
        assert!([' ', '?'].iter().any(|end| annotations.contains(&format!("---@field {key}{end}"))), "{key}");
    }
}
