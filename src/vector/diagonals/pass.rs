//! One pass over the slices of one strip.
//!
//! Each slice is relaxed from the one that the pass has just left, whose labels are still in
//! registers. A cell's two neighbours there are in its own lane and in the next one:
//!
//! ```text
//!     diagonal   d-1    d          Going forward, x hears its left neighbour l in the same row,
//!     row r-1     u                and its upper neighbour u one row up. The top row of a strip
//!     row r       l --> x          hears the bottom row of the strip above.
//! ```
//!
//! Invariant: a label only falls, and always to a neighbour's label plus the cell's cost.

use super::Diagonals;
use crate::vector::lanes::{Lane, Slice};
use crate::vector::layout::{Slots, Span};
use crate::vector::{dispatch, Simd, Vector, VECTOR};

/// Which neighbours each cell hears. A pass runs away from those that it hears first.
pub trait Pass {
    /// The upper and the left one.
    const HEARS_EARLIER: bool;
    /// The lower and the right one.
    const HEARS_LATER: bool;
}

/// Towards the bottom right, allowing any number of moves down and right.
pub struct Forward;

/// Towards the top left, allowing any number of moves up and left.
pub struct Backward;

/// As [`Forward`], after at most one move up or left.
pub struct Detour;

impl Pass for Forward {
    const HEARS_EARLIER: bool = true;
    const HEARS_LATER: bool = false;
}

impl Pass for Backward {
    const HEARS_EARLIER: bool = false;
    const HEARS_LATER: bool = true;
}

impl Pass for Detour {
    const HEARS_EARLIER: bool = true;
    const HEARS_LATER: bool = true;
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
    /// About how many labels fell. Only a [`Detour`] pass counts them.
    pub improved: usize,
}

/// Slices by which a pass is extended while its last one still changes. Testing after each slice
/// would mispredict more than the spare slices cost.
const OVERRUN: usize = 4;

/// The most vectors in a slice.
const MOST_DEPTH: usize = 8;

impl<T: Lane, const H: usize> Diagonals<'_, T, H> {
    /// Relaxes the `dirty` slices of a strip, and goes on within `loaded` while labels keep falling.
    pub fn relax<P: Pass>(&mut self, strip: usize, dirty: Span, loaded: Span) -> Changes {
        let dirty = dirty.within(loaded);
        if dirty.is_empty() {
            return Changes::default();
        }
        dispatch!(self.isa, |simd| Cursor::new(simd, self, strip, loaded).run::<P>(dirty))
    }
}

/// A pass in progress.
struct Cursor<'a, S: Simd, T, const H: usize> {
    simd: S,
    slices: &'a mut [Slice<T, H>],
    above: Slots,
    own: Slots,
    below: Slots,
    loaded: Span,
    /// The labels of the slice that the pass has just left.
    behind: [S::Full; MOST_DEPTH],
    /// The bits that have changed in the vectors that hold the top row and the bottom row.
    top_changes: S::Full,
    bottom_changes: S::Full,
    /// For each lane, the slices in which it has changed.
    improved: S::Full,
}

impl<'a, S: Simd, T: Lane, const H: usize> Cursor<'a, S, T, H> {
    const DEPTH: usize = Diagonals::<T, H>::DEPTH;

    #[inline(always)]
    fn new(simd: S, diagonals: &'a mut Diagonals<T, H>, strip: usize, loaded: Span) -> Self {
        let zero = S::Full::splat(simd, 0_u8);
        Self {
            simd,
            above: diagonals.layout.slots(strip.wrapping_sub(1)),
            own: diagonals.layout.slots(strip),
            below: diagonals.layout.slots(strip + 1),
            slices: diagonals.slices,
            loaded,
            behind: [zero; MOST_DEPTH],
            top_changes: zero,
            bottom_changes: zero,
            improved: zero,
        }
    }

