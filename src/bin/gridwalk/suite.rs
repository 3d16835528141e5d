//! The fixed cases that go to a judge's bounds. Each is named for what it breaks.
//!
//! Every format of a problem gets the same recipes, on its own shapes and fitted to its own promises.

use gridwalk::format::judge::{Bounds, Problem, Rule};
use gridwalk::format::{Format, Instance};
use gridwalk::generate::{Family, Family::*, Recipe, Rng, Sizes};
use gridwalk::{Cell, Grid, obstacle};
use itertools::{Itertools, iproduct};

/// The cases of one run.
pub struct Test {
    pub name: String,
    pub cases: Vec<Instance>,
}

/// A case, and what it breaks.
type Named = (String, Instance);

/// The suite, small shapes first, with at most so many rows and columns.
pub fn suite(format: &Format, most: [usize; 2]) -> impl Iterator<Item = Test> {
    let shapes = shapes(&format.bounds, most);
    let in_turn = [shapes.last(), shapes.first(), shapes.get(1)].into_iter().flatten();
    let random = |&[rows, cols]: &[usize; 2]| Shape { format, rows, cols }.make(Random, |_| {});
    let name = "leftover-state-large-then-small".into();
    let several = Test { name, cases: in_turn.map(random).collect() };
    let singles = shapes.into_iter().flat_map(move |[rows, cols]| {
        let cases = Shape { format, rows, cols }.cases().into_iter();
        cases.map(move |(what, case)| Test {
            name: format!("{what}-{rows}x{cols}"),
            cases: vec![case],
        })
    });
    singles.chain(Some(several).filter(|test| test.cases.len() > 1))
}

/// The smallest, the thinnest and the largest legal shapes, and a small one with room to wind.
fn shapes(bounds: &Bounds, most: [usize; 2]) -> Vec<[usize; 2]> {
    let least = *bounds.sides.start();
    let [most_rows, most_cols] = most.map(|most| most.min(*bounds.sides.end()));
    let cells = *bounds.cells.end();
    let widest = |rows: usize| [rows, most_cols.min(cells / rows)];
    let tallest = |cols: usize| [most_rows.min(cells / cols), cols];
    let largest = widest(most_rows.min(cells.isqrt()));
    let mut shapes = vec![[least, least], [least, least + 1], [least + 1, least], [7, 7]];
    shapes.extend([widest(least), tallest(least)]);
    // Where only the cells are bounded, a thin grid is as large as any.
    if *bounds.sides.end() > cells.isqrt() {
        shapes.extend([widest(3), tallest(3)]);
    }
    shapes.push(if bounds.is_square { [largest[0].min(largest[1]); 2] } else { largest });
    // Two ends need two cells within any frame.
    let has_room = |rows: usize, cols: usize| {
        bounds.fixed_budget().is_none() || !bounds.has_free_ends() || rows.max(cols) > least
    };
    shapes.retain(|&[rows, cols]| bounds.allows_size(rows, cols) && has_room(rows, cols));
    shapes.retain(|&[rows, cols]| rows <= most_rows && cols <= most_cols);
    shapes.into_iter().unique().collect()
}

struct Shape<'a> {
    format: &'a Format,
    rows: usize,
    cols: usize,
}

