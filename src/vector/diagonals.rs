//! A grid stored by anti-diagonal, so that whole diagonals relax with lane-wise operations.
//!
//! Cell (row, col) lies on diagonal row + col. Its upper and left neighbours lie on the diagonal
//! before, its lower and right ones on the diagonal after, and no neighbour on its own.
//!
//! Lanes that fall outside the grid cost the most that a lane can hold. Addition saturates, so they
//! never improve, whatever is offered to them, and no pass needs to know where the grid ends.

use std::marker::PhantomData;

use super::layout::{Layout, Slots, Span, BLOCK};
use super::{Lane, Simd, Vector};
use crate::grid::{Cell, Grid};

/// Which way a pass runs, and which neighbours each cell listens to.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Towards the bottom right, allowing any number of moves down and right.
    Forward,
    /// Towards the top left, allowing any number of moves up and left.
    Backward,
    /// As `Forward`, after at most one move up or left.
    Detour,
}

/// What a pass did to one strip.
pub struct Changes {
    /// The diagonals on which a label fell.
    pub span: Span,
    /// Whether the strip above may have to hear of it.
    pub at_top: bool,
    /// Whether the strip below may have to hear of it.
    pub at_bottom: bool,
    /// The slices that the pass visited.
    pub work: usize,
    /// About how many labels fell.
    pub improved: usize,
}

/// The labels and costs of a grid, in lanes of type `T`.
pub struct Diagonals<'a, T, const DEPTH: usize> {
    store: &'a mut [Vector],
    pub layout: Layout,
    lane: PhantomData<T>,
}

impl<'a, T: Lane, const DEPTH: usize> Diagonals<'a, T, DEPTH> {
    const HEIGHT: usize = DEPTH * T::COUNT;

    /// Takes room from `store`. The layout must be one for `T` and `DEPTH`.
    #[inline(always)]
    pub fn new(store: &'a mut Vec<Vector>, layout: Layout) -> Self {
        let needed = layout.vectors() as usize;
        if store.len() < needed {
            // Nothing old is needed, so free it before allocating.
            *store = Vec::new();
            store.resize(needed, Vector::default());
        }
        store[..DEPTH].fill(Vector([u8::MAX; super::WIDTH]));
        Self { store, layout, lane: PhantomData }
    }

    #[inline(always)]
    fn slice(&mut self, slot: usize) -> &mut [Vector] {
        &mut self.store[slot * 2 * DEPTH..][..2 * DEPTH]
    }

    /// The label of a loaded cell.
    #[inline(always)]
    pub fn label(&mut self, cell: Cell) -> &mut T {
        let place = self.layout.place(cell);
        &mut self.store[place.vector].lanes_mut()[place.lane]
    }

    /// Loads a strip's costs on the [`BLOCK`] diagonals from `first`, and labels them `unreached`.
    #[inline(always)]
    pub fn load<S: Simd, C: Lane>(&mut self, simd: S, costs: &Grid<C>, strip: usize, first: usize, unreached: T) {
        let (top, half) = (strip * Self::HEIGHT, T::COUNT / 2);
        let (values, skew) = (costs.padded(), self.layout.cols - 1);
        let last_start = values.len() - 16;
        let slot = self.layout.slots(strip).of(first);
        let block = &mut self.store[slot * 2 * DEPTH..][..BLOCK * 2 * DEPTH];
        for offset in (0..BLOCK).step_by(half) {
            for depth in 0..DEPTH {
                // Each row starts one column further left. What lies off the grid is blanked below.
                let mut square = [Vector::default(); 16];
                for (lane, vector) in square[..half].iter_mut().enumerate() {
                    let low = (top + depth + lane * DEPTH) * skew + first + offset;
                    let high = low + half * DEPTH * skew;
                    let (low, high) = (low.min(last_start), high.min(last_start));
                    *vector = simd.load_halves::<C, T>(&values[low..low + 16], &values[high..high + 16]);
                }
                for (index, &vector) in transpose::<S, T>(simd, square)[..half].iter().enumerate() {
                    block[(offset + index) * 2 * DEPTH + depth] = simd.splat(unreached);
                    block[(offset + index) * 2 * DEPTH + DEPTH + depth] = vector;
                }
            }
        }
        let height = Self::HEIGHT.min(self.layout.rows - top);
        if first - top + 1 < Self::HEIGHT || first - top + BLOCK > self.layout.cols || height < Self::HEIGHT {
            Self::blank_outside(simd, block, first - top, height, self.layout.cols);
        }
    }

    /// Gives the highest cost to the lanes of a block that lie off the grid.
    #[inline(always)]
    fn blank_outside<S: Simd>(simd: S, block: &mut [Vector], first: usize, height: usize, cols: usize) {
        let mut rows = [Vector::default(); DEPTH];
        for row in 0..Self::HEIGHT {
            rows[row % DEPTH].lanes_mut()[row / DEPTH] = T::truncate(row as u32);
        }
        for (index, slice) in block.chunks_exact_mut(2 * DEPTH).enumerate() {
            let end = (first + index + 1).min(height);
            let start = (first + index + 1).saturating_sub(cols).min(end);
            let count = simd.splat(T::truncate((end - start) as u32));
            let start = simd.splat(T::truncate(start as u32));
            for depth in 0..DEPTH {
                let rank = simd.min::<T>(simd.sub::<T>(rows[depth], start), count);
                slice[DEPTH + depth] = simd.or(slice[DEPTH + depth], simd.eq::<T>(rank, count));
            }
        }
    }

