//! A program written against the library as released in commit 9e97d08. It uses every public item
//! that `released.rs` does not, with its type, so a later release that breaks one fails to build or
//! pass this. Never edit it to suit a change.

use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use stonewise::{Analyst, Budget, Error, ExplainOptions, Explanation, FirstError, Game, Generator, GreedyGame, Kind};
use stonewise::{Move, MoveAnalysis, MoveDetail, Outcome, Player, PlayerReview, Position, Puzzle, Reason, Replay};
use stonewise::{Review, ReviewOptions, ReviewedRound, Role, Round, Ruleset, Side, Solution, StoneGroup, TableEntry};
use stonewise::{TableMove, Verdict, Winner, batch};

/// Holds each of the types to the bounds.
macro_rules! implement {
    ($($kind:ty),+ : $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}

type Answer<T> = Result<T, Error>;

const _: fn() = || {
    implement!(Role, Verdict: Copy + Eq + Hash);
    implement!(FirstError, MoveDetail, PlayerReview, Review, ReviewedRound, Ruleset, StoneGroup, TableMove: Clone + Eq);
    implement!(Generator, GreedyGame, Puzzle, ReviewOptions: Clone);
    implement!(PlayerReview, ReviewOptions: Default);
    implement!(Kind, Move: Display);
    implement!(Kind, Ruleset: FromStr<Err = Error>);
    implement!(Ruleset: From<Kind>);
    implement!(Analyst: Debug + Send + Unpin + 'static);
    implement!(Puzzle: Debug + Send + Sync + Unpin + 'static);
    implement!(
        FirstError, Generator, GreedyGame, MoveDetail, PlayerReview, Review, ReviewOptions, ReviewedRound, Role,
        Ruleset, StoneGroup, TableMove, Verdict: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );

    let _: fn(Ruleset, Vec<i64>) -> Answer<Game> = Game::with_rules;
    let _: fn(&Game) -> &Ruleset = Game::ruleset;
    let _: fn(&Game) -> Vec<i64> = Game::values;
    let _: fn(&Game) -> Answer<Vec<Move>> = |game| game.legal_moves().map(Iterator::collect);
    let _: fn(&Game, &str) -> Answer<Move> = Game::parse_move;
    let _: fn(&Game, &Round) -> String = Game::narrate;
    let _: fn(&Game, Move) -> Answer<MoveDetail> = Game::detail;
    let _: fn(&Game, usize, u64, &mut Budget) -> Answer<MoveAnalysis> = Game::choose_move;
    let _: fn(&Game, &[Move], &ReviewOptions, &mut Budget) -> Answer<Review> = Game::review;
    let _: fn(&Game, Budget) -> Answer<Analyst> = Game::analyst;
    let _: fn(&mut Analyst, &Game) -> Answer<Solution> = Analyst::solve;
    let _: fn(&mut Analyst, &Game, &ExplainOptions) -> Answer<Explanation> = Analyst::explain;
    let _: fn(&mut Analyst, &Game, usize, u64) -> Answer<MoveAnalysis> = Analyst::choose_move;
    let _: fn(&mut Analyst, &Game, &[Move], &ReviewOptions) -> Answer<Review> = Analyst::review;
    let _: fn(&Analyst) -> u64 = Analyst::steps_used;
    let _: fn(&Replay) -> &Game = Replay::game;
    let _: fn(&mut Replay) -> Answer<Outcome> = Replay::outcome;
    let _: fn(&mut Replay, usize) -> Answer<()> = Replay::skip_to;
    let _: fn(Kind, usize, RangeInclusive<i64>) -> Generator = Generator::new;
    let _: fn(Ruleset, usize, RangeInclusive<i64>) -> Generator = Generator::new;
    let _: fn(&Generator, u64, &mut Budget) -> Answer<Puzzle> = Generator::puzzle;
    let _: fn(&Position) -> Option<usize> = Position::min_take;
    let _: [fn(Kind) -> &'static str; 2] = [Kind::title, Kind::rules];
    let _: [fn(Kind) -> usize; 2] = [Kind::player_count, Kind::max_length];
    let _: fn(Kind) -> Vec<&'static str> = |kind| kind.aliases().collect();
    let _: fn(Kind) -> &'static [i64] = Kind::example;
    let _: fn(Kind) -> Ruleset = Ruleset::new;
    let _: fn(Ruleset, &str, &str) -> Answer<Ruleset> = Ruleset::with_option;
    let _: fn(&Ruleset) -> Kind = Ruleset::kind;
    let _: [fn(&Ruleset) -> Cow<'static, str>; 2] = [Ruleset::rules, Ruleset::recurrence];
    let _: fn(&Ruleset, Move) -> String = Ruleset::write_move;

    let _ = |it: ExplainOptions| -> [bool; 4] { [it.whole_table, it.table_moves, it.include_greedy, it.omit_text] };
    let _ = |it: Explanation| -> Option<GreedyGame> { it.greedy };
    let _ = |it: GreedyGame| -> (Vec<Round>, Outcome) { (it.line, it.outcome) };
    let _ = |it: TableEntry| -> (Option<usize>, Option<Player>, Vec<TableMove>) { (it.min_take, it.to_move, it.moves) };
    let _ = |it: TableMove| -> (Move, [i64; 2], Option<usize>, MoveDetail) {
        (it.mv, [it.gain, it.worth], it.next, it.detail)
    };
    let _ = |it: MoveDetail| -> (String, Vec<StoneGroup>, i64) { (it.notation, it.groups, it.leftmost_value) };
    let _ = |it: StoneGroup| -> (Range<usize>, Role, i64) { (it.stones, it.role, it.sum) };
    let _ = |it: Generator| -> (Ruleset, usize, [i64; 2], [u64; 2]) {
        (it.ruleset, it.length, [it.min_value, it.max_value], [it.seed, it.min_greedy_regret])
    };
    let _ = |it: Generator| -> (Option<Winner>, [bool; 2]) { (it.winner, [it.greedy_fails, it.unique_best_move]) };
    let _ = |it: Puzzle| -> (Game, Solution) { (it.game, it.solution) };
    let _ = |it: ReviewOptions| -> [bool; 2] { [it.stop_at_illegal, it.omit_text] };
    let _ = |it: Review| -> (Vec<ReviewedRound>, Option<FirstError>, Vec<PlayerReview>) {
        (it.rounds, it.first_error, it.players)
    };
    let _ = |it: Review| -> (Position, Outcome, Option<Error>) { (it.position, it.outcome, it.illegal_move) };
    let _ = |it: ReviewedRound| -> (Round, i64, Verdict, Move, String) {
        (it.round, it.regret, it.verdict, it.best_move, it.comment)
    };
    let _ = |it: FirstError| -> (usize, Vec<Round>) { (it.round_number, it.refutation) };
    let _ = |it: PlayerReview| -> (i64, usize) { (it.total_regret, it.optimal_count) };
};

#[test]
fn enums_keep_their_variants_in_order() {
    assert_eq!([Role::Waiting, Role::Kept, Role::Taken, Role::Thrown].map(|role| role as usize), [0, 1, 2, 3]);
    assert_eq!([Verdict::Optimal, Verdict::Inaccuracy, Verdict::Blunder].map(|verdict| verdict as usize), [0, 1, 2]);
    assert_eq!((Kind::ALL[6], Kind::HouseRules.name()), (Kind::HouseRules, "house_rules"));
    assert!(
        [Move::Merge { count: 2 }, Move::Open { count: 1, start: 1 }, Move::Open { count: 2, start: 0 }].is_sorted()
    );
}

#[test]
fn names_options_and_moves_keep_their_spelling() {
    assert_eq!("Split-Row".parse(), Ok(Kind::SplitRow));
    assert_eq!("stone-game-iii".parse(), Ruleset::new(Kind::TakeLeft).with_option("max_take", "3"));
    assert_eq!("chess".parse::<Kind>().unwrap_err().reason(), Reason::UnknownGame);
    assert_eq!(Ruleset::new(Kind::TakeLeft).with_option("max_take", "x").unwrap_err().reason(), Reason::InvalidOption);

    let game = Game::new(Kind::SplitRow, vec![7, 3, 4]).unwrap();
    let split = Move::Split { left_count: 1, keep: Side::Right };
    assert_eq!((game.parse_move("1R"), game.ruleset().write_move(split)), (Ok(split), "1R".into()));
}

#[test]
fn options_keep_their_defaults() {
    let ExplainOptions { whole_table, table_moves, include_greedy, omit_text, .. } = ExplainOptions::default();
    assert_eq!([whole_table, table_moves, include_greedy, omit_text], [false; 4]);
    let ReviewOptions { stop_at_illegal, omit_text, .. } = ReviewOptions::default();
    assert_eq!([stop_at_illegal, omit_text], [false; 2]);
    let it = Generator::new(Kind::TakeEnds, 6, 1..=9);
    assert_eq!((it.seed, it.winner, it.min_greedy_regret), (0, None, 0));
    assert_eq!([it.greedy_fails, it.unique_best_move], [false; 2]);
}

#[test]
fn a_batch_answers_each_item_in_order() {
    let solve = |row, budget: &mut Budget| Ok(Game::new(Kind::SplitRow, row)?.solve(budget)?.outcome.value);
    let answers = batch::<Vec<i64>, i64>([vec![7, 3, 4], vec![i64::MAX], vec![1, 2]], Budget::default(), solve);
    let answers: Vec<_> = answers.map(|answer| answer.map_err(|error| error.reason())).collect();
    assert_eq!(answers, [Ok(10), Err(Reason::ValuesTooLarge), Ok(1)]);
}
