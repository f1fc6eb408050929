//! The terms in which a solution may value a position, and the recurrence in each.

use super::graph::{Graph, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cli::judge::check) enum Measure {
    /// A player's total less the other's, or a lone player's score.
    Lead,
    Total,
    /// 1 if the player to move wins, and otherwise 0.
    Wins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub measure: Measure,
    /// Every position is valued for the first player, and not for whoever moves in it.
    pub is_for_the_first: bool,
}

impl Terms {
    pub(super) const fn for_the_mover(measure: Measure) -> Self {
        Self { measure, is_for_the_first: false }
    }

    /// Those that make sense in this game, the commonest first.
    pub(super) fn of(graph: &Graph) -> Vec<Self> {
        let is_misere = || graph.nodes.iter().flat_map(|node| &node.steps).any(|step| step.gain < 0);
        let measures: &[Measure] = match graph.counts_points() {
            false if is_misere() => &[],
            false => return vec![Self::for_the_mover(Measure::Wins)],
            true if graph.is_solitaire => return vec![Self::for_the_mover(Measure::Lead)],
            true if graph.has_fixed_sum => &[Measure::Lead, Measure::Total],
            true => &[Measure::Lead],
        };
        let for_one = |is_for_the_first| measures.iter().map(move |&measure| Self { measure, is_for_the_first });
        for_one(false).chain(for_one(true)).collect()
    }

    /// A move's worth as `(a, sign)`, which means a + sign × the value of the position that it leads to.
    pub(super) fn formula(self, graph: &Graph, node: &Node, gain: i128) -> (i128, i128) {
        match (self.measure, self.is_for_the_first) {
            (Measure::Wins, _) => (1, -1),
            _ if graph.is_solitaire => (gain, 1),
            (Measure::Lead, false) => (gain, -1),
            (Measure::Total, false) => (node.sum, -1),
            _ if node.is_firsts_turn => (gain, 1),
            (Measure::Lead, true) => (-gain, 1),
            (Measure::Total, true) => (0, 1),
        }
    }

    pub(super) fn takes_the_least(self, node: &Node) -> bool {
        self.is_for_the_first && !node.is_firsts_turn
    }

    /// A position's value, given the values of those that its moves lead to. A finished game is worth 0.
    pub(super) fn value(self, graph: &Graph, node: &Node, of_next: impl Fn(usize) -> Option<i128>) -> Option<i128> {
        let worths = node.steps.iter().map(|step| {
            let (own, sign) = self.formula(graph, node, step.gain);
            Some(own + sign * of_next(step.next)?)
        });
        let worths = worths.collect::<Option<Vec<_>>>()?.into_iter();
        Some(if self.takes_the_least(node) { worths.min() } else { worths.max() }.unwrap_or(0))
    }

    /// The right value of each of the graph's nodes.
    pub(super) fn values(self, graph: &Graph) -> Vec<i128> {
        graph.nodes.iter().fold(Vec::new(), |mut values, node| {
            values.extend(self.value(graph, node, |next| Some(values[next])));
            values
        })
    }

    /// The first player's lead, if the start has this value.
    pub(super) fn lead(self, graph: &Graph, value: i128) -> i128 {
        match self.measure {
            Measure::Lead => value,
            Measure::Total => 2 * value - graph.root().sum,
            Measure::Wins => 2 * value - 1,
        }
    }

    /// What a value means, as a phrase.
    pub(super) fn in_words(self, graph: &Graph) -> &'static str {
        match (self.measure, self.is_for_the_first) {
            (Measure::Wins, _) => "whether the player to move wins",
            _ if graph.is_solitaire => "the best score",
            (Measure::Lead, false) => "the lead of the player to move",
            (Measure::Total, false) => "the total of the player to move",
            (Measure::Lead, true) => "the first player's lead",
            (Measure::Total, true) => "the first player's total",
        }
    }
}
