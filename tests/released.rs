//! A program written against the library as released in commit 5075842. It uses every public item,
//! with its type, so a later release that breaks one fails to build or pass this. Never edit it to
//! suit a change.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use stonewise::{Budget, Error, ExplainOptions, Explanation, Game, Kind, Move, MoveAnalysis, Outcome, Player};
use stonewise::{Position, Reason, Replay, Round, Side, Solution, TableEntry, Winner};

/// Holds each of the types to the bounds.
macro_rules! implement {
    ($($kind:ty),+ : $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}

const _: fn() = || {
    implement!(Kind, Move, Side, Player, Winner, Reason: Copy + Eq + Hash);
    implement!(Move, Side: Ord);
    implement!(Position, MoveAnalysis: Copy + Eq);
    implement!(Error, Outcome, Round, Solution, TableEntry: Clone + Eq);
    implement!(Explanation, ExplainOptions, Game: Clone);
    implement!(Budget, ExplainOptions: Default);
    implement!(Error: std::error::Error + Display);
    implement!(Replay: Debug + Send + Unpin + Iterator<Item = Result<Round, Error>>);
    implement!(Budget, Game: Debug + Send + Sync + Unpin);
    implement!(
        Error, ExplainOptions, Explanation, Kind, Move, MoveAnalysis, Outcome, Player, Position, Reason, Round, Side,
        Solution, TableEntry, Winner: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );

    let _: fn(Kind, Vec<i64>) -> Result<Game, Error> = Game::new;
    let _: fn(Vec<i64>, usize) -> Result<Game, Error> = Game::take_left;
    let _: fn(&Game) -> &Position = Game::position;
    let _: fn(&mut Game, Move) -> Result<Round, Error> = Game::play;
    let _: fn(&Game, &mut Budget) -> Result<Solution, Error> = Game::solve;
    let _: fn(&Game, &ExplainOptions, &mut Budget) -> Result<Explanation, Error> = Game::explain;
    let _: fn(&Game, Budget) -> Result<Replay, Error> = Game::replay;
    let _: fn(u64, u64) -> Budget = Budget::new;
    let _: fn(Budget, Arc<AtomicBool>) -> Budget = Budget::cancelled_by;
    let _: fn(&Budget) -> u64 = Budget::steps_used;
    let _: fn(&Error) -> Reason = Error::reason;
    let _: fn(&Error) -> Option<&str> = Error::field;
    let _: fn(Kind) -> &'static str = Kind::name;
    let _: fn(&Position) -> Range<usize> = Position::remaining;
    let _: fn(&Position) -> &[i64] = Position::scores;
    let _: fn(&Position) -> Option<Player> = Position::to_move;
    let _: fn(&Position) -> bool = Position::is_over;
    let _: fn(&Position) -> Option<usize> = Position::max_take;

    let _ = |Solution { position, outcome, best_move, .. }| -> (Position, Outcome, Option<Move>) {
        (position, outcome, best_move)
    };
    let _ = |Outcome { value, scores, winner, .. }| -> (i64, Vec<i64>, Option<Winner>) { (value, scores, winner) };
    let _ = |ExplainOptions { max_moves, max_rounds, include_table, .. }| -> (usize, usize, bool) {
        (max_moves, max_rounds, include_table)
    };
    let _ = |it: Explanation| -> (Position, Outcome, String, Vec<MoveAnalysis>, [usize; 2]) {
        (it.position, it.outcome, it.summary, it.moves, [it.legal_move_count, it.optimal_move_count])
    };
    let _ = |it: Explanation| -> (Vec<Round>, bool, Vec<TableEntry>) { (it.line, it.line_truncated, it.table) };
    let _ =
        |it: MoveAnalysis| -> (Move, [i64; 3], Option<Winner>) { (it.mv, [it.gain, it.value, it.regret], it.winner) };
    let _ = |it: Round| -> (usize, Player, Move, [i64; 2], Range<usize>, Position) {
        (it.number, it.player, it.mv, [it.gain, it.removed_sum], it.removed, it.after)
    };
    let _ = |it: TableEntry| -> (Range<usize>, Option<usize>, i64, Move) {
        (it.remaining, it.max_take, it.net, it.best_move)
    };

    // These three may be matched without a wildcard.
    let _ = |(Side::Left | Side::Right)| ();
    let _ = |(Player::First | Player::Second)| ();
    let _ = |(Winner::First | Winner::Second | Winner::Draw)| ();
};

#[test]
fn enums_keep_their_variants_in_order() {
    use Reason::*;
    let invalid = [UnknownGame, IllegalMove, InvalidOption, ValuesTooLarge, TotalOverflow, GameOver, FilterUnmet];
    let sizes = [MalformedRequest, RequestTooLarge, RowTooLong, ListTooLong, ReplyTooLarge, WorkLimit, MemoryLimit];
    let others = [ServerBusy, ShuttingDown, DeadlineExceeded, Cancelled, Unauthenticated, Internal];
    assert!([&invalid[..], &sizes, &others].concat().into_iter().map(|reason| reason as usize).eq(0..20));

    let kinds = [Kind::SplitRow, Kind::TakeLeft, Kind::TakeEnds, Kind::TakeGrowing, Kind::TrimEnds, Kind::MergeLeft];
    let all: &'static [Kind] = Kind::ALL;
    assert_eq!(all[..6], kinds);
    assert_eq!(
        kinds.map(Kind::name),
        ["split_row", "take_left", "take_ends", "take_growing", "trim_ends", "merge_left"]
    );

    let splits = [(1, Side::Left), (1, Side::Right), (2, Side::Left)];
    let splits = splits.map(|(left_count, keep)| Move::Split { left_count, keep });
    assert!([&splits[..], &[Move::Take { count: 1, side: Side::Left }, Move::Merge { count: 2 }]].concat().is_sorted());
}

#[test]
fn errors_keep_their_reasons_and_fields() {
    let mut options = ExplainOptions::default();
    assert_eq!((options.max_moves, options.max_rounds, options.include_table), (10, 100, false));
    let mut game = Game::take_left(vec![1; 200], usize::MAX).unwrap();
    assert_eq!(game.play(Move::Take { count: 1, side: Side::Left }).unwrap().after.max_take(), Some(199));
    options.include_table = true;
    let too_long = game.explain(&options, &mut Budget::default()).unwrap_err();
    options.max_moves = 10_001;
    let too_many = game.explain(&options, &mut Budget::default()).unwrap_err();
    for (error, reason, field) in [
        (Game::take_left(vec![1], 0).unwrap_err(), Reason::InvalidOption, "game.take_left.max_take"),
        (Game::new(Kind::TakeEnds, vec![i64::MAX]).unwrap_err(), Reason::ValuesTooLarge, "game.take_ends.values"),
        (game.play(Move::Merge { count: 2 }).unwrap_err(), Reason::IllegalMove, "moves[1]"),
        (too_long, Reason::RowTooLong, "include_table"),
        (too_many, Reason::InvalidOption, "max_moves"),
    ] {
        assert_eq!((error.reason(), error.field()), (reason, Some(field)));
        assert!(error.to_string().starts_with(&format!("{field}: ")), "{error}");
    }
}
