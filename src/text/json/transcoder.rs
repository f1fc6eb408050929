//! Walks a schema and a JSON text together, and writes protobuf in one pass.

use super::scanner::Scanner;
use super::{Extras, STEPS_PER_BYTE};
use crate::schema::{Census, Content, Field, INT32, List, ListLimits, Scalar, Schema};
use crate::solver::{Budget, Error, Reason, Result, phrase};
use crate::text::headroom::Headroom;

/// Protobuf's wire types.
const VARINT: u32 = 0;
const DELIMITED: u32 = 2;
/// More than a request holds between one string or element of a list and the next.
const SPARE_BYTES: usize = 256;

pub(super) struct Transcoder<'a, 'json> {
    json: Scanner<'json>,
    encoded: Vec<u8>,
    limits: ListLimits,
    counts: Census,
    budget: &'a mut Budget,
    bytes_paid: usize,
    headroom: Headroom,
    /// The fields being read, outermost first, each with its index if it is in a list. An error
    /// leaves it as it was at the fault.
    path: Vec<(&'static Field, Option<usize>)>,
}

impl<'a, 'json> Transcoder<'a, 'json> {
    pub(super) fn new(json: &'json [u8], limits: ListLimits, budget: &'a mut Budget) -> Self {
        let (json, encoded, path) = (Scanner::new(json), Vec::with_capacity(2 * SPARE_BYTES), Vec::with_capacity(8));
        Self {
            json,
            encoded,
            limits,
            counts: Census::default(),
            budget,
            bytes_paid: 0,
            headroom: Headroom::default(),
            path,
        }
    }

    pub(super) fn document(mut self, schema: &'static Schema, extras: Extras<'_, 'json>) -> Result<(Vec<u8>, Census)> {
        self.message(schema, extras).map_err(|error| self.with_path(error))?;
        if self.json.peek().is_some() {
            return Err(self.json.unexpected("nothing after the request"));
        }
        self.pay().map(|()| (self.encoded, self.counts))
    }

    fn message(&mut self, schema: &'static Schema, extras: Extras<'_, 'json>) -> Result<()> {
        self.json.expect("{", "an object in braces")?;
        // A bit for each field that was named, and for each that was given more than null.
        let (mut named, mut set, mut members) = (0u64, 0u64, 0);
        while self.json.has_more(members, "}")? {
            members += 1;
            let name = self.json.word("a field's name in double quotes")?;
            let at_name = self.json;
            self.json.expect(":", "a colon")?;
            if extras(&name, &mut self.json)? {
                continue;
            }
            let (index, field) =
                schema.field_named(&name).ok_or_else(|| at_name.fault(unknown_field(schema, &name)))?;
            if named & 1 << index != 0 {
                return Err(at_name.given_twice(field.name));
            }
            named |= 1 << index;
            if self.json.eat("null") {
                continue;
            }
            if set & field.oneof != 0 {
                let rival = &schema.fields[(set & field.oneof).trailing_zeros() as usize];
                return Err(self.json.fault(format!("{} and {} are both set; set one", rival.name, field.name)));
            }
            set |= 1 << index;
            self.field(field)?;
        }
        Ok(())
    }

    fn field(&mut self, field: &'static Field) -> Result<()> {
        self.path.push((field, None));
        match (field.list(), &field.content) {
            (None, _) => self.single(field),
            (Some(list), Content::Scalar(scalar)) => {
                self.delimited(field, |this| this.list(list, |this| this.scalar(scalar)))
            }
            (Some(list), _) => self.list(list, |this| this.single(field)),
        }?;
        self.path.pop();
        self.pay()
    }

    fn single(&mut self, field: &'static Field) -> Result<()> {
        match &field.content {
            Content::Scalar(scalar) => {
                encode_key(field, VARINT, &mut self.encoded);
                self.scalar(scalar)
            }
            Content::Text => self.delimited(field, |this| {
                let text = this.json.string("a string", usize::MAX)?;
                this.headroom.reserve(&mut this.encoded, text.len() + SPARE_BYTES)?;
                this.encoded.extend_from_slice(text.as_bytes());
                this.counts.text_bytes += text.len();
                Ok(())
            }),
            Content::Message(schema) => self.delimited(field, |this| this.message(schema, &mut |_, _| Ok(false))),
        }
    }

