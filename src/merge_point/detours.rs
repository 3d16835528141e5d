//! Distances from one cell, found 64 cells at a time.
//!
//! A distance is the Manhattan distance plus twice the *detours*: the moves back towards the source.
//! Level k of the search is the set of cells within k detours. A move away from the source is free,
//! and one addition carries a row's reached cells along each open run, as far as it goes.
//!
//! The rows and the columns are cut into *bands* of at most 64, each with a direction in which moves
//! are free. A *patch*, where two bands cross, is stored so that down and right are free. Patches
//! and their rows are visited in that direction, so a row reads its free neighbours after their
//! update and the others before: each round allows one more detour.
//!
//! Outside the box round the source and the wanted cells, the free direction is back towards the
//! box. That changes no count inside it, and keeps the search from straying.

use std::ops::Range;

use super::bits::{bits_in, ones, Area, Planes, Word};
use crate::grid::{refill, Cell};

/// Takes what a search finds.
pub trait Visitor {
    /// Takes cells in the wanted rows that are exactly `detours` away.
    fn reach(&mut self, word: Word, detours: u32);
    /// Whether to stop after `work`, counted in rows relaxed.
    fn is_done(&mut self, work: usize) -> bool;
}

/// The work of visiting a patch at all.
const VISIT_WORK: usize = 12;

/// Up to 64 rows or columns of one block. Its *end* 0 is where free moves start.
#[derive(Clone, Copy)]
struct Band {
    low: usize,
    len: usize,
    /// Whether the free direction is towards 0.
    reversed: bool,
    /// The lines of the wanted area, in the band's own order.
    wanted: u64,
}

impl Band {
    /// Turns bits that count from `low` into the band's own order, or back.
    #[inline]
    fn orient(self, bits: u64) -> u64 {
        if self.reversed {
            bits.reverse_bits() >> (64 - self.len)
        } else {
            bits
        }
    }

    fn line(self, nth: usize) -> usize {
        self.low + if self.reversed { self.len - 1 - nth } else { nth }
    }
}

/// The bands of one axis.
#[derive(Default)]
struct Bands {
    all: Vec<Band>,
    /// An order in which no free move leads to an earlier band.
    order: Vec<usize>,
}

impl Bands {
    /// Cuts an axis, and returns the band that starts at the source.
    fn cut(&mut self, len: usize, source: usize, wanted: &Range<usize>) -> usize {
        let (first, end) = (wanted.start.min(source), wanted.end.max(source + 1));
        self.all.clear();
        let mut low = 0;
        while low < len {
            let high = [first, source, end, len]
                .into_iter()
                .filter(|&edge| edge > low)
                .fold(low / 64 * 64 + 64, usize::min);
            let band = Band {
                low,
                len: high - low,
                reversed: (first..source).contains(&low) || low >= end,
                wanted: 0,
            };
            self.all.push(Band {
                wanted: band.orient(bits_in(wanted, low) & bits_in(&(low..high), low)),
                ..band
            });
            low = high;
        }
        self.order.clear();
        self.order.extend((0..self.all.len()).filter(|&band| !self.all[band].reversed));
        self.order.extend((0..self.all.len()).rev().filter(|&band| self.all[band].reversed));
        self.all.partition_point(|band| band.low < source)
    }

    /// The band next to one end of `band`, and its own end that touches.
    #[inline]
    fn beyond(&self, band: usize, end: usize) -> Option<(usize, usize)> {
        let is_higher = (end == 1) != self.all[band].reversed;
        let next = if is_higher { band + 1 } else { band.wrapping_sub(1) };
        Some((next, usize::from(is_higher == self.all.get(next)?.reversed)))
    }
}

/// Where a band of rows crosses a band of columns.
#[derive(Clone)]
struct Patch {
    /// The number of the search that it was loaded for.
    search: u64,
    open: [u64; 64],
    /// Row `r` is at `r + 1`, with the neighbouring patches' rows on either side.
    reached: [u64; 66],
    /// The reached cells of the neighbouring columns, one bit a row.
    beside: [u64; 2],
}

impl Patch {
    const BLANK: Self = Self { search: 0, open: [0; 64], reached: [0; 66], beside: [0; 2] };

    /// Relaxes some rows, and leaves the new cells of each in `fresh`. Returns the rows that gained
    /// any cell, and those that gained their first and their last.
    #[inline(always)]
    fn relax(&mut self, rows: Range<usize>, last_col: usize, fresh: &mut [u64; 64]) -> [u64; 3] {
        let (mut gains, mut above) = ([0; 3], self.reached[rows.start % 64]);
        for (fresh, row) in fresh[rows.clone()].iter_mut().zip(rows) {
            let (old, open) = (self.reached[row + 1], self.open[row]);
            let beside = self.beside[0] >> row & 1 | (self.beside[1] >> row & 1) << last_col;
            let own = (old | old >> 1 | self.reached[row + 2] | beside) & open;
            // The row above comes in last, by a sum, as each row has to wait for it.
            let seeds = own + (above & (open - own));
            above = open & !open.wrapping_add(seeds) | seeds;
            let new = above ^ old;
            (self.reached[row + 1], *fresh) = (above, new);
            gains = [
                gains[0] | u64::from(new != 0) << row,
                gains[1] | (new & 1) << row,
                gains[2] | new >> last_col << row,
            ];
        }
        gains
    }
}

