//! A searched game as rules and a solver. A board's state is the number of its position.

use std::ops::Range;
use std::sync::Arc;

use super::graph::{Graph, NodeId};
use super::options::{NOT_NAMED, no_such_move};
use super::{Scoring, Shown};
use crate::solver::{Action, Board, Budget, Kind, Move, NamedMove, Proposal, Result, Rules, Solver, Transition};

const STEPS_PER_NAME: u64 = 2;

pub(super) struct SearchedGame {
    pub graph: Arc<Graph>,
    pub shown: Shown,
    pub players: usize,
    pub scoring: Scoring,
}

fn node(board: Board) -> NodeId {
    board.state as NodeId
}

impl SearchedGame {
    fn transition(&self, board: Board, index: usize) -> Transition {
        let edge = self.graph.moves(node(board))[index];
        let mv = Move::Named(NamedMove { pile: None, index: index as u32, name: edge.name });
        Transition { mv, gain: edge.gain, after: Board { state: edge.to.into(), ..board } }
    }
}

impl Rules for SearchedGame {
    fn kind(&self) -> Kind {
        Kind::Scripted
    }

    fn players(&self) -> usize {
        self.players
    }

    fn last_move_gain(&self) -> i64 {
        self.scoring.last_move_gain()
    }

    fn is_over(&self, board: Board) -> bool {
        self.graph.moves(node(board)).is_empty()
    }

    fn transitions(&self, board: Board) -> Box<dyn Iterator<Item = Transition> + '_> {
        Box::new((0..self.graph.moves(node(board)).len()).map(move |index| self.transition(board, index)))
    }

    fn check(&self, board: Board, proposal: Proposal) -> std::result::Result<Transition, String> {
        let moves = self.graph.moves(node(board));
        let index = match proposal {
            Proposal::Named(name) => {
                let id = self.graph.names.find(name.as_bytes());
                let names = moves.iter().map(|edge| self.graph.name(edge.name).to_owned());
                moves.iter().position(|edge| Some(edge.name) == id).ok_or_else(|| no_such_move(&name, names))?
            }
            Proposal::Listed(NamedMove { pile: None, index, name })
                if moves.get(index as usize).is_some_and(|edge| edge.name == name) =>
            {
                index as usize
            }
            Proposal::Listed(_) => return Err("that move belongs to another position; use one of this one's".into()),
            _ => return Err(NOT_NAMED.into()),
        };
        Ok(self.transition(board, index))
    }

    fn removed(&self, _board: Board, _mv: Move) -> Range<usize> {
        0..0
    }

    fn charge_move(&self, board: Board, budget: &mut Budget) -> Result<()> {
        budget.spend(self.graph.moves(node(board)).len() as u64 * STEPS_PER_NAME)
    }

    fn move_name(&self, mv: NamedMove) -> Option<String> {
        ((mv.name as usize) < self.graph.names.len()).then(|| self.graph.name(mv.name).to_owned())
    }

    fn action(&self, _board: Board, transition: Transition) -> Action {
        Action::by_name(self, transition.mv)
    }

    fn rows(&self, board: Board, budget: &mut Budget) -> Result<Vec<Vec<i64>>> {
        self.shown.rows(self.graph.positions.get(node(board)), budget)
    }

    fn scale(&self, board: Board) -> (u64, f64) {
        let gains = self.graph.moves(node(board)).iter().map(|edge| edge.gain.unsigned_abs() as f64);
        (self.graph.edges.len() as u64 ^ board.state, gains.clone().sum::<f64>() / gains.len() as f64)
    }

    fn fixed_total(&self, _board: Board) -> Option<i64> {
        (self.scoring != Scoring::Points).then(|| self.scoring.last_move_gain())
    }

    fn solver(&self, _root: Board, _budget: &mut Budget) -> Result<Box<dyn Solver>> {
        Ok(Box::new(Nets(self.graph.clone())))
    }
}

/// The search has found every net already.
struct Nets(Arc<Graph>);

impl Solver for Nets {
    fn net(&mut self, board: Board, _budget: &mut Budget) -> Result<i64> {
        Ok(self.0.value(node(board)))
    }
}
