//! What each character means in a row.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    /// Part of a number or a word.
    Text,
    Separator(Separator),
    LineEnd,
    Open,
    Close,
    /// A quote or an invisible mark before or after an item. Within one, as in `1'000`, it is text.
    Trim,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Comma,
    Semicolon,
    Tab,
    Space,
    /// Any other blank. Many countries group thousands with one.
    NoBreakSpace,
    Quote,
}

pub(super) fn classify(character: char) -> Class {
    match character {
        '0'..='9' => Class::Text,
        ',' | '，' | '、' => Class::Separator(Separator::Comma),
        ';' | '；' => Class::Separator(Separator::Semicolon),
        '\t' => Class::Separator(Separator::Tab),
        ' ' => Class::Separator(Separator::Space),
        '"' | '“' | '”' => Class::Separator(Separator::Quote),
        '\n' | '\r' | '\u{2028}' => Class::LineEnd,
        '[' | '{' | '(' => Class::Open,
        ']' | '}' | ')' => Class::Close,
        '\''
        | '‘'
        | '’'
        | '`'
        | '\u{1a}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{feff}' => Class::Trim,
        _ if character.is_whitespace() => Class::Separator(Separator::NoBreakSpace),
        _ => Class::Text,
    }
}

pub(super) fn is_trimmed(character: char) -> bool {
    classify(character) == Class::Trim
}

/// The hyphen, and what typesetting puts in its place.
pub(super) fn is_minus(character: char) -> bool {
    matches!(character, '-' | '−' | '\u{2010}'..='\u{2013}' | '－')
}

pub(super) fn closer_of(opener: char) -> char {
    match opener {
        '[' => ']',
        '{' => '}',
        _ => ')',
    }
}

/// A lone `#` only, since `#N/A` is a spreadsheet's missing value.
pub(super) fn starts_comment(item: &str) -> bool {
    item == "#" || item.starts_with("//")
}
