//! The cheapest route by Dijkstra's method, for grids that a sweep is bad at.
//!
//! Costs sit on cells, so the first route to enter a cell is the cheapest, and each cell is queued
//! once. All cells of the lowest label are expanded together, in two loops without a branch that
//! depends on the grid: one finds their new neighbours, and the other files those by label.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Costs, Course};
use crate::grid::{neighbours, Grid};
use crate::vector::Lane;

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
        std::mem::swap(batch, &mut self.ring[usize::from(self.lowest as u8)]);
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

#[derive(Default)]
struct Search<C, F> {
    /// The cost of each cell not yet entered, and `MAX` elsewhere.
    unentered: Vec<C>,
    frontier: F,
    batch: Vec<u32>,
    found: Vec<(u32, C)>,
}

impl<C: Lane, F: Frontier> Search<C, F> {
    fn run(&mut self, costs: &Grid<C>, mut entered: impl FnMut(usize, usize)) -> u64 {
        costs.fence(&mut self.unentered, C::MAX, |cost| cost);
        let unentered = &mut self.unentered[..];
        let (stride, goal) = (costs.stride(), unentered.len() - 2);
        let goal_cost = u64::from(unentered[goal].into());
        self.frontier.clear();
        self.frontier.push(0, std::mem::replace(&mut unentered[0], C::MAX).into());
        let mut label = 0;
        while unentered[goal] != C::MAX {
            self.batch.clear();
            label = self.frontier.pop(&mut self.batch);
            if self.found.len() < 4 * self.batch.len() {
                self.found.resize(4 * self.batch.len(), (0, C::MAX));
            }
            let (found, mut count) = (&mut self.found[..], 0);
            for &cell in &self.batch {
                let cell = cell as usize;
                for next in neighbours(cell, stride) {
                    let Some(cost) = unentered.get_mut(next) else { continue };
                    let cost = std::mem::replace(cost, C::MAX);
                    found[count] = (next as u32, cost);
                    if cost != C::MAX {
                        entered(next, cell);
                    }
                    count += usize::from(cost != C::MAX);
                }
            }
            for &(cell, cost) in &found[..count] {
                self.frontier.push(cell, cost.into());
            }
        }
        label + goal_cost
    }
}
