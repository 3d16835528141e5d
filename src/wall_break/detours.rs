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

use super::window::{View, Window};
use super::Leg;
use crate::grid::{refill, Grid};
use crate::vector::diagonals::{Diagonals, Labels, Pass};
use crate::vector::lanes::{Lane, Store};
use crate::vector::layout::{best_height, Layout, Span, BLOCK, WHOLE};
use crate::vector::simd::Simd;
use crate::vector::Cpu;

/// How a sweep ended.
#[derive(Debug, PartialEq)]
pub enum Swept {
    /// The goal was reached, with so many detours.
    Arrived(usize),
    /// The detours that were allowed do not reach the goal within the window.
    Short,
    /// A queue would take less time or memory.
    OverBudget,
}

/// Gets to see the labels after each pass, by the cells of the view.
pub type Witness<'a> = &'a mut dyn FnMut(Labels);

/// A sweep may relax so many slices for each that it loads. It earns one more for each label that
/// falls, as a queue would have had to visit that cell.
const FOR_EACH_LOADED: i64 = 16;

/// Starting on a strip costs about as much as relaxing so many slices.
const STRIP_WORK: i64 = 8;

#[derive(Default)]
pub struct Sweeper {
    pub cpu: Cpu,
    /// Work that a sweep may do beyond its budget, and a label that its lanes must hold. With these
    /// the tests force each kind of sweep.
    pub extra_credit: i64,
    pub least_lane: u32,
    pub store: Store,
    copy: Grid<u8>,
    /// For each strip, the slices that the next pass has to visit.
    dirty: Vec<Span>,
}

impl Sweeper {
    /// Makes passes over a window until the goal is reached, or `most` detours do not reach it.
    pub fn sweep(
        &mut self,
        walls: &Grid<u8>,
        window: Window,
        leg: Leg,
        most: usize,
        witness: Witness,
    ) -> Swept {
        let (view, mut copy) = (View::new(window, leg), take(&mut self.copy));
        let (unreached, walls) =
            (leg.spare + u32::from(walls[leg.to]) + 1, view.walls(walls, &mut copy));
        let sweep = match (unreached.max(self.least_lane), best_height(walls)) {
            (0..=0xFF, 32) => Self::passes::<u8, 32>,
            (0..=0xFF, 64) => Self::passes::<u8, 64>,
            (0..=0xFF, 128) => Self::passes::<u8, 128>,
            (0..=0xFFFF, 16) => Self::passes::<u16, 16>,
            (0..=0xFFFF, _) => Self::passes::<u16, 64>,
            _ => Self::passes::<u32, 16>,
        };
        let leg = Leg { from: view.show(leg.from), to: view.show(leg.to), spare: unreached - 1 };
        let swept = sweep(self, walls, leg, most, witness);
        self.copy = copy;
        swept
    }

    /// Sweeps a leg that runs down and right, and whose `spare` includes a wall on its last cell.
    fn passes<T: Lane, const H: usize>(
        &mut self,
        walls: &Grid<u8>,
        leg: Leg,
        most: usize,
        witness: Witness,
    ) -> Swept {
        let Some(layout) = Layout::new::<u8, T>(walls, H, WHOLE) else { return Swept::OverBudget };
        refill(&mut self.dirty, layout.strips, Span::default());
        let mut sweep = Sweep::<T, H> {
            diagonals: Diagonals::new(&mut self.store, layout),
            dirty: &mut self.dirty,
            active: Span::new(leg.from.row / H, leg.from.row / H),
            start: Span::new(leg.from.row + leg.from.col, leg.from.row + leg.from.col),
            credit: self.extra_credit + FOR_EACH_LOADED * layout.len as i64,
        };
        sweep.dirty[sweep.active.first] = sweep.start.shifted(1);
        let unreached = T::truncate(leg.spare + 1);
        self.cpu.run(
            #[inline(always)]
            |simd| {
                for strip in 0..layout.strips {
                    for first in (strip * H..layout.extent(strip).last + 1).step_by(BLOCK) {
                        sweep.diagonals.load(walls, strip, first, unreached);
                    }
                }
                *sweep.diagonals.label(leg.from) = T::default();
                for detours in 0..=most {
                    sweep.pass(simd);
                    witness(&mut |cell| (*sweep.diagonals.label(cell)).into());
                    if *sweep.diagonals.label(leg.to) < unreached {
                        return Swept::Arrived(detours);
                    } else if sweep.active.len() == 0 {
                        break;
                    } else if sweep.credit < 0 {
                        return Swept::OverBudget;
                    }
                }
                Swept::Short
            },
        )
    }
}

/// A sweep in progress.
struct Sweep<'a, T, const H: usize> {
    diagonals: Diagonals<'a, T, H>,
    dirty: &'a mut [Span],
    /// The strips that may be dirty.
    active: Span,
    /// The start's diagonal, until the first pass has counted it as changed.
    start: Span,
    credit: i64,
}

impl<T: Lane, const H: usize> Sweep<'_, T, H> {
    #[inline(always)]
    fn pass(&mut self, simd: Simd) {
        let Span { first: mut strip, mut last } = take(&mut self.active);
        while strip <= last {
            let (dirty, extent) =
                (take(&mut self.dirty[strip]), self.diagonals.layout.extent(strip));
            let mut changes = self.diagonals.relax(simd, Pass::Detour, strip, dirty, extent);
            self.credit += changes.improved as i64 - changes.work as i64 - STRIP_WORK;
            let is_first = self.start.len() > 0;
            changes.span.include(take(&mut self.start));
            if changes.span.len() > 0 {
                let top = strip.saturating_sub(usize::from(changes.at_top || is_first));
                self.dirty[strip] = changes.span.shifted(-1);
                self.dirty[top].include(changes.span.shifted(-1));
                self.active.include(Span::new(top, strip));
            }
            strip += 1;
            if (changes.at_bottom || is_first) && strip < self.dirty.len() {
                self.dirty[strip].include(changes.span.shifted(1));
                last = last.max(strip);
            }
        }
    }
}
