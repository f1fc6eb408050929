//! The judges' input formats: described as data, written, and in [`read`] read back.

mod read;

use super::limits::Bound;
use super::{Case, joined};

/// How the cases of one input are laid out.
#[derive(Clone, Copy)]
pub(crate) enum Input {
    /// One case a line, as a JSON value. A solution is a method.
    Function(Method),
    OneCase(Lines),
    /// The number of cases comes first.
    Counted(Bound, Lines),
    /// A 0 follows the last case.
    EndedByZero(Lines),
}

#[derive(Clone, Copy)]
pub(crate) struct Method {
    pub class: &'static str,
    /// The usual spelling first.
    pub names: &'static [&'static str],
}

/// The lines of one case. A list comes after its length.
type Lines = &'static [&'static [Field]];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Length,
    Row,
    /// The row, one value a line.
    Column,
    Pile,
    PileCount,
    Piles,
    CountCount,
    Counts,
    /// Two counts, which are allowed beside 1.
    TwoCounts,
}

/// For a problem that does not limit the cases in an input.
const MAX_CASES: i64 = 100;

impl Field {
    fn write(self, case: &Case) -> String {
        match self {
            Self::Length | Self::PileCount => case.values.len().to_string(),
            Self::Row | Self::Pile | Self::Piles => joined(&case.values, " "),
            Self::Column => joined(&case.values, "\n"),
            Self::CountCount => case.counts.len().to_string(),
            Self::Counts => joined(&case.counts, " "),
            Self::TwoCounts => joined(&case.counts[1..], " "),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Length => "the length",
            Self::Row => "the values",
            Self::Column => "the values (one a line)",
            Self::Pile => "the pile's size",
            Self::PileCount => "the number of piles",
            Self::Piles => "the piles' sizes",
            Self::CountCount => "the number of counts",
            Self::Counts => "the counts",
            Self::TwoCounts => "the two counts other than 1",
        }
    }
}

impl Input {
    /// How many cases one input may hold.
    pub(crate) fn max_cases(self) -> usize {
        match self {
            Self::OneCase(_) => 1,
            Self::Counted(cases, _) => cases.high as usize,
            Self::Function(_) | Self::EndedByZero(_) => MAX_CASES as usize,
        }
    }

    pub(crate) fn method(self) -> Option<Method> {
        if let Self::Function(method) = self { Some(method) } else { None }
    }
}

impl super::Problem {
    /// An input that holds `cases`, of which there are at most [`Input::max_cases`].
    pub(crate) fn write(&self, cases: &[Case]) -> String {
        let write_cases = |lines: Lines| -> String {
            let write_line = |case, line: &[Field]| line.iter().map(|field| field.write(case)).collect::<Vec<_>>();
            cases
                .iter()
                .flat_map(|case| lines.iter().map(move |line| write_line(case, line).join(" ") + "\n"))
                .collect()
        };
        match self.input {
            Input::Function(_) if self.is_on_a_pile() => write_cases(&[&[Field::Pile]]),
            Input::Function(_) => cases.iter().map(|case| format!("[{}]\n", joined(&case.values, ","))).collect(),
            Input::OneCase(lines) => write_cases(lines),
            Input::Counted(_, lines) => format!("{}\n{}", cases.len(), write_cases(lines)),
            Input::EndedByZero(lines) => write_cases(lines) + "0\n",
        }
    }

    pub(crate) fn input_in_words(&self) -> String {
        let names = |lines: Lines| lines.concat().iter().map(|field| field.name()).collect::<Vec<_>>().join(", ");
        match self.input {
            Input::Function(_) => {
                format!("one case a line, such as {}", self.write(&[Case::of(self.example.to_vec())]).trim_end())
            }
            Input::OneCase(lines) => names(lines),
            Input::Counted(cases, lines) => format!("the number of cases ({cases}), then for each {}", names(lines)),
            Input::EndedByZero(lines) => format!("for each case {}; then 0", names(lines)),
        }
    }

    /// In words, a stated limit that this many cases in one input break.
    pub(crate) fn case_limit_broken_by(&self, cases: usize) -> Option<String> {
        let Input::Counted(bound, _) = self.input else { return None };
        bound.is_broken_by(cases as i64).then(|| format!("{cases} cases, where the problem has {bound}"))
    }
}
