//! The table that a file returns. A key is known once something has asked for it.

use std::collections::BTreeSet;

use super::data::{Data, Misfit};
use super::source::Source;
use crate::solver::{Error, Result, phrase};

/// How alike, from 0 to 1, a known key must be to be offered for an unknown one.
const MIN_SIMILARITY: f64 = 0.6;

pub(super) struct Keys<'a> {
    source: &'a Source,
    fields: Vec<(String, Data)>,
    known: Vec<&'static str>,
}

impl<'a> Keys<'a> {
    pub(super) fn new(source: &'a Source, fields: Vec<(String, Data)>) -> Self {
        Self { source, fields, known: Vec::new() }
    }

    pub(super) fn file_name(&self) -> &str {
        &self.source.file_name
    }

    pub(super) fn present(&self) -> BTreeSet<String> {
        self.fields.iter().map(|(key, _)| key.clone()).collect()
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.fields.iter().any(|(name, _)| name == key)
    }

    /// The key's value as `read` understands it, if the file sets it.
    pub(super) fn get<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Data) -> std::result::Result<T, Misfit>,
    ) -> Result<Option<T>> {
        self.known.push(key);
        let value = self.fields.iter().find(|(name, _)| name == key).map(|(_, data)| read(data));
        value.transpose().map_err(|misfit| self.fault(key, &misfit.about(&format!("`{key}`"))))
    }

    /// Keys that hold functions, if they are set.
    pub(super) fn functions(&mut self, keys: &[&'static str]) -> Result<()> {
        for key in keys {
            self.get(key, |data| if *data == Data::Function { Ok(()) } else { Err(data.misfit("a function")) })?;
        }
        Ok(())
    }

    pub(super) fn refuse_unknown(&self) -> Result<()> {
        let Some((key, _)) = self.fields.iter().find(|(key, _)| !self.known.contains(&key.as_str())) else {
            return Ok(());
        };
        let start: String = key.to_lowercase().chars().take(40).collect();
        let scored = self.known.iter().map(|known| (strsim::normalized_damerau_levenshtein(&start, known), known));
        let advice = match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((similarity, nearest)) if similarity >= MIN_SIMILARITY => format!("did you mean `{nearest}`?"),
            _ => format!("use {}", self.known.join(", ")),
        };
        Err(self.fault(key, &format!("{} is not a key of a game file; {advice}", phrase::quoted(key))))
    }

    /// An error on the key's line.
    pub(super) fn fault(&self, key: &str, message: &str) -> Error {
        self.source.fault_at_key(key, message)
    }
}
