//! The lines of a token file, which servers and clients both read. They have no `Debug`, so none can reach a log.

pub(crate) const MAX_NAME_LEN: usize = 64;

/// One line of a token file: `TOKEN`, or `NAME: TOKEN`. A token holds no space, so the two cannot be confused.
pub(crate) struct Line<'a> {
    pub number: usize,
    pub name: Option<&'a str>,
    pub token: &'a str,
}

/// The lines that are neither blank nor start with `#`.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(|(number, line)| {
        let is_name_byte = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.@".contains(&byte);
        let is_name = |name: &str| (1..=MAX_NAME_LEN).contains(&name.len()) && name.bytes().all(is_name_byte);
        match line.split_once(": ").filter(|(name, _)| is_name(name)) {
            Some((name, token)) => Line { number, name: Some(name), token: token.trim_start() },
            None => Line { number, name: None, token: line },
        }
    })
}
