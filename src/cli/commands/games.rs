//! `stonewise games`.

use clap::Args;

use super::Call;
use crate::cli::draw::palette::{PLAIN, STRONG};
use crate::cli::failure::Result;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::cli::setup;
use crate::cli::spelling::{command_line_name, flag, setting};
use crate::problems::catalogue;
use crate::proto::{GameInfo, ListGamesRequest, ScriptInfo};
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
            print_files(out, reply.scripts)
        })
    }
}

/// The public problems are left to `stonewise problems`.
fn print_files(out: &mut Output, files: Vec<ScriptInfo>) -> Result {
    for file in files.into_iter().filter(|file| catalogue::names().all(|name| name != file.name)) {
        let inputs: Vec<&str> = file.inputs.iter().map(|input| input.name.as_str()).collect();
        let example = setup::write_rows(&setup::rows_of(file.example.unwrap_or_default()));
        out.blank_line()?;
        out.indented(0, STRONG, &format!("{}: {}", file.name, file.title))?;
        out.indented(2, PLAIN, &file.rules)?;
        out.indented(2, PLAIN, &format!("Inputs: {}, such as {example}", inputs.join(" / ")))?;
    }
    out.blank_line()?;
    out.paragraph(
        "Each of `stonewise problems` is a game too, and `stonewise new NAME` starts a game with rules of your own.",
    )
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
        "" if game.kind == Kind::Piles.name() => {
            format!("Piles: up to {}, with 10^18 stones in all", limits.max_length)
        }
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
        facts.push(format!("Try: stonewise replay {name} {}", setup::write_rows(&[values])));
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
