//! ListGames: what this server offers.

use std::sync::LazyLock;

use crate::problems::{Problem, catalogue, released};
use crate::proto;
use crate::service::{Limits, convert};
use crate::solver::{Budget, Kind};

/// Describing the problems loads every file, so it is done once.
static PROBLEMS: LazyLock<Vec<proto::ProblemInfo>> = LazyLock::new(problems);

pub(crate) fn list_games(limits: &Limits) -> proto::ListGamesResponse {
    let describe = |&kind: &Kind| {
        let about = kind.about();
        let [max_length, max_long_length] =
            [about.max_len, kind.max_long_len()].map(|length| length.min(limits.max_values) as u32);
        let long_rows = about.long_rows.filter(|_| max_long_length > max_length).unwrap_or_default().into();
        proto::GameInfo {
            kind: about.name.into(),
            title: about.title.into(),
            rules: about.rules.into(),
            aliases: kind.aliases().map(Into::into).collect(),
            player_count: about.players as u32,
            example: Some(convert::game_message(&kind.into(), about.example.to_vec())),
            limits: Some(proto::GameLimits { max_length, max_long_length, long_rows }),
            variants: kind.aliases().filter_map(convert::variant).collect(),
            options: about.options.iter().map(Into::into).collect(),
        }
    };
    proto::ListGamesResponse {
        games: Kind::ALL.iter().map(describe).collect(),
        problems: PROBLEMS.clone(),
        scripts: Vec::new(),
        version: env!("CARGO_PKG_VERSION").into(),
    }
}

/// The released problems in their released order, and then the later ones that a built-in game answers.
fn problems() -> Vec<proto::ProblemInfo> {
    let later = catalogue::names().filter(|name| !released::is_released(name));
    let problems = released::NAMES.into_iter().chain(later).filter_map(catalogue::problem);
    problems.filter_map(|problem| problem_info(&problem)).collect()
}

/// `None` if it has rules of its own.
fn problem_info(problem: &Problem) -> Option<proto::ProblemInfo> {
    let mut kind = problem.ruleset()?.kind();
    let mut options = problem.options(&problem.example()).ok()?;
    let mut example = problem.game(&problem.example(), &mut Budget::default()).ok()?.values();
    if kind == Kind::Piles && released::is_released(problem.name()) {
        (kind, options, example) = (Kind::HouseRules, released::house_options(options), vec![1; example[0] as usize]);
    }
    Some(proto::ProblemInfo {
        name: problem.name().into(),
        title: problem.title().into(),
        kind: kind.name().into(),
        options: options.into_iter().map(|(name, value)| proto::GameOption { name, value }).collect(),
        example,
        answer: problem.answer_in_words(),
    })
}
