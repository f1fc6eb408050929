//! Bearer tokens. The type has no `Debug`, so that none can reach a log.

use http::HeaderMap;
use subtle::{Choice, ConstantTimeEq};

use crate::solver::{Error, Reason, Result};

pub(crate) struct Tokens(Vec<String>);

impl Tokens {
    /// A token file's numbered lines, without blank ones and those that start with `#`.
    pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
        lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
    }

    /// One token to a line.
    pub(crate) fn parse(text: &str) -> std::result::Result<Self, String> {
        let tokens = Self::lines(text).map(|(number, line)| {
            let is_token = line.bytes().all(|byte| byte.is_ascii_graphic());
            is_token.then(|| line.to_owned()).ok_or(format!("line {number} is not a token; use ASCII without spaces"))
        });
        let tokens: Vec<String> = tokens.collect::<std::result::Result<_, _>>()?;
        if tokens.is_empty() { Err("it holds no token; put one on each line".into()) } else { Ok(Self(tokens)) }
    }

    /// Compares with every token, in time that depends only on their lengths.
    pub(super) fn check(&self, headers: &HeaderMap) -> Result<()> {
        let credential =
            headers.get(http::header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, offered)) = credential.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            let message = "this server needs a token; send the header `authorization: Bearer TOKEN`";
            return Err(Error::new(Reason::Unauthenticated, message));
        };
        let matches = |token: &String| token.as_bytes().ct_eq(offered.trim().as_bytes());
        if self.0.iter().fold(Choice::from(0), |found, token| found | matches(token)).into() {
            return Ok(());
        }
        Err(Error::new(Reason::Unauthenticated, "the bearer token is not one that this server accepts"))
    }
}
