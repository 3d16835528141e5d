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

use std::marker::PhantomData;

use crate::grid::{Cell, Grid};
use crate::vector::diagonals::{Diagonals, Pass, Store};
use crate::vector::layout::{Layout, Span, BLOCK};
use crate::vector::{Cpu, Kernel, Lane, Simd};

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

/// A finished sweep, whose labels are still in the [`Sweeper`].
pub struct Swept {
    pub cost: u64,
    layout: Layout,
}

/// The slices of a strip that may be out of date.
#[derive(Clone, Copy)]
struct Dirty {
    forward: Span,
    backward: Span,
}

/// How much work a sweep may do before a queue takes over, counted in vectors relaxed.
#[derive(Clone, Copy)]
pub struct Budget {
    pub to_start: i64,
    pub for_each_loaded: i64,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            to_start: crate::grid::tune("START", 4000),
            for_each_loaded: crate::grid::tune("EACH", 40),
        }
    }
}

#[derive(Default)]
pub struct Sweeper {
    cpu: Cpu,
    pub budget: Budget,
    store: Store,
    dirty: Vec<Dirty>,
}

impl Sweeper {
    pub fn new(cpu: Cpu) -> Self {
        Self { cpu, ..Self::default() }
    }

    /// Sweeps costs of type `C` with labels of type `T`.
    pub fn sweep<C: Lane, T: Lane>(
        &mut self,
        costs: &Grid<C>,
        depth: usize,
        memory: usize,
    ) -> Result<Swept, Failure> {
        let (cpu, lane) = (self.cpu, PhantomData);
        match depth {
            1 => cpu.run(Sweep::<C, T, 1> { sweeper: self, costs, memory, lane }),
            2 => cpu.run(Sweep::<C, T, 2> { sweeper: self, costs, memory, lane }),
            _ => cpu.run(Sweep::<C, T, 4> { sweeper: self, costs, memory, lane }),
        }
    }

    /// The cost of the cheapest route to `cell`, after a sweep that kept every diagonal.
    #[inline]
    pub fn label(&self, swept: &Swept, cell: Cell) -> u64 {
        self.store.label(&swept.layout, cell).into()
    }

    /// Frees a large store, to make room for a queue.
    pub fn release(&mut self) {
        self.store.release();
    }
}

struct Sweep<'a, C, T, const DEPTH: usize> {
    sweeper: &'a mut Sweeper,
    costs: &'a Grid<C>,
    memory: usize,
    lane: PhantomData<T>,
}

impl<C: Lane, T: Lane, const DEPTH: usize> Kernel for Sweep<'_, C, T, DEPTH> {
    type Output = Result<Swept, Failure>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let Self { sweeper, costs, .. } = self;
        let layout = Layout::new::<T, C>(costs, DEPTH, self.memory);
        if !layout.is_affordable() {
            return Err(Failure::OverBudget);
        }
        sweeper.dirty.clear();
        sweeper
            .dirty
            .resize(layout.strips + 1, Dirty { forward: Span::EMPTY, backward: Span::EMPTY });
        let mut front = Front::<T, DEPTH> {
            diagonals: Diagonals::new(&mut sweeper.store, layout),
            dirty: &mut sweeper.dirty,
            active: Span::EMPTY,
            loaded: 0,
            lowest_change: 0,
            credit: sweeper.budget.to_start,
        };
        let mut stride = BLOCK;
        while front.loaded < layout.rows + layout.cols - 1 {
            let start = front.loaded;
            while front.loaded < (start + stride).min(layout.rows + layout.cols - 1) {
                front.load_block(simd, costs, sweeper.budget.for_each_loaded);
            }
            if start == 0 {
                *front.diagonals.label(Cell::new(0, 0)) = T::truncate(costs.values()[0].into());
            }
            front.lowest_change = start;
            front.settle(simd)?;
            // Where routes fall back far, short strides would mend the same stretch many times.
            stride = (start - front.lowest_change).max(BLOCK).min(layout.memory / 4);
        }
        match *front.diagonals.label(costs.last_cell()) {
            label if label == T::MAX => Err(Failure::Overflow),
            label => Ok(Swept { cost: u64::from(label.into()), layout }),
        }
    }
}

