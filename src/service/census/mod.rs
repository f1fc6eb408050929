//! Counts what a request holds without decoding it: two bytes on the wire can become fifty in memory.
//!
//! The descriptors say where the lists are, so a new field is counted without any code here.

mod shape;
mod wire;

use std::sync::Arc;

use prost::Name;

use self::shape::{Content, List, Shape};
use super::{Call, Held, Limits};
use crate::analysis::{MAX_REVIEWED_MOVES, check_list};
use crate::proto;
use crate::solver::{Budget, Error, Reason, Result, check_allocatable};
use crate::text::json::ListLimits;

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

/// Never less than what decoding allocates, even where a later field replaces an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Census {
    values: usize,
    moves: usize,
    rows: usize,
    items: usize,
    text_bytes: usize,
}

/// How long the lists of a request of type `M` may be.
pub(crate) fn list_limits<M: Name>(limits: &Limits) -> ListLimits {
    let is_review = M::NAME == proto::ReviewRequest::NAME;
    let moves = if is_review { limits.max_moves.min(MAX_REVIEWED_MOVES) } else { limits.max_moves };
    let items = if BATCHES.contains(&M::NAME) { limits.max_batch } else { MAX_OTHER_ITEMS };
    ListLimits { values: limits.max_values, moves, items }
}

/// Refuses an encoded request whose lists are too long, and reserves what it will take once decoded.
pub(crate) fn hold_for_decoding<M: Name>(protobuf: &[u8], call: &Arc<Call>, budget: &mut Budget) -> Result<Held> {
    let (shape, mut census) = (Shape::of::<M>(), Census::default());
    census.add(shape, protobuf, budget)?;
    census.check(shape, list_limits::<M>(call.limits()))?;
    let held = call.hold(census.memory())?;
    check_allocatable(census.memory() as u64).map(|()| held)
}

impl Census {
    fn add(&mut self, shape: &Shape, protobuf: &[u8], budget: &mut Budget) -> Result<()> {
        let mut fields = wire::Fields::new(protobuf);
        while let Some((number, contents)) = fields.next()? {
            budget.spend(STEPS_PER_FIELD)?;
            let Some(field) = shape.field(number) else { continue };
            match (&field.content, contents) {
                (Content::Numbers, Some(packed)) => self.values += wire::varint_count(packed),
                _ => field.list.into_iter().for_each(|list| *self.count(list) += 1),
            }
            match (&field.content, contents) {
                (Content::Text, Some(text)) => self.text_bytes += text.len(),
                (Content::Message(inner), Some(message)) if !inner.is_flat() => self.add(inner, message, budget)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn count(&mut self, list: List) -> &mut usize {
        match list {
            List::Values => &mut self.values,
            List::Moves => &mut self.moves,
            List::Rows => &mut self.rows,
            List::Items => &mut self.items,
        }
    }

    fn check(&self, shape: &Shape, limits: ListLimits) -> Result<()> {
        let blame = |list| move |error: Error| error.moved_to(shape.path_to(list));
        check_list("", self.items, limits.items).map_err(blame(List::Items))?;
        check_list("", self.moves, limits.moves).map_err(blame(List::Moves))?;
        check_list("", self.rows, limits.values).map_err(blame(List::Rows))?;
        if self.values > limits.values {
            let message = format!("the request has {} values, and the limit is {}", self.values, limits.values);
            return Err(blame(List::Values)(Error::new(Reason::RowTooLong, message)));
        }
        Ok(())
    }

    fn memory(&self) -> usize {
        let lists = self.values * size_of::<i64>()
            + self.moves * size_of::<proto::Move>()
            + self.items * BYTES_PER_ITEM
            + self.rows * BYTES_PER_ROW;
        GROWTH * lists + self.text_bytes
    }
}

#[cfg(test)]
mod tests;
