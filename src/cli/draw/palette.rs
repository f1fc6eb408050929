//! Terminal styles. They only repeat what the text and the marks already say.

use anstyle::{AnsiColor, Style};

use crate::proto::Player;

pub(in crate::cli) const PLAIN: Style = Style::new();
pub(in crate::cli) const STRONG: Style = Style::new().bold();
pub(in crate::cli) const FAINT: Style = Style::new().dimmed();
pub(in crate::cli) const GOOD: Style = AnsiColor::Green.on_default();
pub(in crate::cli) const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub(in crate::cli) const BAD: Style = AnsiColor::Red.on_default();

pub(in crate::cli) fn of(player: Player) -> Style {
    if player == Player::Second { AnsiColor::Magenta } else { AnsiColor::Cyan }.on_default().bold()
}

pub(in crate::cli) fn paint(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}
