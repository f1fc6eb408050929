//! Counts what a request holds without decoding it: two bytes on the wire can become fifty in memory.

mod wire;

use std::sync::Arc;

use prost::Name;

use super::limits::{MAX_REVIEWED_MOVES, check_list};
use super::{Call, Held, Limits};
use crate::proto;
use crate::schema::{Census, Content, HasSchema, List, ListLimits, Schema};
use crate::solver::{Budget, Error, Reason, Result, check_allocatable};

const STEPS_PER_FIELD: u64 = 20;
/// A list that grows by doubling may have room for twice what it holds.
pub(super) const GROWTH: usize = 2;
/// An item, and the smallest allocations for its values and moves.
const BYTES_PER_ITEM: usize = 256;
/// A row in a message and as a game file's input, and the smallest allocation for its values.
const BYTES_PER_ROW: usize = 96;
/// For lists such as ReadGame's options, which no setting limits.
const MAX_OTHER_ITEMS: usize = 10_000;
const BATCHES: [&str; 3] =
    [proto::BatchSolveRequest::NAME, proto::BatchExplainRequest::NAME, proto::BatchReviewRequest::NAME];

/// How long the lists of a request of type `M` may be.
pub(crate) fn list_limits<M: Name>(limits: &Limits) -> ListLimits {
    let is_review = M::NAME == proto::ReviewRequest::NAME;
    let moves = if is_review { limits.max_moves.min(MAX_REVIEWED_MOVES) } else { limits.max_moves };
    let items = if BATCHES.contains(&M::NAME) { limits.max_batch } else { MAX_OTHER_ITEMS };
    ListLimits { values: limits.max_values, moves, items }
}

/// What an encoded request holds, unless its lists are too long.
pub(crate) fn count<M: Name + HasSchema>(protobuf: &[u8], limits: &Limits, budget: &mut Budget) -> Result<Census> {
    let mut counts = Census::default();
    add(&mut counts, M::SCHEMA, protobuf, budget)?;
    check(counts, M::SCHEMA, list_limits::<M>(limits)).map(|()| counts)
}

/// Reserves what a request will take once it is decoded.
pub(crate) fn hold_for_decoding(counts: Census, call: &Arc<Call>) -> Result<Held> {
    let lists = counts.values * size_of::<i64>()
        + counts.moves * size_of::<proto::Move>()
        + counts.items * BYTES_PER_ITEM
        + counts.rows * BYTES_PER_ROW;
    let bytes = GROWTH * lists + counts.text_bytes;
    let held = call.hold(bytes)?;
    check_allocatable(bytes as u64).map(|()| held)
}

fn add(counts: &mut Census, schema: &Schema, protobuf: &[u8], budget: &mut Budget) -> Result<()> {
    let mut fields = wire::Fields::new(protobuf);
    while let Some((number, contents)) = fields.next()? {
        budget.spend(STEPS_PER_FIELD)?;
        let Some(field) = schema.fields.iter().find(|field| field.number == number) else { continue };
        if let Some(list) = field.list() {
            let packed = contents.filter(|_| list == List::Values);
            counts.add(list, packed.map_or(1, wire::varint_count));
        }
        match (&field.content, contents) {
            (Content::Text, Some(text)) => counts.text_bytes += text.len(),
            (Content::Message(inner), Some(message)) if inner.can_grow => add(counts, inner, message, budget)?,
            _ => {}
        }
    }
    Ok(())
}

fn check(counts: Census, schema: &Schema, limits: ListLimits) -> Result<()> {
    let blame = |list| move |error: Error| error.moved_to(schema.path_to(list));
    for (list, count) in [(List::Items, counts.items), (List::Moves, counts.moves), (List::Rows, counts.rows)] {
        check_list("", count, limits.of(list)).map_err(blame(list))?;
    }
    if counts.values > limits.values {
        let message = format!("the request has {} values, and the limit is {}", counts.values, limits.values);
        return Err(blame(List::Values)(Error::new(Reason::RowTooLong, message)));
    }
    Ok(())
}

#[cfg(test)]
mod tests;
