//! Plain breadth-first searches, one cell at a time, on the fenced floor.

use super::{Meeting, BLOCKED, OPEN, ROBOT};
use crate::grid::{neighbours, Cell, Grid};

/// The distance of a cell that a search does not reach.
pub const UNREACHED: u32 = u32::MAX;

/// Marks a cell that is no dead end, however few its exits.
const KEPT: u8 = 1 << 4;

#[derive(Default)]
pub struct Plain {
    pub stride: usize,
    pub tiles: Vec<u8>,
    /// 1 where the current search may still go. While dead ends are filled, each cell's exits.
    fresh: Vec<u8>,
    /// The first `reached` are the cells of the last search, nearest first.
    queue: Vec<u32>,
    reached: usize,
    robots: Vec<u32>,
    sums: Vec<u64>,
}

impl Plain {
    pub fn load(&mut self, tiles: &Grid<u8>) -> &mut Self {
        self.stride = tiles.stride();
        tiles.fence(&mut self.tiles, BLOCKED, |tile| tile);
        if self.queue.len() <= tiles.values().len() {
            self.queue = vec![0; tiles.values().len() + 1];
        }
        self.robots.clear();
        for (start, chunk) in (0..).step_by(64).zip(self.tiles.chunks(64)) {
            if chunk.iter().fold(0, |any, tile| any | tile) & ROBOT != 0 {
                self.robots.extend(
                    (start..)
                        .zip(chunk)
                        .filter(|&(_, &tile)| tile == ROBOT)
                        .map(|(index, _)| index),
                );
            }
        }
        self
    }

    pub fn robots(&self) -> &[u32] {
        &self.robots
    }

    /// The cells of the last search, nearest first.
    pub fn order(&self) -> &[u32] {
        &self.queue[..self.reached]
    }

    /// Blocks each dead end that has no robot in it. A step out of one brings every robot nearer.
    pub fn fill_dead_ends(&mut self) {
        let (tiles, exits, stride) = (&mut self.tiles[..], &mut self.fresh, self.stride);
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
        let is_dead_end = |exits: u8| usize::from(0b1_0001_0110_u32 >> exits & 1 == 1);
        let (queue, mut len) = (&mut self.queue[..], 0);
        for (index, &exits) in exits.iter().enumerate() {
            queue[len] = index as u32;
            len += is_dead_end(exits);
        }
        let (offsets, mut head) = (neighbours(0, stride), 0);
        while head < len {
            let index = queue[head] as usize;
            head += 1;
            tiles[index] = BLOCKED;
            let way = exits[index].trailing_zeros() as usize;
            let Some(offset) = offsets.get(way) else { continue };
            let next = index.wrapping_add(*offset);
            exits[next] &= !(1 << (way ^ 2));
            queue[len] = next as u32;
            len += is_dead_end(exits[next]);
        }
    }

    /// Calls `visit(index, distance)` for each cell that `source` reaches over tiles up to `worst`.
    #[inline]
    pub fn search(&mut self, source: usize, worst: u8, mut visit: impl FnMut(usize, u32)) {
        self.fresh.clear();
        self.fresh.extend(self.tiles.iter().map(|&tile| u8::from(tile <= worst)));
        let (fresh, queue, stride) = (&mut self.fresh[..], &mut self.queue[..], self.stride);
        (fresh[source], queue[0]) = (0, source as u32);
        let (mut head, mut len, mut level_end, mut distance) = (0, 1, 1, 0);
        // Nothing here branches on the floor, not even the end of a level.
        while head < len {
            let index = queue[head] as usize;
            visit(index, distance);
            for next in neighbours(index, stride) {
                let Some(fresh) = fresh.get_mut(next) else { continue };
                queue[len] = next as u32;
                len += usize::from(std::mem::take(fresh));
            }
            head += 1;
            let ends_level = usize::from(head == level_end);
            distance += ends_level as u32;
            level_end += ends_level.wrapping_neg() & (len - level_end);
        }
        self.reached = len;
    }

    /// Each cell's distance from `source` over tiles up to `worst`, or [`UNREACHED`].
    pub fn distances(&mut self, source: usize, worst: u8) -> Vec<u32> {
        let mut distances = vec![UNREACHED; self.tiles.len()];
        self.search(source, worst, |index, distance| distances[index] = distance);
        distances
    }

    /// Whether the last search reached a cell that it was allowed to enter.
    fn was_reached(&self, index: usize) -> bool {
        self.fresh[index] == 0
    }

    /// Adds one robot's distances to the sums.
    fn add_distances(&mut self, robot: usize, worst: u8) {
        let mut sums = std::mem::take(&mut self.sums);
        self.search(self.robots[robot] as usize, worst, |index, distance| {
            sums[index] += u64::from(distance)
        });
        self.sums = sums;
    }

    /// Searches from the first robot. If all can meet, returns the cell they reach nearest `guess`.
    pub fn first_search(&mut self, tiles: &Grid<u8>, guess: Option<Cell>) -> Option<Cell> {
        let middle = *self.robots.get(self.robots.len() / 2)? as usize;
        if self.sums.len() < self.tiles.len() {
            self.sums = vec![0; self.tiles.len()];
        }
        let mut sums = std::mem::take(&mut self.sums);
        self.search(self.robots[0] as usize, ROBOT, |index, distance| {
            sums[index] = distance.into()
        });
        self.sums = sums;
        let guess = guess.map(|cell| tiles.fenced_index(cell));
        let start = guess.filter(|&index| self.tiles[index] != BLOCKED && self.was_reached(index));
        self.robots
            .iter()
            .all(|&robot| self.was_reached(robot as usize))
            .then(|| tiles.fenced_cell(start.unwrap_or(middle)))
    }

    /// The best meeting by one search from each robot, after [`Plain::first_search`].
    pub fn meet_by_searches(&mut self, tiles: &Grid<u8>) -> Meeting {
        (1..self.robots.len()).for_each(|robot| self.add_distances(robot, ROBOT));
        self.least_sum(tiles, self.order()).expect("a robot reaches its own cell")
    }

    /// The best meeting on open ground, when no robot may enter a robot's cell.
    pub fn meet_among_buildings(&mut self, tiles: &Grid<u8>) -> Option<Meeting> {
        self.robots.first()?;
        self.sums.clear();
        self.sums.resize(self.tiles.len(), 0);
        for robot in 0..self.robots.len() {
            self.add_distances(robot, OPEN);
            // Ground that one robot cannot reach is of no use to the others either.
            for (tile, &missed) in self.tiles.iter_mut().zip(&self.fresh) {
                *tile |= missed * BLOCKED;
            }
        }
        self.least_sum(tiles, &self.order()[1..])
    }

    fn least_sum(&self, tiles: &Grid<u8>, cells: &[u32]) -> Option<Meeting> {
        let (sum, index) = cells.iter().map(|&index| (self.sums[index as usize], index)).min()?;
        Some(Meeting { sum, cell: tiles.fenced_cell(index as usize) })
    }
}
