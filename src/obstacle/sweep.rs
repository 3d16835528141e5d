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
//! an answer below the lane's limit is exact.

use std::mem::take;

use crate::grid::{refill, Cell, Grid};
use crate::vector::diagonals::{Diagonals, Labels, Pass};
use crate::vector::lanes::{Lane, Store};
use crate::vector::layout::{best_height, Layout, Span, BLOCK};
use crate::vector::simd::Simd;
use crate::vector::Cpu;

/// Why a sweep gave no answer.
#[derive(Debug, PartialEq)]
pub enum Failure {
    /// The answer does not fit a lane.
    Overflow,
    /// A route fell back further than the diagonals that were kept.
    Forgotten,
    /// A queue would take less time or memory.
    OverBudget,
}

/// Gets to see the exact labels before they are gone.
pub type Witness<'a> = &'a mut dyn FnMut(Labels);

/// The slices of a strip that may be out of date.
#[derive(Clone, Copy, Default)]
struct Dirty {
    forward: Span,
    backward: Span,
}

#[derive(Default)]
pub struct Sweeper {
    pub cpu: Cpu,
    /// Whether to go on however much work it takes, as the tests do.
    pub is_dogged: bool,
    pub store: Store,
    dirty: Vec<Dirty>,
}

impl Sweeper {
    /// Sweeps with labels of type `T`, and with more and more `memory`, from 128, until it is enough.
    pub fn sweep<C: Lane, T: Lane>(
        &mut self,
        costs: &Grid<C>,
        memory: usize,
        witness: Witness,
    ) -> Result<u32, Failure> {
        let outcome = match best_height(costs) {
            16 => self.sweep_strips::<C, T, 16>(costs, memory, witness),
            32 => self.sweep_strips::<C, T, 32>(costs, memory, witness),
            _ => self.sweep_strips::<C, T, 64>(costs, memory, witness),
        };
        match outcome {
            Err(Failure::Forgotten) => self.sweep::<C, T>(costs, memory.saturating_mul(4), witness),
            outcome => outcome,
        }
    }

    /// Sweeps once, in strips of height `H`.
    pub fn sweep_strips<C: Lane, T: Lane, const H: usize>(
        &mut self,
        costs: &Grid<C>,
        memory: usize,
        witness: Witness,
    ) -> Result<u32, Failure> {
        let layout = Layout::new::<C, T>(costs, H, memory).ok_or(Failure::OverBudget)?;
        refill(&mut self.dirty, layout.strips, Dirty::default());
        let mut front = Front::<T, H> {
            diagonals: Diagonals::new(&mut self.store, layout),
            dirty: &mut self.dirty,
            active: Span::default(),
            loaded: 0,
            lowest_change: 0,
            slices: 0,
            work: 0,
            allowance: 0,
            patience: if self.is_dogged { f64::INFINITY } else { queue_work(costs.values().len()) },
        };
        self.cpu.run(
            #[inline(always)]
            |simd| front.cross(simd, costs),
        )?;
        let cost = *front.diagonals.label(costs.last_cell());
        if cost == T::MAX {
            return Err(Failure::Overflow);
        }
        witness(&mut |cell| (*front.diagonals.label(cell)).into());
        Ok(cost.into())
    }
}

/// Diagonals that the front advances at a time, at least.
const STRIDE: usize = 2 * BLOCK;

/// About what a queue would take, counted in slices relaxed.
fn queue_work(cells: usize) -> f64 {
    600.0 + 0.55 * cells as f64
}

/// A sweep in progress.
struct Front<'a, T, const H: usize> {
    diagonals: Diagonals<'a, T, H>,
    dirty: &'a mut [Dirty],
    /// The strips that may be dirty.
    active: Span,
    /// The diagonals before this one are loaded.
    loaded: usize,
    lowest_change: usize,
    /// Slices loaded, and slices relaxed.
    slices: usize,
    work: usize,
    /// The work at which to give up.
    allowance: usize,
    /// The work that a queue would be.
    patience: f64,
}