/// A sweep in progress.
struct Front<'a, T, const DEPTH: usize> {
    diagonals: Diagonals<'a, T, DEPTH>,
    dirty: &'a mut [Dirty],
    /// The strips that may be dirty.
    active: Span,
    /// The diagonals before this one are loaded.
    loaded: usize,
    lowest_change: usize,
    credit: i64,
}

impl<T: Lane, const DEPTH: usize> Front<'_, T, DEPTH> {
    #[inline(always)]
    fn load_block<S: Simd, C: Lane>(&mut self, simd: S, costs: &Grid<C>, pay: i64) {
        let block = Span { first: self.loaded, last: self.loaded + BLOCK - 1 };
        let mut strips = self.diagonals.layout.strips_on(block.first);
        strips.include(self.diagonals.layout.strips_on(block.last));
        for strip in strips.first..=strips.last {
            self.diagonals.load(simd, costs, strip, block.first, T::MAX);
            self.dirty[strip].forward.include(block);
        }
        self.active.include(strips);
        self.credit += (strips.len() * BLOCK * DEPTH) as i64 * pay;
        self.loaded += BLOCK;
    }

    /// Zig-zags until no label changes.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S) -> Result<(), Failure> {
        while !self.active.is_empty() {
            let mut strips = std::mem::replace(&mut self.active, Span::EMPTY);
            let mut strip = strips.first;
            while strip <= strips.last {
                let dirty = std::mem::replace(&mut self.dirty[strip].forward, Span::EMPTY);
                self.relax(simd, Pass::Forward, strip, dirty);
                strips.include(self.active);
                strip += 1;
            }
            self.active = Span::EMPTY;
            while strip > strips.first {
                strip -= 1;
                let dirty = std::mem::replace(&mut self.dirty[strip].backward, Span::EMPTY);
                self.relax(simd, Pass::Backward, strip, dirty);
                strips.include(self.active);
            }
            if self.oldest() > 0 && self.lowest_change <= self.oldest() + 1 {
                return Err(Failure::Forgotten);
            }
            if self.credit < 0 {
                return Err(Failure::OverBudget);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn oldest(&self) -> usize {
        self.loaded.saturating_sub(self.diagonals.layout.memory)
    }

    /// Runs one pass over one strip, and marks the slices next to what it changed.
    #[inline(always)]
    fn relax<S: Simd>(&mut self, simd: S, pass: Pass, strip: usize, dirty: Span) {
        if dirty.is_empty() {
            return;
        }
        let held = Span { first: self.oldest(), last: self.loaded - 1 };
        let loaded = self.diagonals.layout.extent(strip).within(held);
        if dirty.within(loaded).is_empty() {
            return;
        }
        let changes = self.diagonals.relax(simd, pass, strip, dirty.within(loaded), loaded);
        self.credit -= (changes.work * DEPTH) as i64;
        if changes.span.is_empty() {
            return;
        }
        self.lowest_change = self.lowest_change.min(changes.span.first);
        let mut woken = Span { first: strip, last: strip };
        match pass {
            Pass::Backward => self.dirty[strip].forward.include(changes.span.later()),
            _ => self.dirty[strip].backward.include(changes.span.earlier()),
        }
        if changes.at_top && strip > 0 {
            self.dirty[strip - 1].backward.include(changes.span.earlier());
            woken.first -= 1;
        }
        if changes.at_bottom && strip + 1 < self.diagonals.layout.strips {
            self.dirty[strip + 1].forward.include(changes.span.later());
            woken.last += 1;
        }
        self.active.include(woken);
    }
}
