//! The cheapest route by sweeping diagonals.
//!
//! A cell's label is the cost of the best route to it that is known. A forward pass extends every
//! route down and right, and a backward pass up and left. Labels only fall, and each is the cost of
//! a real route, so once neither pass changes anything they are all exact.
//!
//! Good routes step back often, but seldom far. So the front advances a few diagonals at a time, and
//! passes zig-zag over just the slices next to a change until those settle. Mending a label early
//! saves mending everything downstream of it later.
//!
//! Labels saturate, and a saturated label counts as unreached. That cannot spoil a smaller one, so
//! an answer is exact if it is no more than the least that a saturated label stands for.

use std::mem::take;

use crate::grid::{Cell, Grid, refill};
use crate::vector::diagonals::{Backward, Diagonals, First, Forward, Labels, Pass, STAGE};
use crate::vector::lanes::{Lane, Store};
use crate::vector::layout::{BLOCK, Layout, Span};
use crate::vector::{Isa, Simd, dispatch};

/// Diagonals that the front advances at a time, at least. On random digits, half or twice as many
/// take more passes in all.
const LEAST_ADVANCE: usize = 2 * BLOCK;

/// Diagonals that a sweep keeps on its second try. On most hills, routes fall back no further.
const HILL_HISTORY: usize = 512;

/// Up to so many passes over each slice, a grid counts as smooth. Random digits take twelve, hills six.
const SMOOTH_PASSES: usize = 8;

/// Work is counted in vectors relaxed. These were timed on random digits and on mazes: a pass over
/// one strip costs so much besides its slices, and a queue so much to start and for each cell.
const PASS_WORK: usize = 32;
const QUEUE_START_WORK: usize = 2400;
const QUEUE_CELL_WORK: usize = 3;
/// Costs whose sums need 64 bits are spread so widely that the queue is four times as slow.
const HEAP_CELL_WORK: usize = 12;

/// Why a sweep gave no answer.
#[derive(Debug, PartialEq)]
pub enum SweepError {
    /// The answer does not fit a lane.
    Overflow,
    /// A route fell back further than the diagonals that were kept.
    Forgotten,
    /// A queue would take less time or memory.
    OverBudget,
}

/// Gets to look up the exact labels before they are gone.
pub type Observer<'a> = &'a mut dyn FnMut(&dyn Labels);

/// The slices of a strip that may be out of date.
#[derive(Clone, Copy, Default)]
struct Dirty {
    forward: Span,
    backward: Span,
}

#[derive(Default)]
pub struct CostSweeper {
    pub isa: Isa,
    /// Work that a sweep may do beyond its budget. With this the tests force it to finish.
    pub extra_budget: usize,
    /// The work of the sweeps that have already failed on this grid.
    pub spent: usize,
    pub store: Store,
    dirty: Vec<Dirty>,
}

impl CostSweeper {
    /// Sweeps with labels of type `T` in strips of height `H`, and keeps more and more diagonals,
    /// from `history`, until they are enough.
    pub fn sweep<C: Lane, T: Lane, const H: usize>(
        &mut self,
        costs: &Grid<C>,
        history: usize,
        observer: Observer,
    ) -> Result<u64, SweepError> {
        let layout = Layout::new::<C, T>(costs, H, history).ok_or(SweepError::OverBudget)?;
        refill(&mut self.dirty, layout.strips, Dirty::default());
        let cell_work = if T::BYTES == 8 { HEAP_CELL_WORK } else { QUEUE_CELL_WORK };
        let queue_work = QUEUE_START_WORK + cell_work * costs.values().len();
        let mut front = Front::<T, H> {
            diagonals: Diagonals::new(&mut self.store, layout, self.isa),
            dirty: &mut self.dirty,
            active: Span::default(),
            loaded: 0,
            changed: Span::default(),
            slices: 0,
            work: 0,
            budget: (self.extra_budget + queue_work).saturating_sub(self.spent),
        };
        let outcome = front.cross(costs);
        self.spent += front.work;
        match outcome {
            Ok(()) => observer(&front.diagonals),
            // What was spent counts against the next try, so the budget ends this.
            Err(SweepError::Forgotten) => {
                return self.sweep::<C, T, H>(costs, HILL_HISTORY.max(2 * history), observer);
            }
            Err(failure) => return Err(failure),
        }
        Ok(front.diagonals.at(costs.last_cell()))
    }
}

/// A sweep in progress.
struct Front<'a, T, const H: usize> {
    diagonals: Diagonals<'a, T, H>,
    dirty: &'a mut [Dirty],
    /// The strips that may be dirty.
    active: Span,
    /// The diagonals before this one are loaded.
    loaded: usize,
    /// The diagonals on which a label has fallen since the front last advanced.
    changed: Span,
    /// The slices that have been loaded.
    slices: usize,
    work: usize,
    /// The work that a queue would be.
    budget: usize,
}

