//! The best meeting with one robot to a lane, over runs of open cells.
//!
//! Real maps are wide rooms joined by bends. Manhattan bounds prune little there, but rows hold long
//! runs, and relaxing one run from the next streams over contiguous memory for up to 64 robots at
//! once. The links between runs are swept downwards and upwards until nothing changes, which takes
//! a few visits to each.
//!
//! A label is not a distance but a count of *detours*, the moves back towards the robot: a distance
//! is the Manhattan distance plus twice those. They nearly always fit a byte. A label that does not
//! saturates, and is then a lower bound, so the best cell is right unless it has such a label itself.

mod graph;
mod leaves;
mod relax;

use super::bits::{Area, Planes};
use super::bound::Bound;
use super::floor::{Attempt, GaveUp, Meeting};
use crate::grid::{Cell, refill};
use crate::vector::lanes::{Lane, Store};
use crate::vector::{Pair, Simd, Vector, dispatch};
use graph::{Graph, Run};
use leaves::LeafPruner;
use relax::{BYTES_PER_WORK, LINK_WORK, LaneSearch, Pending};

/// Marks a sum of detours that includes a saturated label.
const INEXACT: u32 = 1 << 31;

/// So many robots' detours, of 16 bits each, stay below [`INEXACT`].
const MOST_ROBOTS: usize = 1 << 15;

/// One run in so many is looked at first. Sums are smooth, so it hardly matters how many.
const SAMPLED_RUNS: usize = 16;

/// What the labels and the graph may take, within the limit of 16 MB and 64 bytes a cell.
const MOST_BYTES: usize = 8 << 20;
const MOST_BYTES_PER_CELL: usize = 44;
const BYTES_PER_RUN: usize = size_of::<Run>() + 40;

#[derive(Default)]
pub struct Runs {
    graph: Graph,
    leaves: LeafPruner,
    pending: Pending,
    store: Store,
    /// For each kept cell, the detours of the groups before the last.
    sums: Vec<u32>,
}

/// What a search needs besides the graph.
#[derive(Clone, Copy)]
struct Query<'a> {
    area: &'a Area,
    robots: &'a [Cell],
    bound: &'a Bound,
    rival_work: usize,
}

/// The bytes of labels for each cell: enough for all the robots, if memory allows.
fn width(planes: &Planes, robots: usize) -> Option<usize> {
    let area = &planes.area;
    let room = MOST_BYTES + MOST_BYTES_PER_CELL * area.rows.len() * area.cols.len();
    let vectors = planes.open_cells + area.rows.len() + area.cols.len();
    let fits = |&width: &usize| BYTES_PER_RUN * planes.runs + width * vectors <= room;
    let widths = [64, 32, 16].into_iter().filter(|&width| width == 16 || width / 2 < robots);
    widths.filter(|_| robots <= MOST_ROBOTS).find(fits)
}

/// About the work that a floor would be.
pub fn expected_work(planes: &Planes, robots: usize) -> usize {
    width(planes, robots).map_or(usize::MAX, |width| {
        let visit = LINK_WORK * planes.runs + planes.open_cells * width.max(32) / BYTES_PER_WORK;
        // Building the graph takes one visit to everything. A group takes half a visit on a floor
        // with no islands, two on a game map, and dozens amid random walls.
        let quarter_visits = 4 + (planes.islands + 4).isqrt() * robots.div_ceil(width);
        quarter_visits.saturating_mul(visit / 4 + 1)
    })
}

/// The best cell, and whether its sum is exact.
struct Best {
    meeting: Meeting,
    is_exact: bool,
}

type Found = Result<Best, GaveUp>;

impl Runs {
    /// Solves a floor that has a robot. `rival_work` is that of the method that would take over.
    pub fn solve(&mut self, planes: &Planes, robots: &[Cell], rival_work: usize) -> Attempt {
        let width = width(planes, robots.len()).ok_or(GaveUp)?;
        if !self.graph.build(planes, robots) {
            return Ok(None);
        }
        let mut robots = robots.to_vec();
        let moves = self.leaves.prune(&mut self.graph, &mut robots);
        self.graph.assign_slots();
        group_by_place(&mut robots, width);
        let bound = Bound::new(&planes.area, &robots);
        let query = Query { area: &planes.area, robots: &robots, bound: &bound, rival_work };
        let mut best = dispatch!(planes.isa, |simd| self.in_bytes(simd, width, query))?;
        if !best.is_exact {
            best = dispatch!(planes.isa, |simd| self.in_16_bits(simd, width, query))?;
        }
        let meeting = Meeting { sum: best.meeting.sum + moves, ..best.meeting };
        best.is_exact.then_some(Some(meeting)).ok_or(GaveUp)
    }

