//! Why it happened: the likely cause, and the best play that gives the right answer.

use super::clue::clue;
use super::diagnosis::Suspect;
use super::tester::{Finding, Verdict};
use crate::analysis::words;
use crate::cli::draw::palette::{FAINT, PLAIN, STRONG};
use crate::cli::failure::Result;
use crate::cli::judge::past_a_limit;
use crate::cli::output::Output;
use crate::cli::spelling::{command_line_name, setting};
use crate::problems::{Case, Problem};
use crate::{Budget, ExplainOptions, Game, Move, MoveAnalysis, Round, Winner};

const MAX_ROUNDS: usize = 12;
const MAX_OPENINGS: usize = 6;
/// A longer row, or a larger pile, is too much to follow by hand.
const MAX_EXPLAINED_SIZE: i64 = 1_000;
const MAX_TABLE_SIZE: usize = 30;

pub(super) fn print(out: &mut Output, problem: &Problem, finding: &Finding, suspect: Option<&Suspect>) -> Result {
    let lesson = Lesson::of(problem, finding)?;
    if let Some(Suspect { mistake, wrong, alike }) = suspect {
        heading(out, &format!("It looks as if the solution {}.", mistake.name))?;
        out.indented(2, PLAIN, mistake.lesson)?;
        if let Some(play) = lesson.as_ref().and_then(|lesson| lesson.mistaken_play(&mistake.moves(&lesson.game)?)) {
            out.indented(2, PLAIN, &play)?;
        }
        let evidence = format!("(That gives your answer here, and in {alike} of {wrong} cases where either is wrong.)");
        out.indented(2, FAINT, &evidence)?;
    } else if let Some(clue) = clue(problem, finding) {
        heading(out, "A clue")?;
        out.indented(2, PLAIN, clue)?;
    }
    lesson.map_or(Ok(()), |lesson| lesson.print_best_play(out))
}

fn heading(out: &mut Output, text: &str) -> Result {
    out.blank_line()?;
    out.indented(0, STRONG, text)
}

/// The one game to which a solution gave a wrong answer.
struct Lesson<'a> {
    problem: &'a Problem,
    case: &'a Case,
    pile: Option<i64>,
    game: Game,
}

impl<'a> Lesson<'a> {
    /// `None` if best play would teach nothing.
    fn of(problem: &'a Problem, finding: &'a Finding) -> Result<Option<Self>> {
        let case = finding.case();
        let pile = problem.is_on_a_pile().then(|| failing_pile(problem, finding));
        let size = pile.unwrap_or(case.values.len() as i64);
        if finding.verdict != Verdict::WrongAnswer || finding.cases.len() > 1 || size > MAX_EXPLAINED_SIZE {
            return Ok(None);
        }
        let stones = pile.map_or_else(|| case.values.clone(), |pile| vec![1; pile as usize]);
        Ok(Some(Self { problem, case, pile, game: problem.game(stones, &case.counts).map_err(past_a_limit)? }))
    }

    fn counts_points(&self) -> bool {
        self.game.ruleset().presentation().counts_points
    }

    fn mistaken_play(&self, moves: &[Move]) -> Option<String> {
        let mut game = self.game.clone();
        moves.iter().try_for_each(|&mv| game.play(mv).map(drop)).ok()?;
        let written: Vec<_> = moves.iter().map(|&mv| game.ruleset().write_move(mv)).collect();
        let ending = if game.position().is_over() {
            words::result(&game.solve(&mut Budget::default()).ok()?.outcome, self.counts_points())
        } else {
            "then play stops, though a move must be made".into()
        };
        (!moves.is_empty()).then(|| format!("Played that way, the game goes {}, and {ending}.", written.join(" ")))
    }

    fn print_best_play(&self, out: &mut Output) -> Result {
        let options = ExplainOptions { max_rounds: MAX_ROUNDS, max_moves: MAX_OPENINGS, ..ExplainOptions::default() };
        let explanation = self.game.explain(&options, &mut Budget::default()).map_err(past_a_limit)?;
        heading(out, &self.pile.map_or("Best play".into(), |pile| format!("Best play on a pile of {pile}")))?;
        for round in &explanation.line {
            let mv = self.game.ruleset().write_move(round.mv);
            let sentence = if self.pile.is_some() { take_from_a_pile(round) } else { self.game.narrate(round) };
            out.indented(2, PLAIN, &format!("{mv:3} {sentence}"))?;
        }
        if explanation.line_truncated {
            out.line("  ...")?;
        }
        let result = match explanation.line[..] {
            [] if !self.counts_points() => "the first player has no move, and loses".into(),
            _ => words::result(&explanation.outcome, self.counts_points()),
        };
        out.indented(2, PLAIN, &format!("So {result}."))?;
        out.indented(2, PLAIN, &format!("The answer is {}.", self.problem.answer_in_words()))?;
        let has_a_choice = explanation.moves.len() > 1;
        let has_a_table = explanation.line.len() > 1 && self.game.position().remaining().len() <= MAX_TABLE_SIZE;
        if has_a_choice || has_a_table {
            heading(out, "To compare with your own results")?;
        }
        if has_a_choice {
            let openings: Vec<_> = explanation.moves.iter().map(|opening| self.opening(opening)).collect();
            let more = if explanation.legal_move_count > openings.len() { ", ..." } else { "" };
            out.indented(
                2,
                PLAIN,
                &format!("Each first move, with best play after it: {}{more}.", openings.join(", ")),
            )?;
        }
        if has_a_table {
            out.line(format_args!("  Every position: {}", self.table_command()))?;
        }
        Ok(())
    }

    /// "L wins by 3".
    fn opening(&self, opening: &MoveAnalysis) -> String {
        let margin = if self.counts_points() { format!(" by {}", opening.value.abs()) } else { String::new() };
        let result = match opening.winner {
            Some(Winner::First) => format!("wins{margin}"),
            Some(Winner::Second) => format!("loses{margin}"),
            Some(Winner::Draw) => "draws".into(),
            None => format!("ends with {}", opening.value),
        };
        format!("{} {result}", self.game.ruleset().write_move(opening.mv))
    }

    fn table_command(&self) -> String {
        let mut parts = vec!["stonewise explain".to_owned(), command_line_name(self.problem.kind().name())];
        let options = self.problem.options(&self.case.counts, self.pile.unwrap_or(0));
        parts.extend(options.iter().map(|(name, value)| setting(name, value)));
        match self.pile {
            Some(pile) => parts.push(format!("--pile {pile}")),
            None => parts.extend(self.case.values.iter().map(i64::to_string)),
        }
        parts.join(" ") + " --table"
    }
}

/// Where the output has a letter for each pile, the first with the wrong letter.
fn failing_pile(problem: &Problem, finding: &Finding) -> i64 {
    let piles = problem.piles_asked(finding.case()).unwrap_or_default();
    let letters = finding.expected[0].chars().zip(finding.attempt.answers.trim().chars());
    let right = letters.take_while(|(expected, got)| expected == got).count();
    piles.get(right).copied().unwrap_or(finding.case().values[0])
}

fn take_from_a_pile(round: &Round) -> String {
    let player = words::ordinal(round.player);
    format!("The {player} player takes {}, and leaves {}.", round.removed.len(), round.after.remaining().len())
}
