//! The known mistakes.

use super::Imitation::*;
use super::{Mistake, Style};
use crate::problems::Totals;
use crate::{Kind, Side};

const LOOK_AHEAD: &str = "The move that looks best now can hand the opponent more later. Try every move, and judge \
                        each by the best that the opponent can do with what it leaves.";
const TRY_BOTH_PARTS: &str = "On a tie the player chooses, and equal sums can have different futures. Try both parts.";
const WIN_BY_A_LOSS: &str = "A pile is a win exactly when some allowed take leaves a pile that is a loss. Work upwards \
                           from 0.";
const EQUAL_TOTALS: &str = "Check what the problem wants when the totals are equal: > and >= differ only there.";

pub(crate) const GREEDY: Mistake = Mistake {
    name: "is greedy: it always makes the move that scores most at once",
    lesson: LOOK_AHEAD,
    imitation: Plays(Style::Greedy),
};

pub(crate) const GREEDY_FROM_THE_RIGHT: Mistake =
    Mistake { name: GREEDY.name, lesson: LOOK_AHEAD, imitation: Plays(Style::GreedyInReverse) };

pub(crate) const TAKES_THE_MOST: Mistake = Mistake {
    name: "is greedy: it always takes as many stones as it may",
    lesson: LOOK_AHEAD,
    imitation: Plays(Style::TakesTheMost),
};

pub(crate) const GREEDY_OPENING: Mistake = Mistake {
    name: "makes a greedy opening: it always starts with the largest piece",
    lesson: "Try every opening. The largest piece may have large neighbours, which the opponent then gets.",
    imitation: Plays(Style::GreedyOpening),
};

pub(crate) const GREEDY_OPPONENT: Mistake = Mistake {
    name: "expects the second player to be greedy",
    lesson: "The second player looks ahead too. Give both players the same search, each for their own lead.",
    imitation: Plays(Style::GreedyOpponent),
};

pub(crate) const HELPFUL_OPPONENT: Mistake = Mistake {
    name: "lets the second player help the first",
    lesson: "On the second player's turn, take the result that is worst for the first: a minimum, not a maximum.",
    imitation: Plays(Style::HelpfulOpponent),
};

pub(crate) const BEST_STARTS_AT_ZERO: Mistake = Mistake {
    name: "never lets a player's best result fall below 0",
    lesson: "A player must move even when every move loses. Start the maximum from the first move's result, not from \
             0.",
    imitation: Plays(Style::MayStopAt(0)),
};

pub(crate) const SMALL_INFINITY: Mistake = Mistake {
    name: "never lets a player's best result fall below -1000",
    lesson: "That bounds one stone, but a result adds up many. Start the maximum from the first move's result.",
    imitation: Plays(Style::MayStopAt(1_000)),
};

pub(crate) const LARGER_INFINITY: Mistake = Mistake {
    name: "never lets a player's best result fall below -10000",
    lesson: SMALL_INFINITY.lesson,
    imitation: Plays(Style::MayStopAt(10_000)),
};

pub(crate) const BEST_STARTS_AT_MINUS_ONE: Mistake = Mistake {
    name: "never lets a player's best result fall below -1",
    lesson: "A player can be further behind than that. Start the maximum from the first move's result.",
    imitation: Plays(Style::MayStopAt(1)),
};

pub(crate) const PARITY: Mistake = Mistake {
    name: "relies on parity: it takes all the stones at odd places, or all those at even places",
    lesson: "In a row of even length that is a way not to lose, but changing parity on the way can win more, and in \
             a row of odd length the first player cannot force it. Try both ends at every turn.",
    imitation: Computes(by_parity),
};

pub(crate) const MOST_EVEN_CUT: Mistake = Mistake {
    name: "is greedy: it always makes the most even cut",
    lesson: "A less even cut scores less now, but can keep a part that scores more later. Try every cut.",
    imitation: Plays(Style::LargestGains),
};

