//! `stonewise solve`.

use clap::Args;

use super::Call;
use crate::cli::draw::words;
use crate::cli::failure::Result;
use crate::cli::input::PositionInput;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::cli::setup::Setup;
use crate::proto::{SolveRequest, SolveResponse};
use crate::solver::Ruleset;

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise solve stone-game-v 7 3 4 5 6 6
  stonewise solve stone-game-iii 'stoneValue = [1,2,3,-9]'
  stonewise solve take-ends --file coins.csv --moves L,R --json
  stonewise solve nim 21 8 --counts 1,3,4")]
pub(in crate::cli) struct Solve {
    #[command(flatten)]
    position: PositionInput,
    #[command(flatten)]
    call: Call,
}

impl Solve {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let client = self.call.client()?;
        self.position.pass_to(&client, self.call.audience(), |Setup { ruleset, game }, moves| {
            let reply = client.solve(SolveRequest { game: Some(game), moves })?;
            self.call.print(out, reply, |out, reply| print(out, &ruleset, reply))
        })
    }
}

fn print(out: &mut Output, ruleset: &Ruleset, reply: SolveResponse) -> Result {
    out.line(words::outcome(ruleset, &reply.outcome.unwrap_or_default()))?;
    let best = notation::write_and_explain(ruleset, reply.best_move.as_ref());
    let position = reply.position.unwrap_or_default();
    match (position.over(), ruleset.player_count()) {
        (true, _) => out.line("The game is over."),
        (_, 1) => out.line(format_args!("Best move: {best}")),
        _ => {
            let kind = if words::is_forced(ruleset, position.to_move()) { "Forced" } else { "Best" };
            let mover = words::player(position.to_move());
            out.line(format_args!("{kind} move for the {mover} player: {best}"))
        }
    }
}
