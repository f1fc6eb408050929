//! The meanings that a solution's table may have: which position each key names, and in which terms it is valued.

use std::ops::Range;

use super::graph::{Graph, Node};
use super::terms::Terms;
use crate::cli::judge::solution::trace::{Cell, TableKind, TracedTable};

const MAX_KEY_LEN: usize = 3;

/// What one number of a key says. A role with a number says the thing itself once that number is added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Start(i64),
    /// One past the last stone.
    End(i64),
    Length(i64),
    /// Half of the most that a move may take, as M is in Stone Game II.
    HalfLimit,
    /// It has this value on the first player's turn.
    Turn(i64),
    /// The sum of the stones, which some solutions pass along.
    Sum,
    RowLength,
}

const ROLES: [Role; 12] = [
    Role::Start(0),
    Role::Start(-1),
    Role::End(1),
    Role::End(0),
    Role::Length(0),
    Role::Length(1),
    Role::HalfLimit,
    Role::Turn(1),
    Role::Turn(0),
    Role::Turn(-1),
    Role::Sum,
    Role::RowLength,
];

#[derive(Clone)]
pub(super) struct Reading {
    /// One for each number of a key. Empty where the key is the stones themselves.
    roles: Vec<Role>,
    pub terms: Terms,
}

/// A cell with the position that it stands for.
pub(super) struct Placed<'a> {
    pub cell: &'a Cell,
    pub node: usize,
}

/// One row's table under one reading.
pub(super) struct Layout<'a> {
    pub placed: Vec<Placed<'a>>,
    /// A cell for each of the graph's nodes that has one.
    pub by_node: Vec<Option<&'a Cell>>,
}

impl Role {
    fn is_a_place(self) -> bool {
        matches!(self, Self::Start(_) | Self::End(_) | Self::Length(_))
    }

    fn allows(self, number: i64, node: &Node, graph: &Graph) -> bool {
        let within_the_span = |limit: i64| limit.min(node.span.len() as i64);
        match self {
            Self::Start(_) | Self::End(_) | Self::Length(_) => true,
            Self::HalfLimit => {
                within_the_span(number.saturating_mul(2)) == within_the_span(node.max_take.unwrap_or(0) as i64)
            }
            Self::Turn(first) => (-1..=1).contains(&number) && (number == first) == node.is_firsts_turn,
            Self::Sum => i128::from(number) == node.sum,
            Self::RowLength => number == graph.values.len() as i64,
        }
    }
}

impl Reading {
    /// Every reading of a table like this one, the commonest first.
    pub(super) fn all(table: &TracedTable, graph: &Graph) -> Vec<Self> {
        let key_len = table.cells.first().filter(|_| table.kind != TableKind::Stones).map_or(0, |cell| cell.key.len());
        let mut lists: Vec<Vec<Role>> = vec![Vec::new()];
        for _ in 0..key_len.min(MAX_KEY_LEN) {
            let longer = |list: &Vec<Role>| {
                let is_new =
                    |role: &Role| list.iter().all(|old| std::mem::discriminant(old) != std::mem::discriminant(role));
                ROLES.into_iter().filter(is_new).map(|role| [list, &[role][..]].concat()).collect::<Vec<_>>()
            };
            lists = lists.iter().flat_map(longer).collect();
        }
        let places = if graph.keeps_its_end() { 1..=2 } else { 2..=2 };
        let names_a_span = |roles: &Vec<Role>| places.contains(&roles.iter().filter(|role| role.is_a_place()).count());
        lists.retain(|roles| table.kind == TableKind::Stones || names_a_span(roles));
        let with_roles = |terms| lists.iter().map(move |roles| Self { roles: roles.clone(), terms });
        Terms::of(graph).into_iter().flat_map(with_roles).collect()
    }

    fn span(&self, key: &[i64], graph: &Graph) -> Option<Range<usize>> {
        if self.roles.is_empty() {
            // Equal runs of stones are equal positions, and in a game from the left only the last can be reached.
            let spans = (0..=graph.values.len().checked_sub(key.len())?).rev().map(|start| start..start + key.len());
            return spans
                .into_iter()
                .find(|span| graph.values[span.clone()] == *key && graph.by_span.contains_key(span));
        }
        let (mut start, mut end, mut len) = (None, None, None);
        for (role, number) in self.roles.iter().zip(key).filter(|_| key.len() == self.roles.len()) {
            let (place, added) = match *role {
                Role::Start(added) => (&mut start, added),
                Role::End(added) => (&mut end, added),
                Role::Length(added) => (&mut len, added),
                _ => continue,
            };
            *place = Some(usize::try_from(number.checked_add(added)?).ok()?);
        }
        match (start, end, len) {
            (Some(start), None, Some(len)) => Some(start..start.checked_add(len)?),
            (Some(start), _, _) => Some(start..end.unwrap_or(graph.values.len())),
            (None, _, len) => {
                let end = end.unwrap_or(graph.values.len());
                Some(end.checked_sub(len?)?..end)
            }
        }
    }

    /// Cells that name no position which play can reach are left out. `None` if a key does not tell apart positions
    /// that differ in their `right` values.
    pub(super) fn lay_out<'a>(&self, table: &'a TracedTable, graph: &Graph, right: &[i128]) -> Option<Layout<'a>> {
        let mut layout = Layout { placed: Vec::new(), by_node: vec![None; graph.nodes.len()] };
        for cell in &table.cells {
            let Some(on_the_span) = self.span(&cell.key, graph).and_then(|span| graph.by_span.get(&span)) else {
                continue;
            };
            let is_named = |&node: &usize| {
                self.roles.iter().zip(&cell.key).all(|(role, &number)| role.allows(number, &graph.nodes[node], graph))
            };
            let mut nodes = on_the_span.iter().copied().filter(is_named).peekable();
            let Some(&first) = nodes.peek() else { continue };
            layout.placed.push(Placed { cell, node: first });
            for node in nodes {
                (right[node] == right[first]).then(|| layout.by_node[node].get_or_insert(cell))?;
            }
        }
        Some(layout)
    }
}

impl Layout<'_> {
    /// The cell for the whole row.
    pub(super) fn root(&self) -> Option<&Cell> {
        *self.by_node.last()?
    }

    /// Whether a cell is what the right recurrence makes of the table's own earlier cells, be they right or wrong.
    pub(super) fn follows(&self, placed: &Placed, terms: Terms, graph: &Graph) -> bool {
        let own = |next: usize| match self.by_node[next] {
            Some(cell) => Some(cell.value.into()),
            None => graph.nodes[next].steps.is_empty().then_some(0),
        };
        terms.value(graph, &graph.nodes[placed.node], own) == Some(placed.cell.value.into())
    }
}
