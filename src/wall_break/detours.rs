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

use std::mem::take;

use super::window::View;
use crate::grid::{Cell, Grid, refill};
use crate::vector::diagonals::sample::Sample;
use crate::vector::diagonals::{Changes, Detour, Diagonals};
use crate::vector::lanes::{Lane, Store};
use crate::vector::layout::{Layout, Span, WHOLE, best_height};
use crate::vector::{Isa, dispatch};

/// A sweep may relax so many slices for each that it loads. It earns one more for each label that
/// falls, as a queue would have had to visit that cell. Timed on random walls and on mazes.
const CREDIT_PER_SLICE: usize = 16;

/// The slices of a thin grid are nearly empty, so beyond this it gets only one for every two cells.
const LEAST_CREDIT: usize = 2000;

/// Starting on a strip costs about as much as relaxing so many slices.
const STRIP_WORK: i64 = 8;

/// What a sweep is to cover.
#[derive(Clone, Copy)]
pub struct SweepPlan {
    pub view: View,
    /// The cell of the grid that routes start from.
    pub source: Cell,
    /// The least label that is of no use. A label counts a wall on its own cell.
    pub unreached: u32,
    pub most_detours: usize,
}

/// Sees the labels, by the cells of the view, after a pass that visited so many slices. Tells
/// whether to stop.
pub type AfterPass<'a> = &'a mut dyn FnMut(&dyn Sample, usize) -> bool;

/// How a sweep ended.
#[derive(Debug, PartialEq)]
pub enum Swept {
    /// The observer stopped it after so many detours.
    Stopped(usize),
    /// No more detours are allowed, or they would change nothing.
    Exhausted,
    /// A queue would take less time or memory.
    OverBudget,
}

#[derive(Default)]
pub struct DetourSweeper {
    pub isa: Isa,
    /// Work that a sweep may do beyond its budget, and a label that its lanes must hold. With these
    /// the tests force each kind of sweep.
    pub extra_credit: i64,
    pub least_lane: u32,
    pub store: Store,
    copy: Grid<u8>,
    /// For each strip, the slices that the next pass has to visit.
    dirty: Vec<Span>,
}

impl DetourSweeper {
    /// Makes one pass for each number of detours, from 0.
    pub fn sweep(&mut self, walls: &Grid<u8>, plan: SweepPlan, observer: AfterPass) -> Swept {
        let mut copy = take(&mut self.copy);
        let walls = plan.view.walls(walls, &mut copy);
        let passes = match (plan.unreached.max(self.least_lane), best_height(walls)) {
            (0..=0xFF, 16 | 32) => Self::passes::<u8, 32>,
            (0..=0xFF, 64) => Self::passes::<u8, 64>,
            (0..=0xFF, _) => Self::passes::<u8, 128>,
            (0..=0xFFFF, 16 | 32) => Self::passes::<u16, 16>,
            (0..=0xFFFF, _) => Self::passes::<u16, 64>,
            _ => Self::passes::<u32, 16>,
        };
        let swept = passes(self, walls, plan, observer);
        self.copy = copy;
        swept
    }

    fn passes<T: Lane, const H: usize>(
        &mut self,
        walls: &Grid<u8>,
        plan: SweepPlan,
        observer: AfterPass,
    ) -> Swept {
        let Some(layout) = Layout::new::<u8, T>(walls, H, WHOLE) else { return Swept::OverBudget };
        refill(&mut self.dirty, layout.strips, Span::default());
        let mut sweep = DetourSweep::<T, H> {
            diagonals: Diagonals::new(&mut self.store, layout, self.isa),
            dirty: &mut self.dirty,
            active: Span::default(),
            start: None,
            credit: self.extra_credit
                + (CREDIT_PER_SLICE * layout.len).min(LEAST_CREDIT + walls.values().len() / 2)
                    as i64,
        };
        sweep.load(walls, plan.view.show(plan.source), T::truncate(plan.unreached));
        for detours in 0..=plan.most_detours {
            let work = sweep.pass();
            if observer(&sweep.diagonals, work) {
                return Swept::Stopped(detours);
            } else if sweep.active.is_empty() {
                break;
            } else if sweep.credit < 0 {
                return Swept::OverBudget;
            }
        }
        Swept::Exhausted
    }
}

/// A sweep in progress.
struct DetourSweep<'a, T, const H: usize> {
    diagonals: Diagonals<'a, T, H>,
    dirty: &'a mut [Span],
    /// The strips that may be dirty.
    active: Span,
    /// The start's diagonal, until the first pass has counted it as changed.
    start: Option<Span>,
    credit: i64,
}

impl<T: Lane, const H: usize> DetourSweep<'_, T, H> {
    fn load(&mut self, walls: &Grid<u8>, source: Cell, unreached: T) {
        for strip in 0..self.dirty.len() {
            self.diagonals.load(walls, strip, self.diagonals.layout.extent(strip), Some(unreached));
        }
        self.diagonals.set_label(source, T::default());
        let start = Span::at(source.row + source.col);
        self.active = Span::at(source.row / H);
        self.dirty[self.active.first] = start.shifted(1);
        self.start = Some(start);
    }

    /// Allows one more detour, and returns the slices that it visited.
    fn pass(&mut self) -> usize {
        let Span { first: mut strip, mut last } = take(&mut self.active);
        let mut work = 0;
        while strip <= last {
            let dirty = take(&mut self.dirty[strip]);
            let extent = self.diagonals.layout.extent(strip);
            let all = &mut self.diagonals;
            let mut changes =
                dispatch!(all.isa, |simd| all.relax::<Detour, _>(simd, strip, dirty, extent));
            work += changes.work;
            self.credit += changes.improved as i64 - changes.work as i64 - STRIP_WORK;
            if let Some(start) = self.start.take() {
                changes.span.include(start);
                changes = Changes { at_top: true, at_bottom: true, ..changes };
            }
            // The cells before a change hear of it in the next pass, and those after in this one.
            if !changes.span.is_empty() {
                let top = strip.saturating_sub(usize::from(changes.at_top));
                self.dirty[strip] = changes.span.shifted(-1);
                self.dirty[top].include(changes.span.shifted(-1));
                self.active.include(Span::new(top, strip));
            }
            strip += 1;
            if changes.at_bottom && strip < self.dirty.len() {
                self.dirty[strip].include(changes.span.shifted(1));
                last = last.max(strip);
            }
        }
        work
    }
}
