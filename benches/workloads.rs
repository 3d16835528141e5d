//! The benchmark's inputs, as recipes of `gridwalk generate`.

use std::ops::RangeInclusive;

use gridwalk::tools::generate::Recipe;
use gridwalk::tools::rules::Rules;
use gridwalk::tools::Family::{self, *};

pub struct Workload {
    /// The program, a slash, and the rest.
    pub name: String,
    pub recipe: Recipe,
}

type Numbers = RangeInclusive<u64>;

impl Workload {
    fn new(name: impl ToString, family: Family, cases: usize, sides: Numbers) -> Self {
        let name = name.to_string();
        let recipe = Recipe::new(Rules::of(name.split('/').next().unwrap(), "batch").unwrap());
        Self { name, recipe: Recipe { family, cases, rows: sides.clone(), cols: sides, ..recipe } }
    }

    pub fn binary(&self) -> &str {
        self.name.split('/').next().unwrap()
    }

    fn with(mut self, change: impl FnOnce(&mut Recipe)) -> Self {
        change(&mut self.recipe);
        self
    }

    fn trips(self, density: usize, breaks: Numbers) -> Self {
        self.with(|recipe| (recipe.density, recipe.breaks) = (Some(density), breaks))
    }

    fn robots(self, density: usize, robots: Numbers) -> Self {
        self.with(|recipe| (recipe.density, recipe.robots) = (Some(density), robots))
    }

    fn cols(self, cols: u64) -> Self {
        self.with(|recipe| recipe.cols = cols..=cols)
    }
}

fn square(name: impl ToString, family: Family, cases: usize, side: u64) -> Workload {
    Workload::new(name, family, cases, side..=side)
}

pub fn race() -> Vec<Workload> {
    vec![
        square("obstacle/judge", Random, 1000, 125),
        Workload::new("obstacle/mixed", Random, 3000, 2..=125),
        Workload::new("obstacle/tiny", Random, 400_000, 2..=8),
        square("obstacle/terrain", Terrain, 1000, 125),
        square("obstacle/maze", Maze, 1000, 125),
        square("obstacle/large", Random, 1, 4000),
        square("obstacle/large-terrain", Terrain, 4, 2000).with(|recipe| recipe.scale = 40),
        square("obstacle/large-maze", Maze, 4, 2001),
        square("wall-break/one-break", Random, 16, 1000).trips(30, 1..=1),
        square("wall-break/ten-breaks", Random, 8, 1000).trips(36, 10..=10),
        square("wall-break/many-breaks", Random, 4, 1000).trips(50, 150..=150),
        square("wall-break/anywhere", Random, 60, 400)
            .cols(600)
            .trips(35, 0..=10)
            .with(|recipe| recipe.anywhere = true),
        square("wall-break/small", Random, 8000, 40).trips(45, 0..=19),
        square("wall-break/maze", Maze, 8, 1001).trips(0, 1..=10),
        square("merge-point/small", Random, 1000, 50).robots(20, 2..=41),
        square("merge-point/few", Random, 8, 1000).robots(25, 8..=8),
        square("merge-point/hundred", Random, 4, 500).robots(25, 100..=100),
        square("merge-point/crowd", Random, 1, 300).robots(25, 5000..=5000),
        square("merge-point/open", Random, 1, 400).robots(0, 2000..=2000),
        square("merge-point/maze", Maze, 2, 301)
            .robots(0, 1000..=1000)
            .with(|recipe| recipe.holes = 10),
    ]
}

pub fn shapes() -> Vec<Workload> {
    let mut all = Vec::new();
    for family in [
        Random,
        Terrain,
        Maze,
        Serpentine,
        Spiral,
        Plateaus,
        Percolation,
        Blocks,
        Aisles,
        Rooms,
        Caves,
    ] {
        for (size, cases, sides, scale) in
            [("small", 4000, 20..=40, 8), ("large", 12, 300..=1000, 20)]
        {
            let shape = |binary: &str, robots: &str, cases| {
                let name = format!("{binary}/{}-{size}{robots}", family.name());
                Workload::new(name, family, cases, sides.clone())
                    .with(|recipe| recipe.scale = scale)
            };
            all.push(shape("obstacle", "", cases));
            all.push(
                shape("wall-break", "", cases)
                    .with(|recipe| (recipe.breaks, recipe.anywhere) = (0..=5, true)),
            );
            all.push(shape("merge-point", "-few", cases / 2).with(|recipe| recipe.robots = 2..=10));
            all.push(
                shape("merge-point", "-many", cases / 4).with(|recipe| recipe.robots = 20..=100),
            );
        }
    }
    for (rows, cols) in [(12, 20_000), (20_000, 12), (3, 50_000), (50_000, 3)] {
        let thin = |binary: &str| {
            square(format!("{binary}/thin-{rows}x{cols}"), Random, 8, rows).cols(cols)
        };
        all.extend([thin("wall-break").trips(15, 0..=100), thin("merge-point").robots(2, 2..=40)]);
    }
    let loops =
        Workload::new("merge-point/maze-with-loops-few", Maze, 8, 300..=1000).robots(0, 2..=10);
    all.push(loops.with(|recipe| recipe.holes = 60));
    all.sort_by(|a, b| a.binary().cmp(b.binary()));
    all
}

pub fn ways() -> Vec<Workload> {
    vec![
        square("obstacle/3x3", Random, 1, 3),
        square("obstacle/judge", Random, 1000, 125),
        square("wall-break/one-large", Random, 1, 1000).trips(36, 10..=10),
        square("wall-break/small", Random, 8000, 40).trips(45, 0..=19),
        square("merge-point/small", Random, 1000, 50).robots(20, 2..=41),
    ]
}

/// Each case, and the same with ten times the cells.
pub fn scale() -> Vec<Workload> {
    let both = |make: fn(u64) -> Workload, side: u64| {
        [make(side), make((side as f64 * 10_f64.sqrt()) as u64)]
    };
    let pairs = [
        both(|side| square("obstacle/judge", Random, (side * side / 10) as usize, 125), 100),
        both(|side| square("obstacle/random", Random, 1, side), 3162),
        both(|side| square("obstacle/maze", Maze, 1, side | 1), 2000),
        both(
            |side| {
                square("obstacle/costs-to-a-million", Random, 1, side)
                    .with(|recipe| recipe.max_cost = 1_000_000)
            },
            1000,
        ),
        both(|side| square("wall-break/ten-breaks", Random, 1, side).trips(36, 10..=10), 1000),
        both(|side| square("wall-break/maze", Maze, 1, side | 1).trips(0, 5..=5), 1000),
        both(|side| square("merge-point/hundred", Random, 1, side).robots(25, 100..=100), 1000),
        both(
            |side| {
                square("merge-point/100000-robots", Random, 1, side).robots(25, 100_000..=100_000)
            },
            1000,
        ),
    ];
    pairs.into_iter().flatten().collect()
}