    #[inline(always)]
    fn in_bytes<S: Simd>(&mut self, simd: S, width: usize, query: Query) -> Found {
        match width {
            16 => self.search::<S::Half, u8, 16>(simd, query),
            // Plain arrays are no quicker for the widest, on game maps or in a crowd.
            64 if !S::IS_PORTABLE => self.search::<Pair<S::Full>, u8, 64>(simd, query),
            _ => self.search::<S::Full, u8, 32>(simd, query),
        }
    }

    #[inline(always)]
    fn in_16_bits<S: Simd>(&mut self, simd: S, width: usize, query: Query) -> Found {
        match width {
            16 => self.search::<S::Half, u16, 8>(simd, query),
            _ => self.search::<S::Full, u16, 16>(simd, query),
        }
    }

    /// Searches from one group of robots after another. Each may use its share of the rival's work.
    #[inline(always)]
    fn search<V: Vector, T: Lane, const LANES: usize>(
        &mut self,
        simd: V::Simd,
        query: Query,
    ) -> Found {
        let Self { graph, pending, store, sums, .. } = self;
        let Query { area, robots, bound, rival_work } = query;
        let vectors = store.view::<[T; LANES]>(graph.cells + area.rows.end + area.cols.end);
        let (labels, costs) = vectors.split_at_mut(graph.cells);
        let (row_costs, col_costs) = costs.split_at_mut(area.rows.end);
        let mut search =
            LaneSearch::<V, T, LANES> { simd, graph, pending, labels, row_costs, col_costs };
        let groups = robots.len().div_ceil(LANES);
        refill(sums, if groups > 1 { graph.cells } else { 0 }, 0);
        let mut budget = 0;
        for (nth, group) in robots.chunks(LANES).enumerate() {
            budget += rival_work / groups;
            budget = budget.saturating_sub(search.run(group, budget)?);
            if nth + 1 < groups {
                for (sum, labels) in sums.iter_mut().zip(&*search.labels) {
                    *sum = add_lanes::<V, T>(simd, *sum, labels);
                }
            }
        }
        let earlier = |slot: usize| sums.get(slot).copied().unwrap_or(0);
        Ok(best_cell(
            graph,
            bound,
            #[inline(always)]
            |slot| add_lanes::<V, T>(simd, earlier(slot), &search.labels[slot]),
        ))
    }
}

#[inline(always)]
fn add_lanes<V: Vector, T: Lane>(simd: V::Simd, sum: u32, labels: &[T]) -> u32 {
    let saturated = V::load(simd, labels).add::<T>(V::splat(simd, T::truncate(1)));
    let is_exact = saturated.equal_bytes(V::load(simd, labels)) & low_bytes::<T>() == 0;
    let detours: u32 = labels.iter().map(|&label| label.as_u32()).sum();
    (sum + detours) | if is_exact { 0 } else { INEXACT }
}

/// The bit of each lane's lowest byte. Adding 1 changes that byte unless the lane is saturated.
#[inline(always)]
fn low_bytes<T: Lane>() -> u64 {
    u64::MAX / ((1 << T::BYTES) - 1)
}

/// A step along a run changes the sum by at most 1 for each robot, so most cells need no look.
#[inline(always)]
fn best_cell(graph: &Graph, bound: &Bound, detours: impl Fn(usize) -> u32) -> Best {
    let mut best =
        Best { meeting: Meeting { sum: u64::MAX, cell: Cell::default() }, is_exact: false };
    let steepness = bound.robots.next_power_of_two().ilog2();
    // The first pass takes a few of the runs, only to have a good sum to beat in the second.
    for every in [SAMPLED_RUNS, 1] {
        for run in graph.runs.iter().step_by(every).filter(|run| run.is_kept) {
            let mut col = u64::from(run.cols.start);
            while col < run.cols.end.into() {
                let cell = Cell::new(run.row as usize, col as usize);
                let detours = detours(run.slot_at(col as u32));
                let sum = bound.at(cell) + 2 * u64::from(detours & !INEXACT);
                if (Meeting { sum, cell }) < best.meeting {
                    best = Best { meeting: Meeting { sum, cell }, is_exact: detours < INEXACT };
                }
                col += ((sum - best.meeting.sum) >> steepness).max(1);
            }
        }
    }
    best
}

/// Orders the robots so that each group of `size` lies close together, and so settles together.
fn group_by_place(robots: &mut [Cell], size: usize) {
    if robots.len() <= size {
        return;
    }
    let extent = |place: fn(&Cell) -> usize| {
        robots.iter().map(place).max().unwrap_or(0) - robots.iter().map(place).min().unwrap_or(0)
    };
    let is_tall = extent(|robot| robot.row) > extent(|robot| robot.col);
    let middle = robots.len().div_ceil(size) / 2 * size;
    robots.select_nth_unstable_by_key(middle, |robot| if is_tall { robot.row } else { robot.col });
    let (first, second) = robots.split_at_mut(middle);
    group_by_place(first, size);
    group_by_place(second, size);
}
