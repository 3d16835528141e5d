//! A grid stored by anti-diagonal, so that whole diagonals relax with lane-wise operations.
//!
//! Cell (row, col) lies on diagonal row + col. Its upper and left neighbours lie on the diagonal
//! before, its lower and right ones on the diagonal after, and no neighbour on its own.
//!
//! Lanes that fall outside the grid cost the most that a lane can hold. Addition saturates, so they
//! never improve, whatever is offered to them, and no pass needs to know where the grid ends.

use std::marker::PhantomData;

use super::layout::{Layout, Place, Slots, Span, BLOCK, SPARE_BYTES};
use super::{Lane, Simd, Slice, Vector, WIDTH};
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

/// Memory for [`Diagonals`], which keeps their labels after they are gone.
#[derive(Default)]
pub struct Store(Vec<Vector>);

impl Store {
    /// The label of a cell that `layout` still holds.
    #[inline]
    pub fn label(&self, layout: &Layout, cell: Cell) -> u32 {
        let Place { vector, lane } = layout.place(cell);
        match layout.lane_bytes {
            1 => self.0[vector].lanes::<u8>()[lane].into(),
            2 => self.0[vector].lanes::<u16>()[lane].into(),
            _ => self.0[vector].lanes::<u32>()[lane],
        }
    }

    /// Frees the memory if there is much of it, to make room for another method.
    pub fn release(&mut self) {
        if self.0.len() * WIDTH > SPARE_BYTES as usize {
            self.0 = Vec::new();
        }
    }
}

/// The labels and costs of a grid, in lanes of type `T`.
pub struct Diagonals<'a, T, const DEPTH: usize> {
    slices: &'a mut [Slice<DEPTH>],
    pub layout: Layout,
    lane: PhantomData<T>,
}

impl<'a, T: Lane, const DEPTH: usize> Diagonals<'a, T, DEPTH> {
    const HEIGHT: usize = DEPTH * T::COUNT;

    /// Takes room from `store`. The layout must be one for `T` and `DEPTH`.
    #[inline(always)]
    pub fn new(Store(store): &'a mut Store, layout: Layout) -> Self {
        let needed = layout.vectors() as usize;
        if store.len() < needed {
            // Nothing old is needed, so free it before allocating.
            *store = Vec::new();
            store.resize(needed, Vector::default());
        }
        store[..DEPTH].fill(Vector([u8::MAX; WIDTH]));
        Self { slices: Slice::group(store), layout, lane: PhantomData }
    }

    /// The label of a loaded cell.
    #[inline(always)]
    pub fn label(&mut self, cell: Cell) -> &mut T {
        let place = self.layout.place(cell);
        &mut self.slices[place.vector / (2 * DEPTH)].labels[place.vector % DEPTH].lanes_mut()
            [place.lane]
    }

    /// Loads a strip's costs on the [`BLOCK`] diagonals from `first`, and labels them `unreached`.
    #[inline(always)]
    pub fn load<S: Simd, C: Lane>(
        &mut self,
        simd: S,
        costs: &Grid<C>,
        strip: usize,
        first: usize,
        unreached: T,
    ) {
        let Layout { rows, cols, .. } = self.layout;
        let (top, half) = (strip * Self::HEIGHT, T::COUNT / 2);
        let block = &mut self.slices[self.layout.slots(strip).of(first)..][..BLOCK];
        for (part, slices) in block.chunks_exact_mut(half).enumerate() {
            for depth in 0..DEPTH {
                // Each row starts one column further left. What lies off the grid is blanked below.
                let start = (top + depth) * (cols - 1) + first + part * half;
                let square = gather::<S, C, T>(simd, costs.padded(), start, DEPTH * (cols - 1));
                for (slice, &vector) in slices.iter_mut().zip(&transpose::<S, T>(simd, square)) {
                    (slice.labels[depth], slice.costs[depth]) = (simd.splat(unreached), vector);
                }
            }
        }
        let (col, height) = (first - top, Self::HEIGHT.min(rows - top));
        if col < Self::HEIGHT || col + BLOCK > cols || height < Self::HEIGHT {
            Self::blank_outside(simd, block, col, height, cols);
        }
    }

    /// Gives the highest cost to the lanes off the grid, in a block whose top row starts at `col`.
    #[inline(always)]
    fn blank_outside<S: Simd>(
        simd: S,
        block: &mut [Slice<DEPTH>],
        col: usize,
        height: usize,
        cols: usize,
    ) {
        let mut first_rows = Vector::default();
        for (lane, row) in first_rows.lanes_mut().iter_mut().enumerate() {
            *row = T::truncate((lane * DEPTH) as u32);
        }
        for (index, slice) in block.iter_mut().enumerate() {
            let end = (col + index + 1).min(height);
            let start = (col + index + 1).saturating_sub(cols).min(end);
            let count = simd.splat(T::truncate((end - start) as u32));
            for (depth, costs) in slice.costs.iter_mut().enumerate() {
                let rows = simd.add::<T>(first_rows, simd.splat(T::truncate(depth as u32)));
                let rank = simd.sub::<T>(rows, simd.splat(T::truncate(start as u32)));
                *costs = simd.or(*costs, simd.eq::<T>(simd.min::<T>(rank, count), count));
            }
        }
    }

