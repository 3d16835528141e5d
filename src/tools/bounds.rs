//! Keeping cases within what a judge may set.

use std::fmt;
use std::ops::RangeInclusive;

use crate::format::bare;
use crate::format::judge::{Bounds, Ends, Instance};
use crate::merge_point::ROBOT;
use crate::obstacle::route::Router;
use crate::obstacle::Course;
use crate::{wall_break, Cell, Grid};

impl Bounds {
    pub fn allows_size(&self, rows: usize, cols: usize) -> bool {
        self.sides.contains(&rows)
            && self.sides.contains(&cols)
            && self.cells.contains(&rows.saturating_mul(cols))
            && (!self.is_square || rows == cols)
    }

    /// The budgets that a grid may have. Where the problem has none, that is just 0.
    pub fn budgets_for(&self, rows: usize, cols: usize) -> RangeInclusive<u64> {
        self.budgets.map_or(0..=0, |budgets| budgets(rows as u64, cols as u64))
    }

    /// Whether the ends are anywhere but in the corners.
    pub fn has_free_ends(&self) -> bool {
        !matches!(self.ends, Ends::Corners | Ends::OpenCorners)
    }

    /// The rows, and the columns, that the wall round a grid takes.
    pub fn frame(&self) -> usize {
        2 * usize::from(self.ends == Ends::Enclosed)
    }

    /// Whether a case is one that the judge might set.
    pub fn allows(&self, case: &Instance) -> bool {
        let Instance { cells, start, end, budget } = case;
        let are_open = cells[*start] == 0 && cells[*end] == 0;
        let has_right_ends = match self.ends {
            Ends::Corners | Ends::Anywhere => true,
            Ends::OpenCorners => are_open,
            Ends::Open => are_open && start != end,
            Ends::Enclosed => {
                let is_walled =
                    cells.cells().all(|cell| !is_on_edge(cells, cell) || cells[cell] == 1);
                let has_route = || {
                    wall_break::fewest_moves(&cells.map(|cell| cell == 1), *start, *end, 0)
                        .is_some()
                };
                are_open && start != end && is_walled && has_route()
            }
        };
        has_right_ends
            && !(self.is_bare && bare::is_in_doubt(cells))
            && self.allows_size(cells.rows(), cells.cols())
            && self.budgets_for(cells.rows(), cells.cols()).contains(budget)
            && cells.values().iter().all(|value| self.values.contains(value))
            && cells.values().iter().filter(|&&value| value == ROBOT.into()).count()
                >= self.least_robots
    }

    /// Gives a case what the judge promises of its ends, and the wall round it if there is one.
    pub fn fit(&self, mut case: Instance) -> Instance {
        if !matches!(self.ends, Ends::Corners | Ends::Anywhere) {
            case.cells[case.start] = 0;
            case.cells[case.end] = 0;
        }
        if self.is_bare && bare::is_in_doubt(&case.cells) {
            // Neither labels nor a size have a 0 in second place.
            case.cells[Cell::new(0, 1)] = 0;
        }
        if self.ends != Ends::Enclosed {
            return case;
        }
        let inside = |Cell { row, col }| Cell::new(row + 1, col + 1);
        let mut cells = Grid::from_fn(case.cells.rows() + 2, case.cells.cols() + 2, |_| 1);
        case.cells.cells().for_each(|cell| cells[inside(cell)] = case.cells[cell]);
        Instance { cells, start: inside(case.start), end: inside(case.end), ..case }
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { sides, cells, .. } = self;
        write!(
            f,
            "sides of {} to {}, and {} to {} cells",
            sides.start(),
            sides.end(),
            cells.start(),
            cells.end()
        )
    }
}

fn is_on_edge(cells: &Grid<u32>, Cell { row, col }: Cell) -> bool {
    row == 0 || col == 0 || row + 1 == cells.rows() || col + 1 == cells.cols()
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
