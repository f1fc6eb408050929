use super::*;

fn problem(name: &str) -> &'static Problem {
    ALL.iter().find(|problem| problem.name == name).unwrap()
}

fn judge(name: &str, input: &str) -> Vec<String> {
    let (_, cases) = problem(name).read(input).unwrap();
    problem(name).answers(&cases).collect::<Result<_>>().unwrap()
}

#[test]
fn every_example_is_within_its_limits_and_has_a_game() {
    for problem in ALL {
        let counts = if problem.ruleset().is_some() { vec![] } else { vec![1, 3, 4] };
        let case = Case { values: problem.example.to_vec(), counts };
        assert!(problem.allows(&case), "{}", problem.name);
        assert!(problem.answers(&[case]).all(|answer| answer.is_ok()), "{}", problem.name);
    }
}

#[test]
fn every_trial_is_within_the_limits_and_reads_back() {
    for problem in ALL {
        let inputs: Vec<_> = Stage::ALL.iter().flat_map(|stage| stage.inputs(problem, 1, 1)).collect();
        assert!((10..=60).contains(&inputs.len()), "{} has {} inputs", problem.name, inputs.len());
        for cases in &inputs {
            assert!((1..=problem.input.max_cases()).contains(&cases.len()), "{}", problem.name);
            assert!(cases.iter().all(|case| problem.allows(case)), "{}", problem.name);
            assert_eq!(&problem.read(&problem.write(cases)).unwrap().1, cases);
        }
        let sizes = || inputs.iter().flatten().map(|case| problem.size_of(case));
        assert_eq!(sizes().min().unwrap()..=sizes().max().unwrap(), problem.sizes(), "{}", problem.name);
    }
}

#[test]
fn the_traps_catch_each_mistake_in_some_problem() {
    let mut caught = std::collections::BTreeMap::new();
    for problem in ALL {
        let traps = Stage::Mistakes.inputs(problem, 0, 1).concat();
        for mistake in problem.mistakes() {
            let shows = |case: &Case| {
                let right = problem.answers(std::slice::from_ref(case)).next().unwrap().unwrap();
                mistake.answer(problem, case, 1).is_some_and(|wrong| wrong != right)
            };
            *caught.entry(mistake.name).or_insert(false) |= traps.iter().any(shows);
        }
    }
    let missed: Vec<_> = caught.into_iter().filter(|&(_, is_caught)| !is_caught).collect();
    assert_eq!(missed, []);
}

#[test]
fn a_period_gives_what_a_whole_table_does() {
    let problem = problem("spoj-mcoins");
    for (second, third) in (2..10).flat_map(|third| (2..third).map(move |second| (second, third))) {
        let counts = [1, second, third];
        let mut table = vec![false; 5_001];
        for pile in 1..table.len() {
            table[pile] = counts.iter().any(|&count| count <= pile && !table[pile - count]);
        }
        let wins = piles::Wins::up_to(i64::MAX, problem, &counts.map(|count| count as i64)).unwrap();
        assert!((0..).zip(table).all(|(pile, expected)| wins.at(pile) == expected), "{counts:?}");
    }
}

#[test]
fn piles_are_answered_at_and_past_their_limits() {
    assert_eq!(
        judge("leetcode-292", "2147483647\n2147483644\n0\n9223372036854775807"),
        ["true", "false", "false", "true"]
    );
    assert_eq!(judge("lintcode-394", "5\n3000000000\n6"), ["true", "false", "false"]);
    // No count fits, or there is none: neither means that any take is allowed.
    assert_eq!(judge("atcoder-dp-k", "1 5\n99999999999"), ["Second"]);
    assert_eq!(judge("atcoder-dp-k", "0 5"), ["Second"]);
    // A count beyond the piles in which a period is sought still counts.
    assert_eq!(judge("atcoder-dp-k", "2 5000\n1 5000"), ["First"]);
}

#[test]
fn a_broken_input_names_its_line() {
    for (name, input, line, message) in [
        ("cses-1097", "", 1, "empty"),
        ("cses-1097", "3\n\n1 2\n\n", 3, "ends after 2 of 3 values"),
        ("cses-1097", "1\r\n1\r\n2", 3, "\"2\" follows the end"),
        ("cses-1097", "2\r1\r1.0", 3, "\"1.0\" is not an integer"),
        ("cses-1097", "-1", 1, "-1 is no length"),
        ("uva-10891", "1\n5\n", 2, "closing 0"),
        ("gfg-optimal-strategy", "2\n2\n1 2\n", 3, "ends before a length"),
        ("cses-1729", "5 2\n1 0", 2, "0 is no count"),
        ("leetcode-486", "[1]\n\n[1,,2]", 3, "a value is missing"),
        ("leetcode-486", "[1] [2]", 1, "not an integer"),
        ("leetcode-486", "7", 1, "not a list"),
        ("leetcode-292", "4 5", 1, "not an integer"),
    ] {
        let error = problem(name).read(input).unwrap_err();
        assert!(error.line == line && error.message.contains(message) && !error.is_too_large, "{input:?}: {error:?}");
    }
}
