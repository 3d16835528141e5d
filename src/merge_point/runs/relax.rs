//! The detours from a group of robots to every cell, one robot to a lane.
//!
//! Invariant: between two relaxations, no label can be improved from within its own run. The least
//! of two such runs is one too. So after a link is relaxed, only the cells beyond its two ends need
//! a look, and only for as far as they keep changing:
//!
//! ```text
//!           a a a a          each b hears the a above it
//!     . . . b b b b . . .    then the dots hear the b's, outwards
//! ```

use std::ops::Range;

use super::graph::{Graph, LOWER, Run, UPPER};
use crate::grid::{Cell, refill};
use crate::merge_point::bits::bits_in;
use crate::merge_point::floor::GaveUp;
use crate::vector::Vector;
use crate::vector::lanes::Lane;

/// Relaxing a link, apart from its cells, in units of work.
pub const LINK_WORK: usize = 20;

/// Bytes of labels that are relaxed in one unit of work.
pub const BYTES_PER_WORK: usize = 64;

/// The links that have to be relaxed from their upper run, and from their lower one, a bit each.
#[derive(Default)]
pub struct Pending([Vec<u64>; 2]);

impl Pending {
    /// Notes that a run has changed.
    #[inline(always)]
    fn mark(&mut self, run: &Run) {
        for (words, links) in self.0.iter_mut().zip(&run.links) {
            let word = links.start as usize / 64;
            let end = links.end as usize - 64 * word;
            if end < 64 {
                words[word] |= (1 << end) - (1 << (links.start % 64));
            } else {
                mark_words(words, links.start as usize..links.end as usize);
            }
        }
    }
}

#[cold]
fn mark_words(words: &mut [u64], links: Range<usize>) {
    for (nth, word) in words[..links.end.div_ceil(64)].iter_mut().enumerate().skip(links.start / 64)
    {
        *word |= bits_in(&links, 64 * nth);
    }
}

/// A search from one group of robots, in vectors `V` of `LANES` lanes `T`.
pub struct LaneSearch<'a, V: Vector, T, const LANES: usize> {
    pub simd: V::Simd,
    pub graph: &'a Graph,
    pub pending: &'a mut Pending,
    /// For each kept cell, each robot's detours.
    pub labels: &'a mut [[T; LANES]],
    /// For each row, 1 for the robots to which a step down from it is a detour. A step back up is a
    /// detour to the others. Likewise for each column, and a step to the right.
    pub row_costs: &'a mut [[T; LANES]],
    pub col_costs: &'a mut [[T; LANES]],
}

