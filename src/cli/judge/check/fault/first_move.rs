//! Finds, from a solution's answers alone, the move that it misjudges.
//!
//! Each slip that a recurrence may make in one move is played out on every row. A slip is believed only if it gives the
//! solution's answer on all of them, right and wrong alike.

use std::ops::Range;

use super::graph::{Graph, Node, Step};
use super::terms::{Measure, Terms};
use super::{Claim, Observation};
use crate::Move;
use crate::solver::phrase;

/// With fewer wrong answers than this, a slip could match them by chance.
const MIN_WRONG_ANSWERS: usize = 4;
/// On a shorter row, nearly any fault looks like a slip in the first move.
const MIN_STONES_FOR_ONE_LENGTH: usize = 3;
const MAX_MOVES: usize = 6;
/// Solutions write out base cases for up to this many stones, and their slips do not reach those.
const MAX_BASE_CASE: usize = 3;

pub(in crate::cli::judge::check) struct Misjudgement {
    /// Sentences about the failing row.
    pub words: String,
    pub rows: usize,
    /// On how many of them the solution is wrong.
    pub wrong: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    Overlooks,
    /// It scores the stones between other indexes: each end of the right span is moved by this much.
    ScoresOtherStones(Scored, isize, isize),
    ScoresAs(Move),
    GoesOnAs(Move),
    /// Of two moves, each goes on as the other does.
    SwapsTheRests,
    FlipsTheSign,
    IgnoresTheRest,
    /// It values each move rightly, but keeps the worst.
    KeepsTheWorst,
}

/// The stones that a move scores in the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scored {
    Taken,
    Left,
}

#[derive(Clone, Copy)]
struct Theory {
    slip: Slip,
    /// `None` for every move.
    mv: Option<Move>,
    terms: Terms,
    /// Positions with no more stones than this are valued rightly.
    base_case: usize,
    /// A recurrence that looks two moves ahead scores only the first player's, and so slips only in those.
    slips_for_both: bool,
}

/// The first of the `observations` is the failing row. Of the others, many should have its length.
pub(in crate::cli::judge::check) fn misjudged_move(observations: &[Observation]) -> Option<Misjudgement> {
    let graph = &observations.first().filter(|failing| failing.claim.is_some())?.graph;
    let longest = observations.iter().map(|each| &each.graph).max_by_key(|graph| graph.nodes.len())?;
    let is_a_pile = observations.iter().flat_map(|each| &each.graph.values).all(|&stone| stone == 1);
    let on_all_rows: Vec<_> = observations.iter().collect();
    let of_its_length: Vec<_> =
        observations.iter().filter(|each| each.graph.values.len() == graph.values.len()).collect();
    // A solution that treats short rows apart may slip on the others alone.
    let shorter = graph.values.len().checked_sub(1)?;
    let tries = [(0..=shorter.min(MAX_BASE_CASE), on_all_rows), (shorter..=shorter, of_its_length)];
    let tries = &tries[..if graph.values.len() < MIN_STONES_FOR_ONE_LENGTH { 1 } else { 2 }];
    tries.iter().find_map(|(base_cases, rows)| {
        let wrong = rows.iter().filter(|row| !row.agrees_with(right_lead(&row.graph))).count();
        let gives_the_answers = |theory: &Theory| rows.iter().all(|row| row.agrees_with(theory.lead(&row.graph)));
        let claims: Vec<_> = rows.iter().filter_map(|row| row.claim.as_ref()).collect();
        if wrong < MIN_WRONG_ANSWERS || !Claim::are_varied(&claims) {
            return None;
        }
        let theories = base_cases.clone().flat_map(|base_case| Theory::all(graph, longest, base_case, is_a_pile));
        let believed: Vec<_> = theories.filter(gives_the_answers).collect();
        let best = believed.first()?;
        let words = if believed.iter().all(|other| other.is_like(best, graph)) {
            best.in_words(graph)?
        } else {
            let mv = best.mv.filter(|_| believed.iter().all(|other| other.mv == best.mv))?;
            format!("The solution misjudges the first move {}.", graph.name_of(mv))
        };
        Some(Misjudgement { words, rows: rows.len(), wrong })
    })
}

fn right_lead(graph: &Graph) -> i128 {
    let terms = Terms::for_the_mover(if graph.counts_points() { Measure::Lead } else { Measure::Wins });
    terms.lead(graph, terms.values(graph)[graph.nodes.len() - 1])
}

