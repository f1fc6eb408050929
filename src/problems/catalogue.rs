//! Every problem. To add one, add it here.

use super::format::Field::{self, *};
use super::games::*;
use super::limits::Promise::*;
use super::limits::{Bound, Limits, Promise};
use super::piles::Takes;
use super::{Answer, Input, Method, Problem};

const MILLION: i64 = 1_000_000;
const BILLION: i64 = 1_000_000_000;

/// Small enough that no total passes 32 bits.
const UNSTATED_SIZE: Bound = Bound::assumed(1, 100);
const UNSTATED_ROW: Limits = Limits { leaves_draws_open: true, ..bounded(UNSTATED_SIZE, Bound::assumed(1, 1_000)) };

const LENGTH_AND_ROW: &[&[Field]] = &[&[Length], &[Row]];
const ONE_ROW: Input = Input::OneCase(LENGTH_AND_ROW);
const ONE_COLUMN: Input = Input::OneCase(&[&[Length], &[Column]]);
const PILE_AND_COUNTS: Input = Input::OneCase(&[&[Pile, CountCount], &[Counts]]);
const FIRST_WILL_WIN: Input = method(&["firstWillWin", "first_will_win"]);

const fn method(names: &'static [&'static str]) -> Input {
    Input::Function(Method { class: "Solution", names })
}

const fn bounded(len: Bound, values: Bound) -> Limits {
    Limits { len, values, counts: Bound::stated(0, 0), promises: &[], leaves_draws_open: false }
}

/// The least and greatest length and value.
const fn row(len: [i64; 2], values: [i64; 2], promises: &'static [Promise]) -> Limits {
    Limits { promises, ..bounded(Bound::stated(len[0], len[1]), Bound::stated(values[0], values[1])) }
}

const fn pile(largest: i64) -> Limits {
    row([1, 1], [1, largest], &[])
}

const fn pile_with_counts(largest: i64, promises: &'static [Promise]) -> Limits {
    Limits { counts: Bound::stated(1, 100), promises, ..pile(largest) }
}

