//! The mistakes that the solvers of each built-in game are known to make.

use super::Mistake;
use super::known::*;
use crate::{Kind, Ruleset};

type Options = &'static [(&'static str, &'static str)];

const BY_GAME: &[(Kind, Options, &[Mistake])] = &[
    (
        Kind::SplitRow,
        &[],
        &[
            MOST_EVEN_CUT,
            CUTS_NEAR_THE_MIDDLE,
            KEEPS_LEFT_ON_TIES,
            KEEPS_RIGHT_ON_TIES,
            TIED_CUTS_ONLY,
            KEEPS_THE_LARGER_PART,
        ],
    ),
    (Kind::TakeLeft, &[], &[TAKES_THE_MOST, GREEDY_OPPONENT, HELPFUL_OPPONENT]),
    (
        Kind::TakeLeft,
        &[("max_take", "3")],
        &[
            GREEDY,
            TAKES_THE_MOST,
            BEST_STARTS_AT_ZERO,
            BEST_STARTS_AT_MINUS_ONE,
            SMALL_INFINITY,
            LARGER_INFINITY,
            AT_MOST_TWO,
            GREEDY_OPPONENT,
            HELPFUL_OPPONENT,
        ],
    ),
    (
        Kind::TakeEnds,
        &[],
        &[GREEDY, GREEDY_FROM_THE_RIGHT, PARITY, GREEDY_OPPONENT, HELPFUL_OPPONENT, BEST_STARTS_AT_ZERO],
    ),
    (Kind::TakeGrowing, &[], &[TAKES_THE_MOST, LIMIT_FALLS, LIMIT_NEVER_GROWS, HELPFUL_OPPONENT]),
    (Kind::TrimEnds, &[], &[GREEDY, GREEDY_FROM_THE_RIGHT, GREEDY_OPPONENT, SCORES_THE_REMOVED_STONE]),
    (Kind::MergeLeft, &[], &[GREEDY, TAKES_THE_MOST, BEST_STARTS_AT_ZERO]),
    (Kind::HouseRules, &[("ends", "either")], &[GREEDY, ONE_AT_A_TIME, LEFT_END_ONLY, BEST_STARTS_AT_ZERO]),
    (
        Kind::HouseRules,
        &[("max_take", "2"), ("next_max", "2k")],
        &[TAKES_THE_MOST, LIMIT_NEVER_FALLS, LIMIT_NEVER_GROWS],
    ),
    (
        Kind::HouseRules,
        &[("ends", "own"), ("max_take", "2"), ("next_min", "k"), ("next_max", "k+1")],
        &[GREEDY, TAKES_THE_MOST, BEST_STARTS_AT_ZERO],
    ),
    (
        Kind::HouseRules,
        &[("ends", "either"), ("max_take", "1"), ("greedy_second", "true")],
        &[GREEDY, NOBODY_IS_GREEDY, GREEDY_TIES_GO_RIGHT],
    ),
    (
        Kind::HouseRules,
        &[("ends", "either"), ("max_take", "1"), ("greedy_first", "true"), ("greedy_second", "true")],
        &[NOBODY_IS_GREEDY, SORTS_THE_ROW],
    ),
    (
        Kind::HouseRules,
        &[("ring", "true"), ("ends", "either"), ("max_take", "1"), ("greedy_second", "true")],
        &[GREEDY, RING_AS_A_ROW, GREEDY_OPENING],
    ),
];

pub(super) const ON_ANY_ROW: &[Mistake] = &[TAKES_THE_MOST, GREEDY];

pub(super) const ON_A_PILE: &[Mistake] = &[TAKES_THE_MOST, LAST_MOVE_LOSES, ODD_PILES_WIN, ANY_COUNT_UP_TO_THE_LARGEST];

/// For a game on a row, whose rules are the same in every input.
pub(super) fn with_fixed_rules(ruleset: &Ruleset) -> &'static [Mistake] {
    let is_it = |kind, options| Ruleset::new(kind).with_options(options).is_ok_and(|known| known == *ruleset);
    BY_GAME.iter().find(|&&(kind, options, _)| is_it(kind, options)).map_or(ON_ANY_ROW, |&(.., mistakes)| mistakes)
}
