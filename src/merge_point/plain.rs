//! Plain breadth-first searches, one cell at a time, on the fenced floor.

use std::mem::{replace, take};

use super::bits::{find_bits, ones};
use super::{Meeting, BLOCKED, ROBOT};
use crate::grid::fence::visit_neighbours;
use crate::grid::Grid;

/// The distance of a cell that a search does not reach.
pub const UNREACHED: u32 = u32::MAX;

#[derive(Default)]
pub struct Plain {
    pub stride: usize,
    pub tiles: Vec<u8>,
    pub robots: Vec<u32>,
    /// 1 on each cell that the last search could enter, and did not.
    pub missed: Vec<u8>,
    /// The first `reached` are the cells of the last search, nearest first.
    queue: Vec<u32>,
    reached: usize,
    sums: Vec<u32>,
}

impl Plain {
    pub fn load(&mut self, tiles: &Grid<u8>) -> &mut Self {
        self.stride = tiles.stride();
        tiles.fence(&mut self.tiles, BLOCKED, |tile| tile);
        self.robots.clear();
        find_each(&self.tiles, |tile| tile == ROBOT, &mut self.robots);
        self
    }

    /// Frees memory that a tour has no use for.
    pub fn release_sums(&mut self) {
        self.sums = Vec::new();
    }

    /// The cells of the last search, nearest first.
    pub fn region(&self) -> &[u32] {
        &self.queue[..self.reached]
    }

    /// Calls `visit(index, distance)` for each cell that `source` reaches over tiles up to `worst`.
    #[inline]
    pub fn search(&mut self, source: u32, worst: u8, mut visit: impl FnMut(usize, u32)) {
        self.missed.clear();
        self.missed.extend(self.tiles.iter().map(|&tile| u8::from(tile <= worst)));
        at_least(&mut self.queue, self.tiles.len());
        let (missed, queue, stride) = (&mut self.missed[..], &mut self.queue[..], self.stride);
        (missed[source as usize], queue[0]) = (0, source);
        let (mut head, mut len, mut distance) = (0, 1, 0);
        while head < len {
            let level = replace(&mut head, len)..len;
            for place in level {
                let index = queue[place] as usize;
                visit(index, distance);
                // Nothing branches on the floor: each neighbour is written, and counted if it is new.
                visit_neighbours(index, stride, |next| {
                    let Some(missed) = missed.get_mut(next) else { return };
                    queue[len] = next as u32;
                    len += usize::from(take(missed));
                });
            }
            distance += 1;
        }
        self.reached = len;
    }

    /// Each cell's distance from `source`, over tiles up to `worst`.
    pub fn distances(&mut self, source: usize, worst: u8) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.tiles.len()];
        self.search(source as u32, worst, |index, distance| distances[index] = distance);
        distances
    }

    /// Searches from the middle robot. `None` unless that finds all the others.
    pub fn first_search(&mut self) -> Option<()> {
        let (source, mut sums) = (*self.robots.get(self.robots.len() / 2)?, take(&mut self.sums));
        at_least(&mut sums, self.tiles.len());
        self.search(source, ROBOT, |index, distance| sums[index] = distance);
        self.sums = sums;
        self.robots.iter().all(|&robot| self.missed[robot as usize] == 0).then_some(())
    }

    /// The best meeting, after the first search and one from each other robot. The robots times the
    /// cells of the region must fit 32 bits.
    pub fn meet_by_searches(&mut self, tiles: &Grid<u8>) -> Option<Meeting> {
        let (mut sums, mut robots) = (take(&mut self.sums), take(&mut self.robots));
        robots.remove(robots.len() / 2);
        for robot in robots {
            self.search(robot, ROBOT, |index, distance| sums[index] += distance);
        }
        let best = self.region().iter().map(|&index| (sums[index as usize], index)).min();
        self.sums = sums;
        best.map(|(sum, index)| Meeting {
            sum: sum.into(),
            cell: tiles.fenced_cell(index as usize),
        })
    }
}

/// Makes room for `len` values. Fresh zeros cost nothing until they are touched.
fn at_least<T: Clone + Default>(values: &mut Vec<T>, len: usize) {
    if values.len() < len {
        *values = vec![T::default(); len];
    }
}

/// Appends the index of each value that is wanted.
#[inline]
pub fn find_each(values: &[u8], is_wanted: impl Fn(u8) -> bool, found: &mut Vec<u32>) {
    for (start, chunk) in (0..).step_by(64).zip(values.chunks(64)) {
        found.extend(ones(find_bits(chunk, &is_wanted)).map(|offset| start + offset as u32));
    }
}
