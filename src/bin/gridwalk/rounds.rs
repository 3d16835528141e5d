//! The random cases of `stress`, chosen so that the problem's difficulty matters in them.
//!
//! On most small grids, a route that only moves right and down is as good as any. Our solver is
//! thousands of times quicker than starting a program, so it sifts many grids for each that is run.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use gridwalk::format::judge::{Problem, Rule};
use gridwalk::format::{AnySolver, Case, Format, Instance};
use gridwalk::generate::{Family, Recipe, Rng, Sizes};
use gridwalk::{Cpu, Route};

/// The sides of each round's cases in turn, and how many it has if an input may hold several. Most
/// mistakes show on the smallest grids, and the larger ones leave room to wind.
const SIZES: [(RangeInclusive<u64>, usize); 7] =
    [(1..=4, 30), (3..=7, 30), (3..=10, 20), (3..=7, 30), (5..=12, 12), (1..=20, 8), (10..=40, 2)];

/// The cells that are drawn in search of one telling case. On 5 x 5, one case in 200 is.
const SIFTED_CELLS: usize = 30_000;

/// One case in so many is taken as it comes, for the mistakes that the sifting would hide.
const UNSIFTED: usize = 5;

pub struct Rounds<'a> {
    pub format: &'a Format,
    pub seed: u64,
    /// The most rows and columns.
    pub most: [usize; 2],
    pub takes_many: bool,
}

impl Rounds<'_> {
    /// The cases of a round. They depend on nothing but the seed and its number.
    pub fn cases(&self, round: u64) -> Vec<Instance> {
        let mut rng =
            Rng::new(Rng::new(self.seed).within(&(0..=u64::MAX)).wrapping_add(round << 32 | round));
        let (sides, count) = &SIZES[round as usize % SIZES.len()];
        let mut recipe = Recipe::new(Family::Random, self.sizes(sides));
        recipe.robots = 0..=*sides.end();
        let mut solver = AnySolver::new(self.format, Cpu::Best);
        solver.wants_routes = true;
        let choose = |_| {
            let mut cells_left = if rng.below(UNSIFTED) == 0 { 0 } else { SIFTED_CELLS };
            loop {
                let case = self.draw(&mut recipe, &mut rng);
                cells_left = cells_left.saturating_sub(case.cells.values().len() + 20);
                if cells_left == 0 || self.is_telling(&case, &mut solver) {
                    return case;
                }
            }
        };
        (0..if self.takes_many && round > 0 { *count } else { 1 }).map(choose).collect()
    }

    fn sizes(&self, sides: &RangeInclusive<u64>) -> Sizes {
        let bounds = &self.format.bounds;
        let [rows, cols] = self.most.map(|most| {
            let most = if bounds.is_square { self.most[0].min(self.most[1]) } else { most };
            let side = |side: u64| {
                (side as usize + bounds.frame()).max(*bounds.sides.start()).min(most) as u64
            };
            side(*sides.start())..=side(*sides.end())
        });
        Sizes { rows, cols }
    }

    fn draw(&self, recipe: &mut Recipe, rng: &mut Rng) -> Instance {
        let bounds = &self.format.bounds;
        let families = Family::value_variants();
        recipe.family =
            if rng.chance(85) { Family::Random } else { families[rng.below(families.len())] };
        recipe.density = Some(10 + rng.below(55) as u8);
        recipe.holes = rng.below(2) as u16 * 100;
        recipe.anywhere = bounds.has_free_ends() && rng.chance(50);
        let [rows, cols] = recipe.size.most();
        let (least, most) = bounds.budgets_for(rows, cols).into_inner();
        recipe.breaks = Some(least..=most.min(least + 1 + rows as u64 / 4));
        let case = recipe.instance(self.format, rng);
        let most = *bounds.budgets_for(case.cells.rows(), case.cells.cols()).end();
        Instance { budget: case.budget.min(most), ..case }
    }

    /// Whether the best route, or some robot's, has to move away from its goal; and with breaks,
    /// whether it also needs the last of them.
    fn is_telling(&self, instance: &Instance, solver: &mut AnySolver) -> bool {
        let mut case = Case::of(instance);
        let answer = solver.answer(self.format, &mut case).map(|answer| answer.value);
        let strays = |route: &Route| route.moves.len() > route.start.manhattan(route.end());
        let has_detour = solver.routes.iter().any(strays);
        match self.format.problem {
            Problem::WallBreak if has_detour && case.budget > 0 => {
                case.budget -= 1;
                solver.answer(self.format, &mut case).map(|answer| answer.value) != answer
            }
            // With no walls, no robot ever has to.
            Problem::MergePoint if *self.format.bounds.values.end() == 1 => true,
            _ if self.format.rule == Some(Rule::Health) => {
                has_detour && answer == Some(case.budget - 1)
            }
            _ => has_detour,
        }
    }
}
