//! Sets of cells, 64 to a word.

use std::ops::Range;

use super::{BLOCKED, ROBOT};
use crate::grid::{refill, Cell, Grid};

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
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        ones(self.bits).map(move |bit| Cell::new(self.row, 64 * self.block + bit))
    }
}

/// The positions of the set bits, from the lowest.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The bits of the places in `range`, in a word whose bit 0 is place `base`.
#[inline]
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

    #[inline]
    pub fn block(&self, block: usize) -> &[u64] {
        &self.words[block * self.rows..][..self.rows]
    }

    #[inline]
    pub fn word(&mut self, row: usize, block: usize) -> &mut u64 {
        &mut self.words[block * self.rows + row]
    }

    /// The words that cover an area.
    pub fn words<'a>(&'a self, Area { rows, cols }: &'a Area) -> impl Iterator<Item = Word> + 'a {
        (cols.start / 64..cols.end.div_ceil(64)).flat_map(move |block| {
            rows.clone().map(move |row| Word { row, block, bits: self.block(block)[row] })
        })
    }
}

/// A floor as sets of cells.
#[derive(Default)]
pub struct Planes {
    pub area: Area,
    pub open: BitGrid,
    pub robots: BitGrid,
}

impl Planes {
    #[inline(always)]
    pub fn load(&mut self, tiles: &Grid<u8>) {
        let (rows, cols) = (tiles.rows(), tiles.cols());
        self.area = Area { rows: 0..rows, cols: 0..cols };
        self.open.reset(&self.area);
        self.robots.reset(&self.area);
        for row in 0..rows {
            for block in 0..cols.div_ceil(64) {
                let (tiles, inside) = (
                    &tiles.padded()[row * cols + 64 * block..][..64],
                    bits_in(&(0..cols), 64 * block),
                );
                *self.open.word(row, block) = find_bits(tiles, |tile| tile != BLOCKED) & inside;
                *self.robots.word(row, block) = find_bits(tiles, |tile| tile == ROBOT) & inside;
            }
        }
    }
}

/// Which of up to 64 values are wanted.
#[inline(always)]
pub fn find_bits<T: Copy>(values: &[T], is_wanted: impl Fn(T) -> bool) -> u64 {
    let mut flags = [0; 64];
    flags.iter_mut().zip(values).for_each(|(flag, &value)| *flag = u8::from(is_wanted(value)));
    // The product gathers the lowest bits of eight bytes in its top byte.
    let gather = |eight: &[u8]| {
        u64::from_le_bytes(eight.try_into().unwrap()).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    flags.chunks_exact(8).rev().fold(0, |bits, eight| bits << 8 | gather(eight))
}
