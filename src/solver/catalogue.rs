//! The catalogue of games: the one place in the core that lists them.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::games::{house_rules, merge_left, piles, split_row, take_ends, take_growing, take_left, trim_ends};
use super::{About, Argument, Description, Error, Options, Reason, Result, Row, Ruleset, custom, phrase};

/// One of the games. All but [`Kind::SplitRow`], and some under a caller's rules, have two players
/// who alternate, each maximising their own total minus the other's.
///
/// # Examples
///
/// ```
/// use stonewise::Kind;
///
/// let kind: Kind = "split-row".parse()?;
/// assert_eq!((kind.to_string().as_str(), kind.title(), kind.player_count()), ("split_row", "Stone Game V", 1));
/// for kind in Kind::ALL {
///     println!("{kind}: {} Try {:?}.", kind.rules(), kind.example());
/// }
/// # Ok::<(), stonewise::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Stone Game V: cut the row, score the lighter part and play on with it.
    SplitRow,
    /// Coins in a Line II: take 1 to `max_take` stones (2 by default) from the left.
    TakeLeft,
    /// Coins in a Line III: take one stone from either end.
    TakeEnds,
    /// Stone Game II: take 1 to 2M stones from the left, M being the largest take so far.
    TakeGrowing,
    /// Stone Game VII: remove a stone from either end and score those that remain.
    TrimEnds,
    /// Stone Game VIII: merge the leftmost stones and score the result.
    MergeLeft,
    /// Take stones from the ends under rules that the caller states: see [`Ruleset`].
    HouseRules,
    /// Nim and its family: each value is the size of a pile, and a move takes stones from one of them.
    Piles,
    /// A game under a caller's rules, which [`Game::search`](crate::Game::search) makes. No row alone does, so it is
    /// not in [`Kind::ALL`].
    Scripted,
}

/// A game with the values of its options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    WithoutOptions(Kind),
    TakeLeft(take_left::TakeLeftOptions),
    HouseRules(Arc<house_rules::HouseOptions>),
    Piles(Arc<piles::PileOptions>),
    Described(Arc<Description>),
}

impl Variant {
    pub(super) fn new(kind: Kind) -> Self {
        match kind {
            Kind::TakeLeft => Self::TakeLeft(Default::default()),
            Kind::HouseRules => Self::HouseRules(Default::default()),
            Kind::Piles => Self::Piles(Default::default()),
            Kind::Scripted => Self::Described(Default::default()),
            _ => Self::WithoutOptions(kind),
        }
    }

    pub(super) fn options(&self) -> &dyn Options {
        match self {
            Self::WithoutOptions(kind) => kind,
            Self::TakeLeft(options) => options,
            Self::HouseRules(options) => options,
            Self::Piles(options) => options,
            Self::Described(description) => description,
        }
    }

    pub(super) fn options_mut(&mut self) -> &mut dyn Options {
        match self {
            Self::WithoutOptions(kind) => kind,
            Self::TakeLeft(options) => options,
            Self::HouseRules(options) => options,
            Self::Piles(options) => options,
            Self::Described(description) => description,
        }
    }
}

impl Ruleset {
    pub(crate) fn take_left(max_take: usize) -> Self {
        // No row is long enough to tell larger limits apart.
        let max_take = Some(max_take.try_into().unwrap_or(u32::MAX));
        Self(Variant::TakeLeft(take_left::TakeLeftOptions { max_take }))
    }
}

impl Kind {
    /// Every built-in game.
    pub const ALL: &'static [Self] = &[
        Self::SplitRow,
        Self::TakeLeft,
        Self::TakeEnds,
        Self::TakeGrowing,
        Self::TrimEnds,
        Self::MergeLeft,
        Self::HouseRules,
        Self::Piles,
    ];

    pub(crate) fn about(self) -> &'static About {
        match self {
            Self::SplitRow => &split_row::ABOUT,
            Self::TakeLeft => &take_left::ABOUT,
            Self::TakeEnds => &take_ends::ABOUT,
            Self::TakeGrowing => &take_growing::ABOUT,
            Self::TrimEnds => &trim_ends::ABOUT,
            Self::MergeLeft => &merge_left::ABOUT,
            Self::HouseRules => &house_rules::ABOUT,
            Self::Piles => &piles::ABOUT,
            Self::Scripted => &custom::ABOUT,
        }
    }

    /// Whether a request holds the game's options together, as its `rules`, and not each beside the row.
    pub(crate) fn groups_its_options(self) -> bool {
        matches!(self, Self::HouseRules | Self::Piles)
    }

    /// Whether a position is a span of one row. Any other is shown by [`Game::rows`](crate::Game::rows).
    pub(crate) fn is_on_a_row(self) -> bool {
        !matches!(self, Self::Piles | Self::Scripted)
    }

    /// The game's name in the API, such as `split_row`.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// Its best-known name.
    pub fn title(self) -> &'static str {
        self.about().title
    }

    /// Its rules in plain words. The wording may change between releases.
    pub fn rules(self) -> &'static str {
        self.about().rules
    }

    /// The names of public problems that it answers. Each parses as a [`Ruleset`].
    pub fn aliases(self) -> impl Iterator<Item = &'static str> {
        self.about().aliases.iter().map(|alias| alias.name)
    }

    /// 1 or 2.
    pub fn player_count(self) -> usize {
        self.about().players
    }

    /// A short row to try.
    pub fn example(self) -> &'static [i64] {
        self.about().example
    }

    /// The longest row that can be analysed, whatever its values and options. It may need more
    /// than the default [`Budget`](super::Budget), and some longer rows may be taken too.
    pub fn max_length(self) -> usize {
        self.about().max_len
    }

    pub(crate) fn unknown(name: &str) -> Error {
        let message = format!("{} is not a game; use one of {}", phrase::quoted(name), Self::names());
        Error::at(Reason::UnknownGame, "kind", message)
    }

    pub(crate) fn names() -> String {
        Self::ALL.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ")
    }

    /// The longest row that any method takes.
    pub(crate) fn max_long_len(self) -> usize {
        if self.about().long_rows.is_some() { Row::MAX_LEN } else { self.about().max_len }
    }

    /// Refuses a row that no method takes.
    pub(crate) fn check_len(self, len: usize) -> Result<()> {
        let limit = self.max_long_len();
        if len <= limit {
            return Ok(());
        }
        let things = if self == Self::Piles { "piles" } else { "stones" };
        let message = format!("{len} {things} are too many; the limit in {} is {limit}", self.title());
        Err(Error::at(Reason::RowTooLong, Argument::Row(self), message))
    }
}

/// Its [name](Self::name).
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// From its [name](Self::name), in any letter case, with hyphens or underscores.
impl FromStr for Kind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.iter().copied().find(|kind| phrase::is_same_name(kind.name(), name));
        found.ok_or_else(|| Self::unknown(name))
    }
}
