//! Memoised minimax over whole boards: right for every mix of rules.

use foldhash::HashMap;

use crate::solver::games::house_rules::HouseRules;
use crate::solver::{Board, Budget, Result, Rules, Solver, Transition};

const STEPS_PER_MOVE: u64 = 40;
/// An entry with its share of a table that has just doubled, and of the stack.
const BYTES_PER_BOARD: usize = 200;

pub(super) struct General {
    game: HouseRules,
    nets: HashMap<Board, i64>,
}

/// A board whose moves are being rated. The stack is explicit, as a game can be millions of moves long.
struct Frame {
    board: Board,
    forced: Option<Transition>,
    rated: u64,
    move_count: u64,
    best: i64,
}

impl General {
    pub(super) fn new(game: HouseRules) -> Self {
        Self { game, nets: HashMap::default() }
    }

    fn known(&self, board: Board) -> Option<i64> {
        if self.game.is_over(board) { Some(0) } else { self.nets.get(&board).copied() }
    }

    fn frame(&self, board: Board, budget: &mut Budget) -> Result<Frame> {
        budget.reserve::<u8>(BYTES_PER_BOARD)?;
        let rules: &dyn Rules = &self.game;
        let forced = rules.is_forced(board).then(|| rules.greedy(board, budget)).transpose()?;
        let move_count = if forced.is_some() { 1 } else { self.game.move_count(board) };
        Ok(Frame { board, forced, rated: 0, move_count, best: i64::MIN })
    }
}

impl Solver for General {
    fn net(&mut self, root: Board, budget: &mut Budget) -> Result<i64> {
        if let Some(net) = self.known(root) {
            return Ok(net);
        }
        let mut stack = vec![self.frame(root, budget)?];
        while let Some(frame) = stack.last_mut() {
            if frame.rated == frame.move_count {
                self.nets.insert(frame.board, frame.best);
                stack.pop();
                continue;
            }
            budget.spend(STEPS_PER_MOVE)?;
            let next_in_order = || self.game.transition(frame.board, self.game.move_at(frame.board, frame.rated));
            let transition = frame.forced.unwrap_or_else(next_in_order);
            match self.known(transition.after) {
                Some(net) => (frame.best, frame.rated) = (frame.best.max(transition.gain - net), frame.rated + 1),
                None => stack.push(self.frame(transition.after, budget)?),
            }
        }
        Ok(self.nets[&root])
    }
}
