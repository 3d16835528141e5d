//! A run of consecutive cases that one thread solves.

use super::report::Report;
use crate::problem::Problem;

/// What a case weighs besides its cells.
pub const CASE_WEIGHT: usize = 128;

/// A place for a case, which keeps its memory from one case to the next.
#[derive(Default)]
pub struct Slot<P> {
    pub case: P,
    /// The weight of the heaviest case that it has held.
    capacity: usize,
}

impl<P: Problem> Slot<P> {
    /// The weight of the case that has just been read into it.
    #[inline]
    pub fn weigh(&mut self) -> usize {
        let weight = CASE_WEIGHT + self.case.cells();
        self.capacity = self.capacity.max(weight);
        weight
    }
}

#[derive(Default)]
pub struct Job<P> {
    /// Its place among the jobs.
    pub ticket: u64,
    /// Whether its cases were read after a doubt.
    pub in_doubt: bool,
    pub weight: usize,
    /// What there is to say about its first cases, if those were solved as they were read.
    pub report: Report,
    first_number: u64,
    /// The first `len` hold its unsolved cases.
    slots: Vec<Slot<P>>,
    len: usize,
}

impl<P: Problem> Job<P> {
    /// Takes case `number` out of `slot`, and leaves a used slot in its place.
    #[inline]
    pub fn add(&mut self, number: u64, slot: &mut Slot<P>) {
        if self.len == self.slots.len() {
            self.slots.push(Slot::default());
        }
        std::mem::swap(slot, &mut self.slots[self.len]);
        self.first_number = number - self.len as u64;
        self.len += 1;
    }

    /// Gives `slot` the memory of this empty job's first slot, if that is more than it has.
    pub fn equip(&mut self, slot: &mut Slot<P>) {
        if let Some(first) = self.slots.first_mut().filter(|first| first.capacity > slot.capacity) {
            std::mem::swap(slot, first);
        }
    }

    pub fn is_solved(&self) -> bool {
        self.len == 0
    }

    /// Each unsolved case, with its number.
    pub fn cases(&self) -> impl Iterator<Item = (u64, &P)> {
        (self.first_number..).zip(self.slots[..self.len].iter().map(|slot| &slot.case))
    }

    /// An empty job with this one's memory, unless cases of mixed sizes have bloated that.
    pub fn reused(mut self, ticket: u64, in_doubt: bool) -> Self {
        if self.slots.iter().map(|slot| slot.capacity / 8).sum::<usize>() > self.weight {
            self.slots.clear();
        }
        Self { ticket, in_doubt, slots: self.slots, ..Self::default() }
    }
}
