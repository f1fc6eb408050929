//! `stonewise explain`.

use clap::Args;

use super::Call;
use crate::cli::draw::palette::{GOOD, PLAIN};
use crate::cli::draw::table::{self, Align};
use crate::cli::draw::{grid, words};
use crate::cli::failure::Result;
use crate::cli::input::PositionInput;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::proto::{ExplainRequest, ExplainResponse};
use crate::solver::{Kind, phrase};

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise explain stone-game-v 7 3 4 5 6 6
  stonewise explain take-ends 3 9 1 2 --table
  stonewise explain take-left 1 2 4 5 --moves 1 --max-moves 3")]
pub(in crate::cli) struct Explain {
    #[command(flatten)]
    position: PositionInput,
    /// How many of the best moves to rank [default: 10]
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// How many rounds of best play to list [default: 100]
    #[arg(long, value_name = "N")]
    max_rounds: Option<u32>,
    /// Add the recurrence and the table of positions, for up to 100 stones
    #[arg(long)]
    table: bool,
    #[command(flatten)]
    call: Call,
}

impl Explain {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let client = self.call.client()?;
        let (setup, moves) = self.position.read()?;
        let Self { max_moves, max_rounds, table: include_table, .. } = self;
        let kind = setup.kind;
        let request = ExplainRequest { game: setup.into_message(), moves, max_moves, max_rounds, include_table };
        let reply = client.explain(request)?;
        self.call.print(out, reply, |out, reply| print(out, kind, &reply))
    }
}

fn print(out: &mut Output, kind: Kind, reply: &ExplainResponse) -> Result {
    out.paragraph(&reply.summary)?;
    if !reply.moves.is_empty() {
        out.blank_line()?;
        print_ranking(out, kind, reply)?;
    }
    if !reply.line.is_empty() {
        let more = if reply.line_truncated() { " …" } else { "" };
        out.blank_line()?;
        out.paragraph(&format!("Best play: {}{more}", notation::write_line(kind, &reply.line)))?;
    }
    if !reply.table.is_empty() {
        out.blank_line()?;
        out.paragraph(&reply.recurrence)?;
        grid::print(out, kind, &reply.table)?;
    }
    Ok(())
}

fn print_ranking(out: &mut Output, kind: Kind, reply: &ExplainResponse) -> Result {
    let rows = reply.moves.iter().map(|ranked| {
        let (style, regret) =
            if ranked.optimal() { (GOOD, "best".into()) } else { (PLAIN, ranked.regret().to_string()) };
        let result = words::result(ranked.winner(), ranked.value());
        (style, vec![notation::write(kind, ranked.r#move), format!("{:+}", ranked.gain()), regret, result])
    });
    let columns = [("move", Align::Left), ("gain", Align::Right), ("regret", Align::Right), ("result", Align::Left)];
    table::print(out, &columns, &rows.collect::<Vec<_>>())?;
    match (reply.legal_move_count() as usize).saturating_sub(reply.moves.len()) {
        0 => Ok(()),
        unlisted => out.line(format_args!("… and {}", phrase::counted(unlisted, "more move"))),
    }
}
