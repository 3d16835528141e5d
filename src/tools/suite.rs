//! The fixed cases that go to a judge's bounds. Each is named for what it breaks.
//!
//! The same candidates are made for every format of a problem, and those that its judge would never
//! set are left out.

use itertools::{iproduct, Itertools};

use super::families::{Family, Plan};
use super::recipe::{Recipe, Sizes};
use crate::cli::catalog::AnyFormat;
use crate::cli::Kind;
use crate::format::judge::{Bounds, Instance};
use crate::grid::Size;
use crate::merge_point::{BLOCKED, ROBOT};
use crate::{obstacle, Cell, Grid};

/// The cases of one run.
pub struct Test {
    pub name: String,
    pub cases: Vec<Instance>,
}

/// A case, and what it breaks.
type Candidate = (String, Instance);

/// The suite, small shapes first. With a `cap`, no grid is larger than that.
pub fn suite<'a>(
    format: &'a dyn AnyFormat,
    cap: Option<&Sizes>,
) -> impl Iterator<Item = Test> + 'a {
    let bounds = &format.judge().bounds;
    let shapes = shapes(bounds, cap);
    let cases_of = move |size: Size| {
        let maker = Maker { format, bounds, size };
        let candidates = match format.kind() {
            Kind::Obstacle => maker.courses(),
            Kind::WallBreak => maker.trips(),
            Kind::MergePoint => maker.floors(),
        };
        let mut kept: Vec<Candidate> = Vec::new();
        for candidate in candidates {
            if bounds.allows(&candidate.1) && kept.iter().all(|earlier| earlier.1 != candidate.1) {
                kept.push(candidate);
            }
        }
        kept
    };
    let ends = [shapes.last().copied(), shapes.first().copied(), shapes.get(1).copied()];
    let pair = std::iter::once_with(move || Test {
        name: "leftover-state-large-then-small".into(),
        cases: ends
            .into_iter()
            .flatten()
            .flat_map(|size| cases_of(size).pop())
            .map(|(_, case)| case)
            .collect(),
    });
    let singles = shapes.into_iter().flat_map(move |size| {
        let name = move |what: String| format!("{what}-{}x{}", size.rows, size.cols);
        cases_of(size)
            .into_iter()
            .map(move |(what, case)| Test { name: name(what), cases: vec![case] })
    });
    singles.chain(pair.filter(|test| test.cases.len() > 1))
}

/// The smallest, the thinnest and the largest legal shapes, and a small one with room to wind.
fn shapes(bounds: &Bounds, cap: Option<&Sizes>) -> Vec<Size> {
    let least = *bounds.sides.start();
    let most =
        |cap: Option<u64>| (*bounds.sides.end() as u64).min(cap.unwrap_or(u64::MAX)) as usize;
    let most_rows = most(cap.map(|cap| *cap.rows.end()));
    let most_cols = most(cap.map(|cap| *cap.cols.end()));
    let cells = *bounds.cells.end();
    let widest = |rows: usize| [rows, most_cols.min(cells / rows)];
    let tallest = |cols: usize| [most_rows.min(cells / cols), cols];
    let largest = widest(most_rows.min(cells.isqrt()));
    let square = [largest[0].min(largest[1]); 2];
    let mut shapes = vec![[least, least], [least, least + 1], [least + 1, least], [7, 7]];
    shapes.extend([widest(least), tallest(least)]);
    // Where only the cells are bounded, a thin grid is as large as any.
    if *bounds.sides.end() > cells.isqrt() {
        shapes.extend([widest(3), tallest(3)]);
    }
    shapes.push(if bounds.is_square { square } else { largest });
    let fits = |&[rows, cols]: &[usize; 2]| {
        bounds.allows_size(rows, cols) && rows <= most_rows && cols <= most_cols
    };
    shapes.into_iter().filter(fits).unique().map(|[rows, cols]| Size { rows, cols }).collect()
}

/// Makes the candidates of one shape. The last of each list is a random one.
struct Maker<'a> {
    format: &'a dyn AnyFormat,
    bounds: &'a Bounds,
    size: Size,
}

