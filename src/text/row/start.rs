//! Finds the row in the first piece of a text: below any headings, and after any name.

use std::ops::Range;

use super::layout::RowLayout;
use super::scanner::RowScanner;
use super::tokens::{Token, items, quoted, tokens};
use super::{PIECE_BYTES, Remark, Result, TextPlace, number};

/// As problem pages write them, in lower case and without anything but letters.
const INPUT_LABELS: &[&str] = &["input", "sampleinput", "exampleinput", "inputcopy", "输入", "样例输入", "输入样例"];
const OUTPUT_WORDS: &[&str] = &["output", "expected", "explanation", "answer", "输出", "解释"];
/// What ends a name.
const SIGNS: [char; 2] = [':', '='];

/// The error is a refusal's cause and way out.
type Checked = std::result::Result<(), String>;

/// How surely a place starts the row. The first of the surest wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Evidence {
    /// A number among words. Reading from there names the fault.
    Stray,
    /// `n = 7`, which above a row is a heading.
    Named,
    /// `[7]` or `[]` after words, which above a row is a footnote.
    ShortList,
    Sure,
}

/// Scans the part of `head` that belongs to the row, and notes the rest.
pub(super) fn scan(head: &str, mut layout: RowLayout) -> Result<RowScanner> {
    let row = find(head).ok_or_else(|| no_numbers(head))?;
    let (above, name) = head[..row.start].split_at(head[..row.start].rfind('\n').map_or(0, |end| end + 1));
    layout.lines = above.lines().count();
    let place = TextPlace { line: layout.lines + 1, column: 1 };

    if let Some(heading) = above.lines().rfind(|line| items(line).next().is_some()) {
        check_heading(heading, &head[row.clone()]).map_err(|fault| Remark::at(place, fault))?;
        if name.is_empty() && head[row.clone()].lines().next().is_some_and(|line| number::is_whole(line.trim())) {
            check_column_heading(above.lines())
                .map_err(|fault| Remark::at(TextPlace { line: place.line - 1, ..place }, fault))?;
        }
        layout.note(Remark::new(format!("the row starts below the heading {}", quoted(heading))));
    }
    if above.ends_with("\"\"\n") {
        layout.note_empty_cell(place.line - 1);
    }
    if head[row.start..].starts_with('(') && is_call(name) {
        let fault = "may list its numbers, or make others from them; write the values in [ ]";
        return Err(Remark::at(place, format!("{} {fault}", quoted(&head[above.len()..]))).into());
    }
    if name.contains(|character: char| character.is_numeric() || character == '(') {
        layout.note(Remark::at(place, format!("{} is skipped", quoted(name))));
    }
    let mut scanner = RowScanner::new(layout, name.chars().count());
    scanner.scan(&head[row.clone()])?;
    if row.end < head.len() && !scanner.is_done {
        scanner.skip(&head[row.end..], TextPlace { line: scanner.layout.lines + 1, column: 1 });
    }
    Ok(scanner)
}

