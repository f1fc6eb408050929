//! A summary's arithmetic must show why the obvious move fails.

use stonewise::{Budget, ExplainOptions, Game, Kind, Move, Side};

fn check(kind: Kind, values: &[i64], phrases: &[&str]) {
    check_game(&Game::new(kind, values.to_vec()).unwrap(), phrases);
}

fn check_game(game: &Game, phrases: &[&str]) {
    let summary = game.explain(&ExplainOptions::default(), &mut Budget::default()).unwrap().summary;
    for phrase in phrases {
        assert!(summary.contains(phrase), "{phrase:?} is not in {summary:?}");
    }
}

#[test]
fn the_greedy_cut_is_set_beside_the_best_one() {
    let phrases = ["final score is 39", "26, then 13, for 39", "greedy move", "29, then at best 5 + 2 + 1, for 37"];
    check(Kind::SplitRow, &[24, 1, 1, 1, 1, 1, 4, 13, 13], &phrases);
}

#[test]
fn a_lost_game_shows_the_answer_to_each_move() {
    let phrases = [
        "second player wins 4 to 3, a margin of 1",
        "Every move loses",
        "takes [4]",
        "3 - 4 = -1",
        "takes [2, 4]",
        "1 - 6 = -5",
    ];
    check(Kind::TakeLeft, &[1, 2, 4], &phrases);
}

#[test]
fn each_game_uses_its_own_verb() {
    check(Kind::TakeEnds, &[3, 9, 1, 2], &["take [2] from the right", "makes it a loss"]);
    check(Kind::TrimEnds, &[6, 2, 9], &["remove [", "removes ["]);
    check(Kind::MergeLeft, &[4, -6, 5], &["merge [4, -6, 5] into one"]);
}

#[test]
fn mid_game_arithmetic_reaches_the_final_margin() {
    let mut game = Game::new(Kind::TakeLeft, vec![9, 1, 1, 2, 3]).unwrap();
    game.play(Move::Take { count: 1, side: Side::Left }).unwrap();
    check_game(&game, &["a margin of 8", "Every move loses", "= 1, so 8 behind in all"]);
}
