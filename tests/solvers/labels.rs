//! Labels for many rows at once, against the general solver on each row.

use stonewise::binding::{Interrupter, Labeller, Labels};
use stonewise::{Budget, Error, ExplainOptions, Game, Generator, Kind, Move, Reason, Ruleset};

type Label = (i64, Vec<(Move, i64)>);

fn rulesets() -> Vec<Ruleset> {
    let with = |kind, options: &[(&str, &str)]| {
        options.iter().fold(Ruleset::new(kind), |ruleset, (name, value)| ruleset.with_option(name, value).unwrap())
    };
    let mut all: Vec<_> = Kind::ALL.iter().filter(|&&kind| kind != Kind::Piles).map(|&kind| kind.into()).collect();
    all.extend(["1", "3", "40"].map(|max_take| with(Kind::TakeLeft, &[("max_take", max_take)])));
    all.push(with(Kind::HouseRules, &[("ring", "true"), ("ends", "either"), ("max_take", "2")]));
    all.push(with(Kind::HouseRules, &[("greedy_first", "true"), ("ends", "either"), ("max_take", "2")]));
    all.push(with(Kind::HouseRules, &[("scoring", "last-move"), ("counts", "3,4")]));
    all
}

fn random_rows(count: u64, length: usize, least: i64, most: i64) -> Vec<Vec<i64>> {
    let row = |index| Generator::new(Kind::TakeLeft, length, least..=most).puzzle(index, &mut Budget::default());
    (0..count).map(|index| if length == 0 { Vec::new() } else { row(index).unwrap().game.values() }).collect()
}

fn label(ruleset: &Ruleset, rows: &[Vec<i64>], budget: &mut Budget) -> Result<Vec<Label>, Error> {
    let all = rows.concat();
    let labeller = Labeller::new(ruleset.clone(), rows[0].len(), all.iter().copied().max().unwrap_or(0))?;
    let (moves, cells) = (labeller.moves(), rows.len() * labeller.moves().len());
    let (mut values, mut move_values, mut is_illegal) = (vec![77; rows.len()], vec![77; cells], vec![false; cells]);
    let labels = Labels { values: &mut values, move_values: &mut move_values, is_illegal: &mut is_illegal };
    labeller.label(&all, 100, labels, budget)?;
    let legal = |index: usize| {
        let line = moves.iter().zip(index * moves.len()..).filter(|&(_, cell)| !is_illegal[cell]);
        line.map(|(&mv, cell)| (mv, move_values[cell])).collect()
    };
    Ok(values.iter().enumerate().map(|(index, &value)| (value, legal(index))).collect())
}

fn explained(ruleset: &Ruleset, row: &[i64]) -> Label {
    let mut options = ExplainOptions::default();
    (options.max_moves, options.max_rounds, options.omit_text) = (10_000, 0, true);
    let game = Game::with_rules(ruleset.clone(), row.to_vec()).unwrap();
    let explanation = game.explain(&options, &mut Budget::default()).unwrap();
    let mut moves: Vec<_> = explanation.moves.iter().map(|each| (each.mv, each.value)).collect();
    moves.sort();
    (explanation.outcome.value, moves)
}

#[track_caller]
fn assert_agrees(ruleset: &Ruleset, rows: &[Vec<i64>]) {
    for (row, label) in rows.iter().zip(label(ruleset, rows, &mut Budget::default()).unwrap()) {
        assert_eq!(label, explained(ruleset, row), "{ruleset:?} on {row:?}");
    }
}

#[test]
fn labels_agree_with_explain_on_either_side_of_every_limit() {
    const LANE_LIMIT: i64 = 1 << 48;
    let ranges =
        [(0, 1), (-3, 9), (LANE_LIMIT - 2, LANE_LIMIT - 1), (-LANE_LIMIT, -LANE_LIMIT + 1), (0, 2 * LANE_LIMIT)];
    for length in (0..=11).chain([31, 32, 33]) {
        for (least, most) in ranges {
            // Two whole groups of lanes, and part of a third.
            let rows = random_rows(19, length, least, most);
            rulesets().iter().for_each(|ruleset| assert_agrees(ruleset, &rows));
        }
    }
}

#[test]
fn piles_have_a_column_for_each_count_and_pile() {
    let misere = Ruleset::new(Kind::Piles).with_option("misere", "true").unwrap();
    let counts = Ruleset::new(Kind::Piles).with_option("counts", "2,5").unwrap();
    for ruleset in [Kind::Piles.into(), misere, counts] {
        (0..4).for_each(|length| assert_agrees(&ruleset, &random_rows(60, length, 0, 6)));
    }
}

#[test]
fn a_row_whose_sum_would_wrap_is_refused_by_its_index() {
    for stones in [[i64::MAX, i64::MAX, 2], [i64::MIN, 0, 0], [400_000_000_000_000_000; 3]] {
        let mut rows = random_rows(20, 3, 1, 9);
        rows[11] = stones.to_vec();
        for ruleset in rulesets() {
            let error = label(&ruleset, &rows, &mut Budget::default()).unwrap_err();
            assert_eq!((error.reason(), error.field()), (Reason::ValuesTooLarge, Some("rows[111]")));
        }
    }
}

#[test]
fn each_row_has_the_whole_budget_and_any_can_be_stopped() {
    let rows = random_rows(1_000, 10, 1, 9);
    for ruleset in [Kind::SplitRow.into(), Kind::TakeGrowing.into()] {
        label(&ruleset, &rows, &mut Budget::new(20_000, 1 << 20)).unwrap();
        assert_eq!(label(&ruleset, &rows, &mut Budget::new(5, 1 << 20)).unwrap_err().reason(), Reason::WorkLimit);
        let polls = std::sync::atomic::AtomicU32::new(0);
        let at_second_poll = Interrupter::new(move || polls.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 0);
        let stopped = label(&ruleset, &rows, &mut at_second_poll.budget(u64::MAX, 1 << 20));
        assert_eq!(stopped.unwrap_err().reason(), Reason::Cancelled);
    }
}
