use crate::grid::Grid;
use crate::merge_point::{Floor, Robots, Solver, Tile};

impl Solution {
    pub fn shortest_distance(grid: Vec<Vec<i32>>) -> i32 {
        let tile = |cell: i32| [Tile::Open, Tile::Robot, Tile::Blocked][cell as usize];
        let floor = Floor::new(&Grid::from_rows(&grid).map(tile), Robots::Blocking);
        Solver::default().solve(&floor).map_or(-1, |meeting| meeting.sum as i32)
    }
}
