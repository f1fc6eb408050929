//! Generate: a range of puzzles, of a built-in game, a game file or a problem.

use std::sync::Arc;

use prost::Message;

use super::or_default;
use crate::analysis::{Generator, Puzzle};
use crate::problems::{Dealer, Problem};
use crate::proto::{self, GenerateRequest, GenerateResponse};
use crate::script::Script;
use crate::service::convert::{self, Replies};
use crate::service::limits::check_list;
use crate::service::{Call, MAX_REPLY_BYTES};
use crate::solver::{Budget, Error, Kind, MAX_LISTED_PILES, Reason, Result};

const MAX_PUZZLES: usize = 10_000;
/// A puzzle without its values: its index, solution and framing, all at their longest.
const PUZZLE_OVERHEAD_BYTES: usize = 128;
/// A puzzle's tag and length in its list, at their longest.
const FRAMING_BYTES: usize = 5;

pub(crate) fn generate(request: GenerateRequest, call: &Arc<Call>, budget: &mut Budget) -> Result<GenerateResponse> {
    let service = call.service();
    let count = check_list("count", or_default(request.count, 1), MAX_PUZZLES)?;
    if request.start_index.checked_add((count as u64).saturating_sub(1)).is_none() {
        let message = format!("{count} puzzles from {} would pass the last index, 2^64 - 1", request.start_index);
        return Err(Error::at(Reason::InvalidOption, "start_index", message));
    }
    check_puzzles_fit(&request, count)?;
    let is_scripted = request.kind == Kind::Scripted.name();
    let script = is_scripted.then(|| service.scripts().find(&request.name, "name")).transpose()?;
    let is_a_problem = !request.problem.is_empty();
    let problem = is_a_problem.then(|| service.scripts().problem(&request.problem, budget)).transpose()?;
    let generator = match &problem {
        Some(problem) => convert::problem_generator(&request, problem)?,
        None => convert::generator(&request, script.as_deref())?,
    };
    let max_values = service.limits().max_values;
    if generator.length > max_values {
        let message = format!("{} stones are too many; the limit is {max_values}", generator.length);
        return Err(Error::at(Reason::RowTooLong, "length", message));
    }

    budget.reserve_beside_tables::<i64>((count + 1) * generator.length)?;
    let indexes = (0..count as u64).map(|offset| request.start_index + offset);
    let puzzles = match (problem, script) {
        (Some(problem), _) => {
            fitting(indexes, budget, |index, budget| of_a_problem(&problem, &generator, index, budget))
        }
        (_, Some(script)) => fitting(indexes, budget, |index, budget| of_a_file(&script, &generator, index, budget)),
        _ => indexes.map(|index| of_a_built_in_game(&generator, index, budget)).collect(),
    };
    Ok(GenerateResponse { puzzles: puzzles? })
}

fn message(index: u64, puzzle: Puzzle, game: proto::Game, budget: &mut Budget) -> Result<proto::Puzzle> {
    let solution = Replies::new(&puzzle.game, budget).solution(puzzle.solution)?;
    Ok(proto::Puzzle { index: Some(index), game: Some(game), solution: Some(solution), input: String::new() })
}

fn of_a_built_in_game(generator: &Generator, index: u64, budget: &mut Budget) -> Result<proto::Puzzle> {
    let puzzle = generator.puzzle(index, budget)?;
    let game = convert::game_message(puzzle.game.ruleset(), puzzle.game.values());
    message(index, puzzle, game, budget)
}

fn of_a_file(script: &Arc<Script>, generator: &Generator, index: u64, budget: &mut Budget) -> Result<proto::Puzzle> {
    let (puzzle, inputs) = generator.first_accepted(index, budget, |random, budget| {
        let inputs = script.deal(generator.length, &(generator.min_value..=generator.max_value), random, budget)?;
        let mut session = script.session();
        if !session.is_valid(&inputs, budget)? {
            return Ok(None);
        }
        Ok(Some((session.unchecked_game(&inputs, budget)?, inputs)))
    })?;
    message(index, puzzle, convert::scripted_message(script.name(), &inputs), budget)
}

fn of_a_problem(problem: &Problem, generator: &Generator, index: u64, budget: &mut Budget) -> Result<proto::Puzzle> {
    let mut dealer = Dealer::new(problem, generator.length, generator.min_value..=generator.max_value);
    let (puzzle, case) = generator.first_accepted(index, budget, |random, budget| dealer.deal(random, budget))?;
    let (_, game) = convert::case_game(problem, &case, budget)?;
    Ok(proto::Puzzle { input: problem.write_for_people(&case), ..message(index, puzzle, game, budget)? })
}

/// Only a file knows how much its puzzles show, so the reply's size is checked as it grows.
fn fitting(
    indexes: impl Iterator<Item = u64>,
    budget: &mut Budget,
    make: impl Fn(u64, &mut Budget) -> Result<proto::Puzzle>,
) -> Result<Vec<proto::Puzzle>> {
    let (mut puzzles, mut bytes) = (Vec::new(), 0);
    for index in indexes {
        let puzzle = make(index, budget)?;
        let puzzle_bytes = puzzle.encoded_len() + FRAMING_BYTES;
        bytes += puzzle_bytes;
        if bytes > MAX_REPLY_BYTES {
            let (field, way_out) = match puzzles.len() {
                0 => ("length", "use a smaller one".into()),
                fitting => ("count", format!("{fitting} puzzles fit here")),
            };
            let message = format!("the reply would pass its limit of {MAX_REPLY_BYTES} bytes; {way_out}");
            return Err(Error::at(Reason::ReplyTooLarge, field, message));
        }
        // A value of one byte takes eight in memory.
        budget.reserve::<i64>(puzzle_bytes)?;
        puzzles.push(puzzle);
    }
    Ok(puzzles)
}

/// Judges by the longest values that could be drawn, so that every page of a range fits if one does.
fn check_puzzles_fit(request: &GenerateRequest, count: usize) -> Result<()> {
    let encoded_len = |value: i64| {
        let zigzag = ((value << 1) ^ (value >> 63)) as u64;
        (zigzag | 1).ilog2() as usize / 7 + 1
    };
    let value_bytes = encoded_len(request.min_value).max(encoded_len(request.max_value));
    let length = request.length as usize;
    let rules_bytes = request.rules.as_ref().map_or(0, Message::encoded_len)
        + request.pile_rules.as_ref().map_or(0, Message::encoded_len);
    // The solution of a game of piles shows them again.
    let shown = if request.kind == Kind::Piles.name() && length <= MAX_LISTED_PILES { length } else { 0 };
    let overhead = PUZZLE_OVERHEAD_BYTES + rules_bytes + shown * value_bytes;
    let (field, asked, most) = match MAX_REPLY_BYTES / (overhead + length * value_bytes) {
        0 if overhead > MAX_REPLY_BYTES / 2 => {
            let message = format!("a puzzle with these rules could pass {MAX_REPLY_BYTES} bytes; list fewer counts");
            return Err(Error::at(Reason::ReplyTooLarge, "rules", message));
        }
        0 => ("length", length, (MAX_REPLY_BYTES - overhead) / value_bytes),
        fitting if count > fitting => ("count", count, fitting),
        _ => return Ok(()),
    };
    let message = format!("with {asked} the reply could pass its limit of {MAX_REPLY_BYTES} bytes; use at most {most}");
    Err(Error::at(Reason::ReplyTooLarge, field, message))
}
