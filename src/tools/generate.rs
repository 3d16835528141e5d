//! Seeded inputs. The same recipe gives the same bytes on every platform.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::families::{Dice, Family, Plan};
use super::rules::{Body, Kind, Rules};
use super::sketch::Sketch;
use crate::format::Framing;
use crate::merge_point::{BLOCKED, ROBOT};
use crate::{Cell, Grid, Move, MAX_CELLS};

/// A trip across a map this large starts and ends in a clearing, or it would often be over at once.
const CLEARED_SIDE: usize = 20;

/// How to make an input. Each case draws its own value from each range.
///
/// ```
/// use gridwalk::tools::{generate::Recipe, rules::Rules, Family};
///
/// let rules = Rules::of("obstacle", "batch").unwrap();
/// let recipe = Recipe { family: Family::Ties, max_cost: 1, ..Recipe::new(rules).sized(2, 2) };
/// assert_eq!(recipe.text(), b"2\n1 1\n1 1\n0\n");
/// ```
#[derive(Clone)]
pub struct Recipe {
    /// The format.
    pub rules: Rules,
    /// The kind of map.
    pub family: Family,
    /// The height.
    pub rows: RangeInclusive<u64>,
    /// The width. A format of square grids takes it from the height.
    pub cols: RangeInclusive<u64>,
    /// The number of cases.
    pub cases: usize,
    /// The seed.
    pub seed: u64,
    /// The percentage of walls, where the family leaves that open.
    pub density: Option<usize>,
    /// The width of a hill, a block or a room: 2 or more.
    pub scale: usize,
    /// Walls in a thousand that are knocked out.
    pub holes: usize,
    /// The highest cost.
    pub max_cost: u32,
    /// The walls that a trip may break.
    pub breaks: RangeInclusive<u64>,
    /// Whether a trip's ends are anywhere, and not in the corners.
    pub anywhere: bool,
    /// The number of robots.
    pub robots: RangeInclusive<u64>,
}

impl Recipe {
    /// One random case of 10 x 10.
    pub fn new(rules: Rules) -> Self {
        let max_cost = rules.max_cost;
        Self {
            rules,
            family: Family::Random,
            rows: 10..=10,
            cols: 10..=10,
            cases: 1,
            seed: 1,
            density: None,
            scale: 12,
            holes: 0,
            max_cost,
            breaks: 1..=1,
            anywhere: false,
            robots: 4..=4,
        }
    }

    /// The same recipe with one size for every case.
    pub fn sized(self, rows: u64, cols: u64) -> Self {
        Self { rows: rows..=rows, cols: cols..=cols, ..self }
    }

    /// Why the format cannot hold what the recipe asks for, if it cannot.
    pub fn objection(&self) -> Option<String> {
        let (rules, name) = (&self.rules, self.rules.judge.name());
        let is_lone_column = rules.body == Body::Commas && *self.cols.start() == 1;
        let is_one_digit = matches!(rules.body, Body::Packed) || is_lone_column;
        Some(match () {
            () if self.rows.end().saturating_mul(*self.cols.end()) > MAX_CELLS as u64 => {
                format!("a case has at most {MAX_CELLS} cells")
            }
            () if rules.is_square() && self.rows != self.cols => {
                format!("the grids of {name} are square; try --format uva929")
            }
            () if rules.judge.framing() == Framing::Single && self.cases != 1 => {
                format!("{name} holds exactly one case")
            }
            () if rules.judge.framing() == Framing::Open && self.cases == 0 => {
                format!("{name} holds at least one case")
            }
            () if rules.body == Body::List && self.max_cost > rules.max_cost => {
                format!("the costs of {name} are 0 and 1")
            }
            () if is_one_digit && self.max_cost > 9 => {
                "a row with no separator has costs of one digit".into()
            }
            () if self.anywhere && !rules.has_free_ends() => {
                format!("{name} has no ends to put anywhere")
            }
            () if rules.breaks == (1..=1) && self.breaks != (1..=1) => {
                format!("{name} allows exactly one break")
            }
            () => return None,
        })
    }

