//! `--svg` loses nothing.

use std::fs::{self, File};

use tempfile::TempDir;

use crate::common;
use crate::run::{assert_has, stonewise};

const ROW: &str = "7 3 4\n";

fn folder_with_row() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("row.txt"), ROW).unwrap();
    folder
}

#[cfg(unix)]
#[test]
fn a_figure_never_replaces_its_row_by_any_name() {
    let folder = folder_with_row();
    let row = folder.path().join("row.txt");
    std::os::unix::fs::symlink(&row, folder.path().join("soft.svg")).unwrap();
    fs::hard_link(&row, folder.path().join("hard.svg")).unwrap();
    for name in ["row.txt", "./row.txt", "soft.svg", "hard.svg"] {
        let ended = stonewise(&format!("replay split-row --file row.txt --svg {name}")).within(&folder).end();
        ended.assert_fails(2, "holds the row");
    }
    let mut redirected = common::stonewise();
    redirected.args(["replay", "split-row", "--svg"]).arg(&row).stdin(File::open(&row).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(row).unwrap(), ROW);
}

/// The old file is never written to, so a reader of it, or a failure half way, sees it whole.
#[cfg(unix)]
#[test]
fn an_earlier_figure_is_replaced_in_one_move() {
    let folder = folder_with_row();
    fs::write(folder.path().join("game.svg"), "earlier").unwrap();
    let earlier = File::open(folder.path().join("game.svg")).unwrap();
    stonewise("replay split-row --file row.txt --svg game.svg").within(&folder).text();
    assert_eq!(std::io::read_to_string(earlier).unwrap(), "earlier");
    assert!(fs::read_to_string(folder.path().join("game.svg")).unwrap().ends_with("</svg>\n"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = folder_with_row();
    std::os::unix::fs::symlink("target.svg", folder.path().join("link.svg")).unwrap();
    for row in ["1 2", "3 4"] {
        stonewise(&format!("replay take-left {row} --svg link.svg")).within(&folder).text();
        assert_has(&fs::read_to_string(folder.path().join("target.svg")).unwrap(), &format!(">{}<", &row[2..]));
    }
}

#[test]
fn a_name_that_promises_another_format_is_noted() {
    let ended = stonewise("replay split-row 7 3 --svg game.png").within(&folder_with_row()).end();
    assert_has(&ended.stderr, "game.png is written as SVG");
}
