//! `stonewise new`.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::failure::{Failure, Result};
use crate::cli::output::Output;
use crate::solver::phrase;

const TEMPLATE: &str = include_str!("new/template.lua");
const ANNOTATIONS: &str = include_str!("new/annotations.lua");
const MAX_NAME_BYTES: usize = 64;

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise new my-game
  mkdir types && stonewise new --annotations > types/stonewise.lua")]
pub(in crate::cli) struct New {
    /// The game's name. The file is NAME.lua, and is never overwritten
    #[arg(required_unless_present = "annotations")]
    name: Option<PathBuf>,
    /// Print the annotations that give an editor completion, and write no game
    #[arg(long, conflicts_with = "name")]
    annotations: bool,
}

impl New {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let Some(given) = self.name else { return out.line(ANNOTATIONS.trim_end()) };
        let name = game_name(&given)?;
        let path = given.with_extension("lua");
        let title = name[..1].to_uppercase() + &name[1..].replace(['-', '_'], " ");
        let text = TEMPLATE.replace("my-game", name).replace("My game", &title);
        let shown = path.display();
        File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())).map_err(|error| {
            if error.kind() == ErrorKind::AlreadyExists {
                return Failure::bad_input(format!("{shown} already exists; edit it, or choose another name"));
            }
            Failure::writing(&path, error)
        })?;
        out.line(format!("Wrote {shown}, a small game for you to change. Try it with:"))?;
        out.line(format!("  stonewise explain {shown} 4 7 2 9"))
    }
}

/// The last part of the path, without any `.lua`.
fn game_name(path: &Path) -> Result<&str> {
    let is_name = |name: &&str| {
        name.len() <= MAX_NAME_BYTES
            && name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    let file_name = path.file_name().and_then(|name| name.to_str());
    file_name.map(|name| name.strip_suffix(".lua").unwrap_or(name)).filter(is_name).ok_or_else(|| {
        Failure::bad_input(format!(
            "{} cannot name a game; use up to {MAX_NAME_BYTES} letters, digits, - and _, such as my-game",
            phrase::quoted(&path.to_string_lossy())
        ))
    })
}
