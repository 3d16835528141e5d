//! The best meeting on a small floor, by flooding it from all robots at once.
//!
//! Each cell has one bit for each robot that has not yet come to it. A step clears the bits that are
//! clear in any neighbour, and charges the cell for those that are left. Every step is a vector pass
//! over the floor, which pays while the floor is small and the fronts are wide.
//!
//! Colour the floor like a chessboard, and let the robots on the second colour start one step late.
//! Then each step changes only one colour, so it passes over half the cells, and charges two moves.
//! With an odd stride, the colour is the parity of a cell's index, and each colour is one array:
//!
//! ```text
//!     the floor      even cells    odd cells      An odd cell's four neighbours are at fixed
//!     a B c D e      a c e         B D            offsets in the even array, and the other way
//!     F g H i J      g i           F H J          round: H hears c, g, i and m.
//!     k L m N o      k m o         L N
//! ```
//!
//! Invariant: a cell's sum counts each robot's distance, or the steps so far if that is less. So
//! sums only grow, and as soon as every cell with the least sum has all the robots, the first of
//! those cells is the answer.

use super::bits::find_each;
use super::floor::{Attempt, BLOCKED, Floor, GaveUp, Meeting, ROBOT};
use crate::grid::{Cell, refill};
use crate::vector::{Isa, VECTOR, dispatch};

/// Beyond these, one pass over the runs is quicker, as timed on random floors and rooms.
const MOST_ROBOTS: usize = 128;
const MOST_ROWS_AND_COLS: usize = 200;

/// Steps of each colour between two looks at the sums. A look takes about as long as one step.
const STEPS: usize = 3;

/// A step over one group of eight robots takes as long as a plain search does on one cell in so
/// many, counting this many spare cells for starting its loops.
const CELLS_PER_VISIT: usize = 100;
const START_CELLS: usize = 200;

/// The cells of one colour.
#[derive(Default)]
struct Colour {
    /// All ones on the cells that no robot enters.
    walls: Vec<u8>,
    /// For each eight robots, the bits of every cell, with half a row before and after.
    missing: Vec<u8>,
    /// For each cell, the robots that are missing.
    counts: Vec<u8>,
    sums: Vec<u16>,
}

#[derive(Default)]
pub struct Flood {
    /// The floor with an odd stride.
    tiles: Vec<u8>,
    stride: usize,
    robots: Vec<u32>,
    colours: [Colour; 2],
}

impl Flood {
    /// A lone robot is left out: it would count as met on its own cell, even if it blocks.
    pub fn suits(Floor { tiles, .. }: &Floor, robots: usize) -> bool {
        tiles.rows() + tiles.cols() <= MOST_ROWS_AND_COLS && (2..=MOST_ROBOTS).contains(&robots)
    }

    /// Floods a floor that suits it until the answer is known. Gives up if plain searches would
    /// have done `patience` times better.
    pub fn solve(&mut self, isa: Isa, floor: &Floor, patience: usize) -> Attempt {
        dispatch!(isa, |_| {
            self.load(floor);
            for (parity, colour) in self.colours.iter_mut().enumerate() {
                colour.load_walls(&self.tiles[parity..], floor.robots.worst_tile());
                colour.load_robots(&self.robots, parity, self.stride);
            }
            self.flood(patience)
        })
    }

    #[inline(always)]
    fn load(&mut self, Floor { tiles, .. }: &Floor) {
        self.stride = tiles.stride() | 1;
        let len = (tiles.rows() * self.stride).next_multiple_of(2 * VECTOR);
        // The odd cells are read in pairs too, so one more cell follows the last.
        refill(&mut self.tiles, len + 1, BLOCKED);
        let rows = tiles.values().chunks(tiles.cols());
        for (row, values) in self.tiles.chunks_mut(self.stride).zip(rows) {
            row[..values.len()].copy_from_slice(values);
        }
        self.robots.clear();
        find_each(&self.tiles[..len], |tile| tile == ROBOT, &mut self.robots);
    }

