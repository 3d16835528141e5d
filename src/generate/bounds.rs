//! Making cases keep to what a judge may set.

use std::fmt;
use std::ops::RangeInclusive;

use crate::format::judge::{Body, Bounds, EndRule};
use crate::format::{Format, Instance, bare};
use crate::merge_point::ROBOT;
use crate::obstacle::Course;
use crate::obstacle::route::Router;
use crate::{Cell, Grid, wall_break};

impl Bounds {
    pub fn allows_size(&self, rows: usize, cols: usize) -> bool {
        self.sides.contains(&rows)
            && self.sides.contains(&cols)
            && self.cells.contains(&rows.saturating_mul(cols))
            && (!self.is_square || rows == cols)
    }

    pub fn budgets_for(&self, rows: usize, cols: usize) -> RangeInclusive<u64> {
        (self.budgets)(rows as u64, cols as u64)
    }

    /// Whether the ends are anywhere but in the corners.
    pub fn has_free_ends(&self) -> bool {
        !matches!(self.ends, EndRule::Corners | EndRule::OpenCorners)
    }

    /// The rows, and the columns, that the wall round a grid takes.
    pub fn frame(&self) -> usize {
        2 * usize::from(self.ends == EndRule::Enclosed)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [sides, cells] =
            [&self.sides, &self.cells].map(|range| format!("{} to {}", range.start(), range.end()));
        write!(f, "sides of {sides}, and {cells} cells")
    }
}

#[doc(hidden)]
impl Format {
    /// Makes a case keep the judge's promises, other than those of size and budget, which a user may
    /// want to pass. One that keeps them already stays as it is.
    pub fn fit(&self, mut case: Instance) -> Instance {
        let Bounds { ends, least_robots, .. } = self.bounds;
        if !matches!(ends, EndRule::Corners | EndRule::Anywhere) {
            case.cells[case.start] = 0;
            case.cells[case.end] = 0;
        }
        let others = case.cells.cells().filter(|&cell| case.cells[cell] != ROBOT.into());
        let robots = case.cells.values().iter().filter(|&&tile| tile == ROBOT.into());
        let lacking = least_robots - robots.take(least_robots).count();
        for cell in others.take(lacking).collect::<Vec<_>>() {
            case.cells[cell] = ROBOT.into();
        }
        if self.body == Body::Commas && bare::is_in_doubt(&case.cells) {
            // Neither labels nor a size have a 0 in second place.
            case.cells[Cell::new(0, 1)] = 0;
        }
        if ends == EndRule::Enclosed {
            clear_a_way(&mut case);
            return enclosed(case);
        }
        case
    }

    /// Whether a case is one that the judge might set.
    pub fn allows(&self, case: &Instance) -> bool {
        let [rows, cols] = [case.cells.rows(), case.cells.cols()];
        self.bounds.allows_size(rows, cols)
            && self.bounds.budgets_for(rows, cols).contains(&case.budget)
            && (case.start != case.end
                || !matches!(self.bounds.ends, EndRule::Open | EndRule::Enclosed))
            && self.fit(case.clone()) == *case
    }
}

/// The case with a wall all round it, unless it has one.
fn enclosed(case: Instance) -> Instance {
    let last = case.cells.last_cell();
    let is_inside =
        |Cell { row, col }| (1..last.row).contains(&row) && (1..last.col).contains(&col);
    if case.cells.cells().all(|cell| is_inside(cell) || case.cells[cell] == 1) {
        return case;
    }
    let moved = |Cell { row, col }| Cell::new(row + 1, col + 1);
    let mut cells = Grid::from_fn(last.row + 3, last.col + 3, |_| 1);
    case.cells.cells().for_each(|cell| cells[moved(cell)] = case.cells[cell]);
    Instance { cells, start: moved(case.start), end: moved(case.end), ..case }
}

/// Knocks out walls until a trip has a route: those that its budget cannot pay for, on a route that
/// is cheap if the ends are the corners of a box.
pub fn clear_a_way(trip: &mut Instance) {
    let Instance { cells, start, end, budget } = trip;
    if wall_break::fewest_moves(&cells.map(|cell| cell == 1), *start, *end, *budget).is_some() {
        return;
    }
    let towards =
        |from: usize, to: usize, steps: usize| if from <= to { from + steps } else { from - steps };
    let locate = |cell: Cell| {
        Cell::new(towards(start.row, end.row, cell.row), towards(start.col, end.col, cell.col))
    };
    let rows = start.row.abs_diff(end.row) + 1;
    let costs = Grid::from_fn(rows, start.col.abs_diff(end.col) + 1, |cell| cells[locate(cell)]);
    let route = Router::default().find(&Course::new(&costs)).route;
    let walls = route.cells().skip(1).filter(|&cell| costs[cell] == 1);
    walls.skip(*budget as usize).for_each(|cell| cells[locate(cell)] = 0);
}
