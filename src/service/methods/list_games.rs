//! ListGames: what this server offers.

use crate::problems::{self, Problem};
use crate::proto;
use crate::service::{Limits, convert};
use crate::solver::Kind;

/// For the problems whose input says how many stones a move may take.
const EXAMPLE_COUNTS: &[i64] = &[1, 3, 4];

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
        problems: problems::ALL.iter().map(problem_info).collect(),
        scripts: Vec::new(),
        version: env!("CARGO_PKG_VERSION").into(),
    }
}

fn problem_info(problem: &Problem) -> proto::ProblemInfo {
    let options = problem.options(EXAMPLE_COUNTS, *problem.sizes().end()).into_iter();
    let example = match problem.example {
        [.., pile] if problem.is_on_a_pile() => vec![1; *pile as usize],
        row => row.to_vec(),
    };
    proto::ProblemInfo {
        name: problem.name.into(),
        title: problem.title.into(),
        kind: problem.kind().name().into(),
        options: options.map(|(name, value)| proto::GameOption { name: name.into(), value }).collect(),
        example,
        answer: problem.answer_in_words(),
    }
}
