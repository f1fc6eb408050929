//! One pile of a searched game of independent piles. A choice is a move's index among those of its pile.

use std::sync::Arc;

use super::Shown;
use super::graph::Graph;
use super::options::{NOT_NAMED, no_such_move};
use crate::solver::sum::{Left, MAX_TABLE_SIZE, MoveCounts, Pile, PileValues, Step, Tally};
use crate::solver::{Action, Budget, Kind, Move, NamedMove, NimEntry, Proposal, Result, phrase};

pub(super) struct SearchedPile {
    pub graph: Arc<Graph>,
    pub shown: Shown,
}

impl SearchedPile {
    /// The pile that a written move means, and the name before it.
    fn place<'a>(
        &self,
        written: &'a str,
        sizes: &[i64],
        movable: usize,
    ) -> std::result::Result<(usize, &'a str), String> {
        let Some((name, index)) = written.split_once('@') else {
            let only = sizes.iter().position(|&size| self.move_count(size) > 0).filter(|_| movable == 1);
            let why = || format!("{} names no pile; add @ and the pile's index, from 0", phrase::quoted(written));
            return only.map(|pile| (pile, written)).ok_or_else(why);
        };
        let pile = index.parse().ok().filter(|&pile: &usize| pile < sizes.len());
        let indexes = || phrase::choices(0, sizes.len() - 1);
        Ok((pile.ok_or_else(|| format!("there is no pile {}; use {}", phrase::quoted(index), indexes()))?, name))
    }
}

impl Pile for SearchedPile {
    type Values = SearchedValues;

    const KIND: Kind = Kind::Scripted;
    const TIES_GO_BY_CHOICE: bool = false;

    fn move_count(&self, size: i64) -> u64 {
        self.graph.pile_moves(size).len() as u64
    }

    fn choice(&self, index: u64) -> u64 {
        index
    }