#[derive(Default)]
pub struct BitSearch {
    rows: Bands,
    cols: Bands,
    patches: Vec<Patch>,
    /// For each patch, the rows that its next visit has to relax.
    dirty: Vec<u64>,
    count: u64,
    work: usize,
}

impl BitSearch {
    /// Searches until the visitor is done or nothing is left, and returns the work that took.
    #[inline(always)]
    pub fn run(
        &mut self,
        planes: &Planes,
        source: Cell,
        wanted: Area,
        visitor: &mut impl Visitor,
    ) -> usize {
        let row = self.rows.cut(planes.area.rows.end, source.row, &wanted.rows);
        let col = self.cols.cut(planes.area.cols.end, source.col, &wanted.cols);
        let (height, width, mut fresh) = (self.rows.all.len(), self.cols.all.len(), [0; 64]);
        self.patches.resize(self.patches.len().max(height * width), Patch::BLANK);
        refill(&mut self.dirty, height * width, 0);
        (self.count, self.work) = (self.count + 1, 0);
        self.wake(planes, row, col, 1).beside[0] = 1;
        for detours in 0.. {
            let before = self.work;
            for nth in 0..height {
                let row = self.rows.order[nth];
                if self.dirty[row * width..][..width].iter().fold(0, |any, dirty| any | dirty) != 0
                {
                    for nth in 0..width {
                        self.visit(planes, row, self.cols.order[nth], &mut fresh, detours, visitor);
                    }
                }
            }
            let is_settled = self.work == before;
            self.work += height * (width + 8) / 16;
            if is_settled || visitor.is_done(self.work) {
                break;
            }
        }
        self.work
    }

    /// Allows one more detour in a patch, and passes what it gains to its neighbours and the visitor.
    #[inline(always)]
    fn visit(
        &mut self,
        planes: &Planes,
        row: usize,
        col: usize,
        fresh: &mut [u64; 64],
        detours: u32,
        visitor: &mut impl Visitor,
    ) {
        let (index, rows, cols) =
            (row * self.cols.all.len() + col, self.rows.all[row], self.cols.all[col]);
        let dirty = self.dirty[index];
        if dirty == 0 {
            return;
        }
        let (mut run, mut gains) =
            (dirty.trailing_zeros() as usize..rows.len.min(dirty.ilog2() as usize + 3), [0; 3]);
        self.work += VISIT_WORK;
        while !run.is_empty() {
            let more = self.patches[index].relax(run.clone(), cols.len - 1, fresh);
            gains = [gains[0] | more[0], gains[1] | more[1], gains[2] | more[2]];
            self.work += run.len();
            run = run.end..rows.len.min(run.end + 8 * (more[0] >> (run.end - 1)) as usize);
        }
        self.dirty[index] = gains[0] | gains[0] >> 1;
        for nth in ones(if cols.wanted == 0 { 0 } else { gains[0] & rows.wanted }) {
            let bits = cols.orient(fresh[nth]) << (cols.low % 64);
            visitor.reach(Word { row: rows.line(nth), block: cols.low / 64, bits }, detours);
        }
        for end in 0..2 {
            let (edge, side) = (end * (rows.len - 1), gains[1 + end]);
            if let (1, Some((row, end))) = (gains[0] >> edge & 1, self.rows.beyond(row, end)) {
                let len = self.rows.all[row].len;
                self.wake(planes, row, col, 1 << (end * (len - 1))).reached[end * (len + 1)] |=
                    fresh[edge];
            }
            if let (1.., Some((col, end))) = (side, self.cols.beyond(col, end)) {
                self.wake(planes, row, col, side).beside[end] |= side;
            }
        }
    }

    /// Marks rows of a patch as dirty, and loads it if this search is new to it.
    #[inline(always)]
    fn wake(&mut self, planes: &Planes, row: usize, col: usize, dirty: u64) -> &mut Patch {
        let (index, rows, cols) =
            (row * self.cols.all.len() + col, self.rows.all[row], self.cols.all[col]);
        self.dirty[index] |= dirty;
        let patch = &mut self.patches[index];
        if patch.search != self.count {
            (patch.search, patch.reached, patch.beside) = (self.count, [0; 66], [0; 2]);
            let words = &planes.open.block(cols.low / 64)[rows.low..][..rows.len];
            for (open, word) in patch.open.iter_mut().zip(words) {
                *open = cols.orient(word >> (cols.low % 64) & u64::MAX >> (64 - cols.len));
            }
            if rows.reversed {
                patch.open[..rows.len].reverse();
            }
        }
        patch
    }
}