impl Shape<'_> {
    fn make(&self, family: Family, change: impl FnOnce(&mut Recipe)) -> Instance {
        let mut recipe = Recipe::new(family, Sizes::exactly(self.rows, self.cols));
        change(&mut recipe);
        recipe.instance(self.format, &mut Rng::new(recipe.seed))
    }

    /// The cases of this shape, each once.
    fn cases(&self) -> Vec<Named> {
        let all = match self.format.problem {
            Problem::Obstacle => self.courses(),
            Problem::WallBreak => self.trips(),
            Problem::MergePoint => self.floors(),
        };
        let is_new = |&nth: &usize| all[..nth].iter().all(|earlier| earlier.1 != all[nth].1);
        (0..all.len()).filter(is_new).map(|nth| all[nth].clone()).collect()
    }

    fn courses(&self) -> Vec<Named> {
        let corridor = |is_upright| self.make(Serpentine, |map| map.is_upright = Some(is_upright));
        let courses = named([
            ("small-infinity-or-overflow", self.make(Ties, |_| {})),
            ("zero-taken-for-unvisited", self.make(Ties, |map| map.max_cost = Some(0))),
            ("no-moves-left", corridor(false)),
            ("no-moves-up", corridor(true)),
            ("too-few-passes-staircase", self.make(Slanted, |_| {})),
            ("too-few-passes-maze", self.make(Maze, |_| {})),
            ("slow-or-small-arrays", self.make(Random, |_| {})),
        ]);
        if self.format.rule != Some(Rule::Health) {
            return courses;
        }
        let most = *self.format.bounds.budgets_for(self.rows, self.cols).end();
        let edges = iproduct!(courses, [("just-too-low", 0), ("just-enough", 1)]);
        let with_health = |((name, case), (edge, spare)): (Named, (&str, u64))| {
            let budget = (obstacle::cheapest_cost(&case.cells) + spare).clamp(1, most);
            (format!("{name}-health-{edge}"), Instance { budget, ..case })
        };
        edges.map(with_health).collect()
    }

    fn trips(&self) -> Vec<Named> {
        let bounds = &self.format.bounds;
        let (least, most) = bounds.budgets_for(self.rows, self.cols).into_inner();
        let some = most.min((self.rows + self.cols) as u64 / 8).max(least);
        let trip = |family, breaks: u64, is_upright| {
            self.make(family, |map| {
                (map.breaks, map.is_upright) = (Some(breaks..=breaks), Some(is_upright))
            })
        };
        let longest = trip(Serpentine, least, false);
        let mut trips = named([("no-walls", trip(Ties, least, false))]);
        trips.extend(self.barriers([least, least + 1, most, most.saturating_add(1)]));
        for budget in [128, 256].into_iter().filter(|budget| (least..=most).contains(budget)) {
            let solid = self
                .make(Random, |map| (map.density, map.breaks) = (Some(90), Some(budget..=budget)));
            trips.push((format!("byte-wraps-at-{budget}-breaks"), solid));
        }
        if bounds.has_free_ends() {
            let Instance { start, end, .. } = longest;
            let reversed = Instance { start: end, end: start, ..longest.clone() };
            trips.push(("end-before-start".into(), reversed));
            let standing = Some(Instance { end: start, ..longest.clone() })
                .filter(|trip| self.format.allows(trip));
            trips.extend(standing.map(|trip| ("start-is-the-end".into(), trip)));
        }
        trips.extend(named([
            ("narrow-distances-longest-route", longest),
            ("no-moves-up", trip(Serpentine, least, true)),
            ("capped-breaks-each-saves-moves", trip(Serpentine, some, false)),
            ("one-visited-flag-maze", trip(Maze, some, false)),
            ("slow-with-no-answer", trip(Sealed, some, false)),
            ("slow-with-most-breaks", trip(Random, most, false)),
            ("slow-or-small-arrays", self.make(Random, |_| {})),
        ]));
        trips
    }

    /// Trips across so many whole anti-diagonals of wall, with just enough breaks and one too few.
    fn barriers(&self, counts: [u64; 4]) -> Vec<Named> {
        let open = self.make(Ties, |_| {});
        let diagonals = open.start.manhattan(open.end).saturating_sub(1) as u64;
        let counts = counts.into_iter().map(|count| count.min(diagonals)).unique();
        let across = |(walls, lack): (u64, u64)| {
            let is_wall = |diagonal: u64| {
                (1..=diagonals).contains(&diagonal) && diagonal * walls % diagonals < walls
            };
            let wall = |cell: Cell| {
                u32::from(is_wall(cell.manhattan(open.start) as u64)) | open.cells[cell]
            };
            let cells = Grid::from_fn(open.cells.rows(), open.cells.cols(), wall);
            let case = Instance { cells, budget: walls.checked_sub(lack)?, ..open };
            let name = format!("needs-{walls}-breaks-has-{}", case.budget);
            self.format.allows(&case).then_some((name, case))
        };
        iproduct!(counts, [0, 1]).filter_map(across).collect()
    }

    fn floors(&self) -> Vec<Named> {
        let floor = |family, count: u64| self.make(family, |map| map.robots = count..=count);
        // Buildings in rows that all touch a street, so that they can meet.
        let cells = Grid::from_fn(self.rows, self.cols, |cell| {
            u32::from(cell.row % 3 != 1 && cell.col > 0)
        });
        named([
            ("fewest-robots", floor(Ties, 0)),
            ("overflow-all-robots", floor(Ties, u64::MAX)),
            ("slow-with-a-crowd", self.format.fit(Instance { cells, ..floor(Ties, 0) })),
            ("ties-two-robots", floor(Ties, 2)),
            ("narrow-distances-long-route", floor(Serpentine, 3)),
            ("overflow-full-corridor", floor(Serpentine, u64::MAX)),
            ("some-robots-cut-off", floor(Separated, 8)),
            ("walls-ignored", floor(Sealed, 8)),
            ("slow-or-small-arrays", floor(Random, 2 + self.rows as u64 / 4)),
        ])
    }
}

fn named<const N: usize>(cases: [(&str, Instance); N]) -> Vec<Named> {
    cases.map(|(name, case)| (name.into(), case)).into()
}
