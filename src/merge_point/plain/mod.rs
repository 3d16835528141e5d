//! Plain breadth-first searches, one cell at a time, on the fenced floor.

mod dead_ends;

use std::mem::{replace, take};
use std::ops::AddAssign;

use super::bits::find_each;
use super::floor::{BLOCKED, Floor, Meeting, OPEN, ROBOT};
use crate::grid::{Grid, visit_neighbours};
pub use dead_ends::{Filled, fill_dead_ends};

/// The distance of a cell that a search does not reach.
pub const UNREACHED: u32 = u32::MAX;

#[derive(Default)]
pub struct Plain {
    pub stride: usize,
    pub tiles: Vec<u8>,
    pub robots: Vec<u32>,
    /// 1 on each cell that the last search could enter, and did not.
    pub missed: Vec<u8>,
    /// The highest tile that may be entered.
    worst: u8,
    /// The first `reached` are the cells of the last search, nearest first.
    queue: Vec<u32>,
    reached: usize,
}

impl Plain {
    pub fn load(&mut self, floor: &Floor) -> &mut Self {
        self.stride = floor.tiles.stride();
        self.worst = floor.robots.worst_tile();
        floor.tiles.fence(&mut self.tiles, BLOCKED, |tile| tile);
        self.robots.clear();
        find_each(&self.tiles, |tile| tile == ROBOT, &mut self.robots);
        self
    }

    /// The cells of the last search, nearest first.
    pub fn region(&self) -> &[u32] {
        &self.queue[..self.reached]
    }

    /// Calls `visit(index, distance)` for each cell that `source` reaches.
    pub fn search(&mut self, source: u32, mut visit: impl FnMut(usize, u32)) {
        let Self { stride, worst, .. } = *self;
        self.missed.clear();
        self.missed.extend(self.tiles.iter().map(|&tile| u8::from(tile <= worst)));
        if self.queue.len() < self.tiles.len() {
            // Fresh zeros cost nothing until they are touched.
            self.queue = vec![0; self.tiles.len()];
        }
        let missed = &mut self.missed[..];
        let queue = &mut self.queue[..];
        missed[source as usize] = 0;
        queue[0] = source;
        let mut head = 0;
        let mut len = 1;
        let mut distance = 0;
        while head < len {
            let level = replace(&mut head, len)..len;
            for place in level {
                let index = queue[place] as usize;
                visit(index, distance);
                // Nothing branches on the floor: each neighbour is written, and counted if it is new.
                visit_neighbours(index, stride, |_, next| {
                    let Some(missed) = missed.get_mut(next) else { return };
                    queue[len] = next as u32;
                    len += usize::from(take(missed));
                });
            }
            distance += 1;
        }
        self.reached = len;
    }

    /// Each cell's distance from `source`.
    pub fn distances(&mut self, source: usize) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.tiles.len()];
        self.search(source as u32, |index, distance| distances[index] = distance);
        distances
    }

    /// Whether the last search, which was from a robot, came to all the others.
    pub fn has_found_every_robot(&self) -> bool {
        self.robots.iter().all(|&robot| self.missed[robot as usize] == 0)
    }

    /// The best meeting, by one search from each robot.
    pub fn meet_by_searches(&mut self, tiles: &Grid<u8>) -> Option<Meeting> {
        if self.robots.len() as u64 * self.tiles.len() as u64 <= u32::MAX.into() {
            self.sum_searches::<u32>(tiles)
        } else {
            self.sum_searches::<u64>(tiles)
        }
    }

    fn sum_searches<Sum>(&mut self, tiles: &Grid<u8>) -> Option<Meeting>
    where
        Sum: Copy + Ord + From<u32> + Into<u64> + AddAssign,
    {
        let mut sums = vec![Sum::from(0); self.tiles.len()];
        self.robots.first()?;
        for nth in 0..self.robots.len() {
            self.search(self.robots[nth], |index, distance| sums[index] += distance.into());
            if self.worst == OPEN {
                // Land that one robot cannot reach is of no use to the others either.
                for (tile, missed) in self.tiles.iter_mut().zip(&self.missed) {
                    *tile |= missed * BLOCKED;
                }
            } else if nth == 0 && !self.has_found_every_robot() {
                return None;
            }
        }
        let region = self.region().iter().map(|&index| index as usize);
        let places = region.filter(|&index| self.tiles[index] <= self.worst);
        let (sum, index) = places.map(|index| (sums[index], index)).min()?;
        Some(Meeting { sum: sum.into(), cell: tiles.fenced_cell(index) })
    }
}
