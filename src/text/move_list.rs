//! A list of moves as people type it.

/// The words of a list of moves.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|each: char| each.is_whitespace() || each == ',' || each == ';').filter(|word| !word.is_empty())
}
