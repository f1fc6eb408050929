//! Moves, to and from their message. Counts and indexes fit in 32 bits because of `Row::MAX_LEN`.

use crate::analysis::Game;
use crate::proto::{self, r#move::Kind as Field};
use crate::solver::{Move, Proposal, Side};

/// No move has a longer name, so no more of one is copied.
const MAX_NAME_CHARS: usize = 64;

fn side_number(side: Option<Side>) -> i32 {
    match side {
        None => proto::Side::Unspecified.into(),
        Some(Side::Left) => proto::Side::Left.into(),
        Some(Side::Right) => proto::Side::Right.into(),
    }
}

pub(crate) fn proposal(mv: &proto::Move) -> Proposal {
    let with_side = |number: i32, make: &dyn Fn(Option<Side>) -> Proposal| match proto::Side::try_from(number) {
        Ok(proto::Side::Unspecified) => make(None),
        Ok(proto::Side::Left) => make(Some(Side::Left)),
        Ok(proto::Side::Right) => make(Some(Side::Right)),
        Err(_) => Proposal::Invalid(format!("{number} is no side; use SIDE_LEFT or SIDE_RIGHT").into()),
    };
    let wide = |number: Option<u32>| number.map(|number| number as usize);
    match &mv.kind {
        Some(Field::Split(split)) => {
            with_side(split.keep, &|keep| Proposal::Split { left_count: split.left_count as usize, keep })
        }
        Some(Field::Take(take)) => with_side(take.side, &|side| Proposal::Take { count: wide(take.count), side }),
        Some(Field::Merge(merge)) => Proposal::Merge { count: merge.count as usize },
        Some(Field::Open(open)) => Proposal::Open { count: wide(open.count), start: wide(open.start) },
        Some(Field::Reduce(reduce)) => Proposal::Reduce { count: reduce.count, pile: wide(reduce.pile) },
        Some(Field::Named(named)) => Proposal::Named(named.name.chars().take(MAX_NAME_CHARS).collect()),
        None => Proposal::Blank,
    }
}

impl From<Proposal> for proto::Move {
    fn from(proposal: Proposal) -> Self {
        let narrow = |number: Option<usize>| number.map(|number| number as u32);
        let kind = match proposal {
            Proposal::Split { left_count, keep } => {
                Some(Field::Split(proto::Split { left_count: left_count as u32, keep: side_number(keep) }))
            }
            Proposal::Take { count, side } => {
                Some(Field::Take(proto::Take { count: narrow(count), side: side_number(side) }))
            }
            Proposal::Merge { count } => Some(Field::Merge(proto::Merge { count: count as u32 })),
            Proposal::Open { count, start } => {
                Some(Field::Open(proto::Open { count: narrow(count), start: narrow(start) }))
            }
            Proposal::Reduce { count, pile } => Some(Field::Reduce(proto::Reduce { count, pile: narrow(pile) })),
            Proposal::Named(name) => Some(Field::Named(proto::Named { name: name.into() })),
            Proposal::Blank | Proposal::Invalid(_) | Proposal::Listed(_) => None,
        };
        Self { kind }
    }
}

/// Not for a named move, which needs [`move_message`].
impl From<Move> for proto::Move {
    fn from(mv: Move) -> Self {
        Proposal::from(mv).into()
    }
}

/// A move of `game`, which knows the names of its own.
pub(crate) fn move_message(game: &Game, mv: Move) -> proto::Move {
    match mv {
        Move::Named(_) => Proposal::Named(game.write_move(mv).into()).into(),
        _ => mv.into(),
    }
}
