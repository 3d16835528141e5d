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

use std::mem::replace;

use super::{Bases, Diagonals, STAGE};
use crate::vector::lanes::{Lane, Slice};
use crate::vector::layout::{Slots, Span};
use crate::vector::{Simd, VECTOR, Vector};

/// Which neighbours each cell hears. A pass runs away from those that it hears first.
pub trait Pass {
    /// The upper and the left one.
    const HEARS_EARLIER: bool;
    /// The lower and the right one.
    const HEARS_LATER: bool;
    /// Whether the slices have no labels yet, so that none need be read or compared.
    const IS_FIRST: bool = false;
}

/// Towards the bottom right, allowing any number of moves down and right.
pub struct Forward;

/// As [`Forward`], over slices that have only just been loaded.
pub struct First;

/// Towards the top left, allowing any number of moves up and left.
pub struct Backward;

/// As [`Forward`], after at most one move up or left.
pub struct Detour;

impl Pass for Forward {
    const HEARS_EARLIER: bool = true;
    const HEARS_LATER: bool = false;
}

impl Pass for First {
    const HEARS_EARLIER: bool = true;
    const HEARS_LATER: bool = false;
    const IS_FIRST: bool = true;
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

/// The most registers that a slice's labels may take.
const MOST_DEPTH: usize = 8;

impl<T: Lane, const H: usize> Diagonals<'_, T, H> {
    /// Relaxes the `dirty` slices of a strip, and goes on within `loaded` while labels keep falling.
    #[inline(always)]
    pub fn relax<P: Pass, S: Simd>(
        &mut self,
        simd: S,
        strip: usize,
        dirty: Span,
        loaded: Span,
    ) -> Changes {
        // No caller asks for more, and saying so spares the compiler the largest passes.
        assert!(Self::DEPTH * S::Full::REGISTERS <= MOST_DEPTH);
        match dirty.within(loaded) {
            dirty if dirty.is_empty() => Changes::default(),
            dirty => Cursor::new(simd, self, strip, loaded).run::<P>(dirty),
        }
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
    bases: &'a Bases,
    /// The labels of the slice that the pass has just left.
    behind: [S::Full; MOST_DEPTH],
    /// The bits that have changed in the vectors that hold the top row and the bottom row.
    top_changes: S::Full,
    bottom_changes: S::Full,
    /// For each lane, the latest slices in which it has changed.
    improved: S::Full,
}

impl<'a, S: Simd, T: Lane, const H: usize> Cursor<'a, S, T, H> {
    const DEPTH: usize = Diagonals::<T, H>::DEPTH;

    /// Whether a pass is over the only strip, whose labels have bases.
    const fn has_bases<P: Pass>() -> bool {
        T::BYTES == 1 && P::HEARS_EARLIER != P::HEARS_LATER
    }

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
            bases: &diagonals.bases,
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
            let mut end = goal.min(changes.work + u64::BITS as usize);
            if Self::has_bases::<P>() {
                let here = nth(changes.work);
                let in_stage =
                    if P::HEARS_EARLIER { STAGE - here % STAGE } else { here % STAGE + 1 };
                end = end.min(changes.work + in_stage);
                if in_stage == STAGE {
                    self.shift_behind(here.saturating_add_signed(-step), here);
                }
            }
            let mut changed = 0_u64;
            for steps in changes.work..end {
                changed = 2 * changed + u64::from(self.relax_slice::<P>(nth(steps)));
            }
            if changed != 0 {
                changes.span.include(Span::at(nth(end - 1 - changed.ilog2() as usize)));
                changes.span.include(Span::at(nth(end - 1 - changed.trailing_zeros() as usize)));
            }
            if P::HEARS_EARLIER && P::HEARS_LATER {
                // Counts of one byte would saturate over a longer stretch.
                let counts =
                    Self::lanes(replace(&mut self.improved, S::Full::splat(self.simd, 0_u8)));
                changes.improved +=
                    counts.iter().map(|&count| count.as_u32()).sum::<u32>() as usize;
            }
            changes.work = end;
            goal = goal.max(room.min(end + OVERRUN * (changed & 1) as usize));
        }
        if !Self::has_bases::<P>() {
            changes.at_top = Self::lanes(self.top_changes)[0] != T::default();
            changes.at_bottom = Self::lanes(self.bottom_changes)[T::COUNT - 1] != T::default();
        }
        changes
    }

    /// Makes the labels that are carried from one diagonal count from another's base.
    #[inline(always)]
    fn shift_behind(&mut self, from: usize, to: usize) {
        let [fall, rise] = [(to, from), (from, to)]
            .map(|(a, b)| self.bases.of(a).saturating_sub(self.bases.of(b)) as u8);
        for vector in &mut self.behind[..Self::DEPTH] {
            let mut labels = [0_u8; VECTOR];
            vector.store(&mut labels);
            for label in &mut labels {
                *label = if *label == u8::MAX {
                    *label
                } else {
                    label.wrapping_sub(fall).saturating_add(rise)
                };
            }
            *vector = S::Full::load(self.simd, &labels);
        }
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
            let new =
                if P::IS_FIRST { offer.add::<T>(cost) } else { old.min::<T>(offer.add::<T>(cost)) };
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
        P::IS_FIRST || !changes.is_zero()
    }

    /// For each cell on a diagonal, the least label among the neighbours that it hears.
    #[inline(always)]
    fn offers<P: Pass>(&self, diagonal: usize) -> [S::Full; MOST_DEPTH] {
        let bottom = Self::DEPTH - 1;
        let mut offers = self.behind;
        if P::HEARS_EARLIER {
            let above = self.beside::<P>(self.above.of(diagonal.wrapping_sub(1)), bottom);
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
            let below = self.beside::<P>(self.below.of(diagonal + 1), 0);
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

    /// One vector of a neighbouring strip's labels.
    #[inline(always)]
    fn beside<P: Pass>(&self, slot: usize, depth: usize) -> S::Full {
        match Self::has_bases::<P>() {
            true => S::Full::splat(self.simd, T::MAX),
            false => S::Full::load(self.simd, &self.slices[slot].labels[depth * T::COUNT..]),
        }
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
