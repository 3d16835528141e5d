//! The cheapest route by Dijkstra's method, for grids that a sweep is bad at.
//!
//! Costs sit on cells, so the first route to enter a cell is the cheapest, and each cell is queued
//! once. The cells of the lowest label are expanded with no branch that depends on the grid: every
//! neighbour is written to two lists, and counted in the one where it belongs, if any.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

use super::corridor::follow_corridor;
use super::{Costs, Course};
use crate::grid::fence::visit_neighbours;
use crate::grid::Grid;
use crate::vector::lanes::Lane;

/// Cells waiting to be expanded, by label.
trait Frontier {
    fn clear(&mut self);
    /// Adds a cell whose label is `cost` above the lowest.
    fn push(&mut self, cell: u32, cost: u32);
    /// Moves some cells of the lowest label into the empty `batch`, and returns that label.
    fn pop(&mut self, batch: &mut Vec<u32>) -> u64;
}

/// Dial's ring of buckets, for costs that fit a byte.
struct Buckets {
    ring: Box<[Vec<u32>; 256]>,
    lowest: u64,
}

impl Default for Buckets {
    fn default() -> Self {
        Self { ring: Box::new(std::array::from_fn(|_| Vec::new())), lowest: 0 }
    }
}

impl Frontier for Buckets {
    fn clear(&mut self) {
        self.ring.iter_mut().for_each(Vec::clear);
        self.lowest = 0;
    }

    #[inline]
    fn push(&mut self, cell: u32, cost: u32) {
        self.ring[usize::from((self.lowest as u8).wrapping_add(cost as u8))].push(cell);
    }

    #[inline]
    fn pop(&mut self, batch: &mut Vec<u32>) -> u64 {
        while self.ring[usize::from(self.lowest as u8)].is_empty() {
            self.lowest += 1;
        }
        batch.append(&mut self.ring[usize::from(self.lowest as u8)]);
        self.lowest
    }
}

/// A binary heap, for any costs. An entry is a label above `base`, then a cell, in 32 bits each.
#[derive(Default)]
struct Heap {
    entries: BinaryHeap<Reverse<u64>>,
    base: u64,
    lowest: u64,
}

impl Frontier for Heap {
    fn clear(&mut self) {
        self.entries.clear();
        (self.base, self.lowest) = (0, 0);
    }

    #[inline]
    fn push(&mut self, cell: u32, cost: u32) {
        self.entries.push(Reverse((self.lowest + u64::from(cost)) << 32 | u64::from(cell)));
    }

    #[inline]
    fn pop(&mut self, batch: &mut Vec<u32>) -> u64 {
        let Reverse(entry) = self.entries.pop().expect("the goal is always reached");
        batch.push(entry as u32);
        self.lowest = entry >> 32;
        if self.lowest >= 1 << 31 {
            let shift = std::mem::take(&mut self.lowest);
            self.entries =
                self.entries.drain().map(|entry| Reverse(entry.0 - (shift << 32))).collect();
            self.base += shift;
        }
        self.base + self.lowest
    }
}

#[derive(Default)]
pub struct Queues {
    narrow: Search<u8, Buckets>,
    wide: Search<u32, Heap>,
}

impl Queues {
    /// The cheapest cost. Calls `entered(cell, from)` once for each cell that the search enters,
    /// with both as indices into the fenced grid.
    pub fn search(&mut self, course: &Course, entered: impl FnMut(usize, usize)) -> u64 {
        match &course.0 {
            Costs::Narrow(costs) => self.narrow.run(costs, entered),
            Costs::Wide(costs) => self.wide.run(costs, entered),
        }
    }
}

/// Cells that are expanded at a time.
const BATCH_SIZE: usize = 32;

#[derive(Default)]
struct Search<C, F> {
    /// The cost of each fenced cell not yet entered, and `MAX` elsewhere.
    unentered: Vec<C>,
    frontier: F,
    /// Cells of the lowest label, followed by spare room.
    level: Vec<u32>,
}

impl<C: Lane, F: Frontier> Search<C, F> {
    fn run(&mut self, costs: &Grid<C>, mut entered: impl FnMut(usize, usize)) -> u64 {
        costs.fence(&mut self.unentered, C::MAX, |cost| cost);
        let Self { unentered, frontier, level } = self;
        let (unentered, stride) = (&mut unentered[..], costs.stride());
        let goal = unentered.len() - 2;
        let goal_cost = u64::from(unentered[goal].into());
        frontier.clear();
        frontier.push(0, replace(&mut unentered[0], C::MAX).into());
        let (mut label, mut head, mut len) = (0, 0, 0);
        let mut dearer = [(0, C::MAX); 4 * BATCH_SIZE];
        while unentered[goal] != C::MAX {
            if head == len {
                level.clear();
                (label, head) = (frontier.pop(level), 0);
                len = level.len();
            }
            if head + 1 == len && head >= BATCH_SIZE {
                level.truncate(len);
                follow_corridor(unentered, stride, level, &mut entered);
                len = level.len();
            }
            level.resize(level.len().max(len + dearer.len()), 0);
            let (level, end, mut count) = (&mut level[..], head + BATCH_SIZE, 0);
            while head < len.min(end) {
                let cell = level[head] as usize;
                head += 1;
                visit_neighbours(
                    cell,
                    stride,
                    #[inline(always)]
                    |next| {
                        let Some(cost) = unentered.get_mut(next) else { return };
                        let cost = replace(cost, C::MAX);
                        (level[len], dearer[count % (4 * BATCH_SIZE)]) =
                            (next as u32, (next as u32, cost));
                        len += usize::from(cost == C::default());
                        count += usize::from((cost != C::default()) & (cost != C::MAX));
                        if cost != C::MAX {
                            entered(next, cell);
                        }
                    },
                );
            }
            dearer[..count].iter().for_each(|&(cell, cost)| frontier.push(cell, cost.into()));
        }
        label + goal_cost
    }
}
