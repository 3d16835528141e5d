//! The shortest route by counting detours, not steps.
//!
//! Turn the grid so that the goal is down and to the right. Each move up or left, a *detour*, has to
//! be paid back by one down or right, so a route's length is the Manhattan distance plus twice its
//! detours. That holds wherever the endpoints are, and however far the route overshoots.
//!
//! A cell's label is the fewest walls on a route to it. One pass over the diagonals reads the new
//! labels behind each cell and the old ones ahead, which allows exactly one more detour than the pass
//! before. So the first pass to bring the goal within its allowance gives the answer. Labels start
//! just over that allowance: a route with too many walls changes nothing, and costs nothing later.

use std::marker::PhantomData;

use super::window::{View, Window};
use super::Leg;
use crate::grid::{Cell, Grid};
use crate::vector::diagonals::{Diagonals, Pass, Store};
use crate::vector::layout::{Layout, Span, BLOCK};
use crate::vector::{Cpu, Kernel, Lane, Simd};

#[derive(Debug, PartialEq)]
pub enum Progress {
    Arrived {
        detours: usize,
    },
    /// No number of detours reaches the goal within the window.
    Settled,
    /// The goal needs more detours than were allowed.
    Paused,
    /// A queue would be faster.
    OverBudget,
}

/// What a sweep may spend before a queue takes over, counted in vectors relaxed.
#[derive(Clone, Copy)]
pub struct Budget {
    pub to_start: i64,
    pub for_each_loaded: i64,
    /// A queue would have had to do this much for each label that a pass lowers.
    pub for_each_improved: i64,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            to_start: crate::grid::tune("START", 1000),
            for_each_loaded: crate::grid::tune("EACH", 8),
            for_each_improved: crate::grid::tune("IMP", 2),
        }
    }
}

#[derive(Default)]
pub struct Sweeper {
    cpu: Cpu,
    pub budget: Budget,
    /// Lanes narrower than this are passed over.
    pub least_lane_bytes: usize,
    copy: Grid<u8>,
    store: Store,
    /// For each strip, the slices that the next pass has to visit.
    dirty: Vec<Span>,
}

impl Sweeper {
    pub fn new(cpu: Cpu) -> Self {
        Self { cpu, ..Self::default() }
    }

    /// Gets ready to sweep a window, unless that would take too much memory.
    pub fn begin<'a>(
        &'a mut self,
        walls: &'a Grid<u8>,
        window: Window,
        leg: Leg,
    ) -> Option<Sweep<'a>> {
        let view = View::new(window, leg.from, leg.to);
        let unreached = leg.spare + u32::from(walls[leg.to]) + 1;
        let walls = view.walls(walls, &mut self.copy);
        let layout = match self.least_lane_bytes.max(unreached.ilog2() as usize / 8 + 1) {
            1 => Layout::whole::<u8, u8>(walls),
            2 => Layout::whole::<u16, u8>(walls),
            _ => Layout::whole::<u32, u8>(walls),
        };
        layout.is_affordable().then_some(Sweep {
            cpu: self.cpu,
            budget: self.budget,
            store: &mut self.store,
            dirty: &mut self.dirty,
            walls,
            view,
            layout,
            from: view.show(leg.from),
            to: view.show(leg.to),
            unreached,
            active: Span::EMPTY,
            passes: 0,
            credit: self.budget.to_start,
        })
    }

    /// Frees a large store, to make room for a queue.
    pub fn release(&mut self) {
        self.store.release();
    }
}

/// A sweep in progress. Its cells are those of the view.
pub struct Sweep<'a> {
    cpu: Cpu,
    budget: Budget,
    store: &'a mut Store,
    dirty: &'a mut Vec<Span>,
    walls: &'a Grid<u8>,
    view: View,
    layout: Layout,
    from: Cell,
    to: Cell,
    unreached: u32,
    /// The strips that may be dirty.
    active: Span,
    passes: usize,
    credit: i64,
}

