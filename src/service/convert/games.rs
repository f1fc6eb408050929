//! The only place where the service tells the games apart.

use crate::proto::{self, game::Kind as Field};
use crate::solver::{Error, Kind, Reason, Result};

/// A game's kind, values and `max_take`.
pub(crate) fn game_parts(game: proto::Game) -> Result<(Kind, Vec<i64>, Option<usize>)> {
    Ok(match game.kind {
        Some(Field::SplitRow(game)) => (Kind::SplitRow, game.values, None),
        Some(Field::TakeLeft(game)) => (Kind::TakeLeft, game.values, game.max_take.map(|count| count as usize)),
        Some(Field::TakeEnds(game)) => (Kind::TakeEnds, game.values, None),
        Some(Field::TakeGrowing(game)) => (Kind::TakeGrowing, game.values, None),
        Some(Field::TrimEnds(game)) => (Kind::TrimEnds, game.values, None),
        Some(Field::MergeLeft(game)) => (Kind::MergeLeft, game.values, None),
        None => {
            let message = format!("no game that this server knows is set; set one of {}", Kind::names());
            return Err(Error::at(Reason::UnknownGame, "game", message));
        }
    })
}

/// `max_take` is ignored by games without that option.
pub(crate) fn game_message(kind: Kind, values: Vec<i64>, max_take: Option<u32>) -> proto::Game {
    let field = match kind {
        Kind::SplitRow => Field::SplitRow(proto::SplitRow { values }),
        Kind::TakeLeft => Field::TakeLeft(proto::TakeLeft { values, max_take }),
        Kind::TakeEnds => Field::TakeEnds(proto::TakeEnds { values }),
        Kind::TakeGrowing => Field::TakeGrowing(proto::TakeGrowing { values }),
        Kind::TrimEnds => Field::TrimEnds(proto::TrimEnds { values }),
        Kind::MergeLeft => Field::MergeLeft(proto::MergeLeft { values }),
    };
    proto::Game { kind: Some(field) }
}