impl<T: Lane, const H: usize> Front<'_, T, H> {
    const DEPTH: usize = Diagonals::<T, H>::DEPTH;

    /// Labels of one byte count from a base, and so the front advances a stage at a time.
    const HAS_BASES: bool = T::BYTES == 1;

    /// Advances over the whole grid.
    fn cross<C: Lane>(&mut self, costs: &Grid<C>) -> Result<(), SweepError> {
        let end = costs.rows() + costs.cols() - 1;
        let mut advance = LEAST_ADVANCE;
        while self.loaded < end {
            let start = self.loaded;
            self.load(costs, end.min(start + advance).next_multiple_of(BLOCK));
            if start == 0 {
                self.diagonals.set_label(Cell::new(0, 0), T::truncate(costs.values()[0].as_u32()));
            } else if Self::HAS_BASES {
                self.diagonals.raise_base(start);
            }
            self.settle()?;
            // Every route crosses the newest diagonal, so one of its labels must have fitted.
            if end > 1 && self.changed.last + 1 < self.loaded.min(end) {
                return Err(SweepError::Overflow);
            }
            advance = if Self::HAS_BASES { STAGE } else { self.next_advance(start) };
        }
        let answer = self.diagonals.at(costs.last_cell());
        let is_exact = answer < u64::MAX && (!Self::HAS_BASES || self.diagonals.is_exact(answer));
        is_exact.then_some(()).ok_or(SweepError::Overflow)
    }

    /// Where routes fall back far, short advances would mend the same stretch many times. Where they
    /// seldom do, there is little to mend, and long advances save passes.
    fn next_advance(&self, last_start: usize) -> usize {
        let is_smooth = last_start > 0 && self.work < SMOOTH_PASSES * Self::DEPTH * self.slices;
        let fallback = last_start.saturating_sub(self.changed.first);
        fallback.min(self.diagonals.layout.history / 4).max(LEAST_ADVANCE << usize::from(is_smooth))
    }

    /// Loads the diagonals before `end`.
    fn load<C: Lane>(&mut self, costs: &Grid<C>, end: usize) {
        let new = Span::new(self.loaded, end - 1);
        let top_row = (new.first + 1).saturating_sub(costs.cols());
        let bottom_row = new.last.min(costs.rows() - 1);
        self.active = Span::new(top_row / H, bottom_row / H);
        let unreached = (!Self::HAS_BASES || new.first == 0).then_some(T::MAX);
        for strip in self.active.places() {
            let crossing = self.diagonals.layout.extent(strip).within(new);
            self.diagonals.load(costs, strip, crossing, unreached);
            self.slices += crossing.places().len();
            self.dirty[strip].forward = crossing;
        }
        self.loaded = end;
        self.changed = Span::default();
    }

    /// Relaxes what is loaded until nothing changes. Gives up if, at the rate so far, the rest of
    /// the grid alone would take longer than a queue.
    fn settle(&mut self) -> Result<(), SweepError> {
        let layout = self.diagonals.layout;
        let all = layout.strips * (layout.cols + H.min(layout.rows));
        // The last stretch gets no blank cheque: it may be the one that winds.
        let rest = all.saturating_sub(self.slices).max(all.div_ceil(2));
        let allowance = (self.budget as f64 * self.slices as f64 / rest as f64) as usize;
        dispatch!(self.diagonals.isa, |simd| self.settle_within(simd, allowance))
    }

    #[inline(always)]
    fn settle_within(&mut self, simd: impl Simd, allowance: usize) -> Result<(), SweepError> {
        if Self::HAS_BASES && self.loaded > STAGE {
            let dirty = take(&mut self.dirty[0].forward);
            self.relax::<First>(simd, 0, dirty);
        }
        while !self.active.is_empty() {
            if self.work > allowance {
                return Err(SweepError::OverBudget);
            }
            self.zig_zag(simd);
            if self.oldest() > 0 && self.changed.first <= self.oldest() + 1 {
                return Err(SweepError::Forgotten);
            }
        }
        Ok(())
    }

    /// Runs forwards down the active strips, and backwards up them.
    #[inline(always)]
    fn zig_zag(&mut self, simd: impl Simd) {
        let mut strip = self.active.first;
        while strip <= self.active.last {
            let dirty = take(&mut self.dirty[strip].forward);
            self.relax::<Forward>(simd, strip, dirty);
            strip += 1;
        }
        let top = take(&mut self.active).first;
        while strip > top.min(self.active.first) {
            strip -= 1;
            let dirty = take(&mut self.dirty[strip].backward);
            self.relax::<Backward>(simd, strip, dirty);
        }
    }

    /// The first diagonal that is still held.
    fn oldest(&self) -> usize {
        self.loaded.saturating_sub(self.diagonals.layout.history)
    }

    /// Runs one pass over one strip, and marks the slices next to what it changed.
    #[inline(always)]
    fn relax<P: Pass>(&mut self, simd: impl Simd, strip: usize, dirty: Span) {
        let held = Span::new(self.oldest(), self.loaded - 1);
        let loaded = self.diagonals.layout.extent(strip).within(held);
        let changes = self.diagonals.relax::<P, _>(simd, strip, dirty, loaded);
        self.work += Self::DEPTH * changes.work + PASS_WORK * usize::from(changes.work > 0);
        if changes.span.is_empty() {
            return;
        }
        self.changed.include(changes.span);
        let before = changes.span.shifted(-1);
        let after = changes.span.shifted(1);
        if P::HEARS_EARLIER {
            self.dirty[strip].backward.include(before);
        } else {
            self.dirty[strip].forward.include(after);
        }
        self.active.include(Span::at(strip));
        if changes.at_top && strip > 0 {
            self.dirty[strip - 1].backward.include(before);
            self.active.include(Span::at(strip - 1));
        }
        if changes.at_bottom && strip + 1 < self.dirty.len() {
            self.dirty[strip + 1].forward.include(after);
            self.active.include(Span::at(strip + 1));
        }
    }
}
