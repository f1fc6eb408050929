//! Bearer tokens. The types have no `Debug`, so that none can reach a log.

use std::collections::HashMap;
use std::sync::Arc;

use http::HeaderMap;
use subtle::{ConditionallySelectable, ConstantTimeEq};

use crate::service::Caller;
use crate::solver::{Error, Reason, Result};
use crate::text::token_file::{Line, MAX_NAME_LEN, lines};

#[derive(Default)]
pub(super) struct Tokens(Vec<(String, Arc<Caller>)>);

impl Tokens {
    /// Tokens with one name are one caller, as is a name that `previous` has too.
    pub(super) fn parse(text: &str, previous: &Self) -> std::result::Result<Self, String> {
        let named = |(_, caller): &(_, Arc<Caller>)| Some((caller.name()?.to_owned(), caller.clone()));
        let mut callers: HashMap<String, Arc<Caller>> = previous.0.iter().filter_map(named).collect();
        let mut tokens = Vec::new();
        for Line { number, name, token } in lines(text) {
            if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
                return Err(format!(
                    "line {number} is not a token; write TOKEN or `NAME: TOKEN`, with a token of ASCII without \
                     spaces, and a name of up to {MAX_NAME_LEN} letters, digits and -_.@"
                ));
            }
            let name = name.map_or_else(|| format!("line {number}"), str::to_owned);
            let caller = callers.entry(name).or_insert_with_key(|name| Arc::new(Caller::named(name.clone())));
            tokens.push((token.to_owned(), caller.clone()));
        }
        if tokens.is_empty() { Err("it holds no token; put one on each line".into()) } else { Ok(Self(tokens)) }
    }

    /// Compares with every token, in time that depends only on their lengths.
    pub(super) fn identify(&self, headers: &HeaderMap) -> Result<Arc<Caller>> {
        let credential =
            headers.get(http::header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, offered)) = credential.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            let message = "this server needs a token; send the header `authorization: Bearer TOKEN`";
            return Err(Error::new(Reason::Unauthenticated, message));
        };
        let mut found = u32::MAX;
        for (index, (token, _)) in (0..).zip(&self.0) {
            found.conditional_assign(&index, token.as_bytes().ct_eq(offered.trim().as_bytes()));
        }
        let caller = self.0.get(found as usize).map(|(_, caller)| caller.clone());
        caller
            .ok_or_else(|| Error::new(Reason::Unauthenticated, "the bearer token is not one that this server accepts"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn caller(tokens: &Tokens, token: &str) -> Option<Arc<Caller>> {
        let header = (http::header::AUTHORIZATION, format!("Bearer {token}").parse().unwrap());
        tokens.identify(&HeaderMap::from_iter([header])).ok()
    }

    #[test]
    fn a_line_without_a_space_is_all_token() {
        let tokens = Tokens::parse("# ours\na:b\nweb:  c=d\nweb:\n", &Tokens::default()).unwrap();
        let name = |token| caller(&tokens, token).map(|caller| caller.name().unwrap().to_owned());
        assert_eq!(["a:b", "c=d", "web:"].map(|token| name(token).unwrap()), ["line 2", "web", "line 4"]);
        assert_eq!(["b", "a", "web"].map(name), [None, None, None]);
        for line in ["Bearer abc", "web: two words", "two words: abc", ": abc"] {
            assert!(
                Tokens::parse(line, &tokens).is_err_and(|fault| fault.contains("line 1") && !fault.contains("abc"))
            );
        }
    }

    #[test]
    fn a_name_is_one_caller_across_tokens_and_reloads() {
        let old = Tokens::parse("web: one\nweb: two\njobs: three", &Tokens::default()).unwrap();
        let new = Tokens::parse("web: four", &old).unwrap();
        let is_web = |tokens, token| Arc::ptr_eq(&caller(&old, "one").unwrap(), &caller(tokens, token).unwrap());
        assert_eq!([is_web(&old, "two"), is_web(&new, "four"), is_web(&old, "three")], [true, true, false]);
    }
}
