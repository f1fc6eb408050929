//! Visits every position that play can reach, depth first and without recursion, and values each one.
//!
//! Time and memory are linear in the number of moves. The search keeps its own stack, so a game may be millions of
//! moves deep. If it meets a position that it is still searching, that position recurs in one line of play, which is
//! reported as a fault in the rules.

use super::graph::{Graph, NodeId};
use super::{Description, GameRules, Moves, Scoring};
use crate::solver::{Argument, Budget, Error, Kind, Reason, Result, phrase};

const STEPS_PER_POSITION: u64 = 100;
const STEPS_PER_VISIT: u64 = 20;
/// Keeps the difference of any two worths, which is a regret, within 64 bits.
const MAX_WORTH: u64 = i64::MAX.unsigned_abs() / 2;
const MAX_QUOTED_MOVES: usize = 12;
/// From this depth on, a search that is still on its first line of play may be in a game without an end.
const SUSPICIOUS_DEPTH: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Unvisited,
    /// It is on the line of play that is being searched.
    Open,
    Valued,
}

/// A position on that line, and how many of its successors have been visited.
struct Frame {
    node: NodeId,
    visited: u32,
}

struct Search<'a> {
    rules: &'a mut dyn GameRules,
    description: &'a Description,
    moves: Moves,
    /// How far the search has got with each node. Nodes past the end of the list are unvisited.
    progress: Vec<Progress>,
    line: Vec<Frame>,
    /// A copy of the position whose moves are being listed, since listing them moves the graph's own.
    position: Vec<i64>,
    /// For finding the least nim-value that no move leaves.
    is_left: Vec<bool>,
    /// The budget's steps when the rules were last asked for a position's moves.
    listing_began: u64,
}

pub(super) fn explore(
    rules: &mut dyn GameRules,
    description: &Description,
    start: &[i64],
    budget: &mut Budget,
) -> Result<Graph> {
    let began = budget.steps_used();
    let moves = Moves::new(budget.take());
    let (progress, line, position, is_left) = Default::default();
    let mut search = Search { rules, description, moves, progress, line, position, is_left, listing_began: began };
    let searched = search.run(start).map_err(|error| search.with_progress(error, began));
    let (graph, lent) = search.moves.parts();
    *budget = lent.take();
    searched.map(|()| std::mem::take(graph))
}

