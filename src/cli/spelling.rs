//! The names of games and options, as the command line writes them.

/// `split_row` as `split-row`.
pub(super) fn command_line_name(name: &str) -> String {
    name.replace('_', "-")
}

/// `max_take` as `--max-take`.
pub(super) fn flag(name: &str) -> String {
    format!("--{}", command_line_name(name))
}

/// What sets a game's option: `--max-take 3`, or `--ring` for a switch.
pub(super) fn setting(name: &str, value: &str) -> String {
    if value == "true" { flag(name) } else { format!("{} {value}", flag(name)) }
}
