//! The causes that a failed run shows by itself: in what it printed, or in how it ended.

use std::slice;

use super::cause::Cause;
use super::tester::{Finding, TestVerdict, Tester};
use crate::cli::failure::Result;
use crate::cli::judge::solution::{Ending, Mode};
use crate::problems::{Case, Problem};

/// No case of this size, with no larger number in it, needs a deep recursion or a long run.
const TINY: i64 = 8;

const NAMES_OF_PYTHON_2: [&str; 11] = [
    "raw_input",
    "xrange",
    "unicode",
    "unichr",
    "basestring",
    "maxint",
    "iteritems",
    "itervalues",
    "iterkeys",
    "has_key",
    "izip",
];
/// What Python, Java, the C++ library and Node.js say in each case.
const MISSING_FILE: [&str; 4] = ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "ENOENT"];
const MISSING_MODULE: [&str; 2] = ["ModuleNotFoundError", "Cannot find module"];
const BAD_INDEX: [&str; 4] = ["IndexError", "IndexOutOfBoundsException", "__n < this->size()", "std::out_of_range"];
const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack size exceeded"];

pub(super) fn cause(tester: &mut Tester, finding: &Finding) -> Result<Option<Cause>> {
    if finding.cases.len() > 1 {
        let alone = tester.run(slice::from_ref(finding.case()), tester.allowance.time)?;
        let detail = "So one case affects the next: through a table or a cache that outlives it, or through how the \
                      cases are read and their answers separated.";
        let is_shown = alone.verdict == TestVerdict::Accepted && finding.verdict != TestVerdict::Timeout;
        return Ok(is_shown.then(|| Cause::new("The case that fails here passed when it ran alone.", detail)));
    }
    let is_called = tester.solution().is_some_and(|solution| solution.is_called());
    Ok(match finding.attempt.run.ending {
        Ending::Exited(_) if finding.verdict == TestVerdict::Crash => of_a_crash(tester, finding)?,
        Ending::Exited(_) => of_the_output(tester.problem, finding, is_called),
        Ending::OutOfMemory | Ending::OutOfTime | Ending::TooMuchOutput => None,
    })
}

fn of_the_output(problem: &Problem, finding: &Finding, is_called: bool) -> Option<Cause> {
    let (got, expected) = (finding.attempt.answers.trim(), finding.expected[0].as_str());
    let has_words = got.split_whitespace().any(|word| word.contains(char::is_alphabetic) && !expected.contains(word));
    let tokens: Vec<_> = got.split_whitespace().collect();
    Some(match got {
        "" if is_called => Cause::plain("The solution ended the program before its method returned."),
        "" => Cause::new("The solution printed nothing.", where_input_and_output_go(problem)),
        "null" | "undefined" if is_called => Cause::plain("The method returned nothing."),
        _ if bare(got) == bare(expected) => {
            Cause::new("The answer is right but for how it is written.", "Match the expected output exactly.")
        }
        _ if has_words && tokens.ends_with(&expected.split_whitespace().collect::<Vec<_>>()) => {
            Cause::new("The solution prints other text before the right answer.", "A judge reads all that is printed.")
        }
        _ => return None,
    })
}

fn of_a_crash(tester: &mut Tester, finding: &Finding) -> Result<Option<Cause>> {
    let (problem, stderr) = (tester.problem, &finding.attempt.run.stderr);
    // Python quotes the source on indented lines, and a word there is no error.
    let messages = || stderr.lines().filter(|line| !line.starts_with(' '));
    let says = |signs: &[&str]| messages().any(|line| signs.iter().any(|sign| line.contains(sign)));
    let is_unknown = |name: &&str| {
        let signs =
            [format!("NameError: name '{name}'"), format!("no attribute '{name}'"), format!("import name '{name}'")];
        says(&signs.each_ref().map(String::as_str))
    };
    Ok(Some(if let Some(name) = NAMES_OF_PYTHON_2.into_iter().find(is_unknown) {
        Cause::new(
            "The solution is written in Python 2, and only Python 3 is run.",
            format!("Python 3 has no `{name}`."),
        )
    } else if says(&MISSING_FILE) {
        Cause::new("The solution opens a file that is not there.", where_input_and_output_go(problem))
    } else if says(&MISSING_MODULE) {
        Cause::plain("The solution imports a module that is not installed here.")
    } else if says(&BAD_INDEX) {
        let traced = tester.run_as(&finding.cases, tester.allowance.time, Mode::Traced)?;
        let bad_index = traced.attempt.traces.into_iter().next().and_then(|trace| trace.bad_index);
        // The solution may have caught that error, and crashed on another.
        let last_frame = stderr.lines().rfind(|line| line.starts_with("  File ")).unwrap_or_default();
        let detail = bad_index.filter(|bad| last_frame.contains(&format!(", line {},", bad.line))).map(|bad| {
            format!("Line {} uses {1}[{2}], and the length of {1} is {3}.", bad.line, bad.name, bad.index, bad.length)
        });
        Cause { statement: "An index is out of range.".into(), detail }
    } else if says(&TOO_DEEP) && is_tiny(problem, finding.case()) {
        let detail = "So it misses its base case, or goes deep whatever the input.";
        Cause::new("A recursion runs out of stack even on a tiny case.", detail)
    } else if says(&TOO_DEEP) {
        Cause::plain("A recursion goes deeper than the stack allows.")
    } else {
        return Ok(None);
    }))
}

pub(super) fn is_tiny(problem: &Problem, case: &Case) -> bool {
    problem.size_of(case) <= TINY && case.numbers().all(|number| number.unsigned_abs() <= TINY.unsigned_abs())
}

fn where_input_and_output_go(problem: &Problem) -> String {
    match &problem.keys().files {
        Some(stem) => format!(
            "The input is in {stem}.in and on standard input, and the answer goes to {stem}.out or to standard output."
        ),
        None => "The input is on standard input, and the answer goes to standard output.".into(),
    }
}

/// An answer without its letter case, quotes, brackets and needless fraction.
fn bare(answer: &str) -> Vec<String> {
    let is_a_gap = |character: char| !character.is_alphanumeric() && !matches!(character, '-' | '.');
    let words = answer.split(is_a_gap).filter(|word| !word.is_empty());
    words.map(|word| word.trim_end_matches(".0").trim_end_matches('.').to_lowercase()).collect()
}
