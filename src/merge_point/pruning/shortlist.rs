//! The cells that may still be as good as the guess.

use super::detours::{BitSearch, Visitor};
use crate::grid::{Cell, refill};
use crate::merge_point::bits::{Area, BitGrid, Planes, Word, bits_in, find_bits};
use crate::merge_point::bound::Bound;
use crate::merge_point::floor::Meeting;
use crate::vector::dispatch;

/// Listed cells that are charged in the time that a search takes to relax one row.
const CELLS_PER_WORK: usize = 8;

#[derive(Clone, Default)]
pub struct Shortlist {
    pub listed: BitGrid,
    pub len: usize,
    /// The guess's sum less each cell's lower bound. A robot's true distance then replaces its
    /// Manhattan distance in the bound, and the cell is struck off once its slack is negative.
    pub slack: Vec<i32>,
    /// The box that `slack` covers. It starts at the first column of a word.
    frame: Area,
    /// A box round the listed cells.
    area: Area,
    /// Listed cells that the current search has not reached.
    waiting: usize,
}

impl Shortlist {
    /// Keeps, of the cells now in `listed`, those whose Manhattan bound is at most `best`. That
    /// must be less than `i32::MAX` above the least bound.
    pub fn draw_up(&mut self, bound: &Bound, best: u64) {
        let rows = bound.rows.within(best - bound.cols.least());
        let cols = bound.cols.within(best - bound.rows.least());
        let cols = cols.start / 64 * 64..cols.end;
        refill(&mut self.slack, rows.len() * cols.len() + 64, 0);
        for (row, slack) in rows.clone().zip(self.slack.chunks_mut(cols.len())) {
            for (slack, sum) in slack.iter_mut().zip(&bound.cols.sums[cols.clone()]) {
                *slack = (best + 1).saturating_sub(sum + bound.rows.sums[row]) as i32 - 1;
            }
        }
        self.frame = Area { rows, cols };
        self.area = self.frame.clone();
        self.strike_off();
    }

    fn slot(&self, Cell { row, col }: Cell) -> usize {
        (row - self.frame.rows.start) * self.frame.cols.len() + col - self.frame.cols.start
    }

    /// Each listed cell with its lower bound, given the guess's sum.
    pub fn bounds(&self, best: u64) -> impl Iterator<Item = Meeting> {
        let cells = self.listed.words(&self.area).flat_map(Word::cells);
        cells.map(move |cell| Meeting { sum: best - self.slack[self.slot(cell)] as u64, cell })
    }

    /// Charges each listed cell with one robot's detours, and returns the work that took.
    pub fn charge(&mut self, planes: &Planes, search: &mut BitSearch, robot: Cell) -> usize {
        self.waiting = self.len;
        dispatch!(planes.isa, |_| {
            let work = search.run(planes, robot, self.area.clone(), self);
            self.strike_off();
            work + self.len / CELLS_PER_WORK
        })
    }

    /// Drops the cells without slack, and closes the box round the rest. The guess always stays.
    #[inline(always)]
    pub fn strike_off(&mut self) {
        let Area { rows, cols } = self.area.clone();
        let mut first = Cell::new(rows.end, cols.end);
        let mut last = Cell::new(0, 0);
        self.len = 0;
        for block in cols.start / 64..cols.end.div_ceil(64) {
            for row in rows.clone() {
                let slack = &self.slack[self.slot(Cell::new(row, 64 * block))..][..64];
                let bits = self.listed.word(row, block);
                *bits &= find_bits(slack, |slack| slack >= 0) & bits_in(&cols, 64 * block);
                if *bits != 0 {
                    self.len += bits.count_ones() as usize;
                    first.row = first.row.min(row);
                    first.col = first.col.min(64 * block + bits.trailing_zeros() as usize);
                    last.row = last.row.max(row);
                    last.col = last.col.max(64 * block + bits.ilog2() as usize);
                }
            }
        }
        self.area = Area { rows: first.row..last.row + 1, cols: first.col..last.col + 1 };
    }
}

impl Visitor for Shortlist {
    #[inline(always)]
    fn reach(&mut self, Word { row, block, bits }: Word, detours: u32) {
        let bits = bits & *self.listed.word(row, block);
        self.waiting -= bits.count_ones() as usize;
        if detours > 0 && bits != 0 {
            let slot = self.slot(Cell::new(row, 64 * block));
            for (half, slack) in self.slack[slot..][..64].chunks_mut(32).enumerate() {
                let bits = (bits >> (32 * half)) as u32;
                for (bit, slack) in slack.iter_mut().enumerate() {
                    *slack -= ((bits >> bit & 1).wrapping_neg() & (2 * detours)) as i32;
                }
            }
        }
    }

    fn is_done(&mut self, _: usize) -> bool {
        self.waiting == 0
    }
}
