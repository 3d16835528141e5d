//! The best meeting on a small floor, by flooding it from all robots at once.
//!
//! Each cell has one bit for each robot that has not yet come to it. A step clears the bits that are
//! clear in any neighbour, and adds those that are left to the cell's sum. Every step is a few vector
//! passes over the whole floor, which pays while the floor is small and the fronts are wide.
//!
//! A sum only grows, and stops once all robots are there. So as soon as the first cell with the
//! least sum has all of them, it is the answer.

use super::plain::find_each;
use super::{Meeting, Opening, BLOCKED, ROBOT};
use crate::grid::Grid;
use crate::vector::{Cpu, VECTOR};

const MOST_ROBOTS: usize = 128;

/// Steps between two looks at the sums.
const STEPS: usize = 4;

#[derive(Default)]
pub struct Flood {
    /// All ones on blocked cells.
    walls: Vec<u8>,
    /// A fenced floor for each eight robots, with a row above and below, now and after a step.
    missing: [Vec<u8>; 2],
    /// For each cell, the robots that were missing after the last step.
    counts: Vec<u8>,
    sums: Vec<u16>,
}

impl Flood {
    pub fn suits(tiles: &Grid<u8>) -> bool {
        let count = || tiles.values().iter().map(|&tile| u16::from(tile == ROBOT)).sum::<u16>();
        tiles.rows() + tiles.cols() <= 140 && usize::from(count()) <= MOST_ROBOTS
    }

    pub fn open(&mut self, cpu: Cpu, tiles: &Grid<u8>) -> Opening {
        cpu.run(
            #[inline(always)]
            |_| self.spread(tiles),
        )
    }

    #[inline(always)]
    fn spread(&mut self, tiles: &Grid<u8>) -> Opening {
        let (robots, stride) = (self.load(tiles), tiles.stride());
        let (len, groups) = (self.walls.len(), robots.div_ceil(8));
        let (mut work, mut left, all) = (0, usize::MAX, robots * len);
        // Sums stay within 16 bits.
        for _ in 0..usize::from(u16::MAX) / MOST_ROBOTS / STEPS - 1 {
            for _ in 0..STEPS {
                self.step(stride);
            }
            let least = self.sums.iter().fold(u16::MAX, |least, &sum| least.min(sum));
            let index = self.sums.iter().position(|&sum| sum == least).unwrap_or(0);
            let before = std::mem::replace(&mut left, self.counts.iter().map(|&count| u32::from(count)).sum::<u32>() as usize);
            if self.counts[index] == 0 || left == before {
                let meeting = Meeting { sum: least.into(), cell: tiles.fenced_cell(index) };
                return Opening::Settled((robots > 0 && self.counts[index] == 0).then_some(meeting));
            }
            // A plain search would have taken about one unit for each bit that was cleared.
            work += STEPS * (groups + 1) * len / 80;
            if work > all - left + all / 16 + 200 {
                break;
            }
        }
        Opening::Winding
    }

    /// Starts the flood, and returns the number of robots.
    #[inline(always)]
    fn load(&mut self, tiles: &Grid<u8>) -> usize {
        tiles.fence(&mut self.walls, BLOCKED, |tile| tile);
        let (len, stride) = (self.walls.len().next_multiple_of(4 * VECTOR), tiles.stride());
        self.walls.resize(len, BLOCKED);
        let mut robots = Vec::new();
        find_each(&self.walls, |tile| tile == ROBOT, &mut robots);
        self.sums.clear();
        self.sums.extend(self.walls.iter().map(|&tile| robots.len() as u16 - u16::from(tile == ROBOT)));
        self.walls.iter_mut().for_each(|tile| *tile = if *tile == BLOCKED { u8::MAX } else { 0 });
        self.counts.resize(len, 0);
        let [missing, next] = &mut self.missing;
        missing.clear();
        for group in robots.chunks(8) {
            let start = missing.len() + stride;
            missing.resize(start + len + stride, u8::MAX >> (8 - group.len()));
            group.iter().zip(0..).for_each(|(&robot, bit)| missing[start + robot as usize] ^= 1 << bit);
        }
        next.clone_from(missing);
        robots.len()
    }

    #[inline(always)]
    fn step(&mut self, stride: usize) {
        let ([missing, next], len) = (&mut self.missing, self.walls.len());
        self.counts.fill(0);
        for (old, new) in missing.chunks_exact(len + 2 * stride).zip(next.chunks_exact_mut(len + 2 * stride)) {
            step_group(old, &mut new[stride..][..len], &self.walls, &mut self.counts, stride);
        }
        self.sums.iter_mut().zip(&self.counts).for_each(|(sum, &count)| *sum += u16::from(count));
        self.missing.swap(0, 1);
    }
}

#[inline(always)]
fn step_group(old: &[u8], new: &mut [u8], walls: &[u8], counts: &mut [u8], stride: usize) {
    let (len, everyone) = (new.len(), old[0]);
    let from = |start: usize| &old[start..][..len];
    let (up, left, own, right, down) = (from(0), from(stride - 1), from(stride), from(stride + 1), from(2 * stride));
    let (walls, counts) = (&walls[..len], &mut counts[..len]);
    for index in 0..len {
        new[index] = up[index] & left[index] & own[index] & right[index] & down[index] | walls[index] & everyone;
        counts[index] += new[index].count_ones() as u8;
    }
}
