//! The `console` blocks of the README and the docs show what the binary really prints.
//!
//! A page's commands run in order in one folder, which holds each `lua` block whose first line is a comment such as
//! `-- name.lua`. A last line of `...` stands for the rest of the output.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::run::DISPLAY_VARIABLES;

struct Example {
    command: String,
    shown: String,
}

fn examples(page: &str) -> Vec<Example> {
    let mut found: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let (block, _) = block.split_once("```").expect("the block is closed");
        for entry in format!("\n{}", block.replace("\\\n", " ")).split("\n$ ").skip(1) {
            let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
            found.push(Example { command: command.into(), shown: shown.trim_end().into() });
        }
    }
    found
}

fn write_game_files(page: &str, folder: &TempDir) {
    for block in page.split("```lua\n").skip(1) {
        let (text, _) = block.split_once("```").expect("the block is closed");
        let comment = text.lines().next().and_then(|line| line.strip_prefix("-- "));
        if let Some(name) = comment.filter(|name| name.ends_with(".lua")) {
            fs::write(folder.path().join(name), text).unwrap();
        }
    }
}

/// Whether it runs the binary, and needs neither a person nor a server.
fn is_checked(command: &str) -> bool {
    let subcommands = command.split('|').filter_map(|stage| stage.trim().strip_prefix("stonewise "));
    let subcommands: Vec<_> = subcommands.filter_map(|rest| rest.split_whitespace().next()).collect();
    let waits = subcommands.iter().any(|name| ["serve", "play"].contains(name));
    !subcommands.is_empty() && !waits && !command.contains("--server")
}

/// Standard output and standard error together, as a terminal shows them.
fn run(command: &str, folder: &TempDir) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_stonewise")).parent().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(folder).stdin(Stdio::null());
    shell.env("PATH", format!("{}:{}", binaries.display(), env::var("PATH").unwrap()));
    for name in DISPLAY_VARIABLES {
        shell.env_remove(name);
    }
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

#[test]
fn the_examples_match_real_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.chain([root.join("README.md")]);
    let mut checked = 0;
    for page in pages.filter(|path| path.exists() && path.extension().is_some_and(|extension| extension == "md")) {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("docs")).unwrap();
        let text = fs::read_to_string(&page).unwrap();
        write_game_files(&text, &folder);
        let on_page = examples(&text);
        for Example { command, shown } in on_page.iter().filter(|example| is_checked(&example.command)) {
            let printed = run(command, &folder);
            let matches = match shown.strip_suffix("\n...") {
                Some(beginning) => printed.starts_with(&format!("{beginning}\n")),
                None => printed.trim_end() == shown,
            };
            assert!(matches, "{}: `{command}` prints\n{printed}\nbut the page shows\n{shown}", page.display());
            checked += 1;
        }
    }
    assert!(checked > 0, "no example was found");
}
