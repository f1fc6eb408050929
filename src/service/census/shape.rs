//! Where a message can hold something whose size the caller chooses.

use std::sync::LazyLock;

use foldhash::HashMap;
use prost::Name;
use prost_reflect::{FieldDescriptor, Kind, MessageDescriptor};

use crate::proto;

static SHAPES: LazyLock<HashMap<String, Shape>> =
    LazyLock::new(|| proto::POOL.all_messages().map(|message| (message.name().into(), Shape::new(&message))).collect());

/// The fields that are lists or text, or lead to any. No message contains itself, so this is finite.
pub(super) struct Shape(Vec<Field>);

pub(super) struct Field {
    number: u32,
    name: String,
    /// The limit that each element counts towards, if the field is repeated.
    pub list: Option<List>,
    pub content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum List {
    /// Numbers of any kind.
    Values,
    Moves,
    /// A game file's inputs. There may be as many as there may be values.
    Rows,
    /// Anything else.
    Items,
}

pub(super) enum Content {
    Numbers,
    Text,
    Message(Shape),
}

impl Shape {
    pub(super) fn of<M: Name>() -> &'static Self {
        &SHAPES[M::NAME]
    }

    pub(super) fn new(message: &MessageDescriptor) -> Self {
        Self(message.fields().filter_map(|field| Field::new(&field)).collect())
    }

    pub(super) fn is_flat(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn field(&self, number: u32) -> Option<&Field> {
        self.0.iter().find(|field| field.number == number)
    }

    /// The request's own field that holds such lists, or that of a batch's items.
    pub(super) fn path_to(&self, list: List) -> String {
        match self.0.iter().find(|field| field.holds(list)) {
            Some(Field { name, list: Some(List::Items), content: Content::Message(item), .. })
                if list != List::Items =>
            {
                format!("{name}.{}", item.path_to(list))
            }
            field => field.map(|field| field.name.clone()).unwrap_or_default(),
        }
    }
}

impl Field {
    fn new(field: &FieldDescriptor) -> Option<Self> {
        let (content, list) = match field.kind() {
            Kind::Message(message) => {
                let list = match message.name() {
                    proto::Move::NAME => List::Moves,
                    proto::Row::NAME => List::Rows,
                    _ => List::Items,
                };
                (Content::Message(Shape::new(&message)), list)
            }
            Kind::String | Kind::Bytes => (Content::Text, List::Items),
            Kind::Double | Kind::Float | Kind::Fixed32 | Kind::Fixed64 | Kind::Sfixed32 | Kind::Sfixed64
                if field.is_list() =>
            {
                panic!("{} is a list of fixed-width numbers, which are not counted", field.full_name())
            }
            _ => (Content::Numbers, List::Values),
        };
        let list = (field.is_list() || field.is_map()).then_some(list);
        let can_grow = match &content {
            Content::Numbers => false,
            Content::Text => true,
            Content::Message(inner) => !inner.is_flat(),
        };
        (list.is_some() || can_grow).then(|| Self { number: field.number(), name: field.name().into(), list, content })
    }

    fn holds(&self, list: List) -> bool {
        self.list == Some(list)
            || matches!(&self.content, Content::Message(inner) if inner.0.iter().any(|field| field.holds(list)))
    }
}
