//! Moves in short: a count, a side or a place in a ring. Each game says which of them it writes.

use std::fmt;

use super::{Move, Proposal, Side, phrase};

/// One game's way to write a move.
pub struct Notation {
    /// Explains it by example.
    pub guide: &'static str,
    /// Says what the words in a line of moves are.
    pub caption: &'static str,
    /// `None` if no move of the game is written so. Whether the move is legal is for the rules to say.
    pub(super) read: fn(&str) -> Option<Proposal>,
    /// Drops what the game leaves unsaid.
    pub(super) shorten: fn(Written) -> Written,
}

impl Notation {
    /// The error gives the cause and the way out.
    pub(crate) fn parse(&self, word: &str) -> Result<Proposal, String> {
        let proposal = (self.read)(word);
        proposal.ok_or_else(|| format!("{} is not a move; in this game, {}", phrase::quoted(word), self.guide))
    }

    /// A named move is written by its place among its position's, since only its game knows its name.
    pub(crate) fn write(&self, mv: Move) -> String {
        let (count, side, start) = match mv {
            Move::Split { left_count: count, keep: side } | Move::Take { count, side } => (count, Some(side), None),
            Move::Merge { count } => (count, None, None),
            Move::Open { count, start } => (count, None, Some(start)),
            Move::Reduce { count, pile } => return format!("{count}@{pile}"),
            Move::Named(named) => return format!("#{}", named.index),
        };
        (self.shorten)(Written { count: Some(count), side, start }).to_string()
    }
}

/// `3`, `L`, `3L` or `3@5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub(super) count: Option<usize>,
    pub(super) side: Option<Side>,
    pub(super) start: Option<usize>,
}

impl Written {
    pub(super) fn parse(word: &str) -> Option<Self> {
        // Counts and indexes travel in 32 bits.
        let number = |digits: &str| digits.parse::<u32>().ok().map(|number| number as usize);
        let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let count = if digits.is_empty() { None } else { Some(number(digits)?) };
        let is = |name| rest.eq_ignore_ascii_case(name);
        let (side, start) = match rest {
            "" => (None, None),
            _ if is("l") || is("left") => (Some(Side::Left), None),
            _ if is("r") || is("right") => (Some(Side::Right), None),
            other => (None, Some(number(other.strip_prefix('@')?)?)),
        };
        (!word.is_empty()).then_some(Self { count, side, start })
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(count) = self.count {
            write!(f, "{count}")?;
        }
        match (self.side, self.start) {
            (Some(Side::Left), _) => f.write_str("L"),
            (Some(Side::Right), _) => f.write_str("R"),
            (None, Some(start)) => write!(f, "@{start}"),
            (None, None) => Ok(()),
        }
    }
}
