//! The judge's answer to a case: by the shortcut where there is one, and otherwise by the rules.

use super::{Case, Problem, ReadCases, Totals};
use crate::analysis::Game;
use crate::script::{Answer, Value};
use crate::solver::{Budget, Error, Reason, Result, Ruleset};

/// What `judge` makes of one input.
pub(crate) struct Judged {
    /// A line for each case.
    pub output: String,
    /// The first line that is outside the problem's stated limits, and why.
    pub outside_limits: Option<(usize, String)>,
}

impl Problem {
    /// Answers every case, or gives the line of the first that has no answer. `before_each` may renew the budget.
    pub(crate) fn judge(
        &self,
        read: &ReadCases,
        budget: &mut Budget,
        before_each: impl Fn(&mut Budget),
    ) -> std::result::Result<Judged, (usize, Error)> {
        let mut output = Vec::new();
        let mut first_broken = self.breach_together(&read.cases).map(|why| (1, why));
        let mut broken = usize::from(first_broken.is_some());
        for ((case, &line), number) in read.cases.iter().zip(&read.lines).zip(1..) {
            before_each(budget);
            let (answer, broken_limit) = self.judge_case(case, number, budget).map_err(|error| (line, error))?;
            let needed = output.len() + answer.len() + 1;
            if needed > output.capacity() {
                budget.reserve_beside_tables::<u8>(2 * needed).map_err(|error| (line, error))?;
                output.reserve_exact(2 * needed - output.len());
            }
            output.extend(answer.bytes().chain([b'\n']));
            broken += usize::from(broken_limit.is_some());
            first_broken = first_broken.or(broken_limit.map(|why| (line, why)));
        }
        let others = if broken > 1 { format!(" (and {} more)", broken - 1) } else { String::new() };
        Ok(Judged {
            output: String::from_utf8(output).expect("the answers are text"),
            outside_limits: first_broken.map(|(line, why)| (line, why + &others)),
        })
    }

    /// The judge's line of output for any case that has been read, and the stated limit that it breaks.
    ///
    /// A file's own code is trusted only within its limits, since Lua's integers wrap. So a case outside them is
    /// answered by a built-in game, or else refused as [`Reason::InvalidOption`].
    fn judge_case(&self, case: &Case, number: usize, budget: &mut Budget) -> Result<(String, Option<String>)> {
        let Some(breach) = self.breach(case, budget)? else {
            return Ok((self.answer(case, number, budget)?, None));
        };
        let refusal = || Error::new(Reason::InvalidOption, breach.why.clone());
        let mut inputs = self.inputs().iter().zip(&case.inputs);
        let has_a_negative_size =
            inputs.any(|(input, value)| matches!(value, Value::Number(..0)) && *input.values.start() >= 0);
        if self.built_in.is_none() || has_a_negative_size {
            return Err(refusal());
        }
        let answer = self.answer_by_rules(case, number, budget).map_err(|error| match error.reason() {
            Reason::ScriptFailed | Reason::InvalidOption => refusal(),
            _ => error,
        })?;
        Ok((answer, breach.is_stated.then_some(breach.why)))
    }

    /// The judge's line of output for a case within the limits. `number` counts the cases of its input from 1.
    pub(crate) fn answer(&self, case: &Case, number: usize, budget: &mut Budget) -> Result<String> {
        let shortcut = self.session.borrow_mut().shortcut(&case.inputs, budget)?;
        shortcut.map_or_else(|| self.answer_by_rules(case, number, budget), |answer| Ok(self.written(answer)))
    }

    /// The same without the shortcut.
    pub(crate) fn answer_by_rules(&self, case: &Case, number: usize, budget: &mut Budget) -> Result<String> {
        if !self.keys().each_pile {
            return self.output(self.totals(case, budget)?, case, number, budget);
        }
        let totals = self.totals_of_lone_piles(case, budget)?;
        self.output_for_each(&totals, case, number, budget)
    }

    /// What `game` returns for a case. The file must have that key.
    pub(crate) fn built_in_game(&self, case: &Case, budget: &mut Budget) -> Result<(Ruleset, Vec<i64>)> {
        self.session.borrow_mut().built_in_game(&case.inputs, budget)
    }

    /// The built-in game that a case starts, unless the file has rules of its own. Of piles that are each played
    /// alone, it is that of the first.
    pub(crate) fn first_built_in_game(&self, case: &Case, budget: &mut Budget) -> Result<Option<(Ruleset, Vec<i64>)>> {
        let Some(_) = self.built_in else { return Ok(None) };
        let (ruleset, mut row) = self.built_in_game(case, budget)?;
        if self.keys().each_pile {
            row.truncate(1);
        }
        Ok(Some((ruleset, row)))
    }

    /// The game of a case, whatever its ranges. Of piles that are each played alone, it is that of the last.
    pub(crate) fn game(&self, case: &Case, budget: &mut Budget) -> Result<Game> {
        if !self.keys().each_pile {
            return self.session.borrow_mut().unchecked_game(&case.inputs, budget);
        }
        let (ruleset, piles) = self.built_in_game(case, budget)?;
        Game::with_rules(ruleset, piles.last().copied().into_iter().collect())
    }

    /// The totals of [`Self::game`] under best play.
    pub(super) fn totals(&self, case: &Case, budget: &mut Budget) -> Result<Totals> {
        if let Some(totals) = self.searched_totals(case) {
            return Ok(totals);
        }
        if self.has_lone_piles() {
            match self.totals_of_lone_piles(case, budget)?[..] {
                [totals] => return Ok(totals),
                [.., last] if self.keys().each_pile => return Ok(last),
                _ => {}
            }
        }
        budget.scoped(|budget| best_totals(&self.game(case, budget)?, budget))
    }

    /// Empty if, for these inputs, `game` returns another game than `piles`.
    fn totals_of_lone_piles(&self, case: &Case, budget: &mut Budget) -> Result<Vec<Totals>> {
        let (ruleset, piles) = self.built_in_game(case, budget)?;
        self.lone_piles.borrow_mut().totals(&ruleset, &piles, budget)
    }

    /// What the judge prints for a game that ends with these totals.
    pub(super) fn output(&self, totals: Totals, case: &Case, number: usize, budget: &mut Budget) -> Result<String> {
        let scores = &totals[..self.player_count()];
        Ok(self.written(self.session.borrow_mut().output(scores, number, &case.inputs, budget)?))
    }

    /// The outputs run together. Piles end in only two ways, so `output` is called at most twice.
    pub(super) fn output_for_each(
        &self,
        totals: &[Totals],
        case: &Case,
        number: usize,
        budget: &mut Budget,
    ) -> Result<String> {
        let (mut known, mut line) = (Vec::<(Totals, String)>::new(), String::new());
        for &totals in totals {
            if known.iter().all(|(other, _)| *other != totals) {
                known.push((totals, self.output(totals, case, number, budget)?));
            }
            line.extend(known.iter().filter(|(other, _)| *other == totals).map(|(_, word)| word.as_str()));
        }
        Ok(line)
    }

    fn written(&self, answer: Answer) -> String {
        match answer {
            Answer::Text(text) if self.is_function() && !self.keys().each_pile => serde_json::json!(text).to_string(),
            answer => answer.to_string(),
        }
    }
}

pub(super) fn best_totals(game: &Game, budget: &mut Budget) -> Result<Totals> {
    let scores = game.solve(budget)?.outcome.scores;
    Ok([scores[0], scores.get(1).copied().unwrap_or(0)])
}