impl Search<'_> {
    fn run(&mut self, start: &[i64]) -> Result<()> {
        let (graph, budget) = self.moves.parts();
        let first = graph.node(start, budget)?;
        self.open(first)?;
        while let Some(frame) = self.line.last_mut() {
            let (node, index) = (frame.node, frame.visited as usize);
            frame.visited += 1;
            self.moves.budget().spend(STEPS_PER_VISIT)?;
            let Some(next) = self.successor(node, index)? else {
                self.close(node)?;
                continue;
            };
            match self.progress.get(next as usize).unwrap_or(&Progress::Unvisited) {
                Progress::Unvisited => self.open(next)?,
                Progress::Open => return Err(self.recurs(next)),
                Progress::Valued => {}
            }
        }
        Ok(())
    }

    /// Whether a node is several independent piles, or none. Its successors are then those piles, one by one.
    fn is_sum(&mut self, node: NodeId) -> bool {
        self.description.scoring == Scoring::IndependentPiles && self.moves.parts().0.positions.get(node).len() != 1
    }

    fn successor(&mut self, node: NodeId, index: usize) -> Result<Option<NodeId>> {
        let is_sum = self.is_sum(node);
        let (graph, budget) = self.moves.parts();
        if is_sum {
            graph.positions.get(node).get(index).copied().map(|size| graph.node(&[size], budget)).transpose()
        } else {
            Ok(graph.moves(node).get(index).map(|edge| edge.to))
        }
    }

    fn open(&mut self, node: NodeId) -> Result<()> {
        let is_sum = self.is_sum(node);
        let (graph, budget) = self.moves.parts();
        budget.spend(STEPS_PER_POSITION)?;
        let unseen = graph.nodes.len() - self.progress.len();
        budget.make_room(&mut self.progress, unseen)?;
        self.progress.resize(graph.nodes.len(), Progress::Unvisited);
        self.progress[node as usize] = Progress::Open;
        budget.push(&mut self.line, Frame { node, visited: 0 })?;
        if is_sum {
            return Ok(());
        }
        self.position.clear();
        budget.make_room(&mut self.position, graph.positions.get(node).len())?;
        self.position.extend_from_slice(graph.positions.get(node));
        let first_edge = graph.edges.len() as u32;
        self.listing_began = budget.steps_used();
        self.moves.begin_listing();
        self.rules.moves(&self.position, &mut self.moves)?;
        let graph = self.moves.parts().0;
        graph.nodes[node as usize].edges = first_edge..graph.edges.len() as u32;
        Ok(())
    }

    /// Finds a node's value. All its successors must have their values already.
    fn close(&mut self, node: NodeId) -> Result<()> {
        let is_sum = self.is_sum(node);
        let value = match self.description.scoring {
            _ if is_sum => self.nim_sum(node),
            Scoring::IndependentPiles => self.nim_value(node),
            _ => self.net(node)?,
        };
        self.moves.parts().0.nodes[node as usize].value = value;
        self.progress[node as usize] = Progress::Valued;
        self.line.pop();
        Ok(())
    }

    fn nim_sum(&mut self, node: NodeId) -> i64 {
        let graph = self.moves.parts().0;
        graph.positions.get(node).iter().fold(0, |sum, &size| sum ^ graph.value(graph.pile(size)))
    }

    fn nim_value(&mut self, node: NodeId) -> i64 {
        let graph = self.moves.parts().0;
        let moves = graph.moves(node);
        self.is_left.clear();
        self.is_left.resize(moves.len(), false);
        for edge in moves {
            if let Some(is_left) = self.is_left.get_mut(graph.value(edge.to) as usize) {
                *is_left = true;
            }
        }
        self.is_left.iter().take_while(|&&is_left| is_left).count() as i64
    }

    /// Also sets the gains that depend on whether a move is the last.
    fn net(&mut self, node: NodeId) -> Result<i64> {
        let Description { scoring, player_count, .. } = *self.description;
        let graph = self.moves.parts().0;
        let mut net = None;
        for index in graph.nodes[node as usize].edges.clone() {
            let edge = &mut graph.edges[index as usize];
            let next = &graph.nodes[edge.to as usize];
            if scoring != Scoring::Points {
                edge.gain = if next.edges.is_empty() { scoring.last_move_gain() } else { 0 };
            }
            let worth = i128::from(edge.gain) + i128::from(if player_count == 1 { next.value } else { -next.value });
            if worth.unsigned_abs() > MAX_WORTH.into() {
                let message = format!(
                    "a move would be worth {worth}, and a move's worth must stay within about 4.6 * 10^18 of zero; \
                     use smaller values"
                );
                return Err(Error::at(Reason::TotalOverflow, Argument::Row(Kind::Scripted), message));
            }
            net = net.max(Some(worth as i64));
        }
        Ok(net.unwrap_or(0))
    }

    fn recurs(&mut self, node: NodeId) -> Error {
        let graph = self.moves.parts().0;
        let position = graph.positions.get(node);
        let cycle = self.line.iter().skip_while(|frame| frame.node != node);
        let made = cycle.filter_map(|frame| graph.moves(frame.node).get(frame.visited as usize - 1));
        let mut names: Vec<&str> = made.take(MAX_QUOTED_MOVES + 1).map(|edge| graph.name(edge.name)).collect();
        if let Some(more) = names.get_mut(MAX_QUOTED_MOVES) {
            *more = "...";
        }
        self.description.fault(&format!(
            "{} recurs after {} {}, so the game may never end; every move must lead to a position that its line of \
             play has not had",
            self.rules.quote(position).unwrap_or_else(|| phrase::position(position)),
            if names.len() == 1 { "the move" } else { "the moves" },
            names.join(" ")
        ))
    }

    /// Says how far the search got, if the budget stopped it. It `began` at that count of steps.
    fn with_progress(&mut self, error: Error, began: u64) -> Error {
        let Some(last) = self.line.last() else { return error };
        if !matches!(error.reason(), Reason::WorkLimit | Reason::MemoryLimit) {
            return error;
        }
        let (graph, budget) = self.moves.parts();
        let (depth, ended) = (self.line.len() - 1, budget.steps_used());
        let is_listing = last.visited == 0 && graph.positions.get(last.node) == self.position;
        let suspicion = if is_listing && ended - self.listing_began > (ended - began) / 2 {
            ". Most of the work went into that position's moves, so look for a loop that never ends"
        } else if depth >= SUSPICIOUS_DEPTH && !self.progress.contains(&Progress::Valued) {
            ". No line of play had ended yet, so check that the game has an end"
        } else {
            ""
        };
        let message = format!(
            "the search stopped after {} and {}, {} deep, at {}: {}{suspicion}",
            phrase::counted(graph.positions.len(), "position"),
            phrase::counted(graph.edges.len(), "move"),
            phrase::counted(depth, "move"),
            phrase::position(graph.positions.get(last.node)),
            error.message()
        );
        Error::new(error.reason(), self.description.blame(&message))
    }
}