    #[inline(always)]
    fn flood(&mut self, patience: usize) -> Attempt {
        let robots = self.robots.len();
        let cells = self.tiles.len();
        let [even, odd] = &mut self.colours;
        let round_work = STEPS * (robots.div_ceil(8) + 1) * (cells + START_CELLS) / CELLS_PER_VISIT;
        let mut missing = usize::MAX;
        // Twice a sum has to stay within 16 bits.
        for round in 1..usize::from(u16::MAX) / (4 * STEPS * robots) {
            for _ in 0..STEPS {
                odd.step(&even.missing[1..], self.stride);
                even.step(&odd.missing, self.stride);
            }
            let least = even.least().min(odd.least());
            if least % 2 == 1 {
                return Ok(self.meetings().find(|meeting| meeting.sum == u64::from(least / 2)));
            }
            let before = std::mem::replace(&mut missing, even.missing() + odd.missing());
            if missing == before {
                return Ok(self.meetings().min());
            }
            // A plain search would have made one visit for each bit that was cleared.
            if round * round_work > patience * (robots * cells - missing + START_CELLS) {
                break;
            }
        }
        Err(GaveUp)
    }

    /// The cells that have all the robots, in order.
    #[inline(always)]
    fn meetings(&self) -> impl Iterator<Item = Meeting> {
        (0..self.tiles.len() - 1).filter_map(|index| {
            let colour = &self.colours[index % 2];
            (colour.counts[index / 2] == 0).then(|| Meeting {
                sum: colour.sums[index / 2].into(),
                cell: Cell::new(index / self.stride, index % self.stride),
            })
        })
    }
}

impl Colour {
    /// Takes every other one of `tiles`.
    #[inline(always)]
    fn load_walls(&mut self, tiles: &[u8], worst: u8) {
        self.walls.resize(tiles.len() / 2, 0);
        self.counts.resize(tiles.len() / 2, 0);
        for (wall, &pair) in self.walls.iter_mut().zip(tiles.as_chunks().0) {
            let tile = u16::from_le_bytes(pair) as u8;
            *wall = if tile > worst { u8::MAX } else { 0 };
        }
    }

    /// The even colour starts with its first step made. Late robots are not charged for the wait.
    #[inline(always)]
    fn load_robots(&mut self, robots: &[u32], parity: usize, stride: usize) {
        let len = self.walls.len();
        let late = robots.iter().filter(|&&robot| robot % 2 == 1).count();
        refill(&mut self.sums, len, ((2 - parity) * robots.len() - late) as u16);
        self.missing.clear();
        for group in robots.chunks(8) {
            let start = self.missing.len() + stride.div_ceil(2);
            self.missing
                .resize(self.missing.len() + len + stride + 2, u8::MAX >> (8 - group.len()));
            for (bit, &robot) in group.iter().enumerate() {
                if robot as usize % 2 == parity {
                    self.missing[start + robot as usize / 2] ^= 1 << bit;
                    self.sums[robot as usize / 2] -= 2 * (1 - parity) as u16;
                }
            }
        }
    }

    /// Takes a step from the other colour's bits, which are shifted to start where this one's do.
    #[inline(always)]
    fn step(&mut self, other: &[u8], stride: usize) {
        let pitch = self.walls.len() + stride + 2;
        self.counts.fill(0);
        for (own, other) in self.missing.chunks_mut(pitch).zip(other.chunks(pitch)) {
            let own = &mut own[stride.div_ceil(2)..];
            step_group(own, other, &self.walls, &mut self.counts, stride);
        }
        for (sum, &count) in self.sums.iter_mut().zip(&self.counts) {
            *sum += 2 * u16::from(count);
        }
    }

    /// Twice the least sum, plus 1 if every cell with that sum has all the robots.
    #[inline(always)]
    fn least(&self) -> u16 {
        let cells = self.sums.iter().zip(&self.counts);
        cells.fold(u16::MAX, |least, (&sum, &count)| least.min(2 * sum + u16::from(count == 0)))
    }

    /// The bits that are set.
    #[inline(always)]
    fn missing(&self) -> usize {
        self.counts.iter().map(|&count| u32::from(count)).sum::<u32>() as usize
    }
}

#[inline(always)]
fn step_group(own: &mut [u8], other: &[u8], walls: &[u8], counts: &mut [u8], stride: usize) {
    let len = walls.len();
    let [up, left, right, down] =
        [0, stride / 2, stride / 2 + 1, stride].map(|start| &other[start..][..len]);
    let own = &mut own[..len];
    let counts = &mut counts[..len];
    for index in 0..len {
        own[index] &= up[index] & left[index] & right[index] & down[index] | walls[index];
        counts[index] += own[index].count_ones() as u8;
    }
}
