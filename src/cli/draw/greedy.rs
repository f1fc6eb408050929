//! The greedy game beside the best one.

use anstyle::Style;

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
    let who = if ruleset.player_count() == 1 { "player".into() } else { format!("{} player", words::player(mover)) };
    out.blank_line()?;
    let aim = if ruleset.presentation().counts_points { "gains most" } else { "does best" };
    let heading = format!("If the {who} always makes the move that {aim} at once, and of equals the first:");
    out.indented(0, STRONG, &heading)?;
    let pairs = || reply.line.iter().zip(&reply.greedy_line);
    let parting = pairs().position(|(best, greedy)| best.r#move != greedy.r#move);
    if !reply.line.is_empty() {
        out.blank_line()?;
        print_rounds(out, ruleset, [&reply.line, &reply.greedy_line], parting)?;
    }
    if [&reply.line, &reply.greedy_line].iter().any(|line| line.last().is_some_and(|round| !words::ends_game(round))) {
        out.line("… and later rounds")?;
    }
    if let Some((best, greedy)) = parting.and_then(|index| pairs().nth(index))
        && best.gain == greedy.gain
    {
        out.paragraph("Where they part, both moves are equally good at once: greed cannot tell them apart.")?;
    }
    out.blank_line()?;
    out.paragraph(&format!("With best play {}.", words::ending(ruleset, best)))?;
    out.paragraph(&format!("With greed {}. {}", words::ending(ruleset, greedy), cost(ruleset, best, greedy)))
}

/// With gains and totals, as far as the game has them and the width allows.
fn print_rounds(out: &mut Output, ruleset: &Ruleset, lines: [&[Round]; 2], parting: Option<usize>) -> Result {
    let (columns, rows) = match ruleset.presentation().counts_points {
        true => Some(side_by_side(ruleset, lines, parting, 3))
            .filter(|(columns, rows)| table::width(columns, rows) <= out.width)
            .unwrap_or_else(|| side_by_side(ruleset, lines, parting, 2)),
        false => side_by_side(ruleset, lines, parting, 1),
    };
    table::print(out, &columns, &rows)
}

type Table = (Vec<(&'static str, Align)>, Vec<(Style, Vec<String>)>);

/// `detail` is how many of a round's entries are shown.
fn side_by_side(ruleset: &Ruleset, lines: [&[Round]; 2], parting: Option<usize>, detail: usize) -> Table {
    let has_opponent = ruleset.player_count() == 2;
    let (mut columns, mut rows) = (vec![("#", Align::Right)], Vec::new());
    columns.extend(has_opponent.then_some(("player", Align::Left)));
    for name in ["best", "greedy"] {
        columns.extend([(name, Align::Left), ("gain", Align::Right), ("score", Align::Left)].into_iter().take(detail));
    }
    columns.push(("", Align::Left));

    for (index, either) in lines.iter().max_by_key(|line| line.len()).copied().unwrap_or_default().iter().enumerate() {
        let mut cells = vec![either.number.to_string()];
        cells.extend(has_opponent.then(|| words::player(either.player()).into()));
        for line in lines {
            let entries = line.get(index).map(|round| entries(ruleset, round)).unwrap_or_default();
            cells.extend(entries.into_iter().take(detail));
        }
        let (style, remark) = if parting == Some(index) { (BAD, "← they part here") } else { (PLAIN, "") };
        cells.push(remark.into());
        rows.push((style, cells));
    }
    (columns, rows)
}

/// The move, its gain, and the totals after it.
fn entries(ruleset: &Ruleset, round: &Round) -> [String; 3] {
    let scores = round.after.iter().flat_map(|after| &after.scores).map(i64::to_string).collect::<Vec<_>>();
    [notation::write(ruleset, round.r#move.as_ref()), format!("{:+}", round.gain()), scores.join(" to ")]
}

fn cost(ruleset: &Ruleset, best: &Outcome, greedy: &Outcome) -> String {
    match best.value().abs_diff(greedy.value()) {
        0 => "Greed costs nothing here.".into(),
        _ if !ruleset.presentation().counts_points => "Greed throws away a winning position.".into(),
        points => format!("Greed costs {points}."),
    }
}
