//! The best meeting on a small floor, by flooding it from all robots at once.
//!
//! Each cell has one bit for each robot that has not yet come to it. A step clears the bits that are
//! clear in any neighbour, and charges the cell for those that are left. Every step is a vector pass
//! over the floor, which pays while the floor is small and the fronts are wide.
//!
//! Colour the floor like a chessboard, and let the robots on the second colour start one step late.
//! Then each step changes only one colour, so it passes over half the cells, and charges two moves.
//!
//! A sum only grows, and stops once all robots are there. So as soon as every cell with the least
//! sum has all of them, the first of those cells is the answer.

use super::plain::find_each;
use super::{Meeting, Opening, BLOCKED, ROBOT};
use crate::grid::{refill, Cell, Grid};
use crate::vector::VECTOR;

const MOST_ROBOTS: usize = 128;

/// Steps of each colour between two looks at the sums.
const STEPS: usize = 3;

/// The cells of one colour.
#[derive(Default)]
struct Colour {
    /// All ones on blocked cells.
    walls: Vec<u8>,
    /// For each eight robots, the bits of every cell, with half a row before and after.
    missing: Vec<u8>,
    /// For each cell, the robots that are missing.
    counts: Vec<u8>,
    sums: Vec<u16>,
}

#[derive(Default)]
pub struct Flood {
    /// The floor with an odd stride, so that a cell's colour is the parity of its index.
    tiles: Vec<u8>,
    robots: Vec<u32>,
    colours: [Colour; 2],
}

impl Flood {
    pub fn suits(tiles: &Grid<u8>) -> bool {
        let count = || tiles.values().iter().map(|&tile| u16::from(tile == ROBOT)).sum::<u16>();
        tiles.rows() + tiles.cols() <= 200 && usize::from(count()) <= MOST_ROBOTS
    }

    /// Floods until the answer is known, or a plain search would have done `patience` times better.
    #[inline(always)]
    pub fn open(&mut self, tiles: &Grid<u8>, patience: usize) -> Opening {
        let stride = tiles.stride() | 1;
        self.load(tiles, stride);
        let (robots, len, [even, odd]) = (self.robots.len(), self.tiles.len(), &mut self.colours);
        if robots == 0 {
            return Opening::Settled(None);
        }
        let (mut work, mut left) = (0, usize::MAX);
        // Twice a sum stays within 16 bits.
        for _ in 0..usize::from(u16::MAX) / (4 * STEPS * robots) - 1 {
            for _ in 0..STEPS {
                odd.step(&even.missing[1..], stride);
                even.step(&odd.missing, stride);
            }
            let (least, before) = (even.least().min(odd.least()), left);
            left = even.left() + odd.left();
            if least % 2 == 1 || left == before {
                let index = (0..len)
                    .find(|&index| [&even, &odd][index % 2].sums[index / 2] == least / 2)
                    .unwrap_or(0);
                let meeting = Meeting {
                    sum: (least / 2).into(),
                    cell: Cell::new(index / stride, index % stride),
                };
                return Opening::Settled((least % 2 == 1).then_some(meeting));
            }
            // A plain search would have taken one unit for each bit that was cleared.
            work += STEPS * (robots.div_ceil(8) + 1) * (len + 200) / 100;
            if work > patience * (robots * len - left + 200) {
                break;
            }
        }
        Opening::Winding
    }

    #[inline(always)]
    fn load(&mut self, tiles: &Grid<u8>, stride: usize) {
        refill(&mut self.tiles, (tiles.rows() * stride).next_multiple_of(2 * VECTOR), BLOCKED);
        for (row, values) in self.tiles.chunks_mut(stride).zip(tiles.values().chunks(tiles.cols()))
        {
            row[..values.len()].copy_from_slice(values);
        }
        self.robots.clear();
        find_each(&self.tiles, |tile| tile == ROBOT, &mut self.robots);
        let (len, late) =
            (self.tiles.len() / 2, self.robots.iter().filter(|&&robot| robot % 2 == 1).count());
        for (parity, Colour { walls, missing, counts, sums }) in self.colours.iter_mut().enumerate()
        {
            walls.resize(len, 0);
            for (wall, pair) in walls.iter_mut().zip(self.tiles.chunks_exact(2)) {
                *wall = if [pair[0], pair[1]][parity] == BLOCKED { u8::MAX } else { 0 };
            }
            // The first colour has had its first step. Late robots are not charged for the wait.
            counts.resize(len, 0);
            refill(sums, len, ((2 - parity) * self.robots.len() - late) as u16);
            missing.clear();
            for group in self.robots.chunks(8) {
                let start = missing.len() + stride.div_ceil(2);
                missing.resize(missing.len() + len + stride + 2, u8::MAX >> (8 - group.len()));
                for (robot, bit) in group
                    .iter()
                    .map(|&robot| robot as usize)
                    .zip(0..)
                    .filter(|pair| pair.0 % 2 == parity)
                {
                    missing[start + robot / 2] ^= 1 << bit;
                    sums[robot / 2] -= 2 * (1 - parity) as u16;
                }
            }
        }
    }
}

impl Colour {
    /// Takes a step from the other colour's bits, which are shifted to start where this one's do.
    #[inline(always)]
    fn step(&mut self, other: &[u8], stride: usize) {
        let pitch = self.walls.len() + stride + 2;
        self.counts.fill(0);
        for (own, other) in self.missing.chunks_mut(pitch).zip(other.chunks(pitch)) {
            step_group(
                &mut own[stride.div_ceil(2)..],
                other,
                &self.walls,
                &mut self.counts,
                stride,
            );
        }
        self.sums
            .iter_mut()
            .zip(&self.counts)
            .for_each(|(sum, &count)| *sum += 2 * u16::from(count));
    }

    /// Twice the least sum, plus 1 if every cell with that sum has all the robots.
    #[inline(always)]
    fn least(&self) -> u16 {
        self.sums
            .iter()
            .zip(&self.counts)
            .fold(u16::MAX, |least, (&sum, &count)| least.min(2 * sum + u16::from(count == 0)))
    }

    /// The bits that are set.
    #[inline(always)]
    fn left(&self) -> usize {
        self.counts.iter().map(|&count| u32::from(count)).sum::<u32>() as usize
    }
}

#[inline(always)]
fn step_group(own: &mut [u8], other: &[u8], walls: &[u8], counts: &mut [u8], stride: usize) {
    let from = |start: usize| &other[start..][..walls.len()];
    let (up, left, right, down) = (from(0), from(stride / 2), from(stride / 2 + 1), from(stride));
    let (own, counts) = (&mut own[..walls.len()], &mut counts[..walls.len()]);
    for index in 0..walls.len() {
        own[index] &= up[index] & left[index] & right[index] & down[index] | walls[index];
        counts[index] += own[index].count_ones() as u8;
    }
}
