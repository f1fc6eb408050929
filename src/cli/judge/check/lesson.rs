//! Why it happened: the cause where it is known, and the best play that gives the right answer.

use super::cause::Cause;
use super::diagnosis::Diagnosis;
use super::fault::{Measure, TableReport};
use super::tester::{Finding, TestVerdict};
use crate::analysis::words;
use crate::cli::draw::palette::{PLAIN, STRONG};
use crate::cli::failure::Result;
use crate::cli::judge::unanswered;
use crate::cli::output::Output;
use crate::cli::spelling::{command_line_name, setting};
use crate::problems::{Case, Mistake, Problem};
use crate::{Budget, ExplainOptions, Game, MoveAnalysis, Winner};

const MAX_ROUNDS: usize = 12;
const MAX_OPENINGS: usize = 6;
/// A longer row, or a larger pile, is too much to follow by hand.
const MAX_EXPLAINED_SIZE: i64 = 1_000;
const MAX_TABLE_SIZE: i64 = 30;
/// A game that takes longer to search is not explained.
const SEARCH_STEPS: u64 = 1_000_000_000;

/// `typed` is what the command called the problem.
pub(super) fn print(
    out: &mut Output,
    problem: &Problem,
    typed: &str,
    finding: &Finding,
    diagnosis: &Diagnosis,
    has_a_solution: bool,
) -> Result {
    let lesson = Lesson::of(problem, finding)?;
    if let Some(Cause { statement, detail }) = &diagnosis.cause {
        heading(out, statement)?;
        let play = diagnosis.mistake.zip(lesson.as_ref()).and_then(|(mistake, lesson)| lesson.mistaken_play(mistake));
        detail.iter().chain(&play).try_for_each(|sentences| out.indented(2, PLAIN, sentences))?;
    } else if !has_a_solution {
        heading(out, "The rules give the expected answer, and the shortcut gives the other.")?;
    }
    diagnosis.table.as_ref().map_or(Ok(()), |table| print_wrong_cell(out, table))?;
    let measure = diagnosis.table.as_ref().map(|table| table.measure);
    lesson.map_or(Ok(()), |lesson| lesson.print_best_play(out, typed, measure))?;
    print_idea(out, problem)
}

fn print_wrong_cell(out: &mut Output, table: &TableReport) -> Result {
    let Some((words, cell)) = table.wrong_cell_in_words().zip(table.wrong_cell.as_ref()) else { return Ok(()) };
    heading(out, "In your table")?;
    out.indented(2, PLAIN, &words)?;
    if cell.sums.is_empty() {
        return out.indented(2, PLAIN, "The game is over there, so nothing more is scored.");
    }
    out.indented(2, PLAIN, &format!("{}:", cell.recurrence))?;
    cell.sums.iter().take(MAX_ROUNDS).try_for_each(|(mv, sum)| out.indented(4, PLAIN, &format!("{mv:3} {sum}")))?;
    if cell.sums.len() > MAX_ROUNDS { out.line("    ...") } else { Ok(()) }
}

fn print_idea(out: &mut Output, problem: &Problem) -> Result {
    let Some(idea) = &problem.keys().idea else { return Ok(()) };
    heading(out, "The idea")?;
    out.indented(2, PLAIN, idea)
}

fn heading(out: &mut Output, text: &str) -> Result {
    out.blank_line()?;
    out.indented(0, STRONG, text)
}

/// The one game to which a solution gave a wrong answer.
struct Lesson<'a> {
    problem: &'a Problem,
    case: &'a Case,
    /// Where each pile is played alone, the index of this one among them.
    pile: Option<usize>,
    game: Game,
}

impl<'a> Lesson<'a> {
    /// `None` if best play would teach nothing.
    fn of(problem: &'a Problem, finding: &'a Finding) -> Result<Option<Self>> {
        let case = finding.case();
        if finding.verdict != TestVerdict::WrongAnswer || finding.cases.len() > 1 {
            return Ok(None);
        }
        let budget = &mut Budget::new(SEARCH_STEPS, Budget::DEFAULT_BYTES);
        let (pile, game) = if problem.has_lone_piles() {
            let (ruleset, piles) = problem.built_in_game(case, budget).map_err(unanswered)?;
            let index = first_wrong_letter(finding).filter(|&index| index < piles.len()).unwrap_or(0);
            (Some(index), Game::with_rules(ruleset, vec![piles.get(index).copied().unwrap_or(0)]).ok())
        } else {
            (None, (problem.size_of(case) <= MAX_EXPLAINED_SIZE).then(|| problem.game(case, budget).ok()).flatten())
        };
        Ok(game.map(|game| Self { problem, case, pile, game }).filter(|lesson| lesson.size() <= MAX_EXPLAINED_SIZE))
    }

