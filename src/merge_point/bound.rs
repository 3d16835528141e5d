//! The sum of the robots' Manhattan distances to each cell, which no true sum can beat.

use std::ops::Range;

use super::bits::Planes;
use crate::grid::{refill, Cell};

/// The robots' distances along one axis, summed for each place on it. The sums are convex.
#[derive(Default)]
pub struct Axis {
    pub sums: Vec<u64>,
    /// The first place with the least sum.
    median: usize,
}

impl Axis {
    /// Turns the robots at each place into the sum at each place.
    fn accumulate(&mut self, robots: u64) {
        let mut sum: u64 = self.sums.iter().zip(0..).map(|(count, place)| count * place).sum();
        let mut behind = 0;
        self.median = 0;
        for entry in &mut self.sums {
            behind += std::mem::replace(entry, sum);
            sum = sum + 2 * behind - robots;
            self.median += usize::from(2 * behind < robots);
        }
    }

    pub fn least(&self) -> u64 {
        self.sums[self.median]
    }

    /// The places whose sum is at most `limit`.
    pub fn within(&self, limit: u64) -> Range<usize> {
        let (before, after) = self.sums.split_at(self.median);
        before.partition_point(|&sum| sum > limit)
            ..self.median + after.partition_point(|&sum| sum <= limit)
    }
}

#[derive(Default)]
pub struct Bound {
    pub rows: Axis,
    pub cols: Axis,
    pub robots: usize,
}

impl Bound {
    pub fn measure(&mut self, planes: &Planes) {
        for (axis, len) in [(&mut self.rows, planes.rows), (&mut self.cols, planes.cols)] {
            refill(&mut axis.sums, len, 0);
        }
        self.robots = 0;
        planes.robots.words(planes.area()).flat_map(|word| word.cells()).for_each(|robot| {
            self.rows.sums[robot.row] += 1;
            self.cols.sums[robot.col] += 1;
            self.robots += 1;
        });
        self.rows.accumulate(self.robots as u64);
        self.cols.accumulate(self.robots as u64);
    }

    pub fn at(&self, cell: Cell) -> u64 {
        self.rows.sums[cell.row] + self.cols.sums[cell.col]
    }

    /// The first cell with the least bound.
    pub fn median(&self) -> Cell {
        Cell::new(self.rows.median, self.cols.median)
    }
}
