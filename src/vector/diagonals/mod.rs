//! Relaxing whole diagonals with lane-wise `min` and saturating addition.
//!
//! A slice is a few vectors, and a strip's rows are dealt out to them in turn. With two vectors of
//! four lanes:
//!
//! ```text
//!     vector 0: rows 0 2 4 6      The rows above vector 1 are simply vector 0, so a slice
//!     vector 1: rows 1 3 5 7      needs one lane shift however many vectors it has.
//! ```
//!
//! Lanes that fall outside the grid cost the most that a lane can hold. Addition saturates, so they
//! never improve, whatever is offered to them, and no pass needs to know where the grid ends.

mod load;

use super::lanes::{Lane, Slice, Store};
use super::layout::{Layout, Slots, Span};
use super::simd::Simd;
use super::VECTOR;
use crate::grid::Cell;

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
#[derive(Default)]
pub struct Changes {
    /// The diagonals on which a label fell.
    pub span: Span,
    /// Whether a label fell in the top row.
    pub at_top: bool,
    /// Whether a label fell in the bottom row.
    pub at_bottom: bool,
    /// The slices that the pass visited.
    pub work: usize,
    /// About how many labels fell.
    pub improved: usize,
}

/// Looks up a cell's label.
pub type Labels<'a> = &'a mut dyn FnMut(Cell) -> u32;

/// The labels and costs of a grid, in lanes of type `T` and strips of height `H`.
pub struct Diagonals<'a, T, const H: usize> {
    slices: &'a mut [Slice<T, H>],
    pub layout: Layout,
}

impl<'a, T: Lane, const H: usize> Diagonals<'a, T, H> {
    /// Vectors in a slice's labels.
    const DEPTH: usize = H / T::COUNT;
    const BYTES: isize = std::mem::size_of::<T>() as isize;

    #[inline(always)]
    pub fn new(store: &'a mut Store, layout: Layout) -> Self {
        let slices = store.view(layout.len);
        slices[0].labels = [T::MAX; H];
        Self { slices, layout }
    }

    /// The label of a loaded cell.
    #[inline(always)]
    pub fn label(&mut self, Cell { row, col }: Cell) -> &mut T {
        let lane = row % Self::DEPTH * T::COUNT + row % H / Self::DEPTH;
        &mut self.slices[self.layout.slots(row / H).of(row + col)].labels[lane]
    }

    /// Relaxes the `dirty` slices of a strip, and goes on within `loaded` while labels keep falling.
    #[inline(always)]
    pub fn relax(
        &mut self,
        simd: Simd,
        pass: Pass,
        strip: usize,
        dirty: Span,
        loaded: Span,
    ) -> Changes {
        let dirty = dirty.within(loaded);
        if dirty.len() == 0 {
            return Changes::default();
        }
        let (start, step, room) = match pass {
            Pass::Backward => (dirty.last, -1, dirty.last - loaded.first + 1),
            _ => (dirty.first, 1, loaded.last - dirty.first + 1),
        };
        let nth = |steps: usize| start.wrapping_add_signed(step * steps as isize);
        let (layout, source) = (self.layout, start.wrapping_add_signed(-step));
        let slots =
            [layout.slots(strip.wrapping_sub(1)), layout.slots(strip), layout.slots(strip + 1)];
        let mut labels = self.labels(if (loaded.first..=loaded.last).contains(&source) {
            slots[1].of(source)
        } else {
            0
        });
        let (mut changes, none) = (Changes::default(), T::Vector::default());
        let ([mut count, mut top, mut bottom], ones) =
            ([none; 3], nth_vector(&[T::truncate(1); VECTOR], 0));
        let mut goal = room.min(dirty.len() + 1);
        while changes.work < goal {
            // A run whose length is known beforehand keeps the grid's contents out of the branches.
            let (end, mut history) = (goal.min(changes.work + 64), 0_u64);
            for steps in changes.work..end {
                let falls =
                    self.relax_slice(simd, pass, slots, nth(steps), loaded.last, &mut labels);
                let mut any = falls[0];
                for &fall in &falls[1..Self::DEPTH] {
                    any = simd.or::<T>(any, fall);
                }
                (top, bottom) =
                    (simd.or::<T>(top, falls[0]), simd.or::<T>(bottom, falls[Self::DEPTH - 1]));
                count = simd.add::<T>(count, simd.min::<T>(any, ones));
                history = 2 * history + u64::from(!simd.is_zero::<T>(any));
            }
            if history != 0 {
                let (early, late) = (
                    nth(end - 1 - history.ilog2() as usize),
                    nth(end - 1 - history.trailing_zeros() as usize),
                );
                changes.span.include(Span::new(early.min(late), early.max(late)));
            }
            changes.work = end;
            goal = goal.max(room.min(end + 4 * (history & 1) as usize));
        }
        changes.improved =
            count.as_ref().iter().map(|&count| usize::from(count.into() as u16)).sum();
        changes.at_top = top.as_ref()[0] != T::default();
        changes.at_bottom = bottom.as_ref()[T::COUNT - 1] != T::default();
        changes
    }

