//! The messages of `proto/` as constant trees, and the lists in them that have limits.
//!
//! `build.rs` writes a [`Schema`] for each message. The readers of protobuf and of JSON both walk it, so a new field
//! needs no code in either. A message that contained itself would not compile, so the trees are finite, and they
//! bound how deeply a request may nest.

use std::ops::RangeInclusive;

include!(concat!(env!("OUT_DIR"), "/schemas.rs"));

pub(crate) const INT32: RangeInclusive<i128> = i32::MIN as i128..=i32::MAX as i128;
pub(crate) const INT64: RangeInclusive<i128> = i64::MIN as i128..=i64::MAX as i128;
const UINT32: RangeInclusive<i128> = 0..=u32::MAX as i128;
const UINT64: RangeInclusive<i128> = 0..=u64::MAX as i128;

pub(crate) trait HasSchema {
    const SCHEMA: &'static Schema;
}

/// One type of message.
pub(crate) struct Schema {
    pub fields: &'static [Field],
    /// What a list of these messages counts as.
    counts_as: List,
    /// Whether it has a list or a text at any depth, so that the caller chooses its size.
    pub can_grow: bool,
}

pub(crate) struct Field {
    pub name: &'static str,
    pub json_name: &'static str,
    pub number: u32,
    pub content: Content,
    pub is_list: bool,
    /// A bit for each field of its oneof, by index in [`Schema::fields`].
    pub oneof: u64,
}

pub(crate) enum Content {
    Scalar(Scalar),
    Text,
    Message(&'static Schema),
}

/// Whatever is encoded as a varint.
pub(crate) enum Scalar {
    Integer { range: RangeInclusive<i128>, is_zigzag: bool },
    Bool,
    Enum(&'static [(&'static str, i32)]),
}

/// The kinds of list. All the lists of one kind in a request share a limit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum List {
    /// Numbers of any kind.
    Values,
    Moves,
    /// A game file's inputs.
    Rows,
    /// Anything else.
    Items,
}

/// The most that one request may hold, a batch's items together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListLimits {
    /// There may be as many rows as values.
    pub values: usize,
    pub moves: usize,
    pub items: usize,
}

/// What a request holds. It is never less than what decoding allocates, even where a later field replaces an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Census {
    pub values: usize,
    pub moves: usize,
    pub rows: usize,
    pub items: usize,
    pub text_bytes: usize,
}

impl Schema {
    /// A field and its index, by either spelling of its name.
    pub(crate) fn field_named(&self, name: &str) -> Option<(usize, &Field)> {
        self.fields.iter().enumerate().find(|(_, field)| field.name == name || field.json_name == name)
    }

    /// The request's own field that holds such lists, or that of a batch's items.
    pub(crate) fn path_to(&self, list: List) -> String {
        let Some(field) = self.fields.iter().find(|field| field.holds(list)) else { return String::new() };
        match field.content {
            Content::Message(item) if field.list() == Some(List::Items) && list != List::Items => {
                format!("{}.{}", field.name, item.path_to(list))
            }
            _ => field.name.into(),
        }
    }
}

impl Field {
    /// The kind of list that the field is, if it is repeated.
    #[inline]
    pub(crate) fn list(&self) -> Option<List> {
        self.is_list.then_some(match self.content {
            Content::Scalar(_) => List::Values,
            Content::Text => List::Items,
            Content::Message(message) => message.counts_as,
        })
    }

    fn holds(&self, list: List) -> bool {
        self.list() == Some(list)
            || matches!(self.content, Content::Message(inner) if inner.fields.iter().any(|field| field.holds(list)))
    }
}

impl ListLimits {
    pub(crate) fn of(self, list: List) -> usize {
        match list {
            List::Values | List::Rows => self.values,
            List::Moves => self.moves,
            List::Items => self.items,
        }
    }
}

impl Census {
    /// Counts `more` elements of a kind of list, and returns how many there are now.
    #[inline]
    pub(crate) fn add(&mut self, list: List, more: usize) -> usize {
        let count = match list {
            List::Values => &mut self.values,
            List::Moves => &mut self.moves,
            List::Rows => &mut self.rows,
            List::Items => &mut self.items,
        };
        *count += more;
        *count
    }
}