impl<T: Lane, const H: usize> Front<'_, T, H> {
    /// Advances over the whole grid.
    #[inline(always)]
    fn cross<C: Lane>(&mut self, simd: Simd, costs: &Grid<C>) -> Result<(), Failure> {
        let (end, mut stride) = (costs.rows() + costs.cols() - 1, STRIDE);
        while self.loaded < end {
            let start = self.loaded;
            self.load(costs, end.min(start + stride).next_multiple_of(BLOCK));
            if start == 0 {
                *self.diagonals.label(Cell::new(0, 0)) = T::truncate(costs.values()[0].into());
            }
            // Give up if, at the rate so far, the rest alone would take longer than a queue.
            let all = self.dirty.len() * (costs.cols() + H);
            let rest = all.saturating_sub(self.slices).max(all / 3);
            self.allowance = (self.patience * self.slices as f64 / rest as f64) as usize;
            self.lowest_change = start;
            while self.active.len() > 0 {
                self.zig_zag(simd)?;
            }
            // Where routes fall back far, short strides would mend the same stretch many times.
            // Where they seldom do, there is little to mend, and long strides save passes.
            let least = if start > 0 && self.work < 7 * self.slices { 2 * STRIDE } else { STRIDE };
            stride = (start - self.lowest_change).min(self.diagonals.layout.memory / 4).max(least);
        }
        Ok(())
    }

    /// Loads the diagonals before `end`.
    #[inline(always)]
    fn load<C: Lane>(&mut self, costs: &Grid<C>, end: usize) {
        let new = Span::new(self.loaded, end - 1);
        let rows =
            Span::new((new.first + 1).saturating_sub(costs.cols()), new.last.min(costs.rows() - 1));
        self.active = Span::new(rows.first / H, rows.last / H);
        for strip in self.active.first..self.active.last + 1 {
            let crossing = self.diagonals.layout.extent(strip).within(new);
            for first in (crossing.first..crossing.last + 1).step_by(BLOCK) {
                self.diagonals.load(costs, strip, first, T::MAX);
                self.slices += BLOCK;
            }
            self.dirty[strip].forward = crossing;
        }
        self.loaded = end;
    }

    /// Runs forwards down the active strips, and backwards up them.
    #[inline(always)]
    fn zig_zag(&mut self, simd: Simd) -> Result<(), Failure> {
        let mut strip = self.active.first;
        while strip <= self.active.last {
            let dirty = take(&mut self.dirty[strip].forward);
            self.relax(simd, Pass::Forward, strip, dirty);
            strip += 1;
        }
        let top = take(&mut self.active).first;
        while strip > top.min(self.active.first) {
            strip -= 1;
            let dirty = take(&mut self.dirty[strip].backward);
            self.relax(simd, Pass::Backward, strip, dirty);
        }
        if self.oldest() > 0 && self.lowest_change <= self.oldest() + 1 {
            return Err(Failure::Forgotten);
        }
        if self.work > self.allowance {
            return Err(Failure::OverBudget);
        }
        Ok(())
    }

    /// The first diagonal that is still held.
    fn oldest(&self) -> usize {
        self.loaded.saturating_sub(self.diagonals.layout.memory)
    }

    /// Runs one pass over one strip, and marks the slices next to what it changed.
    #[inline(always)]
    fn relax(&mut self, simd: Simd, pass: Pass, strip: usize, dirty: Span) {
        let loaded =
            self.diagonals.layout.extent(strip).within(Span::new(self.oldest(), self.loaded - 1));
        let changes = self.diagonals.relax(simd, pass, strip, dirty, loaded);
        self.work += changes.work;
        if changes.span.len() == 0 {
            return;
        }
        self.lowest_change = self.lowest_change.min(changes.span.first);
        let (before, after) = (changes.span.shifted(-1), changes.span.shifted(1));
        let mut woken = Span::new(strip, strip);
        match pass {
            Pass::Backward => self.dirty[strip].forward.include(after),
            _ => self.dirty[strip].backward.include(before),
        }
        if changes.at_top && strip > 0 {
            woken.first -= 1;
            self.dirty[woken.first].backward.include(before);
        }
        if changes.at_bottom && strip + 1 < self.dirty.len() {
            woken.last += 1;
            self.dirty[woken.last].forward.include(after);
        }
        self.active.include(woken);
    }
}
