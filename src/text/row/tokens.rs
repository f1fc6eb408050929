//! Turns look-alike characters into plain ones, and cuts the result into tokens.

use std::borrow::Cow;

use crate::solver::phrase;

/// Stands for every blank but a space and a tab. Many countries group thousands with one.
pub(super) const NO_BREAK_SPACE: u8 = 0x0B;
/// Stands for every invisible character.
const INVISIBLE: char = '\x1A';
/// Ignored before and after an item. Within one, as in `1'000`, they are text.
const MARKS: [char; 5] = ['\'', '`', '$', '\\', INVISIBLE];

/// One character for each of `text`, so that columns stay true.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    let plain = |(at, character): (usize, char)| match character {
        ' ' | '\t' | '\n' | '（' | '）' => character,
        '\u{2028}' => '\n',
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '−' | '\u{2010}'..='\u{2013}' if text[at + 3..].starts_with(|next: char| next.is_numeric() || next == '.') => {
            '-'
        }
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => INVISIBLE,
        _ if character.is_whitespace() => NO_BREAK_SPACE.into(),
        _ => character,
    };
    if text.is_ascii() { text.into() } else { text.char_indices().map(plain).collect() }
}

/// The first line of plain `text`, for a message.
pub(super) fn quoted(text: &str) -> String {
    let line = text.trim().lines().next().unwrap_or_default();
    phrase::quoted(&line.replace(char::from(NO_BREAK_SPACE), " ").replace(INVISIBLE, ""))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A number or a word.
    Item(&'a str),
    /// A comma, a semicolon, a blank or a double quote.
    Separator(u8),
    LineEnd,
    Open(u8),
    Close(u8),
    /// Runs to the end of its line.
    Comment(&'a str),
}

const fn punctuation(byte: u8) -> Option<Token<'static>> {
    match byte {
        b',' | b';' | b' ' | b'\t' | b'"' | NO_BREAK_SPACE | 0x0C => Some(Token::Separator(byte)),
        b'\n' => Some(Token::LineEnd),
        b'[' | b'{' | b'(' => Some(Token::Open(byte)),
        b']' | b'}' | b')' => Some(Token::Close(byte)),
        _ => None,
    }
}

pub(super) fn ends_item(character: char) -> bool {
    u8::try_from(character).is_ok_and(|byte| punctuation(byte).is_some())
}

pub(super) fn without_marks(item: &str) -> &str {
    item.trim_matches(MARKS)
}

/// The tokens of plain `text`, each with its offset.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut at = 0;
    std::iter::from_fn(move || next_token(text, &mut at))
}

/// The token at or after `at`, with its offset. Moves `at` past it.
pub(super) fn next_token<'a>(text: &'a str, at: &mut usize) -> Option<(usize, Token<'a>)> {
    loop {
        let (start, rest) = (*at, &text.as_bytes()[*at..]);
        if let Some(token) = punctuation(*rest.first()?) {
            *at += 1;
            return Some((start, token));
        }
        *at += rest.iter().take_while(|&&byte| punctuation(byte).is_none()).count();
        match without_marks(&text[start..*at]) {
            "" => {}
            // A lone `#` only, since `#N/A` is a spreadsheet's missing value.
            item if item == "#" || item.starts_with("//") => {
                *at = text[start..].find('\n').map_or(text.len(), |end| start + end);
                return Some((start, Token::Comment(&text[start..*at])));
            }
            item => return Some((start, Token::Item(item))),
        }
    }
}

pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter_map(|(_, token)| if let Token::Item(item) = token { Some(item) } else { None })
}
