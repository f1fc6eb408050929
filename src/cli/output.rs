//! Standard output and standard error: colour where it is wanted, a width to fit, and no stray escapes.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use serde::Serialize;

use super::failure::{Failure, Result};

/// What messages call it.
pub(super) const STDOUT: &str = "standard output";
const DEFAULT_WIDTH: usize = 100;
const BUFFER_BYTES: usize = 64 << 10;
const WIDTHS: (usize, usize) = (40, 1000);

/// Results. The stream drops the colours for a pipe, a file or `NO_COLOR`.
pub(super) struct Output {
    stream: BufWriter<AutoStream<Stdout>>,
    pub width: usize,
    pub has_colour: bool,
}

impl Output {
    pub(super) fn new() -> Self {
        let chosen = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
        let width = chosen.or_else(measured).unwrap_or(DEFAULT_WIDTH).clamp(WIDTHS.0, WIDTHS.1);
        let stream = AutoStream::auto(io::stdout());
        let has_colour = stream.current_choice() != ColorChoice::Never;
        Self { stream: BufWriter::with_capacity(BUFFER_BYTES, stream), width, has_colour }
    }

    /// For text that holds nothing from outside, or that went through [`printable`].
    pub(super) fn line(&mut self, text: impl Display) -> Result {
        writeln!(self.stream, "{text}").map_err(stdout_failure)
    }

    pub(super) fn blank_line(&mut self) -> Result {
        self.line("")
    }

    pub(super) fn paragraph(&mut self, text: &str) -> Result {
        self.indented(0, Style::new(), text)
    }

    pub(super) fn indented(&mut self, indent: usize, style: Style, text: &str) -> Result {
        let lines = wrap(&printable(text), self.width.saturating_sub(indent));
        lines.iter().try_for_each(|line| self.line(format_args!("{:indent$}{style}{line}{style:#}", "")))
    }

    /// Canonical proto3 JSON, laid out as grpcurl does.
    pub(super) fn json(&mut self, reply: &impl Serialize) -> Result {
        serde_json::to_writer_pretty(PrintableJson(&mut self.stream), reply)
            .map_err(|error| stdout_failure(error.into()))?;
        self.blank_line()
    }

    pub(super) fn json_line(&mut self, message: &impl Serialize) -> Result {
        serde_json::to_writer(PrintableJson(&mut self.stream), message)
            .map_err(|error| stdout_failure(error.into()))?;
        self.blank_line()
    }

    pub(super) fn flush(&mut self) -> Result {
        self.stream.flush().map_err(stdout_failure)
    }
}

fn stdout_failure(error: io::Error) -> Failure {
    Failure::writing(Path::new(STDOUT), error)
}

/// A line on standard error. If that is closed too, there is nobody left to tell.
pub(super) fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Whether a file, a name or a server could steer the terminal with `character`, or break a line.
fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out the characters that could steer the terminal.
pub(super) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers) {
        return text.into();
    }
    text.chars().map(|each| if steers(each) { each.escape_default().to_string() } else { each.to_string() }).collect()
}

/// The same JSON, with escapes for the steering characters that JSON lets a string hold as they are.
pub(super) fn printable_json(json: &[u8]) -> Cow<'_, [u8]> {
    const DELETE: u8 = 0x7f;
    if json.iter().fold(0, |highest, &byte| byte.max(highest)) < DELETE {
        return json.into();
    }
    let mut escaped = String::new();
    for character in String::from_utf8_lossy(json).chars() {
        if character >= DELETE.into() && steers(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped.into_bytes().into()
}

/// Applies [`printable_json`] to a stream. serde never cuts a character between two writes.
struct PrintableJson<W>(W);

impl<W: Write> Write for PrintableJson<W> {
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        self.0.write_all(&printable_json(json)).map(|()| json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub(super) fn width_of(text: &str) -> usize {
    text.chars().count()
}

pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| width_of(line) + width_of(word) < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