pub(crate) static ALL: &[Problem] = &[
    Problem {
        name: "leetcode-1563",
        title: "Stone Game V",
        game: SPLIT_ROW,
        limits: row([1, 500], [1, MILLION], &[]),
        input: method(&["stoneGameV"]),
        answer: Answer::Value,
        example: &[7, 3, 4, 5, 6, 6],
    },
    Problem {
        name: "lintcode-395",
        title: "Coins in a Line II",
        game: TAKE_TWO,
        limits: UNSTATED_ROW,
        input: FIRST_WILL_WIN,
        answer: Answer::FIRST_WINS,
        example: &[3, 1, 2, 9, 4, 2],
    },
    Problem {
        name: "leetcode-1406",
        title: "Stone Game III",
        game: TAKE_THREE,
        limits: row([1, 50_000], [-1_000, 1_000], &[]),
        input: method(&["stoneGameIII"]),
        answer: Answer::Winner { first: "\"Alice\"", draw: "\"Tie\"", second: "\"Bob\"" },
        example: &[4, -2, 5, 1, 8, -6, 3],
    },
    Problem {
        name: "leetcode-486",
        title: "Predict the Winner",
        game: TAKE_ENDS,
        limits: row([1, 20], [0, 10 * MILLION], &[]),
        input: method(&["predictTheWinner", "PredictTheWinner"]),
        answer: Answer::FIRST_DOES_NOT_LOSE,
        example: &[2, 8, 3, 5, 4],
    },
    Problem {
        name: "leetcode-877",
        title: "Stone Game",
        game: TAKE_ENDS,
        limits: row([2, 500], [1, 500], &[EvenLength, OddSum]),
        input: method(&["stoneGame"]),
        answer: Answer::FIRST_WINS,
        example: &[3, 9, 1, 2],
    },
    Problem {
        name: "lintcode-396",
        title: "Coins in a Line III",
        game: TAKE_ENDS,
        limits: UNSTATED_ROW,
        input: FIRST_WILL_WIN,
        answer: Answer::FIRST_WINS,
        example: &[4, 9, 2, 6, 3],
    },
    Problem {
        name: "topcoder-bags-of-gold",
        title: "BagsOfGold",
        game: TAKE_ENDS,
        limits: row([1, 50], [1, 100_000], &[]),
        input: Input::Function(Method { class: "BagsOfGold", names: &["netGain"] }),
        answer: Answer::Value,
        example: &[6, 11, 2, 4, 9],
    },
    Problem {
        name: "leetcode-1140",
        title: "Stone Game II",
        game: TAKE_GROWING,
        limits: row([1, 100], [1, 10_000], &[]),
        input: method(&["stoneGameII"]),
        answer: Answer::FirstTotal,
        example: &[3, 6, 8, 2, 5, 9, 1],
    },
    Problem {
        name: "leetcode-1690",
        title: "Stone Game VII",
        game: TRIM_ENDS,
        limits: row([2, 1_000], [1, 1_000], &[]),
        input: method(&["stoneGameVII"]),
        answer: Answer::Value,
        example: &[6, 2, 9, 1, 4, 3],
    },
    Problem {
        name: "leetcode-1872",
        title: "Stone Game VIII",
        game: MERGE_LEFT,
        limits: row([2, 100_000], [-10_000, 10_000], &[]),
        input: method(&["stoneGameVIII"]),
        answer: Answer::Value,
        example: &[3, -5, 6, -2, 4, -7],
    },
    Problem {
        name: "lintcode-394",
        title: "Coins in a Line",
        game: last_move_wins(Takes::UpTo(2)),
        limits: Limits { values: UNSTATED_SIZE, ..pile(0) },
        input: FIRST_WILL_WIN,
        answer: Answer::FIRST_WINS,
        example: &[8],
    },
    Problem {
        name: "leetcode-1510",
        title: "Stone Game IV",
        game: last_move_wins(Takes::Squares),
        limits: pile(100_000),
        input: method(&["winnerSquareGame"]),
        answer: Answer::FIRST_WINS,
        example: &[13],
    },
    Problem {
        name: "leetcode-292",
        title: "Nim Game",
        game: last_move_wins(Takes::UpTo(3)),
        limits: pile(i32::MAX as i64),
        input: method(&["canWinNim"]),
        answer: Answer::FIRST_WINS,
        example: &[10],
    },
    Problem {
        name: "cses-1097",
        title: "Removal Game",
        game: TAKE_ENDS,
        limits: row([1, 5_000], [-BILLION, BILLION], &[]),
        input: ONE_ROW,
        answer: Answer::FirstTotal,
        example: &[5, -2, 9, 1, -4, 3],
    },
    Problem {
        name: "atcoder-dp-l",
        title: "Deque",
        game: TAKE_ENDS,
        limits: row([1, 3_000], [1, BILLION], &[]),
        input: ONE_ROW,
        answer: Answer::Value,
        example: &[7, 12, 3, 5, 8],
    },
    Problem {
        name: "usaco-a-game",
        title: "A Game",
        game: TAKE_ENDS,
        limits: row([2, 100], [1, 200], &[]),
        input: ONE_ROW,
        answer: Answer::BothTotals,
        example: &[5, 12, 3, 8, 1, 6],
    },
    Problem {
        name: "usaco-treasure-chest",
        title: "Treasure Chest",
        game: TAKE_ENDS,
        limits: row([1, 5_000], [1, 5_000], &[]),
        input: ONE_COLUMN,
        answer: Answer::FirstTotal,
        example: &[8, 14, 2, 6, 9],
    },
    Problem {
        name: "gfg-optimal-strategy",
        title: "Optimal Strategy for a Game",
        game: TAKE_ENDS,
        limits: row([2, 100], [1, MILLION], &[EvenLength]),
        input: Input::Counted(Bound::stated(1, 100), LENGTH_AND_ROW),
        answer: Answer::FirstTotal,
        example: &[6, 13, 2, 5],
    },
    Problem {
        name: "hackerrank-bricks-game",
        title: "Bricks Game",
        game: TAKE_THREE,
        limits: row([1, 100_000], [0, BILLION], &[]),
        input: Input::Counted(Bound::stated(1, 5), LENGTH_AND_ROW),
        answer: Answer::FirstTotal,
        example: &[2, 0, 3, 1, 12, 4, 1],
    },
    Problem {
        name: "codeforces-731e",
        title: "Funny Game",
        game: MERGE_LEFT,
        limits: row([2, 200_000], [-10_000, 10_000], &[]),
        input: ONE_ROW,
        answer: Answer::Value,
        example: &[4, -6, 5, 3, -8, 2],
    },
    Problem {
        name: "uva-10891",
        title: "Game of Sum",
        game: ANY_FROM_AN_END,
        limits: bounded(Bound::stated(1, 100), Bound::assumed(-1_000, 1_000)),
        input: Input::EndedByZero(LENGTH_AND_ROW),
        answer: Answer::Value,
        example: &[5, -8, 3, -9, 2, 6],
    },
    Problem {
        name: "usaco-a-coin-game",
        title: "A Coin Game",
        game: UP_TO_TWICE_THE_LAST,
        limits: row([5, 2_000], [1, 100_000], &[]),
        input: ONE_COLUMN,
        answer: Answer::FirstTotal,
        example: &[2, 4, 1, 3, 9, 6, 5],
    },
    Problem {
        name: "codeforces-729f",
        title: "Financiers Game",
        game: OWN_ENDS,
        limits: row([1, 4_000], [-100_000, 100_000], &[]),
        input: ONE_ROW,
        answer: Answer::Value,
        example: &[4, -3, 7, 1, -5, 6, 2],
    },
    Problem {
        name: "spoj-twends",
        title: "Two Ends",
        game: AGAINST_GREED,
        limits: row([2, 1_000], [1, MILLION], &[EvenLength, SumAtMost(MILLION)]),
        input: Input::EndedByZero(&[&[Length, Row]]),
        answer: Answer::ValueInSentence(["In game ", ", the greedy strategy might lose by as many as ", " points."]),
        example: &[4, 9, 1, 3, 7, 2],
    },
    Problem {
        name: "codeforces-381a",
        title: "Sereja and Dima",
        game: BOTH_GREEDY,
        limits: row([1, 1_000], [1, 1_000], &[DifferentValues]),
        input: ONE_ROW,
        answer: Answer::BothTotals,
        example: &[5, 11, 2, 8, 3],
    },
    Problem {
        name: "joi-2015-cake-2",
        title: "Cake 2",
        game: RING_AGAINST_GREED,
        limits: row([1, 2_000], [1, BILLION], &[DifferentValues]),
        input: ONE_COLUMN,
        answer: Answer::FirstTotal,
        example: &[3, 9, 1, 7, 8, 4],
    },
    Problem {
        name: "atcoder-abc270-d",
        title: "Stones",
        game: MOST_FROM_A_PILE,
        limits: pile_with_counts(10_000, &[CountOfOne, RisingCounts, CountsWithinPile]),
        input: PILE_AND_COUNTS,
        answer: Answer::FirstTotal,
        example: &[12],
    },
    Problem {
        name: "atcoder-dp-k",
        title: "Stones",
        game: last_move_wins(Takes::Given),
        limits: pile_with_counts(100_000, &[RisingCounts, CountsWithinPile]),
        input: Input::OneCase(&[&[CountCount, Pile], &[Counts]]),
        answer: Answer::Winner { first: "First", draw: "Second", second: "Second" },
        example: &[9],
    },
    Problem {
        name: "cses-1729",
        title: "Stick Game",
        game: last_move_wins(Takes::Given),
        limits: pile_with_counts(MILLION, &[CountOfOne, DifferentCounts, CountsWithinPile]),
        input: PILE_AND_COUNTS,
        answer: Answer::Letters { win: 'W', loss: 'L', every_pile: true },
        example: &[12],
    },
    Problem {
        name: "spoj-mcoins",
        title: "Coins Game",
        game: last_move_wins(Takes::Given),
        limits: Limits {
            counts: Bound::stated(3, 3),
            ..row([4, 49], [1, MILLION], &[CountOfOne, RisingCounts, CountsUpTo(9)])
        },
        input: Input::OneCase(&[&[TwoCounts, PileCount], &[Piles]]),
        answer: Answer::Letters { win: 'A', loss: 'B', every_pile: false },
        example: &[5, 8, 14, 20],
    },
];
