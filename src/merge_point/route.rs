//! The robots' routes to a cell.

use super::plain::UNREACHED;
use super::{Floor, Solver};
use crate::Move;
use crate::grid::{Cell, neighbours};
use crate::route::Route;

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
        let tiles = &floor.tiles;
        if !tiles.contains(cell) || tiles[cell] > floor.robots.worst_tile() {
            return None;
        }
        let plain = self.solver.plain.load(floor);
        let distances = plain.distances(tiles.fenced_index(cell));
        let route_from = |&robot: &u32| {
            let mut index = robot as usize;
            let mut moves = Vec::new();
            while distances[index] > 0 {
                let around = neighbours(index, tiles.stride());
                let ahead = around.map(|next| distances.get(next).copied().unwrap_or(UNREACHED));
                let way =
                    (0..4).min_by_key(|&way| ahead[way]).filter(|&way| ahead[way] != UNREACHED)?;
                moves.push(Move::ALL[way]);
                index = around[way];
            }
            Some(Route { start: tiles.fenced_cell(robot as usize), moves })
        };
        plain.robots.iter().map(route_from).collect()
    }
}
