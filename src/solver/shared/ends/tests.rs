//! A valley against the table of all spans, under moves that no optimal line would make.

use proptest::prelude::*;

use super::heights::Heights;
use super::short::ShortTable;
use super::valley::Valley;
use crate::solver::{Budget, Reason};

fn prepare(stones: &[i64]) -> (Heights, Valley) {
    let budget = &mut Budget::default();
    let heights = Heights::new(stones.iter().copied(), stones.len(), budget).unwrap();
    (heights, Valley::new(stones.len(), budget).unwrap())
}

/// Ties, or long slopes, or the largest values that a row may have.
fn rows() -> impl Strategy<Value = Vec<i64>> {
    let of = |bound: i64| prop::collection::vec(-bound..=bound, 1..200);
    let slopes = prop::collection::vec((-3..=3i64, 1..30usize), 1..12).prop_map(|slopes| {
        let rises = slopes.into_iter().flat_map(|(rise, len)| std::iter::repeat_n(rise, len));
        let climb = |stone: &mut i64, rise| {
            *stone += rise;
            Some(*stone)
        };
        rises.scan(0, climb).collect()
    });
    prop_oneof![of(1), of(1_000), of(5_000_000_000_000_000), slopes]
}

/// How far an end moves in: mostly as in play, and sometimes far, or back.
fn shifts() -> impl Strategy<Value = isize> {
    prop_oneof![30 => 0..=1isize, 2 => 2..20isize, 1 => -40..0isize]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Each question moves both ends either way, and a small budget may interrupt it first.
    #[test]
    fn any_span_may_follow_any_other(
        stones in rows(),
        questions in prop::collection::vec((shifts(), shifts(), 0..600u64), 1..300),
    ) {
        let table = ShortTable::new(&stones, &mut Budget::default()).unwrap();
        let (heights, mut valley) = prepare(&stones);
        let mut span = 0..stones.len();
        for (left, right, steps) in questions {
            let end = span.end.saturating_add_signed(-right).min(stones.len());
            span = span.start.saturating_add_signed(left).min(end)..end;
            let net = valley.net(&heights, span.clone(), &mut Budget::new(steps, 0)).or_else(|error| {
                assert_eq!(error.reason(), Reason::WorkLimit);
                valley.net(&heights, span.clone(), &mut Budget::default())
            });
            prop_assert_eq!(net, Ok(table.net(span.clone())));
        }
    }
}

#[test]
fn dropping_every_stone_is_near_linear_in_any_order() {
    const LEN: i64 = 1 << 15;
    let families: [fn(i64) -> i64; 9] = [
        // Long slopes under a ripple, which fuse into deep blocks.
        |i| 4 * (i % 20_000 - 10_000).abs() + i % 2,
        |i| 512 * (i % 860) * (1 - i / 860 % 2 * 2) - 64 * (i % 16 - 8).abs() * (i % 2),
        |_| 7,
        |i| i,
        |i| (i - LEN / 2).abs(),
        |i| -(i - LEN / 2).abs(),
        |i| i % 181,
        |i| if i % 2 == 0 { i } else { -i },
        |i| i64::from((i + 1).trailing_zeros()),
    ];
    let takes_left: [fn(i64) -> bool; 5] =
        [|_| true, |_| false, |turn| turn % 2 == 0, |turn| turn % 7 < 3, |turn| turn.count_ones() % 2 == 0];
    for (family, stone) in families.into_iter().enumerate() {
        let (heights, mut valley) = prepare(&(0..LEN).map(stone).collect::<Vec<_>>());
        for (order, is_left) in takes_left.into_iter().enumerate() {
            let (mut span, budget) = (0..LEN as usize, &mut Budget::new(200 * LEN as u64, 0));
            for turn in 0..LEN {
                assert!(valley.net(&heights, span.clone(), budget).is_ok(), "family {family}, order {order}");
                span = if is_left(turn) { span.start + 1..span.end } else { span.start..span.end - 1 };
            }
        }
    }
}