impl Sweep<'_> {
    /// Makes passes until the goal is reached, or routes with `most` detours are all known.
    pub fn advance(&mut self, most: usize) -> Progress {
        match self.layout.lane_bytes {
            1 => self.advance_as::<u8>(most),
            2 => self.advance_as::<u16>(most),
            _ => self.advance_as::<u32>(most),
        }
    }

    fn advance_as<T: Lane>(&mut self, most: usize) -> Progress {
        let (cpu, lane) = (self.cpu, PhantomData);
        match self.layout.depth {
            1 => cpu.run(Passes::<T, 1> { sweep: self, most, lane }),
            2 => cpu.run(Passes::<T, 2> { sweep: self, most, lane }),
            _ => cpu.run(Passes::<T, 4> { sweep: self, most, lane }),
        }
    }

    /// The fewest walls after the first cell on a route to `cell`, if that is few enough to matter.
    pub fn walls_to(&self, cell: Cell) -> Option<u32> {
        Some(self.store.label(&self.layout, self.view.show(cell)))
            .filter(|&walls| walls < self.unreached)
    }
}

struct Passes<'a, 'b, T, const DEPTH: usize> {
    sweep: &'a mut Sweep<'b>,
    most: usize,
    lane: PhantomData<T>,
}

impl<T: Lane, const DEPTH: usize> Kernel for Passes<'_, '_, T, DEPTH> {
    type Output = Progress;

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) -> Progress {
        if self.sweep.passes == 0 {
            self.load(simd);
        }
        while self.sweep.passes <= self.most {
            self.pass(simd);
            let sweep = &mut *self.sweep;
            sweep.passes += 1;
            if sweep.store.label(&sweep.layout, sweep.to) < sweep.unreached {
                return Progress::Arrived { detours: sweep.passes - 1 };
            } else if sweep.active.is_empty() {
                return Progress::Settled;
            } else if sweep.credit < 0 {
                return Progress::OverBudget;
            }
        }
        Progress::Paused
    }
}

impl<T: Lane, const DEPTH: usize> Passes<'_, '_, T, DEPTH> {
    #[inline(always)]
    fn load<S: Simd>(&mut self, simd: S) {
        let sweep = &mut *self.sweep;
        let mut diagonals = Diagonals::<T, DEPTH>::new(sweep.store, sweep.layout);
        for strip in 0..sweep.layout.strips {
            let extent = sweep.layout.extent(strip);
            for first in (extent.first..=extent.last).step_by(BLOCK) {
                diagonals.load(simd, sweep.walls, strip, first, T::truncate(sweep.unreached));
            }
        }
        *diagonals.label(sweep.from) = T::default();
        sweep.credit += sweep.layout.vectors() as i64 / 2 * sweep.budget.for_each_loaded;
        sweep.dirty.clear();
        sweep.dirty.resize(sweep.layout.strips, Span::EMPTY);
    }

    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S) {
        let sweep = &mut *self.sweep;
        let mut diagonals = Diagonals::<T, DEPTH>::new(sweep.store, sweep.layout);
        let mut strips = std::mem::replace(&mut sweep.active, Span::EMPTY);
        // The start is a change that no pass reports. Pass 0 acts on it forwards, and pass 1 back.
        let start = Span::at(sweep.from.row + sweep.from.col);
        if sweep.passes < 2 {
            let strip = sweep.layout.strip_of(sweep.from.row);
            let next_to_start = Span {
                first: strip.saturating_sub(sweep.passes),
                last: (strip + 1).min(sweep.layout.strips - 1),
            };
            for dirty in &mut sweep.dirty[next_to_start.first..=next_to_start.last] {
                dirty.include(if sweep.passes == 0 { start.later() } else { start.earlier() });
            }
            strips.include(next_to_start);
            sweep.active = if sweep.passes == 0 { next_to_start } else { Span::EMPTY };
        }
        let mut strip = strips.first;
        while strip <= strips.last {
            let extent = sweep.layout.extent(strip);
            let dirty = std::mem::replace(&mut sweep.dirty[strip], Span::EMPTY).within(extent);
            if !dirty.is_empty() {
                let changes = diagonals.relax(simd, Pass::Detour, strip, dirty, extent);
                sweep.credit += changes.improved as i64 * sweep.budget.for_each_improved
                    - (changes.work * DEPTH) as i64
                    - 16;
                if !changes.span.is_empty() {
                    sweep.dirty[strip] = changes.span.earlier();
                    sweep.active.include(Span::at(strip));
                }
                if changes.at_top && strip > 0 {
                    sweep.dirty[strip - 1].include(changes.span.earlier());
                    sweep.active.include(Span::at(strip - 1));
                }
                if changes.at_bottom && strip + 1 < sweep.layout.strips {
                    sweep.dirty[strip + 1].include(changes.span.later());
                    strips.include(Span::at(strip + 1));
                }
            }
            strip += 1;
        }
    }
}