    /// The cases.
    pub fn sketches(&self) -> impl ExactSizeIterator<Item = Sketch> + '_ {
        let mut dice = Dice::new(self.seed);
        (0..self.cases).map(move |_| self.sketch(&mut dice))
    }

    /// The whole input.
    pub fn text(&self) -> Vec<u8> {
        let mut text = Vec::new();
        self.write_counting(&mut text, || {}).expect("memory takes any text");
        text
    }

    pub(super) fn write_counting(
        &self,
        output: &mut dyn Write,
        count: impl Fn(),
    ) -> io::Result<()> {
        self.rules.write(self.sketches().inspect(|_| count()), output)
    }

    fn sketch(&self, dice: &mut Dice) -> Sketch {
        let rows = dice.within(&self.rows) as usize;
        let cols = if self.rules.is_square() { rows } else { dice.within(&self.cols) as usize };
        let density =
            self.density.unwrap_or(if self.family == Family::Percolation { 45 } else { 25 });
        let plan = Plan { rows, cols, density, scale: self.scale.min(rows.max(cols) / 2).max(2) };
        let (mut start, mut end) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        if self.anywhere {
            [start, end] = [(); 2].map(|()| Cell::new(dice.below(rows), dice.below(cols)));
        }
        let breaks = dice.within(&self.breaks);
        let mut cells = match self.rules.kind {
            Kind::Costs => self.costs(plan, dice),
            Kind::Walls => self.trip_walls(plan, dice, end, breaks),
            Kind::Floor => self.floor(plan, dice),
        };
        if self.rules.open_corners {
            (cells[start], cells[end]) = (0, 0);
        }
        Sketch { cells, start, end, breaks }
    }

    fn walls(&self, plan: Plan, dice: &mut Dice) -> Grid<bool> {
        plan.walls(self.family, dice)
            .map(|wall| wall && (self.holes == 0 || dice.below(1000) >= self.holes))
    }

    fn costs(&self, plan: Plan, dice: &mut Dice) -> Grid<u32> {
        let (top, family) = (self.max_cost, self.family);
        let any_cost = |dice: &mut Dice| dice.below(top as usize + 1) as u32;
        let mut costs = match family {
            Family::Random | Family::Sealed => {
                Grid::from_fn(plan.rows, plan.cols, |_| any_cost(dice))
            }
            Family::Terrain => plan.heights(dice).map(|height| u32::from(height) * (top + 1) / 100),
            Family::Plateaus => {
                plan.heights(dice).map(|height| if height < 45 { 0 } else { any_cost(dice) })
            }
            Family::Ties => Grid::from_fn(plan.rows, plan.cols, |_| top),
            _ => self.walls(plan, dice).map(|wall| match family {
                _ if wall => top,
                Family::Maze => top.min(dice.chance(2).into()),
                Family::Serpentine | Family::Spiral | Family::Percolation => 0,
                _ => top.saturating_sub(1).min(1),
            }),
        };
        if family == Family::Sealed {
            let goal = costs.last_cell();
            paint_round(&mut costs, goal, 1..=2, top);
        }
        costs
    }

    fn trip_walls(&self, plan: Plan, dice: &mut Dice, end: Cell, breaks: u64) -> Grid<u32> {
        let mut walls = self.walls(plan, dice).map(u32::from);
        if !self.anywhere && plan.rows.min(plan.cols) >= CLEARED_SIDE {
            paint_round(&mut walls, Cell::new(0, 0), 0..=2, 0);
            paint_round(&mut walls, end, 0..=2, 0);
        }
        if self.family == Family::Sealed {
            paint_round(&mut walls, end, 1..=breaks.min(MAX_CELLS as u64) as usize + 1, 1);
        }
        walls
    }

    fn floor(&self, plan: Plan, dice: &mut Dice) -> Grid<u32> {
        let blocked = if self.rules.has_blocks { BLOCKED.into() } else { 0 };
        let mut tiles = self.walls(plan, dice).map(|wall| u32::from(wall) * blocked);
        if self.family == Family::Sealed {
            let middle = Cell::new(plan.rows / 2, plan.cols / 2);
            paint_round(&mut tiles, middle, 1..=1, blocked);
            tiles[middle] = 0;
        }
        let mut places = match self.family {
            Family::Separated => tiles.cells().filter(|&cell| tiles[cell] == 0).collect(),
            _ => largest_region(&tiles),
        };
        let robots =
            (dice.within(&self.robots).min(MAX_CELLS as u64) as usize).max(self.rules.least_robots);
        let multiple = if self.family == Family::Ties { 2 } else { 1 };
        for _ in 0..robots.next_multiple_of(multiple).min(places.len()) {
            tiles[places.swap_remove(dice.below(places.len()))] = ROBOT.into();
        }
        tiles
    }
}

/// Sets the cells on the square rings round `centre` whose radius is in `radii`.
fn paint_round(grid: &mut Grid<u32>, centre: Cell, radii: RangeInclusive<usize>, value: u32) {
    let near = |place: usize, len: usize| {
        place.saturating_sub(*radii.end())..len.min(place + radii.end() + 1)
    };
    for (row, col) in
        itertools::iproduct!(near(centre.row, grid.rows()), near(centre.col, grid.cols()))
    {
        if radii.contains(&row.abs_diff(centre.row).max(col.abs_diff(centre.col))) {
            grid[Cell::new(row, col)] = value;
        }
    }
}

/// The largest connected set of cells that hold 0.
fn largest_region(tiles: &Grid<u32>) -> Vec<Cell> {
    let mut unseen = tiles.map(|tile| tile == 0);
    let regions = tiles.cells().map(|first| {
        let (mut region, mut stack) = (Vec::new(), vec![first]);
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
