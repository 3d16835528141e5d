use crate::grid::{Cell, Grid};
use crate::wall_break::fewest_moves;

impl Solution {
    pub fn shortest_path(grid: Vec<Vec<i32>>, k: i32) -> i32 {
        let walls = Grid::from_rows(&grid).map(|cell| cell == 1);
        let moves = fewest_moves(&walls, Cell::new(0, 0), walls.last_cell(), k as u64);
        moves.map_or(-1, |moves| moves as i32)
    }
}
