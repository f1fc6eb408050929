//! The theory of a game of piles: the nim-sum in binary columns, and the nim-value of each size.

use super::palette::{FAINT, GOOD, PLAIN, STRONG, paint};
use super::table::{self, Align};
use crate::cli::failure::Result;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::proto::{ExplainResponse, NimEntry};
use crate::solver::{Kind, Ruleset};

const MAX_LISTED_PILES: usize = 30;
const MAX_DRAWN_PILE: i64 = 20;
const LABEL_WIDTH: usize = "nim-value ".len();

/// Prints nothing for a game without nim-values, or with too many piles to add by eye.
pub(in crate::cli) fn print_sum(out: &mut Output, ruleset: &Ruleset, reply: &ExplainResponse) -> Result {
    let values = &reply.nim_values;
    if !(2..=MAX_LISTED_PILES).contains(&values.len()) {
        return Ok(());
    }
    let sum = reply.nim_sum();
    let with_sum = |each: Vec<String>, sum: String| each.into_iter().chain([sum]).collect::<Vec<_>>();
    let in_base = |values: &[u64], sum: u64, write: &dyn Fn(u64) -> String| {
        with_sum(values.iter().copied().map(write).collect(), write(sum))
    };
    let digits = values.iter().map(|value| (u64::BITS - value.leading_zeros()) as usize).max().unwrap_or(0);
    let binary = |value: u64| format!("{value:0digits$b}");

    let indexes = (0..values.len()).map(|index| index.to_string()).collect();
    let mut columns = vec![("pile".to_owned(), Align::Left, with_sum(indexes, "nim-sum".into()))];
    // A game file shows what it likes, which need not be the sizes.
    let sizes = reply.position.iter().flat_map(|position| &position.rows).map(|row| &row.values).next();
    if let Some(sizes) = sizes.filter(|sizes| ruleset.kind() == Kind::Piles && sizes.len() == values.len()) {
        columns.push((
            "size".into(),
            Align::Right,
            with_sum(sizes.iter().map(i64::to_string).collect(), String::new()),
        ));
        if sizes.iter().all(|size| (0..=MAX_DRAWN_PILE).contains(size)) {
            let stones = sizes.iter().map(|&size| "●".repeat(size as usize)).collect();
            columns.push((String::new(), Align::Left, with_sum(stones, String::new())));
        }
    }
    columns.push(("nim-value".into(), Align::Right, in_base(values, sum, &|value| value.to_string())));
    columns.push(("in binary".into(), Align::Right, in_base(values, sum, &binary)));
    let clearing = clearing_move(ruleset, reply).filter(|(_, pile)| *pile < values.len());
    if let Some((written, pile)) = &clearing {
        let mut after = values.clone();
        after[*pile] ^= sum;
        columns.push((format!("after {written}"), Align::Right, in_base(&after, 0, &binary)));
    }

    let headings: Vec<_> = columns.iter().map(|(name, align, _)| (name.as_str(), *align)).collect();
    let line = |index: usize| {
        let is_changed = clearing.as_ref().is_some_and(|(_, pile)| *pile == index);
        let style = if index == values.len() {
            STRONG
        } else if is_changed {
            GOOD
        } else {
            PLAIN
        };
        (style, columns.iter().map(|(_, _, cells)| cells[index].clone()).collect())
    };
    let lines: Vec<_> = (0..=values.len()).map(line).collect();
    // The columns are dropped from the right until the rest fit.
    let fitting = (1..=headings.len()).rfind(|&count| table::width(&headings[..count], &lines) <= out.width);
    out.blank_line()?;
    table::print(out, &headings[..fitting.unwrap_or(1)], &lines)
}

/// The best move and its pile's index, if it is sure to leave a nim-sum of 0. Where the last move loses, it need not.
fn clearing_move(ruleset: &Ruleset, reply: &ExplainResponse) -> Option<(String, usize)> {
    let best = reply.moves.first().filter(|_| reply.nim_sum() != 0 && !ruleset.is_misere_piles())?;
    let written = notation::write(ruleset, best.r#move.as_ref());
    let pile = written.rsplit_once('@')?.1.parse().ok()?;
    Some((written, pile))
}

/// Sizes over their nim-values. A line holds a whole number of periods, so that the pattern stands in columns.
pub(in crate::cli) fn print_table(out: &mut Output, reply: &ExplainResponse) -> Result {
    let entries = &reply.nim_table;
    let width = 1 + entries.iter().map(|entry| entry.size().max(entry.value()).to_string().len()).max().unwrap_or(0);
    let fitting = ((out.width - LABEL_WIDTH) / width).max(1);
    let period = reply.period.map(|period| period.length() as usize).filter(|length| (1..=fitting).contains(length));
    for block in entries.chunks(fitting - period.map_or(0, |length| fitting % length)) {
        let line = |label: &str, number: fn(&NimEntry) -> u64| {
            let cells = block.iter().map(|entry| Align::Right.pad(&number(entry).to_string(), width));
            Align::Left.pad(label, LABEL_WIDTH) + &cells.collect::<String>()
        };
        out.blank_line()?;
        out.line(paint(FAINT, &line("size", NimEntry::size)))?;
        out.line(line("nim-value", NimEntry::value))?;
    }
    Ok(())
}
