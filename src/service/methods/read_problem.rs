//! ReadGame with `problem`: a judge's input, and what the judge prints for it.

use crate::problems::Problem;
use crate::proto::{ReadGameRequest, ReadGameResponse};
use crate::service::census::GROWTH;
use crate::service::{Service, convert};
use crate::solver::{Budget, Error, Reason, Result, Ruleset};

/// What a case or a row takes beyond its values, at most. Each has a number or a bracket of its own in the text.
const CASE_OR_ROW_BYTES: usize = 192;

/// The reply lacks its moves and its presentation, which come from the ruleset.
pub(super) fn read_problem(
    request: &ReadGameRequest,
    service: &Service,
    budget: &mut Budget,
) -> Result<(Ruleset, ReadGameResponse)> {
    let problem = service.scripts().problem(&request.problem, budget)?;
    let example = problem.write_for_people(&problem.example());
    let text = request.row.as_ref().unwrap_or(&example);
    reserve_for(text, budget)?;
    let read = problem.read(text).map_err(|error| match error.is_too_large {
        true => in_row(Reason::RowTooLong, error.line, &error.message),
        false => malformed(&problem, error.line, &error.message),
    })?;
    let first = read.cases.first().ok_or_else(|| malformed(&problem, 1, "the input has no case"))?;
    let (most, longest) = (service.limits().max_values, read.cases.iter().map(|case| case.numbers().count()).max());
    if let Some(count) = longest.filter(|&count| count > most) {
        let message = format!("a case of {count} numbers is too long; the limit is {most}");
        return Err(Error::at(Reason::RowTooLong, "row", message));
    }
    let judged = problem.judge(&read, budget, |_| ()).map_err(|(line, error)| match error.reason() {
        reason @ (Reason::InvalidOption | Reason::RowTooLong | Reason::ValuesTooLarge | Reason::TotalOverflow) => {
            in_row(reason, line, error.message())
        }
        _ => error,
    })?;
    let (ruleset, game) = convert::case_game(&problem, first, budget)?;
    let note = |(line, why)| format!("line {line} is outside the limits of {}: {why}", problem.name());
    let notes = judged.outside_limits.map(note).into_iter().collect();
    Ok((ruleset, ReadGameResponse { game: Some(game), notes, judge_output: judged.output, ..Default::default() }))
}

fn reserve_for(text: &str, budget: &mut Budget) -> Result<()> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let brackets = text.bytes().filter(|byte| b"[{".contains(byte)).count();
    // The first case is held again in the reply.
    budget.reserve_beside_tables::<i64>(2 * GROWTH * numbers)?;
    // The numbers of a function problem's row start nothing, but between white space any number may start a case.
    let starts = brackets + text.split_whitespace().count().min(numbers);
    budget.reserve_beside_tables::<[u8; CASE_OR_ROW_BYTES]>(starts)
}

fn in_row(reason: Reason, line: usize, message: &str) -> Error {
    Error::at(reason, "row", format!("line {line}: {message}"))
}

fn malformed(problem: &Problem, line: usize, why: &str) -> Error {
    in_row(
        Reason::InvalidOption,
        line,
        &format!("{why}. The input of {} is: {}", problem.name(), problem.input_in_words()),
    )
}
