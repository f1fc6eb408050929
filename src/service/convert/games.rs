//! The only place where the service tells the games apart.

use std::sync::Arc;

use super::{house_rules, piles};
use crate::proto::{self, game::Kind as Field};
use crate::script::Script;
use crate::solver::take_left::TakeLeftOptions;
use crate::solver::{Argument, Error, Kind, Reason, Result, Ruleset, Variant, phrase};

fn take_left(max_take: Option<u32>) -> Ruleset {
    Ruleset(Variant::TakeLeft(TakeLeftOptions { max_take }))
}

/// `argument` names an option that is at fault.
fn house_rules(rules: Option<proto::TakeRules>, argument: fn(Kind, &'static str) -> Argument) -> Result<Ruleset> {
    match house_rules::read(rules.unwrap_or_default()) {
        Ok(options) => Ok(Ruleset(Variant::HouseRules(Arc::new(options)))),
        Err((name, message)) => Err(Error::at(Reason::InvalidOption, argument(Kind::HouseRules, name), message)),
    }
}

/// The two ways in which messages hold the options of a game on a row.
fn option_fields(ruleset: &Ruleset) -> (Option<u32>, Option<proto::TakeRules>) {
    match &ruleset.0 {
        Variant::WithoutOptions(_) | Variant::Piles(_) | Variant::Described(_) => (None, None),
        Variant::TakeLeft(options) => (options.max_take, None),
        Variant::HouseRules(options) => (None, Some(house_rules::write(options))),
    }
}

/// A built-in game's rules and row.
pub(crate) fn game_parts(game: proto::Game) -> Result<(Ruleset, Vec<i64>)> {
    Ok(match game.kind {
        Some(Field::SplitRow(game)) => (Kind::SplitRow.into(), game.values),
        Some(Field::TakeLeft(game)) => (take_left(game.max_take), game.values),
        Some(Field::TakeEnds(game)) => (Kind::TakeEnds.into(), game.values),
        Some(Field::TakeGrowing(game)) => (Kind::TakeGrowing.into(), game.values),
        Some(Field::TrimEnds(game)) => (Kind::TrimEnds.into(), game.values),
        Some(Field::MergeLeft(game)) => (Kind::MergeLeft.into(), game.values),
        Some(Field::HouseRules(game)) => (house_rules(game.rules, Argument::GameOption)?, game.values),
        Some(Field::Piles(game)) => (piles::read(game.rules), game.values),
        Some(Field::Scripted(game)) => {
            let message = format!("{} is a game file, and not a row", phrase::quoted(&game.name));
            return Err(Error::at(Reason::UnknownGame, "game.scripted.name", message));
        }
        None => {
            let message = format!("no game that this server knows is set; set one of {}, or scripted", Kind::names());
            return Err(Error::at(Reason::UnknownGame, "game", message));
        }
    })
}

/// For a built-in game.
pub(crate) fn game_message(ruleset: &Ruleset, values: Vec<i64>) -> proto::Game {
    let (max_take, rules) = option_fields(ruleset);
    let field = match ruleset.kind() {
        Kind::SplitRow => Field::SplitRow(proto::SplitRow { values }),
        Kind::TakeLeft => Field::TakeLeft(proto::TakeLeft { values, max_take }),
        Kind::TakeEnds => Field::TakeEnds(proto::TakeEnds { values }),
        Kind::TakeGrowing => Field::TakeGrowing(proto::TakeGrowing { values }),
        Kind::TrimEnds => Field::TrimEnds(proto::TrimEnds { values }),
        Kind::MergeLeft => Field::MergeLeft(proto::MergeLeft { values }),
        Kind::HouseRules => Field::HouseRules(proto::HouseRules { values, rules }),
        Kind::Piles => Field::Piles(proto::Piles { values, rules: piles::write(ruleset) }),
        Kind::Scripted => Field::Scripted(proto::Scripted::default()),
    };
    proto::Game { kind: Some(field) }
}

/// The game for which a request asks for puzzles.
pub(super) fn puzzle_ruleset(request: &proto::GenerateRequest, script: Option<&Script>) -> Result<Ruleset> {
    let kind = if script.is_some() { Kind::Scripted } else { kind_named(&request.kind)? };
    let unsuited = |name: &'static str, way_out: &str| {
        Err(Error::at(Reason::InvalidOption, name, format!("{} has no such option; {way_out}", kind.title())))
    };
    if request.pile_rules.is_some() && kind != Kind::Piles {
        return unsuited("pile_rules", "leave them out, or ask for piles");
    }
    if !request.name.is_empty() && script.is_none() {
        return unsuited("name", "leave it out, or ask for the kind scripted");
    }
    match (kind, request.max_take, &request.rules) {
        (Kind::Piles, None, None) => Ok(piles::read(request.pile_rules.clone())),
        (Kind::Piles, Some(_), _) => unsuited("max_take", "state the limit in the pile rules"),
        (Kind::HouseRules, None, rules) => house_rules(rules.clone(), Argument::PuzzleOption),
        (Kind::HouseRules, Some(_), _) => unsuited("max_take", "state the limit in the rules"),
        (_, _, Some(_)) => unsuited("rules", "leave them out, or ask for house rules"),
        (Kind::TakeLeft, max_take, None) => Ok(take_left(max_take)),
        (_, Some(_), None) => unsuited("max_take", "leave it out"),
        (_, None, None) => {
            Ok(script.map_or_else(|| kind.into(), |script| Ruleset::described(script.description().clone())))
        }
    }
}

/// A request for puzzles of this game, with nothing else set.
#[cfg(feature = "cli")]
pub(crate) fn generate_request(ruleset: &Ruleset) -> proto::GenerateRequest {
    let (max_take, rules) = option_fields(ruleset);
    proto::GenerateRequest {
        kind: ruleset.kind().name().into(),
        max_take,
        rules,
        pile_rules: piles::write(ruleset),
        ..Default::default()
    }
}

/// What an alias sets, if anything.
pub(crate) fn variant(alias: &str) -> Option<proto::Variant> {
    let (max_take, _) = option_fields(&alias.parse().ok()?);
    Some(proto::Variant { alias: alias.into(), max_take: max_take? })
}

/// The game with exactly this [name](Kind::name).
fn kind_named(name: &str) -> Result<Kind> {
    Kind::ALL.iter().copied().find(|kind| kind.name() == name).ok_or_else(|| Kind::unknown(name))
}
