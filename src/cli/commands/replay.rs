//! `stonewise replay`.

use std::path::PathBuf;

use clap::Args;

use super::Call;
use crate::analysis::Game;
use crate::cli::draw::figure_file::FigureFile;
use crate::cli::draw::palette::{FAINT, STRONG};
use crate::cli::draw::picture::Picture;
use crate::cli::draw::svg::Figure;
use crate::cli::draw::words;
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::input::PositionInput;
use crate::cli::output::Output;
use crate::proto::{Move, ReplayRequest, ReplayResponse, Round};
use crate::service::convert;
use crate::solver::Budget;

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
        let file = self.svg.as_deref().map(|path| FigureFile::new(path, &self.position.game.row)).transpose()?;
        let (setup, moves) = self.position.read()?;
        let game = setup.game()?;
        let request = ReplayRequest {
            game: setup.into_message(),
            moves: moves.clone(),
            start_round: self.start_round,
            rounds_per_message: (!self.call.json).then_some(ROUNDS_PER_MESSAGE),
            omit_narration: !self.call.json && !self.narrate,
            include_details: false,
        };
        let stream = client.replay(request)?;
        let played = self.rounds_played(&game, &moves)?;
        let (mut picture, mut figure, mut printed) = (None, Figure::new(&played), Ok(()));
        for message in stream {
            let message = message?;
            // The figure is still wanted when the reader of the text has gone.
            printed = printed.and_then(|()| self.print(out, (&game, &played), &mut picture, &message));
            if printed.is_err() && self.svg.is_none() {
                return printed;
            }
            figure.add(&message.rounds);
            if let Some(outcome) = &message.outcome {
                if let Some(file) = &file {
                    file.write(&figure.render(&game, outcome))?;
                }
                return printed;
            }
        }
        Err(Failure::new(Exit::Unreachable, "the replay broke off before its result; go on with --start-round"))
    }

    /// Those of the given moves that the picture shows.
    fn rounds_played(&self, opening: &Game, moves: &[Move]) -> Result<Vec<Round>> {
        let (mut game, mut budget, mut rounds) = (opening.clone(), Budget::default(), Vec::new());
        for mv in moves {
            let round = game.propose(convert::proposal(mv), &mut budget)?;
            if round.number >= self.start_round.unwrap_or(0) as usize {
                rounds.push(convert::Replies::new(opening, &mut budget).with_text(self.narrate).round(round)?);
            }
        }
        Ok(rounds)
    }

    fn print<'a>(
        &self,
        out: &mut Output,
        (game, played): (&'a Game, &[Round]),
        picture: &mut Option<Picture<'a>>,
        message: &ReplayResponse,
    ) -> Result {
        if self.call.json {
            return out.json(message);
        }
        let (played, picture) = match picture {
            Some(picture) => (&[][..], picture),
            None => (played, picture.insert(Picture::begin(out, game)?)),
        };
        picture.prepare(out, &[played, &message.rounds])?;
        for (first, rounds) in [(0, played), (played.len(), &message.rounds)] {
            if let Some(heading) = words::stage(first, played.len()).filter(|_| !rounds.is_empty()) {
                out.indented(0, FAINT, heading)?;
            }
            picture.draw(out, rounds, |index| self.narrate.then(|| (FAINT, rounds[index].narration.clone())))?;
        }
        if let Some(outcome) = &message.outcome {
            picture.end(out)?;
            out.indented(0, STRONG, &words::outcome(game.ruleset(), outcome))?;
        }
        out.flush()
    }
}