/// The row lies between an input label and the next output label if it can, and otherwise anywhere.
fn find(head: &str) -> Option<Range<usize>> {
    let mut searched = 0;
    for (start, _) in lines(head, 0).filter(|(_, line)| INPUT_LABELS.contains(&&*label(line))) {
        if start >= searched {
            searched = next_output(head, start);
            if let Some((_, at)) = best_start(&head[..searched], start).filter(|found| found.0 > Evidence::Stray) {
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
        let label = label(line);
        items(line).next().is_some_and(|first| !number::is_attempt(first))
            && OUTPUT_WORDS.iter().any(|word| label.contains(word))
    };
    lines(head, from).skip(1).find(|(_, line)| is_output(line)).map_or(head.len(), |(start, _)| start)
}

fn best_start(text: &str, from: usize) -> Option<(Evidence, usize)> {
    let (mut best, mut end) = (None, text.len());
    for (start, line) in lines(text, from) {
        let comment = tokens(line).find(|(_, token)| matches!(token, Token::Comment(_)));
        let line = comment.map_or(line, |(at, _)| &line[..at]);
        let (list, bare) = (list_on(line, &text[start..]), numbers_on(line));
        let found = list.filter(|list| bare.is_none_or(|bare| list.0 >= bare.0)).or(bare);
        match found.filter(|_| start < end) {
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

/// Where the text after the sign at `sign` starts. Markdown closes a bold label after its colon.
fn after_sign(line: &str, sign: usize) -> usize {
    line.len() - line[sign + 1..].trim_start_matches('*').len()
}

/// Where a bracketed list starts on `line`. `onward` is the text from the start of that line.
fn list_on(line: &str, onward: &str) -> Option<(Evidence, usize)> {
    let mut short_list = None;
    for (at, opener) in tokens(line).filter(|(_, token)| matches!(token, Token::Open(_))).take(16) {
        let name_end = line[..at].rfind(SIGNS).map_or(0, |sign| after_sign(line, sign));
        let before = &line[name_end..at];
        let Some(is_short) = list_is_short(&onward[at + 1..]) else { continue };
        if is_aside_or_size(before, opener, is_short) {
            continue;
        }
        let stands_alone = line[..at].trim().is_empty() && !line[at..].contains(['{', '=']);
        if !is_short || stands_alone || !line[at..].contains([']', '}', ')']) {
            // Numbers before the bracket belong to the row too, and the layout will object to the mix.
            let is_mixed = numbers_in(before) > 1 || items(before).next().is_some_and(number::is_attempt);
            return Some((Evidence::Sure, if is_mixed { name_end } else { at }));
        }
        short_list = Some((Evidence::ShortList, at));
    }
    short_list
}

/// Whether the list that starts with `inside` has at most one number. `None` if it is no list of numbers.
fn list_is_short(inside: &str) -> Option<bool> {
    let mut inside =
        tokens(inside).filter(|(_, token)| !matches!(token, Token::Separator(_) | Token::LineEnd | Token::Comment(_)));
    match [(); 2].map(|()| inside.next().map(|(_, token)| token)) {
        [Some(Token::Close(_)), _] => Some(true),
        [Some(Token::Item(only)), Some(Token::Close(_))] if number::is_whole(only) => Some(true),
        [_, Some(Token::Close(_))] => None,
        [Some(Token::Item(first)), _] if number::is_attempt(first) => Some(false),
        _ => None,
    }
}

/// Neither an aside, as in `Stones (2026)`, nor a size, as in `a[3]`, is a list.
fn is_aside_or_size(before: &str, opener: Token, is_short: bool) -> bool {
    let is_aside = opener == Token::Open(b'(') && before.trim_start().ends_with([' ', ',', ';', '\t']);
    is_aside || is_short && opener != Token::Open(b'{') && before.ends_with(char::is_alphanumeric)
}

/// Where numbers without brackets start on `line`. A line with several words, and fewer numbers, is prose.
fn numbers_on(line: &str) -> Option<(Evidence, usize)> {
    let mut name_ends = line.match_indices(SIGNS).take(8).map(|(sign, _)| after_sign(line, sign)).peekable();
    let body = name_ends.peek().copied().unwrap_or(0);
    let numbers = numbers_in(&line[body..]);
    let words = items(&line[body..]).count() - numbers;
    let is_value = if body > 0 { number::is_attempt } else { number::is_value };
    let starts_with_value = !line.starts_with('[') && items(line).next().is_some_and(is_value);
    if starts_with_value && words <= numbers.max(1) || number::is_wordless(line) {
        return Some((Evidence::Sure, 0));
    }
    let named = name_ends.find(|&at| items(&line[at..]).take(2).map(number::is_whole).min() == Some(true));
    match named {
        _ if numbers > words.max(1) => Some((Evidence::Sure, named.unwrap_or(body))),
        Some(at) => Some((Evidence::Named, at)),
        None => items(&line[body..]).any(number::is_attempt).then_some((Evidence::Stray, body)),
    }
}

fn numbers_in(text: &str) -> usize {
    items(text).filter(|item| number::is_whole(item)).count()
}

/// Whether `name` ends with a function, other than those that only list their arguments.
fn is_call(name: &str) -> bool {
    let function = name.rsplit([':', '=', '-']).next().unwrap_or(name).trim_start();
    let only_lists = function == "c" || [".of", "Of", ".asList"].iter().any(|end| function.ends_with(end));
    function.ends_with(|last: char| last.is_alphanumeric() || "_>".contains(last)) && !only_lists
}

/// `above` is the text over a column's values, from the top. Under a heading, `about 12` may be the first of them.
pub(super) fn check_column_heading<'a>(mut above: impl DoubleEndedIterator<Item = &'a str>) -> Checked {
    match [above.next_back(), above.next_back()] {
        [Some(last), Some(higher)]
            if items(higher).next().is_some()
                && numbers_in(last) == 1
                && items(last).count() == 2
                && !last.contains(SIGNS) =>
        {
            Err(format!("{} may be a heading, or a value with a word; remove the line or the word", quoted(last)))
        }
        _ => Ok(()),
    }
}

/// A heading with as many cells as the row's first line shows what that line alone does not.
fn check_heading(heading: &str, row: &str) -> Checked {
    let [names, values] =
        [heading, row.lines().next().unwrap_or(row)].map(|line| Vec::from_iter(line.split([',', ';', '\t'])));
    let is_filled = |cell: &&str| items(cell).next().is_some();
    if names.len() != values.len() || names.len() == 1 || row.starts_with(['[', '{', '(']) {
        return Ok(());
    }
    if names.iter().any(|name| number::is_whole(name.trim())) {
        return Err(format!("{} may be a heading, or another row; remove it, or keep one column", quoted(heading)));
    }
    // At either end of a row, only the heading tells a missing value from padding.
    let mut columns = names.iter().zip(&values);
    let is_named_row = values.iter().copied().filter(is_filled).count() > 1
        && columns.clone().all(|(name, value)| is_filled(name) || !is_filled(value));
    let empty = columns.find(|(name, value)| is_named_row && is_filled(name) && !is_filled(value));
    empty.map_or(Ok(()), |(name, _)| {
        Err(format!("there is an empty cell below {}; remove that column, or write 0", quoted(name)))
    })
}

fn no_numbers(head: &str) -> Remark {
    let scope = match head.trim() {
        _ if head.len() >= PIECE_BYTES => format!(" in the first {} KiB", PIECE_BYTES >> 10),
        "" => String::new(),
        text => format!(" in {}", quoted(text)),
    };
    Remark::new(format!("there are no numbers{scope}; give whole numbers such as 7 3 4, or [] for an empty row"))
}
