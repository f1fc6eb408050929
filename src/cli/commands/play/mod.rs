//! `stonewise play`: its flags, and the choice of a row.

mod prompt;
mod session;

use std::hash::{BuildHasher, RandomState};

use clap::Args;

use crate::analysis::MAX_REVIEWED_MOVES;
use crate::cli::client::Client;
use crate::cli::connection::Connection;
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::input::GameInput;
use crate::cli::output::{self, Output};
use crate::cli::row_input::STDIN;
use crate::cli::setup::Setup;
use crate::proto::{GenerateRequest, Player};
use crate::service::convert::{game_parts, generate_request};
use crate::solver::Ruleset;
use session::{Opponent, Session};

/// No game on this many stones has more moves than Review takes.
const MAX_STONES: usize = MAX_REVIEWED_MOVES;
const DEALT_STONES: u32 = 10;
/// Keeps a random seed short enough to type again.
const SEEDS: u64 = 1_000_000;

#[derive(Args)]
#[command(after_help = "Without values, a random row is dealt. At the prompt, type a move, hint, undo, help or quit.

Examples:
  stonewise play take-ends
  stonewise play stone-game-ii 2 7 9 4 4 --strength 50 --second")]
pub(in crate::cli) struct Play {
    #[command(flatten)]
    game: GameInput,
    /// How well the computer plays: 0 to 100, where it never errs
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(0..=100))]
    strength: u32,
    /// Let the computer open
    #[arg(long)]
    second: bool,
    /// Repeats the dealt row and the computer's choices [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    connection: Connection,
}

impl Play {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let ruleset = self.game.choice.ruleset()?;
        if self.second && ruleset.kind().player_count() == 1 {
            return Err(Failure::bad_input("--second: this game has one player; leave it out"));
        }
        let client = Client::new(&self.connection)?;
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
        let is_dealt = !self.game.has_row();
        let setup = if is_dealt { deal(&client, ruleset, seed)? } else { self.read_row()? };
        if self.seed.is_none() && (is_dealt || self.strength < 100) {
            output::tell(&format!("note: --seed {seed} repeats this game"));
        }
        let player = if self.second { Player::First } else { Player::Second };
        Session::start(client, &setup, Opponent { player, strength: self.strength, seed })?.run(out)
    }

    fn read_row(&self) -> Result<Setup> {
        if self.game.row.file.as_deref().is_some_and(|path| path == STDIN) {
            return Err(Failure::bad_input("--file: standard input is for your moves; name a file, or give values"));
        }
        let setup = self.game.read()?;
        if setup.values.len() > MAX_STONES {
            let message = format!("the row has {} stones; play takes up to {MAX_STONES}", setup.values.len());
            return Err(Failure::new(Exit::Limit, message));
        }
        Ok(setup)
    }
}

fn deal(client: &Client, ruleset: Ruleset, seed: u64) -> Result<Setup> {
    // Where a game's own example has negative stones, it is trivial without them.
    let is_signed = ruleset == ruleset.kind().into() && ruleset.kind().example().iter().any(|&value| value < 0);
    let (min_value, max_value) = match (ruleset.presentation().counts_points, is_signed) {
        (false, _) => (1, 1),
        (true, false) => (1, 9),
        (true, true) => (-9, 9),
    };
    let request = GenerateRequest { length: DEALT_STONES, min_value, max_value, seed, ..generate_request(&ruleset) };
    let puzzle = client.generate(request)?.puzzles.pop();
    let dealt = puzzle.and_then(|puzzle| game_parts(puzzle.game?).ok());
    let (_, values) = dealt.ok_or_else(|| Failure::new(Exit::Other, "the server dealt no row; give values"))?;
    Ok(Setup { ruleset, values })
}