    /// Relaxes the `dirty` slices of a strip, and goes on within `loaded` while labels keep falling.
    #[inline(always)]
    pub fn relax<S: Simd>(
        &mut self,
        simd: S,
        pass: Pass,
        strip: usize,
        dirty: Span,
        loaded: Span,
    ) -> Changes {
        let mut walk = Walk::<T, DEPTH> {
            own: self.layout.slots(strip),
            above: self.layout.slots(strip.wrapping_sub(1)),
            below: self.layout.slots(strip + 1),
            previous: [simd.splat(u8::MAX); DEPTH],
            lanes_changed: 0,
            improved: 0,
            lane: PhantomData,
        };
        let (start, step, room) = match pass {
            Pass::Backward => (dirty.last, usize::MAX, dirty.last - loaded.first + 1),
            _ => (dirty.first, 1, loaded.last - dirty.first + 1),
        };
        if (loaded.first..=loaded.last).contains(&start.wrapping_sub(step)) {
            walk.previous = self.slices[walk.own.of(start.wrapping_sub(step))].labels;
        }
        // Counted in steps from the start.
        let (mut work, mut changed) = (0, Span::EMPTY);
        let mut goal = room.min(dirty.len() + OVERRUN);
        while work < goal {
            // A run whose length is known beforehand keeps the grid's contents out of the branches.
            let (run, mut history) = ((goal - work).min(64), 0_u64);
            for index in work..work + run {
                let diagonal = start.wrapping_add(index.wrapping_mul(step));
                let fell = walk.relax(simd, self.slices, pass, diagonal, loaded.last);
                history = 2 * history + u64::from(fell);
            }
            work += run;
            if history != 0 {
                let (first, last) = (history.ilog2() as usize, history.trailing_zeros() as usize);
                changed.include(Span { first: work - 1 - first, last: work - 1 - last });
            }
            if history & 1 != 0 {
                goal = goal.max(room.min(work + EXTENSION));
            }
        }
        let span = match pass {
            _ if changed.is_empty() => Span::EMPTY,
            Pass::Backward => Span { first: start - changed.last, last: start - changed.first },
            _ => Span { first: start + changed.first, last: start + changed.last },
        };
        let (at_top, at_bottom) = (walk.lanes_changed & 1 != 0, walk.lanes_changed >> 31 != 0);
        Changes { span, at_top, at_bottom, work, improved: walk.improved / T::BYTES }
    }
}

/// Slices that a pass runs on past the dirty ones, and again each time that the last one changed.
const OVERRUN: usize = 2;
const EXTENSION: usize = 4;

/// A pass on its way along one strip.
struct Walk<T, const DEPTH: usize> {
    own: Slots,
    above: Slots,
    below: Slots,
    /// The labels of the slice that the pass has just left.
    previous: [Vector; DEPTH],
    lanes_changed: u32,
    improved: usize,
    lane: PhantomData<T>,
}

impl<T: Lane, const DEPTH: usize> Walk<T, DEPTH> {
    /// Relaxes one slice, and tells whether any of its labels fell.
    #[inline(always)]
    fn relax<S: Simd>(
        &mut self,
        simd: S,
        slices: &mut [Slice<DEPTH>],
        pass: Pass,
        diagonal: usize,
        last: usize,
    ) -> bool {
        let mut offers = [simd.splat(u8::MAX); DEPTH];
        if pass != Pass::Forward {
            let after = match pass {
                Pass::Backward => self.previous,
                _ => slices[self.own.of(last.min(diagonal + 1))].labels,
            };
            let wrapped =
                simd.shift_down::<T>(after[0], slices[self.below.of(diagonal + 1)].labels[0]);
            for depth in 0..DEPTH {
                let lower = if depth + 1 < DEPTH { after[depth + 1] } else { wrapped };
                offers[depth] = simd.min::<T>(after[depth], lower);
            }
        }
        if pass != Pass::Backward {
            let before = self.previous;
            let edge = slices[self.above.of(diagonal.wrapping_sub(1))].labels[DEPTH - 1];
            let wrapped = simd.shift_up::<T>(before[DEPTH - 1], edge);
            for depth in 0..DEPTH {
                let upper = if depth > 0 { before[depth - 1] } else { wrapped };
                offers[depth] = simd.min::<T>(simd.min::<T>(offers[depth], before[depth]), upper);
            }
        }
        let slice = &mut slices[self.own.of(diagonal)];
        let mut same = simd.splat(u8::MAX);
        for (depth, label) in slice.labels.iter_mut().enumerate() {
            let best = simd.min::<T>(*label, simd.add::<T>(offers[depth], slice.costs[depth]));
            same = simd.and(same, simd.eq::<T>(best, *label));
            (*label, self.previous[depth]) = (best, best);
        }
        let changed = !simd.mask(same);
        self.lanes_changed |= changed;
        self.improved += changed.count_ones() as usize;
        changed != 0
    }
}

/// Loads half a vector from every `pitch`-th value. Loads past the end give leftovers.
#[inline(always)]
fn gather<S: Simd, C: Lane, T: Lane>(
    simd: S,
    values: &[C],
    start: usize,
    pitch: usize,
) -> [Vector; 16] {
    let (half, last) = (T::COUNT / 2, values.len().checked_sub(16).expect("grids have slack"));
    let mut square = [Vector::default(); 16];
    for (lane, vector) in square[..half].iter_mut().enumerate() {
        let (low, high) = (start + lane * pitch, start + (lane + half) * pitch);
        *vector = simd.load_halves::<C, T>(&values[low.min(last)..], &values[high.min(last)..]);
    }
    square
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
