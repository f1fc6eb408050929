//! The piles on any board, from one list of sizes and a tree of the moves that have been made.
//!
//! A board must be small, and there may be millions of piles. So a board is its parent and one change: the number of
//! a node in the tree, a pile's index and a choice. Listing and rating moves therefore stores nothing. A board gets a
//! node of its own only when its piles are asked for, and the one list of sizes is then brought there by undoing and
//! redoing the moves between. Questions mostly follow a line of play, so that is one move at a time.

use super::{Pile, Step};
use crate::solver::{Board, Budget, Result, Transition};

/// The opening is node 0. It is nobody's child or sibling, so in those links 0 means none.
pub(super) type NodeId = usize;

struct Node {
    parent: u32,
    depth: u32,
    first_child: u32,
    next_sibling: u32,
    pile: u32,
    choice: u64,
    size_before: i64,
}

pub(super) struct History {
    nodes: Vec<Node>,
    /// How many nodes have had their memory reserved.
    reserved: usize,
    /// The node to which the other fields belong.
    current: NodeId,
    sizes: Vec<i64>,
    /// How many piles have a move.
    movable: usize,
    /// No pile before this one has a move.
    first_movable: usize,
}

/// All that is needed to make the boards that follow one.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    node: NodeId,
    pub movable: usize,
}

/// `start` holds the parent's number plus one, or 0 for the opening, above a bit that says whether the game is over.
fn board(parent: Option<NodeId>, step: Step, is_over: bool) -> Board {
    Board { start: parent.map_or(0, |node| node + 1) << 1 | usize::from(is_over), end: step.pile, state: step.choice }
}

pub(super) fn is_over(board: Board) -> bool {
    board.start & 1 == 1
}

pub(super) fn parent(board: Board) -> Option<NodeId> {
    (board.start >> 1).checked_sub(1)
}

/// The move that led to a board other than the opening.
pub(super) fn last_step(board: Board) -> Step {
    Step { pile: board.end, choice: board.state }
}

fn count_movable(pile: &impl Pile, sizes: &[i64]) -> usize {
    sizes.iter().filter(|&&size| pile.move_count(size) > 0).count()
}

impl Origin {
    /// `size` is that of the step's pile.
    pub(super) fn transition(self, pile: &impl Pile, step: Step, size: i64) -> Transition {
        let is_last = self.movable == 1 && count_movable(pile, &pile.left(size, step.choice)) == 0;
        let gain = if is_last { pile.last_move_gain() } else { 0 };
        Transition { mv: pile.to_move(step, size), gain, after: board(Some(self.node), step, is_last) }
    }
}

impl History {
    pub(super) fn new(sizes: Vec<i64>, movable: usize) -> Self {
        let root = Node { parent: 0, depth: 0, first_child: 0, next_sibling: 0, pile: 0, choice: 0, size_before: 0 };
        Self { nodes: vec![root], reserved: 1, current: 0, sizes, movable, first_movable: 0 }
    }

    /// The first board. This may be called only before any move is made.
    pub(super) fn opening(&self) -> Board {
        board(None, Step { pile: 0, choice: 0 }, self.movable == 0)
    }

    /// Nodes are made where there is no budget, a few at a time, so their memory is reserved at the next move.
    pub(super) fn reserve_new_nodes(&mut self, budget: &mut Budget) -> Result<()> {
        // With room for the list to double.
        budget.reserve::<Node>(2 * (self.nodes.len() - self.reserved))?;
        self.reserved = self.nodes.len();
        Ok(())
    }

    pub(super) fn sizes(&self) -> &[i64] {
        &self.sizes
    }

    pub(super) fn current(&self) -> NodeId {
        self.current
    }

    pub(super) fn origin(&self) -> Origin {
        Origin { node: self.current, movable: self.movable }
    }

    /// The index from which a pile may have a move.
    pub(super) fn first_movable(&self) -> usize {
        self.first_movable
    }

    /// The index and size of each pile that has a move.
    pub(super) fn movable_piles<'a>(&'a self, pile: &'a impl Pile) -> impl Iterator<Item = (usize, i64)> + 'a {
        let piles = self.sizes.iter().copied().enumerate().skip(self.first_movable);
        piles.filter(|&(_, size)| pile.move_count(size) > 0).take(self.movable)
    }

