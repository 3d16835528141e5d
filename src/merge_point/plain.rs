//! Plain breadth-first searches, one cell at a time, on the fenced floor.

use std::mem::take;

use super::bits::ones;
use super::{Meeting, BLOCKED, OPEN, ROBOT};
use crate::grid::{neighbours, visit_neighbours, Grid};

/// Marks a cell that is no dead end, however few its exits.
const KEPT: u8 = 1 << 4;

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

    /// Blocks each dead end that has no robot in it. A step out of one brings every robot nearer.
    pub fn fill_dead_ends(&mut self) {
        let (tiles, exits, stride) = (&mut self.tiles[..], &mut self.missed, self.stride);
        exits.clear();
        exits.extend(tiles.iter().map(|&tile| if tile == OPEN { 0 } else { KEPT }));
        for (way, offset) in [1, stride].into_iter().enumerate() {
            for (exits, &next) in exits.iter_mut().zip(&tiles[offset..]) {
                *exits |= u8::from(next != BLOCKED) << way;
            }
            for (exits, &next) in exits[offset..].iter_mut().zip(&*tiles) {
                *exits |= u8::from(next != BLOCKED) << (way + 2);
            }
        }
        let is_dead_end = |exits: u8| (exits == 1) | (exits == 2) | (exits == 4) | (exits == 8);
        let (ends, offsets) = (&mut self.queue, neighbours(0, stride));
        ends.clear();
        find_each(exits, is_dead_end, ends);
        // Each round takes one cell off every dead end, so that no step has to wait for the last.
        while !ends.is_empty() {
            let mut kept = 0;
            for place in 0..ends.len() {
                let index = ends[place] as usize;
                tiles[index] = BLOCKED;
                let way = exits[index].trailing_zeros() as usize;
                let Some(next) = offsets.get(way).map(|offset| offset.wrapping_add(index)) else { continue };
                exits[next] &= !(1 << (way ^ 2));
                ends[kept] = next as u32;
                kept += usize::from(is_dead_end(exits[next]));
            }
            ends.truncate(kept);
        }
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
            let queue = &mut self.queue[..];
            for place in std::mem::replace(&mut head, len)..len {
                let (index, source) = ((queue[place] >> SOURCE_BITS) as usize, queue[place] % 8);
                visit(index, distance);
                // No branch depends on the floor: each neighbour is written, and counted if new.
                visit_neighbours(index, stride, #[inline(always)] |next| {
                    let Some(missed) = missed.get_mut(next) else { return };
                    queue[len] = (next as u32) << SOURCE_BITS | source;
                    len += usize::from(*missed >> source & 1);
                    *missed &= !(1 << source);
                });
            }
            distance += 1;
        }
    }

    /// The best meeting on the tiles up to `worst`, by a search from each robot.
    pub fn meet_by_searches(&mut self, tiles: &Grid<u8>, worst: u8) -> Option<Meeting> {
        let (mut sums, robots) = (take(&mut self.sums), take(&mut self.robots));
        // The first robot goes alone, to find out quickly if the robots are apart.
        let mut region = Vec::new();
        sums.resize(self.tiles.len(), 0);
        self.search(robots.get(..1)?, worst, |index, distance| {
            sums[index] = distance.into();
            region.push(index as u32);
        });
        robots.iter().all(|&robot| self.missed[robot as usize] == 0).then_some(())?;
        for group in robots[1..].chunks(8) {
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

/// Appends the index of each value that is wanted. Those should be few.
#[inline]
pub fn find_each(values: &[u8], is_wanted: impl Fn(u8) -> bool, found: &mut Vec<u32>) {
    for (start, chunk) in (0..).step_by(32).zip(values.chunks(32)) {
        let wanted = chunk.iter().rev().fold(0, |wanted, &value| wanted << 1 | u32::from(is_wanted(value)));
        found.extend(ones(wanted.into()).map(|offset| start + offset as u32));
    }
}