    fn left(&self, size: i64, choice: u64) -> Left<'_> {
        Left::Piles(self.graph.positions.get(self.graph.pile_moves(size)[choice as usize].to))
    }

    fn first_exhausting(&self, size: i64, budget: &mut Budget) -> Result<Option<u64>> {
        for choice in 0..self.move_count(size) {
            let left = self.left(size, choice);
            budget.spend(SearchedValues::STEPS_PER_LOOK_UP * (1 + left.len() as u64))?;
            if left.iter().all(|&size| self.move_count(size) == 0) {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    fn to_move(&self, Step { pile, choice }: Step, size: i64) -> Move {
        let name = self.graph.pile_moves(size)[choice as usize].name;
        Move::Named(NamedMove { pile: Some(pile as u32), index: choice as u32, name })
    }

    fn check(&self, proposal: Proposal, sizes: &[i64], movable: usize) -> std::result::Result<Step, String> {
        match proposal {
            Proposal::Named(written) => {
                let (pile, name) = self.place(&written, sizes, movable)?;
                let (moves, id) = (self.graph.pile_moves(sizes[pile]), self.graph.names.find(name.as_bytes()));
                if moves.is_empty() {
                    return Err(format!("pile {pile} has no move; choose another pile"));
                }
                let names = moves.iter().map(|edge| format!("{}@{pile}", self.graph.name(edge.name)));
                let index = moves.iter().position(|edge| Some(edge.name) == id);
                Ok(Step { pile, choice: index.ok_or_else(|| no_such_move(&written, names))? as u64 })
            }
            Proposal::Listed(NamedMove { pile, index, name }) => {
                let is_listed =
                    |&size| self.graph.pile_moves(size).get(index as usize).is_some_and(|edge| edge.name == name);
                let pile = pile.map(|pile| pile as usize).filter(|&pile| sizes.get(pile).is_some_and(is_listed));
                let pile = pile.ok_or("that move belongs to another position; use one of this one's")?;
                Ok(Step { pile, choice: index.into() })
            }
            _ => Err(NOT_NAMED.into()),
        }
    }

    fn steps_per_move(&self, sizes: &[i64]) -> u64 {
        // A move shifts the piles after it, its name is looked for among a pile's, and its pile among them all.
        sizes.len() as u64 * SearchedValues::STEPS_PER_LOOK_UP / 4 + self.graph.names.len() as u64
    }

    fn move_name(&self, NamedMove { pile, name, .. }: NamedMove) -> Option<String> {
        let pile = pile.filter(|_| (name as usize) < self.graph.names.len())?;
        Some(format!("{}@{pile}", self.graph.name(name)))
    }

    fn action(&self, Step { pile, choice }: Step, size: i64) -> Action {
        let name = self.graph.name(self.graph.pile_moves(size)[choice as usize].name);
        let left = match &*self.left(size, choice) {
            [] => "nothing".into(),
            [only] => only.to_string(),
            piles => phrase::listed(piles.len(), piles.iter().copied(), "pile"),
        };
        Action { verb: "play", object: format!("{name}@{pile}, turning the pile of {size} into {left}") }
    }

    fn rows(&self, sizes: &[i64], budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        self.shown.rows(sizes, budget)
    }

    fn values(&self, _budget: &mut Budget) -> Result<SearchedValues> {
        Ok(SearchedValues(self.graph.clone()))
    }
}

/// The search has found every nim-value already.
pub(super) struct SearchedValues(Arc<Graph>);

impl SearchedValues {
    const STEPS_PER_LOOK_UP: u64 = 20;
}

impl PileValues for SearchedValues {
    fn value(&self, size: i64) -> u64 {
        self.0.value(self.0.pile(size)) as u64
    }

    fn value_after(&self, size: i64, choice: u64) -> u64 {
        self.0.value(self.0.pile_moves(size)[choice as usize].to) as u64
    }

    fn add(&self, sizes: &[i64], tally: Tally, budget: &mut Budget) -> Result<Tally> {
        budget.spend(sizes.len() as u64 * Self::STEPS_PER_LOOK_UP)?;
        Ok(tally.with(sizes.iter().map(|&size| self.value(size))))
    }

    fn count_moves(&self, sizes: &[i64], tally: Tally, budget: &mut Budget) -> Result<MoveCounts> {
        sizes.iter().try_fold(MoveCounts::sum(std::iter::empty()), |earlier, &size| {
            let (moves, target) = (self.0.pile_moves(size), tally.target(self.value(size)));
            budget.spend(2 * Self::STEPS_PER_LOOK_UP + 4 * moves.len() as u64)?;
            let winning = (0..).zip(moves).filter(|(_, edge)| self.0.value(edge.to) as u64 == target);
            let own = MoveCounts::among(winning.map(|(index, _)| index), moves.len() as u64);
            Ok(MoveCounts::sum([earlier, own].into_iter()))
        })
    }

    fn table(&self, sizes: &[i64], budget: &mut Budget) -> Result<Vec<NimEntry>> {
        let graph = &*self.0;
        budget.holding(graph.nodes.len() * (1 + 2 * size_of::<u32>()), |budget| {
            let (mut is_reached, mut pending) = (vec![false; graph.nodes.len()], Vec::new());
            let mut reach = |piles: &[i64], pending: &mut Vec<u32>| {
                budget.spend(Self::STEPS_PER_LOOK_UP * (1 + piles.len() as u64))?;
                let nodes = piles.iter().map(|&size| graph.pile(size));
                pending.extend(nodes.filter(|&node| !std::mem::replace(&mut is_reached[node as usize], true)));
                Ok(())
            };
            sizes.chunks(1 << 10).try_for_each(|piles| reach(piles, &mut pending))?;
            while let Some(node) = pending.pop() {
                graph.moves(node).iter().try_for_each(|edge| reach(graph.positions.get(edge.to), &mut pending))?;
            }
            let entry = |size: u64| {
                let node = graph.positions.find(&[size as i64]).filter(|&node| is_reached[node as usize])?;
                Some(NimEntry { size, value: graph.value(node) as u64 })
            };
            Ok((0..=MAX_TABLE_SIZE).filter_map(entry).collect())
        })
    }
}
