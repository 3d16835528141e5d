//! Sets of cells, 64 to a word.

use super::{BLOCKED, ROBOT};
use crate::grid::{Cell, Grid};
use crate::vector::{Kernel, Simd, Vector, WIDTH};

/// Up to 64 cells of one row.
#[derive(Clone, Copy)]
pub struct Word {
    pub row: usize,
    /// Bit 0 is column `64 * block`.
    pub block: usize,
    pub bits: u64,
}

impl Word {
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        ones(self.bits).map(move |bit| Cell::new(self.row, 64 * self.block + bit))
    }
}

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The lowest `count` bits, for a count from 1 to 64.
#[inline(always)]
pub fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// A set of cells. A block of 64 columns lies together, row after row.
#[derive(Clone, Default)]
pub struct BitGrid {
    rows: usize,
    words: Vec<u64>,
}

impl BitGrid {
    /// Makes this the empty set on a grid of the given size.
    pub fn reset(&mut self, rows: usize, cols: usize) {
        self.rows = rows;
        self.words.clear();
        self.words.resize(rows * cols.div_ceil(64), 0);
    }

    /// Makes this `other` with each word's bits in reverse order.
    #[inline(always)]
    pub fn mirror(&mut self, other: &Self) {
        self.rows = other.rows;
        self.words.clone_from(&other.words);
        for word in &mut self.words {
            *word = word.reverse_bits();
        }
    }

    #[inline(always)]
    pub fn block(&self, block: usize) -> &[u64] {
        &self.words[block * self.rows..][..self.rows]
    }

    #[inline(always)]
    pub fn word(&mut self, row: usize, block: usize) -> &mut u64 {
        &mut self.words[block * self.rows + row]
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.block(cell.col / 64)[cell.row] >> (cell.col % 64) & 1 == 1
    }

    /// The words that have a cell in them.
    pub fn words(&self) -> impl Iterator<Item = Word> + '_ {
        let blocks = self.words.chunks_exact(self.rows).enumerate();
        let words = blocks.flat_map(|(block, rows)| {
            rows.iter().enumerate().map(move |(row, &bits)| Word { row, block, bits })
        });
        words.filter(|word| word.bits != 0)
    }
}

/// A floor as sets of cells.
#[derive(Default)]
pub struct Planes {
    pub rows: usize,
    pub cols: usize,
    pub open: BitGrid,
    /// `open`, mirrored within each block.
    pub mirrored: BitGrid,
    pub robots: BitGrid,
}

/// Fills the planes from the tiles.
pub struct Load<'a>(pub &'a mut Planes, pub &'a Grid<u8>);

impl Kernel for Load<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self(planes, tiles) = self;
        let (rows, cols) = (tiles.rows(), tiles.cols());
        (planes.rows, planes.cols) = (rows, cols);
        planes.open.reset(rows, cols);
        planes.robots.reset(rows, cols);
        for row in 0..rows {
            for block in 0..cols.div_ceil(64) {
                let tiles = &tiles.padded()[row * cols + 64 * block..];
                let inside = low_bits((cols - 64 * block).min(64));
                *planes.open.word(row, block) = !find(simd, tiles, BLOCKED) & inside;
                *planes.robots.word(row, block) = find(simd, tiles, ROBOT) & inside;
            }
        }
        planes.mirrored.mirror(&planes.open);
    }
}

/// Which of the first 64 tiles are `tile`.
#[inline(always)]
fn find<S: Simd>(simd: S, tiles: &[u8], tile: u8) -> u64 {
    let low = simd.mask(simd.eq::<u8>(Vector::load(tiles), simd.splat(tile)));
    let high = simd.mask(simd.eq::<u8>(Vector::load(&tiles[WIDTH..]), simd.splat(tile)));
    u64::from(high) << WIDTH | u64::from(low)
}