    /// Relaxes the `dirty` slices of a strip, and goes on within `loaded` while labels keep falling.
    #[inline(always)]
    pub fn relax<S: Simd>(&mut self, simd: S, pass: Pass, strip: usize, dirty: Span, loaded: Span) -> Changes {
        let own = self.layout.slots(strip);
        let (above, below) = (self.layout.slots(strip.wrapping_sub(1)), self.layout.slots(strip + 1));
        let (start, step, room) = match pass {
            Pass::Backward => (dirty.last, usize::MAX, dirty.last - loaded.first + 1),
            _ => (dirty.first, 1, loaded.last - dirty.first + 1),
        };
        let source = start.wrapping_sub(step);
        let is_loaded = (loaded.first..=loaded.last).contains(&source);
        let mut previous = self.labels(if is_loaded { own.of(source) } else { 0 });
        let (mut work, mut quiet, mut last_change) = (0, 0, 0);
        let (mut lanes_changed, mut improved) = (0, 0);
        let mut diagonal = start;
        while work < room.min(dirty.len().max(last_change + 1)) {
            let mut offers = match pass {
                Pass::Backward => self.offers_from_after(simd, previous, below, diagonal),
                _ => self.offers_from_before(simd, previous, above, diagonal),
            };
            if pass == Pass::Detour {
                let next = self.labels(own.of((diagonal + 1).min(loaded.last)));
                let detours = self.offers_from_after(simd, next, below, diagonal);
                for depth in 0..DEPTH {
                    offers[depth] = simd.min::<T>(offers[depth], detours[depth]);
                }
            }
            let slice = self.slice(own.of(diagonal));
            let mut same = simd.splat(u8::MAX);
            for depth in 0..DEPTH {
                let offer = simd.add::<T>(offers[depth], slice[DEPTH + depth]);
                previous[depth] = simd.min::<T>(slice[depth], offer);
                same = simd.and(same, simd.eq::<T>(previous[depth], slice[depth]));
                slice[depth] = previous[depth];
            }
            let changed = !simd.mask(same);
            work += 1;
            lanes_changed |= changed;
            improved += changed.count_ones() as usize;
            quiet += usize::from(lanes_changed == 0);
            last_change = if changed == 0 { last_change } else { work };
            diagonal = diagonal.wrapping_add(step);
        }
        let span = match pass {
            _ if lanes_changed == 0 => Span::EMPTY,
            Pass::Backward => Span { first: start + 1 - last_change, last: start - quiet },
            _ => Span { first: start + quiet, last: start + last_change - 1 },
        };
        let (at_top, at_bottom) = (lanes_changed & 1 != 0, lanes_changed >> 31 != 0);
        Changes { span, at_top, at_bottom, work, improved: improved / T::BYTES }
    }

    #[inline(always)]
    fn labels(&mut self, slot: usize) -> [Vector; DEPTH] {
        let mut labels = [Vector::default(); DEPTH];
        labels.copy_from_slice(&self.slice(slot)[..DEPTH]);
        labels
    }

    /// The lesser label of each cell's left and upper neighbours, which are in `before`.
    #[inline(always)]
    fn offers_from_before<S: Simd>(&mut self, simd: S, before: [Vector; DEPTH], above: Slots, diagonal: usize) -> [Vector; DEPTH] {
        let edge = self.slice(above.of(diagonal.wrapping_sub(1)))[DEPTH - 1];
        let mut offers = before;
        offers[0] = simd.min::<T>(before[0], simd.shift_up::<T>(before[DEPTH - 1], edge));
        for depth in 1..DEPTH {
            offers[depth] = simd.min::<T>(before[depth], before[depth - 1]);
        }
        offers
    }

    /// The lesser label of each cell's right and lower neighbours, which are in `after`.
    #[inline(always)]
    fn offers_from_after<S: Simd>(&mut self, simd: S, after: [Vector; DEPTH], below: Slots, diagonal: usize) -> [Vector; DEPTH] {
        let edge = self.slice(below.of(diagonal + 1))[0];
        let mut offers = after;
        offers[DEPTH - 1] = simd.min::<T>(after[DEPTH - 1], simd.shift_down::<T>(after[0], edge));
        for depth in 1..DEPTH {
            offers[depth - 1] = simd.min::<T>(after[depth - 1], after[depth]);
        }
        offers
    }
}

/// Transposes the square of lanes in each half of the first `T::COUNT / 2` vectors.
#[inline(always)]
fn transpose<S: Simd, T: Lane>(simd: S, mut square: [Vector; 16]) -> [Vector; 16] {
    let side = T::COUNT / 2;
    for _ in 0..side.ilog2() {
        let rows = square;
        for row in 0..side / 2 {
            [square[2 * row], square[2 * row + 1]] = simd.zip::<T>(rows[row], rows[row + side / 2]);
        }
    }
    square
}
