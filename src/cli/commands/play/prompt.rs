//! Asks the person for a move.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use crate::cli::failure::{Failure, Result};
use crate::cli::notation;
use crate::cli::row_input::{STDIN, name_of};
use crate::proto::Move;
use crate::solver::{Kind, Ruleset};

const PROMPT: &str = "your move> ";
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

/// At a terminal, lines can be edited and earlier ones called up.
pub(super) struct Prompt(Option<DefaultEditor>);

impl Prompt {
    pub(super) fn new() -> Self {
        // The editor draws on the terminal itself, so that a redirected output holds only the game.
        let config = Config::builder().behavior(Behavior::PreferTerm).auto_add_history(true).build();
        Self(io::stdin().is_terminal().then(|| DefaultEditor::with_config(config).ok()).flatten())
    }

    /// The end of input, or Ctrl-C, counts as quitting. `names` are the legal moves of a game file.
    pub(super) fn ask(&mut self, ruleset: &Ruleset, names: &[String]) -> Result<Answer> {
        let line = match self.0.as_mut().map(|editor| editor.readline(PROMPT)) {
            Some(Ok(line)) => Ok(Some(line)),
            Some(Err(ReadlineError::Eof | ReadlineError::Interrupted)) => Ok(None),
            Some(Err(error)) => Err(io::Error::other(error)),
            None => read_plain_line(),
        };
        let line = line.map_err(|error| Failure::reading(name_of(Path::new(STDIN)), error))?;
        Ok(line.map_or(Answer::Quit, |line| understand(ruleset, names, &line)))
    }
}

fn read_plain_line() -> io::Result<Option<String>> {
    let _ = write!(io::stderr(), "{PROMPT}");
    let mut line = Vec::new();
    io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    // Only a terminal echoes the line break.
    if line.is_empty() || !io::stdin().is_terminal() {
        let _ = writeln!(io::stderr());
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn understand(ruleset: &Ruleset, names: &[String], line: &str) -> Answer {
    // "3 left" is one move, but "1 2" must not become 12.
    let word = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [count, side] if side.starts_with(char::is_alphabetic) => format!("{count}{side}"),
        _ => line.trim().to_owned(),
    };
    let parse = |word: &str| notation::parse(ruleset, word).map_or_else(Answer::Typo, Answer::Move);
    // A move may be called as a command is, and then comes first. Letter case only counts where it tells two apart.
    let alike: Vec<&String> = names.iter().filter(|name| name.eq_ignore_ascii_case(&word)).collect();
    match (&alike[..], word.to_lowercase().as_str()) {
        ([name], _) => parse(name),
        ([], "hint" | "h") => Answer::Hint,
        ([], "undo" | "u") => Answer::Undo,
        ([], "help" | "?" | "") => Answer::Help,
        ([], "quit" | "q" | "exit") => Answer::Quit,
        _ => parse(&word),
    }
}

pub(super) fn help(ruleset: &Ruleset) -> String {
    match ruleset.kind() {
        Kind::Scripted => "Type one of the listed moves, or hint, undo, help or quit.".into(),
        _ => format!("Type a move ({}), or hint, undo, help or quit.", notation::guide(ruleset)),
    }
}
