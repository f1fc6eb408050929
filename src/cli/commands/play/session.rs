//! One game at the prompt. The service judges every move: this only keeps the list of them.

use super::prompt::{self, Answer, Prompt};
use crate::cli::client::Client;
use crate::cli::commands::review;
use crate::cli::draw::palette::{self, FAINT, GOOD, STRONG, paint};
use crate::cli::draw::scene::Scene;
use crate::cli::draw::{picture, words};
use crate::cli::failure::{Exit, Failure, Result};
use crate::cli::notation;
use crate::cli::output::{Output, tell};
use crate::cli::setup::Setup;
use crate::proto::{ChooseMoveRequest, ExplainRequest, Move, Player, Position};
use crate::proto::{ReviewRequest, ReviewResponse, Round, SolveRequest};
use crate::solver::{Kind, phrase};

/// Ends a game that is fed by a runaway pipe.
const MAX_ANSWERS_PER_TURN: usize = 100;
/// The most moves that Explain gives, and the most that are listed at the prompt.
const MAX_KNOWN_MOVES: u32 = 10_000;
const MAX_LISTED_MOVES: usize = 40;
const LABEL_WIDTH: usize = 14;
/// Kept free right of the stones for the scores.
const SCORE_WIDTH: usize = 24;

pub(super) struct Opponent {
    pub player: Player,
    pub strength: u32,
    pub seed: u64,
}

pub(super) struct Session<'a> {
    client: Client,
    setup: &'a Setup,
    scene: Scene,
    opponent: Opponent,
    prompt: Prompt,
    /// Of the moves so far.
    review: ReviewResponse,
}

impl<'a> Session<'a> {
    pub(super) fn start(client: Client, setup: &'a Setup, opponent: Opponent) -> Result<Self> {
        let mut session = Self {
            scene: setup.scene(&client)?,
            client,
            setup,
            opponent,
            prompt: Prompt::new(),
            review: ReviewResponse::default(),
        };
        session.set_moves(Vec::new())?;
        Ok(session)
    }

    pub(super) fn run(mut self, out: &mut Output) -> Result {
        out.indented(0, STRONG, &self.scene.title)?;
        out.paragraph(&self.setup.ruleset.rules())?;
        out.paragraph(&prompt::help(&self.setup.ruleset))?;
        out.blank_line()?;
        while !self.position().over() {
            if self.position().to_move() == self.opponent.player {
                self.opponents_turn(out)?;
            } else if !self.persons_turn(out)? {
                break;
            }
        }
        out.blank_line()?;
        if self.setup.ruleset.player_count() == 2 {
            let person = if self.opponent.player == Player::First { Player::Second } else { Player::First };
            out.paragraph(&format!("The review, with you as the {} player:", words::player(person)))?;
            out.blank_line()?;
        }
        review::print(out, &self.scene, self.review)
    }

    fn position(&self) -> Position {
        self.review.position.clone().unwrap_or_default()
    }