impl Observation {
    fn agrees_with(&self, lead: i128) -> bool {
        self.claim.as_ref().is_some_and(|claim| claim.follows_from(lead, &self.graph))
    }
}

impl Theory {
    /// The simplest slips come first.
    fn all(graph: &Graph, longest: &Graph, base_case: usize, is_a_pile: bool) -> Vec<Self> {
        let moves: Vec<_> = graph.root().steps.iter().map(|step| step.mv).take(MAX_MOVES).collect();
        let mut slips = vec![Slip::Overlooks, Slip::FlipsTheSign, Slip::IgnoresTheRest];
        slips.extend((moves.len() == 2).then_some(Slip::SwapsTheRests));
        slips.extend(moves.iter().flat_map(|&other| [Slip::ScoresAs(other), Slip::GoesOnAs(other)]));
        let mut steps = longest.nodes.iter().flat_map(|node| &node.steps);
        let scores_its_take = steps.all(|step| sum(longest, step.removed.clone()) == step.gain);
        let scored = if scores_its_take { Scored::Taken } else { Scored::Left };
        // The stones of a pile are all alike, and have no indexes to get wrong.
        if !is_a_pile {
            let with_start = |start| (-1..=1).map(move |end| Slip::ScoresOtherStones(scored, start, end));
            slips.extend((-1..=1).flat_map(with_start));
        }
        slips.push(Slip::KeepsTheWorst);
        let mut theories = Vec::new();
        for slip in slips {
            for terms in Terms::of(longest).into_iter().filter(|terms| !terms.is_for_the_first) {
                let targets =
                    [None].into_iter().chain(moves.iter().filter(|_| slip != Slip::KeepsTheWorst).copied().map(Some));
                let with_mv =
                    |mv| [true, false].map(|slips_for_both| Self { slip, mv, terms, base_case, slips_for_both });
                theories.extend(targets.flat_map(with_mv));
            }
        }
        theories
    }

    /// The stones that a move scores, if it scores those that it takes or those that it leaves, and those that a
    /// solution with this slip would.
    fn scored_spans(self, graph: &Graph, step: &Step) -> Option<[Range<usize>; 2]> {
        let Slip::ScoresOtherStones(scored, start, end) = self.slip else { return None };
        let right = if scored == Scored::Taken { &step.removed } else { &graph.nodes[step.next].span };
        let right = Some(right.clone()).filter(|span| sum(graph, span.clone()) == step.gain)?;
        let moved = |index: usize, by| index.saturating_add_signed(by).min(graph.values.len());
        let wrong = moved(right.start, start)..moved(right.end, end);
        Some([right, wrong])
    }

    /// What a move is taken to be worth, given the `values` of the later positions. `None` if it is overlooked.
    fn worth(self, graph: &Graph, node: &Node, step: &Step, values: &[i128], slips: bool) -> Option<i128> {
        let other = |mv| node.steps.iter().find(|other| other.mv == mv).unwrap_or(step);
        // A total is the move's score, and what the opponent leaves of the rest.
        let rest = |next: usize| match self.terms.measure {
            Measure::Total => graph.nodes[next].sum - values[next],
            Measure::Wins => 1 - values[next],
            Measure::Lead if graph.is_solitaire => values[next],
            Measure::Lead => -values[next],
        };
        let score = |step: &Step| if self.terms.measure == Measure::Wins { 0 } else { step.gain };
        Some(match self.slip {
            _ if !slips || self.mv.is_some_and(|mv| mv != step.mv) => score(step) + rest(step.next),
            Slip::KeepsTheWorst => score(step) + rest(step.next),
            Slip::Overlooks => return None,
            Slip::ScoresOtherStones(..) => {
                let spans = self.scored_spans(graph, step).filter(|_| graph.counts_points());
                spans.map_or(score(step), |[_, wrong]| sum(graph, wrong)) + rest(step.next)
            }
            Slip::ScoresAs(mv) => score(other(mv)) + rest(step.next),
            Slip::GoesOnAs(mv) => score(step) + rest(other(mv).next),
            Slip::SwapsTheRests => {
                score(step) + rest(node.steps.iter().find(|it| it.mv != step.mv).unwrap_or(step).next)
            }
            Slip::FlipsTheSign => score(step) + values[step.next],
            Slip::IgnoresTheRest => score(step),
        })
    }

