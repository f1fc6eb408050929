//! A file's text, and messages that point into it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::solver::{Error, Result};

const MAX_FILE_BYTES: u64 = 1 << 20;

/// Where a file's `print` goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Printing {
    Nowhere,
    StandardError,
}

#[derive(Debug)]
pub(super) struct Source {
    /// Without its folder, which a server's callers should not learn.
    pub file_name: String,
    pub text: String,
    pub printing: Printing,
}

impl Source {
    pub(super) fn new(file_name: &str, bytes: &[u8], printing: Printing) -> Self {
        Self { file_name: printable(file_name, &[]), text: encoding_rs::UTF_8.decode(bytes).0.into(), printing }
    }

    pub(super) fn read(path: &Path, printing: Printing) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
        let source = Self::new(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), &bytes, printing);
        match read {
            Err(error) => Err(source.fault(None, &format!("the file cannot be read: {error}"))),
            Ok(length) if length as u64 > MAX_FILE_BYTES => {
                Err(source.fault(None, &format!("the file is too long; the limit is {} MiB", MAX_FILE_BYTES >> 20)))
            }
            Ok(_) => Ok(source),
        }
    }

    /// `mine.lua:12`, or `mine.lua`.
    pub(super) fn place(&self, line: Option<usize>) -> String {
        line.map_or_else(|| self.file_name.clone(), |line| format!("{}:{line}", self.file_name))
    }

    pub(super) fn fault(&self, line: Option<usize>, message: &str) -> Error {
        Error::in_rules(format!("{}: {}", self.place(line), printable(message, &[])))
    }

    pub(super) fn fault_at_key(&self, key: &str, message: &str) -> Error {
        self.fault(self.line_of_key(key), message)
    }

    /// Lua keeps no line for a table's field, so this looks for `key =` in the text, first from the file's `return`
    /// on. For a key that is not there it gives the line of that `return`.
    pub(super) fn line_of_key(&self, key: &str) -> Option<usize> {
        let lines: Vec<&str> = self.text.lines().map(|line| line.split("--").next().unwrap_or(line)).collect();
        let returns_at = lines.iter().rposition(|line| line.starts_with("return"));
        let sets_key = |line: &str| {
            line.match_indices(key).any(|(at, _)| {
                let (before, after) = (line[..at].trim_end(), line[at + key.len()..].trim_start());
                (before.is_empty() || before.ends_with(['{', ',', ';', '.']))
                    && after.starts_with('=')
                    && !after.starts_with("==")
            })
        };
        let start = returns_at.unwrap_or(0);
        let found = (start..lines.len()).chain(0..start).find(|&index| sets_key(lines[index]));
        found.or(returns_at).map(|index| index + 1)
    }
}

/// Escapes the control characters, except those `kept`, so that a file's text cannot steer a terminal or forge a log.
pub(super) fn printable(text: &str, kept: &[char]) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() || reorders_text) && !kept.contains(&c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
