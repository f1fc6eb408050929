//! What is particular to house rules: their mixes, options, errors and words.

use stonewise::{Budget, ExplainOptions, Game, Kind, Reason, ReviewOptions, Ruleset};

use crate::common::oracle::{Oracle, house::House};
use crate::common::rows::{Random, row};
use crate::every_game::check_every_method;

/// From "name=value name=value".
fn game(options: &str, values: &[i64]) -> Result<Game, stonewise::Error> {
    let mut options = options.split_whitespace().map(|option| option.split_once('=').unwrap_or((option, "true")));
    let ruleset =
        options.try_fold(Ruleset::new(Kind::HouseRules), |rules, (name, value)| rules.with_option(name, value));
    Game::with_rules(ruleset?, values.to_vec())
}

#[track_caller]
fn assert_has(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "{phrase:?} is not in {text:?}");
    }
}

#[test]
fn random_mixes_agree_with_brute_force_on_every_short_length() {
    let mut random = Random(8);
    for seed in 0..1_500 {
        let house = House::random(&mut random);
        for len in 0..8 {
            let values = row("signed", len, seed).iter().map(|value| value % 4).collect();
            check_every_method(&Oracle::with_house_rules(house.clone(), values), 4);
        }
    }
}

#[test]
fn extreme_limits_do_not_wrap() {
    let (most, least) = (i64::from(u32::MAX), i64::from(i32::MIN));
    for formula in [(most, -least - 1), (most, 1), (1 << 31, 0), (0, least), (most, least)] {
        for (next_min, next_max) in [(Some(formula), None), (None, Some(formula))] {
            let counts = vec![1, 2, u32::MAX as usize];
            let house = House { max_take: Some(most), counts, next_min, next_max, ..House::default() };
            check_every_method(&Oracle::with_house_rules(house, vec![3, 9, 1, 2, 8]), 10);
        }
    }
}

#[test]
fn a_bad_option_is_named() {
    for (options, name, phrase) in [
        ("min_take=0", "min_take", "1 or more"),
        ("max_take=0", "max_take", "1 or more"),
        ("min_take=3 max_take=2", "max_take", "use 3 or more"),
        ("counts=2,0", "counts", "1 or more"),
        ("counts=1,x", "counts", "such as 1,3,4"),
        ("ends=both", "ends", "left, either or own"),
        ("next_max=2k3", "next_max", "such as 2k"),
        ("next_min=k×2", "next_min", "such as 2k"),
        ("ring=yes", "ring", "true or false"),
    ] {
        let error = game(options, &[1]).unwrap_err();
        let path = format!("game.house_rules.rules.{name}");
        assert_eq!((error.reason(), error.field()), (Reason::InvalidOption, Some(&*path)));
        assert_has(&error.to_string(), &[phrase]);
    }
    assert_eq!(Ruleset::new(Kind::TakeEnds).with_option("ring", "true").unwrap_err().reason(), Reason::InvalidOption);
}

#[test]
fn an_illegal_move_is_told_what_is_legal() {
    for (options, mv, expected) in [
        ("counts=1,3,9", "2", "cannot take 2 stones; here a move takes 1 or 3 stones from the left"),
        ("ends=either", "1", "no side; here a move takes 1 to 4 stones from the left or the right"),
        ("ends=own max_take=2", "1R", "cannot take from the right; here a move takes 1 or 2 stones from the left"),
        ("ring max_take=1", "L", "opened first; here a move takes 1 stone out of the ring, from index 0 to 3 on"),
        ("ring max_take=1", "1@4", "the ring has no index 4"),
        ("max_take=1", "1@0", "the stones form no ring"),
        ("greedy_first max_take=2", "1", "this player is greedy, and is forced to take 2 stones from the left"),
    ] {
        assert_has(&game(options, &[3, 9, 1, 2]).unwrap().parse_move(mv).unwrap_err().to_string(), &[expected]);
    }
}

#[test]
fn what_has_no_alternative_may_be_left_out() {
    for (options, short, whole) in [
        ("ends=either counts=3,9", "R", "3R"),
        ("ends=either", "4", "4L"),
        ("ends=either", "4R", "4L"),
        ("ends=either max_take=2 greedy_first", "L", "2L"),
        ("ring max_take=1", "@2", "1@2"),
        ("ring", "4@3", "4@0"),
    ] {
        let game = game(options, &[3, 9, 1, 2]).unwrap();
        assert_eq!(game.ruleset().write_move(game.parse_move(short).unwrap()), whole);
    }
}

#[test]
fn the_words_fit_the_rules() {
    let summary = |game: &Game| game.explain(&ExplainOptions::default(), &mut Budget::default()).unwrap().summary;
    let mut nim = game("counts=1,3,4 scoring=last-move", &[1; 8]).unwrap();
    assert_has(&nim.ruleset().rules(), &["1, 3 or 4 stones from the left", "last move wins"]);
    assert_has(&nim.ruleset().recurrence(), &["winning", "losing"]);
    assert_has(&summary(&nim), &["first player wins.", "a winning position", "leaving 7: that is a losing position"]);
    let review =
        nim.review(&[nim.parse_move("4").unwrap()], &ReviewOptions::default(), &mut Budget::default()).unwrap();
    assert_has(&review.rounds[0].comment, &["Turns a winning position into a losing one"]);
    let last = [(); 2].map(|()| nim.play(nim.parse_move("4").unwrap()).unwrap());
    assert_has(&nim.narrate(&last[1]), &["wins by making the last move"]);
    assert!(![summary(&nim), nim.narrate(&last[0])].iter().any(|text| text.contains("score")));

    let cake = game("ring ends=either max_take=1 greedy_second", &[2, 8, 1, 10, 9]).unwrap();
    assert_has(&cake.ruleset().rules(), &["form a ring", "second player is greedy"]);
    assert_has(&summary(&cake), &["out of the ring", "the second player is forced to take"]);
    let doubling = game("max_take=2 next_max=2k", &[]).unwrap();
    assert_has(
        &doubling.ruleset().rules(),
        &["first move takes 1 or 2", "After a take of k, the next move takes 1 to 2k"],
    );
}

#[test]
fn narrations_and_comments_stay_within_250_bytes() {
    let mut random = Random(9);
    for _ in 0..2_000 {
        let (len, digits) = [(2, 17), (3, 16), (4, 8), (6, 4), (12, 1)][random.below(5)];
        let values = (0..len).map(|_| -(10i64.pow(digits) + random.next() % 10i64.pow(digits))).collect();
        let mut oracle = Oracle::with_house_rules(House::random(&mut random), values);
        while let Some(worst) = oracle.ranked().last() {
            oracle = oracle.after(worst);
        }
        let game = oracle.opening().game();
        for judged in game.review(&oracle.moves, &ReviewOptions::default(), &mut Budget::default()).unwrap().rounds {
            assert!(judged.comment.len().max(game.narrate(&judged.round).len()) <= 250, "{judged:?}");
        }
    }
}

#[test]
fn a_table_too_large_for_a_reply_is_refused() {
    let mut options = ExplainOptions::default();
    options.include_table = true;
    let game = game("ring ends=own next_max=k", &row("signed", 100, 1)).unwrap();
    assert_eq!(game.explain(&options, &mut Budget::default()).unwrap_err().reason(), Reason::ReplyTooLarge);
}
