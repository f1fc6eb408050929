//! The positions of a searched game and the moves between them, in a few flat lists.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;

use foldhash::fast::RandomState;

use crate::solver::{Budget, Error, Reason, Result};

/// A position's number, in the order in which the search met them. The first position is 0.
pub(super) type NodeId = u32;

#[derive(Default)]
pub(super) struct Graph {
    pub positions: Interner<i64>,
    pub names: Interner<u8>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Default)]
pub(super) struct Node {
    /// Where its moves lie in [`Graph::edges`].
    pub edges: Range<u32>,
    /// What the player to move nets from here. In a game of independent piles, the nim-value.
    pub value: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub gain: i64,
    pub to: NodeId,
    /// The move's number in [`Graph::names`].
    pub name: u32,
}

impl Graph {
    /// The node of a position, which is made if it is new.
    pub(super) fn node(&mut self, position: &[i64], budget: &mut Budget) -> Result<NodeId> {
        let id = self.positions.intern(position, budget)?;
        if id as usize == self.nodes.len() {
            budget.push(&mut self.nodes, Node::default())?;
        }
        Ok(id)
    }

    pub(super) fn add_edge(&mut self, edge: Edge, budget: &mut Budget) -> Result<()> {
        narrow(self.edges.len() + 1)?;
        budget.push(&mut self.edges, edge)
    }

    pub(super) fn moves(&self, node: NodeId) -> &[Edge] {
        let Range { start, end } = self.nodes[node as usize].edges;
        &self.edges[start as usize..end as usize]
    }

    pub(super) fn value(&self, node: NodeId) -> i64 {
        self.nodes[node as usize].value
    }

    pub(super) fn name(&self, name: u32) -> &str {
        str::from_utf8(self.names.get(name)).expect("names are ASCII")
    }

    /// The node of one pile that play can reach.
    pub(super) fn pile(&self, size: i64) -> NodeId {
        self.positions.find(&[size]).expect("every pile that play can reach was searched")
    }

    pub(super) fn pile_moves(&self, size: i64) -> &[Edge] {
        self.moves(self.pile(size))
    }
}

/// Numbers are kept in 32 bits, and the largest marks an empty slot.
fn narrow(count: usize) -> Result<u32> {
    let too_many =
        || Error::new(Reason::MemoryLimit, "the game has over 4 billion moves or numbers; use smaller inputs");
    u32::try_from(count).ok().filter(|&count| count < u32::MAX).ok_or_else(too_many)
}

/// Gives each distinct list a number, and keeps all the lists end to end.
///
/// It is a hash table with linear probing. A slot holds half of a list's hash beside its number, so that neither a
/// miss nor growth has to read the lists.
#[derive(Default)]
pub(super) struct Interner<T> {
    items: Vec<T>,
    /// Where each list ends in `items`.
    ends: Vec<u32>,
    /// The number of slots is 0 or a power of two, and at most three quarters of them are used.
    slots: Vec<Slot>,
    hasher: RandomState,
}

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    id: u32,
}

const EMPTY: Slot = Slot { hash: 0, id: u32::MAX };
const MIN_SLOTS: usize = 16;
/// So many slots fill a line of the processor's cache.
const NEIGHBOURS: i64 = 8;
const STEPS_PER_MOVED_SLOT: u64 = 5;

impl<T: Copy + Eq + Hash + Into<i64>> Interner<T> {
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn get(&self, id: u32) -> &[T] {
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.items[start as usize..self.ends[id as usize] as usize]
    }

    pub(super) fn find(&self, list: &[T]) -> Option<u32> {
        if self.slots.is_empty() {
            return None;
        }
        Some(self.slots[self.place(list, self.hash(list))].id).filter(|&id| id != EMPTY.id)
    }

    pub(super) fn intern(&mut self, list: &[T], budget: &mut Budget) -> Result<u32> {
        if 4 * self.len() >= 3 * self.slots.len() {
            self.grow(budget)?;
        }
        let hash = self.hash(list);
        let place = self.place(list, hash);
        if self.slots[place].id == EMPTY.id {
            let (id, end) = (narrow(self.len())?, narrow(self.items.len() + list.len())?);
            budget.make_room(&mut self.items, list.len())?;
            budget.push(&mut self.ends, end)?;
            self.items.extend_from_slice(list);
            self.slots[place] = Slot { hash, id };
        }
        Ok(self.slots[place].id)
    }

    /// Lists that differ a little in their last item get neighbouring slots. A search meets such positions close
    /// together in time, and would otherwise miss the cache for each one.
    fn hash(&self, list: &[T]) -> u32 {
        let (last, earlier) = list.split_last().map_or((0, list), |(&last, earlier)| (last.into(), earlier));
        let group = self.hasher.hash_one((earlier, last.div_euclid(NEIGHBOURS)));
        (group as u32).wrapping_add(last.rem_euclid(NEIGHBOURS) as u32)
    }

    /// The list's slot, or the empty one where it would go.
    fn place(&self, list: &[T], hash: u32) -> usize {
        probe(&self.slots, hash, |slot| slot.hash == hash && self.get(slot.id) == list)
    }

    fn grow(&mut self, budget: &mut Budget) -> Result<()> {
        let (old_len, len) = (self.slots.len(), (2 * self.slots.len()).max(MIN_SLOTS));
        budget.reserve::<Slot>(len - old_len)?;
        // The old slots and the new ones are both held for a moment.
        budget.holding(old_len * size_of::<Slot>(), |budget| {
            let mut slots = Vec::with_capacity(len);
            while slots.len() < len {
                let piece = (len - slots.len()).min(1 << 14);
                budget.spend(piece as u64 * STEPS_PER_MOVED_SLOT)?;
                slots.resize(slots.len() + piece, EMPTY);
            }
            for &slot in self.slots.iter().filter(|slot| slot.id != EMPTY.id) {
                budget.spend(STEPS_PER_MOVED_SLOT)?;
                let place = probe(&slots, slot.hash, |_| false);
                slots[place] = slot;
            }
            self.slots = slots;
            Ok(())
        })
    }
}

/// The first slot for `hash` that is empty or wanted.
fn probe(slots: &[Slot], hash: u32, is_wanted: impl Fn(Slot) -> bool) -> usize {
    let mask = slots.len() - 1;
    let mut place = hash as usize & mask;
    while slots[place].id != EMPTY.id && !is_wanted(slots[place]) {
        place = (place + 1) & mask;
    }
    place
}
