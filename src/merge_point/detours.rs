//! Distances from one cell, found 64 cells at a time.
//!
//! A distance is the Manhattan distance plus twice the *detours*: the moves back towards the source.
//! Level k of the search is the set of cells within k detours. A move away from the source is free,
//! and one addition carries a row's reached cells along each open run, as far as it goes.
//!
//! The rows and the columns are cut into *bands* of at most 64, each with a direction in which moves
//! are free. A *patch*, where two bands cross, is stored so that down and right are free. Patches
//! and their rows are visited in that direction, so a row reads its free neighbours after their
//! update and the others before: each visit allows one more detour.
//!
//! Outside the box round the source and the wanted cells, the free direction is back towards the
//! box. That changes no count inside it, and keeps the search from straying.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::bits::{low_bits, ones, Planes, Word};
use crate::grid::Cell;
use crate::vector::{Kernel, Simd};

/// A rectangle of cells.
#[derive(Clone, Default)]
pub struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

/// Takes what a search finds.
pub trait Visitor {
    /// Takes cells of the wanted area that are exactly `detours` away.
    fn reach(&mut self, word: Word, detours: u32);
    /// Whether to stop after `work`, counted in rows relaxed.
    fn is_done(&mut self, work: usize) -> bool;
}

/// A band's neighbour at one of its ends.
#[derive(Clone, Copy)]
struct Link {
    band: usize,
    /// The neighbour's end that touches.
    end: usize,
}

/// Up to 64 rows or columns of one block.
#[derive(Clone, Copy)]
struct Band {
    low: usize,
    len: usize,
    /// Whether the free direction is towards 0.
    reversed: bool,
    /// At end 0, where free moves start, and at end 1.
    links: [Option<Link>; 2],
    /// The lines of the wanted area, in the band's own order.
    wanted: u64,
}

/// Cuts an axis into bands, ordered so that a free move never leads to an earlier band.
fn cut(bands: &mut Vec<Band>, len: usize, source: usize, wanted: &Range<usize>) {
    // A band of a few lines costs more than it saves.
    let low = Some(wanted.start.min(source))
        .filter(|low| low % 64 >= SLIVER)
        .unwrap_or(wanted.start.min(source) / 64 * 64);
    let high = wanted.end.max(source + 1);
    let high = Some(high.next_multiple_of(64).min(len))
        .filter(|edge| edge - high < SLIVER)
        .unwrap_or(high);
    bands.clear();
    let mut ends = [None; 4];
    for (zone, range, reversed) in
        [(0, 0..low, false), (3, high..len, true), (2, source..high, false), (1, low..source, true)]
    {
        let (first, blocks) = (bands.len(), range.start / 64..range.end.div_ceil(64));
        for step in 0..if range.is_empty() { 0 } else { blocks.len() } {
            let block = if reversed { blocks.end - 1 - step } else { blocks.start + step };
            let (low, high) = (range.start.max(64 * block), range.end.min(64 * block + 64));
            let (from, to) = (wanted.start.max(low), wanted.end.min(high));
            let wanted = if from < to {
                low_bits(to - from) << if reversed { high - to } else { from - low }
            } else {
                0
            };
            bands.push(Band { low, len: high - low, reversed, links: [None; 2], wanted });
            if step > 0 {
                join(
                    bands,
                    Link { band: first + step - 1, end: 1 },
                    Link { band: first + step, end: 0 },
                );
            }
            let (start, end) = (Link { band: first, end: 0 }, Link { band: first + step, end: 1 });
            ends[zone] = Some(if reversed { [end, start] } else { [start, end] });
        }
    }
    let mut zones = ends.into_iter().flatten();
    let mut before = zones.next();
    for after in zones {
        join(bands, before.replace(after).unwrap_or(after)[1], after[0]);
    }
}

const SLIVER: usize = 16;

fn join(bands: &mut [Band], a: Link, b: Link) {
    bands[a.band].links[a.end] = Some(b);
    bands[b.band].links[b.end] = Some(a);
}

/// Where a band of rows crosses a band of columns.
#[derive(Clone)]
struct Patch {
    open: [u64; 64],
    /// Row `r` is at `r + 1`, with the neighbouring patches' rows on either side.
    reached: [u64; 66],
    /// The reached cells of the neighbouring columns, one bit a row.
    beside: [u64; 2],
    /// The rows that the next visit has to relax.
    dirty: u64,
}

#[derive(Default)]
pub struct Search {
    rows: Vec<Band>,
    cols: Vec<Band>,
    /// For each crossing, its place in `patches` once the search has come to it.
    places: Vec<u32>,
    patches: Vec<Patch>,
    used: usize,
    /// The dirty patches, by detours and then by row band and column band.
    queue: BinaryHeap<Reverse<(u32, u32, u32)>>,
}

/// One search. Its output is the work that it did.
pub struct Run<'a, V> {
    pub search: &'a mut Search,
    pub planes: &'a Planes,
    pub source: Cell,
    pub wanted: Area,
    pub visitor: &'a mut V,
}

/// The work of visiting a patch at all, counted in rows relaxed.
const VISIT_WORK: usize = 12;

