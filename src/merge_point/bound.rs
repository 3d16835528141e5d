//! The sum of the robots' Manhattan distances to each cell, which no true sum can beat.

use std::mem::replace;
use std::ops::Range;

use super::bits::Area;
use crate::grid::Cell;

/// The robots' distances along one axis, summed for each place on it. The sums are convex.
#[derive(Default)]
pub struct Axis {
    pub sums: Vec<u64>,
    /// The first place with the least sum.
    median: usize,
}

impl Axis {
    /// Sums the distances to `robots`, which are places below `len`.
    fn new(len: usize, robots: impl Iterator<Item = usize>) -> Self {
        let mut sums = vec![0; len];
        let mut sum = 0;
        let mut count = 0;
        for place in robots {
            sums[place] += 1;
            sum += place as u64;
            count += 1;
        }
        // A step along the axis is a step away from each robot behind, and towards each other one.
        let mut behind = 0;
        let mut median = 0;
        for entry in &mut sums {
            behind += replace(entry, sum);
            sum = sum + 2 * behind - count;
            median += usize::from(2 * behind < count);
        }
        Self { sums, median }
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
    pub fn new(area: &Area, robots: &[Cell]) -> Self {
        Self {
            rows: Axis::new(area.rows.end, robots.iter().map(|robot| robot.row)),
            cols: Axis::new(area.cols.end, robots.iter().map(|robot| robot.col)),
            robots: robots.len(),
        }
    }

    pub fn at(&self, cell: Cell) -> u64 {
        self.rows.sums[cell.row] + self.cols.sums[cell.col]
    }

    /// The first cell with the least bound.
    pub fn median(&self) -> Cell {
        Cell::new(self.rows.median, self.cols.median)
    }
}
