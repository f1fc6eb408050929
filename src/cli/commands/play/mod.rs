//! `stonewise play`: its flags, and the choice of a row.

mod prompt;
mod session;

use std::hash::{BuildHasher, RandomState};

use clap::Args;

use crate::cli::chosen_game::ChosenGame;
use crate::cli::client::Client;
use crate::cli::connection::Connection;
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::game_name::Audience;
use crate::cli::input::{self, GameInput};
use crate::cli::output::{self, Output};
use crate::cli::row_input::STDIN;
use crate::cli::setup::{self, Setup};
use crate::proto::{GenerateRequest, Player};
use crate::service::convert::generate_request;
use crate::service::limits::MAX_REVIEWED_MOVES;
use crate::solver::{Kind, MAX_LISTED_PILES, Ruleset};
use session::{Opponent, Session};

/// No game on this many stones has more moves than Review takes.
const MAX_STONES: usize = MAX_REVIEWED_MOVES;
const DEALT_STONES: u32 = 10;
const DEALT_PILES: u32 = 4;
/// Keeps a random seed short enough to type again.
const SEEDS: u64 = 1_000_000;

#[derive(Args)]
#[command(after_help = "Without values, a random row is dealt, or a game file is played on its example.
At the prompt, type a move, hint, undo, help or quit.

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
        let client = Client::new(&self.connection)?;
        let game = self.game.choice.find(&client, Audience::Person)?;
        if self.second && game.ruleset.player_count() == 1 {
            return Err(Failure::bad_input("--second: this game has one player; leave it out"));
        }
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
        let (setup, is_dealt) = match game.example() {
            _ if self.game.has_row() => (self.read(&game, &client)?, false),
            Some(example) => (input::on_example(&game, example, &client)?, false),
            None => (deal(&client, game.ruleset, seed)?, true),
        };
        if self.seed.is_none() && (is_dealt || self.strength < 100) {
            output::tell(&format!("note: --seed {seed} repeats this game"));
        }
        let player = if self.second { Player::First } else { Player::Second };
        Session::start(client, &setup, Opponent { player, strength: self.strength, seed })?.run(out)
    }

    fn read(&self, game: &ChosenGame, client: &Client) -> Result<Setup> {
        if self.game.row.file.as_deref().is_some_and(|path| path == STDIN) {
            return Err(Failure::bad_input("--file: standard input is for your moves; name a file, or give values"));
        }
        let setup = self.game.read(game, client)?;
        let len = setup::rows_of(setup.game.clone()).first().map_or(0, Vec::len);
        let message = match setup.ruleset.kind() {
            Kind::Piles if len > MAX_LISTED_PILES => {
                format!("there are {len} piles; play takes up to {MAX_LISTED_PILES}")
            }
            _ if len > MAX_STONES && !setup.is_scripted() => {
                format!("the row has {len} stones; play takes up to {MAX_STONES}")
            }
            _ => return Ok(setup),
        };
        Err(Failure::new(Exit::Limit, message))
    }
}

fn deal(client: &Client, ruleset: Ruleset, seed: u64) -> Result<Setup> {
    // Where a game's own example has negative stones, it is trivial without them.
    let is_signed = ruleset == ruleset.kind().into() && ruleset.kind().example().iter().any(|&value| value < 0);
    let (length, min_value, max_value) = match (ruleset.presentation().counts_points, is_signed) {
        _ if ruleset.kind() == Kind::Piles => (DEALT_PILES, 1, 9),
        (false, _) => (DEALT_STONES, 1, 1),
        (true, false) => (DEALT_STONES, 1, 9),
        (true, true) => (DEALT_STONES, -9, 9),
    };
    let request = GenerateRequest { length, min_value, max_value, seed, ..generate_request(&ruleset) };
    let game = client.generate(request)?.puzzles.pop().and_then(|puzzle| puzzle.game);
    Ok(Setup { ruleset, game: game.ok_or_else(|| Failure::new(Exit::Other, "the server dealt no row; give values"))? })
}
