use crate::grid::Grid;
use crate::merge_point::{best_meeting, Tile};

impl Solution {
    pub fn min_total_distance(grid: Vec<Vec<i32>>) -> i32 {
        let tiles = Grid::from_rows(&grid).map(|cell| [Tile::Open, Tile::Robot][cell as usize]);
        best_meeting(&tiles).map_or(-1, |meeting| meeting.sum as i32)
    }
}
