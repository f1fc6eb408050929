//! What a kept table belongs to: one caller's game, compared in full.

use std::sync::Arc;

use crate::script::{Script, Value};
use crate::solver::{Row, Ruleset};

/// What a row of a file's input takes besides its values, and a table's entry besides its key.
const BYTES_PER_ROW: usize = 48;
const BYTES_PER_ENTRY: usize = 1 << 10;

#[derive(PartialEq, Eq)]
pub(super) struct Key {
    /// A token's name. Tables are not shared across them, as the time of an answer would tell what another asked.
    pub owner: Option<String>,
    pub game: KeptGame,
}

pub(super) enum KeptGame {
    OnARow {
        ruleset: Ruleset,
        row: Row,
    },
    /// A reload makes a new `Script`, so its address stands for the file's version.
    File {
        script: Arc<Script>,
        inputs: Vec<Value>,
    },
}

impl PartialEq for KeptGame {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::OnARow { ruleset, row }, Self::OnARow { ruleset: other_ruleset, row: other_row }) => {
                row.magnitude() == other_row.magnitude()
                    && ruleset == other_ruleset
                    && row.prefix() == other_row.prefix()
            }
            (Self::File { script, inputs }, Self::File { script: other_script, inputs: other_inputs }) => {
                Arc::ptr_eq(script, other_script) && inputs == other_inputs
            }
            _ => false,
        }
    }
}

impl Eq for KeptGame {}

impl Key {
    /// The memory that it keeps from being freed.
    pub(super) fn bytes(&self) -> u64 {
        let of_row = |row: &[i64]| size_of_val(row) + BYTES_PER_ROW;
        let of_game = match &self.game {
            // A list of counts is held as given, and sorted.
            KeptGame::OnARow { ruleset, row } => of_row(row.prefix()) + 2 * size_of::<u32>() * ruleset.listed_counts(),
            KeptGame::File { inputs, .. } => inputs.iter().flat_map(Value::rows).map(of_row).sum(),
        };
        (of_game + BYTES_PER_ENTRY) as u64
    }
}
