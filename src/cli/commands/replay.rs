//! `stonewise replay`.

use std::path::PathBuf;

use clap::Args;

use super::Call;
use crate::cli::client::Client;
use crate::cli::draw::figure_file::FigureFile;
use crate::cli::draw::palette::{FAINT, STRONG};
use crate::cli::draw::picture::Picture;
use crate::cli::draw::scene::Scene;
use crate::cli::draw::svg::Figure;
use crate::cli::draw::words;
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::input::PositionInput;
use crate::cli::output::Output;
use crate::cli::setup::Setup;
use crate::proto::{Move, ReplayRequest, ReplayResponse, ReviewRequest, Round, SolveRequest};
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
        self.position.pass_to(&client, self.call.audience(), |setup, moves| self.show(out, &client, setup, moves, file))
    }

    fn show(
        &self,
        out: &mut Output,
        client: &Client,
        setup: Setup,
        moves: Vec<Move>,
        mut file: Option<FigureFile>,
    ) -> Result {
        let scene = setup.scene(client)?;
        let played = self.rounds_played(client, &setup, &scene, &moves)?;
        // A game on a row ends within as many rounds as it has stones. Any other may outlast its reader, so its
        // figure does not wait for the end.
        let mut for_outcome = (file.is_some() && scene.on_a_row().is_none())
            .then(|| SolveRequest { game: setup.message(), moves: moves.clone() });
        let stream = client.replay(ReplayRequest {
            game: Some(setup.game),
            moves,
            start_round: self.start_round,
            rounds_per_message: (!self.call.json).then_some(ROUNDS_PER_MESSAGE),
            omit_narration: !self.call.json && !self.narrate,
            include_details: false,
        })?;
        let (mut picture, mut figure, mut printed) = (None, Figure::new(&played), Ok(()));
        for message in stream {
            let message = message?;
            printed = printed.and_then(|()| self.print(out, (&scene, &played), &mut picture, &message));
            figure.add(&message.rounds);
            let outcome = match for_outcome.take_if(|_| figure.is_full()) {
                Some(request) => client.solve(request)?.outcome,
                None => message.outcome.clone(),
            };
            if let Some(outcome) = outcome
                && let Some(file) = file.take()
            {
                file.write(&figure.render(&scene, &outcome, message.outcome.is_some()))?;
            }
            // The figure is still wanted when the reader of the text has gone.
            if message.outcome.is_some() || (printed.is_err() && file.is_none()) {
                return printed;
            }
        }
        Err(Failure::new(Exit::Unreachable, "the replay broke off before its result; go on with --start-round"))
    }

    /// Those of the given moves that the picture shows.
    fn rounds_played(&self, client: &Client, setup: &Setup, scene: &Scene, moves: &[Move]) -> Result<Vec<Round>> {
        let is_shown = |number: usize| number >= self.start_round.unwrap_or(0) as usize;
        if moves.is_empty() {
            return Ok(Vec::new());
        }
        if setup.is_scripted() {
            let request = ReviewRequest { game: setup.message(), moves: moves.to_vec(), ..Default::default() };
            let rounds = client.review(request)?.rounds.into_iter().filter_map(|judged| judged.round);
            return Ok(rounds.filter(|round| is_shown(round.number as usize)).collect());
        }
        let opening = scene.on_a_row().map_or_else(|| setup.opening(), |game| Ok(game.clone()))?;
        let (mut game, mut budget, mut rounds) = (opening.clone(), Budget::default(), Vec::new());
        for mv in moves {
            let round = game.propose(convert::proposal(mv), &mut budget)?;
            if is_shown(round.number) {
                rounds.push(convert::Replies::new(&opening, &mut budget).with_text(self.narrate).round(round)?);
            }
        }
        Ok(rounds)
    }

    fn print<'a>(
        &self,
        out: &mut Output,
        (scene, played): (&'a Scene, &[Round]),
        picture: &mut Option<Picture<'a>>,
        message: &ReplayResponse,
    ) -> Result {
        if self.call.json {
            return out.json(message);
        }
        let (played, picture) = match picture {
            Some(picture) => (&[][..], picture),
            None => (played, picture.insert(Picture::begin(out, scene)?)),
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
            out.indented(0, STRONG, &words::outcome(&scene.ruleset, outcome))?;
        }
        out.flush()
    }
}
