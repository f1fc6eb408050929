//! Finds the row in the first piece of a text: below any headings, and after any name.

use std::ops::Range;

use super::layout::Layout;
use super::scanner::Scanner;
use super::tokens::{Token, items, quoted, tokens};
use super::{PIECE_BYTES, Place, Remark, Result, number};

/// As problem pages write them, in lower case and without anything but letters.
const INPUT_LABELS: &[&str] = &["input", "sampleinput", "exampleinput", "inputcopy", "输入", "样例输入", "输入样例"];
const OUTPUT_WORDS: &[&str] = &["output", "expected", "explanation", "answer", "输出", "解释"];
/// What ends a name.
const SIGNS: [char; 2] = [':', '='];

/// How surely a place starts the row. The first of the surest wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Evidence {
    /// A number among words. Reading from there names the fault.
    Stray,
    /// `n = 7`, which above a row is a heading.
    Named,
    /// `[7]` or `[]`, which before a row is a footnote or part of a declaration.
    ShortList,
    Sure,
}

/// Scans the part of `head` that belongs to the row, and notes the rest.
pub(super) fn scan(head: &str, mut layout: Layout) -> Result<Scanner> {
    let row = find(head).ok_or_else(|| no_numbers(head))?;
    let (above, name) = head[..row.start].split_at(head[..row.start].rfind('\n').map_or(0, |end| end + 1));
    layout.lines = above.lines().count();
    let line = layout.lines + 1;

    if let Some(heading) =
        above.lines().rfind(|line| items(line).next().is_some() || line.contains(char::is_alphanumeric))
    {
        if let Some(column) = empty_column(heading, &head[row.clone()]) {
            let fault = format!("there is an empty cell below {}; remove that column, or write 0", quoted(column));
            return Err(Remark::at(Place { line, column: 1 }, fault).into());
        }
        layout.note(Remark::new(format!("the row starts below the heading {}", quoted(heading))));
    }
    if above.ends_with("\"\"\n") {
        layout.note_empty_cell(line - 1);
    }
    if name.contains(char::is_numeric) {
        layout.note(Remark::at(Place { line, column: 1 }, format!("{} is skipped", quoted(name))));
    }
    let mut scanner = Scanner::new(layout, name.chars().count());
    scanner.scan(&head[row.clone()])?;
    if row.end < head.len() && !scanner.is_done {
        scanner.skip(&head[row.end..], Place { line: scanner.layout.lines + 1, column: 1 });
    }
    Ok(scanner)
}

/// The row lies between an input label and the next output label if it can, and otherwise anywhere.
fn find(head: &str) -> Option<Range<usize>> {
    let mut searched = 0;
    for (start, _) in lines(head, 0).filter(|(_, line)| INPUT_LABELS.contains(&&*label(line))) {
        if start >= searched {
            searched = next_output(head, start);
            if let Some((Evidence::Named | Evidence::ShortList | Evidence::Sure, at)) =
                best_start(&head[..searched], start)
            {
                return Some(at..searched);
            }
        }
    }
    best_start(head, 0).map(|(_, at)| at..next_output(head, at))
}

fn lines(text: &str, from: usize) -> impl Iterator<Item = (usize, &str)> {
    text[from..]
        .split_inclusive('\n')
        .scan(from, |next, line| Some((std::mem::replace(next, *next + line.len()), line)))
}

fn label(line: &str) -> String {
    let letters = line.chars().take_while(|character| !SIGNS.contains(character)).filter(|each| each.is_alphabetic());
    letters.flat_map(char::to_lowercase).collect()
}

/// The start of the first line below `from` that has an output label, or else the end.
fn next_output(head: &str, from: usize) -> usize {
    let is_output = |line: &str| {
        let (label, first) = (label(line), tokens(line.trim_start()).next());
        let is_row =
            matches!(first, Some((_, Token::Comment(_)))) || items(line).next().is_some_and(number::is_attempt);
        !is_row && OUTPUT_WORDS.iter().any(|word| label.contains(word))
    };
    lines(head, from).skip(1).find(|(_, line)| is_output(line)).map_or(head.len(), |(start, _)| start)
}

fn best_start(text: &str, from: usize) -> Option<(Evidence, usize)> {
    let (mut best, mut end) = (None, text.len());
    for (start, line) in lines(text, from) {
        match start_on(line, &text[start..]).filter(|_| start < end) {
            Some((Evidence::Sure, at)) => return Some((Evidence::Sure, start + at)),
            Some((evidence, at)) if best.is_none_or(|(surest, _)| evidence > surest) => {
                best = Some((evidence, start + at));
                // What follows a short list's output label is no rival to it.
                end = if evidence == Evidence::ShortList { next_output(text, start) } else { end };
            }
            _ => {}
        }
    }
    best
}

