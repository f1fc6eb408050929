//! Memoised minimax over whole boards. It is right for every mix of rules, so the tests check each table against it.
//!
//! In play it serves two greedy players. Their game has only one line, which costs O(nk) with k counts to choose from.

use foldhash::HashMap;

use super::cost::Cost;
use super::questions::Questions;
use super::refusal::Refusal;
use crate::solver::games::house_rules::HouseRules;
use crate::solver::{Board, Budget, Result, Rules, Solver, Transition, traits};

const STEPS_PER_MOVE: u64 = 40;
/// An entry with its share of a table that has just doubled, and of the stack.
const BYTES_PER_BOARD: usize = 200;
const LENGTHS_PER_MAP: usize = 1 << 12;

pub(super) struct General {
    game: HouseRules,
    /// In one map for each band of lengths, since a single map would grow in long pauses.
    nets: Vec<HashMap<Board, i64>>,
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
        Self { game, nets: Vec::new() }
    }

    fn known(&self, board: Board) -> Option<i64> {
        if self.game.is_over(board) {
            Some(0)
        } else {
            self.nets.get(board.len() / LENGTHS_PER_MAP)?.get(&board).copied()
        }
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
                let band = frame.board.len() / LENGTHS_PER_MAP;
                self.nets.resize_with(self.nets.len().max(band + 1), HashMap::default);
                self.nets[band].insert(frame.board, frame.best);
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
        Ok(self.nets[root.len() / LENGTHS_PER_MAP][&root])
    }
}

/// Refuses a game between two greedy players that would cost too much. It has one line, but how
/// long that is shows only in play. So the line is played, without a memo, until it ends or has
/// used a small share of the budget; the rest is taken to go on at the same pace.
pub(super) fn check_forced_line(questions: Questions, budget: &mut Budget) -> Result<()> {
    const SHARES: u64 = 32;
    /// Each greedy move is found again for the net, and again for the line.
    const SCANS: u64 = 3;
    let (Questions { game, root, .. }, refusal) = (questions, Refusal::new(questions));
    // Every move may take the fewest stones. The refusal itself allows for the scans of the lines.
    let at_most = |len| {
        let boards = questions.most_rounds(len);
        let offered = questions.opening_moves(len) + questions.offered_along_line(len, boards);
        let scan = offered.saturating_mul(traits::STEPS_PER_MOVE).saturating_add(boards * STEPS_PER_MOVE);
        Cost { steps: scan.saturating_mul(SCANS + 1), bytes: boards * BYTES_PER_BOARD as u64 }
    };
    let (rules, mut board): (&dyn Rules, _) = (game, root);
    if game.is_unopened_ring(root) {
        let openings =
            |len| Cost { steps: questions.opening_moves(len).saturating_mul(SCANS * STEPS_PER_MOVE), bytes: 0 };
        let with_openings = |len| at_most(len).plus_steps(openings(len).steps);
        refusal.check_estimate(budget, openings, with_openings)?;
        // The opening has far more moves than any later board, so it would misstate their pace.
        board = rules.greedy(board, budget)?.after;
    }
    let (began, first_len) = (budget.steps_used(), board.len());
    let (mut boards, mut steps) = (0, 0);
    while !game.is_over(board) && budget.has_room(SHARES * steps, 0) {
        board = rules.greedy(board, budget)?.after;
        budget.spend(STEPS_PER_MOVE)?;
        (boards, steps) = (boards + 1, budget.steps_used() - began);
    }
    let played = if game.is_over(board) { root.len() } else { first_len - board.len() };
    let expected = |len: usize| {
        let expected_boards = boards * len as u64 / played.max(1) as u64;
        let at_most_each = STEPS_PER_MOVE + 2 * len as u64 * traits::STEPS_PER_MOVE;
        let steps_each = at_most_each.min(steps / boards.max(1));
        Cost {
            steps: expected_boards.saturating_mul(SCANS * steps_each),
            bytes: expected_boards * BYTES_PER_BOARD as u64,
        }
    };
    refusal.check_estimate(budget, expected, at_most).map(drop)
}
