//! What happened: the verdict, the input and both outputs.

use bytesize::ByteSize;
use serde::Serialize;

use super::diagnosis::Diagnosis;
use super::tester::{Finding, TestVerdict};
use crate::cli::draw::palette::{BAD, FAINT, paint};
use crate::cli::failure::Result;
use crate::cli::judge::solution::{Allowance, Ending, describe_signal};
use crate::cli::output::{Output, printable, width_of};
use crate::problems::{Case, Problem};

const LABEL_WIDTH: usize = 10;
/// Of a longer text, the first and last lines are shown.
const MAX_LINES: usize = 16;
/// What JSON holds of an output that passed its limit.
const FLOOD_SAMPLE: usize = 1_000;

#[derive(Serialize)]
pub(super) struct Json<'a> {
    verdict: TestVerdict,
    seed: u64,
    #[serde(flatten)]
    failure: Option<FailureJson<'a>>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    input: String,
    values: Vec<i64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    counts: Vec<i64>,
    expected: String,
    got: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    stderr: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong_cell: Option<CellJson>,
}

/// Its numbers are in the table's own terms. An infinity is the nearest 64-bit integer.
#[derive(Serialize)]
struct CellJson {
    start: usize,
    end: usize,
    expected: i128,
    got: i64,
}

pub(super) fn json<'a>(problem: &Problem, seed: u64, failure: Option<(&'a Finding, &Diagnosis)>) -> Json<'a> {
    let verdict = failure.map_or(TestVerdict::Accepted, |(finding, _)| finding.verdict);
    let failure = failure.map(|(finding, diagnosis)| {
        let cell = diagnosis.table.as_ref().and_then(|table| table.wrong_cell.as_ref());
        let (case, attempt) = (finding.case(), &finding.attempt);
        let kept = if matches!(attempt.run.ending, Ending::TooMuchOutput) { FLOOD_SAMPLE } else { usize::MAX };
        FailureJson {
            input: problem.write(&finding.cases),
            values: problem.values_of(case),
            counts: counts(problem, case),
            expected: finding.expected.join("\n"),
            got: attempt.answers.trim_end().chars().take(kept).collect(),
            stderr: &attempt.run.stderr,
            mistake: diagnosis.mistake.map(|mistake| mistake.name),
            cause: diagnosis.in_words(),
            first_wrong_cell: cell.map(|cell| CellJson {
                start: cell.span.start,
                end: cell.span.end,
                expected: cell.expected,
                got: cell.got,
            }),
        }
    });
    Json { verdict, seed, failure }
}

/// How many stones a move may take, where the input says so.
fn counts(problem: &Problem, case: &Case) -> Vec<i64> {
    let options = problem.options(case).ok().filter(|_| problem.inputs().len() > 1).unwrap_or_default();
    let lists = options.iter().filter(|(name, _)| name == "counts");
    lists.flat_map(|(_, list)| list.split(',').filter_map(|count| count.parse().ok())).collect()
}

pub(super) fn print(out: &mut Output, problem: &Problem, finding: &Finding, allowance: Allowance) -> Result {
    let attempt = &finding.attempt;
    out.blank_line()?;
    out.indented(0, BAD.bold(), &headline(finding, allowance))?;
    let is_cut = labelled(out, "input", &problem.write(&finding.cases))?;
    labelled(out, "expected", &finding.expected.join("\n"))?;
    if attempt.answers.trim().is_empty() && finding.verdict == TestVerdict::WrongAnswer {
        labelled(out, "got", "(nothing)")?;
    }
    for (label, text) in [("got", &attempt.answers), ("printed", &attempt.run.stdout), ("stderr", &attempt.run.stderr)]
    {
        labelled(out, label, text)?;
    }
    if is_cut {
        out.indented(2, FAINT, "(--json gives the whole input)")?;
    }
    Ok(())
}

fn headline(finding: &Finding, allowance: Allowance) -> String {
    match finding.attempt.run.ending {
        Ending::OutOfTime => format!("Timeout: no end after {}.", humantime::format_duration(allowance.time)),
        Ending::OutOfMemory => format!("Crash: it used more than {} of memory.", ByteSize(allowance.memory)),
        Ending::TooMuchOutput => "Wrong answer: it printed far too much, and was stopped.".into(),
        Ending::Exited(status) => match (status.code(), describe_signal(status)) {
            (_, Some(signal)) => format!("Crash, by {signal}."),
            (Some(code), _) if !status.success() => format!("Crash, with exit status {code}."),
            _ => "Wrong answer.".into(),
        },
    }
}

/// Prints `text`, if there is any, beside its label. True if some had to be left out.
fn labelled(out: &mut Output, mut label: &str, text: &str) -> Result<bool> {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    let mut is_cut = lines.len() > MAX_LINES;
    if is_cut {
        lines.splice(MAX_LINES / 2..lines.len() - MAX_LINES / 2, ["..."]);
    }
    // An error's message is worth its wrapping; a row of thousands is not.
    let room = 4 * out.width;
    for line in lines {
        let mut shown = printable(&line.replace('\t', "    ")).into_owned();
        if width_of(&shown) > room {
            shown = shown.chars().take(out.width - LABEL_WIDTH - 6).chain(" ...".chars()).collect();
            is_cut = true;
        }
        out.line(format_args!("  {}{shown}", paint(FAINT, &format!("{label:LABEL_WIDTH$}"))))?;
        label = "";
    }
    Ok(is_cut)
}
