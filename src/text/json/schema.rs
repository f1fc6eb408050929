//! The messages of `proto/`, as plain trees that are quick to walk.
//!
//! No message contains itself, so the trees are finite, and they bound how deeply JSON may nest.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use crate::proto::POOL;

const MOVE: &str = "stonewise.v1.Move";
const ROW: &str = "stonewise.v1.Row";

static SCHEMAS: LazyLock<HashMap<String, Schema>> =
    LazyLock::new(|| POOL.all_messages().map(|message| (message.full_name().into(), Schema::new(&message))).collect());

/// One type of message.
pub(crate) struct Schema {
    pub(super) fields: Vec<Field>,
    pub(super) is_move: bool,
    pub(super) is_row: bool,
}

pub(super) struct Field {
    pub name: String,
    pub json_name: String,
    pub number: u32,
    pub content: Content,
    pub is_list: bool,
    /// A bit for each field of its oneof, by index in [`Schema::fields`].
    pub oneof: u64,
}

pub(super) enum Content {
    Scalar(Scalar),
    Text,
    Message(Schema),
}

/// Whatever is encoded as a varint.
pub(super) enum Scalar {
    Integer { range: RangeInclusive<i128>, is_zigzag: bool },
    Bool,
    Enum(Vec<(String, i32)>),
}

pub(super) const INT32: RangeInclusive<i128> = i32::MIN as i128..=i32::MAX as i128;
pub(crate) const INT64: RangeInclusive<i128> = i64::MIN as i128..=i64::MAX as i128;

impl Schema {
    /// The message with this full name, such as `stonewise.v1.SolveRequest`.
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        SCHEMAS.get(name)
    }

    fn new(message: &MessageDescriptor) -> Self {
        assert!(message.fields().len() <= u64::BITS as usize, "{} has too many fields", message.name());
        Self {
            fields: message.fields().map(|field| Field::new(&field)).collect(),
            is_move: message.full_name() == MOVE,
            is_row: message.full_name() == ROW,
        }
    }

    /// A field and its index, by either spelling of its name.
    pub(super) fn field(&self, name: &str) -> Option<(usize, &Field)> {
        self.fields.iter().enumerate().find(|(_, field)| field.name == name || field.json_name == name)
    }
}

impl Field {
    fn new(field: &FieldDescriptor) -> Self {
        let oneof = field.containing_oneof();
        let siblings = field.parent_message().fields().enumerate();
        let rivals = siblings.filter(|(_, sibling)| oneof.is_some() && sibling.containing_oneof() == oneof);
        Self {
            name: field.name().into(),
            json_name: field.json_name().into(),
            number: field.number(),
            content: Content::new(field),
            is_list: field.is_list(),
            oneof: rivals.map(|(index, _)| 1 << index).sum(),
        }
    }
}

impl Content {
    /// Every test of this module builds every schema, so a field of a new type cannot go unnoticed.
    fn new(field: &FieldDescriptor) -> Self {
        let integer = |range, is_zigzag| Self::Scalar(Scalar::Integer { range, is_zigzag });
        match field.kind() {
            Kind::Int32 => integer(INT32, false),
            Kind::Sint32 => integer(INT32, true),
            Kind::Int64 => integer(INT64, false),
            Kind::Sint64 => integer(INT64, true),
            Kind::Uint32 => integer(0..=u32::MAX.into(), false),
            Kind::Uint64 => integer(0..=u64::MAX.into(), false),
            Kind::Bool => Self::Scalar(Scalar::Bool),
            Kind::Enum(names) => {
                Self::Scalar(Scalar::Enum(names.values().map(|value| (value.name().into(), value.number())).collect()))
            }
            Kind::String => Self::Text,
            Kind::Message(message) if !field.is_map() => Self::Message(Schema::new(&message)),
            other => panic!("{} has the type {other:?}, which has no JSON reader", field.full_name()),
        }
    }
}
