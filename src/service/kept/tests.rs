use std::sync::mpsc;
use std::thread;

use super::*;
use crate::proto::{self, game::Kind as Field};
use crate::service::{Caller, Scripts, Service};
use crate::solver::Reason;

const MIB: u64 = 1 << 20;

fn service(memory: u64) -> Arc<Service> {
    Service::new(Limits { memory, ..Limits::default() }, Scripts::default())
}

/// Its table takes about 4 MB.
fn game(seed: i64) -> Option<proto::Game> {
    let values = (0..2_000).map(|index| (index * index + seed) % 97).collect();
    Some(proto::Game { kind: Some(Field::TakeGrowing(proto::TakeGrowing { values })) })
}

fn solve(service: &Arc<Service>, seed: i64) -> i64 {
    let call = service.admit(Arc::default()).unwrap();
    let budget = &mut call.budget(Budget::DEFAULT_STEPS);
    opening(game(seed), &call, budget).unwrap().solve(budget).unwrap().outcome.value
}

#[test]
fn tables_fill_a_quarter_of_the_memory_and_the_reused_one_stays() {
    let service = service(64 * MIB);
    solve(&service, 0);
    for seed in 0..10 {
        solve(&service, seed);
    }
    assert!((12 * MIB..=16 * MIB).contains(&service.kept().bytes()));
    solve(&service, 0);
    assert_eq!((service.kept().hits(), service.reserved_bytes()), (2, 0));
    service.kept().expire(Duration::from_secs(3600));
    assert!(service.kept().bytes() > 0);
    service.kept().expire(Duration::ZERO);
    assert_eq!((service.kept().bytes(), service.kept().lock().len()), (0, 0));
}

#[test]
fn tables_are_given_up_before_a_call_is_refused() {
    let service = service(64 * MIB);
    (0..3).for_each(|seed| _ = solve(&service, seed));
    let call = service.admit(Arc::new(Caller::default())).unwrap();
    let _held = call.hold(58 * MIB as usize).unwrap();
    assert!((1..=6 * MIB).contains(&service.kept().bytes()));
}

/// One call is making a table while another asks for it. Gives the hits once both are done.
fn hits_after_waiting(is_cancelled: bool) -> u64 {
    let service = service(64 * MIB);
    let call = service.admit(Arc::default()).unwrap();
    let (ruleset, values) = crate::service::convert::game_parts(game(0).unwrap()).unwrap();
    let made = crate::Game::with_rules(ruleset.clone(), values).unwrap();
    let key = Arc::new(Key { owner: None, game: key::KeptGame::OnARow { ruleset, row: made.row().clone() } });
    let budget = &mut call.budget(Budget::DEFAULT_STEPS);
    let mut loan = service.kept().borrow(&call, &key, (made.board(), &[]), budget).unwrap().unwrap();

    let light = service.kept().borrow(&call, &key, (made.board(), &[]), &mut call.budget(LIGHT_STEPS));
    assert_eq!(light.err().map(|error| error.reason()), Some(Reason::WorkLimit));
    let (sender, answer) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(|| sender.send(solve(&service, 0)));
        assert!(answer.recv_timeout(Duration::from_millis(100)).is_err(), "it must wait for the table");
        if !is_cancelled {
            let content = Content::Solver(made.new_solver(budget).unwrap());
            loan.table = Some(KeptTable { content, steps: budget.steps_used(), bytes: budget.bytes_reserved() });
        }
        drop(loan);
    });
    assert_eq!(answer.recv(), Ok(made.solve(&mut Budget::default()).unwrap().outcome.value));
    service.kept().hits()
}

#[test]
fn callers_who_ask_at_once_share_a_solve_that_a_cancel_does_not_spoil() {
    assert_eq!([false, true].map(hits_after_waiting), [1, 0]);
}
