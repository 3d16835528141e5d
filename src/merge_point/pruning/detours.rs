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

use std::ops::Range;

use super::bands::Bands;
use crate::grid::{Cell, refill};
use crate::merge_point::bits::{Area, Planes, Word, ones};

/// Takes what a search finds.
pub trait Visitor {
    /// Takes cells in the wanted rows that are exactly `detours` away.
    fn reach(&mut self, word: Word, detours: u32);
    /// Whether to stop after `work`, counted in rows relaxed.
    fn is_done(&mut self, work: usize) -> bool;
}

/// Visiting a patch at all takes as long as relaxing so many rows, as timed on random floors.
const VISIT_WORK: usize = 12;

/// Clean patches that are passed over in the time of one row.
const PATCHES_PER_WORK: usize = 16;

/// Rows by which a visit is extended while its last one still gains.
const OVERRUN: usize = 8;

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

    /// Relaxes some rows, and adds to the gains.
    #[inline(always)]
    fn relax(&mut self, rows: Range<usize>, last_col: usize, gains: &mut Gains) {
        let rows = rows.start..rows.end.min(64);
        let [left, right] = self.beside;
        let fresh = &mut gains.fresh;
        // Only the middle loop has to go row by row. The other two become vector code.
        for row in rows.clone() {
            let old = self.reached[row + 1];
            let beside = left >> row & 1 | (right >> row & 1) << last_col;
            fresh[row] = (old | old >> 1 | self.reached[row + 2] | beside) & self.open[row];
        }
        let mut above = self.reached[rows.start % 64];
        for row in rows.clone() {
            let own = fresh[row];
            let open = self.open[row];
            // The row above comes in last, by a sum, as each row has to wait for it.
            let seeds = own + (above & (open - own));
            above = open & !open.wrapping_add(seeds) | seeds;
            fresh[row] = above ^ std::mem::replace(&mut self.reached[row + 1], above);
        }
        let mut anywhere = gains.anywhere;
        let mut at_ends = gains.at_ends;
        for (fresh, row) in fresh[rows.clone()].iter().zip(rows) {
            anywhere |= u64::from(*fresh != 0) << row;
            at_ends[0] |= (*fresh & 1) << row;
            at_ends[1] |= *fresh >> last_col << row;
        }
        gains.anywhere = anywhere;
        gains.at_ends = at_ends;
    }
}

/// The rows of a patch that have gained a cell, one bit a row.
struct Gains {
    anywhere: u64,
    /// In the first column, and in the last.
    at_ends: [u64; 2],
    /// The new cells of each of those rows.
    fresh: [u64; 64],
}

#[derive(Default)]
pub struct BitSearch {
    /// The rows that a search may come to. Every band of them costs it a little.
    pub region_rows: Range<usize>,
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
        let row = self.rows.cut(self.region_rows.clone(), source.row, &wanted.rows);
        let col = self.cols.cut(planes.area.cols.clone(), source.col, &wanted.cols);
        let height = self.rows.all.len();
        let width = self.cols.all.len();
        self.patches.resize(self.patches.len().max(height * width), Patch::BLANK);
        refill(&mut self.dirty, height * width, 0);
        self.count += 1;
        self.work = 0;
        self.wake(planes, row, col, 1).beside[0] = 1;
        let mut gains = Gains { anywhere: 0, at_ends: [0; 2], fresh: [0; 64] };
        for detours in 0.. {
            let before = self.work;
            for nth in 0..height {
                let row = self.rows.order[nth];
                if self.dirty[row * width..][..width].iter().all(|&dirty| dirty == 0) {
                    continue;
                }
                for nth in 0..width {
                    let col = self.cols.order[nth];
                    if self.dirty[row * width + col] != 0 {
                        self.relax(row, col, &mut gains);
                        self.report(row, col, &gains, |word| visitor.reach(word, detours));
                        self.wake_neighbours(planes, row, col, &gains);
                    }
                }
            }
            let is_settled = self.work == before;
            self.work += height * (width + 8) / PATCHES_PER_WORK;
            if is_settled || visitor.is_done(self.work) {
                break;
            }
        }
        self.work
    }

    /// Allows one more detour in the dirty rows of a patch, and on down while rows keep gaining.
    #[inline(always)]
    fn relax(&mut self, row: usize, col: usize, gains: &mut Gains) {
        let index = row * self.cols.all.len() + col;
        let height = self.rows.all[row].len;
        let dirty = self.dirty[index];
        let mut run = dirty.trailing_zeros() as usize..height.min(dirty.ilog2() as usize + 3);
        gains.anywhere = 0;
        gains.at_ends = [0; 2];
        self.work += VISIT_WORK;
        while !run.is_empty() {
            self.patches[index].relax(run.clone(), self.cols.all[col].len - 1, gains);
            self.work += run.len();
            let last_gained = (gains.anywhere >> (run.end - 1)) as usize;
            run = run.end..height.min(run.end + OVERRUN * last_gained);
        }
        self.dirty[index] = gains.anywhere | gains.anywhere >> 1;
    }

    /// Passes on the fresh cells of a patch that are in wanted rows.
    #[inline(always)]
    fn report(&self, row: usize, col: usize, gains: &Gains, mut reach: impl FnMut(Word)) {
        let rows = self.rows.all[row];
        let cols = self.cols.all[col];
        for nth in ones(if cols.wanted == 0 { 0 } else { gains.anywhere & rows.wanted }) {
            let bits = cols.orient(gains.fresh[nth]) << (cols.low % 64);
            reach(Word { row: rows.line(nth), block: cols.low / 64, bits });
        }
    }

    /// Hands what a patch has gained on its edges to the patches beyond them.
    #[inline(always)]
    fn wake_neighbours(&mut self, planes: &Planes, row: usize, col: usize, gains: &Gains) {
        for (end, side) in gains.at_ends.into_iter().enumerate() {
            let edge = end * (self.rows.all[row].len - 1);
            if let (1, Some((row, end))) = (gains.anywhere >> edge & 1, self.rows.beyond(row, end))
            {
                let len = self.rows.all[row].len;
                let patch = self.wake(planes, row, col, 1 << (end * (len - 1)));
                patch.reached[end * (len + 1)] |= gains.fresh[edge];
            }
            if let (1.., Some((col, end))) = (side, self.cols.beyond(col, end)) {
                self.wake(planes, row, col, side).beside[end] |= side;
            }
        }
    }

    /// Marks rows of a patch as dirty, and loads it if this search is new to it.
    #[inline(always)]
    fn wake(&mut self, planes: &Planes, row: usize, col: usize, dirty: u64) -> &mut Patch {
        let index = row * self.cols.all.len() + col;
        let rows = self.rows.all[row];
        let cols = self.cols.all[col];
        self.dirty[index] |= dirty;
        let patch = &mut self.patches[index];
        if patch.search != self.count {
            patch.search = self.count;
            patch.reached = [0; 66];
            patch.beside = [0; 2];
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