    fn rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.review.rounds.iter().filter_map(|judged| judged.round.as_ref())
    }

    fn moves(&self) -> Vec<Move> {
        self.rounds().filter_map(|round| round.r#move.clone()).collect()
    }

    fn moves_before_own_last(&self) -> Option<Vec<Move>> {
        let own = self.rounds().rfind(|round| round.player() != self.opponent.player)?;
        Some(self.moves().into_iter().take((own.number as usize).saturating_sub(1)).collect())
    }

    /// Changes nothing if the service refuses.
    fn set_moves(&mut self, moves: Vec<Move>) -> Result {
        let request = ReviewRequest { game: self.setup.message(), moves, ..Default::default() };
        self.review = self.client.review(request)?;
        Ok(())
    }

    fn play(&mut self, out: &mut Output, name: &str, chosen: Move) -> Result {
        self.set_moves([self.moves(), vec![chosen]].concat())?;
        let Some(round) = self.rounds().next_back() else { return Ok(()) };
        let label = format!("{name} {}", notation::write(&self.setup.ruleset, round.r#move.as_ref()));
        let style = palette::of(round.player());
        let label = paint(style, &format!("{label:LABEL_WIDTH$}"));
        let stones = picture::round(out, &self.scene, round, row_width(out));
        self.show(out, &(label + &stones), &paint(style, &format!("{:+}", round.gain())))
    }

    /// Points follow the stones, unless the game does not count them.
    fn show(&self, out: &mut Output, stones: &str, points: &str) -> Result {
        if self.setup.ruleset.presentation().counts_points {
            return out.line(format_args!("{stones}  {points}"));
        }
        out.line(stones.trim_end())
    }

    fn opponents_turn(&mut self, out: &mut Output) -> Result {
        let Opponent { strength, seed, .. } = self.opponent;
        let request = ChooseMoveRequest {
            game: self.setup.message(),
            moves: self.moves(),
            strength: Some(strength),
            seed,
            include_details: false,
        };
        let choice = self.client.choose_move(request)?.choice;
        self.play(out, "computer", choice.and_then(|choice| choice.r#move).unwrap_or_default())
    }

    /// Whether the person wants to go on.
    fn persons_turn(&mut self, out: &mut Output) -> Result<bool> {
        self.show_position(out)?;
        let names = self.list_named_moves(out)?;
        for _ in 0..MAX_ANSWERS_PER_TURN {
            out.flush()?;
            match self.prompt.ask(&self.setup.ruleset, &names)? {
                Answer::Move(chosen) => match self.play(out, "you", chosen) {
                    Err(refusal) if refusal.exit == Exit::BadInput => tell(&refusal.message),
                    played => return played.map(|()| true),
                },
                Answer::Undo => match self.moves_before_own_last() {
                    Some(earlier) => return self.set_moves(earlier).map(|()| true),
                    None => tell("you have no move to undo"),
                },
                Answer::Hint => self.hint(out)?,
                Answer::Help => tell(&prompt::help(&self.setup.ruleset)),
                Answer::Typo(why) => tell(&why),
                Answer::Quit => return Ok(false),
            }
        }
        Err(Failure::bad_input(format!("{MAX_ANSWERS_PER_TURN} lines held no legal move; give one move a line")))
    }

    fn show_position(&self, out: &mut Output) -> Result {
        let position = self.position();
        let scores = match (&position.scores[..], self.opponent.player) {
            ([own, other], Player::Second) | ([other, own], _) => format!("you {own}, computer {other}"),
            (scores, _) => format!("score {}", scores.first().unwrap_or(&0)),
        };
        let label = match (position.min_take, position.max_take) {
            _ if words::is_forced(&self.setup.ruleset, position.to_move()) => "forced move".into(),
            (Some(min), Some(max)) if min == max => format!("take {max}"),
            (Some(min @ 2..), Some(max)) => format!("min {min} max {max}"),
            (_, Some(max)) => format!("take up to {max}"),
            (_, None) => match self.setup.ruleset.kind() {
                Kind::Piles => "piles".into(),
                Kind::Scripted => "position".into(),
                _ => "row".into(),
            },
        };
        if let Some(indexes) = picture::indexes(out, &self.scene, self.review.rounds.is_empty(), row_width(out)) {
            out.line(paint(FAINT, &format!("{:LABEL_WIDTH$}{indexes}", "index")))?;
        }
        let stones = picture::position(out, &self.scene, &position, row_width(out));
        self.show(out, &format!("{label:LABEL_WIDTH$}{stones}"), &scores)
    }

    /// A game file's legal moves cannot be seen from its position. Gives their names.
    fn list_named_moves(&self, out: &mut Output) -> Result<Vec<String>> {
        if !self.setup.is_scripted() {
            return Ok(Vec::new());
        }
        let (game, moves, ruleset) = (self.setup.message(), self.moves(), &self.setup.ruleset);
        let only_moves = ExplainRequest { max_moves: Some(MAX_KNOWN_MOVES), max_rounds: Some(0), ..Default::default() };
        let reply = self.client.explain(ExplainRequest { game, moves, omit_text: true, ..only_moves })?;
        let mut legal: Vec<_> =
            reply.moves.iter().map(|each| (notation::write(ruleset, each.r#move.as_ref()), each.gain())).collect();
        // Explain puts the best first, which would give it away. By length, 9 comes before 10.
        legal.sort_by_cached_key(|(name, _)| (name.len(), name.clone()));
        let entry = |(name, gain): &(String, i64)| match ruleset.presentation().counts_points {
            true => format!("{name} ({gain:+})"),
            false => name.clone(),
        };
        let mut listed: Vec<String> = legal.iter().take(MAX_LISTED_MOVES).map(entry).collect();
        let unlisted = (reply.legal_move_count() as usize).saturating_sub(listed.len());
        listed.extend((unlisted > 0).then(|| format!("and {}", phrase::counted(unlisted, "more move"))));
        out.indented(0, FAINT, &format!("{:LABEL_WIDTH$} {}", "moves", listed.join(", ")))?;
        Ok(legal.into_iter().map(|(name, _)| name).collect())
    }

    fn hint(&mut self, out: &mut Output) -> Result {
        let request = SolveRequest { game: self.setup.message(), moves: self.moves() };
        let solution = self.client.solve(request)?;
        let best = notation::write(&self.setup.ruleset, solution.best_move.as_ref());
        let outcome = words::ending(&self.setup.ruleset, &solution.outcome.unwrap_or_default());
        out.indented(0, GOOD, &format!("Hint: {best}. With best play {outcome}."))
    }
}

fn row_width(out: &Output) -> usize {
    out.width.saturating_sub(LABEL_WIDTH + SCORE_WIDTH)
}
