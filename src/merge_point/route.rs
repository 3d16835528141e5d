//! The robots' routes to a cell.

use super::plain::UNREACHED;
use super::{Floor, Robots, Solver, OPEN, ROBOT};
use crate::grid::fence::neighbours;
use crate::grid::Cell;
use crate::route::{Move, Route};

/// Finds the robots' routes on one floor after another, reusing its memory.
///
/// ```
/// use gridwalk::merge_point::{route::Router, Floor, Robots, Tile::*};
/// use gridwalk::{Cell, Grid};
///
/// let tiles = Grid::from_rows(&[[Robot, Blocked], [Open, Robot]]);
/// let floor = Floor::new(&tiles, Robots::Passable);
/// let routes = Router::default().find(&floor, Cell::new(0, 0)).unwrap();
/// assert_eq!(routes[1].to_string(), "LU");
/// ```
#[derive(Default)]
pub struct Router {
    /// The solver whose memory it shares.
    pub solver: Solver,
}

impl Router {
    /// A shortest route to `cell` for each robot, in row-major order. `None` unless the robots can
    /// all meet there. Takes time linear in the cells and the moves.
    pub fn find(&mut self, floor: &Floor, cell: Cell) -> Option<Vec<Route>> {
        let (tiles, worst) =
            (&floor.tiles, if floor.robots == Robots::Blocking { OPEN } else { ROBOT });
        if !tiles.contains(cell) || tiles[cell] > worst {
            return None;
        }
        let plain = self.solver.plain.load(tiles);
        let distances = plain.distances(tiles.fenced_index(cell), worst);
        let step_from = |here: Cell| {
            let index = tiles.fenced_index(here);
            let ahead = neighbours(index, tiles.stride())
                .map(|next| distances.get(next).copied().unwrap_or(UNREACHED));
            let (step, nearest) =
                Move::ALL.into_iter().zip(ahead).min_by_key(|&(_, distance)| distance)?;
            (nearest < distances[index]).then_some(step)
        };
        let routes = plain
            .robots
            .iter()
            .map(|&robot| Route::follow(tiles.fenced_cell(robot as usize), step_from));
        routes.map(|route| (route.end() == cell).then_some(route)).collect()
    }
}
