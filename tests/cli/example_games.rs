//! The example files give what the built-in solvers do, tie order included.

use stonewise::{Budget, ExplainOptions, Game, GameFile, Kind};

use crate::common::rows::Random;

/// Each move in tie order, then each as it is ranked, and then the best line.
fn explained(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let explanation = game.explain(&ExplainOptions::default(), &mut Budget::default()).unwrap();
    let name = |mv| game.write_move(mv);
    let legal: Vec<_> = game.legal_moves().unwrap().map(name).collect();
    let ranked: Vec<_> = explanation.moves.iter().map(|each| (name(each.mv), each.gain, each.regret)).collect();
    let line: Vec<_> = explanation.line.iter().map(|round| (name(round.mv), round.gain)).collect();
    (legal, ranked, line, explanation.outcome)
}

fn assert_agrees(file: &str, kind: Kind) {
    let file = GameFile::read(format!("{}/examples/games/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let every_short_row = (0..=5).flat_map(|length| {
        (0..3_i64.pow(length)).map(move |code| (0..length).map(|place| code / 3_i64.pow(place) % 3 - 1).collect())
    });
    let mut random = Random(1);
    let longer_rows = (6..20).flat_map(|length| [2, 5, 1_000].map(|values| (length, values)));
    let longer_rows = longer_rows.map(|(length, values)| (0..length).map(|_| random.below(values) as i64).collect());
    for row in every_short_row.chain(longer_rows).chain(file.example()) {
        let stated = file.game(vec![row.clone()], &mut Budget::default()).unwrap();
        assert_eq!(explained(&stated), explained(&Game::new(kind, row.clone()).unwrap()), "{row:?}");
    }
}

#[test]
fn stone_game_v() {
    assert_agrees("split-the-row.lua", Kind::SplitRow);
}

#[test]
fn coins_in_a_line_ii() {
    assert_agrees("one-or-two.lua", Kind::TakeLeft);
}
