//! Labels of one byte that reach past 255, by counting from a base that rises as they do.
//!
//! The diagonals are cut into *stages*. Every route into a stage crosses the last diagonal before
//! it, so once that has settled, its least label is final and no later label is lower. That is the
//! stage's base, and its labels are stored less that:
//!
//! ```text
//!     diagonal   30  31 | 32  33        true labels   41  44 | 45  49       stored   41  44 |  5   9
//!                       |                             38  40 | 47  47                38  40 |  7   7
//! ```
//!
//! A pass that goes from one stage into the next shifts only the labels that it carries along.

use super::Diagonals;
use crate::vector::dispatch;
use crate::vector::lanes::{Lane, Slice};

/// Diagonals that share a base. With 64, random digits outgrow a byte in two grids out of three.
pub const STAGE: usize = 32;

/// The stages that have a base of their own. Any later one has the last of those.
const STAGES: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Bases([u16; STAGES]);

impl Bases {
    #[inline(always)]
    pub fn of(&self, diagonal: usize) -> u64 {
        self.0[(diagonal / STAGE).min(STAGES - 1)].into()
    }
}

impl<T: Lane, const H: usize> Diagonals<'_, T, H> {
    /// Sets the base of a stage that starts at `diagonal`, once all before it has settled. A pass
    /// does not shift what it hears from other strips, so there must be only one.
    pub fn raise_base(&mut self, diagonal: usize) {
        let before = &self.slices[self.layout.slots(0).of(diagonal - 1)].labels;
        let least = before.iter().fold(T::MAX, |least, &label| least.min(label));
        let base = self.bases.of(diagonal - 1) + least.into();
        self.bases.0.iter_mut().skip(diagonal / STAGE).for_each(|later| *later = base as u16);
    }

    /// Whether no route could be cheaper than `answer` by going through a saturated cell, which
    /// costs at least its base plus the most that a lane holds.
    pub fn is_exact(&self, answer: u64) -> bool {
        let is_in_reach = |&diagonal: &usize| self.bases.of(diagonal) + T::MAX.into() < answer;
        let diagonals = self.layout.extent(0).places().take_while(is_in_reach).count();
        let slices = &self.slices[self.layout.slots(0).of(0)..][..diagonals];
        // Lanes outside the grid have a saturated cost too.
        let is_lost = |slice: &Slice<T, H>, lane: usize| {
            (slice.labels[lane] == T::MAX) & (slice.costs[lane] != T::MAX)
        };
        dispatch!(self.isa, |_| !slices
            .iter()
            .any(|slice| (0..H).fold(false, |any, lane| any | is_lost(slice, lane))))
    }
}
