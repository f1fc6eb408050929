//! The greedy game beside the best one.

use super::palette::{BAD, PLAIN, STRONG};
use super::table::{self, Align};
use super::words;
use crate::cli::failure::Result;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::proto::{ExplainResponse, Outcome, Player, Round};
use crate::solver::Ruleset;

/// Prints nothing unless the reply has a greedy game with a move in it.
pub(in crate::cli) fn print(out: &mut Output, ruleset: &Ruleset, reply: &ExplainResponse) -> Result {
    let mover = reply.position.as_ref().map_or(Player::Unspecified, |position| position.to_move());
    let (Some(best), Some(greedy), Player::First | Player::Second) = (&reply.outcome, &reply.greedy_outcome, mover)
    else {
        return Ok(());
    };
    let who =
        if ruleset.kind().player_count() == 1 { "player".into() } else { format!("{} player", words::player(mover)) };
    out.blank_line()?;
    out.indented(0, STRONG, &format!("If the {who} always makes the move that gains most at once:"))?;
    let parting = reply.line.iter().zip(&reply.greedy_line).position(|(best, greedy)| best.r#move != greedy.r#move);
    if !reply.line.is_empty() {
        out.blank_line()?;
        print_rounds(out, ruleset, [&reply.line, &reply.greedy_line], parting)?;
    }
    out.blank_line()?;
    out.paragraph(&format!("With best play {}.", words::ending(ruleset, best)))?;
    out.paragraph(&format!("With greed {}. {}", words::ending(ruleset, greedy), cost(ruleset, best, greedy)))
}

fn print_rounds(out: &mut Output, ruleset: &Ruleset, lines: [&[Round]; 2], parting: Option<usize>) -> Result {
    let (has_opponent, counts_points) = (ruleset.kind().player_count() == 2, ruleset.presentation().counts_points);
    let (mut columns, mut rows) = (vec![("#", Align::Right)], Vec::new());
    columns.extend(has_opponent.then_some(("player", Align::Left)));
    for name in ["best", "greedy"] {
        columns.push((name, Align::Left));
        columns.extend(counts_points.then_some([("gain", Align::Right), ("score", Align::Left)]).into_iter().flatten());
    }
    columns.push(("", Align::Left));

    for (index, either) in lines.iter().max_by_key(|line| line.len()).copied().unwrap_or_default().iter().enumerate() {
        let mut cells = vec![either.number.to_string()];
        cells.extend(has_opponent.then(|| words::player(either.player()).into()));
        for line in lines {
            let entries = line.get(index).map(|round| entries(ruleset, round)).unwrap_or_default();
            cells.extend(entries.into_iter().take(if counts_points { 3 } else { 1 }));
        }
        let (style, remark) = if parting == Some(index) { (BAD, "← they part here") } else { (PLAIN, "") };
        cells.push(remark.into());
        rows.push((style, cells));
    }
    table::print(out, &columns, &rows)
}

/// The move, its gain, and the totals after it.
fn entries(ruleset: &Ruleset, round: &Round) -> [String; 3] {
    let scores = round.after.iter().flat_map(|after| &after.scores).map(i64::to_string).collect::<Vec<_>>();
    [notation::write(ruleset, round.r#move), format!("{:+}", round.gain()), scores.join(" to ")]
}

fn cost(ruleset: &Ruleset, best: &Outcome, greedy: &Outcome) -> String {
    match best.value().abs_diff(greedy.value()) {
        0 => "Greed costs nothing here.".into(),
        _ if !ruleset.presentation().counts_points => "Greed throws away a winning position.".into(),
        points => format!("Greed costs {points}."),
    }
}
