//! Asks the person for a move.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use crate::cli::failure::{Failure, Result};
use crate::cli::notation;
use crate::cli::row_input::{STDIN, name_of};
use crate::proto::Move;
use crate::solver::Kind;

const MAX_LINE_BYTES: u64 = 64 << 10;

pub(super) enum Answer {
    Move(Move),
    Hint,
    Undo,
    Help,
    Quit,
    /// Why the line was not understood.
    Typo(String),
}

/// The end of input counts as quitting.
pub(super) fn ask(kind: Kind) -> Result<Answer> {
    let _ = write!(io::stderr(), "your move> ");
    let mut line = Vec::new();
    let read = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
    read.map_err(|error| Failure::reading(name_of(Path::new(STDIN)), error))?;
    // Only a terminal echoes the line break.
    if line.is_empty() || !io::stdin().is_terminal() {
        let _ = writeln!(io::stderr());
    }
    if line.is_empty() {
        return Ok(Answer::Quit);
    }
    let line = String::from_utf8_lossy(&line).to_lowercase();
    // "3 left" is one move, but "1 2" must not become 12.
    let word = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [count, side] if side.starts_with(char::is_alphabetic) => format!("{count}{side}"),
        _ => line.trim().to_owned(),
    };
    Ok(match word.as_str() {
        "hint" | "h" => Answer::Hint,
        "undo" | "u" => Answer::Undo,
        "help" | "?" | "" => Answer::Help,
        "quit" | "q" | "exit" => Answer::Quit,
        word => notation::parse(kind, word).map_or_else(Answer::Typo, Answer::Move),
    })
}

pub(super) fn help(kind: Kind) -> String {
    format!("Type a move ({}), or hint, undo, help or quit.", notation::guide(kind))
}
