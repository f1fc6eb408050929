//! A file's `layout`: the lines of one case on standard input.

use crate::problems::{Case, joined};
use crate::script::{Input, Value};
use crate::solver::phrase;

/// Every input stands in it exactly once, and can be read back.
pub(in crate::problems) struct Layout {
    pub(super) lines: Vec<Vec<Field>>,
}

/// A part of a line, about the input with this index.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub input: usize,
    pub part: Part,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// `#a`: the length of a row, or the number of rows in a list.
    Length,
    /// `a`: a number, or a row's values.
    Values,
    /// `each a`: a row, one value a line.
    Column,
    /// `each s` or `each #s s`: a list, one row a line.
    Rows { with_lengths: bool },
}

impl Layout {
    /// The error says what is wrong with the lines.
    pub(in crate::problems) fn parse(lines: &[String], inputs: &[Input]) -> Result<Self, String> {
        let lines: Vec<_> = lines.iter().map(|line| parse_line(line, inputs)).collect::<Result<_, _>>()?;
        inputs.iter().enumerate().try_for_each(|(index, input)| check_input(&lines, index, input))?;
        Ok(Self { lines })
    }

    pub(super) fn write(&self, case: &Case) -> String {
        let write_field = |&Field { input, part }: &Field| {
            let rows = case.inputs[input].rows();
            match part {
                Part::Length if matches!(case.inputs[input], Value::Rows(_)) => rows.len().to_string(),
                Part::Length => rows[0].len().to_string(),
                Part::Values => joined(rows[0], " "),
                Part::Column => joined(rows[0], "\n"),
                Part::Rows { with_lengths } => {
                    let length = |row: &[i64]| if with_lengths { vec![row.len() as i64] } else { Vec::new() };
                    let lines = rows.iter().map(|row| joined(&[&length(row)[..], row].concat(), " "));
                    lines.collect::<Vec<_>>().join("\n")
                }
            }
        };
        self.lines.iter().map(|line| line.iter().map(write_field).collect::<Vec<_>>().join(" ") + "\n").collect()
    }

    pub(super) fn in_words(&self, inputs: &[Input]) -> String {
        let describe = |&Field { input, part }: &Field| {
            let (input, name) = (&inputs[input], &inputs[input].name);
            match part {
                Part::Length if input.is_list() => format!("the number of rows in {name}"),
                Part::Length => format!("the length of {name}"),
                Part::Values if input.is_number() => name.clone(),
                Part::Values => format!("the values of {name}"),
                Part::Column => format!("the values of {name} (one a line)"),
                Part::Rows { with_lengths: true } => format!("each row of {name} after its length"),
                Part::Rows { with_lengths: false } => format!("each row of {name} on a line"),
            }
        };
        self.lines.iter().flatten().map(describe).collect::<Vec<_>>().join(", ")
    }
}

fn parse_line(line: &str, inputs: &[Input]) -> Result<Vec<Field>, String> {
    let find = |name: &str| {
        let names = || inputs.iter().map(|input| input.name.as_str()).collect::<Vec<_>>().join(", ");
        let unknown = || format!("{} is no input; use {}", phrase::quoted(name), names());
        inputs.iter().position(|input| input.name == name).ok_or_else(unknown)
    };
    let each = |name: &str, with_lengths: bool| match find(name)? {
        input if inputs[input].is_list() => Ok(Field { input, part: Part::Rows { with_lengths } }),
        input if !inputs[input].is_number() && !with_lengths => Ok(Field { input, part: Part::Column }),
        _ => Err(format!("{} needs {name} to be a list of rows", phrase::quoted(line))),
    };
    let plain = |word: &str| match word.strip_prefix('#') {
        Some(name) if inputs[find(name)?].is_number() => Err(format!("{name} is a number, and has no length")),
        Some(name) => Ok(Field { input: find(name)?, part: Part::Length }),
        None if inputs[find(word)?].is_list() => {
            Err(format!("{word} is a list of rows; write \"each #{word} {word}\""))
        }
        None => Ok(Field { input: find(word)?, part: Part::Values }),
    };
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [] => Err("a line is empty".into()),
        ["each", name] => Ok(vec![each(name, false)?]),
        ["each", length, name] if length.strip_prefix('#') == Some(name) => Ok(vec![each(name, true)?]),
        ["each", ..] => Err(format!("{} cannot be read; use \"each a\" or \"each #a a\"", phrase::quoted(line))),
        ref words => words.iter().copied().map(plain).collect(),
    }
}

/// A row that comes without its length has a fixed one, or else takes the rest of its line.
fn check_input(lines: &[Vec<Field>], index: usize, input: &Input) -> Result<(), String> {
    let name = &input.name;
    let places = lines.iter().flat_map(|line| line.iter().zip(1..).map(|(field, nth)| (field, nth == line.len())));
    let places: Vec<_> = places.filter(|(field, _)| field.input == index).collect();
    let (has_length, field, ends_its_line) = match places[..] {
        [(field, is_last)] if field.part != Part::Length => (false, field, is_last),
        [(length, _), (field, is_last)] if length.part == Part::Length && field.part != Part::Length => {
            (true, field, is_last)
        }
        _ => return Err(format!("{name} must stand in it once, after any #{name}")),
    };
    let Some(lengths) = input.length_bounds() else { return Ok(()) };
    let is_fixed = lengths.least == lengths.most;
    let is_readable = match field.part {
        Part::Rows { .. } if !has_length => false,
        Part::Rows { with_lengths } => with_lengths || is_fixed || lengths.least > 0,
        part => has_length || is_fixed || (part == Part::Values && ends_its_line && lengths.least > 0),
    };
    if is_readable { Ok(()) } else { Err(format!("nothing shows where {name} ends; put #{name} before it")) }
}
