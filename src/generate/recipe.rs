//! Seeded cases. The same recipe gives the same cases on every platform.

use std::ops::RangeInclusive;

use clap::{Parser, value_parser};

use super::bounds::clear_a_way;
use super::families::{Family, Rng, Site};
use crate::format::judge::{Bounds, EndRule, Problem};
use crate::format::{Format, Instance};
use crate::merge_point::{BLOCKED, ROBOT};
use crate::obstacle::MAX_COST;
use crate::{Cell, Grid, MAX_CELLS, Move};

/// A trip across a map this large starts and ends in a clearing, or it would often be over at once.
const CLEARED_SIDE: usize = 20;

pub type Interval = RangeInclusive<u64>;

/// The heights and the widths to draw from.
#[derive(Clone, Debug)]
pub struct Sizes {
    pub rows: Interval,
    pub cols: Interval,
}

impl Sizes {
    pub fn exactly(rows: usize, cols: usize) -> Self {
        Self { rows: rows as u64..=rows as u64, cols: cols as u64..=cols as u64 }
    }

    /// The fewest rows and columns.
    pub fn least(&self) -> [usize; 2] {
        [*self.rows.start() as usize, *self.cols.start() as usize]
    }

    pub fn most(&self) -> [usize; 2] {
        [*self.rows.end() as usize, *self.cols.end() as usize]
    }

    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let (rows, cols) = text.split_once(['x', 'X']).unwrap_or((text, text));
        let sizes = Self { rows: interval(rows)?, cols: interval(cols)? };
        if sizes.rows.contains(&0) || sizes.cols.contains(&0) {
            return Err("a grid has at least one row and one column");
        }
        Ok(sizes)
    }
}

fn interval(text: &str) -> Result<Interval, &'static str> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let range = low.parse().ok().zip(high.parse().ok()).map(|(low, high)| low..=high);
    range.filter(|range| !range.is_empty()).ok_or("expected a number, or a range such as 2-9")
}

/// How to make cases. Each draws its own value from each range.
#[derive(Parser, Clone, Debug)]
pub struct Recipe {
    /// The kind of map
    #[arg(long, value_name = "NAME", default_value = "random")]
    pub family: Family,
    /// N or RxC, where each may be a range such as 2-125
    #[arg(long, default_value = "10", value_parser = Sizes::parse)]
    pub size: Sizes,
    /// The number of cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub cases: usize,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Walls in random maps [default: 25; 45 for percolation]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(..=100))]
    pub density: Option<u8>,
    /// The width of a hill, block or room
    #[arg(long, value_name = "CELLS", default_value_t = 12, value_parser = value_parser!(u16).range(2..))]
    pub scale: u16,
    /// Walls in a thousand to knock out
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u16).range(..=1000))]
    pub holes: u16,
    /// obstacle: the highest cost [default: the judge's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MAX_COST)))]
    pub max_cost: Option<u32>,
    /// wall-break: K, or a range [default: 1 or the judge's, and a route is cleared for it]
    #[arg(long, value_name = "K", value_parser = interval)]
    pub breaks: Option<Interval>,
    /// wall-break: put the ends anywhere, not in the corners
    #[arg(long)]
    pub anywhere: bool,
    /// merge-point: the number of robots, or a range
    #[arg(long, value_name = "N", default_value = "4", value_parser = interval)]
    pub robots: Interval,
    /// Whether a serpentine runs up and down, unless that is left to chance
    #[arg(skip)]
    pub is_upright: Option<bool>,
}

impl Recipe {
    /// One case of a family, with the defaults of `generate`.
    pub fn new(family: Family, size: Sizes) -> Self {
        Self { family, size, ..Self::parse_from([""]) }
    }

    pub fn instances(&self, format: &Format) -> impl ExactSizeIterator<Item = Instance> {
        let mut rng = Rng::new(self.seed);
        (0..self.cases).map(move |_| self.instance(format, &mut rng))
    }

    /// One case, which draws its values from `rng` and not from the recipe's seed.
    pub fn instance(&self, format: &Format, rng: &mut Rng) -> Instance {
        let Format { problem, bounds, .. } = format;
        let site = self.site(bounds, rng);
        let mut case =
            Instance { end: Cell::new(site.rows - 1, site.cols - 1), ..Instance::default() };
        if self.anywhere {
            let ends = [(); 2].map(|()| Cell::new(rng.below(site.rows), rng.below(site.cols)));
            if ends[0] != ends[1] || bounds.ends == EndRule::Anywhere {
                [case.start, case.end] = ends;
            }
        }
        let budgets = bounds.budgets_for(site.rows, site.cols);
        let usual = 1.clamp(*budgets.start(), *budgets.end());
        case.budget = rng.within(&match problem {
            Problem::WallBreak => self.breaks.clone().unwrap_or(usual..=usual),
            _ => budgets,
        });
        case.cells = match problem {
            Problem::Obstacle => self.costs(site, bounds, rng),
            Problem::WallBreak => self.trip_walls(site, &case, rng),
            Problem::MergePoint => self.floor(site, bounds, rng),
        };
        let is_meant_to_fail = matches!(self.family, Family::Sealed | Family::Separated);
        if *problem == Problem::WallBreak && self.breaks.is_none() && !is_meant_to_fail {
            clear_a_way(&mut case);
        }
        format.fit(case)
    }

