//! Turns Lua's errors into ours, with the line of the file that was running.

use super::advice;
use crate::script::source::Source;
use crate::solver::{Error, Reason};

/// What Lua calls the file and the library in its messages. It would cut a long name short.
pub(super) const FILE_CHUNK: &str = "<file>";
pub(super) const LIBRARY_CHUNK: &str = "<library>";

const MAX_MESSAGE_CHARS: usize = 300;

/// `key` is the function that was called, whose line stands in where Lua gives none. `refusal` is why the last
/// allocation was refused, if it was.
pub(super) fn explain(error: &mlua::Error, source: &Source, key: Option<&str>, refusal: Option<Error>) -> Error {
    let (mut cause, mut traceback) = (error, "");
    while let mlua::Error::CallbackError { traceback: own, cause: inner } = cause {
        (cause, traceback) = (inner, own);
    }
    let message = match (cause, cause.downcast_ref::<Error>(), refusal) {
        (_, Some(ours), _) if ours.reason() != Reason::ScriptFailed => return ours.clone(),
        (_, Some(ours), _) => ours.message().to_owned(),
        (_, _, Some(refusal)) => return refusal,
        (mlua::Error::SyntaxError { message, .. }, ..) => message.clone(),
        (mlua::Error::RuntimeError(text), ..) => {
            let (message, own) = text.rsplit_once("\nstack traceback:").unwrap_or((text, traceback));
            traceback = own;
            message.to_owned()
        }
        (other, ..) => other.to_string(),
    };
    let (stated_line, message) = match (after_place(&message, FILE_CHUNK), after_place(&message, LIBRARY_CHUNK)) {
        (Some((line, rest)), _) => (Some(line), rest),
        (_, Some((_, rest))) => (None, rest),
        _ => (None, message.as_str()),
    };
    let running_line = || traceback.lines().find_map(|frame| after_place(frame.trim_start(), FILE_CHUNK));
    let line = stated_line.or_else(|| Some(running_line()?.0)).or_else(|| source.line_of_key(key?));
    source.fault(line, &with_advice(message))
}

/// The line and the rest of a text that starts with `chunk:line:`.
fn after_place<'a>(text: &'a str, chunk: &str) -> Option<(usize, &'a str)> {
    let (line, rest) = text.strip_prefix(chunk)?.strip_prefix(':')?.split_once(':')?;
    Some((line.parse().ok()?, rest.trim_start()))
}

/// Lua says what went wrong, and this adds what would be accepted.
fn with_advice(message: &str) -> String {
    // Lua would give the address, which differs from run to run.
    if message.starts_with("table: ") || message.starts_with("function: ") {
        return "`error` was not given a string; give it a message".into();
    }
    let advice = advice::after(message).map(|advice| format!("; {advice}")).unwrap_or_default();
    let shown: String = message.chars().take(MAX_MESSAGE_CHARS).collect();
    format!("{shown}{}{advice}", if shown.len() < message.len() { "..." } else { "" })
}