impl<V: Vector, T: Lane, const LANES: usize> LaneSearch<'_, V, T, LANES> {
    /// Makes every label exact, or the most that a lane holds, and returns the work that took.
    #[inline(always)]
    pub fn run(&mut self, robots: &[Cell], budget: usize) -> Result<usize, GaveUp> {
        self.start(robots);
        let mut work = 0;
        loop {
            let round = self.sweep::<UPPER>() + self.sweep::<LOWER>();
            work += round + self.pending.0[UPPER].len();
            if round == 0 {
                return Ok(work);
            } else if work > budget {
                return Err(GaveUp);
            }
        }
    }

    #[inline(always)]
    fn start(&mut self, robots: &[Cell]) {
        // Spare lanes start at 0 everywhere, so they never change and add nothing.
        let mut unreached = [T::default(); LANES];
        unreached[..robots.len()].fill(T::MAX);
        let unreached = self.load(&unreached);
        self.labels.iter_mut().for_each(|labels| unreached.store(labels));
        for words in &mut self.pending.0 {
            refill(words, self.graph.links.len() / 64 + 1, 0);
        }
        Self::find_costs(self.simd, self.row_costs, robots.iter().map(|robot| robot.row));
        Self::find_costs(self.simd, self.col_costs, robots.iter().map(|robot| robot.col));
        self.enter(robots);
    }

    /// Labels the runs that the robots start on. Every step along those leads away from the robot.
    fn enter(&mut self, robots: &[Cell]) {
        for (lane, &robot) in robots.iter().enumerate() {
            let runs = self.graph.entrances(robot).map(|(run, _)| &self.graph.runs[run]);
            for run in runs.filter(|run| run.is_kept) {
                for labels in &mut self.labels[run.slot as usize..][..run.cols.len()] {
                    labels[lane] = T::default();
                }
                self.pending.mark(run);
            }
        }
    }

    /// Sets each robot's lane to 1 on the places before its own.
    #[inline(always)]
    fn find_costs(simd: V::Simd, costs: &mut [[T; LANES]], places: impl Iterator<Item = usize>) {
        costs.fill([T::default(); LANES]);
        for (lane, place) in places.enumerate() {
            costs[place][lane] = T::truncate(1);
        }
        let mut ahead = V::splat(simd, T::truncate(1));
        for cost in costs {
            ahead = ahead.xor(V::load(simd, cost));
            ahead.store(cost);
        }
    }

    /// Relaxes the pending links away from one side, in that direction, and returns the work.
    #[inline(always)]
    fn sweep<const FROM: usize>(&mut self) -> usize {
        let words = self.graph.kept_links.len();
        let mut work = 0;
        for nth in 0..words {
            let word = if FROM == UPPER { nth } else { words - 1 - nth };
            while let bits @ 1.. = self.pending.0[FROM][word] & self.graph.kept_links[word] {
                let bit = if FROM == UPPER { bits.trailing_zeros() } else { bits.ilog2() };
                self.pending.0[FROM][word] ^= 1 << bit;
                let runs = self.graph.links[64 * word + bit as usize];
                let source = &self.graph.runs[runs[FROM] as usize];
                let target = &self.graph.runs[runs[1 - FROM] as usize];
                let cols =
                    source.cols.start.max(target.cols.start)..source.cols.end.min(target.cols.end);
                work += LINK_WORK + cols.len() * V::BYTES.max(32) / BYTES_PER_WORK;
                if self.cross::<FROM>(source, target, cols.clone()) {
                    self.spread(target, cols);
                    // What has just come over this link is no news on the other side of it.
                    let back = self.pending.0[1 - FROM][word] | !(1 << bit);
                    self.pending.mark(target);
                    self.pending.0[1 - FROM][word] &= back;
                }
            }
        }
        work
    }

    /// Relaxes the cells of one link, and tells whether any label fell.
    #[inline(always)]
    fn cross<const FROM: usize>(&mut self, source: &Run, target: &Run, cols: Range<u32>) -> bool {
        let cost = match FROM {
            UPPER => self.load(&self.row_costs[source.row as usize]),
            _ => self.reversed(&self.row_costs[target.row as usize]),
        };
        let slots = [source, target].map(|run| run.slot_at(cols.start));
        let spans = slots.map(|slot| slot..slot + cols.len());
        let [sources, targets] =
            self.labels.get_disjoint_mut(spans).expect("two runs share no cell");
        let mut changes = V::splat(self.simd, 0_u8);
        for (source, target) in sources.iter().zip(targets) {
            let old = V::load(self.simd, target);
            let new = old.min::<T>(V::load(self.simd, source).add::<T>(cost));
            new.store(target);
            changes = changes.or(old.xor(new));
        }
        !changes.is_zero()
    }

    /// Passes the labels on some columns of a run outwards, until none falls.
    #[inline(always)]
    fn spread(&mut self, run: &Run, cols: Range<u32>) {
        let simd = self.simd;
        let one = V::splat(simd, T::truncate(1));
        let labels = &mut self.labels[run.slot as usize..][..run.cols.len()];
        let costs = &self.col_costs[run.cols.start as usize..][..run.cols.len()];
        let start = (cols.start - run.cols.start) as usize;
        let end = (cols.end - run.cols.start) as usize;
        let mut offer = V::load(simd, &labels[end - 1]);
        for (label, cost) in labels[end..].iter_mut().zip(&costs[end - 1..]) {
            if !Self::improve(simd, label, &mut offer, V::load(simd, cost)) {
                break;
            }
        }
        let mut offer = V::load(simd, &labels[start]);
        for (label, cost) in labels[..start].iter_mut().zip(&costs[..start]).rev() {
            if !Self::improve(simd, label, &mut offer, V::load(simd, cost).xor(one)) {
                break;
            }
        }
    }

    /// Relaxes one cell, leaves its labels in `offer`, and tells whether any fell.
    #[inline(always)]
    fn improve(simd: V::Simd, labels: &mut [T; LANES], offer: &mut V, cost: V) -> bool {
        let old = V::load(simd, labels);
        *offer = old.min::<T>(offer.add::<T>(cost));
        offer.store(labels);
        !old.xor(*offer).is_zero()
    }

    #[inline(always)]
    fn load(&self, lanes: &[T; LANES]) -> V {
        V::load(self.simd, lanes)
    }

    /// The costs of the step back.
    #[inline(always)]
    fn reversed(&self, costs: &[T; LANES]) -> V {
        self.load(costs).xor(V::splat(self.simd, T::truncate(1)))
    }
}