pub(crate) const CUTS_NEAR_THE_MIDDLE: Mistake = Mistake {
    name: "tries only the cuts next to the middle of the sum",
    lesson: "A longer part can be worth less than a shorter one inside it, so the best cut may be further out. Try \
             every cut, or keep a running maximum over all of them.",
    imitation: Plays(Style::LargestGainEachSide),
};

pub(crate) const TIED_CUTS_ONLY: Mistake = Mistake {
    name: "counts a cut only when its two sums tie",
    lesson: "A cut with unequal sums scores too. Update the best result after all three cases, and not inside the one \
             for a tie.",
    imitation: Plays(Style::TiedCutsOnly),
};

pub(crate) const KEEPS_THE_LARGER_PART: Mistake = Mistake {
    name: "keeps the part with the larger sum",
    lesson: "The part with the larger sum is thrown away. Score the smaller one, and go on in it.",
    imitation: Computes(keeping_the_larger_part),
};

pub(crate) const KEEPS_LEFT_ON_TIES: Mistake = Mistake {
    name: "always keeps the left part when the two sums tie",
    lesson: TRY_BOTH_PARTS,
    imitation: Plays(Style::KeepsOnTies(Side::Left)),
};

pub(crate) const KEEPS_RIGHT_ON_TIES: Mistake = Mistake {
    name: "always keeps the right part when the two sums tie",
    lesson: TRY_BOTH_PARTS,
    imitation: Plays(Style::KeepsOnTies(Side::Right)),
};

pub(crate) const AT_MOST_TWO: Mistake = Mistake {
    name: "never takes three stones",
    lesson: "A move takes one, two or three stones. Check the end of the loop over them.",
    imitation: Solves(Kind::TakeLeft, &[]),
};

pub(crate) const LIMIT_NEVER_GROWS: Mistake = Mistake {
    name: "forgets how the limit on a take grows",
    lesson: "The most that a move may take depends on earlier takes. It must be worked out after each move, and it \
             belongs in the key of the memo or the table.",
    imitation: Solves(Kind::TakeLeft, &[]),
};

pub(crate) const LIMIT_FALLS: Mistake = Mistake {
    name: "sets M to the last take",
    lesson: "M never falls: after a take of X it is max(M, X).",
    imitation: Solves(Kind::HouseRules, &[("max_take", "2"), ("next_max", "2k")]),
};

pub(crate) const LIMIT_NEVER_FALLS: Mistake = Mistake {
    name: "allows twice the largest take so far",
    lesson: "The limit is twice the last take, so it can fall again.",
    imitation: Solves(Kind::TakeGrowing, &[]),
};

pub(crate) const SCORES_THE_REMOVED_STONE: Mistake = Mistake {
    name: "scores the stone that is removed",
    lesson: "A move scores the sum of the stones that remain.",
    imitation: Solves(Kind::TakeEnds, &[]),
};

pub(crate) const ONE_AT_A_TIME: Mistake = Mistake {
    name: "takes only one stone a move",
    lesson: "A move takes any number of neighbouring stones from an end, even all of them.",
    imitation: Solves(Kind::TakeEnds, &[]),
};

pub(crate) const LEFT_END_ONLY: Mistake = Mistake {
    name: "takes only from the left",
    lesson: "A move may take from either end.",
    imitation: Solves(Kind::HouseRules, &[]),
};

pub(crate) const NOBODY_IS_GREEDY: Mistake = Mistake {
    name: "lets both players play their best",
    lesson: "In this problem a greedy player has no choice: they take the larger end, whatever follows.",
    imitation: Solves(Kind::TakeEnds, &[]),
};

pub(crate) const GREEDY_TIES_GO_RIGHT: Mistake = Mistake {
    name: "lets the greedy player take the right end when the ends tie",
    lesson: "On a tie the greedy player takes the left end.",
    imitation: Rearranges(<[i64]>::reverse),
};

