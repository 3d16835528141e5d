//! Plain breadth-first searches, one cell at a time, on the fenced floor.

use std::mem::take;

use super::bits::{find_bits, ones};
use super::{Meeting, BLOCKED, OPEN, ROBOT};
use crate::grid::{visit_neighbours, Grid};

/// A queue entry is a cell, above which of up to eight sources has come to it.
const SOURCE_BITS: u32 = 3;

#[derive(Default)]
pub struct Plain {
    pub stride: usize,
    pub tiles: Vec<u8>,
    pub robots: Vec<u32>,
    /// For each cell, a bit for each source of the last search that could enter it and did not.
    pub missed: Vec<u8>,
    queue: Vec<u32>,
    sums: Vec<u64>,
}

impl Plain {
    pub fn load(&mut self, tiles: &Grid<u8>) -> &mut Self {
        self.stride = tiles.stride();
        tiles.fence(&mut self.tiles, BLOCKED, |tile| tile);
        self.robots.clear();
        find_each(&self.tiles, |tile| tile == ROBOT, &mut self.robots);
        self
    }

    /// Searches from up to eight sources, over the tiles up to `worst`. Calls
    /// `visit(index, distance)` for each source and each cell that it reaches, nearest first.
    #[inline]
    pub fn search(&mut self, sources: &[u32], worst: u8, mut visit: impl FnMut(usize, u32)) {
        let everyone = u8::MAX >> (8 - sources.len());
        self.missed.clear();
        self.missed.extend(self.tiles.iter().map(|&tile| if tile <= worst { everyone } else { 0 }));
        let (missed, stride) = (&mut self.missed[..], self.stride);
        self.queue.resize(self.queue.len().max(1024), 0);
        for (source, &index) in sources.iter().enumerate() {
            missed[index as usize] &= !(1 << source);
            self.queue[source] = index << SOURCE_BITS | source as u32;
        }
        let (mut head, mut len, mut distance) = (0, sources.len(), 0);
        while head < len {
            if len + 4 * (len - head) > self.queue.len() {
                self.queue.copy_within(head..len, 0);
                (head, len) = (0, len - head);
                self.queue.resize(self.queue.len().max(8 * len), 0);
            }
            let (queue, is_narrow) = (&mut self.queue[..], len - head <= 2 * sources.len());
            for place in std::mem::replace(&mut head, len)..len {
                let (index, source) = ((queue[place] >> SOURCE_BITS) as usize, queue[place] % 8);
                visit(index, distance);
                let mut enter = |next: usize, may_branch: bool| {
                    let Some(missed) = missed.get_mut(next) else { return };
                    if !may_branch || *missed >> source & 1 == 1 {
                        queue[len] = (next as u32) << SOURCE_BITS | source;
                        len += usize::from(*missed >> source & 1);
                        *missed &= !(1 << source);
                    }
                };
                // In a corridor, the processor can predict which neighbours are new. Elsewhere it
                // is quicker to write each of them, and count those that are.
                match is_narrow {
                    true => visit_neighbours(index, stride, |next| enter(next, true)),
                    false => visit_neighbours(index, stride, |next| enter(next, false)),
                }
            }
            distance += 1;
        }
    }

    /// Searches from the middle robot. If that finds all the others, returns the cells it reached,
    /// nearest first.
    pub fn region(&mut self, worst: u8) -> Option<Vec<u32>> {
        let (mut sums, mut region) = (take(&mut self.sums), Vec::new());
        if sums.len() < self.tiles.len() {
            sums = vec![0; self.tiles.len()];
        }
        self.search(&[*self.robots.get(self.robots.len() / 2)?], worst, |index, distance| {
            sums[index] = distance.into();
            region.push(index as u32);
        });
        self.sums = sums;
        self.robots.iter().all(|&robot| self.missed[robot as usize] == 0).then_some(region)
    }

    /// The best meeting in the [`Plain::region`], by a search from each of the other robots.
    pub fn meet_by_searches(
        &mut self,
        tiles: &Grid<u8>,
        worst: u8,
        mut region: Vec<u32>,
    ) -> Option<Meeting> {
        let (mut sums, mut robots) = (take(&mut self.sums), take(&mut self.robots));
        robots.remove(robots.len() / 2);
        for group in robots.chunks(8) {
            self.search(group, worst, |index, distance| sums[index] += u64::from(distance));
            if worst == OPEN {
                region.retain(|&index| self.missed[index as usize] == 0);
            }
        }
        let usable = region.iter().filter(|&&index| self.tiles[index as usize] <= worst);
        let best = usable.map(|&index| (sums[index as usize], index as usize)).min();
        self.sums = sums;
        best.map(|(sum, index)| Meeting { sum, cell: tiles.fenced_cell(index) })
    }
}

/// Appends the index of each value that is wanted.
#[inline(always)]
pub fn find_each(values: &[u8], is_wanted: impl Fn(u8) -> bool, found: &mut Vec<u32>) {
    for (start, chunk) in (0..).step_by(64).zip(values.chunks(64)) {
        found.extend(ones(find_bits(chunk, &is_wanted)).map(|offset| start + offset as u32));
    }
}
