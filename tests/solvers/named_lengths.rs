//! A refusal of house rules names a length that is answered.

use stonewise::{Budget, Error, ExplainOptions, Game, Ruleset};

use crate::common::oracle::house::House;
use crate::common::rows::{Random, row};

fn named_length(error: &Error) -> Option<usize> {
    error.to_string().split_once("a row of about ")?.1.split_once(' ')?.0.parse().ok()
}

fn explain(ruleset: &Ruleset, values: &[i64], (steps, bytes): (u64, u64)) -> Result<(), Error> {
    let game = Game::with_rules(ruleset.clone(), values.to_vec())?;
    game.explain(&ExplainOptions::default(), &mut Budget::new(steps, bytes))?;
    game.solve(&mut Budget::new(steps, bytes)).map(drop)
}

#[test]
fn the_named_length_is_answered_and_is_near_the_longest() {
    const LEN: usize = 30_000;
    const LIMITS: [(u64, u64); 4] =
        [(100_000, 1 << 30), (1_000_000, 1 << 30), (1_000_000, 1 << 16), (3_000_000, 1 << 18)];
    let rule_sets = std::env::var("STONEWISE_RULE_SETS").map_or(300, |count| count.parse().unwrap());
    let rows =
        ["signed", "uniform", "all-negative", "equal", "mostly-zeros"].map(|family| (family, row(family, LEN, 1)));
    let (mut named, mut far_too_short, mut refused) = (0, 0, Vec::new());
    for seed in 0..rule_sets {
        let random = &mut Random(seed);
        let (house, limits) = (House::random_and_wide(random), LIMITS[random.below(LIMITS.len())]);
        let (ruleset, (family, values)) = (house.ruleset(), &rows[random.below(rows.len())]);
        let Some(len) = explain(&ruleset, values, limits).err().as_ref().and_then(named_length) else { continue };
        named += 1;
        if let Err(error) = explain(&ruleset, &values[..len], limits) {
            refused.push(format!("seed {seed}, {len} {family} stones, {limits:?}, {:.200}: {error}", house.json()));
        }
        far_too_short += u64::from(explain(&ruleset, &values[..LEN.min(3 * len)], limits).is_ok());
    }
    assert!(refused.is_empty(), "{} of {named} are refused:\n{}", refused.len(), refused.join("\n"));
    assert!(named > rule_sets / 2 && far_too_short < named / 5, "{far_too_short} of {named} are far too short");
}
