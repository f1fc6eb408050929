//! The games that the problems pose, each with the mistakes that its solvers are known to make.

use super::PosedGame;
use super::mistakes::Mistake;
use super::mistakes::known::*;
use super::piles::Takes;
use crate::Kind;

type Options = &'static [(&'static str, &'static str)];

const fn on_a_row(kind: Kind, options: Options, mistakes: &'static [Mistake]) -> PosedGame {
    PosedGame { kind, options, takes: None, mistakes }
}

pub(super) const SPLIT_ROW: PosedGame =
    on_a_row(Kind::SplitRow, &[], &[MOST_EVEN_CUT, CUTS_NEAR_THE_MIDDLE, KEEPS_LEFT_ON_TIES, KEEPS_RIGHT_ON_TIES]);

pub(super) const TAKE_TWO: PosedGame =
    on_a_row(Kind::TakeLeft, &[], &[TAKES_THE_MOST, GREEDY_OPPONENT, HELPFUL_OPPONENT]);

pub(super) const TAKE_THREE: PosedGame = on_a_row(
    Kind::TakeLeft,
    &[("max_take", "3")],
    &[GREEDY, TAKES_THE_MOST, BEST_STARTS_AT_ZERO, SMALL_INFINITY, AT_MOST_TWO, GREEDY_OPPONENT, HELPFUL_OPPONENT],
);

pub(super) const TAKE_ENDS: PosedGame = on_a_row(
    Kind::TakeEnds,
    &[],
    &[GREEDY, GREEDY_FROM_THE_RIGHT, PARITY, GREEDY_OPPONENT, HELPFUL_OPPONENT, BEST_STARTS_AT_ZERO],
);

pub(super) const TAKE_GROWING: PosedGame =
    on_a_row(Kind::TakeGrowing, &[], &[TAKES_THE_MOST, LIMIT_FALLS, LIMIT_NEVER_GROWS, HELPFUL_OPPONENT]);

pub(super) const TRIM_ENDS: PosedGame =
    on_a_row(Kind::TrimEnds, &[], &[GREEDY, GREEDY_FROM_THE_RIGHT, GREEDY_OPPONENT, SCORES_THE_REMOVED_STONE]);

pub(super) const MERGE_LEFT: PosedGame = on_a_row(Kind::MergeLeft, &[], &[GREEDY, TAKES_THE_MOST, BEST_STARTS_AT_ZERO]);

pub(super) const ANY_FROM_AN_END: PosedGame =
    on_a_row(Kind::HouseRules, &[("ends", "either")], &[GREEDY, ONE_AT_A_TIME, LEFT_END_ONLY, BEST_STARTS_AT_ZERO]);

pub(super) const UP_TO_TWICE_THE_LAST: PosedGame = on_a_row(
    Kind::HouseRules,
    &[("max_take", "2"), ("next_max", "2k")],
    &[TAKES_THE_MOST, LIMIT_NEVER_FALLS, LIMIT_NEVER_GROWS],
);

pub(super) const OWN_ENDS: PosedGame = on_a_row(
    Kind::HouseRules,
    &[("ends", "own"), ("max_take", "2"), ("next_min", "k"), ("next_max", "k+1")],
    &[GREEDY, TAKES_THE_MOST, BEST_STARTS_AT_ZERO],
);

pub(super) const AGAINST_GREED: PosedGame = on_a_row(
    Kind::HouseRules,
    &[("ends", "either"), ("max_take", "1"), ("greedy_second", "true")],
    &[GREEDY, NOBODY_IS_GREEDY, GREEDY_TIES_GO_RIGHT],
);

pub(super) const BOTH_GREEDY: PosedGame = on_a_row(
    Kind::HouseRules,
    &[("ends", "either"), ("max_take", "1"), ("greedy_first", "true"), ("greedy_second", "true")],
    &[NOBODY_IS_GREEDY, SORTS_THE_ROW],
);

pub(super) const RING_AGAINST_GREED: PosedGame = on_a_row(
    Kind::HouseRules,
    &[("ring", "true"), ("ends", "either"), ("max_take", "1"), ("greedy_second", "true")],
    &[GREEDY, RING_AS_A_ROW, GREEDY_OPENING],
);

pub(super) const MOST_FROM_A_PILE: PosedGame =
    PosedGame { kind: Kind::HouseRules, options: &[], takes: Some(Takes::Given), mistakes: &[TAKES_THE_MOST] };

pub(super) const fn last_move_wins(takes: Takes) -> PosedGame {
    let mistakes = &[TAKES_THE_MOST, LAST_MOVE_LOSES, ODD_PILES_WIN, ANY_COUNT_UP_TO_THE_LARGEST];
    PosedGame { kind: Kind::HouseRules, options: &[("scoring", "last-move")], takes: Some(takes), mistakes }
}