/// Where a row could start on `line`. `onward` is the text from the start of that line.
fn start_on(line: &str, onward: &str) -> Option<(Evidence, usize)> {
    let line = tokens(line).find(|(_, token)| matches!(token, Token::Comment(_))).map_or(line, |(at, _)| &line[..at]);
    // Markdown closes a bold label after its colon.
    let after = |sign: usize| line.len() - line[sign + 1..].trim_start_matches('*').len();
    let body = line.find(SIGNS).map_or(0, after);
    let is_number = |item: &str| number::parse(item).is_ok();
    let numbers_in = |text: &str| items(text).filter(|item| is_number(item)).count();

    let mut short_list = None;
    for (at, len) in lists(line, onward) {
        let name_end = line[..at].rfind(SIGNS).map_or(0, after);
        let between = &line[name_end..at];
        let stands_alone = line[..at].trim().is_empty() && !line[at..].contains(['{', '=']);
        if len > 1 || stands_alone || !line[at..].contains([']', '}', ')']) {
            // Numbers before the bracket belong to the row too, and the layout will object to the mix.
            let is_mixed = numbers_in(between) > 1 || items(between).next().is_some_and(number::is_attempt);
            return Some((Evidence::Sure, if is_mixed { name_end } else { at }));
        }
        short_list = Some((Evidence::ShortList, at)).filter(|_| at >= body || !line[at..].contains('=')).or(short_list);
    }

    let (numbers, words) = (numbers_in(&line[body..]), items(&line[body..]).filter(|item| !is_number(item)).count());
    let is_prose = words > numbers.max(1) || line.starts_with("- ") && body > 0;
    if !is_prose && !line.starts_with('[') && items(line).next().is_some_and(number::is_value) {
        return Some((Evidence::Sure, 0));
    }
    let mut name_ends = line.match_indices(SIGNS).take(8).map(|(sign, _)| after(sign));
    let named = name_ends.find(|&at| items(&line[at..]).take(2).map(is_number).min() == Some(true));
    if numbers > words.max(1) {
        return Some((Evidence::Sure, named.unwrap_or(body)));
    }
    let stray = (Evidence::Stray, body);
    short_list
        .or(named.map(|at| (Evidence::Named, at)))
        .or(items(&line[body..]).any(number::is_attempt).then_some(stray))
}

/// The brackets on `line` that hold numbers, each with how many: 0, 1, or 2 for more.
fn lists<'a>(line: &'a str, onward: &'a str) -> impl Iterator<Item = (usize, usize)> + 'a {
    let equals = line.find('=').unwrap_or(line.len());
    tokens(line).filter(|(_, token)| matches!(token, Token::Open(_))).take(16).filter_map(move |(at, opener)| {
        let (before, is_round) = (&line[..at], opener == Token::Open(b'('));
        let is_aside =
            is_round && at < equals && before.ends_with(' ') && before.trim_end().ends_with(|last| last != ':');
        let mut inside = tokens(&onward[at + 1..])
            .map(|(_, token)| token)
            .filter(|token| matches!(token, Token::Item(_) | Token::Open(_) | Token::Close(_)));
        match inside.next().filter(|_| !is_aside)? {
            Token::Close(_) if !is_round => Some((at, 0)),
            Token::Item(first) if number::is_attempt(first) => match inside.next() {
                // In a table, `(3)` is an accountant's negative number.
                Some(Token::Close(_)) if is_round && before.ends_with([',', ';', '\t']) => None,
                Some(Token::Close(_)) => number::parse(first).ok().map(|_| (at, 1)),
                _ => Some((at, 2)),
            },
            _ => None,
        }
    })
}

/// The heading over an empty cell of a row whose other cells all have headings too. At either end
/// of a row, only the heading tells a missing value from padding.
fn empty_column<'a>(heading: &'a str, row: &str) -> Option<&'a str> {
    let names: Vec<_> = heading.split([',', ';', '\t']).map(|cell| items(cell).next()).collect();
    let filled: Vec<_> = row.lines().next()?.split([',', ';', '\t']).map(|cell| items(cell).next().is_some()).collect();
    let mut columns = names.iter().zip(&filled);
    let is_named_row = names.len() == filled.len()
        && filled.iter().filter(|&&is_filled| is_filled).count() > 1
        && columns.clone().all(|(name, is_filled)| name.is_some() || !is_filled);
    columns.find_map(|(name, is_filled)| name.filter(|_| is_named_row && !is_filled))
}

fn no_numbers(head: &str) -> Remark {
    let scope = match head.trim() {
        _ if head.len() >= PIECE_BYTES => format!(" in the first {} KiB", PIECE_BYTES >> 10),
        "" => String::new(),
        text => format!(" in {}", quoted(text)),
    };
    Remark::new(format!("there are no numbers{scope}; give whole numbers such as 7 3 4, or [] for an empty row"))
}