    /// Draws a size. That of the map leaves out a wall round it, and has two cells if one is too few.
    fn site(&self, bounds: &Bounds, rng: &mut Rng) -> Site {
        let mut side = |sides| (rng.within(sides) as usize).saturating_sub(bounds.frame()).max(1);
        let rows = side(&self.size.rows);
        let cols = if bounds.is_square { rows } else { side(&self.size.cols) };
        let needs_two =
            matches!(bounds.ends, EndRule::Open | EndRule::Enclosed) || *bounds.cells.start() == 2;
        let cols = if needs_two && rows == 1 { cols.max(2) } else { cols };
        let density =
            self.density.unwrap_or(if self.family == Family::Percolation { 45 } else { 25 });
        let scale = usize::from(self.scale).min(rows.max(cols) / 2).max(2);
        Site { rows, cols, density: density.into(), scale, is_upright: self.is_upright }
    }

    fn walls(&self, site: Site, rng: &mut Rng) -> Grid<bool> {
        let walls = site.walls(self.family, rng);
        walls.map(|wall| wall && (self.holes == 0 || rng.below(1000) >= self.holes.into()))
    }

    fn costs(&self, site: Site, bounds: &Bounds, rng: &mut Rng) -> Grid<u32> {
        let least = *bounds.values.start();
        let top = self.max_cost.unwrap_or(*bounds.values.end()).saturating_sub(least);
        let any_cost = |rng: &mut Rng| rng.below(top as usize + 1) as u32;
        let on_slope = |height: u8| (u64::from(height) * (u64::from(top) + 1) / 100) as u32;
        let mut costs = match self.family {
            Family::Random | Family::Sealed => {
                Grid::from_fn(site.rows, site.cols, |_| any_cost(rng))
            }
            Family::Terrain => site.heights(rng).map(on_slope),
            Family::Plateaus => {
                site.heights(rng).map(|height| if height < 45 { 0 } else { any_cost(rng) })
            }
            Family::Ties => Grid::from_fn(site.rows, site.cols, |_| top),
            family => self.walls(site, rng).map(|wall| match family {
                _ if wall => top,
                Family::Maze => top.min(rng.chance(2).into()),
                Family::Serpentine | Family::Spiral | Family::Slanted | Family::Percolation => 0,
                _ => top.saturating_sub(1).min(1),
            }),
        };
        if self.family == Family::Sealed {
            let goal = costs.last_cell();
            paint_round(&mut costs, goal, 1..=2, top);
        }
        costs.map(|cost| least + cost)
    }

    fn trip_walls(&self, site: Site, trip: &Instance, rng: &mut Rng) -> Grid<u32> {
        let mut walls = self.walls(site, rng).map(u32::from);
        if !self.anywhere && site.rows.min(site.cols) >= CLEARED_SIDE {
            paint_round(&mut walls, trip.start, 0..=2, 0);
            paint_round(&mut walls, trip.end, 0..=2, 0);
        }
        if self.family == Family::Sealed {
            let thickness = trip.budget.min(MAX_CELLS as u64) as usize + 1;
            paint_round(&mut walls, trip.end, 1..=thickness, 1);
        }
        walls
    }

    fn floor(&self, site: Site, bounds: &Bounds, rng: &mut Rng) -> Grid<u32> {
        let blocked = Some(BLOCKED.into()).filter(|tile| bounds.values.contains(tile)).unwrap_or(0);
        let mut tiles = self.walls(site, rng).map(|wall| u32::from(wall) * blocked);
        if self.family == Family::Sealed {
            let middle = Cell::new(site.rows / 2, site.cols / 2);
            paint_round(&mut tiles, middle, 1..=1, blocked);
            tiles[middle] = 0;
        }
        let mut places = match self.family {
            Family::Separated => tiles.cells().filter(|&cell| tiles[cell] == 0).collect(),
            _ => largest_region(&tiles),
        };
        let robots =
            (rng.within(&self.robots).min(MAX_CELLS as u64) as usize).max(bounds.least_robots);
        let multiple = if self.family == Family::Ties { 2 } else { 1 };
        for _ in 0..robots.next_multiple_of(multiple).min(places.len()) {
            tiles[places.swap_remove(rng.below(places.len()))] = ROBOT.into();
        }
        tiles
    }
}

/// Sets the cells on the square rings round `centre` whose radius is in `radii`.
fn paint_round(grid: &mut Grid<u32>, centre: Cell, radii: RangeInclusive<usize>, value: u32) {
    let near = |place: usize, len: usize| {
        place.saturating_sub(*radii.end())..len.min(place + radii.end() + 1)
    };
    let rows = near(centre.row, grid.rows());
    for (row, col) in itertools::iproduct!(rows, near(centre.col, grid.cols())) {
        if radii.contains(&row.abs_diff(centre.row).max(col.abs_diff(centre.col))) {
            grid[Cell::new(row, col)] = value;
        }
    }
}

/// The largest connected set of cells that hold 0.
fn largest_region(tiles: &Grid<u32>) -> Vec<Cell> {
    let mut unseen = tiles.map(|tile| tile == 0);
    let regions = tiles.cells().map(|first| {
        let mut region = Vec::new();
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if unseen.contains(cell) && std::mem::take(&mut unseen[cell]) {
                region.push(cell);
                stack.extend(Move::ALL.map(|step| step.apply(cell)));
            }
        }
        region
    });
    regions.max_by_key(Vec::len).unwrap_or_default()
}