    #[inline(always)]
    fn run<P: Pass>(mut self, dirty: Span) -> Changes {
        let start = if P::HEARS_EARLIER { dirty.first } else { dirty.last };
        let limit = if P::HEARS_EARLIER { self.loaded.last } else { self.loaded.first };
        let step = if P::HEARS_EARLIER { 1 } else { -1 };
        let nth = |steps: usize| start.wrapping_add_signed(step * steps as isize);
        let source = start.wrapping_add_signed(-step);
        let is_loaded = self.loaded.places().contains(&source);
        self.behind = self.labels(if is_loaded { self.own.of(source) } else { 0 });

        let room = start.abs_diff(limit) + 1;
        let mut goal = room.min(dirty.last - dirty.first + 2);
        let mut changes = Changes::default();
        while changes.work < goal {
            // One bit for each slice, the latest lowest, keeps the grid out of the loop's branch.
            let end = goal.min(changes.work + u64::BITS as usize);
            let mut changed = 0_u64;
            for steps in changes.work..end {
                changed = 2 * changed + u64::from(self.relax_slice::<P>(nth(steps)));
            }
            if changed != 0 {
                changes.span.include(Span::at(nth(end - 1 - changed.ilog2() as usize)));
                changes.span.include(Span::at(nth(end - 1 - changed.trailing_zeros() as usize)));
            }
            changes.work = end;
            goal = goal.max(room.min(end + OVERRUN * (changed & 1) as usize));
        }
        changes.at_top = Self::lanes(self.top_changes)[0] != T::default();
        changes.at_bottom = Self::lanes(self.bottom_changes)[T::COUNT - 1] != T::default();
        if P::HEARS_EARLIER && P::HEARS_LATER {
            let counts = Self::lanes(self.improved);
            changes.improved = counts.iter().map(|&count| count.into()).sum::<u32>() as usize;
        }
        changes
    }

    /// Relaxes the slice on a diagonal, and tells whether a label fell.
    #[inline(always)]
    fn relax_slice<P: Pass>(&mut self, diagonal: usize) -> bool {
        let offers = self.offers::<P>(diagonal);
        let slice = &mut self.slices[self.own.of(diagonal)];
        let mut changes = S::Full::splat(self.simd, 0_u8);
        for (depth, offer) in offers[..Self::DEPTH].iter().enumerate() {
            let labels = &mut slice.labels[depth * T::COUNT..];
            let old = S::Full::load(self.simd, labels);
            let cost = S::Full::load(self.simd, &slice.costs[depth * T::COUNT..]);
            let new = old.min::<T>(offer.add::<T>(cost));
            new.store(labels);
            self.behind[depth] = new;
            let change = old.xor(new);
            changes = changes.or(change);
            if depth == 0 {
                self.top_changes = self.top_changes.or(change);
            }
            if depth == Self::DEPTH - 1 {
                self.bottom_changes = self.bottom_changes.or(change);
            }
        }
        let one = S::Full::splat(self.simd, T::truncate(1));
        self.improved = self.improved.add::<T>(changes.min::<T>(one));
        !changes.is_zero()
    }

    /// For each cell on a diagonal, the least label among the neighbours that it hears.
    #[inline(always)]
    fn offers<P: Pass>(&self, diagonal: usize) -> [S::Full; MOST_DEPTH] {
        let bottom = Self::DEPTH - 1;
        let mut offers = self.behind;
        if P::HEARS_EARLIER {
            let above = self.labels(self.above.of(diagonal.wrapping_sub(1)))[bottom];
            let mut upper = above.straddle(self.behind[bottom], VECTOR - T::BYTES);
            for (offer, &left) in offers[..Self::DEPTH].iter_mut().zip(&self.behind) {
                *offer = left.min::<T>(upper);
                upper = left;
            }
        }
        if P::HEARS_LATER {
            let later = match P::HEARS_EARLIER {
                true => self.labels(self.own.of(self.loaded.last.min(diagonal + 1))),
                false => self.behind,
            };
            let below = self.labels(self.below.of(diagonal + 1))[0];
            let mut lower = later[0].straddle(below, T::BYTES);
            for depth in (0..Self::DEPTH).rev() {
                let least = later[depth].min::<T>(lower);
                offers[depth] =
                    if P::HEARS_EARLIER { offers[depth].min::<T>(least) } else { least };
                lower = later[depth];
            }
        }
        offers
    }

    #[inline(always)]
    fn labels(&self, slot: usize) -> [S::Full; MOST_DEPTH] {
        let mut labels = self.behind;
        for (depth, vector) in labels[..Self::DEPTH].iter_mut().enumerate() {
            *vector = S::Full::load(self.simd, &self.slices[slot].labels[depth * T::COUNT..]);
        }
        labels
    }

    /// A vector's lanes, then zeros.
    #[inline(always)]
    fn lanes(vector: S::Full) -> [T; VECTOR] {
        let mut lanes = [T::default(); VECTOR];
        vector.store(&mut lanes);
        lanes
    }
}
