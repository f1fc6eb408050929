//! A request's game, made with the tables that are kept for it.

use std::sync::Arc;

use super::key::{KeptGame, Key};
use super::{Content, KeptTable, Loan};
use crate::analysis::{Game, HeldSolver, LentSolver, SolverStore};
use crate::proto::{self, game::Kind as Field};
use crate::script::{Script, Value};
use crate::service::lanes::{INLINE_STEPS, LIGHT_STEPS};
use crate::service::{Call, convert};
use crate::solver::{Board, Budget, FinishedSearch, Result, Rules, Solver};

const STEPS_PER_MOVE: u64 = 30;
/// No shorter row has a table that is worth keeping.
const MIN_KEPT_STONES: usize = 64;

/// The game at its start. A game file is searched now, unless its search has been kept.
pub(crate) fn opening(game: Option<proto::Game>, call: &Arc<Call>, budget: &mut Budget) -> Result<Game> {
    played(game, &[], call, budget)
}

/// The game after its moves.
pub(crate) fn played(
    game: Option<proto::Game>,
    moves: &[proto::Move],
    call: &Arc<Call>,
    budget: &mut Budget,
) -> Result<Game> {
    let (game, solvers) = with_solvers(game, moves, call, budget)?;
    Ok(game.with_solvers_from(solvers.map(|solvers| Arc::new(solvers) as _)))
}

/// As [`played`], for Solve. With no moves it is mostly a lone question, as in a dataset, whose table would only push
/// out those of games in play. So it uses a kept table for a row, but leaves none.
pub(crate) fn to_solve(
    game: Option<proto::Game>,
    moves: &[proto::Move],
    call: &Arc<Call>,
    budget: &mut Budget,
) -> Result<Game> {
    let (game, solvers) = with_solvers(game, moves, call, budget)?;
    let solvers = solvers.filter(|solvers| !moves.is_empty() || solvers.has_solver());
    Ok(game.with_solvers_from(solvers.map(|solvers| Arc::new(solvers) as _)))
}

fn with_solvers(
    game: Option<proto::Game>,
    moves: &[proto::Move],
    call: &Arc<Call>,
    budget: &mut Budget,
) -> Result<(Game, Option<Solvers>)> {
    let mut game = match game.unwrap_or_default() {
        proto::Game { kind: Some(Field::Scripted(game)) } => of_a_file(game, call, budget)?,
        game => convert::game_parts(game).and_then(|(ruleset, values)| Game::with_rules(ruleset, values))?,
    };
    let mut solvers = (may_be_costly(budget) && game.row().len() >= MIN_KEPT_STONES).then(|| Solvers::of(&game, call));
    for mv in moves {
        solvers.iter_mut().for_each(|solvers| solvers.pass(&game));
        budget.spend(STEPS_PER_MOVE)?;
        game.propose(convert::proposal(mv), budget)?;
    }
    solvers.iter_mut().for_each(|solvers| solvers.pass(&game));
    Ok((game, solvers))
}

/// A call is first tried with next to no steps, and most end there. Those never look for a table.
fn may_be_costly(budget: &Budget) -> bool {
    budget.has_room(INLINE_STEPS + 1, 0)
}

fn key(call: &Call, game: KeptGame) -> Key {
    Key { owner: call.caller_name().map(Into::into), game }
}

fn of_a_file(game: proto::Scripted, call: &Arc<Call>, budget: &mut Budget) -> Result<Game> {
    let script = call.service().scripts().find(&game.name, "game.scripted.name")?;
    let inputs = script.inputs_from_rows(game.rows.into_iter().map(|row| row.values).collect())?;
    if script.has("game") || !may_be_costly(budget) {
        return script.game(&inputs, budget);
    }
    let key = Arc::new(key(call, KeptGame::File { script, inputs }));
    let KeptGame::File { script, inputs } = &key.game else { unreachable!("the key is a file's") };
    let searched = match call.service().kept().borrow(call, &key, (Board::default(), &[]), budget)? {
        None => search(script, inputs, budget)?,
        Some(mut loan) => {
            loan.fill(budget, |budget| search(script, inputs, budget).map(Content::Search))?;
            // A search never changes, so it goes back at once, and calls share it.
            let Some(KeptTable { content: Content::Search(searched), .. }) = &loan.table else {
                unreachable!("a file's table is its search")
            };
            searched.clone()
        }
    };
    script.game_of(&searched, inputs, budget)
}

fn search(script: &Arc<Script>, inputs: &[Value], budget: &mut Budget) -> Result<FinishedSearch> {
    // What a person's own file prints must be printed once. So it is not tried in the light lane, and is always kept.
    if script.prints() {
        budget.spend(LIGHT_STEPS)?;
    }
    script.session().check(inputs, budget)?;
    script.search(inputs, budget)
}

/// The kept solvers of one game on a row.
struct Solvers {
    call: Arc<Call>,
    key: Arc<Key>,
    /// The roots of its tables, and those of them that the request's moves have passed.
    roots: Vec<Board>,
    passed: Vec<Board>,
}

impl Solvers {
    fn of(game: &Game, call: &Arc<Call>) -> Self {
        let game = KeptGame::OnARow { ruleset: game.ruleset().clone(), row: game.row().clone() };
        let (key, roots) = call.service().kept().look_up(key(call, game));
        Self { call: Arc::clone(call), key, roots, passed: Vec::new() }
    }

    fn pass(&mut self, game: &Game) {
        self.passed.extend(self.roots.iter().filter(|&&root| root == game.board()));
    }
}

impl SolverStore for Solvers {
    fn has_solver(&self) -> bool {
        !self.passed.is_empty()
    }

    fn solver(&self, rules: &dyn Rules, root: Board, budget: &mut Budget) -> Result<HeldSolver> {
        let kept = self.call.service().kept();
        let Some(mut loan) = kept.borrow(&self.call, &self.key, (root, &self.passed), budget)? else {
            return rules.solver(root, budget).map(HeldSolver::Own);
        };
        if loan.table.is_some() {
            // A lent solver holds the row that it was made for, beside the request's own.
            budget.reserve_beside_tables::<u8>(self.key.bytes() as usize)?;
        }
        loan.fill(budget, |budget| rules.solver(root, budget).map(Content::Solver))?;
        if loan.solver().has_fixed_memory() {
            return Ok(HeldSolver::Lent(Box::new(loan)));
        }
        match loan.table.take() {
            Some(KeptTable { content: Content::Solver(solver), .. }) => Ok(HeldSolver::Own(solver)),
            _ => unreachable!("a row's table is its solver"),
        }
    }
}

impl LentSolver for Loan {
    fn solver(&mut self) -> &mut (dyn Solver + 'static) {
        match &mut self.table {
            Some(KeptTable { content: Content::Solver(solver), .. }) => &mut **solver,
            _ => unreachable!("a row's table is its solver"),
        }
    }
}
