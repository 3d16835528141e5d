//! Sets of cells, 64 to a word.

use std::ops::Range;

use super::floor::{BLOCKED, Floor, ROBOT};
use crate::grid::{Cell, refill};
use crate::vector::{Isa, Pair, Simd, Vector, dispatch};

/// A rectangle of cells.
#[derive(Clone, Default)]
pub struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

/// Up to 64 cells of one row.
#[derive(Clone, Copy)]
pub struct Word {
    pub row: usize,
    /// Bit 0 is column `64 * block`.
    pub block: usize,
    pub bits: u64,
}

impl Word {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        ones(self.bits).map(move |bit| Cell::new(self.row, 64 * self.block + bit))
    }
}

/// The positions of the set bits, from the lowest.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The bits of the places in `range`, in a word whose bit 0 is place `base`.
pub fn bits_in(range: &Range<usize>, base: usize) -> u64 {
    let from =
        |place: usize| u64::MAX.checked_shl(place.saturating_sub(base).min(64) as u32).unwrap_or(0);
    from(range.start) & !from(range.end)
}

/// A set of cells. A block of 64 columns lies together, row after row.
#[derive(Clone, Default)]
pub struct BitGrid {
    rows: usize,
    words: Vec<u64>,
}

impl BitGrid {
    /// Makes this the empty set on a grid of the given size.
    pub fn reset(&mut self, area: &Area) {
        self.rows = area.rows.end;
        refill(&mut self.words, self.rows * area.cols.end.div_ceil(64), 0);
    }

    pub fn block(&self, block: usize) -> &[u64] {
        &self.words[block * self.rows..][..self.rows]
    }

    pub fn word(&mut self, row: usize, block: usize) -> &mut u64 {
        &mut self.words[block * self.rows + row]
    }

    /// The words that cover an area.
    pub fn words(&self, Area { rows, cols }: &Area) -> impl Iterator<Item = Word> {
        (cols.start / 64..cols.end.div_ceil(64)).flat_map(move |block| {
            rows.clone().map(move |row| Word { row, block, bits: self.block(block)[row] })
        })
    }
}

/// A floor as sets of cells.
#[derive(Default)]
pub struct Planes {
    /// The instructions for whatever works on them.
    pub isa: Isa,
    pub area: Area,
    /// The cells that robots may enter.
    pub open: BitGrid,
    pub robots: BitGrid,
    pub open_cells: usize,
    /// The unbroken runs of open cells in the rows.
    pub runs: usize,
    /// The runs of open cells down the columns.
    pub column_runs: usize,
    /// About how many obstacles stand free, so that routes can go either way round them.
    pub islands: usize,
    /// About how many faces the open cells enclose: the islands, and each open square of four.
    pub faces: usize,
}

impl Planes {
    pub fn load(&mut self, floor: &Floor) {
        self.area = Area { rows: 0..floor.tiles.rows(), cols: 0..floor.tiles.cols() };
        self.open.reset(&self.area);
        self.robots.reset(&self.area);
        dispatch!(self.isa, |simd| self.fill(simd, floor));
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, Floor { tiles, robots: rule }: &Floor) {
        let robots_block = if rule.worst_tile() < ROBOT { u64::MAX } else { 0 };
        for row in 0..tiles.rows() {
            for block in 0..tiles.cols().div_ceil(64) {
                let inside = u64::MAX >> (64 * (block + 1)).saturating_sub(tiles.cols());
                let word = &tiles.padded()[row * tiles.cols() + 64 * block..];
                let robots = find_bytes(simd, word, ROBOT) & inside;
                let open = !(find_bytes(simd, word, BLOCKED) | robots & robots_block) & inside;
                *self.open.word(row, block) = open;
                *self.robots.word(row, block) = robots;
            }
        }
        self.count_features();
    }

    /// By Euler's formula, the islands are the overlaps of runs less the runs, plus the regions.
    #[inline(always)]
    fn count_features(&mut self) {
        let starts =
            |bits: u64, before: u64| (bits & !(bits << 1 | before >> 63)).count_ones() as usize;
        let [mut cells, mut runs, mut overlaps, mut stacked] = [0; 4];
        for block in 0..self.area.cols.end.div_ceil(64) {
            let mut above = [0; 2];
            for (row, &open) in self.open.block(block).iter().enumerate() {
                let before = if block > 0 { self.open.block(block - 1)[row] } else { 0 };
                cells += open.count_ones() as usize;
                runs += starts(open, before);
                overlaps += starts(open & above[0], before & above[1]);
                stacked += (open & above[0]).count_ones() as usize;
                above = [open, before];
            }
        }
        self.open_cells = cells;
        self.runs = runs;
        self.column_runs = cells - stacked;
        self.islands = (overlaps + 1).saturating_sub(runs);
        self.faces = (stacked + 1).saturating_sub(runs);
    }

    /// Whether a floor of at most 64 columns has robots that `robot` cannot get to.
    pub fn is_split(&self, robot: Cell) -> bool {
        let open = self.open.block(0);
        let mut reached = vec![0; open.len()];
        reached[robot.row] = 1 << robot.col;
        loop {
            let mut has_grown = false;
            let mut last = 0;
            for row in (0..open.len()).chain((0..open.len()).rev()) {
                last = fill_runs(open[row], reached[row] | last & open[row]);
                has_grown |= std::mem::replace(&mut reached[row], last) != last;
            }
            let mut rows = self.robots.block(0).iter().zip(&reached);
            let is_short = rows.any(|(robots, reached)| robots & !reached != 0);
            if !is_short || !has_grown {
                return is_short;
            }
        }
    }

    pub fn robot_cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(64);
        self.robots.words(&self.area).for_each(|word| cells.extend(word.cells()));
        cells
    }
}

/// The seeds, spread along their runs: all the way to higher bits, and up to seven bits to lower.
fn fill_runs(open: u64, mut seeds: u64) -> u64 {
    let mut passable = open;
    for shift in [1, 2, 4] {
        seeds |= seeds >> shift & passable;
        passable &= passable >> shift;
    }
    open & !open.wrapping_add(seeds) | seeds
}

/// Which of the first 64 bytes are `wanted`.
#[inline(always)]
fn find_bytes<S: Simd>(simd: S, bytes: &[u8], wanted: u8) -> u64 {
    Pair::<S::Full>::load(simd, bytes).equal_bytes(Pair::splat(simd, wanted))
}

/// Which of up to 64 values are wanted.
#[inline(always)]
pub fn find_bits<T: Copy>(values: &[T], is_wanted: impl Fn(T) -> bool) -> u64 {
    let mut flags = [0; 64];
    flags.iter_mut().zip(values).for_each(|(flag, &value)| *flag = u8::from(is_wanted(value)));
    // The product gathers the lowest bits of eight bytes in its top byte.
    let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight))
}

/// Appends the index of each value that is wanted.
#[inline(always)]
pub fn find_each(values: &[u8], is_wanted: impl Fn(u8) -> bool, found: &mut Vec<u32>) {
    for (start, chunk) in (0..).step_by(64).zip(values.chunks(64)) {
        found.extend(ones(find_bits(chunk, &is_wanted)).map(|offset| start + offset as u32));
    }
}
