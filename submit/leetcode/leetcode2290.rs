use crate::grid::Grid;
use crate::obstacle::cheapest_cost;

impl Solution {
    pub fn minimum_obstacles(grid: Vec<Vec<i32>>) -> i32 {
        cheapest_cost(&Grid::from_rows(&grid).map(|cell| cell as u32)) as i32
    }
}
