//! `stonewise review`.

use clap::Args;

use super::Call;
use crate::cli::draw::palette::{BAD, DOUBTFUL, STRONG};
use crate::cli::draw::picture::Picture;
use crate::cli::draw::scene::Scene;
use crate::cli::draw::words;
use crate::cli::failure::Result;
use crate::cli::input::PositionInput;
use crate::cli::notation;
use crate::cli::output::Output;
use crate::proto::{Player, ReviewRequest, ReviewResponse, Round, Verdict};
use crate::solver::phrase;

#[derive(Args)]
#[command(mut_group("played", |played| played.required(true)), after_help = "Examples:
  stonewise review take-ends 3 9 1 2 --moves L,L,R,L
  stonewise review stone-game-v 7 3 4 5 6 6 --moves 2L,1R
  stonewise review take-ends 8 3 11 5 --taken 8,5,11,3")]
pub(in crate::cli) struct Review {
    #[command(flatten)]
    position: PositionInput,
    #[command(flatten)]
    call: Call,
}

impl Review {
    pub(in crate::cli) fn run(self, out: &mut Output) -> Result {
        let client = self.call.client()?;
        self.position.pass_to(&client, self.call.audience(), |setup, moves| {
            let reply = client.review(ReviewRequest { game: setup.message(), moves, ..Default::default() })?;
            self.call.print(out, reply, |out, reply| print(out, &setup.scene(&client)?, reply))
        })
    }
}

pub(super) fn print(out: &mut Output, scene: &Scene, review: ReviewResponse) -> Result {
    let ruleset = &scene.ruleset;
    let rounds: Vec<Round> = review.rounds.iter().map(|judged| judged.round.clone().unwrap_or_default()).collect();
    let mut picture = Picture::begin(out, scene)?;
    picture.prepare(out, &[&rounds])?;
    picture.draw(out, &rounds, |index| {
        let judged = &review.rounds[index];
        let (style, verdict) = match judged.verdict() {
            Verdict::Blunder => (BAD, "?? Blunder"),
            Verdict::Inaccuracy => (DOUBTFUL, "? Inaccuracy"),
            _ => return None,
        };
        Some((
            style,
            format!("{verdict} (best: {}). {}", notation::write(ruleset, judged.best_move.as_ref()), judged.comment),
        ))
    })?;
    picture.end(out)?;
    for (record, player) in review.players.iter().zip([Player::First, Player::Second]) {
        let is_alone = review.players.len() == 1;
        let name = if is_alone { "Player".into() } else { words::capitalised(words::player(player)) + " player" };
        let played = phrase::counted(rounds.iter().filter(|round| round.player() == player).count(), "move");
        if words::is_forced(ruleset, player) {
            out.paragraph(&format!("{name}: greedy, with {played} forced."))?;
            continue;
        }
        let (optimal, regret) = (record.optimal_count(), record.total_regret());
        let regret =
            if ruleset.presentation().counts_points { format!(", total regret {regret}") } else { String::new() };
        out.paragraph(&format!("{name}: {optimal} of {played} optimal{regret}."))?;
    }
    if let Some(error) = review.first_error.filter(|error| !error.refutation.is_empty()) {
        let (number, line) = (error.round_number, words::line(ruleset, &error.refutation));
        out.paragraph(&format!("The first error was in round {number}. Best play after it: {line}"))?;
    }
    if !review.position.unwrap_or_default().over() {
        out.paragraph("The game is not over. With best play from here:")?;
    }
    out.indented(0, STRONG, &words::outcome(ruleset, &review.outcome.unwrap_or_default()))
}
