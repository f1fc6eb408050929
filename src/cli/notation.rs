//! Moves in short: a count, a side, or both. Whether a move is legal is for the service to say.

use crate::proto::{self, Side, r#move};
use crate::solver::{Kind, phrase};

/// How moves are written in a game.
pub(super) fn guide(kind: Kind) -> &'static str {
    match kind {
        Kind::SplitRow => "3L cuts after 3 stones and keeps the left part, 3R the right; 3 will do unless they tie",
        Kind::TakeLeft | Kind::TakeGrowing => "2 takes two stones from the left",
        Kind::TakeEnds | Kind::TrimEnds => "L takes the left stone, R the right",
        Kind::MergeLeft => "3 merges the three leftmost stones",
    }
}

fn has_only_sides(kind: Kind) -> bool {
    matches!(kind, Kind::TakeEnds | Kind::TrimEnds)
}

/// The words of a list of moves.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|each: char| each.is_whitespace() || each == ',' || each == ';').filter(|word| !word.is_empty())
}

pub(super) fn parse(kind: Kind, word: &str) -> Result<proto::Move, String> {
    let refusal = || format!("{} is not a move; in this game, {}", phrase::quoted(word), guide(kind));
    let (digits, letters) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let count = if digits.is_empty() { None } else { Some(digits.parse().map_err(|_| refusal())?) };
    let side = match letters.to_ascii_lowercase().as_str() {
        "" => Side::Unspecified,
        "l" | "left" => Side::Left,
        "r" | "right" => Side::Right,
        _ => return Err(refusal()),
    };
    let parsed = match (kind, count, side) {
        (Kind::SplitRow, Some(left_count), keep) => r#move::Kind::Split(proto::Split { left_count, keep: keep.into() }),
        (Kind::MergeLeft, Some(count), Side::Unspecified) => r#move::Kind::Merge(proto::Merge { count }),
        (Kind::TakeLeft | Kind::TakeGrowing, Some(_), _)
        | (Kind::TakeEnds | Kind::TrimEnds, _, Side::Left | Side::Right) => {
            r#move::Kind::Take(proto::Take { count, side: side.into() })
        }
        _ => return Err(refusal()),
    };
    Ok(proto::Move { kind: Some(parsed) })
}

pub(super) fn write(kind: Kind, played: Option<proto::Move>) -> String {
    let letter = |side| if side == Side::Right { "R" } else { "L" };
    match played.and_then(|played| played.kind) {
        Some(r#move::Kind::Split(split)) => format!("{}{}", split.left_count, letter(split.keep())),
        Some(r#move::Kind::Take(take)) if has_only_sides(kind) => letter(take.side()).into(),
        Some(r#move::Kind::Take(take)) => take.count().to_string(),
        Some(r#move::Kind::Merge(merge)) => merge.count.to_string(),
        None => "none".into(),
    }
}

/// The moves of `rounds`, as `--moves` takes them.
pub(super) fn write_line<'a>(kind: Kind, rounds: impl IntoIterator<Item = &'a proto::Round>) -> String {
    rounds.into_iter().map(|round| write(kind, round.r#move)).collect::<Vec<_>>().join(" ")
}