    fn values(self, graph: &Graph) -> Vec<i128> {
        let mut values = Vec::new();
        for node in &graph.nodes {
            let slips = node.span.len() > self.base_case && (self.slips_for_both || node.is_firsts_turn);
            let worths = node.steps.iter().filter_map(|step| self.worth(graph, node, step, &values, slips));
            let best = if slips && self.slip == Slip::KeepsTheWorst { worths.min() } else { worths.max() };
            // Solutions usually treat a last stone apart, so a position's only move is not overlooked.
            let only = || node.steps.first().and_then(|step| self.worth(graph, node, step, &values, false));
            values.push(best.or_else(only).unwrap_or(0));
        }
        values
    }

    fn lead(self, graph: &Graph) -> i128 {
        self.terms.lead(graph, self.values(graph)[graph.nodes.len() - 1])
    }

    /// Whether the two say the same of the failing row, but for their terms.
    fn is_like(self, other: &Self, graph: &Graph) -> bool {
        let leads = |theory: &Self| {
            let (values, root) = (theory.values(graph), graph.root());
            let lead = |step| Some(theory.terms.lead(graph, theory.worth(graph, root, step, &values, true)?));
            root.steps.iter().map(lead).collect::<Vec<_>>()
        };
        let choose_alike = (self.slip == Slip::KeepsTheWorst) == (other.slip == Slip::KeepsTheWorst);
        (self.slip, self.mv) == (other.slip, other.mv) || (choose_alike && leads(&self) == leads(other))
    }

    fn in_words(self, graph: &Graph) -> Option<String> {
        if self.slip == Slip::KeepsTheWorst {
            return Some("The solution answers as if the worst move were chosen, and not the best.".into());
        }
        let (root, values, right) = (graph.root(), self.values(graph), self.terms.values(graph));
        let taken = |step| self.worth(graph, root, step, &values, true);
        let truly = |step| self.worth(graph, root, step, &right, false);
        let slipped = root.steps.iter().filter(|step| self.mv.is_none_or(|mv| mv == step.mv));
        // Of several moves, the one that decides the answer: what the solution picks, or else what it should.
        let step = slipped.filter(|step| taken(step) != truly(step)).max_by_key(|step| taken(step).max(truly(step)))?;
        let (name, stones) = (graph.name_of(step.mv), |span: Range<usize>| listed(&graph.stones(span)));
        let how = match self.slip {
            Slip::KeepsTheWorst => return None,
            Slip::Overlooks => "it never tried that move".into(),
            Slip::ScoresOtherStones(..) => {
                let [right, wrong] = self.scored_spans(graph, step)?;
                let indexes = |span: &Range<usize>| match span.len() {
                    0 => "nothing".into(),
                    1 => format!("{}, at index {},", stones(span.clone()), span.start),
                    _ => format!("{}, at indexes {} to {},", stones(span.clone()), span.start, span.end - 1),
                };
                format!("that move scored {} in place of {}", indexes(&wrong), indexes(&right).trim_end_matches(','))
            }
            Slip::ScoresAs(other) => format!("that move scored what {} does", graph.name_of(other)),
            Slip::GoesOnAs(other) => format!("that move left the stones that {} leaves", graph.name_of(other)),
            Slip::SwapsTheRests => "that move left the stones that the other one leaves".into(),
            Slip::FlipsTheSign => "the opponent's result on the rest counted for the mover".into(),
            Slip::IgnoresTheRest => "nothing after that move counted".into(),
        };
        let worth = |value: i128| match self.terms.measure {
            Measure::Wins => if value > 0 { "a win" } else { "a loss" }.into(),
            Measure::Total => format!("a total of {value}"),
            Measure::Lead if graph.is_solitaire => format!("a score of {value}"),
            Measure::Lead => format!("a lead of {value}"),
        };
        let truth = worth(truly(step)?);
        let verdict = match taken(step) {
            Some(taken) => format!("It takes that move to be worth {}, and it is worth {truth}.", worth(taken)),
            None => format!("That move is worth {truth}."),
        };
        Some(format!("The solution misjudges the first move {name}: it answers as if {how}. {verdict}"))
    }
}

fn sum(graph: &Graph, span: Range<usize>) -> i128 {
    graph.stones(span).into_iter().map(i128::from).sum()
}

fn listed(stones: &[i64]) -> String {
    phrase::list(stones.len(), stones.iter().copied())
}
