//! `stonewise completions`.

use clap::{Args, Command};
use clap_complete::Shell;

use crate::cli::failure::Result;
use crate::cli::output::Output;

#[derive(Args)]
#[command(after_help = "Examples:
  source <(stonewise completions bash)
  stonewise completions fish > ~/.config/fish/completions/stonewise.fish")]
pub(in crate::cli) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(in crate::cli) fn run(self, out: &mut Output, mut command: Command) -> Result {
        // Through a buffer, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "stonewise", &mut script);
        out.line(String::from_utf8_lossy(&script).trim_end())
    }
}
