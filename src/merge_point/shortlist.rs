//! The cells that may still be as good as the guess.

use super::bits::{bits_in, Area, BitGrid, Planes, Word};
use super::bound::Bound;
use super::detours::{BitSearch, Visitor};
use super::Meeting;
use crate::grid::{refill, Cell};
use crate::vector::Cpu;

#[derive(Clone, Default)]
pub struct Shortlist {
    pub listed: BitGrid,
    pub len: usize,
    /// A box round the listed cells.
    pub area: Area,
    /// The box that `slack` covers.
    frame: Area,
    /// The guess's sum less each cell's lower bound. A robot's true distance then replaces its
    /// Manhattan distance in the bound, and the cell is struck off once its slack is negative.
    slack: Vec<i32>,
    /// Listed cells that the current search has not reached.
    waiting: usize,
}

impl Shortlist {
    /// Keeps, of the cells now in `listed`, those whose Manhattan bound is at most `best`. That
    /// must be less than `i32::MAX` above the least bound.
    pub fn draw_up(&mut self, bound: &Bound, best: u64) {
        let rows = bound.rows.within(best - bound.cols.least());
        let cols = bound.cols.within(best - bound.rows.least());
        refill(&mut self.slack, rows.len() * cols.len(), 0);
        self.len = 0;
        for (row, slack) in rows.clone().zip(self.slack.chunks_exact_mut(cols.len())) {
            let limit = best - bound.rows.sums[row];
            for (slack, &sum) in slack.iter_mut().zip(&bound.cols.sums[cols.clone()]) {
                *slack = limit.wrapping_sub(sum) as i32;
            }
            let kept = bound.cols.within(limit);
            for block in cols.start / 64..cols.end.div_ceil(64) {
                let word = self.listed.word(row, block);
                *word &= bits_in(&kept, 64 * block);
                self.len += word.count_ones() as usize;
            }
        }
        self.frame = Area { rows, cols };
        self.area = self.frame.clone();
    }

    #[inline]
    fn slot(&self, cell: Cell) -> usize {
        (cell.row - self.frame.rows.start) * self.frame.cols.len() + cell.col
            - self.frame.cols.start
    }

    /// Each listed cell with its lower bound, given the guess's sum.
    pub fn bounds(&self, best: u64) -> impl Iterator<Item = Meeting> + '_ {
        let cells = self.listed.words(&self.area).flat_map(Word::cells);
        cells.map(move |cell| Meeting { sum: best - self.slack[self.slot(cell)] as u64, cell })
    }

    /// Charges each listed cell with one robot's detours, and returns the work that took.
    pub fn strike_off(
        &mut self,
        cpu: Cpu,
        planes: &Planes,
        search: &mut BitSearch,
        robot: Cell,
    ) -> usize {
        let (mut first, mut last) = (Cell::new(usize::MAX, usize::MAX), Cell::new(0, 0));
        self.listed.words(&self.area).filter(|word| word.bits != 0).for_each(
            |Word { row, block, bits }| {
                first = Cell::new(
                    first.row.min(row),
                    first.col.min(64 * block + bits.trailing_zeros() as usize),
                );
                last =
                    Cell::new(last.row.max(row), last.col.max(64 * block + bits.ilog2() as usize));
            },
        );
        self.area = Area { rows: first.row..last.row + 1, cols: first.col..last.col + 1 };
        self.waiting = self.len;
        self.len / 2
            + cpu.run(
                #[inline(always)]
                |_| search.run(planes, robot, self.area.clone(), self),
            )
    }

    /// Takes in what `other` has learnt from other robots since both were copies of `origin`.
    pub fn merge(&mut self, other: &Self, origin: &Self) {
        for cell in origin.listed.words(&origin.area).flat_map(Word::cells) {
            let slot = self.slot(cell);
            let is_on_both = self.listed.contains(cell) && other.listed.contains(cell);
            if is_on_both {
                self.slack[slot] -= origin.slack[slot] - other.slack[slot];
            }
            if self.listed.contains(cell) && !(is_on_both && self.slack[slot] >= 0) {
                *self.listed.word(cell.row, cell.col / 64) ^= 1 << (cell.col % 64);
                self.len -= 1;
            }
        }
    }
}

impl Visitor for Shortlist {
    #[inline(always)]
    fn reach(&mut self, mut word: Word, detours: u32) {
        word.bits &= *self.listed.word(word.row, word.block);
        self.waiting -= word.bits.count_ones() as usize;
        if detours == 0 {
            return;
        }
        let mut struck = 0;
        for cell in word.cells() {
            let slot = self.slot(cell);
            self.slack[slot] -= 2 * detours as i32;
            struck |= u64::from(self.slack[slot] < 0) << (cell.col % 64);
        }
        *self.listed.word(word.row, word.block) ^= struck;
        self.len -= struck.count_ones() as usize;
    }

    fn is_done(&mut self, _: usize) -> bool {
        self.waiting == 0
    }
}
