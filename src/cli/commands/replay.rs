//! `stonewise replay`.

use std::fs;
use std::path::PathBuf;

use clap::Args;

use super::Call;
use crate::cli::draw::palette::{FAINT, STRONG};
use crate::cli::draw::picture::Picture;
use crate::cli::draw::svg::Figure;
use crate::cli::draw::words;
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::input::{PositionInput, Setup};
use crate::cli::output::Output;
use crate::proto::{ReplayRequest, ReplayResponse};

/// The picture sizes its columns a message at a time, so most games get one set of columns.
const ROUNDS_PER_MESSAGE: u32 = 5_000;

#[derive(Args)]
#[command(after_help = "Examples:
  stonewise replay stone-game-v 7 3 4 5 6 6
  stonewise replay take-ends 3 9 1 2 --moves L --narrate
  stonewise replay stone-game-ii 2 7 9 4 4 --svg game.svg")]
pub(in crate::cli) struct Replay {
    #[command(flatten)]
    position: PositionInput,
    /// Also write the picture as a figure, of up to 100 rounds
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Describe each round in a sentence
    #[arg(long)]
    narrate: bool,
    /// Leave out the rounds before this one
    #[arg(long, value_name = "N")]
    start_round: Option<u32>,
    #[command(flatten)]
    call: Call,
}

impl Replay {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let client = self.call.client()?;
        let (setup, moves) = self.position.read()?;
        let request = ReplayRequest {
            game: setup.message(),
            moves,
            start_round: self.start_round,
            rounds_per_message: (!self.call.json).then_some(ROUNDS_PER_MESSAGE),
            omit_narration: !self.call.json && !self.narrate,
        };
        let stream = client.replay(request)?;
        let (mut picture, mut figure, mut printed) = (None, Figure::default(), Ok(()));
        for message in stream {
            let message = message?;
            // The figure is still wanted when the reader of the text has gone.
            printed = printed.and_then(|()| self.print(out, &setup, &mut picture, &message));
            if printed.is_err() && self.svg.is_none() {
                return printed;
            }
            figure.add(&message.rounds);
            if let Some(outcome) = &message.outcome {
                if let Some(path) = &self.svg {
                    fs::write(path, figure.render(&setup, outcome)).map_err(|error| Failure::writing(path, error))?;
                }
                return printed;
            }
        }
        Err(Failure::new(Exit::Unreachable, "the replay broke off before its result; go on with --start-round"))
    }

    fn print<'a>(
        &self,
        out: &mut Output,
        setup: &'a Setup,
        picture: &mut Option<Picture<'a>>,
        message: &ReplayResponse,
    ) -> Result {
        if self.call.json {
            return out.json(message);
        }
        let picture = match picture {
            Some(picture) => picture,
            None => picture.insert(Picture::begin(out, setup)?),
        };
        let narration = |index: usize| self.narrate.then(|| (FAINT, message.rounds[index].narration.clone()));
        picture.draw(out, &message.rounds, narration)?;
        if let Some(outcome) = &message.outcome {
            out.blank_line()?;
            out.indented(0, STRONG, &words::outcome(outcome))?;
        }
        out.flush()
    }
}
