//! A game with its options, before it has a row.

use std::borrow::Cow;
use std::str::FromStr;
use std::sync::Arc;

use super::{Argument, Description, Error, Kind, Move, Presentation, Reason, Result, Row, Rules, Variant, phrase};

/// What a game's options decide. The provided methods suit a game that has none.
pub(crate) trait Options {
    fn kind(&self) -> Kind;

    /// Sets one of the options in the game's `About`. The error says what would be accepted.
    fn set(&mut self, name: &str, _text: &str) -> std::result::Result<(), String> {
        unreachable!("{name} is listed, but cannot be set")
    }

    /// The first option whose value is not allowed, and why.
    fn fault(&self) -> Option<(&'static str, String)> {
        None
    }

    fn title(&self) -> Cow<'static, str> {
        self.kind().about().title.into()
    }

    fn rules_in_words(&self) -> Cow<'static, str> {
        self.kind().about().rules.into()
    }

    fn recurrence(&self) -> Cow<'static, str> {
        self.kind().about().recurrence.into()
    }

    fn presentation(&self) -> Presentation {
        self.kind().about().presentation
    }

    /// Whether this player, counted from 0, must always make the greedy move.
    #[cfg(feature = "cli")]
    fn is_greedy(&self, _player: usize) -> bool {
        false
    }

    fn player_count(&self) -> usize {
        self.kind().about().players
    }

    /// The options have no fault.
    fn on_values(&self, values: Vec<i64>) -> Result<Arc<dyn Rules>> {
        self.kind().check_len(values.len())?;
        Ok(self.build(Row::new(self.kind(), values)?))
    }

    /// For a game that is played on a row.
    fn build(&self, row: Row) -> Arc<dyn Rules> {
        (self.kind().about().build)(row)
    }
}

impl Options for Kind {
    fn kind(&self) -> Kind {
        *self
    }
}

/// A game with its options, ready for [`Game::with_rules`](crate::Game::with_rules). Cheap to clone.
///
/// Options are set by name and text, as on the command line:
///
/// | game | option | values |
/// |---|---|---|
/// | `take_left` | `max_take` | a count |
/// | `house_rules` | `ends` | `left`, `either` or `own` |
/// | | `min_take`, `max_take` | a count |
/// | | `next_min`, `next_max` | a limit after a take of k, such as `2k`, `k+1` or `3` |
/// | | `counts` | a list, such as `1,3,4` |
/// | | `scoring` | `taken`, `remaining` or `last-move` |
/// | | `ring`, `misere`, `greedy_first`, `greedy_second` | `true` or `false` |
/// | `piles` | `min_take`, `max_take`, `counts`, `misere` | likewise |
///
/// # Examples
///
/// ```
/// use stonewise::{Budget, Game, Kind, Ruleset, Winner};
///
/// let three: Ruleset = "stone-game-iii".parse()?;
/// assert_eq!(three, Ruleset::new(Kind::TakeLeft).with_option("max_take", "3")?);
///
/// let nim = Ruleset::new(Kind::Piles).with_option("counts", "1,3,4")?;
/// let seven = Game::with_rules(nim, vec![7])?.solve(&mut Budget::default())?;
/// assert_eq!(seven.outcome.winner, Some(Winner::Second));
/// # Ok::<(), stonewise::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruleset(pub(crate) Variant);

impl Ruleset {
    /// A game with every option at its default.
    pub fn new(kind: Kind) -> Self {
        Self(Variant::new(kind))
    }

    /// The words and notation of a game under a caller's rules. It cannot make a game.
    pub(crate) fn described(description: Description) -> Self {
        Self(Variant::Described(Arc::new(description)))
    }

    /// Sets an option.
    ///
    /// # Errors
    ///
    /// [`Reason::InvalidOption`] if the game has no such option, or `value` cannot be read. Whether
    /// the values make a game is checked when one is made.
    pub fn with_option(mut self, name: &str, value: &str) -> Result<Self> {
        let kind = self.kind();
        let Some(option) = kind.about().options.iter().find(|option| phrase::is_same_name(option.name, name)) else {
            let message = format!("{} has no such option; leave it out", kind.title());
            return Err(Error::at(Reason::InvalidOption, name.to_owned(), message));
        };
        match self.0.options_mut().set(option.name, value.trim()) {
            Ok(()) => Ok(self),
            Err(accepted) => {
                let message = format!("{} cannot be read; use {accepted}", phrase::quoted(value));
                Err(Error::at(Reason::InvalidOption, Argument::GameOption(kind, option.name), message))
            }
        }
    }

