//! `stonewise games`.

use clap::Args;

use super::Call;
use crate::cli::draw::palette::{PLAIN, STRONG};
use crate::cli::failure::Result;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::cli::spelling::{command_line_name, flag, setting};
use crate::proto::{GameInfo, ListGamesRequest};
use crate::service::convert::game_parts;
use crate::solver::Kind;

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise games
  stonewise games --server http://localhost:50051 --json")]
pub(in crate::cli) struct Games {
    #[command(flatten)]
    call: Call,
}

impl Games {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let reply = self.call.client()?.list_games(ListGamesRequest {})?;
        self.call.print(out, reply, |out, reply| {
            for (index, game) in reply.games.into_iter().enumerate() {
                if index > 0 {
                    out.blank_line()?;
                }
                print(out, game)?;
            }
            Ok(())
        })
    }
}

fn print(out: &mut Output, game: GameInfo) -> Result {
    let name = command_line_name(&game.kind);
    let aliases = game.aliases.iter().map(|alias| with_settings(alias));
    let limits = game.limits.unwrap_or_default();
    let mut facts = vec![game.rules];
    if !game.aliases.is_empty() {
        facts.push(format!("Also called: {}", aliases.collect::<Vec<_>>().join(", ")));
    }
    facts.push(match limits.long_rows.as_str() {
        "" => format!("Rows: up to {} stones", limits.max_length),
        long_rows => {
            format!("Rows: up to {} stones. {long_rows} (up to {})", limits.max_length, limits.max_long_length)
        }
    });
    // A newer server may offer a game that this program cannot ask for.
    if let Some((ruleset, values)) = game.example.and_then(|example| game_parts(example).ok()) {
        facts.push(format!("Moves: {}", notation::guide(&ruleset)));
        let flags: Vec<String> = ruleset.kind().about().options.iter().map(|option| flag(option.name)).collect();
        facts.extend((!flags.is_empty()).then(|| format!("Options: {}", flags.join(", "))));
        let values: Vec<String> = values.iter().map(i64::to_string).collect();
        facts.push(format!("Try: stonewise replay {name} {}", values.join(" ")));
    }
    out.indented(0, STRONG, &format!("{name}: {}", game.title))?;
    facts.iter().try_for_each(|fact| out.indented(2, PLAIN, fact))
}

/// `stone-game-iii (--max-take 3)`.
fn with_settings(alias: &str) -> String {
    let known = Kind::ALL.iter().flat_map(|kind| kind.about().aliases).find(|known| known.name == alias);
    let options = known.into_iter().flat_map(|known| known.options);
    let settings: Vec<String> = options.map(|(name, value)| setting(name, value)).collect();
    if settings.is_empty() { alias.into() } else { format!("{alias} ({})", settings.join(" ")) }
}