    fn size(&self) -> i64 {
        if self.pile.is_some() { self.game.values()[0] } else { self.problem.size_of(self.case) }
    }

    fn counts_points(&self) -> bool {
        self.problem.counts_points()
    }

    fn mistaken_play(&self, mistake: &Mistake) -> Option<String> {
        let mut game = self.problem.row_games(self.case)?.into_iter().nth(self.pile.unwrap_or(0))?.game;
        let moves = mistake.moves(&game)?;
        moves.iter().try_for_each(|&mv| game.play(mv).map(drop)).ok()?;
        let written: Vec<_> = moves.iter().map(|&mv| game.write_move(mv)).collect();
        let ending = if game.position().is_over() {
            words::result(&game.solve(&mut Budget::default()).ok()?.outcome, self.counts_points())
        } else {
            "then play stops, though a move must be made".into()
        };
        (!moves.is_empty()).then(|| format!("Played that way, the game goes {}, and {ending}.", written.join(" ")))
    }

    /// `measure` is what the solution's own table holds, if that is known.
    fn print_best_play(&self, out: &mut Output, typed: &str, measure: Option<Measure>) -> Result {
        let options = ExplainOptions { max_rounds: MAX_ROUNDS, max_moves: MAX_OPENINGS, ..ExplainOptions::default() };
        let explanation = self.game.explain(&options, &mut Budget::default()).map_err(unanswered)?;
        let on_a_pile = |_| format!("Best play on a pile of {}", self.game.values()[0]);
        heading(out, &self.pile.map_or("Best play".into(), on_a_pile))?;
        for round in &explanation.line {
            let mv = self.game.write_move(round.mv);
            out.indented(2, PLAIN, &format!("{mv:3} {}", self.game.narrate(round)))?;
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
        let has_a_table = explanation.line.len() > 1 && self.size() <= MAX_TABLE_SIZE;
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
            let command = self.table_command(typed)?;
            let has_totals = self.counts_points() && explanation.outcome.winner.is_some();
            if !has_totals {
                out.line(format_args!("  Every position: {command}"))?;
            }
            if has_totals && measure != Some(Measure::Lead) {
                out.line(format_args!("  Every position's total: {command} --totals"))?;
            }
            if has_totals && measure != Some(Measure::Total) {
                out.line(format_args!("  Every position's lead: {command}"))?;
            }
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
        format!("{} {result}", self.game.write_move(opening.mv))
    }

    fn table_command(&self, typed: &str) -> Result<String> {
        let (problem, mut parts) = (self.problem, vec!["stonewise explain".to_owned()]);
        if problem.ruleset().is_some() {
            parts.push(command_line_name(self.game.ruleset().kind().name()));
            parts.extend(problem.options(self.case)?.iter().map(|(name, value)| self.option(name, value)));
            parts.extend(self.game.values().iter().map(i64::to_string));
        } else {
            parts.extend([typed.to_owned(), problem.script().write_arguments(&self.case.inputs)]);
        }
        Ok(parts.join(" ") + " --table")
    }

    /// A long list of counts is cut to those that the pile allows.
    fn option(&self, name: &str, value: &str) -> String {
        let fits = |count: &&str| count.parse().is_ok_and(|count: i64| count <= self.size());
        let usable: Vec<_> = value.split(',').filter(fits).collect();
        let is_cut = name == "counts" && self.pile.is_some() && !usable.is_empty();
        setting(name, &if is_cut { usable.join(",") } else { value.to_owned() })
    }
}

/// For an output that has a letter for each pile.
fn first_wrong_letter(finding: &Finding) -> Option<usize> {
    finding.expected[0].chars().zip(finding.attempt.answers.trim().chars()).position(|(expected, got)| expected != got)
}
