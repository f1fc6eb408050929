//! Every position of one short game, with the moves between them.

use std::collections::HashMap;
use std::ops::Range;

use crate::solver::phrase;
use crate::{Game, Move, Player};

pub(in crate::cli::judge::check) struct Graph {
    /// At its start.
    pub(super) game: Game,
    pub(super) values: Vec<i64>,
    /// Each comes after all that its moves lead to, so the start is the last.
    pub(super) nodes: Vec<Node>,
    pub(super) by_span: HashMap<Range<usize>, Vec<usize>>,
    pub(super) is_solitaire: bool,
    /// The players share out all the stones, so a player's total is the sum less the other's total.
    pub(super) has_fixed_sum: bool,
}

pub(super) struct Node {
    pub span: Range<usize>,
    /// Of the stones in the span.
    pub sum: i128,
    pub max_take: Option<usize>,
    pub is_firsts_turn: bool,
    /// Empty where the game is over.
    pub steps: Vec<Step>,
}

pub(super) struct Step {
    pub mv: Move,
    pub gain: i128,
    pub removed: Range<usize>,
    /// An index of [`Graph::nodes`].
    pub next: usize,
}

/// What the rest of a game depends on, and whether it is the first player's turn.
type State = (Range<usize>, Option<usize>, Option<usize>, bool);

impl Graph {
    /// It takes time in proportion to all the moves in the game, so it is for rows of a few dozen stones.
    pub(in crate::cli::judge::check) fn of(game: &Game) -> Option<Self> {
        let mut graph = Self {
            game: game.clone(),
            values: game.values(),
            nodes: Vec::new(),
            by_span: HashMap::new(),
            is_solitaire: game.position().scores().len() == 1,
            has_fixed_sum: false,
        };
        graph.add(game, true, &mut HashMap::new())?;
        let shares_out = |node: &Node| match node.steps[..] {
            [] => node.span.is_empty(),
            _ => node.steps.iter().all(|step| step.gain + graph.nodes[step.next].sum == node.sum),
        };
        graph.has_fixed_sum = !graph.is_solitaire && graph.counts_points() && graph.nodes.iter().all(shares_out);
        Some(graph)
    }

    fn add(&mut self, game: &Game, is_firsts_turn: bool, known: &mut HashMap<State, usize>) -> Option<usize> {
        let position = game.position();
        let (span, max_take) = (position.remaining(), position.max_take());
        let state = (span.clone(), position.min_take(), max_take, is_firsts_turn);
        if let Some(&index) = known.get(&state) {
            return Some(index);
        }
        let mut steps = Vec::new();
        for mv in game.legal_moves().ok()? {
            let mut after = game.clone();
            let round = after.play(mv).ok()?;
            let next = self.add(&after, self.is_solitaire || round.player == Player::Second, known)?;
            steps.push(Step { mv, gain: round.gain.into(), removed: round.removed, next });
        }
        let (index, sum) = (self.nodes.len(), self.stones(span.clone()).into_iter().map(i128::from).sum());
        self.by_span.entry(span.clone()).or_default().push(index);
        self.nodes.push(Node { span, sum, max_take, is_firsts_turn, steps });
        known.insert(state, index);
        Some(index)
    }

    pub(super) fn root(&self) -> &Node {
        self.nodes.last().expect("a game has a start")
    }

    /// In a ring, a span may wrap.
    pub(super) fn stones(&self, span: Range<usize>) -> Vec<i64> {
        span.map(|index| self.values[index % self.values.len()]).collect()
    }

    pub(super) fn counts_points(&self) -> bool {
        self.game.ruleset().presentation().counts_points
    }

    /// Whether stones leave only from the left, so that one number says which remain.
    pub(super) fn keeps_its_end(&self) -> bool {
        self.nodes.iter().all(|node| node.span.end == self.values.len())
    }

    pub(super) fn name_of(&self, mv: Move) -> String {
        self.game.write_move(mv)
    }

    /// A position as a phrase. In a game of merges, the first stone stands for all that were merged.
    pub(super) fn describe(&self, node: &Node) -> String {
        if !self.counts_points() {
            return format!("a pile of {}", node.span.len());
        }
        let mut stones = self.stones(node.span.clone());
        if let Some(first) = stones.first_mut().filter(|_| node.span.start < self.values.len()) {
            *first = self.game.leftmost_stone(node.span.start);
        }
        let has_other_limits =
            self.by_span[&node.span].iter().any(|&other| self.nodes[other].max_take != node.max_take);
        let limit = node.max_take.filter(|_| has_other_limits).map(|most| format!(" with takes of up to {most}"));
        format!("{}{}", phrase::list(stones.len(), stones.into_iter()), limit.unwrap_or_default())
    }
}
