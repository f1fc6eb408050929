//! The keys of a problem.

use super::*;
use crate::Ruleset;

#[test]
fn output_gets_the_result_and_the_inputs() {
    let keys = "output = function(result, n) return tostring(result) .. n end";
    let (script, budget) = (load(keys).unwrap(), &mut Budget::default());
    let outcome = script.game(script.example(), budget).unwrap().solve(budget).unwrap().outcome;
    let mut output =
        |script: &Arc<Script>| script.session().output(&outcome.scores, 1, script.example(), budget).unwrap();
    assert_eq!(output(&script), Answer::Text("{case = 1, scores = {2, 1}, value = 1, winner = first}3".into()));
    assert_eq!(output(&load("").unwrap()), Answer::Integer(1));
}

#[test]
fn a_session_keeps_the_files_tables_but_not_its_changes_to_the_inputs() {
    let keys = "inputs = { row('a', { 1, 9 }, { 1, 9 }) }, example = { { 5, 6 } },
                valid = function(a) table.remove(a) return true end,
                shortcut = function(a) total = (total or 0) + table.remove(a) return total end";
    let (script, budget) = (load(keys).unwrap(), &mut Budget::default());
    let mut session = script.session();
    for total in [6, 12] {
        session.check(script.example(), budget).unwrap();
        assert_eq!(session.shortcut(script.example(), budget), Ok(Some(Answer::Integer(total))));
    }
}

#[test]
fn game_names_a_built_in_game_with_its_options() {
    let keys = "moves = false, rules = false,
                game = function(n) return 'house_rules', { n, 1 }, { counts = { 1, 3 }, ring = true, max_take = n } end";
    let script = load(keys).unwrap();
    let options = [("counts", "1,3"), ("ring", "true"), ("max_take", "3")];
    let expected = Ruleset::new(Kind::HouseRules).with_options(&options).unwrap();
    assert_eq!(script.description().rules, expected.rules());
    let game = script.game(script.example(), &mut Budget::default()).unwrap();
    assert_eq!((game.ruleset(), game.values()), (&expected, vec![3, 1]));
    let alone = load("moves = false, game = function(n) return 'stone-game-v', { n } end").unwrap();
    assert_eq!(alone.description().player_count, 1);
}

#[test]
fn a_method_may_have_several_names() {
    assert_eq!(load("method = 'f'").unwrap().problem().method, ["f"]);
    assert_eq!(load("method = { 'f', 'g' }").unwrap().problem().method, ["f", "g"]);
}