impl Maker<'_> {
    fn courses(&self) -> Vec<Candidate> {
        let [least, most] = [*self.bounds.values.start(), *self.bounds.values.end()];
        let corridor =
            |is_upright| self.serpentine(is_upright).map(|wall| if wall { most } else { least });
        let courses = [
            ("small-infinity-or-overflow", self.across(self.grid(|_| most), 0)),
            ("zero-taken-for-unvisited", self.across(self.grid(|_| least), 0)),
            ("no-moves-left", self.across(corridor(false), 0)),
            ("no-moves-up", self.across(corridor(true), 0)),
            ("too-few-passes-staircase", self.family(Family::Slanted, |_| {})),
            ("too-few-passes-maze", self.family(Family::Maze, |_| {})),
            ("slow-or-small-arrays", self.family(Family::Random, |_| {})),
        ];
        let budgets = self.bounds.budgets_for(self.size.rows, self.size.cols);
        let with_budgets = |(name, case): (&str, Instance)| {
            let cost = obstacle::cheapest_cost(&case.cells);
            let edges = [("-health-just-too-low", cost), ("-health-just-enough", cost + 1)];
            edges.map(|(edge, health)| {
                let edge = if budgets.contains(&health) && self.bounds.budgets.is_some() {
                    edge
                } else {
                    ""
                };
                (
                    format!("{name}{edge}"),
                    Instance {
                        budget: health.clamp(*budgets.start(), *budgets.end()),
                        ..case.clone()
                    },
                )
            })
        };
        courses.into_iter().flat_map(with_budgets).collect()
    }

    fn trips(&self) -> Vec<Candidate> {
        let budgets = self.bounds.budgets_for(self.size.rows, self.size.cols);
        let [least, most] = [*budgets.start(), *budgets.end()];
        let Cell { row, col } = self.grid(|_| 0).last_cell();
        let diagonals = (row + col).saturating_sub(1) as u64;
        let mut trips = vec![("no-walls".into(), self.across(self.grid(|_| 0), least))];
        // Each wall of a barrier is a whole anti-diagonal, so every route breaks each one.
        let counts =
            [least, least + 1, most, most.saturating_add(1)].map(|count| count.min(diagonals));
        for (walls, lack) in
            iproduct!(counts.into_iter().unique(), [0, 1]).filter(|(walls, lack)| walls >= lack)
        {
            let is_wall = |diagonal: u64| {
                (1..=diagonals).contains(&diagonal) && diagonal * walls % diagonals < walls
            };
            let barriers = self.grid(|cell| is_wall((cell.row + cell.col) as u64).into());
            let name = format!("needs-{walls}-breaks-has-{}", walls - lack);
            trips.push((name, self.across(barriers, walls - lack)));
        }
        let corridor = |is_upright| self.serpentine(is_upright).map(u32::from);
        let backwards = |trip: Instance| Instance { start: trip.end, end: trip.start, ..trip };
        let with_breaks =
            |breaks: u64| move |recipe: &mut Recipe| recipe.breaks = Some(breaks..=breaks);
        let some = most.min(diagonals / 8).max(least);
        let mut others = vec![
            ("narrow-distances-longest-route", self.across(corridor(false), least)),
            ("no-moves-up", self.across(corridor(true), least)),
            ("capped-breaks-each-saves-moves", self.across(corridor(false), some)),
            ("one-visited-flag-maze", self.family(Family::Maze, with_breaks(some))),
            ("slow-with-no-answer", self.family(Family::Sealed, with_breaks(some))),
            ("slow-with-most-breaks", self.family(Family::Random, with_breaks(most))),
            ("slow-or-small-arrays", self.family(Family::Random, |_| {})),
        ];
        if self.bounds.has_free_ends() {
            let trip = self.across(corridor(false), least);
            others.insert(0, ("start-is-the-end", Instance { end: trip.start, ..trip.clone() }));
            others.insert(0, ("end-before-start", backwards(trip)));
        }
        trips.extend(others.into_iter().map(|(name, trip)| (name.into(), trip)));
        trips
    }

    fn floors(&self) -> Vec<Candidate> {
        let [robot, blocked] = [ROBOT, BLOCKED].map(u32::from);
        let last = self.grid(|_| 0).last_cell();
        let corners = |cell: Cell| robot * u32::from(cell == Cell::new(0, 0) || cell == last);
        let corridor = self.serpentine(false);
        let along = |tile: &dyn Fn(Cell) -> u32| {
            self.grid(|cell| if corridor[cell] { blocked } else { tile(cell) })
        };
        let streets = self.grid(|Cell { row, col }| robot * u32::from(row % 3 != 1 && col > 0));
        let with_robots = |count: u64| move |recipe: &mut Recipe| recipe.robots = count..=count;
        let floors = [
            ("no-robot", self.across(self.grid(|_| 0), 0)),
            ("overflow-all-robots", self.across(self.grid(|_| robot), 0)),
            ("slow-with-a-crowd", self.across(streets, 0)),
            ("ties-two-corners", self.across(self.grid(corners), 0)),
            ("narrow-distances-longest-route", self.across(along(&corners), 0)),
            ("overflow-full-corridor", self.across(along(&|_| robot), 0)),
            ("some-robots-cut-off", self.family(Family::Separated, with_robots(8))),
            ("walls-ignored", self.family(Family::Sealed, with_robots(8))),
            (
                "slow-or-small-arrays",
                self.family(Family::Random, with_robots(2 + last.row as u64 / 4)),
            ),
        ];
        floors.map(|(name, floor)| (name.into(), floor)).into()
    }

    /// A grid of the shape, less any wall round it.
    fn grid(&self, value: impl FnMut(Cell) -> u32) -> Grid<u32> {
        let frame = self.bounds.frame();
        Grid::from_fn(self.size.rows - frame, self.size.cols - frame, value)
    }

    /// A corridor to and fro that ends in the last cell.
    fn serpentine(&self, is_upright: bool) -> Grid<bool> {
        let last = self.grid(|_| 0).last_cell();
        let walls = Plan { rows: last.row + 1, cols: last.col + 1, scale: 0, density: 0 }
            .serpentine(is_upright);
        let is_last_lane =
            |cell: Cell| if is_upright { cell.col == last.col } else { cell.row == last.row };
        Grid::from_fn(walls.rows(), walls.cols(), |cell| walls[cell] && !is_last_lane(cell))
    }

    fn across(&self, cells: Grid<u32>, budget: u64) -> Instance {
        self.bounds.fit(Instance::across(cells, budget))
    }

    fn family(&self, family: Family, change: impl FnOnce(&mut Recipe)) -> Instance {
        let mut recipe = Recipe::new(family, Sizes::exactly(self.size.rows, self.size.cols));
        change(&mut recipe);
        let case = recipe.instances(self.format).next();
        case.expect("a recipe makes one case")
    }
}
