//! The search on rows that the solver would give to the table, or would not trouble to round.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::SplitRow;
use super::bounds::Sizes;
use super::cells::{Region, Sums};
use super::pruning::Asked;
use super::rounding::Rounding;
use super::runs::Runs;
use super::search::{Findings, Search};
use super::table::SpanTable;
use crate::solver::{Board, Budget, Kind, Row, Solver};

fn row(values: &[i64]) -> Row {
    Row::new(Kind::SplitRow, values.to_vec()).unwrap()
}

/// The search rounds the row from the start, if that can be done.
fn with_search(row: &Row, work: impl FnOnce(&mut Search)) {
    let budget = &mut Budget::default();
    let runs = row.has_negative().then(|| Runs::new(row.prefix(), budget).unwrap());
    let mut rounded = Rounding::new(row, budget).unwrap().map(|rounding| (rounding, Findings::default()));
    let (prefix, bits) = rounded.as_ref().map_or((row.prefix(), 0), |(it, _)| (&it.prefix, it.fraction_bits));
    let aligned =
        (rounded.is_some() || row.len() % 2 == 1).then(|| super::alignment::marks(prefix, bits, budget).unwrap());
    work(&mut Search {
        sums: Sums {
            prefix: row.prefix(),
            fraction_bits: 0,
            marks: aligned.as_deref().unwrap_or(row.prefix()),
            runs: runs.as_ref(),
        },
        sizes: Sizes::of(row),
        tolerance: None,
        findings: &mut Findings::default(),
        rounded: rounded.as_mut(),
        budget,
        pause_at: u64::MAX,
        depth: 0,
    });
}

/// One search answers for all the boards, in their order.
fn assert_search_matches_table(values: &[i64], boards: &[(Board, usize)]) {
    let (row, budget) = (row(values), &mut Budget::default());
    let (rules, mut table) =
        (SplitRow { row: row.clone() }, SpanTable::new(&row, Board::over(0..row.len()), budget).unwrap());
    if row.len() <= 40 {
        // The one that the brute force checks.
        assert_eq!(table, SpanTable::of_few_stones(&row, Board::over(0..row.len()), budget).unwrap(), "{values:?}");
    }
    with_search(&row, |search| {
        for &(board, limit) in boards.iter().filter(|(board, _)| board.len() > 1) {
            let (found, expected) =
                (search.rank(&row, board, limit).unwrap(), table.rank(&rules, board, limit, budget).unwrap());
            assert_eq!(search.best(&row, board).unwrap(), expected.best[0], "{board:?} of {values:?}");
            let [found, expected] = [found, expected].map(|it| (it.best, it.greedy, it.legal_count, it.optimal_count));
            assert_eq!(found, expected, "{board:?} of {values:?}");
        }
    });
}

#[test]
fn the_example_is_what_the_search_does() {
    with_search(&row(&[11, 4, 1, 2, 3, 4]), |search| {
        let (mut cuts, mut best, mut tried) = (search.outward_cuts(Region::only(0..6)), 0, Vec::new());
        while let Some((cut, kept)) = search.next_promising(&mut cuts, &mut Asked::default(), best, &mut 0).unwrap() {
            let floor = best - cut.gain;
            let result = search.value(kept, floor).unwrap();
            tried.push((kept.start.first..kept.end.last, [cut.gain, cut.at_most, best, floor, result]));
            best = best.max(cut.gain + result);
        }
        assert_eq!(tried, [(0..1, [11, 21, 0, -11, 0]), (2..6, [10, 19, 11, 1, 4]), (3..6, [9, 17, 14, 5, 4])]);
        assert_eq!(best, 14);
    });
}

#[test]
fn every_short_row_is_ranked_as_by_the_table() {
    for stones in [[-3, -1, 0, 1, 2], [-900, -1, 0, 2, 500], [0, 1, 2, 3, 40]] {
        for len in 2..=6 {
            for number in 0..5usize.pow(len) {
                let values: Vec<_> = (0..len).map(|place| stones[number / 5usize.pow(place) % 5]).collect();
                assert_search_matches_table(&values, &[(Board::over(0..values.len()), 1 + number % 12)]);
            }
        }
    }
}

/// A motif of stones at several scales, repeated under noise, with some stones negated.
fn rows() -> impl Strategy<Value = Vec<i64>> {
    let stone = prop_oneof![3 => 0..1i64, 6 => 1..4i64, 2 => 1..100i64, 1 => 1..100_000i64];
    let motif = prop_oneof![prop::collection::vec(stone.clone(), 1..10), prop::collection::vec(stone, 1..200)];
    let unit_and_noise =
        prop::sample::select(vec![(1, 1), (1, 1), (20, 3), (1_000, 3), (1_000, 100), (30_000_000_000, 1_000)]);
    let negated_percent = prop::sample::select(vec![0, 0, 1, 1, 3, 10, 50, 97, 100]);
    let draws = prop::collection::vec((0..1_000i64, 0..100), 2..200);
    (motif, unit_and_noise, negated_percent, draws).prop_map(|(motif, (unit, noise), negated_percent, draws)| {
        let stone = |(size, (draw, percentile)): (&i64, (i64, i32))| {
            (size * unit + size.signum() * draw % noise) * if percentile < negated_percent { -1 } else { 1 }
        };
        motif.iter().cycle().zip(draws).map(stone).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("STONEWISE_SEARCH_ROWS").map_or(1_000, |rows| rows.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_board_is_ranked_as_by_the_table(
        values in rows(),
        spans in prop::collection::vec((0..200usize, 0..200usize, prop_oneof![4 => 1..12usize, 1 => 1..300usize]), 4),
    ) {
        let board = |(a, b, limit): (usize, usize, usize)| {
            let [a, b] = [a, b].map(|cut| cut % (values.len() + 1));
            (Board::over(a.min(b)..a.max(b)), limit)
        };
        let mut boards: Vec<_> = spans.into_iter().map(board).collect();
        boards.insert(2, (Board::over(0..values.len()), 3));
        assert_search_matches_table(&values, &boards);
    }
}
