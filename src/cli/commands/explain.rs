//! `stonewise explain`.

use clap::Args;

use super::Call;
use crate::cli::draw::palette::{GOOD, PLAIN};
use crate::cli::draw::table::{self, Align};
use crate::cli::draw::{greedy, grid, nim, picture, words};
use crate::cli::failure::Result;
use crate::cli::input::PositionInput;
use crate::cli::notation;
use crate::cli::output::{Output, tell};
use crate::cli::setup::Setup;
use crate::proto::{ExplainRequest, ExplainResponse};
use crate::solver::{Kind, Ruleset, phrase};

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise explain stone-game-v 7 3 4 5 6 6
  stonewise explain take-ends 3 9 1 2 --greedy --table
  stonewise explain take-left 1 2 4 5 --moves 1 --max-moves 3
  stonewise explain nim 3 4 5 --max-take 3 --table")]
pub(in crate::cli) struct Explain {
    #[command(flatten)]
    position: PositionInput,
    /// How many of the best moves to rank [default: 10]
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// How many rounds of best play to list [default: 100]
    #[arg(long, value_name = "N")]
    max_rounds: Option<u32>,
    /// Add the recurrence and the table of the positions that play can reach, for up to 100 stones. For piles,
    /// the nim-value of each size
    #[arg(long)]
    table: bool,
    /// The same with every position that a textbook lists, reachable or not
    #[arg(long)]
    whole_table: bool,
    /// The table with what the player to move alone scores, in place of the margin
    #[arg(long)]
    totals: bool,
    /// Set the game in which the player to move is greedy beside the best one
    #[arg(long)]
    greedy: bool,
    #[command(flatten)]
    call: Call,
}

impl Explain {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let client = self.call.client()?;
        self.position.pass_to(&client, self.call.audience(), |Setup { ruleset, game }, moves| {
            if self.totals && !ruleset.presentation().counts_points {
                tell("note: only the last move counts in this game, so its table has no totals");
            }
            let request = ExplainRequest {
                game: Some(game),
                moves,
                max_moves: self.max_moves,
                max_rounds: self.max_rounds,
                include_table: self.table || self.whole_table || self.totals,
                whole_table: self.whole_table,
                include_greedy: self.greedy,
                omit_text: false,
                include_details: false,
            };
            let reply = client.explain(request)?;
            self.call.print(out, reply, |out, reply| print(out, &ruleset, &reply, self.totals))
        })
    }
}

fn print(out: &mut Output, ruleset: &Ruleset, reply: &ExplainResponse, as_totals: bool) -> Result {
    if let Some(rules) = words::chosen_rules(ruleset) {
        out.paragraph(&rules)?;
        out.blank_line()?;
    }
    if let Some(position) = reply.position.as_ref().filter(|_| ruleset.kind() == Kind::Scripted) {
        let label = "Position: ";
        out.line(format_args!("{label}{}", picture::shown(ruleset, &position.rows, out.width - label.len())))?;
        out.blank_line()?;
    }
    out.paragraph(&reply.summary)?;
    nim::print_sum(out, ruleset, reply)?;
    if !reply.moves.is_empty() {
        out.blank_line()?;
        print_ranking(out, ruleset, reply)?;
    }
    if !reply.line.is_empty() {
        out.blank_line()?;
        out.paragraph(&format!("Best play: {}", words::line(ruleset, &reply.line)))?;
    }
    greedy::print(out, ruleset, reply)?;
    if !reply.table.is_empty() {
        out.blank_line()?;
        out.paragraph(&reply.recurrence)?;
        grid::print(out, ruleset, &reply.table, as_totals)?;
    }
    if !reply.nim_table.is_empty() {
        out.blank_line()?;
        out.paragraph(&reply.recurrence)?;
        nim::print_table(out, reply)?;
    }
    Ok(())
}

fn print_ranking(out: &mut Output, ruleset: &Ruleset, reply: &ExplainResponse) -> Result {
    let counts_points = ruleset.presentation().counts_points;
    let rows = reply.moves.iter().map(|ranked| {
        let regret = if ranked.optimal() { "best".into() } else { ranked.regret().to_string() };
        let mut cells = vec![notation::write(ruleset, ranked.r#move.as_ref())];
        if counts_points {
            cells.extend([format!("{:+}", ranked.gain()), regret]);
        }
        cells.push(words::result(ruleset, ranked.winner(), ranked.value()));
        (if ranked.optimal() { GOOD } else { PLAIN }, cells)
    });
    let points: &[_] = if counts_points { &[("gain", Align::Right), ("regret", Align::Right)] } else { &[] };
    let columns = [&[("move", Align::Left)], points, &[("result", Align::Left)]].concat();
    table::print(out, &columns, &rows.collect::<Vec<_>>())?;
    match (reply.legal_move_count() as usize).saturating_sub(reply.moves.len()) {
        0 => Ok(()),
        // The count stops there.
        _ if reply.legal_move_count() == u32::MAX => out.line("… and billions more"),
        unlisted => out.line(format_args!("… and {}", phrase::counted(unlisted, "more move"))),
    }
}