    /// Relaxes one slice, given the `labels` of the slice that the pass has just left, and leaves
    /// its own there. Returns how far each label fell.
    #[inline(always)]
    fn relax_slice(
        &mut self,
        simd: Simd,
        pass: Pass,
        [above, own, below]: [Slots; 3],
        diagonal: usize,
        last: usize,
        labels: &mut Held<T>,
    ) -> Held<T> {
        let (before, top) = (*labels, Self::DEPTH - 1);
        let after =
            if pass == Pass::Detour { self.labels(own.of(last.min(diagonal + 1))) } else { before };
        let (mut upper, mut lower) = (before[top], after[0]);
        if pass != Pass::Backward {
            upper = simd.straddle::<T>(
                self.labels(above.of(diagonal.wrapping_sub(1)))[top],
                upper,
                -Self::BYTES,
            );
        }
        if pass != Pass::Forward {
            lower = simd.straddle::<T>(lower, self.labels(below.of(diagonal + 1))[0], Self::BYTES);
        }
        let (slice, mut falls) = (&mut self.slices[own.of(diagonal)], Held::<T>::default());
        for depth in 0..Self::DEPTH {
            let from_before =
                simd.min::<T>(before[depth], if depth > 0 { before[depth - 1] } else { upper });
            let from_after =
                simd.min::<T>(after[depth], if depth < top { after[depth + 1] } else { lower });
            let offer = match pass {
                Pass::Forward => from_before,
                Pass::Backward => from_after,
                Pass::Detour => simd.min::<T>(from_before, from_after),
            };
            let old = nth_vector(&slice.labels, depth);
            labels[depth] =
                simd.min::<T>(old, simd.add::<T>(offer, nth_vector(&slice.costs, depth)));
            falls[depth] = simd.excess::<T>(old, labels[depth]);
            slice.labels[depth * T::COUNT..][..T::COUNT].copy_from_slice(labels[depth].as_ref());
        }
        falls
    }

    #[inline(always)]
    fn labels(&self, slot: usize) -> Held<T> {
        let mut labels = Held::<T>::default();
        for (depth, vector) in labels[..Self::DEPTH].iter_mut().enumerate() {
            *vector = nth_vector(&self.slices[slot].labels, depth);
        }
        labels
    }
}

/// A slice's labels, held in registers. Only the first few are in use.
type Held<T> = [<T as Lane>::Vector; 8];

#[inline(always)]
fn nth_vector<T: Lane>(lanes: &[T], index: usize) -> T::Vector {
    let mut vector = T::Vector::default();
    vector.as_mut().copy_from_slice(&lanes[index * T::COUNT..][..T::COUNT]);
    vector
}
