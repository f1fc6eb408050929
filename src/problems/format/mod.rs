//! The judges' input formats: described as data, written, and in [`read`] read back.

mod cases;
mod layout;
mod notation;
mod read;

pub(crate) use cases::ReadCases;
use layout::Layout;

use super::{Bounds, Case, Problem};
use crate::script::{Cases, Script};
use crate::solver::Result;

/// How the cases of one input are written.
pub(super) enum Format {
    /// Each input on a line, as JSON. A solution is a method.
    Function,
    Text(Layout, Cases),
}

impl Format {
    pub(super) fn of(script: &Script) -> Result<Self> {
        let Some(lines) = &script.problem().layout else { return Ok(Self::Function) };
        let layout = Layout::parse(lines, script.inputs());
        let layout = layout.map_err(|why| script.fault_at_key("layout", &format!("in `layout`, {why}")))?;
        Ok(Self::Text(layout, script.problem().cases.clone()))
    }
}

impl Problem {
    /// Whether the judge's input and output are JSON.
    pub(crate) fn is_function(&self) -> bool {
        matches!(self.format, Format::Function)
    }

    /// The range of the number of cases, where an input starts with it.
    pub(super) fn case_counts(&self) -> Option<Bounds> {
        if let Format::Text(_, Cases::Counted(counts)) = &self.format { Some(Bounds::of_sizes(counts)) } else { None }
    }

    /// The judge's input that holds `cases`.
    pub(crate) fn write(&self, cases: &[Case]) -> String {
        let Format::Text(layout, ending) = &self.format else { return self.write_as_json(cases) };
        let text: String = cases.iter().map(|case| layout.write(case)).collect();
        match ending {
            Cases::One | Cases::UntilEnd => text,
            Cases::Counted(_) => format!("{}\n{text}", cases.len()),
            Cases::UntilZero => text + "0\n",
        }
    }

    /// Each input of each case on a line, as a method is given them.
    pub(crate) fn write_as_json(&self, cases: &[Case]) -> String {
        cases.iter().flat_map(|case| &case.inputs).map(|value| format!("{value}\n")).collect()
    }

    /// One case as an input for people to read and change.
    pub(crate) fn write_for_people(&self, case: &Case) -> String {
        if self.is_function() {
            self.script.write_inputs(&case.inputs) + "\n"
        } else {
            self.write(std::slice::from_ref(case))
        }
    }

    pub(crate) fn input_in_words(&self) -> String {
        let Format::Text(layout, ending) = &self.format else {
            let named = self.script.write_inputs(self.script.example());
            return match self.script.example() {
                [value] => format!("one case a line, such as {value} or {named}"),
                _ => format!("one case a line, such as {named}; or just those values in order, one a line"),
            };
        };
        let case = layout.in_words(self.inputs());
        match ending {
            Cases::One => case,
            Cases::Counted(counts) => {
                format!("the number of cases ({}), then for each {case}", Bounds::of_sizes(counts))
            }
            Cases::UntilZero => format!("for each case {case}; then 0"),
            Cases::UntilEnd => format!("for each case, until the input ends, {case}"),
        }
    }
}
