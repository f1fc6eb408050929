//! ListGames: what this server offers.

use std::sync::{Arc, LazyLock};

use crate::problems::{Problem, catalogue, released};
use crate::proto;
use crate::service::{Call, convert};
use crate::solver::{Budget, Kind, Result};

/// Describing the problems loads every file, so it is done once.
static PROBLEMS: LazyLock<(Vec<proto::ProblemInfo>, Vec<proto::ScriptInfo>)> = LazyLock::new(problems);

pub(crate) fn list_games(
    _: proto::ListGamesRequest,
    call: &Arc<Call>,
    _: &mut Budget,
) -> Result<proto::ListGamesResponse> {
    let service = call.service();
    let (limits, (problems, scripts)) = (service.limits(), &*PROBLEMS);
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
    Ok(proto::ListGamesResponse {
        games: Kind::ALL.iter().map(describe).collect(),
        problems: problems.clone(),
        scripts: service.scripts().listed().into_iter().chain(scripts.iter().cloned()).collect(),
        version: env!("CARGO_PKG_VERSION").into(),
    })
}

/// Those that a built-in game answers, with the released ones first, and those that have rules of their own.
fn problems() -> (Vec<proto::ProblemInfo>, Vec<proto::ScriptInfo>) {
    let later = catalogue::names().filter(|name| !released::is_released(name));
    let (mut answered, mut with_own_rules) = (Vec::new(), Vec::new());
    for problem in released::NAMES.into_iter().chain(later).filter_map(catalogue::problem) {
        match problem_info(&problem) {
            Some(info) => answered.push(info),
            None => with_own_rules.push((&problem).into()),
        }
    }
    (answered, with_own_rules)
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
        example_input: problem.write_for_people(&problem.example()),
    })
}