impl<V: Visitor> Kernel for Run<'_, V> {
    type Output = usize;

    /// Uses no vector, but gains from the bit instructions that come with them.
    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> usize {
        let Self { search, planes, source, wanted, visitor } = self;
        search.begin(planes, source, &wanted);
        let (mut work, mut fresh) = (0, [0; 64]);
        while let Some(Reverse((detours, row, col))) = search.queue.pop() {
            let (row, col) = (row as usize, col as usize);
            let (rows, cols) = (search.rows[row], search.cols[col]);
            let place = search.places[row * search.cols.len() + col];
            let patch = &mut search.patches[place as usize];
            let gains = patch.relax(rows.len, cols.len, &mut fresh);
            work += VISIT_WORK + gains.work;
            for line in ones(if cols.wanted == 0 { 0 } else { gains.rows & rows.wanted }) {
                let row = rows.low + if rows.reversed { rows.len - 1 - line } else { line };
                let bits = if cols.reversed {
                    fresh[line].reverse_bits() >> (64 - cols.len)
                } else {
                    fresh[line]
                };
                visitor.reach(
                    Word { row, block: cols.low / 64, bits: bits << (cols.low % 64) },
                    detours,
                );
            }
            if visitor.is_done(work) {
                break;
            }
            search.spread(planes, detours, row, col, &gains, &fresh);
        }
        work
    }
}

/// What one visit added to a patch.
struct Gains {
    rows: u64,
    /// The rows that gained their first column, and their last.
    sides: [u64; 2],
    work: usize,
}

impl Patch {
    /// Allows one more detour, and leaves each gaining row's new cells in `fresh`.
    #[inline(always)]
    fn relax(&mut self, height: usize, width: usize, fresh: &mut [u64; 64]) -> Gains {
        let dirty = std::mem::take(&mut self.dirty);
        let (first, last) = (dirty.trailing_zeros() as usize, dirty.ilog2() as usize);
        let (mut rows, mut sides) = (0, [0; 2]);
        let (mut row, mut above, mut goal) =
            (first, self.reached[first % 64], height.min(last + 2));
        while row < goal {
            for row in row..goal.min(64) {
                let (old, open) = (self.reached[row + 1], self.open[row]);
                let beside = self.beside[0] >> row & 1 | (self.beside[1] >> row & 1) << (width - 1);
                let seeds = (old | old >> 1 | self.reached[row + 2] | beside | above) & open;
                above = (open.wrapping_add(seeds) ^ open) & open | seeds;
                let new = above ^ old;
                (self.reached[row + 1], fresh[row]) = (above, new);
                rows |= u64::from(new != 0) << row;
                sides = [sides[0] | (new & 1) << row, sides[1] | new >> (width - 1) << row];
            }
            row = goal;
            if rows >> (row - 1) != 0 {
                goal = height.min(goal + 6);
            }
        }
        Gains { rows, sides, work: row - first }
    }
}

impl Search {
    #[inline(always)]
    fn begin(&mut self, planes: &Planes, source: Cell, wanted: &Area) {
        cut(&mut self.rows, planes.rows, source.row, &wanted.rows);
        cut(&mut self.cols, planes.cols, source.col, &wanted.cols);
        self.places.clear();
        self.places.resize(self.rows.len() * self.cols.len(), u32::MAX);
        self.queue.clear();
        self.used = 0;
        let holding = |bands: &[Band], place| {
            bands.iter().position(|band| band.low == place).expect("a band starts at the source")
        };
        let (row, col) = (holding(&self.rows, source.row), holding(&self.cols, source.col));
        self.wake(planes, 0, row, col, 1).beside[0] = 1;
    }

    /// Tells a patch itself and its neighbours what it gained. Earlier patches cost a detour.
    #[inline(always)]
    fn spread(
        &mut self,
        planes: &Planes,
        detours: u32,
        row: usize,
        col: usize,
        gains: &Gains,
        fresh: &[u64; 64],
    ) {
        if gains.rows == 0 {
            return;
        }
        self.wake(planes, detours + 1, row, col, gains.rows | gains.rows >> 1);
        for end in 0..2 {
            let line = end * (self.rows[row].len - 1);
            if let (Some(link), 1) = (self.rows[row].links[end], gains.rows >> line & 1) {
                let (height, detours) =
                    (self.rows[link.band].len, detours + u32::from(link.band < row));
                let patch =
                    self.wake(planes, detours, link.band, col, 1 << (link.end * (height - 1)));
                patch.reached[link.end * (height + 1)] |= fresh[line];
            }
            if let (Some(link), true) = (self.cols[col].links[end], gains.sides[end] != 0) {
                let detours = detours + u32::from(link.band < col);
                self.wake(planes, detours, row, link.band, gains.sides[end]).beside[link.end] |=
                    gains.sides[end];
            }
        }
    }

    /// Marks rows of a patch as dirty, and queues it unless it is waiting already.
    #[inline(always)]
    fn wake(
        &mut self,
        planes: &Planes,
        detours: u32,
        row: usize,
        col: usize,
        dirty: u64,
    ) -> &mut Patch {
        let crossing = row * self.cols.len() + col;
        if self.places[crossing] == u32::MAX {
            self.places[crossing] = self.load(planes, self.rows[row], self.cols[col]);
        }
        let patch = &mut self.patches[self.places[crossing] as usize];
        if patch.dirty == 0 {
            self.queue.push(Reverse((detours, row as u32, col as u32)));
        }
        patch.dirty |= dirty;
        patch
    }

    fn load(&mut self, planes: &Planes, rows: Band, cols: Band) -> u32 {
        if self.used == self.patches.len() {
            self.patches.push(Patch { open: [0; 64], reached: [0; 66], beside: [0; 2], dirty: 0 });
        }
        let patch = &mut self.patches[self.used];
        let (plane, shift) = match cols.reversed {
            true => (&planes.mirrored, 64 - cols.low % 64 - cols.len),
            false => (&planes.open, cols.low % 64),
        };
        for (open, word) in
            patch.open.iter_mut().zip(&plane.block(cols.low / 64)[rows.low..][..rows.len])
        {
            *open = word >> shift & low_bits(cols.len);
        }
        if rows.reversed {
            patch.open[..rows.len].reverse();
        }
        (patch.reached, patch.beside, patch.dirty) = ([0; 66], [0; 2], 0);
        self.used += 1;
        self.used as u32 - 1
    }
}