    /// Sets options from a list of names and values.
    pub(crate) fn with_options(self, options: &[(&str, &str)]) -> Result<Self> {
        options.iter().try_fold(self, |ruleset, (name, value)| ruleset.with_option(name, value))
    }

    /// Which game it is.
    pub fn kind(&self) -> Kind {
        self.0.options().kind()
    }

    /// 1 or 2.
    pub fn player_count(&self) -> usize {
        self.0.options().player_count()
    }

    /// The rules in force, in plain words. The wording may change between releases.
    pub fn rules(&self) -> Cow<'static, str> {
        self.0.options().rules_in_words()
    }

    /// How the entries of [`Explanation::table`](crate::Explanation::table) follow from each other.
    /// The wording may change between releases.
    pub fn recurrence(&self) -> Cow<'static, str> {
        self.0.options().recurrence()
    }

    /// A move in this game's short form, which [`Game::parse_move`](crate::Game::parse_move) reads.
    /// Only its game knows the name of a [`Move::Named`]: use [`Game::write_move`](crate::Game::write_move).
    pub fn write_move(&self, mv: Move) -> String {
        self.presentation().notation.write(mv)
    }

    pub(crate) fn title(&self) -> Cow<'static, str> {
        self.0.options().title()
    }

    pub(crate) fn presentation(&self) -> Presentation {
        self.0.options().presentation()
    }

    /// Whether it is `piles`, and the last move loses.
    #[cfg(feature = "cli")]
    pub(crate) fn is_misere_piles(&self) -> bool {
        matches!(&self.0, Variant::Piles(options) if options.misere)
    }

    /// The length of its list of counts, which is all that can make it large.
    #[cfg(feature = "server")]
    pub(crate) fn listed_counts(&self) -> usize {
        if let Variant::HouseRules(options) = &self.0 { options.counts.as_given().len() } else { 0 }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_greedy(&self, player: usize) -> bool {
        self.0.options().is_greedy(player)
    }

    /// Refuses options that make no game. `argument` names the one at fault.
    pub(crate) fn check(&self, argument: fn(Kind, &'static str) -> Argument) -> Result<()> {
        let Some((name, message)) = self.0.options().fault() else { return Ok(()) };
        Err(Error::at(Reason::InvalidOption, argument(self.kind(), name), message))
    }

    pub(crate) fn on_row(&self, values: Vec<i64>) -> Result<Arc<dyn Rules>> {
        self.check(Argument::GameOption)?;
        self.0.options().on_values(values)
    }
}

impl From<Kind> for Ruleset {
    fn from(kind: Kind) -> Self {
        Self::new(kind)
    }
}

/// From the name of a game or one of its [aliases](Kind::aliases), in any letter case.
impl FromStr for Ruleset {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        for &kind in Kind::ALL {
            if let Some(alias) = kind.about().aliases.iter().find(|alias| phrase::is_same_name(alias.name, name)) {
                return Self::new(kind).with_options(alias.options);
            }
        }
        name.parse().map(Self::new)
    }
}

/// Reads an option that is a number of stones.
pub(super) fn parse_count(text: &str) -> std::result::Result<u32, String> {
    text.parse().map_err(|_| format!("a whole number from 1 to {}", u32::MAX))
}

/// Reads an option that is a list of such numbers.
pub(super) fn parse_list<T: FromStr>(text: &str) -> std::result::Result<Vec<T>, String> {
    let words = text.trim_matches(['[', ']']).split([',', ' ']).filter(|word| !word.is_empty());
    let counts: Option<Vec<T>> = words.map(|word| word.parse().ok()).collect();
    counts.filter(|counts| !counts.is_empty()).ok_or_else(|| "whole numbers with commas, such as 1,3,4".into())
}

/// Reads an option that is on or off.
pub(super) fn parse_switch(text: &str) -> std::result::Result<bool, String> {
    phrase::bare_name(text).parse().map_err(|_| "true or false".into())
}