    fn list(&mut self, list: List, mut element: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.json.expect("[", "a list in square brackets")?;
        let (depth, limit, mut index) = (self.path.len() - 1, self.limits.of(list), 0);
        while self.json.has_more(index, "]")? {
            self.path[depth].1 = Some(index);
            if self.counts.add(list, 1) > limit {
                return Err(self.too_many(list));
            }
            self.headroom.reserve(&mut self.encoded, SPARE_BYTES)?;
            element(self)?;
            self.pay()?;
            index += 1;
        }
        Ok(())
    }

    #[inline]
    fn scalar(&mut self, scalar: &Scalar) -> Result<()> {
        let value = match scalar {
            Scalar::Integer { range, is_zigzag: false } => self.json.integer(range)?,
            Scalar::Integer { range, is_zigzag: true } => self.json.integer(range).map(|n| (n << 1) ^ (n >> 127))?,
            Scalar::Bool if self.json.eat("true") => 1,
            Scalar::Bool => self.json.expect("false", "true or false").map(|()| 0)?,
            Scalar::Enum(values) => self.enum_number(values)?,
        };
        // A negative number is encoded as its low 64 bits.
        encode_varint(value as u64, &mut self.encoded);
        Ok(())
    }

    /// A number that the enum lacks is passed on, as it is in protobuf.
    fn enum_number(&mut self, values: &[(&str, i32)]) -> Result<i128> {
        if matches!(self.json.peek(), Some(b'-' | b'0'..=b'9')) {
            return self.json.integer(&INT32);
        }
        let given = self.json.word("an enum's name in double quotes")?;
        let number = values.iter().find(|(name, _)| *name == given).map(|&(_, number)| number.into());
        number.ok_or_else(|| {
            let names: Vec<_> = values.iter().map(|&(name, _)| name).collect();
            self.json.fault(format!("unknown name {}; use one of {}", phrase::quoted(&given), names.join(", ")))
        })
    }

    /// Writes `field` with what `content` writes, behind its length.
    fn delimited(&mut self, field: &Field, content: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        encode_key(field, DELIMITED, &mut self.encoded);
        self.encoded.push(0);
        let start = self.encoded.len();
        content(self)?;
        match self.encoded.len() - start {
            len @ ..0x80 => self.encoded[start - 1] = len as u8,
            // The content moves up, once for each level of nesting.
            len => {
                let mut prefix = Vec::new();
                encode_varint(len as u64, &mut prefix);
                self.encoded.splice(start - 1..start, prefix);
            }
        }
        Ok(())
    }

    /// Names the request's own field, or that of a batch's items, since the count is of them all.
    #[cold]
    fn too_many(&self, list: List) -> Error {
        let (reason, noun) = match list {
            List::Values => (Reason::RowTooLong, "values"),
            List::Moves => (Reason::ListTooLong, "moves"),
            List::Rows => (Reason::ListTooLong, "rows"),
            List::Items => (Reason::ListTooLong, "items"),
        };
        let depth = if self.counts.items > 0 && self.path[0].0.is_list { 2 } else { 1 };
        let names: Vec<_> = self.path.iter().take(depth).map(|(field, _)| field.name).collect();
        let message = format!("the request has too many {noun}; the limit is {}", self.limits.of(list));
        Error::at(reason, names.join("."), message)
    }

    /// Spends the steps for the text that was read since the last payment.
    #[inline]
    fn pay(&mut self) -> Result<()> {
        let unpaid = self.json.bytes_read() - self.bytes_paid;
        self.bytes_paid += unpaid;
        self.budget.spend(unpaid as u64 * STEPS_PER_BYTE)
    }

    fn with_path(&self, error: Error) -> Error {
        if error.reason() != Reason::MalformedRequest || self.path.is_empty() {
            return error;
        }
        let part = |&(field, index): &(&Field, Option<usize>)| match index {
            Some(index) => format!("{}[{index}]", field.name),
            None => field.name.into(),
        };
        Error::at(error.reason(), self.path.iter().map(part).collect::<Vec<_>>().join("."), error.message())
    }
}

fn encode_key(field: &Field, wire_type: u32, encoded: &mut Vec<u8>) {
    encode_varint((field.number << 3 | wire_type).into(), encoded);
}

#[inline]
fn encode_varint(mut value: u64, encoded: &mut Vec<u8>) {
    while value >= 0x80 {
        encoded.push(value as u8 | 0x80);
        value >>= 7;
    }
    encoded.push(value as u8);
}

fn unknown_field(schema: &Schema, name: &str) -> String {
    let names: Vec<_> = schema.fields.iter().map(|field| field.name).collect();
    let known = if names.is_empty() { "this message has none".into() } else { format!("use {}", names.join(", ")) };
    format!("unknown field {}; {known}", phrase::quoted(name))
}