    /// The first pile that has a move. The game must be unfinished.
    pub(super) fn first_movable_pile(&self, pile: &impl Pile, budget: &mut Budget) -> Result<(usize, i64)> {
        let (index, size) = self.movable_piles(pile).next().expect("an unfinished game has a move");
        budget.spend((index - self.first_movable) as u64).map(|()| (index, size))
    }

    /// The first choice that wins by being the last move, if the pile of this size is the only one with a move.
    pub(super) fn winning_at_once(&self, pile: &impl Pile, size: i64, budget: &mut Budget) -> Result<Option<u64>> {
        if self.movable == 1 && pile.last_move_gain() > 0 { pile.first_exhausting(size, budget) } else { Ok(None) }
    }

    pub(super) fn go_to(&mut self, board: Board, pile: &impl Pile) {
        let node = parent(board).map_or(0, |parent| self.child(parent, last_step(board), pile));
        self.go_to_node(node, pile);
    }

    pub(super) fn go_to_node(&mut self, node: NodeId, pile: &impl Pile) {
        let (undone, redone) = self.path(self.current, node);
        for node in undone {
            let Node { pile: index, choice, size_before, .. } = self.nodes[node];
            self.replace(index as usize, &pile.left(size_before, choice), &[size_before], pile);
        }
        for node in redone {
            let Node { pile: index, choice, size_before, .. } = self.nodes[node];
            self.replace(index as usize, &[size_before], &pile.left(size_before, choice), pile);
        }
        self.current = node;
        while self.sizes.get(self.first_movable).is_some_and(|&size| pile.move_count(size) == 0) {
            self.first_movable += 1;
        }
    }

    /// The size and choice of each move between two nodes, and whether it is made or taken back.
    pub(super) fn moves_between(&self, from: NodeId, to: NodeId) -> impl Iterator<Item = (i64, u64, bool)> + '_ {
        let (undone, redone) = self.path(from, to);
        let nodes = undone.into_iter().map(|node| (node, false)).chain(redone.into_iter().map(|node| (node, true)));
        nodes.map(|(node, is_made)| (self.nodes[node].size_before, self.nodes[node].choice, is_made))
    }

    /// The nodes whose moves are taken back on the way, and then those whose moves are made, each in order.
    fn path(&self, mut from: NodeId, mut to: NodeId) -> (Vec<NodeId>, Vec<NodeId>) {
        let (mut undone, mut redone) = (Vec::new(), Vec::new());
        while from != to {
            let (deeper, passed) = if self.nodes[from].depth >= self.nodes[to].depth {
                (&mut from, &mut undone)
            } else {
                (&mut to, &mut redone)
            };
            passed.push(*deeper);
            *deeper = self.nodes[*deeper].parent as usize;
        }
        redone.reverse();
        (undone, redone)
    }

    /// The node that a step from `parent` leads to, which is made if it is new.
    fn child(&mut self, parent: NodeId, step: Step, pile: &impl Pile) -> NodeId {
        let Node { first_child, depth, .. } = self.nodes[parent];
        let mut sibling = first_child as usize;
        while sibling != 0 {
            let node = &self.nodes[sibling];
            if (node.pile as usize, node.choice) == (step.pile, step.choice) {
                return sibling;
            }
            sibling = node.next_sibling as usize;
        }
        self.go_to_node(parent, pile);
        let child = self.nodes.len();
        self.nodes[parent].first_child = child.try_into().expect("a budget allows fewer than 2^32 moves");
        self.nodes.push(Node {
            parent: parent as u32,
            depth: depth + 1,
            first_child: 0,
            next_sibling: first_child,
            pile: step.pile as u32,
            choice: step.choice,
            size_before: self.sizes[step.pile],
        });
        child
    }

    fn replace(&mut self, index: usize, old: &[i64], new: &[i64], pile: &impl Pile) {
        self.movable = self.movable + count_movable(pile, new) - count_movable(pile, old);
        self.first_movable = self.first_movable.min(index);
        self.sizes.splice(index..index + old.len(), new.iter().copied());
    }
}
