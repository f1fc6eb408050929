//! Finds the first number, below any headings and after any name or declaration.

use super::characters::{Class, classify, closer_of, is_trimmed, starts_comment};
use super::number;

/// What spreadsheets and data tools write for a missing value. It must not pass for a heading.
const MISSING: &[&str] = &["-", "?", "na", "n/a", "nan", "nil", "none", "null", "inf", "-inf"];

#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    /// In bytes. A list starts at its bracket.
    pub offset: usize,
    pub heading: Option<&'a str>,
}

/// `head` is the beginning of the input.
pub(super) fn find(head: &str) -> Option<Start<'_>> {
    let (mut next_offset, mut heading, mut follows_heading) = (0, None, false);
    // Where to start if no line is plainly a row, and a line such as "about 7" between a heading and its column.
    let (mut fallback, mut spoilt_value) = (None, None);
    for line in head.split_inclusive(|character| classify(character) == Class::LineEnd) {
        let offset = next_offset;
        next_offset += line.len();
        let start = |within: usize| Some(Start { offset: offset + within, heading });
        let first = items(line).next();
        if first.is_some_and(starts_comment) || (line == "\n" && head[..offset].ends_with('\r')) {
            continue;
        }
        if let Some(bracket) = find_list(line, &head[offset..]) {
            return start(bracket);
        }
        if first.is_some_and(is_value) {
            return spoilt_value.or(start(0));
        }
        // A title may hold a year or a date, but not mostly numbers.
        let label = line.find([':', '=']).map_or(0, |sign| sign + 1);
        let numbers = items(&line[label..]).filter(|item| number::parse(item).is_ok()).count();
        let words = items(&line[label..]).count() - numbers;
        if numbers > words.max(1) {
            return start(label);
        }
        fallback = fallback.or(start(label).filter(|_| numbers > 0));
        spoilt_value = start(0).filter(|_| numbers == 1 && words == 1 && follows_heading);
        follows_heading = first.is_some();
        if follows_heading {
            heading = Some(line.trim_end_matches(['\r', '\n']));
        }
    }
    fallback
}

impl<'a> Start<'a> {
    /// The name of a column that is empty in a row whose other cells all have names too. At either
    /// end of a row, only the heading tells a missing value from padding.
    pub(super) fn empty_column(self, head: &'a str) -> Option<&'a str> {
        let cells = |line: &'a str| line.split([',', ';', '\t']).map(|cell| items(cell).next());
        let (names, values) = (cells(self.heading?), cells(head[self.offset..].split(['\r', '\n']).next()?));
        let columns = || names.clone().zip(values.clone());
        let is_named_row = names.clone().count() == values.clone().count()
            && values.clone().flatten().count() > 1
            && columns().all(|(name, value)| name.is_some() || value.is_none());
        columns().find_map(|(name, value)| name.filter(|_| is_named_row && value.is_none()))
    }
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|character| !matches!(classify(character), Class::Text | Class::Trim));
    pieces.map(|piece| piece.trim_matches(is_trimmed)).filter(|item| !item.is_empty())
}

fn is_value(item: &str) -> bool {
    let is_formula_error = item.starts_with('#') && (item.ends_with(['!', '?']) || item == "#N/A");
    number::is_attempt(item) || is_formula_error || MISSING.iter().any(|word| word.eq_ignore_ascii_case(item))
}

/// The bracket on `line` that opens the row. `onward` is the text from the start of that line.
fn find_list(line: &str, onward: &str) -> Option<usize> {
    // In `int a[3] = {7, 3, 4}` the row is right of the sign, but not in `[7, 3, 4], k = 2`.
    let declared = line.starts_with(|first: char| !matches!(classify(first), Class::Open));
    let from = line.find('=').filter(|_| declared).map_or(0, |sign| sign + 1);
    let openers = line[from..].match_indices(|character| classify(character) == Class::Open);
    let mut candidates = openers.map(|(at, _)| from + at).filter(|&at| {
        let (before, opener, inside) = (&line[..at], char::from(line.as_bytes()[at]), &onward[at + 1..]);
        let is_aside = opener == '(' && from == 0 && before.ends_with(' ') && !before.trim_end().ends_with(':');
        (!is_aside || before.trim().is_empty()) && holds_numbers(opener, inside) && !is_array_type(opener, inside)
    });
    // Numbers before the bracket belong to the row too, and the layout will object to the mix.
    candidates.next().filter(|&at| !items(&line[..at]).next().is_some_and(number::is_attempt))
}

fn holds_numbers(opener: char, inside: &str) -> bool {
    let mut inside = inside;
    loop {
        inside =
            inside.trim_start_matches(|first| !matches!(classify(first), Class::Text | Class::Open | Class::Close));
        if !inside.split_whitespace().next().is_some_and(starts_comment) {
            let is_empty_list = opener != '(' && inside.starts_with(closer_of(opener));
            return is_empty_list || number::is_attempt(inside);
        }
        inside = inside.split_once('\n').map_or("", |(_, below)| below);
    }
}

/// The brackets in `new int[3]{…}` and `[]int{…}`.
fn is_array_type(opener: char, inside: &str) -> bool {
    let after = inside.trim_start_matches(|digit: char| digit.is_ascii_digit()).strip_prefix(']');
    let is_name = |character: char| character.is_alphanumeric() || character == ' ';
    opener == '[' && after.is_some_and(|after| after.trim_start_matches(is_name).starts_with('{'))
}