pub(crate) const SORTS_THE_ROW: Mistake = Mistake {
    name: "deals out the stones from the largest down",
    lesson: "Only the two ends can be taken, so the order of the row matters.",
    imitation: Rearranges(<[i64]>::sort_unstable),
};

pub(crate) const RING_AS_A_ROW: Mistake = Mistake {
    name: "treats the ring as a row",
    lesson: "The first move may take any piece, and the last piece lies next to the first.",
    imitation: Solves(Kind::HouseRules, &[("ends", "either"), ("max_take", "1"), ("greedy_second", "true")]),
};

pub(crate) const LAST_MOVE_LOSES: Mistake = Mistake {
    name: "lets the last move lose",
    lesson: "Whoever cannot move loses, so an empty pile is a loss for the player to move.",
    imitation: AvoidsTheLastMove,
};

pub(crate) const ODD_PILES_WIN: Mistake = Mistake {
    name: "goes by the parity of the pile",
    lesson: WIN_BY_A_LOSS,
    imitation: Guesses(|pile, _| pile % 2 == 1),
};

pub(crate) const ANY_COUNT_UP_TO_THE_LARGEST: Mistake = Mistake {
    name: "loses just the multiples of the largest count plus one, as if every smaller count were allowed",
    lesson: WIN_BY_A_LOSS,
    imitation: Guesses(|pile, largest| pile % (largest + 1) != 0),
};

pub(crate) const DRAW_WINS: Mistake = Mistake {
    name: "counts a draw as a win for the first player",
    lesson: EQUAL_TOTALS,
    imitation: Computes(|_, [first, second]| [first + i64::from(first == second), second]),
};

pub(crate) const DRAW_LOSES: Mistake = Mistake {
    name: "counts a draw as a loss for the first player",
    lesson: EQUAL_TOTALS,
    imitation: Computes(|_, [first, second]| [first, second + i64::from(first == second)]),
};

pub(crate) const ALWAYS_FIRST: Mistake = Mistake {
    name: "says that the first player always wins",
    lesson: "The first player can lose this game, but the solution never finds that.",
    imitation: Computes(|_, _| [1, 0]),
};

pub(crate) const REPORTS_THE_TOTAL: Mistake = Mistake {
    name: "gives the first player's total",
    lesson: "The problem asks for the first player's total minus the second's.",
    imitation: Reports(|[first, _]| first),
};

pub(crate) const REPORTS_THE_LEAD: Mistake = Mistake {
    name: "gives the first player's lead over the second",
    lesson: "The problem asks for the first player's own total: (the sum of all that is taken + the lead) / 2.",
    imitation: Reports(|[first, second]| first.wrapping_sub(second)),
};

pub(crate) const THIRTY_TWO_BITS: Mistake = Mistake {
    name: "keeps its totals in 32 bits",
    lesson: "Totals pass 2^31 in this problem. Use 64-bit integers for every sum, table and result.",
    imitation: Computes(|_, totals| totals.map(|total| i64::from(total as i32))),
};

fn keeping_the_larger_part(stones: &[i64], _: Totals) -> Totals {
    let (len, sum) = (stones.len(), |start: usize, end: usize| stones[start..end].iter().sum::<i64>());
    let mut best = vec![vec![0i64; len + 1]; len + 1];
    for (start, end) in (0..len).rev().flat_map(|start| (start + 2..=len).map(move |end| (start, end))) {
        for cut in start + 1..end {
            let (left, right) = ((sum(start, cut), best[start][cut]), (sum(cut, end), best[cut][end]));
            let (gain, rest) = left.max(right);
            best[start][end] = best[start][end].max(gain.saturating_add(rest));
        }
    }
    [best[0][len], 0]
}

fn by_parity(stones: &[i64], _: Totals) -> Totals {
    let [even, odd] = [0, 1].map(|start| stones.iter().skip(start).step_by(2).sum::<i64>());
    [even.max(odd), even.min(odd)]
}
